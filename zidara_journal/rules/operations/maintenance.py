"""The eight Maintenance operations. Each is given its check's degree, and gives back its facts."""

from zidara_journal.rules.board import evolve
from zidara_journal.rules.operations.board import ATTRIBUTES, MATCHING, Act, Backing
from zidara_journal.rules.operations.effects import add, boost
from zidara_journal.rules.operations.plan import Order
from zidara_journal.rules.operations.prices import buy_points
from zidara_journal.rules.operations.sheets import CAPITAL
from zidara_journal.rules.scenes import Facts

GP_PER_WP = 400


def earn_capital(act: Act, order: Order, degree: int) -> Facts:
    faction = act.turn.board.factions[act.actor]
    amount = order.wp * GP_PER_WP // CAPITAL[order.capital][order.earn]
    held = faction.capital.get(order.capital, 0) + amount
    act.turn.put(evolve(faction, capital=faction.capital | {order.capital: held}))
    return {"capital": order.capital, "points": amount}


def earn_wealth(act: Act, order: Order, degree: int) -> Facts:
    points = limited(order, degree and degree + 1)
    boost(act.turn, act.actor, "income", points)
    return {"points": points}


def improve_secrecy(act: Act, order: Order, degree: int) -> Facts:
    points = buy_points(act, order, degree)
    boost(act.turn, act.actor, "secrecy", points)
    return {"points": points}


def lobbying(act: Act, order: Order, degree: int) -> Facts:
    leader = act.turn.board.party.leaders[order.leader]
    points = buy_points(act, order, leader.providing if degree else 0)
    faction = act.turn.board.factions[act.actor]
    if points:
        backing = Backing(attribute=MATCHING[leader.attribute], bonus=points, check=order.check)
        act.turn.put(evolve(faction, backing=faction.backing | {act.turn.fresh_id(): backing}))
    return {"leader": leader.id, "points": points}


def publicity(act: Act, order: Order, degree: int) -> Facts:
    ruler = act.turn.board.party.ruler()
    points = buy_points(act, order, ruler.providing if ruler and degree else 0)
    if not points:
        return {}
    attribute = pick_attribute(act, order, "reputation")
    boost(act.turn, act.actor, f"publicity-{attribute}", points, stacks=False)
    return {"points": points}


def reduce_upkeep(act: Act, order: Order, degree: int) -> Facts:
    add(act.turn, act.actor, "upkeep_saved", 1)
    return {}


def recruitment(act: Act, order: Order, degree: int) -> Facts:
    members = sum(act.roll("members", (6,)) for _ in range(min(limited(order, degree), 200)))
    add(act.turn, act.actor, "size", members)
    return {"points": members}


def relieve_tension(act: Act, order: Order, degree: int) -> Facts:
    points = min(limited(order, degree), act.turn.board.factions[act.actor].tension)
    add(act.turn, act.actor, "tension", -points)
    return {"points": points}


def pick_attribute(act: Act, order: Order, default: str) -> str:
    options = {name: name.title() for name in ATTRIBUTES}
    return act.choose("attribute", "Which attribute?", options, default, order.attribute)


def limited(order: Order, points: int) -> int:
    return points if order.limit is None else min(points, order.limit)
