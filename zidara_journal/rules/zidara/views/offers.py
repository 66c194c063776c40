"""Every order that could be the plan's next. One is offered if a rehearsal accepts it."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from zidara_journal.problems import KeyPath
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.move import Cost, Offer, written
from zidara_journal.rules.table import DicelessTable
from zidara_journal.rules.views.display import Odds
from zidara_journal.rules.zidara.announcement import known_moves
from zidara_journal.rules.zidara.board import Turn
from zidara_journal.rules.zidara.downtime import Downtime
from zidara_journal.rules.zidara.moves import CREW_MOVES, FACTION_MOVES
from zidara_journal.rules.zidara.rehearsal import Ending, rehearsed
from zidara_journal.rules.zidara.schemas.plan import CrewOrder, FactionOrder, Plan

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
            if move := FACTION_MOVES.get(order.move):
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
    needs_luck = Ending(turn, plan).sure.turn.refusals
    for move, unpaid in ((m, each) for m in CREW_MOVES.values() for each in m.open_orders(now)):
        for order in _with_slots(now, unpaid):
            given = tuple(now.board.party.members[id].name for id in order.given)
            added = evolve(order, target=_name(now, order.target), given=given).placed(("crew", -1))
            # A move that takes no slot is written without “slots”.
            added = evolve(added, slots=order.slots or 1)
            if (board := ending.after(added)) is None:
                continue
            # If it is sure of no change, the factions' orders stand as they did.
            harmless = board is ending.sure.board and not needs_luck
            if harmless or refused(turn, evolve(plan, crew=(*plan.crew, added))) <= before:
                odds, cost = move.odds(now, order), move.cost(now, order)
                yield Offer("crew", PARTY, order.target, odds, cost, written(added, move=move.name))
                if not every_way:
                    break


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
            for move in FACTION_MOVES.values():
                yield from move.candidates(now, evolve(base, move=move.name))
        yield from (evolve(own, move=name) for name in OTHER_ORDERS)


def _with_slots(now: Downtime, order: CrewOrder) -> Iterator[CrewOrder]:
    """Party slots are used first. Each that is lacking is given by a member, or bought."""
    lacking = max(order.slots - now.party_slots, 0)
    for sources in combinations_with_replacement([*now.board.party.members, ""], lacking):
        yield evolve(order, given=tuple(filter(None, sources)), bought=sources.count(""))
