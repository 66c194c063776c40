"""Spying: finding a faction, and learning about one."""

from zidara_journal.rules.names import lookup
from zidara_journal.rules.operations.board import PIECES, Act, Faction
from zidara_journal.rules.operations.checks import quarry, searches
from zidara_journal.rules.operations.effects import learn
from zidara_journal.rules.operations.plan import Order
from zidara_journal.rules.operations.prices import buy_points
from zidara_journal.rules.scenes import Facts


def left_to_learn(spy: Faction, target: Faction, order: Order) -> dict[str, str]:
    """Each piece's key and label, in the order in which they would be learned: only those asked for, if any are."""
    named = lookup(order.goal, target.goals) if order.goal else None
    goals = sorted(target.goals.values(), key=lambda goal: goal.id != named)
    pieces = {
        f"{goal.id}-{piece}": f"The {piece} of “{goal.name}”"
        for goal in goals
        for piece in PIECES
        if (goal.secret or target.secrecy != "open")
        and not goal.hidden
        and f"{goal.id}-{piece}" not in spy.knows
    }
    for name in ("power", "resources"):
        if spy.knows.get(f"{target.id}-{name}") != str(getattr(target, name)):
            pieces[f"{target.id}-{name}"] = f"Its {name.title()}"
    if not order.learn:
        return pieces
    wanted: dict[str, str] = {}
    for word in order.learn:
        key = next((key for key in pieces if key.endswith(f"-{word}") and key not in wanted), "")
        wanted |= {key: pieces[key]} if key else {}
    return wanted


def spying(act: Act, order: Order, degree: int) -> Facts:
    turn = act.turn
    if searches(turn.board, order):
        found = quarry(turn.board, order)
        act.target = found.id if found and degree > 0 else ""
        if act.target:
            learn(turn, act.actor, act.target)
        return {"search": True}
    target = turn.board.factions[act.target]
    pieces = left_to_learn(turn.board.factions[act.actor], target, order)
    learned = []
    for _ in range(buy_points(act, order, min(degree, len(pieces)))):
        first = next(iter(pieces))
        key = act.choose(
            "learn", "What do the spies learn?", pieces, first, first * bool(order.learn)
        )
        name = key.rpartition("-")[2]
        learn(turn, act.actor, key, "yes" if name in PIECES else getattr(target, name))
        pieces = {other: label for other, label in pieces.items() if other != key}
        learned.append(key)
    return {"points": len(learned), "learned": learned}
