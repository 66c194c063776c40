"""Alliances, and the merger that a second Alliance operation attempts."""

from zidara_journal.rules.board import evolve
from zidara_journal.rules.names import fold, lookup
from zidara_journal.rules.operations.board import ATTRIBUTES, SCALES, Act, Faction, Goal
from zidara_journal.rules.operations.checks import check_for, roll
from zidara_journal.rules.operations.effects import add, end
from zidara_journal.rules.operations.plan import Order
from zidara_journal.rules.operations.prices import ALLIANCE, pay
from zidara_journal.rules.operations.settings import Settings
from zidara_journal.rules.scenes import Facts

SHARES = {"balanced": (50, 50), "unbalanced": (75, 25)}


def share_a_subject(one: Faction, other: Faction) -> bool:
    subjects = {fold(goal.subject) for goal in one.goals.values() if goal.subject}
    return any(fold(goal.subject) in subjects for goal in other.goals.values())


def partner_agrees(act: Act, order: Order) -> bool:
    factions = act.turn.board.factions
    initiator, partner = factions[act.actor], factions[act.target]
    if act.target in initiator.allies or partner.wp < ALLIANCE:
        return act.target in initiator.allies
    opposed = any(goal.is_about(initiator) for goal in partner.goals.values())
    stated = {None: "", True: "yes", False: "no"}[order.agrees]
    options = {"yes": "It agrees", "no": "It refuses"}
    return (
        act.choose(
            "agrees", f"Does {partner.name} agree?", options, "no" if opposed else "yes", stated
        )
        == "yes"
    )


def alliance(act: Act, order: Order, degree: int) -> Facts:
    turn = act.turn
    higher, lower = (act.actor, act.target) if degree > 0 else (act.target, act.actor)
    if act.target in turn.board.factions[act.actor].allies:
        return _merge(act, order, higher, lower)
    pay(turn, act.target, ALLIANCE)
    options = {name: name.title() for name in SHARES}
    question = f"{turn.board.factions[higher].name} is dominant. Which kind of alliance?"
    balance = act.choose("balance", question, options, "balanced", order.balance)
    for id, ally, share in zip((higher, lower), (lower, higher), SHARES[balance], strict=True):
        faction = turn.board.factions[id]
        met = {} if faction.knows_of(turn.board.factions[ally]) else {ally: "yes"}
        turn.put(evolve(faction, allies=faction.allies | {ally: share}, knows=faction.knows | met))
    return {"dominant": higher}


def _merge(act: Act, order: Order, winner_id: str, loser_id: str) -> Facts:
    turn = act.turn
    loser = turn.board.factions[loser_id]
    end(turn, loser_id, "merged")
    turn.put(evolve(turn.board.factions[loser_id], wp=0, goals={}))
    turn.reached.append(f"{loser_id} gone")
    for name in ATTRIBUTES:
        add(turn, winner_id, name, max(getattr(loser, name), 0) // 2)
    for name in ("size", "wp"):
        add(turn, winner_id, name, getattr(loser, name))
    winner = turn.board.factions[winner_id]
    own = {id: goal for id, goal in winner.goals.items() if not goal.is_about(loser)}
    turn.put(evolve(winner, goals=own, knows=loser.knows | winner.knows))
    for goal in loser.goals.values():
        if goal.is_about(winner) or lookup(goal.name, own):
            continue
        # The goal of a faction that players couldn't see into stays secret in its new hands.
        goal = evolve(
            goal, secret=goal.secret or loser.secrecy != "open", hidden=goal.hidden or loser.hidden
        )
        if kept := _inherit(act, order, winner_id, goal):
            turn.put(turn.board.factions[winner_id].holding("goals", kept))
    return {"absorbed": loser_id}


def _inherit(act: Act, order: Order, winner: str, goal: Goal) -> Goal | None:
    turn = act.turn
    options = {"shed": "Try to be rid of it", "keep": "Keep it"}
    stated = "keep" if fold(goal.name) in map(fold, order.keep) else ""
    if act.choose("keep", f"The goal “{goal.name}”:", options, "shed", stated) == "keep":
        return goal
    faction = turn.board.factions[winner]
    check = check_for(
        turn.board, turn.settings, faction, "reputation", turn.settings.dc, "alliance"
    )
    if roll(act, check, "goal", winner)[0]:
        return None
    *_, (_, result) = act.results.values()
    return _scaled_down(goal, turn.settings) if check.against - result - check.bonus < 5 else goal


def _scaled_down(goal: Goal, settings: Settings) -> Goal | None:
    if goal.scale == SCALES[0]:
        return None
    usual = evolve(goal, dc=0, needs=0)
    smaller = evolve(usual, scale=SCALES[SCALES.index(goal.scale) - 1])
    dc = goal.dc and max(goal.dc - usual.difficulty(settings) + smaller.difficulty(settings), 1)
    needs = goal.needs and max(goal.needs - usual.needed(settings) + smaller.needed(settings), 1)
    smaller = evolve(smaller, dc=dc, needs=needs)
    return evolve(smaller, gpp=min(goal.gpp, smaller.needed(settings) - 1))
