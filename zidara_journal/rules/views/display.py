"""The few display values that tables, charts and cards know. All their text is plain text.

A ruleset leaves out what its viewer may not see. `hidden` is set afterwards, in the GM's
edition, on whatever the players' view lacks.
"""

from fractions import Fraction
from typing import NamedTuple

from zidara_journal.rules.board import Reveal, unrevealed
from zidara_journal.rules.table import Pool

# No more of a ladder's rungs than these fit across a card in words.
MOST_RUNGS = 5


class Stat(NamedTuple):
    label: str
    text: str
    value: int
    is_die: bool = False
    # Stats with the same scale share a chart. With none, it isn't charted.
    scale: str = ""
    hidden: bool = False


class Track(NamedTuple):
    """Something that climbs. The first `filled` of its steps are behind it."""

    id: str
    label: str
    name: str
    text: str
    steps: tuple[str, ...]
    filled: int
    note: str = ""
    hidden: bool = False
    # Players know of it, but not all of this.
    partly_hidden: bool = False
    # Whether it is a clock, whose steps have no labels and go round.
    wheel: bool = False


class Ladder(NamedTuple):
    label: str
    rungs: tuple[str, ...]
    at: int
    hidden: bool = False

    @property
    def text(self) -> str:
        return self.rungs[self.at]


class Fact(NamedTuple):
    label: str
    text: str
    link: str = ""
    hidden: bool = False
    # What it means, for a figure that players may not know.
    note: str = ""


# What can be spent in one downtime, and how many times: a printed sheet has a box for each.
Boxes = tuple[tuple[str, int], ...]


class Held(NamedTuple):
    """One line of a list, such as a tag. Those with the same label are listed together."""

    label: str
    name: str
    note: str = ""
    id: str = ""
    # Whether gaining or losing it is news.
    news: bool = True
    # Something that it is working toward, whose progress isn't known.
    aim: bool = False
    hidden: bool = False
    partly_hidden: bool = False
    boxes: Boxes = ()
    # How gaining it and losing it are put, after its side's name.
    comes: str = "gained {quoted}"
    goes: str = "lost {quoted}"


class Relation(NamedTuple):
    other: str
    label: str
    # From -2, enmity, to 2, alliance.
    warmth: int
    hidden: bool = False


class Sheet(NamedTuple):
    id: str
    name: str
    want: str = ""
    stats: tuple[Stat, ...] = ()
    tracks: tuple[Track, ...] = ()
    ladders: tuple[Ladder, ...] = ()
    facts: tuple[Fact, ...] = ()
    held: tuple[Held, ...] = ()
    relations: tuple[Relation, ...] = ()
    # Lists that a printed sheet leaves room for, even while they are empty.
    blanks: tuple[str, ...] = ()
    secret: str = ""
    revealed: tuple[Reveal, ...] = ()
    ended: str = ""
    # Known by name or by its cover alone, so its prose and its image are withheld.
    masked: bool = False
    hidden: bool = False
    # In the GM's edition: the other name that players know it by, and whether they lack its want.
    known_as: str = ""
    want_hidden: bool = False
    # In one player's edition, those of its revealed secrets that the table doesn't know.
    confided: tuple[str, ...] = ()
    boxes: Boxes = ()
    # A line to fill in by hand, for a printed sheet that has none with boxes yet.
    blank_line: Held | None = None
    # The steps of a member's own track, for one who has none yet.
    blank_steps: tuple[str, ...] = ()
    # What the GM calls it for short, if anything.
    short: str = ""

    def names(self) -> tuple[str, ...]:
        return (self.name,)

    @property
    def unrevealed(self) -> str:
        return unrevealed(self.secret, self.revealed)


class Roll(NamedTuple):
    label: str
    pool: Pool
    result: int
    note: str = ""


class Thread(NamedTuple):
    """Something that is still open."""

    # coming, owed or offered.
    kind: str
    side: str
    text: str
    since: int = 0
    # For something that is near its end.
    track: Track | None = None
    # Its path on the board, if it is known only to those who heard of the event that put it there.
    opened_as: str = ""
    # For a clock: each downtime after which it stood somewhere new, and how much was filled.
    history: tuple[tuple[int, int], ...] = ()
    # In one player's edition, whether the table lacks it.
    hidden: bool = False


class Reminder(NamedTuple):
    """For the GM."""

    label: str
    text: str
    # What the ready scene that settles it is about.
    id: str


class Chance(NamedTuple):
    label: str
    chance: Fraction
    with_reroll: Fraction | None = None


class Odds(NamedTuple):
    side: str
    title: str
    dice: str = ""
    chances: tuple[Chance, ...] = ()
    hidden: bool = False
    # The same for every viewer, where some are shown less of it.
    id: str = ""
    partly_hidden: bool = False


class Outlook(NamedTuple):
    """A downtime that is open."""

    moves: tuple[Odds, ...] = ()
    pressures: tuple[Fact, ...] = ()
    options: tuple[Odds, ...] = ()


class Forecast(NamedTuple):
    side: str
    label: str
    # The share of runs in which it has happened by the end of each downtime.
    by: tuple[float, ...]

    @property
    def even_odds(self) -> int | None:
        """In how many downtimes it becomes more likely than not."""
        return next((n for n, share in enumerate(self.by, 1) if share >= 0.5), None)


def percent(chance: Fraction | float) -> str:
    """Never rounds a possibility away, or a doubt."""
    if 0 < chance < 1:
        return f"{min(max(round(chance * 100), 1), 99)}%"
    return f"{round(chance * 100)}%"


def odds_line(odds: Odds) -> str:
    chances = ", ".join(f"{percent(each.chance)} {each.label}" for each in odds.chances)
    return f"{odds.title}  ({odds.dice}: {chances})" if chances else odds.title
