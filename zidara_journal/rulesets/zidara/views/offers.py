"""Every order that could be the plan's next. One is offered if a rehearsal accepts it."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from zidara_journal.problems import KeyPath
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.move import Cost, Offer, written
from zidara_journal.rules.table import DicelessTable
from zidara_journal.rules.views.display import Odds
from zidara_journal.rulesets.zidara.announcement import known_moves
from zidara_journal.rulesets.zidara.board import Turn
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.moves import crew_moves, faction_moves
from zidara_journal.rulesets.zidara.moves.crew_move import CrewMove
from zidara_journal.rulesets.zidara.rehearsal import Ending, rehearsed, unaffordable
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder, FactionOrder, Plan

# Orders that name no move of the table.
OTHER_ORDERS = {"none": "Hold still", "spend": "Roll two moves, for a step of Wealth"}


def faction_offers(turn: Turn, plan: Plan, mover: str = "") -> Iterator[Offer]:
    now, before = _so_far(turn, plan), refused(turn, plan)
    ending = Ending(turn, plan)
    # Only an order of the crew's that names a move to stop can be undone by a later one.
    stops = any(order.stop for order in plan.crew)
    for order in _faction_orders(now, mover):
        name, payer = _name(now, order.faction), _name(now, order.paid_by)
        added = evolve(order, faction=name, target=_name(now, order.target), paid_by=payer)
        added = added.placed(("factions", -1))
        if ending.after(added) is None:
            continue
        if not stops or refused(turn, evolve(plan, factions=(*plan.factions, added))) <= before:
            if move := faction_moves(now.turn).get(order.move):
                odds, cost = move.odds(now, order), move.cost(now, order)
            else:
                odds = Odds(order.faction, OTHER_ORDERS[order.move])
                cost = Cost(wealth=1 if order.move == "spend" else 0)
            typed = written(added, faction=name, move=order.move)
            yield Offer("factions", order.faction, order.target, odds, cost, typed)


def crew_offers(turn: Turn, plan: Plan, every_way: bool = True) -> Iterator[Offer]:
    """Without `every_way`, an order that lacks slots comes with one way to find them."""
    # The crew goes first, so the factions' moves have yet to change the board.
    now, before = _so_far(turn, evolve(plan, factions=())), refused(turn, plan)
    now.moves = _so_far(turn, plan).moves
    ending = Ending(turn, evolve(plan, factions=()))
    needs_luck = unaffordable(turn, plan)
    for move, unpaid in _crew_orders(now):
        for order in _with_slots(now, unpaid):
            added = _as_typed(now, order).placed(("crew", -1))
            if (board := ending.after(added)) is None:
                continue
            # If it is sure of no change, the factions' orders stand as they did.
            harmless = board is ending.sure.board and not needs_luck
            if harmless or refused(turn, evolve(plan, crew=(*plan.crew, added))) <= before:
                yield crew_offer(now, move, order)
                if not every_way:
                    break


def open_to_the_crew(now: Downtime) -> Iterator[tuple[CrewMove, CrewOrder]]:
    """Each order that its party slots could pay for."""
    return ((move, order) for move, order in _crew_orders(now) if not move.refusal(now, order))


def crew_offer(now: Downtime, move: CrewMove, order: CrewOrder) -> Offer:
    typed = written(_as_typed(now, order), move=move.name)
    return Offer("crew", PARTY, order.target, move.odds(now, order), move.cost(now, order), typed)


def _crew_orders(now: Downtime) -> Iterator[tuple[CrewMove, CrewOrder]]:
    moves = crew_moves(now.turn).values()
    return ((move, order) for move in moves for order in move.open_orders(now))


def _as_typed(now: Downtime, order: CrewOrder) -> CrewOrder:
    """A move that takes no slot is written without “slots”."""
    given = tuple(now.board.party.members[id].name for id in order.given)
    return evolve(order, target=_name(now, order.target), given=given, slots=order.slots or 1)


def refused(turn: Turn, plan: Plan) -> set[KeyPath]:
    """The places of the plan's illegal orders."""
    refusals = rehearsed(turn, plan).turn.refusals
    return {each.at[:2] for each in refusals if each.at[0] in ("factions", "crew")}


def _so_far(turn: Turn, plan: Plan) -> Downtime:
    now = rehearsed(turn, plan)
    now.moves = known_moves(turn.spare(DicelessTable()), plan)
    return now


def _name(now: Downtime, id: str) -> str:
    return now.board.side(id).name if id else ""


def _faction_orders(now: Downtime, mover: str) -> Iterator[FactionOrder]:
    for id in [mover] if mover else [each.id for each in now.board.active()]:
        own = FactionOrder(faction=id)
        hired = [evolve(own, paid_by=payer) for payer in now.board.sides() if payer != id]
        for base in (own, evolve(own, spend=True), *hired):
            for move in faction_moves(now.turn).values():
                yield from move.candidates(now, evolve(base, move=move.name))
        yield from (evolve(own, move=name) for name in OTHER_ORDERS)


def _with_slots(now: Downtime, order: CrewOrder) -> Iterator[CrewOrder]:
    """Party slots are used first. Each that is lacking is given by a member, or bought."""
    lacking = max(order.slots - now.party_slots, 0)
    for sources in combinations_with_replacement([*now.board.party.members, ""], lacking):
        yield evolve(order, given=tuple(filter(None, sources)), bought=sources.count(""))
