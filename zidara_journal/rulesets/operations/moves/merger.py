"""One ally absorbing another."""

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import evolve
from zidara_journal.rulesets.operations.board import SCALES, Act, Faction, Goal
from zidara_journal.rulesets.operations.checks import check_for
from zidara_journal.rulesets.operations.effects import end
from zidara_journal.rulesets.operations.moves.operation import Phase
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.rulesets.operations.schemas.settings import Settings
from zidara_journal.text.names import fold, lookup


def check_keep(now: Phase, order: Order) -> None:
    """Either side may lose, so `keep` may name any goal that could change hands."""
    one, other = now.faction(order.faction), now.faction(order.target)
    names = [goal.name for goal in (*_passed_on(one, other), *_passed_on(other, one))]
    for name in order.keep:
        if fold(name) not in map(fold, names):
            what = f"This merger can pass on no goal called “{name}”."
            raise Refusal(what, suggest(name, names) if names else "Remove it.", ("keep",))


def absorb(act: Act, now: Phase, order: Order, winner_id: str, loser_id: str) -> None:
    turn, loser = act.turn, now.faction(loser_id)
    end(turn, loser_id, "merged")
    turn.put(evolve(now.faction(loser_id), wp=0, goals={}))
    turn.reached.append(f"{loser_id} gone")
    winner = now.faction(winner_id)
    # An attribute below 0 has nothing to give.
    winner = evolve(
        winner,
        power=winner.power + max(loser.power, 0) // 2,
        reputation=winner.reputation + max(loser.reputation, 0) // 2,
        resources=winner.resources + max(loser.resources, 0) // 2,
        size=winner.size + loser.size,
        wp=winner.wp + loser.wp,
        goals=_not_about(winner, loser),
        knows=loser.knows | winner.knows,
    )
    turn.put(winner)
    for goal in _passed_on(loser, winner):
        # The goal of a faction that players couldn't see into stays secret in its new hands.
        secret = goal.secret or loser.secrecy != "open"
        goal = evolve(goal, secret=secret, hidden=goal.hidden or loser.hidden)
        if kept := _inherit(act, now, order, winner_id, goal):
            turn.put(now.faction(winner_id).holding("goals", kept))


def _not_about(owner: Faction, other: Faction) -> dict[str, Goal]:
    return {id: goal for id, goal in owner.goals.items() if not goal.is_about(other)}


def _passed_on(loser: Faction, winner: Faction) -> list[Goal]:
    goals, own = _not_about(loser, winner).values(), _not_about(winner, loser)
    return [goal for goal in goals if not goal.is_about(loser) and not lookup(goal.name, own)]


def _inherit(act: Act, now: Phase, order: Order, winner: str, goal: Goal) -> Goal | None:
    options = {"shed": "Try to be rid of it", "keep": "Keep it"}
    stated = "keep" if fold(goal.name) in map(fold, order.keep) else ""
    if act.choose("keep", f"The goal “{goal.name}”:", options, stated) == "keep":
        return goal
    check = check_for(act.turn, now.faction(winner), "reputation", now.settings.dc, "alliance")
    if check.roll(act, winner, "goal"):
        return None
    *_, (_, result) = act.results.values()
    return _scaled_down(goal, now.settings) if check.against - result - check.bonus < 5 else goal


def _scaled_down(goal: Goal, settings: Settings) -> Goal | None:
    if goal.scale == SCALES[0]:
        return None
    usual = evolve(goal, dc=0, needs=0)
    smaller = evolve(usual, scale=SCALES[SCALES.index(goal.scale) - 1])
    dc = goal.dc and max(goal.dc - usual.difficulty(settings) + smaller.difficulty(settings), 1)
    needs = goal.needs and max(goal.needs - usual.needed(settings) + smaller.needed(settings), 1)
    smaller = evolve(smaller, dc=dc, needs=needs)
    return evolve(smaller, gpp=min(goal.gpp, smaller.needed(settings) - 1))
