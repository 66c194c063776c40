"""Our templates, and a campaign's own in their place."""

import traceback
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import jinja2
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment

from zidara_journal.audience import GM, Audience
from zidara_journal.bundled import RULESETS, TEMPLATES
from zidara_journal.cache import Cache, dates_in, key_of, libraries
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.rules.grammar import counted, in_words
from zidara_journal.rules.table import pool_name
from zidara_journal.rules.views.display import Held, percent
from zidara_journal.rulesets import ruleset_names
from zidara_journal.theme.wheels import wheel

THEME = "zidara-theme/"
# Lets a campaign's template extend the one that it replaces.
BUILT_IN = "built-in/"


class MarkWords(NamedTuple):
    """What an edition says beside whatever the table doesn't get, or gets less of."""

    only: str
    briefly: str
    partly: str


GMS_MARKS = MarkWords("GM only", "GM", "Players see less")
PLAYERS_MARKS = MarkWords("For you", "For you", "Partly for you")


class Theme:
    def __init__(self, overrides: Mapping[str, str], audience: Audience = GM) -> None:
        self.overrides = overrides
        # Whether the campaign has more than styles of its own.
        self.is_own = any(not name.endswith(".css") for name in overrides)
        self.environment = _environment(
            tuple(overrides.items()), audience.gets(GMS_MARKS, PLAYERS_MARKS)
        )

    def render(self, name: str, **context: object) -> str:
        try:
            return self.environment.get_template(name).render(context)
        except Exception as error:
            if problem := self._blame(error):
                raise CampaignError(problem) from None
            raise

    def _blame(self, error: Exception) -> Problem | None:
        """A fault is the campaign's if any of its templates is in use."""
        if not self.overrides:
            return None
        frames = [
            each
            for each in traceback.extract_tb(error.__traceback__)
            if each.filename.startswith(THEME)
        ]
        file, line = (
            (frames[-1].filename, frames[-1].lineno or 1) if frames else (THEME.rstrip("/"), 0)
        )
        what = (
            f"There is no template called {error}"
            if isinstance(error, jinja2.TemplateNotFound)
            else str(error)
        )
        mend = "Mend the template, or remove it to use ours."
        return Problem(file, line, f"This template fails: {what.rstrip('.')}.", mend)


@cache
def fingerprint() -> str:
    """Differs after any change to our templates."""
    return libraries("jinja2", "markupsafe") + dates_in(TEMPLATES)


class _Compiled(jinja2.BytecodeCache):
    """Keeps compiled templates.

    Compiling our templates takes longer than rendering a small site. Campaigns share these.
    """

    def __init__(self, kind: str) -> None:
        self.kind, self.cache = kind, Cache(TEMPLATES)

    def load_bytecode(self, bucket: Bucket) -> None:
        if path := self.cache.file(self._name(bucket)):
            bucket.bytecode_from_string(path.read_bytes())

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.cache.keep_file(self._name(bucket), bucket.bytecode_to_string())

    def _name(self, bucket: Bucket) -> str:
        return key_of("template", libraries("jinja2"), self.kind, bucket.key)


@lru_cache(maxsize=4)
def _environment(overrides: tuple[tuple[str, str], ...], marks: MarkWords) -> jinja2.Environment:
    own = dict(overrides)

    def load(name: str) -> tuple[str, str, None] | None:
        if name in own:
            return own[name], THEME + name, None
        top, _, rest = name.removeprefix(BUILT_IN).partition("/")
        folder = RULESETS / top / "templates" if top in ruleset_names() else TEMPLATES / top
        path = folder / rest
        inside = ".." not in name and any(map(path.is_relative_to, (TEMPLATES, RULESETS)))
        return (path.read_text("utf-8"), str(path), None) if inside and path.is_file() else None

    kind = ImmutableSandboxedEnvironment if own else jinja2.Environment
    environment = kind(
        loader=jinja2.FunctionLoader(load),
        autoescape=jinja2.select_autoescape(("html", "xml", "svg")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_Compiled(kind.__name__),
        # Folding constants takes longer than it ever saves.
        optimized=False,
    )
    environment.globals["marks"] = marks
    environment.filters |= {
        "percent": percent,
        "counted": counted,
        "in_words": in_words,
        "wheel": wheel,
        "pool": pool_name,
        "runs": _runs,
    }
    return environment


def _runs(values: Iterable[Held], field: str) -> list[tuple[str, list[Held]]]:
    """Like Jinja's groupby, but it keeps the order."""
    return [(key, list(group)) for key, group in groupby(values, attrgetter(field))]
