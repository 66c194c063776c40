"""An order, with the keys of every operation. Each operation says which it has a use for."""

from typing import Annotated, ClassVar

from zidara_journal.rules.schemas.plan import MoveOrder
from zidara_journal.rulesets.operations.board import ATTRIBUTES, PIECES
from zidara_journal.rulesets.operations.schemas.sheets import Aim, Scale, as_capital
from zidara_journal.text.yaml.fields import (
    Count,
    Flag,
    Many,
    Name,
    Separated,
    Text,
    between,
    one_of,
    schema,
)

Attribute = Annotated[str, one_of("an attribute", ATTRIBUTES)]


@schema
class Order(MoveOrder):
    SPELLINGS: ClassVar = {"move": "operation"}

    faction: Name
    operation: Text = ""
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
    check: Text = ""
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
