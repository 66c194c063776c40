"""The plan for a downtime, as a GM types it."""

from dataclasses import field
from typing import Annotated, ClassVar

from zidara_journal.rules.schemas.plan import BaseOrder, BasePlan, BaseScene, MoveOrder
from zidara_journal.rulesets.zidara.dice import DieOrSteps, StandingOrSteps, TypedDie, TypedStanding
from zidara_journal.rulesets.zidara.schemas.sheets import Challenge, FactionSheet, TagLine
from zidara_journal.text.yaml.fields import (
    Count,
    Flag,
    Many,
    Name,
    Pairs,
    Separated,
    Text,
    Typed,
    between,
    one_of,
    schema,
)

PRESSURES = ("personal", "party", "faction", "world")
# The keys of a scene that need one of some others beside them.
SCENE_NEEDS = {
    "die": "agenda goal project aspiration",
    "drop": "agenda goal project aspiration member",
    "resolve": "member",
    "pay": "job done",
    "their_agenda": "war",
    "starts": "war next",
    "next": "agenda goal won",
    "grow": "agenda won",
}


# Read by the table of moves for that list.
FactionMoveName = Annotated[str, "factions"]
Pay = Annotated[str, one_of("a kind of pay", ("gold", "favour", "wealth"), {"favor": "favour"})]
Pressure = Annotated[str, one_of("a pressure", PRESSURES)]


def _slots(value: object) -> int:
    return 2 if str(value).casefold() == "both" else between(0, 9)(value)


@schema
class Outcomes(BaseOrder):
    """Choices that can be stated ahead, in case something climbs past d12."""

    world: Text = ""
    grow: Text = ""
    next: Text = ""
    starts: TypedDie | None = None
    reputation: Text = ""
    picks: Many[Text] = ()


@schema
class Order(Outcomes, MoveOrder):
    SPELLINGS: ClassVar = {"break": "breaks", "secret": "hidden"}

    target: Name = ""
    agenda: Text = ""
    using: Separated[Name] | None = None
    target_using: Separated[Name] | None = None
    take: Name = ""
    breaks: Flag = False


@schema
class FactionOrder(Order):
    faction: Name
    move: FactionMoveName = ""
    # A step of Wealth pays for this move: its own, or someone else's.
    spend: Flag = False
    paid_by: Name = ""
    # Whom or what it picks on when it moves on the crew.
    pick: Name = ""
    reveal: Flag = False

    @property
    def payer(self) -> str:
        return self.paid_by or (self.faction if self.spend or self.move == "buy" else "")


@schema
class CrewOrder(Order):
    SPELLINGS: ClassVar = Order.SPELLINGS | {"slot": "slots", "faction": "target"}

    move: Annotated[str, "crew"]
    slots: Annotated[int, _slots] = 1
    # Which of its slots are personal ones, bought ones, or a tag's free move.
    given: Separated[Name] = ()
    bought: Annotated[int, between(0, 9)] = 0
    free: Flag = False
    by: Name = ""
    reroll: Separated[Name] = ()
    tie: Flag = False
    stop: FactionMoveName = ""
    people: Flag = False
    project: Text = ""
    member: Name = ""
    person: Name = ""
    job: Text = ""
    pay: Pay = "gold"
    question: Text = ""

    @property
    def party_slots(self) -> int:
        return self.slots - len(self.given) - self.bought


@schema
class Scene(BaseScene, Outcomes):
    power: DieOrSteps = None
    wealth: DieOrSteps = None
    standing: StandingOrSteps = None
    betrayal: Flag = False
    relations: Pairs[TypedStanding] = field(default_factory=dict)
    challenge: Challenge = 0
    anger: Count | None = None
    gain: Separated[TagLine] = ()
    lose: Separated[Name] = ()
    give: Name = ""
    to: Name = ""
    resource: Many[TagLine] = ()
    person: Many[TagLine] = ()
    agenda: Text = ""
    goal: Text = ""
    project: Text = ""
    aspiration: Text = ""
    die: DieOrSteps = None
    drop: Flag = False
    member: Name = ""
    resolve: Annotated[int, between(0, 20)] | None = None
    big: Flag = False
    job: Text = ""
    pay: Pay = ""
    done: Flag = False
    failed: Flag = False
    join: FactionSheet | None = None
    broken: Flag = False
    by: Name = ""
    war: Name = ""
    their_agenda: Text = ""
    won: Flag = False
    peace: Flag = False


@schema
class Pressures(Typed):
    personal: Text = ""
    party: Text = ""
    faction: Name = ""
    world: Text = ""


@schema
class Plan(BasePlan):
    SPELLINGS: ClassVar = {"party": "crew", "scene": "scenes"}

    pressure: Name = ""
    pressures: Pressures = field(default_factory=Pressures)
    ignored: Separated[Pressure] = ()
    # What the war takes this downtime.
    cost: Text = ""
    scenes: Many[Scene] = ()
    factions: Many[FactionOrder] = ()
    crew: Many[CrewOrder] = ()
