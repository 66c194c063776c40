"""The questions of a sheet."""

from collections.abc import Mapping, Sequence
from random import Random

from zidara_journal.rules.dialogues.asking import Asker, Written
from zidara_journal.rules.dialogues.scenes import ask_clock
from zidara_journal.rules.dialogues.sheets import (
    FACTION_NOTE,
    any_unused,
    ask_short_name,
    name_like,
)
from zidara_journal.rules.grammar import mid
from zidara_journal.rulesets.clocks.board import STANDINGS, standing_name
from zidara_journal.rulesets.clocks.schemas import ClockLine, MemberLine, as_standing, as_stats
from zidara_journal.rulesets.clocks.tables import TABLES
from zidara_journal.text.yaml.fields import as_mapping, as_separated

KEY_NOTES = {
    "name": FACTION_NOTE,
    "stats": "Any that you like. It rolls as many dice as the first that is a number.",
    "clocks": "Each turn it advances the first that isn't full.",
    "secret": "Players never see this until you reveal it.",
    "standing": f"Toward the party, from -3 to 3: {', '.join(STANDINGS)}.",
    "relations": "Toward other factions. Any that isn't listed is Neutral.",
}
PARTY_NOTES = {
    "name": "How the party entered play. The journal keeps track from there: see “zidara status”.",
    "stats": "Any that you like. It rolls as many dice as the first that is a number.",
    "clocks": "Its own projects, as in: - {name: Buy a boat, size: 6}",
}
BLANK_PARTY: Written = {"name": "The Party", "stats": {"Tier": "1"}, "clocks": [], "members": []}


def ask_party(ask: Asker) -> None:
    ask.text("name", "What is the party called?", "The Party", needed=True)
    _ask_stats(ask, "Tier: 1")
    list(ask.rows("members", "Member", MemberLine, spare=4, split=as_separated))
    _ask_clocks(ask, {}, 0)


def ask_faction(ask: Asker, others: Mapping[str, str]) -> str:
    wants, names = _table(ask, "wants"), _table(ask, "names")
    names = [e if e in TABLES["names"] else e.replace("{", "{{").replace("}", "}}") for e in names]
    ask.text("name", "Its name:", roll=name_like(names, others), needed=True)
    ask_short_name(ask)
    ask.text("want", "What does it want?", roll=any_unused(wants, others), rows=wants)
    _ask_stats(ask, f"{vars(ask.settings).get('roll') or 'Tier'}: {2 + len(others) % 2}")
    _ask_clocks(ask, others, 1)
    ask.details.text("face", "Who is its face?", roll=name_like(["{given} {family}"]))
    ask.details.text("secret", "Its secret?")
    _ask_standing(ask, "standing", "How does it see the party?")
    with ask.details.within("relations", as_mapping(ask.old.get("relations"))) as relations:
        for other in {**relations.old, **others}:
            _ask_standing(relations, other, f"How does it see {mid(other)}?")
    if not any(map(ask.values.get, ("stats", "clocks"))):
        # Without either key, it would be a note.
        ask.values["clocks"] = []
    return ""


def _table(ask: Asker, name: str) -> list[str]:
    return ask.settings.table(name).over(TABLES[name])


def _ask_stats(ask: Asker, usual: str) -> None:
    """On one line, since a GM has them by heart."""
    old = as_stats(ask.old.get("stats") or {})
    line = ", ".join(f"{name}: {each}" for name, each in old.items()) if ask.old else usual
    typed = ask.aside.text("stats", "Its stats, as in “Tier: 2, Hold: strong”:", line)
    if typed != line or not ask.old:
        ask.values["stats"] = as_stats(typed) or ""


def _ask_clocks(ask: Asker, others: Mapping[str, str], rolled: int) -> None:
    roll = any_unused(_table(ask, "clocks"), others)
    for row in ask.rows("clocks", "Clock", ClockLine, roll, rolled=rolled):
        # Figures that are typed with its name take the place of the answers.
        typed = ClockLine.tidy(row.values.get("name", "")) if "name" in row.changes else {}
        ask_clock(row)
        row.values.update(typed)
        row.details.yes("hidden", "Hide it from players?")


def _ask_standing(ask: Asker, key: str, words: str) -> None:
    """One that was typed as a number stays so, unless it is changed."""
    old = standing_name(as_standing(ask.old.get(key) or 0))
    if (new := ask.aside.one(key, words, STANDINGS, old)) != old:
        ask.values[key] = new


def relate(random: Random, fronts: Sequence[Written]) -> None:
    """Each has a rival, and the party has crossed one and pleased another."""
    if len(fronts) > 1:
        for place, front in enumerate(fronts):
            front["relations"] = {fronts[place - 1]["name"]: random.choice(("Wary", "Hostile"))}
        crossed, pleased = random.sample(fronts, 2)
        crossed["standing"], pleased["standing"] = "Wary", "Helpful"
