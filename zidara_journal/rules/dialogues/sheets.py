"""What every ruleset's questions for a sheet share: the ways to roll an answer."""

from collections.abc import Iterable, Mapping, Sequence

from zidara_journal.rules.dialogues.asking import Asker, Roll
from zidara_journal.rules.random_names import made_up

LONGEST_PLAIN_NAME = 3
FACTION_NOTE = (
    "How this faction entered play. The journal keeps track from there: see “zidara status”.\n"
    "Add “hidden: true” to keep all of it from players."
)


def any_of(rows: Sequence[object]) -> Roll:
    return lambda random: random.choice(rows)


def any_between(least: int, most: int) -> Roll:
    return any_of(range(least, most + 1))


def any_unused(rows: Iterable[str], others: Mapping[str, str]) -> Roll:
    """A row of a table that is in the words of no other faction, if one is left."""
    rows, taken = list(rows), " ".join(others.values())
    return any_of([row for row in rows if row not in taken] or rows)


def name_like(patterns: Sequence[str], taken: Iterable[str] = ()) -> Roll:
    return lambda random: made_up(random, patterns, taken)


def ask_short_name(ask: Asker) -> None:
    """It is asked outright only of a name that would be tiresome to repeat."""
    is_long = len(str(ask.values.get("name", "")).split()) > LONGEST_PLAIN_NAME
    (ask if is_long else ask.details).text(
        "short", "What is it called for short? (blank for its name)"
    )
