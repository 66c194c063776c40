"""The Active operations on goals, on other factions and on the nation."""

from functools import partial

from zidara_journal.rules.board import evolve
from zidara_journal.rules.names import lookup
from zidara_journal.rules.operations import battle
from zidara_journal.rules.operations.board import ATTRIBUTES, Act, Feud
from zidara_journal.rules.operations.checks import D20, goal_of, proposed_goal
from zidara_journal.rules.operations.effects import add, boost, finish_goal, provoke
from zidara_journal.rules.operations.maintenance import limited
from zidara_journal.rules.operations.plan import Order
from zidara_journal.rules.operations.prices import buy_points
from zidara_journal.rules.scenes import Facts


def abandon_goal(act: Act, order: Order, degree: int) -> Facts:
    faction = act.turn.board.factions[act.actor]
    goal = goal_of(faction, order)
    assert goal is not None
    if degree:
        act.turn.put(faction.lacking("goals", goal))
    else:
        add(act.turn, act.actor, "tension", 1)
    return {"goal": goal.id}


def advance_goal(act: Act, order: Order, degree: int) -> Facts:
    turn, points = act.turn, limited(order, degree)
    faction = turn.board.factions[act.actor]
    goal = goal_of(faction, order)
    assert goal is not None
    goal = evolve(goal, gpp=goal.gpp + points)
    turn.put(faction.holding("goals", goal))
    if goal.gpp >= goal.needed(turn.settings):
        turn.sequels.append(partial(finish_goal, turn, act.actor, goal, order, order.world))
    return {"goal": goal.id, "points": points}


def new_goal(act: Act, order: Order, degree: int) -> Facts:
    if not degree:
        return {}
    goal = evolve(proposed_goal(order), id=act.turn.fresh_id())
    act.turn.put(act.turn.board.factions[act.actor].holding("goals", goal))
    return {"goal": goal.id}


def aid_faction(act: Act, order: Order, degree: int) -> Facts:
    """Points go as `take` lists them, and the last kind listed takes any that are left."""
    turn = act.turn
    wanted = order.take or ((order.attribute,) if order.attribute else ())
    if wanted and wanted[-1] == "tension":
        others = sum(use != "tension" for use in wanted)
        degree = min(degree, others + turn.board.factions[act.target].tension)
    uses = []
    for place in range(min(buy_points(act, order, degree), 200)):
        options = {"tension": "1 less tension"} if turn.board.factions[act.target].tension else {}
        options |= {name: f"+1 {name.title()}" for name in ATTRIBUTES}
        stated = wanted[min(place, len(wanted) - 1)] if wanted else ""
        uses.append(
            act.choose("take", "What does this point go on?", options, next(iter(options)), stated)
        )
        if uses[-1] == "tension":
            add(turn, act.target, "tension", -1)
        else:
            boost(turn, act.target, f"aid-{uses[-1]}", 1)
    return {"points": len(uses), "uses": uses}


def sway_leader(act: Act, order: Order, degree: int) -> Facts:
    """Aid Nation and Subvert Nation. They don't stack, so only a better result is paid for."""
    leader = act.turn.board.party.leaders[order.leader]
    aids = order.operation == "aid nation"
    held = leader.aid if aids else leader.harm
    points = buy_points(act, order, degree if limited(order, degree) > held else 0)
    best = max(held, points)
    leader = evolve(leader, aid=best) if aids else evolve(leader, harm=best)
    act.turn.put(act.turn.board.party.holding("leaders", leader))
    return {"leader": leader.id, "points": points}


def subvert_faction(act: Act, order: Order, degree: int) -> Facts:
    provoke(act.turn, act.actor, act.target)
    points = buy_points(act, order, degree) if degree > 0 else -degree
    add(act.turn, act.target if degree > 0 else act.actor, "tension", points)
    return {"points": points}


def faction_conflict(act: Act, order: Order, degree: int) -> Facts:
    turn, facts = act.turn, Facts()
    sides = turn.board.factions[act.actor], turn.board.factions[act.target]
    won = order.winner == act.actor
    if not order.winner:
        acr = battle.ratings(*sides)
        result = battle.fight(acr, lambda purpose: act.roll(purpose, D20))
        won, facts = result.attacker_won, {"acr": acr, "rounds": result.rounds}
        suffered = zip(
            sides,
            result.wounds,
            (order.target_lethal, order.lethal),
            ("dead", "their_dead"),
            strict=True,
        )
        for side, wounds, lethal, fact in suffered:
            facts[fact] = side.size * wounds * turn.settings.lethal_losses // 10_000 * lethal
            add(turn, side.id, "size", -facts[fact])
    winner, loser = sides if won else sides[::-1]
    boost(turn, winner.id, "victory-reputation", 2)
    add(turn, loser.id, "reputation", -1)
    provoke(turn, act.actor, act.target)
    nation = turn.board.party
    # A seat that players don't know of mustn't turn up on the nation's sheet.
    seat = "" if sides[1].concealed and sides[1].seat not in nation.settlements else sides[1].seat
    place = order.settlement or seat or next(iter(nation.settlements), nation.name)
    known = nation.feuds.get(lookup(place, nation.feuds) or "")
    secret = act.hidden or sides[0].hidden or sides[1].hidden
    if known:
        feud = evolve(known, count=known.count + 1, hidden=known.hidden and secret)
    else:
        feud = Feud(id=turn.fresh_id(), name=place, since=turn.number, hidden=secret)
    turn.put(nation.holding("feuds", feud))
    return facts | {"degree": 1 if won else -1, "feud": feud.id}
