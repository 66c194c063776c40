"""The operations of the players' own factions, for them to choose from."""

from contextlib import suppress

from zidara_journal.problems import Refusal
from zidara_journal.rules.move import Cost, Offer
from zidara_journal.rules.views.menu import Menu, MenuItem, Purse
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.operations.board import Board, Turn
from zidara_journal.rulesets.operations.moves.operation import operations
from zidara_journal.rulesets.operations.rehearsal import after_upkeep
from zidara_journal.rulesets.operations.schemas.plan import Plan
from zidara_journal.rulesets.operations.turn import propose
from zidara_journal.rulesets.operations.views.outlook import offers, outlook
from zidara_journal.text.names import lookup


def menu(turn: Turn, plan: Plan, viewer: Viewer[Board]) -> Menu:
    ours = {each.id: each for each in turn.board.active() if each.player}
    if not ours:
        return Menu()
    theirs = plan.without({order.AT for order in plan.factions if lookup(order.faction, ours)})
    found, now = offers(turn.spare(), theirs, viewer), after_upkeep(turn.spare())
    purses = {
        id: Purse(max(now.left(id), 1), "operation", now.faction(id).wp, "WP")
        for id in dict.fromkeys(offer.mover for offer in found)
    }
    moves = outlook(turn.spare(), theirs, viewer).moves
    ids, stand_ins = {each.name: id for id, each in ours.items()}, []
    with suppress(Refusal):
        proposed = (order for order, _ in propose(turn.spare(), theirs))
        stand_ins = [(ids[each["faction"]], each) for each in proposed if each["faction"] in ids]
    return Menu(
        announced=tuple(sorted(f"{each.side} {each.title}" for each in moves)),
        items=tuple(_item(turn, offer, purses[offer.mover]) for offer in found),
        purses=tuple(purses.items()),
        stand_ins=tuple(stand_ins),
    )


def _item(turn: Turn, offer: Offer, purse: Purse) -> MenuItem:
    operation = operations(turn).get(str(offer.order["operation"]))
    if not operation:
        # Holding still takes the whole turn.
        return MenuItem(offer._replace(cost=Cost(purse.slots)))
    return MenuItem(offer, operation.name if operation.active else "")
