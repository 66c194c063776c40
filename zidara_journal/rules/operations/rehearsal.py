"""Finding every illegal order before any die is rolled.

Each New Goal and each search is taken to succeed, so that a later order can count on it. If it
fails, that order lapses.
"""

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import evolve
from zidara_journal.rules.names import find, fold
from zidara_journal.rules.operations.board import Board, Turn
from zidara_journal.rules.operations.checks import proposed_goal, quarry, searches
from zidara_journal.rules.operations.effects import learn
from zidara_journal.rules.operations.faction_turn import stated_income
from zidara_journal.rules.operations.orders import ON_A_GOAL, Phase, why_not, with_ids
from zidara_journal.rules.operations.plan import ACTIVE, MAINTENANCE, Order, Plan
from zidara_journal.rules.scenes import refusing


def rehearse(turn: Turn, plan: Plan) -> Phase:
    try:
        stated_income(turn.board, plan)
    except Refusal as refusal:
        turn.refusals.append(refusal)
    phase, allying = Phase(turn.board, turn.settings), list[set[str]]()
    for typed in plan.factions:
        with refusing(turn, typed):
            keys = (ACTIVE | MAINTENANCE).get(typed.operation, "").split()
            typed.refuse_other_keys(
                typed.operation or "no operation", ("faction", "operation", *keys)
            )
            order = with_ids(turn.board, typed)
            if order.operation in ("", "none"):
                continue
            _check_details(turn.board, order)
            if broken := why_not(turn.board, phase, order):
                raise broken
            if order.operation == "alliance":
                _only_once(allying, {order.faction, order.target})
            phase.add(order)
            _take_to_succeed(turn, order)
    return phase


def _check_details(board: Board, order: Order) -> None:
    if order.goal and order.operation in (*ON_A_GOAL, "spying"):
        owner = board.factions[order.target or order.faction]
        find(order.goal, owner.goals, f"goal of {owner.name}", "goal")
    is_ours = order.operation == "spying" and board.factions[order.faction].player
    if order.hidden and (is_ours or order.operation == "alliance"):
        what = "What comes of this stays on the board for players to see, so it can't be hidden."
        raise Refusal(what, "Remove this, or hide the faction.", ("hidden",))
    places = board.party.settlements
    if order.settlement and places and fold(order.settlement) not in map(fold, places):
        what = f"The nation has no settlement called “{order.settlement}”."
        raise Refusal(what, suggest(order.settlement, places), ("settlement",))
    if order.winner and (order.lethal or order.target_lethal):
        what = "With a winner given, no battle is rolled to say how many die."
        raise Refusal(
            what, "Remove this, and record the losses in a scene, with “size:”.", ("lethal",)
        )


def _only_once(allying: list[set[str]], pair: set[str]) -> None:
    """A second Alliance between the same two would be a merger, which no one means by it."""
    if pair in allying:
        what = "These two already have an Alliance order, and it takes only one."
        raise Refusal(what, "Remove this one.", ("operation",))
    allying.append(pair)


def _take_to_succeed(turn: Turn, order: Order) -> None:
    if order.operation == "new goal":
        goal = evolve(proposed_goal(order), id=turn.fresh_id())
        turn.put(turn.board.factions[order.faction].holding("goals", goal))
    elif (
        order.operation == "spying"
        and searches(turn.board, order)
        and (found := quarry(turn.board, order))
    ):
        learn(turn, order.faction, found.id)
