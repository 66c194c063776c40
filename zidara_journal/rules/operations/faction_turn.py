"""A whole faction turn, in order: upkeep, operations, income."""

from collections.abc import Callable

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.contract import Written
from zidara_journal.rules.names import find
from zidara_journal.rules.operations import active, maintenance, upkeep
from zidara_journal.rules.operations.alliance import alliance, partner_agrees
from zidara_journal.rules.operations.autopilot import own_orders
from zidara_journal.rules.operations.board import Act, Board, Turn
from zidara_journal.rules.operations.checks import check_of, roll
from zidara_journal.rules.operations.orders import Phase, can_pay, why_not, with_ids
from zidara_journal.rules.operations.plan import Order, Plan
from zidara_journal.rules.operations.prices import ALLIANCE, attempt_price, pay
from zidara_journal.rules.operations.spying import spying
from zidara_journal.rules.scenes import Facts

OPERATIONS: dict[str, Callable[[Act, Order, int], Facts]] = {
    "abandon goal": active.abandon_goal,
    "advance goal": active.advance_goal,
    "aid faction": active.aid_faction,
    "aid nation": active.sway_leader,
    "alliance": alliance,
    "earn capital": maintenance.earn_capital,
    "earn wealth": maintenance.earn_wealth,
    "faction conflict": active.faction_conflict,
    "improve secrecy": maintenance.improve_secrecy,
    "lobbying": maintenance.lobbying,
    "new goal": active.new_goal,
    "publicity": maintenance.publicity,
    "recruitment": maintenance.recruitment,
    "reduce upkeep": maintenance.reduce_upkeep,
    "relieve tension": maintenance.relieve_tension,
    "spying": spying,
    "subvert faction": active.subvert_faction,
    "subvert nation": active.sway_leader,
}
NO_ORDER = Order(faction="")


def all_orders(turn: Turn, typed: list[Order]) -> list[tuple[Order, str]]:
    """The plan's orders, then those of the factions that it leaves out, each with its reason."""
    ordered = {order.faction for order in typed if order.operation}
    blanks = {order.faction: order for order in typed if not order.operation}
    orders = [(order, "") for order in typed if order.operation not in ("", "none")]
    for faction in turn.board.active():
        if faction.id not in ordered:
            base = blanks.get(faction.id) or evolve(NO_ORDER, faction=faction.id)
            orders += own_orders(turn.board, turn.settings, base, turn.number)
    return orders


def resolve(turn: Turn, plan: Plan) -> None:
    typed = [with_ids(turn.board, order) for order in plan.factions]
    income = stated_income(turn.board, plan)
    upkeep.end_modifiers(turn)
    orders = all_orders(turn, typed)

    def dice(id: str, purpose: str) -> Order | None:
        own = [order for order in typed if order.faction == id]
        return next((order for order in own if purpose in order.rolled), own[0]) if own else None

    for faction in turn.board.active():
        upkeep.pay_upkeep(turn, faction.id, dice(faction.id, "upkeep"))
    upkeep.pay_for_alliances(turn)

    phase = Phase(turn.board, turn.settings)
    for order, _ in orders:
        if why_not(turn.board, phase, order) or not can_pay(turn.board, turn.settings, order):
            turn.pass_over("lapsed", order.faction, order.target, order.operation, order)
        else:
            phase.add(order)
            operate(turn, order)

    for faction in turn.board.active():
        upkeep.collect_income(turn, faction.id, income.get(faction.id), dice(faction.id, "income"))
    for each in (*plan.scenes, *plan.factions):
        turn.refusals += turn.unused_dice(each)


def operate(turn: Turn, order: Order) -> None:
    board, purse = turn.board, turn.board.factions[order.faction].wp
    act = turn.begin(order.operation, order.faction, order.target, order)
    if order.operation == "alliance" and not partner_agrees(act, order):
        turn.excuse(order)
        act.end(refused=True, unable=board.factions[order.target].wp < ALLIANCE)
        return
    check = check_of(board, turn.settings, order)
    pay(turn, order.faction, attempt_price(board, turn.settings, order))
    degree, facts = roll(act, check) if check else (1, {})
    facts |= OPERATIONS[order.operation](act, order, degree)
    spent = 0 if "absorbed" in facts else purse - turn.board.factions[order.faction].wp
    act.end(**facts, cost=spent)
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
    typed = [with_ids(turn.board, order) for order in plan.factions]
    upkeep.end_modifiers(turn)
    return [
        (written(turn.board, order), why)
        for order, why in all_orders(turn, typed)
        if why and not order.AT
    ]


def written(board: Board, order: Order) -> Written:
    """An order that holds ids, as the plan would have it."""
    values = {
        key: each
        for key, each in vars(order).items()
        if key.islower() and each != getattr(NO_ORDER, key)
    }
    names: Written = {
        key: board.factions[values[key]].name for key in ("faction", "target") if key in values
    }
    if order.leader:
        leader = board.party.leaders[order.leader]
        shared = sum(each.name == leader.name for each in board.party.leaders.values()) > 1
        names["leader"] = leader.aliases[0] if shared and leader.aliases else leader.name
    return values | names
