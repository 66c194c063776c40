"""Every order that could be the plan's next, and an open turn as a viewer knows it."""

from collections.abc import Iterator

from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.move import Cost, Offer
from zidara_journal.rules.views.display import Odds, Outlook
from zidara_journal.rules.views.menu import Menu, MenuItem, Purse
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.clocks.board import Board, Turn
from zidara_journal.rulesets.clocks.moves import STILL, Now, OnAClock
from zidara_journal.rulesets.clocks.schemas import Order, Plan
from zidara_journal.rulesets.clocks.turn import (
    announced,
    as_written,
    list_of,
    move_of,
    no_room,
    rehearse,
)
from zidara_journal.rulesets.clocks.views.sheets import known_board


def offers(turn: Turn, plan: Plan, mover: str) -> list[Offer]:
    """For one side, or for all."""
    earlier, board = rehearse(turn.spare(), plan), turn.board
    ids = [each.id for each in (*board.active(), board.party) if mover in ("", each.id)]
    return [each for id in ids if not no_room(turn, id, earlier) for each in _open_to(turn, id)]


def _open_to(turn: Turn, id: str) -> Iterator[Offer]:
    now, key = Now(turn), list_of(id)
    for move in turn.moves[key].values():
        for order in move.candidates(now, Order(faction=id, move=move.name)):
            if not move.why_not(now, order):
                odds, typed = move.odds(now, order), as_written(turn.board, order)
                yield Offer(key, id, order.target, odds, move.cost(now, order), typed)
    if id != PARTY:
        still = as_written(turn.board, Order(faction=id, move=STILL))
        yield Offer(key, id, "", Odds(id, "Hold still"), Cost(), still)


def outlook(turn: Turn, plan: Plan, viewer: Viewer[Board]) -> Outlook:
    known = turn.spare(board=known_board(turn.board, viewer))
    moves = list(_as_said(turn, known, plan, viewer))
    if plan.announced:
        # One whose move is secret is listed like one that has none.
        still = (e.id for e in known.board.active() if all(e.id != each.side for each in moves))
        moves += [Odds(id, "Nothing announced") for id in still]
    moves.sort(key=lambda each: each.side == PARTY)
    found = _open_to(known, PARTY) if viewer.sees(turn.board.party) else ()
    options = (each.odds._replace(side=each.about or PARTY) for each in found)
    sides = list(known.board.sides())
    return Outlook(tuple(moves), (), tuple(sorted(options, key=lambda e: sides.index(e.side))))


def _as_said(turn: Turn, known: Turn, plan: Plan, viewer: Viewer[Board]) -> Iterator[Odds]:
    """The party may yet change its mind, so its own orders are never announced."""
    for order in announced(turn, plan):
        move, sides = move_of(turn, order), filter(None, (order.faction, order.target))
        is_open = not order.hidden and all(viewer.sees(turn.board.side(id)) for id in sides)
        if not viewer.may_know(is_open and order.faction != PARTY):
            continue
        said = order
        if isinstance(move, OnAClock):
            clock = move.clock(Now(turn), order).clock
            if not viewer.sees_item(clock):
                continue
            said = evolve(order, clock=viewer.name_of(clock))
        truth, now = move.odds(Now(turn), order), Now(known)
        # Its odds would give away a stat that is hidden.
        odds = None if move.why_not(now, said) else move.odds(now, said)
        if not odds or odds.chances != truth.chances:
            odds = Odds(order.faction, move.title(now, said))
        yield odds._replace(id=order.place)


def menu(turn: Turn, plan: Plan, viewer: Viewer[Board]) -> Menu:
    if not viewer.sees(turn.board.party):
        return Menu()
    known = turn.spare(board=known_board(turn.board, viewer))
    return Menu(
        announced=tuple(sorted(f"{e.side} {e.title}" for e in _as_said(turn, known, plan, viewer))),
        items=tuple(map(MenuItem, _open_to(known, PARTY))),
        purses=((PARTY, Purse(turn.settings.slots, "move", 0, "")),),
    )
