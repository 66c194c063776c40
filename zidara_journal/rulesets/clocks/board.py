"""A side has stats of the GM's own naming, which are kept as they were typed."""

import re
from dataclasses import dataclass, field

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules import turn
from zidara_journal.rules.board import PARTY, BaseBoard, Item, Side
from zidara_journal.text.names import fold

STANDINGS = ("Enemy", "Hostile", "Wary", "Neutral", "Helpful", "Friendly", "Ally")
# Standings run from minus this to this.
BEST = 3
NUMERALS = ("0", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
FIGURE = re.compile(rf"^(%% ?)?([+-]?[0-9]{{1,9}}\b|(?:{'|'.join(NUMERALS)})(?= [(%#]|%|$))")
# What may be a mark. Whether it is one is for the viewer to say.
ASIDE = re.compile(r"%%.*?%%|\(.*?\)")


@dataclass(frozen=True, kw_only=True)
class Force(Side):
    stats: dict[str, str] = field(default_factory=dict)
    # Toward the party, and toward other factions by their ids.
    standing: int = 0
    relations: dict[str, int] = field(default_factory=dict)
    members: dict[str, Item] = field(default_factory=dict)

    def stat_called(self, name: str) -> str:
        """Its own spelling of it, with any mark that it has, or blank."""
        return next((each for each in self.stats if stat_key(each) == stat_key(name)), "")

    def lacks(self, stat: str, key: str) -> Refusal:
        mend = suggest(stat, self.stats) if self.stats else "Give it one, on its sheet."
        return Refusal(f"{self.name} has no stat called “{stat}”.", mend, (key,))


@dataclass(frozen=True, kw_only=True)
class Board(BaseBoard[Force, Force]):
    party: Force
    factions: dict[str, Force] = field(default_factory=dict)
    sheets: dict[str, Force] = field(default_factory=dict)
    party_sheet: Force


Turn = turn.Turn[Board]
Act = turn.Act[Board]
NO_PARTY = Force(id=PARTY, name="The Party")
EMPTY = Board(party=NO_PARTY, party_sheet=NO_PARTY)


def number_in(text: str) -> int | None:
    """A stat such as “2”, “+1”, “III” or “3 (strong)”. None for one that is only words."""
    if not (found := FIGURE.match(text)):
        return None
    return NUMERALS.index(found[2]) if found[2] in NUMERALS else int(found[2])


def with_number(text: str, number: int) -> str:
    """The same stat at another value, written the same way."""
    is_roman = text.lstrip("% ")[:1] in "IVX" and 0 <= number < len(NUMERALS)
    return FIGURE.sub(rf"\g<1>{NUMERALS[number] if is_roman else number}", text)


def stat_key(name: str) -> str:
    """“Heat (secret)” is still Heat."""
    return fold(ASIDE.sub("", name).strip() or name.strip("% "))


def as_marked(old: str, new: str) -> str:
    """A new value keeps whatever may have hidden the old one, unless it has an aside of its own."""
    if ASIDE.search(new):
        return new
    if old.startswith("%%"):
        return f"%% {new} %%"
    return " ".join((new, *ASIDE.findall(old)))


def standing_name(standing: int) -> str:
    return STANDINGS[standing + BEST]
