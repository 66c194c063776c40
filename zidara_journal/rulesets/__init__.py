"""Each game, in a package of its own: its rules, its wording and its templates."""

from importlib import import_module
from pkgutil import iter_modules

from zidara_journal.rules.contract import AnyRuleset


def ruleset_names() -> list[str]:
    return [each.name for each in iter_modules(__path__) if each.ispkg]


def load_ruleset(name: str) -> AnyRuleset:
    ruleset: AnyRuleset = import_module(f"{__name__}.{name}").RULESET
    return ruleset
