"""The Zi'Dara board: the factions, the crew, and what is owed to the next game."""

import re
from dataclasses import dataclass, field
from typing import ClassVar, TypeVar

from zidara_journal.rules.board import PARTY, BaseBoard, Item, Side
from zidara_journal.rules.turn import Act as BaseAct
from zidara_journal.rules.turn import Turn as BaseTurn
from zidara_journal.rulesets.zidara.dice import D2, D4, Die, Standing

MOST_AGENDAS = 2


@dataclass(frozen=True, kw_only=True)
class Tag(Item):
    # The moves that it fits when the plan doesn't say.
    fits: tuple[str, ...] = ()
    thing: bool = False

    @property
    def may_name_a_faction(self) -> bool:
        return self.thing


@dataclass(frozen=True, kw_only=True)
class Climb(Item):
    """An agenda, the Goal, a project or an Aspiration."""

    CLIMBS: ClassVar[bool] = True

    die: Die
    # The world change, when it happens.
    then: str = ""
    war: bool = False
    # Whose Aspiration it is.
    member: str = ""
    # What a finished project costs which faction, and the party resource that it gives.
    target: str = ""
    take: str = ""
    gives: str = ""


@dataclass(frozen=True, kw_only=True)
class Member(Item):
    resolve: int = 2
    pronoun: str = ""


@dataclass(frozen=True, kw_only=True)
class Reminder(Item):
    """Its name is whom or what it is about, if anything."""

    kind: str
    faction: str = ""
    since: int
    # The downtime that ends it. With none, it stays until it is settled.
    until: int = 0
    pay: str = ""
    # One of the GM's own, which players see too.
    public: bool = False

    @property
    def may_name_a_faction(self) -> bool:
        return True


@dataclass(frozen=True, kw_only=True)
class Force(Side):
    """What the crew and the factions both have."""

    power: Die = D4
    wealth: Die = D4
    # Where a faction started, or the crew's best so far: as far as it can recover.
    full_power: Die = D4
    full_wealth: Die = D4
    tags: dict[str, Tag] = field(default_factory=dict)

    def edges(self) -> dict[str, Tag]:
        """Whatever may add a step to its rolls."""
        return self.tags

    def tags_in(self, place: str) -> dict[str, Tag]:
        return {e.id: e for e in vars(self).get(place, {}).values() if isinstance(e, Tag)}

    def climbs_in(self, place: str) -> dict[str, Climb]:
        return {e.id: e for e in vars(self).get(place, {}).values() if isinstance(e, Climb)}

    def die(self, name: str) -> Die:
        return self.power if name == "power" else self.wealth

    def down(self) -> list[str]:
        """Which of its dice are below where they can recover to."""
        gaps = {"power": self.full_power - self.power, "wealth": self.full_wealth - self.wealth}
        return sorted((name for name in gaps if gaps[name] > 0), key=lambda name: -gaps[name])

    def can_spend(self, steps: int = 1) -> bool:
        return self.wealth - 2 * steps >= D2


@dataclass(frozen=True, kw_only=True)
class Faction(Force):
    agendas: dict[str, Climb] = field(default_factory=dict)
    standing: Standing = Standing.NEUTRAL
    relations: dict[str, Standing] = field(default_factory=dict)
    challenge: int = 0
    # As the GM typed it, for a faction that is one person.
    pronoun: str = ""
    anger: int = 0
    # The same count without its hidden moves, which anger would give away.
    open_anger: int = 0
    last_attacker: str = ""
    struck: bool = False
    at_war: str = ""
    # Its hunters and traps that the GM has revealed.
    exposed: tuple[str, ...] = ()
    # The agendas that the GM has lined up. They aren't items, so no view or scene can reach them.
    queue: tuple[Climb, ...] = ()

    def queued(self) -> list[Climb]:
        return self.waiting(self.queue) if self.queue else []

    def toward(self, id: str) -> Standing:
        return self.standing if id == PARTY else self.relations.get(id, Standing.NEUTRAL)

    def face_challenge(self) -> int:
        return self.challenge or self.power // 2

    def leading_agenda(self) -> Climb | None:
        """The highest, and the older on a tie."""
        return max(self.agendas.values(), key=lambda agenda: agenda.die, default=None)

    def war_agenda(self) -> Climb | None:
        return next((agenda for agenda in self.agendas.values() if agenda.war), None)


@dataclass(frozen=True, kw_only=True)
class Crew(Force):
    reputations: dict[str, Tag] = field(default_factory=dict)
    resources: dict[str, Tag] = field(default_factory=dict)
    people: dict[str, Tag] = field(default_factory=dict)
    # Never more than one.
    goals: dict[str, Climb] = field(default_factory=dict)
    projects: dict[str, Climb] = field(default_factory=dict)
    aspirations: dict[str, Climb] = field(default_factory=dict)
    members: dict[str, Member] = field(default_factory=dict)
    # Growth that it has earned and not yet chosen.
    picks: int = 0

    def edges(self) -> dict[str, Tag]:
        return self.tags | self.reputations


@dataclass(frozen=True, kw_only=True)
class Board(BaseBoard[Faction, Crew]):
    party: Crew
    party_sheet: Crew
    factions: dict[str, Faction] = field(default_factory=dict)
    sheets: dict[str, Faction] = field(default_factory=dict)
    reminders: dict[str, Reminder] = field(default_factory=dict)

    def reminded(self, kind: str, faction: str | None = None) -> list[Reminder]:
        return [
            each
            for each in self.reminders.values()
            if each.kind == kind and faction in (None, each.faction)
        ]


ForceT = TypeVar("ForceT", bound=Force)
Turn = BaseTurn[Board]
Act = BaseAct[Board]
NO_CREW = Crew(id=PARTY, name="The Crew")
EMPTY = Board(party=NO_CREW, party_sheet=NO_CREW)


def names_a_thing(tag: str) -> bool:
    """“Relic: The Peg” does. A colon in an aside, such as “(GM: …)”, doesn't count."""
    return ":" in re.sub(r"\(.*?\)|%%.*?%%", "", tag)
