"""What operations cost in WP."""

from zidara_journal.rules.board import evolve
from zidara_journal.rules.operations.battle import army_cost
from zidara_journal.rules.operations.board import Act, Board, Turn
from zidara_journal.rules.operations.checks import goal_of, searches
from zidara_journal.rules.operations.plan import Order
from zidara_journal.rules.operations.settings import Settings

ALLIANCE, ALLIANCE_UPKEEP, RULER = 10, 2, 7
PER_ATTEMPT = {"alliance": ALLIANCE, "reduce upkeep": 10, "recruitment": 1, "relieve tension": 2}
PER_POINT = {
    "aid faction": 3,
    "aid nation": 5,
    "improve secrecy": 1,
    "lobbying": 1,
    "publicity": 2,
    "spying": 3,
    "subvert faction": 2,
    "subvert nation": 5,
}


def attempt_price(board: Board, settings: Settings, order: Order) -> int:
    """What is paid win or lose."""
    faction, operation = board.factions[order.faction], order.operation
    if operation == "advance goal" and (goal := goal_of(faction, order)):
        return goal.difficulty(settings)
    if operation == "faction conflict":
        return army_cost(faction, settings)
    if operation == "spying" and searches(board, order):
        return PER_POINT["spying"]
    return order.wp if operation == "earn capital" else PER_ATTEMPT.get(operation, 0)


def point_price(board: Board, order: Order) -> int:
    on_the_nation = order.operation in ("aid nation", "subvert nation")
    return (
        RULER
        if on_the_nation and board.party.leaders[order.leader].is_ruler
        else PER_POINT.get(order.operation, 0)
    )


def least_price(board: Board, settings: Settings, order: Order) -> int:
    return attempt_price(board, settings, order) or point_price(board, order)


def pay(turn: Turn, id: str, wp: int) -> None:
    if wp:
        faction = turn.board.factions[id]
        turn.put(evolve(faction, wp=faction.wp - wp))


def buy_points(act: Act, order: Order, result: int) -> int:
    """Takes and pays for as much of a result as the limit and the WP in hand allow, or for less."""
    turn, price = act.turn, point_price(act.turn.board, order)
    most = max(min(result, turn.board.factions[act.actor].wp // price), 0)
    points = most if order.limit is None else min(most, order.limit)
    if order.limit is None and most > 1:
        options = {str(n): f"{n}, for {n * price} WP" for n in range(most, max(most - 20, -1), -1)}
        points = int(act.choose("limit", "How many points does it take?", options, str(most)))
    pay(turn, act.actor, points * price)
    return points
