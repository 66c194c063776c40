"""A whole faction turn, in order: upkeep, operations, income."""

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rulesets.operations import upkeep
from zidara_journal.rulesets.operations.autopilot import own_orders
from zidara_journal.rulesets.operations.board import Board, Turn
from zidara_journal.rulesets.operations.moves import faction_of, with_ids, with_names
from zidara_journal.rulesets.operations.moves.operation import Phase, operations
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.rulesets.operations.schemas.plan import Plan, PlannedOrder
from zidara_journal.text.names import find

NO_ORDER = Order(faction="")


def all_orders(turn: Turn, typed: list[Order]) -> list[tuple[Order, str]]:
    """The plan's orders, then those of the factions that it leaves out, each with its reason."""
    ordered = {order.faction for order in typed if order.operation}
    blanks = {order.faction: order for order in typed if not order.operation}
    orders = [(order, "") for order in typed if order.operation in operations(turn)]
    for faction in turn.board.active():
        if faction.id not in ordered:
            base = blanks.get(faction.id) or evolve(NO_ORDER, faction=faction.id)
            orders += own_orders(Phase(turn), base, [order for order, _ in orders])
    return orders


def resolve(turn: Turn, plan: Plan) -> None:
    typed = [with_ids(turn, order) for order in plan.factions]
    income = stated_income(turn.board, plan)
    upkeep.end_modifiers(turn)
    orders = all_orders(turn, typed)

    def dice(id: str, purpose: str) -> Order | None:
        own = [order for order in typed if order.faction == id]
        return next((order for order in own if purpose in order.rolled), own[0]) if own else None

    for faction in turn.board.active():
        upkeep.pay_upkeep(turn, faction.id)
        upkeep.check_unrest(turn, faction.id, dice(faction.id, "upkeep"))
    upkeep.pay_for_alliances(turn)

    now = Phase(turn)
    for order, _ in orders:
        operate(now, order)

    for faction in turn.board.active():
        upkeep.collect_income(turn, faction.id, income.get(faction.id), dice(faction.id, "income"))
    turn.refuse_unused_dice(*plan.scenes, *plan.factions)


def without_the_players(board: Board, plan: Plan) -> Plan:
    """The plan if no one steps in: the players' factions hold still."""
    theirs = [each for each in board.active() if each.player]
    ids = {each.id for each in theirs}
    kept = [each for each in plan.factions if faction_of(board, each.faction) not in ids]
    still = [PlannedOrder(faction=each.name, operation="none") for each in theirs]
    return evolve(plan, factions=(*kept, *still))


def operate(now: Phase, order: Order) -> None:
    turn, operation = now.turn, operations(now.turn)[order.operation]
    stem = operation.stem(now, order)
    if operation.refusal(now, order) or not operation.can_pay(now, order):
        turn.pass_over("lapsed", order.faction, order.target, order.operation, order, stem)
        return
    now.add(order)
    act = turn.begin_move(order.operation, order.faction, order.target, order, stem)
    act.end(operation.resolve(act, now, order))
    turn.play_sequels()


def stated_income(board: Board, plan: Plan) -> dict[str, int]:
    income = {}
    for name, wp in plan.income.items():
        try:
            income[find(name, board.factions, "faction")] = wp
        except Refusal as refusal:
            raise refusal.under("income", name) from None
    return income


def propose(turn: Turn, plan: Plan) -> list[tuple[Written, str]]:
    typed = [with_ids(turn, order) for order in plan.factions]
    upkeep.end_modifiers(turn)
    return [
        (with_names(turn.board, order), why)
        for order, why in all_orders(turn, typed)
        if why and not order.AT
    ]
