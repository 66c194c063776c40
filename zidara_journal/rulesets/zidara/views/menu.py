"""The crew's moves, for players to choose from."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.move import Offer
from zidara_journal.rules.views.menu import Members, Menu, MenuItem, Purse
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.zidara.board import Board, Turn
from zidara_journal.rulesets.zidara.schemas.plan import Plan
from zidara_journal.rulesets.zidara.views.offers import crew_offer, open_to_the_crew
from zidara_journal.rulesets.zidara.views.outlook import as_announced


def menu(turn: Turn, plan: Plan, viewer: Viewer[Board]) -> Menu:
    board = turn.board
    if not viewer.sees(board.party):
        return Menu()
    now = as_announced(turn, plan, viewer)
    crew = now.board.party
    items = [
        MenuItem(crew_offer(now, move, order), move.name if order.free else "")
        for move, order in open_to_the_crew(now)
    ]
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
        purses=((PARTY, Purse(now.settings.slots, "party slot", steps, "Wealth")),),
        members=Members(names, now.settings.personal_slots, given) if names else None,
    )
