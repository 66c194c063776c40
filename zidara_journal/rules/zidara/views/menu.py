"""The crew's moves, for players to choose from."""

from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.move import Offer, written
from zidara_journal.rules.views.menu import Members, Menu, MenuItem, Purse
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rules.zidara.board import Board, Turn
from zidara_journal.rules.zidara.downtime import PARTY_SLOTS, PERSONAL_SLOTS
from zidara_journal.rules.zidara.moves import CREW_MOVES
from zidara_journal.rules.zidara.schemas.plan import Plan
from zidara_journal.rules.zidara.views.outlook import as_announced


def menu(turn: Turn, plan: Plan, viewer: Viewer[Board]) -> Menu:
    board = turn.board
    if not viewer.sees(board.party):
        return Menu()
    now = as_announced(turn, plan, viewer)
    crew, items = now.board.party, []
    for move in CREW_MOVES.values():
        for order in (each for each in move.open_orders(now) if not move.refusal(now, each)):
            target = order.target and now.board.side(order.target).name
            typed = written(evolve(order, target=target, slots=order.slots or 1), move=move.name)
            odds, cost = move.odds(now, order), move.cost(now, order)
            offer = Offer("crew", PARTY, order.target, odds, cost, typed)
            items.append(MenuItem(offer, move.name if order.free else ""))
    steps = 0
    while crew.can_spend(steps + 1):
        steps += 1
    members = list(crew.members)

    def given(offer: Offer, place: int) -> dict[str, object]:
        name = board.party.members[members[place]].name
        return offer.order | {"given": [name] * offer.cost.slots}

    names = tuple(viewer.say(member.name) for member in crew.members.values())
    return Menu(
        announced=tuple(sorted(f"{e.faction} {e.move} {e.target}" for e in now.moves)),
        items=tuple(items),
        purses=((PARTY, Purse(PARTY_SLOTS, "party slot", steps, "Wealth")),),
        members=Members(names, PERSONAL_SLOTS, given) if names else None,
    )
