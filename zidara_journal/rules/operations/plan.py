"""The plan for a faction turn, as a GM types it."""

import re
from dataclasses import field
from typing import Annotated, Any, ClassVar, NamedTuple

from zidara_journal.rules.operations.board import ATTRIBUTES, PIECES
from zidara_journal.rules.operations.sheets import (
    Aim,
    FactionSheet,
    GoalLine,
    Level,
    Scale,
    Secrecy,
    as_capital,
)
from zidara_journal.rules.plan import BaseOrder, BasePlan, BaseScene
from zidara_journal.rules.typed import (
    Count,
    Flag,
    Many,
    Name,
    Pairs,
    Separated,
    Text,
    as_number,
    as_text,
    between,
    one_of,
    schema,
)

# Each operation, and the keys that it has a use for.
ACTIVE = {
    "abandon goal": "goal",
    "advance goal": "goal limit world",
    "aid faction": "target take attribute limit",
    "aid nation": "leader limit",
    "alliance": "target agrees balance keep",
    "faction conflict": "target winner settlement lethal target_lethal",
    "new goal": "goal aim scale subject dc needs secret",
    "spying": "target goal learn find limit",
    "subvert faction": "target limit",
    "subvert nation": "leader limit",
}
MAINTENANCE = {
    "earn capital": "capital wp earn",
    "earn wealth": "limit",
    "improve secrecy": "limit",
    "lobbying": "leader check limit",
    "publicity": "attribute limit",
    "reduce upkeep": "",
    "recruitment": "limit",
    "relieve tension": "limit",
}
OTHER_SPELLINGS = {
    "subversion faction": "subvert faction",
    "subversion nation": "subvert nation",
    "conflict": "faction conflict",
    "spy": "spying",
    "recruit": "recruitment",
    "lobby": "lobbying",
}
OperationName = Annotated[
    str, one_of("an operation", (*sorted(ACTIVE | MAINTENANCE), "none"), OTHER_SPELLINGS)
]
Attribute = Annotated[str, one_of("an attribute", ATTRIBUTES)]


class Adjustment(NamedTuple):
    """With a sign it is added, and without one it is the new value. “=-2” sets a value below 0."""

    amount: int
    relative: bool

    def applied(self, value: int) -> int:
        return value + self.amount if self.relative else self.amount


def _adjustment(value: Any) -> Adjustment:
    text = as_text(value)
    return Adjustment(as_number(text.removeprefix("=").strip()), bool(re.match("[+−–-]", text)))


Adjusted = Annotated[Any, _adjustment]


@schema
class Order(BaseOrder):
    SPELLINGS: ClassVar = {"move": "operation"}

    faction: Name
    operation: OperationName = ""
    target: Name = ""
    goal: Text = ""
    leader: Name = ""
    attribute: Attribute = ""
    limit: Count | None = None
    world: Text = ""
    # Aid Faction: what each point goes on.
    take: Separated[Annotated[str, one_of("something to aid", ("tension", *ATTRIBUTES))]] = ()
    # Spying.
    learn: Separated[
        Annotated[str, one_of("something to learn", (*PIECES, "power", "resources"))]
    ] = ()
    find: Flag = False
    # Lobbying: the operation that the bonus is kept for.
    check: OperationName = ""
    # Earn Capital.
    capital: Annotated[str, as_capital] = ""
    wp: Annotated[int, between(1)] = 1
    earn: Flag = False
    # Alliance.
    agrees: Flag | None = None
    balance: Annotated[str, one_of("a kind of alliance", ("balanced", "unbalanced"))] = ""
    keep: Many[Text] = ()
    # Faction Conflict.
    lethal: Flag = False
    target_lethal: Flag = False
    winner: Name = ""
    settlement: Name = ""
    # New Goal.
    aim: Aim = ""
    scale: Scale = ""
    subject: Text = ""
    dc: Count = 0
    needs: Count = 0
    secret: Flag = False


@schema
class Scene(BaseScene):
    power: Adjusted = None
    reputation: Adjusted = None
    resources: Adjusted = None
    size: Adjusted = None
    wp: Adjusted = None
    tension: Adjusted = None
    upkeep: Adjusted = None
    capital: Pairs[Adjusted] = field(default_factory=dict)
    secrecy: Secrecy = ""
    cover: Name = ""
    seat: Text = ""
    militant: Level = 0
    player: Flag | None = None
    goal: Text = ""
    gpp: Adjusted = None
    drop: Flag = False
    new_goal: GoalLine | None = None
    learns: Separated[Name] = ()
    dissolve: Name = ""
    leader: Name = ""
    bonus: Adjusted = None
    settle: Separated[Name] = ()
    join: FactionSheet | None = None
    broken: Flag = False


@schema
class Plan(BasePlan):
    SPELLINGS: ClassVar = {"turn": "downtime", "scene": "scenes"}

    scenes: Many[Scene] = ()
    factions: Many[Order] = ()
    income: Pairs[Count] = field(default_factory=dict)
