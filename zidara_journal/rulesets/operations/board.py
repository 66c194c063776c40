"""The operations board: the factions, the nation, and the figures that follow from them."""

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import ClassVar, Self

from zidara_journal.rules.board import PARTY, BaseBoard, Item, Side, evolve
from zidara_journal.rules.turn import Act as BaseAct
from zidara_journal.rules.turn import Turn as BaseTurn
from zidara_journal.rulesets.operations.schemas.settings import Settings
from zidara_journal.text.names import fold, matches

ATTRIBUTES = ("power", "reputation", "resources")
# Each of the nation's attributes, and the faction attribute that matches it.
MATCHING = {"Stability": "power", "Loyalty": "reputation", "Economy": "resources"}
SCALES = ("individual", "group", "settlement", "nation")
AIMS = ("boost", "reduce", "control", "eliminate")
PIECES = ("aim", "scale", "subject")
OWN_SUBJECT = "A faction can't be the subject of its own goal."
# The greatest size modifier for one operation, for two, and so on.
OPERATIONS_BY_SIZE = (10, 25, 50, 100, 200)


@dataclass(frozen=True, kw_only=True)
class Goal(Item):
    CLIMBS: ClassVar[bool] = True

    aim: str = "boost"
    scale: str = "group"
    subject: str = ""
    # With none, these follow from the scale and the aim.
    dc: int = 0
    needs: int = 0
    gpp: int = 0
    secret: bool = False
    then: str = ""

    @property
    def concealed(self) -> bool:
        return self.hidden or self.secret

    def uncovered(self) -> Self:
        return evolve(self, hidden=False, secret=False)

    def difficulty(self, settings: Settings) -> int:
        return self.dc or max(settings.dc_for[self.scale] + settings.dc_for[self.aim], 0)

    def needed(self, settings: Settings) -> int:
        return self.needs or settings.needs_for[self.scale]

    def is_about(self, faction: "Faction") -> bool:
        names = faction.name, faction.cover, *faction.aliases
        return bool(self.subject) and fold(self.subject) in map(fold, names)


@dataclass(frozen=True, kw_only=True)
class Backing:
    """A leader's bonus, won by Lobbying and kept for one check."""

    attribute: str
    bonus: int
    # The operation that it is saved for. With none, it goes on the next check.
    check: str = ""


@dataclass(frozen=True, kw_only=True)
class Faction(Side):
    power: int = 0
    reputation: int = 0
    resources: int = 0
    size: int = 0
    wp: int = 0
    tension: int = 0
    upkeep: int | None = None
    upkeep_saved: int = 0
    secrecy: str = "open"
    cover: str = ""
    player: bool = False
    alignment: str = ""
    seat: str = ""
    # The level of its warriors.
    militant: int = 1
    goals: dict[str, Goal] = field(default_factory=dict)
    capital: dict[str, int] = field(default_factory=dict)
    # The percentage of each ally's attributes that it gains.
    allies: dict[str, int] = field(default_factory=dict)
    # These end when the next turn starts. Keys are a source and what it adds to: “aid-power”.
    boosts: dict[str, int] = field(default_factory=dict)
    backing: dict[str, Backing] = field(default_factory=dict)
    # What it has learned: “f2” for a faction, “f2-power” for a figure, “s1-3-aim” for a goal.
    knows: dict[str, str] = field(default_factory=dict)
    # Who last did it harm, until it has answered.
    grudge: str = ""
    # The goals that the GM has lined up. They aren't items, so no view or scene can reach them.
    queue: tuple[Goal, ...] = ()

    def queued(self) -> list[Goal]:
        return self.waiting(self.queue) if self.queue else []

    @property
    def concealed(self) -> bool:
        return self.hidden or self.secrecy != "open"

    def uncovered(self) -> Self:
        return evolve(self, hidden=False, secrecy="open")

    def own(self, attribute: str) -> int:
        """Without modifiers or allies."""
        return (self.power, self.reputation, self.resources)[ATTRIBUTES.index(attribute)]

    def figures(self) -> dict[str, int]:
        attributes = {name: self.own(name) for name in ATTRIBUTES}
        return attributes | {"size": self.size, "wp": self.wp, "tension": self.tension}

    def size_modifier(self, settings: Settings) -> int:
        return self.size // settings.members_per_size

    def operations(self, settings: Settings) -> int:
        modifier = self.size_modifier(settings)
        if modifier > OPERATIONS_BY_SIZE[-1]:
            return 7 + 2 * ((modifier - 201) // 100)
        return bisect_left(OPERATIONS_BY_SIZE, modifier) + 1

    def upkeep_cost(self, settings: Settings) -> int:
        by_size = self.size_modifier(settings) // settings.upkeep_divisor
        return max((by_size if self.upkeep is None else self.upkeep) - self.upkeep_saved, 0)

    def boost(self, to: str) -> int:
        if not self.boosts:
            return 0
        return sum(amount for key, amount in self.boosts.items() if key.endswith(to))

    def knows_of(self, other: "Faction") -> bool:
        """A disguised faction can be dealt with under its cover."""
        return other.secrecy != "covert" or other.id in self.knows or other.id == self.id

    def sees_through(self, other: "Faction") -> bool:
        return other.secrecy == "open" or other.id in self.knows or other.id == self.id


@dataclass(frozen=True, kw_only=True)
class Leader(Item):
    """Its name is the role."""

    aliases: tuple[str, ...] = ()
    bonus: int = 0
    attribute: str
    # The best aid and the worst subversion of this turn.
    aid: int = 0
    harm: int = 0

    def names(self) -> tuple[str, ...]:
        return self.name, *self.aliases

    @property
    def providing(self) -> int:
        return self.bonus + self.aid - self.harm

    @property
    def is_ruler(self) -> bool:
        return fold(self.name) == "ruler"


@dataclass(frozen=True, kw_only=True)
class Feud(Item):
    """Its name is the settlement."""

    since: int
    count: int = 1


@dataclass(frozen=True, kw_only=True)
class Reminder(Item):
    """One of the GM's own. Its name is its text."""

    faction: str = ""
    since: int
    public: bool = False


@dataclass(frozen=True, kw_only=True)
class Nation(Side):
    settlements: tuple[str, ...] = ()
    leaders: dict[str, Leader] = field(default_factory=dict)
    feuds: dict[str, Feud] = field(default_factory=dict)

    def called(self, id: str) -> str:
        """What a plan can call a leader, so that no other could be meant."""
        names = self.leaders[id].names()
        return next((name for name in names if matches(name, self.leaders) == [id]), "")

    def ruler(self) -> Leader | None:
        return next((leader for leader in self.leaders.values() if leader.is_ruler), None)


@dataclass(frozen=True, kw_only=True)
class Board(BaseBoard[Faction, Nation]):
    party: Nation
    party_sheet: Nation
    factions: dict[str, Faction] = field(default_factory=dict)
    sheets: dict[str, Faction] = field(default_factory=dict)
    reminders: dict[str, Reminder] = field(default_factory=dict)

    def attribute(self, faction: Faction, name: str) -> int:
        """With its modifiers, and its share of each ally's own attribute."""
        value = faction.own(name) + faction.boost(name)
        for ally, share in faction.allies.items():
            value += max(self.factions[ally].own(name), 0) * share // 100
        return value


Turn = BaseTurn[Board]
Act = BaseAct[Board]
NO_NATION = Nation(id=PARTY, name="The Nation")
EMPTY = Board(party=NO_NATION, party_sheet=NO_NATION)
