"""The plan for a faction turn, as a GM types it."""

import re
from dataclasses import field
from typing import Annotated, ClassVar, NamedTuple

from zidara_journal.rules.schemas.plan import BasePlan, BaseScene
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.rulesets.operations.schemas.sheets import FactionSheet, GoalLine, Level, Secrecy
from zidara_journal.text.yaml.fields import (
    Count,
    Flag,
    Many,
    Name,
    Pairs,
    Separated,
    Text,
    as_number,
    as_text,
    schema,
)

# Read by the table of moves.
OperationName = Annotated[str, "factions"]


class Adjustment(NamedTuple):
    """With a sign it is added, and without one it is the new value. “=-2” sets a value below 0."""

    amount: int
    relative: bool

    def applied(self, value: int) -> int:
        return value + self.amount if self.relative else self.amount


def _adjustment(value: object) -> Adjustment:
    text = as_text(value)
    return Adjustment(as_number(text.removeprefix("=").strip()), bool(re.match("[+−–-]", text)))


Adjusted = Annotated[Adjustment, _adjustment]


@schema
class PlannedOrder(Order):
    operation: OperationName = ""
    check: OperationName = ""


@schema
class Scene(BaseScene):
    SHOWN_AT_ONCE: ClassVar = (*BaseScene.SHOWN_AT_ONCE, "seat", "player")

    power: Adjusted | None = None
    reputation: Adjusted | None = None
    resources: Adjusted | None = None
    size: Adjusted | None = None
    wp: Adjusted | None = None
    tension: Adjusted | None = None
    upkeep: Adjusted | None = None
    capital: Pairs[Adjusted] = field(default_factory=dict)
    secrecy: Secrecy = ""
    cover: Name = ""
    seat: Text = ""
    militant: Level = 0
    player: Flag | None = None
    goal: Text = ""
    gpp: Adjusted | None = None
    drop: Flag = False
    new_goal: GoalLine | None = None
    learns: Separated[Name] = ()
    dissolve: Name = ""
    leader: Name = ""
    bonus: Adjusted | None = None
    join: FactionSheet | None = None
    broken: Flag = False


@schema
class Plan(BasePlan):
    SPELLINGS: ClassVar = {"turn": "downtime", "scene": "scenes"}

    scenes: Many[Scene] = ()
    factions: Many[PlannedOrder] = ()
    income: Pairs[Count] = field(default_factory=dict)
