"""The plan for a downtime, as a GM types it."""

from dataclasses import field
from typing import Annotated, ClassVar

from zidara_journal.rules.plan import BaseOrder, BasePlan, BaseScene
from zidara_journal.rules.typed import (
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
from zidara_journal.rules.zidara.dice import (
    DieOrSteps,
    StandingOrSteps,
    TypedDie,
    TypedStanding,
)
from zidara_journal.rules.zidara.sheets import Challenge, FactionSheet, TagLine

PRESSURES = ("personal", "party", "faction", "world")
ON_THE_CREW = dict.fromkeys(("crew", "move on crew", "on the crew", "move"), "move on the crew")

# The keys that each move has a use for.
FACTION_KEYS = {
    "advance": "agenda using world grow next starts",
    "attack": "target using target_using take breaks world",
    "scheme": "agenda starts",
    "recover": "take",
    "move on the crew": "pick reveal",
    "buy": "target take",
    "none": "",
}
ROLL = "by using reroll tie"
CREW_KEYS = {
    "interfere": f"target agenda take stop target_using {ROLL}",
    "strike": f"target take people breaks world target_using {ROLL}",
    "deal": f"target take target_using {ROLL}",
    "work for it": "target job pay",
    "goal": f"world reputation next picks {ROLL}",
    "project": f"project world {ROLL}",
    "aspiration": f"member world {ROLL}",
    "rebuild": "take",
    "win back": "person",
    "buy": "target take",
    "ask": "question",
}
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

FactionMove = Annotated[str, one_of("a faction's move", (*FACTION_KEYS, "spend"), ON_THE_CREW)]
CrewMove = Annotated[
    str,
    one_of(
        "one of the crew's moves",
        CREW_KEYS,
        {"work": "work for it", "push": "project", "chase": "goal", "support": "aspiration"},
    ),
]
Pay = Annotated[str, one_of("a kind of pay", ("gold", "favour", "wealth"), {"favor": "favour"})]
Pressure = Annotated[str, one_of("a pressure", PRESSURES)]


def _slots(value: object) -> int:
    return 2 if str(value).casefold() == "both" else between(0, 9)(value)


@schema
class Settings(Typed):
    """Zi'Dara has no numbers of our own to set."""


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
class Order(Outcomes):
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
    move: FactionMove = ""
    # A step of Wealth pays for this move: its own, or someone else's.
    spend: Flag = False
    paid_by: Name = ""
    # Whom or what it picks on when it moves on the crew.
    pick: Name = ""
    reveal: Flag = False


@schema
class CrewOrder(Order):
    SPELLINGS: ClassVar = Order.SPELLINGS | {"slot": "slots", "faction": "target"}

    move: CrewMove
    slots: Annotated[int, _slots] = 1
    # Which of its slots are personal ones, bought ones, or a tag's free move.
    given: Separated[Name] = ()
    bought: Annotated[int, between(0, 9)] = 0
    free: Flag = False
    by: Name = ""
    reroll: Separated[Name] = ()
    tie: Flag = False
    stop: FactionMove = ""
    people: Flag = False
    project: Text = ""
    member: Name = ""
    person: Name = ""
    job: Text = ""
    pay: Pay = "gold"
    question: Text = ""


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
    settle: Separated[Name] = ()
    remind: Text = ""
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
