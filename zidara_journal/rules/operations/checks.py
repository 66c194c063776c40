"""Which check each operation makes, and how a d20 is read. Resolving and the odds both start here."""

from typing import Any, NamedTuple

from zidara_journal.rules.board import evolve, without
from zidara_journal.rules.names import lookup
from zidara_journal.rules.operations.board import Act, Board, Faction, Goal, Turn
from zidara_journal.rules.operations.plan import Order
from zidara_journal.rules.operations.settings import Settings

D20 = (20,)
ATTRIBUTE_FOR = {
    **dict.fromkeys(("aid faction", "earn wealth", "subvert faction"), "power"),
    **dict.fromkeys(("advance goal", "improve secrecy", "recruitment", "spying"), "resources"),
    **dict.fromkeys(
        (
            "abandon goal",
            "aid nation",
            "alliance",
            "lobbying",
            "new goal",
            "publicity",
            "relieve tension",
            "subvert nation",
        ),
        "reputation",
    ),
}


class Check(NamedTuple):
    bonus: int
    # A DC, or for an opposed check the other side's bonus.
    against: int
    opposed: bool = False
    # Which backing, won by Lobbying, it spends.
    backer: str = ""
    # Whoever starts an alliance is dominant on a tie.
    wins_ties: bool = False


def degree(roll: int, check: Check, settings: Settings) -> int:
    """0 for a failure, 1 for a success, and 1 more for every 5 by which it beats the DC."""
    margin = roll + check.bonus - check.against
    if settings.natural_rolls and roll in (1, 20):
        return 0 if roll == 1 else 1 + max(margin, 0) // 5
    return 1 + margin // 5 if margin >= 0 else 0


def opposed_degree(roll: int, their_roll: int, check: Check) -> int:
    """Above 0 for a win, and below for a loss. A tie goes to the higher bonus, then to the target."""
    margin = roll + check.bonus - their_roll - check.against
    won = margin > 0 or (margin == 0 and (check.wins_ties or check.bonus > check.against))
    return (1 + abs(margin) // 5) * (1 if won else -1)


def bonus(board: Board, settings: Settings, faction: Faction, attribute: str) -> int:
    return board.attribute(faction, attribute) - faction.tension // settings.tension_per_penalty


def check_for(
    board: Board,
    settings: Settings,
    faction: Faction,
    attribute: str,
    against: int,
    operation: str = "",
) -> Check:
    total, backer = bonus(board, settings, faction, attribute), ""
    if faction.backing:
        fitting = {
            id: each.bonus
            for id, each in faction.backing.items()
            if each.attribute == attribute and each.check in ("", operation)
        }
        backer = max(
            fitting, key=lambda id: (bool(faction.backing[id].check), fitting[id]), default=""
        )
        total += fitting.get(backer, 0)
    return Check(total, against, backer=backer)


def goal_of(faction: Faction, order: Order) -> Goal | None:
    """The one named, or else its first."""
    if not order.goal:
        return next(iter(faction.goals.values()), None)
    return faction.goals.get(lookup(order.goal, faction.goals) or "")


def proposed_goal(order: Order) -> Goal:
    stated: dict[str, Any] = {
        key: getattr(order, key) for key in ("aim", "scale") if getattr(order, key)
    }
    secrecy: dict[str, Any] = {"secret": order.secret, "hidden": order.hidden}
    return Goal(
        name=order.goal, subject=order.subject, dc=order.dc, needs=order.needs, **stated, **secrecy
    )


def searches(board: Board, order: Order) -> bool:
    """Whether a Spying order looks for a faction, and not into one."""
    faction = board.factions[order.faction]
    return order.find or not order.target or not faction.knows_of(board.factions[order.target])


def quarry(board: Board, order: Order) -> Faction | None:
    faction = board.factions[order.faction]
    unknown = [each for each in board.active() if not faction.sees_through(each)]
    named = [each for each in unknown if order.target in ("", each.id)]
    return min(named, key=lambda each: (each.secrecy != "covert", each.power), default=None)


def check_of(board: Board, settings: Settings, order: Order) -> Check | None:
    """None for an operation that makes no check. The order is legal, and its names are ids."""
    faction, operation = board.factions[order.faction], order.operation
    attribute, target = ATTRIBUTE_FOR.get(operation), board.factions.get(order.target)
    if attribute is None:
        return None
    against, opponent, edge = settings.dc, None, 0
    if operation in ("abandon goal", "advance goal") and (goal := goal_of(faction, order)):
        against = goal.difficulty(settings) + goal.gpp * (operation == "abandon goal")
    elif operation == "new goal":
        against = proposed_goal(order).difficulty(settings)
    elif operation == "spying" and searches(board, order):
        attribute, opponent = "power", quarry(board, order)
        edge = opponent.boost("secrecy") if opponent else 0
    elif operation == "spying" and target:
        against += target.boost("secrecy")
    elif operation in ("alliance", "subvert faction"):
        merges = order.target in faction.allies
        attribute, opponent = "power" if merges else attribute, target
    check = check_for(board, settings, faction, attribute, against, operation)
    if opponent:
        theirs = bonus(board, settings, opponent, attribute) + edge
        allying = operation == "alliance" and order.target not in faction.allies
        return check._replace(against=theirs, opposed=True, wins_ties=allying)
    return check


def roll(
    act: Act, check: Check, purpose: str = "own", roller: str = ""
) -> tuple[int, dict[str, Any]]:
    """The degree of a check, and its facts."""
    turn: Turn = act.turn
    own = act.roll(purpose, D20)
    if check.backer:
        faction = turn.board.factions[roller or act.actor]
        turn.put(evolve(faction, backing=without(faction.backing, check.backer)))
    if check.opposed:
        result = opposed_degree(own, act.roll("against", D20), check)
        return result, {"bonus": check.bonus, "their_bonus": check.against, "degree": result}
    result = degree(own, check, turn.settings)
    return result, {"bonus": check.bonus, "dc": check.against, "degree": result}
