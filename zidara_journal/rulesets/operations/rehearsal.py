"""Going through a plan before any die is rolled: to find its illegal orders, and for its odds."""

from contextlib import suppress

from zidara_journal.problems import Refusal
from zidara_journal.rulesets.operations import upkeep
from zidara_journal.rulesets.operations.board import Turn
from zidara_journal.rulesets.operations.effects import add
from zidara_journal.rulesets.operations.moves import with_ids
from zidara_journal.rulesets.operations.moves.operation import Phase, operations
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.rulesets.operations.schemas.plan import Plan
from zidara_journal.rulesets.operations.turn import stated_income


def rehearse(turn: Turn, plan: Plan) -> None:
    with turn.refusing():
        stated_income(turn.board, plan)
    now = Phase(turn)
    for typed in plan.factions:
        with turn.refusing(typed.AT):
            operation = operations(now.turn).get(typed.operation)
            keys = ("faction", "operation", *(operation.keys if operation else ()))
            typed.refuse_other_keys(typed.operation or "no operation", keys)
            order = with_ids(turn, typed)
            if operation:
                operation.check(now, order)
                if broken := operation.refusal(now, order):
                    raise broken
                suppose(now, order)


def unaffordable(turn: Turn, plan: Plan) -> list[Refusal]:
    now, found = after_upkeep(turn), []
    orders = [order for order in readable_orders(turn, plan) if order.operation]
    for order in orders:
        operation = operations(turn).get(order.operation)
        own = {each.operation for each in orders if each.faction == order.faction}
        if "none" in own and len(own) > 1:
            found.append(Refusal("It can't both hold still and act.", at=order.AT))
        elif operation and not operation.refusal(now, order):
            if not operation.can_pay(now, order):
                found.append(Refusal("There isn't enough WP left.", at=order.AT))
            suppose(now, order)
    return found


def readable_orders(turn: Turn, plan: Plan) -> list[Order]:
    """With ids, and without any that names something that isn't there."""
    orders = []
    for order in plan.factions:
        with suppress(Refusal):
            orders.append(with_ids(turn, order))
    return orders


def after_upkeep(turn: Turn) -> Phase:
    """The start of the operations, as far as it is certain."""
    upkeep.end_modifiers(turn)
    for faction in turn.board.active():
        upkeep.pay_upkeep(turn, faction.id)
    upkeep.pay_for_alliances(turn)
    return Phase(turn)


def suppose(now: Phase, order: Order) -> None:
    """Spends what a legal order is sure to spend, and lets later orders count on its success."""
    operation = operations(now.turn)[order.operation]
    if operation.can_pay(now, order):
        if check := operation.check_rolled(now, order):
            check.spend_backing(now.turn, order.faction)
        add(now.turn, order.faction, wp=-operation.attempt_price(now, order))
    now.add(order)
    operation.suppose_success(now, order)
