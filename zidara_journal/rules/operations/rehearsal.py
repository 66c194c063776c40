"""Going through a plan before any die is rolled: to find its illegal orders, and for its odds."""

from zidara_journal.rules.operations import upkeep
from zidara_journal.rules.operations.board import Turn
from zidara_journal.rules.operations.effects import add
from zidara_journal.rules.operations.moves import OPERATIONS, with_ids
from zidara_journal.rules.operations.moves.operation import Phase
from zidara_journal.rules.operations.schemas.orders import Order
from zidara_journal.rules.operations.schemas.plan import Plan
from zidara_journal.rules.operations.turn import stated_income


def rehearse(turn: Turn, plan: Plan) -> None:
    with turn.refusing():
        stated_income(turn.board, plan)
    now = Phase(turn)
    for typed in plan.factions:
        with turn.refusing(typed.AT):
            operation = OPERATIONS.get(typed.operation)
            keys = ("faction", "operation", *(operation.keys if operation else ()))
            typed.refuse_other_keys(typed.operation or "no operation", keys)
            order = with_ids(turn.board, typed)
            if operation:
                operation.check(now, order)
                if broken := operation.refusal(now, order):
                    raise broken
                suppose(now, order)


def after_upkeep(turn: Turn) -> Phase:
    """The start of the operations, as far as it is certain."""
    upkeep.end_modifiers(turn)
    for faction in turn.board.active():
        upkeep.pay_upkeep(turn, faction.id)
    upkeep.pay_for_alliances(turn)
    return Phase(turn)


def suppose(now: Phase, order: Order) -> None:
    """Spends what a legal order is sure to spend, and lets later orders count on its success."""
    operation = OPERATIONS[order.operation]
    if operation.can_pay(now, order):
        if check := operation.check_rolled(now, order):
            check.spend_backing(now.turn, order.faction)
        add(now.turn, order.faction, wp=-operation.attempt_price(now, order))
    now.add(order)
    operation.suppose_success(now, order)
