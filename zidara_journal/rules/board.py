"""What every ruleset's board is made of.

Field names and defaults are part of the journal's format: entries leave out default values.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from zidara_journal.problems import Refusal
from zidara_journal.text.names import fold

if TYPE_CHECKING:
    from dataclasses import replace as evolve
else:

    def evolve(value, /, **changes):
        """dataclasses.replace, at a tenth of its cost: a forecast calls this a million times."""
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", value.__dict__ | changes)
        return copy


__all__ = [
    "PARTY",
    "B",
    "BaseBoard",
    "Board",
    "Clock",
    "Item",
    "Owed",
    "Reveal",
    "Side",
    "Told",
    "evolve",
    "put",
    "without",
]

PARTY = "party"


@dataclass(frozen=True, kw_only=True)
class Item:
    """Anything with a name of its own: an agenda, a tag, a goal, a faction."""

    # Whether it has progress to keep when the GM rewords it.
    CLIMBS: ClassVar[bool] = False

    id: str = ""
    name: str = ""
    hidden: bool = False

    @property
    def concealed(self) -> bool:
        """Whether a reveal would tell players anything. A ruleset may add secrecy of its own."""
        return self.hidden

    @property
    def may_name_a_faction(self) -> bool:
        """True of an agenda. “Friends at Court” has nothing to do with a hidden Court."""
        return self.CLIMBS

    def names(self) -> tuple[str, ...]:
        """All that it answers to."""
        return (self.name,)

    def uncovered(self) -> Self:
        return evolve(self, hidden=False)


@dataclass(frozen=True, kw_only=True)
class Clock(Item):
    """One that is full stays on the board, so that a sheet that lists it doesn't start it again."""

    CLIMBS: ClassVar[bool] = True

    size: int = 4
    filled: int = 0
    # How far it moves by itself at the end of each downtime.
    each: int = 0
    # How the world changes when it is full.
    then: str = ""

    @property
    def is_open(self) -> bool:
        return self.filled < self.size


@dataclass(frozen=True, kw_only=True)
class Owed(Item):
    """A reminder of the GM's own. Its name is its words."""

    faction: str = ""
    since: int = 0
    # A date in the world, as it was typed.
    due: str = ""
    public: bool = False


@dataclass(frozen=True, kw_only=True)
class Reveal:
    text: str
    downtime: int


@dataclass(frozen=True, kw_only=True)
class Told:
    """Something that only some players have learnt. To the rest it is as hidden as it was."""

    # As the scene names them.
    players: tuple[str, ...]
    side: str
    # The id of the side, of one of its items or of a reminder. Blank for the side's secret.
    about: str = ""
    secret: Reveal | None = None


def unrevealed(secret: str, revealed: tuple[Reveal, ...]) -> str:
    """The secret, unless it has come out."""
    return "" if any(each.text == secret for each in revealed) else secret


@dataclass(frozen=True, kw_only=True)
class Side(Item):
    """Whoever has a sheet: a faction, the crew or the nation."""

    file: str = ""
    short: str = ""
    aliases: tuple[str, ...] = ()
    # The names that it no longer has. They still find it, and unlike aliases are never published.
    former: tuple[str, ...] = ()
    image: str = ""
    colour: str = ""
    emblem: str = ""
    want: str = ""
    face: str = ""
    secret: str = ""
    revealed: tuple[Reveal, ...] = ()
    # How it left the board: broken, merged or left.
    ended: str = ""
    # The names in its queue that it has taken up. Each is used once.
    started: tuple[str, ...] = ()
    clocks: dict[str, Clock] = field(default_factory=dict)
    # Those that have no owner are kept with the party, and so are hidden and revealed as its own are.
    world_clocks: dict[str, Clock] = field(default_factory=dict)

    @property
    def unrevealed(self) -> str:
        return unrevealed(self.secret, self.revealed)

    def names(self) -> tuple[str, ...]:
        return self.name, *self.aliases, *self.former, *[self.short] * bool(self.short)

    def gone(self, mend: str, *at: str) -> Refusal:
        return Refusal(f"{self.name} is no longer on the board.", mend, at)

    def held_in(self, place: str) -> dict[str, Item]:
        held: dict[str, Item] = vars(self)[place]
        return held

    def items(self) -> Iterator[tuple[str, Item]]:
        """Everything that it holds, each with the name of the field that holds it."""
        for name, held in vars(self).items():
            if isinstance(held, dict):
                yield from ((name, item) for item in held.values() if isinstance(item, Item))

    def queued(self) -> Sequence["Item"]:
        """What the GM means it to take up next."""
        return ()

    def waiting(self, queue: Iterable["ItemT"]) -> list["ItemT"]:
        taken = (*self.started, *(item.name for _, item in self.items() if item.CLIMBS))
        return [each for each in queue if fold(each.name) not in map(fold, taken)]

    def starting(self, name: str, queue: Iterable[Item]) -> Self:
        """Having taken up `name`, whether from its queue or by the GM's own order."""
        used = [each.name for each in queue if fold(each.name) == fold(name)]
        return evolve(self, started=tuple(dict.fromkeys((*self.started, *used)))) if used else self

    def with_held(self, place: str, items: Mapping[str, Item]) -> Self:
        changes: dict[str, Any] = {place: items}
        return evolve(self, **changes)

    def holding(self, place: str, item: Item) -> Self:
        return self.with_held(place, put(self.held_in(place), item))

    def lacking(self, place: str, item: Item) -> Self:
        return self.with_held(place, without(self.held_in(place), item.id))


F = TypeVar("F", bound=Side)
P = TypeVar("P", bound=Side)
SideT = TypeVar("SideT", bound=Side)
ItemT = TypeVar("ItemT", bound=Item)
V = TypeVar("V")


@dataclass(frozen=True, kw_only=True)
class BaseBoard(Generic[F, P]):
    party: P
    # In the order in which they joined. One that has ended keeps its place.
    factions: dict[str, F] = field(default_factory=dict)
    # The sheets as the journal last saw them, so that the GM's edits can be told from play.
    sheets: dict[str, F] = field(default_factory=dict)
    party_sheet: P
    # Items that were hidden after being public. Their past stays hidden even once they are gone.
    veiled: tuple[str, ...] = ()
    owed: dict[str, Owed] = field(default_factory=dict)
    told: dict[str, Told] = field(default_factory=dict)

    def active(self) -> list[F]:
        return [faction for faction in self.factions.values() if not faction.ended]

    def side(self, id: str) -> F | P:
        return self.party if id == PARTY else self.factions[id]

    def sides(self) -> dict[str, F | P]:
        return {**self.factions, PARTY: self.party}

    def next_faction_id(self) -> str:
        return next(id for n in count(1) if (id := f"f{n}") not in self.factions)

    def with_side(self, side: Any) -> Self:
        if side.id == PARTY:
            return evolve(self, party=side)
        return evolve(self, factions={**self.factions, side.id: side})

    def veiling(self, id: str, hidden: bool) -> Self:
        others = tuple(each for each in self.veiled if each != id)
        return evolve(self, veiled=(*others, id) if hidden else others)


Board = BaseBoard[Any, Any]
B = TypeVar("B", bound=Board)


def place_of(id: str) -> int:
    """Counts up in the order of joining, from the party's 0. It decides a colour and an emblem."""
    return 0 if id == PARTY else int(id[1:])


def put(items: dict[str, ItemT], item: ItemT) -> dict[str, ItemT]:
    return {**items, item.id: item}


def without(items: dict[str, V], id: str) -> dict[str, V]:
    return {key: item for key, item in items.items() if key != id}
