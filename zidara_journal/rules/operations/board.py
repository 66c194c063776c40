"""The operations board: the factions, the nation, and the figures that follow from them."""

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import ClassVar, Self

from zidara_journal.rules.board import PARTY, BaseBoard, Item, Side, evolve
from zidara_journal.rules.names import fold, names_of
from zidara_journal.rules.operations.settings import Settings
from zidara_journal.rules.turn import Act as BaseAct
from zidara_journal.rules.turn import Turn as BaseTurn

ATTRIBUTES = ("power", "reputation", "resources")
# Each of the nation's attributes, and the faction attribute that matches it.
MATCHING = {"Stability": "power", "Loyalty": "reputation", "Economy": "resources"}
SCALES = ("individual", "group", "settlement", "nation")
AIMS = ("boost", "reduce", "control", "eliminate")
PIECES = ("aim", "scale", "subject")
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
        usual: int = getattr(settings, f"dc_{self.scale}") + getattr(settings, f"dc_{self.aim}")
        return self.dc or max(usual, 0)

    def needed(self, settings: Settings) -> int:
        return self.needs or int(getattr(settings, f"needs_{self.scale}"))

    def is_about(self, faction: Side) -> bool:
        return fold(self.subject) in map(
            fold, (*names_of(faction), getattr(faction, "cover", "") or faction.name)
        )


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

    @property
    def concealed(self) -> bool:
        return self.hidden or self.secrecy != "open"

    def uncovered(self) -> Self:
        return evolve(self, hidden=False, secrecy="open")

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
        return (
            sum(amount for key, amount in self.boosts.items() if key.endswith(to))
            if self.boosts
            else 0
        )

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
class Nation(Side):
    settlements: tuple[str, ...] = ()
    leaders: dict[str, Leader] = field(default_factory=dict)
    feuds: dict[str, Feud] = field(default_factory=dict)

    def ruler(self) -> Leader | None:
        return next((leader for leader in self.leaders.values() if leader.is_ruler), None)


@dataclass(frozen=True, kw_only=True)
class Board(BaseBoard[Faction, Nation]):
    party: Nation
    party_sheet: Nation
    factions: dict[str, Faction] = field(default_factory=dict)
    sheets: dict[str, Faction] = field(default_factory=dict)

    def attribute(self, faction: Faction, name: str) -> int:
        """With its modifiers, and its share of each ally's own attribute."""
        value: int = getattr(faction, name) + faction.boost(name)
        for ally, share in faction.allies.items():
            value += max(getattr(self.factions[ally], name), 0) * share // 100
        return value


Turn = BaseTurn[Board]
Act = BaseAct[Board]
NO_NATION = Nation(id=PARTY, name="The Nation")
EMPTY = Board(party=NO_NATION, party_sheet=NO_NATION)
