"""An open downtime: the announced moves, the crew's options, and the exact odds of each."""

from collections.abc import Iterator
from contextlib import suppress

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.contract import Milestone
from zidara_journal.rules.grammar import mid, quoted
from zidara_journal.rules.views.display import Fact, Odds, Outlook
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.zidara.announcement import known_moves
from zidara_journal.rulesets.zidara.board import Board, Turn
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.moves import crew_moves, faction_moves
from zidara_journal.rulesets.zidara.moves.advance import Advance, advancing
from zidara_journal.rulesets.zidara.pressures import named_pressures
from zidara_journal.rulesets.zidara.schemas.plan import FactionOrder, Plan
from zidara_journal.rulesets.zidara.views.known import known_board
from zidara_journal.rulesets.zidara.views.offers import open_to_the_crew
from zidara_journal.text.names import called


def outlook(turn: Turn, plan: Plan, viewer: Viewer[Board]) -> Outlook:
    now = as_announced(turn, plan, viewer)
    known, moves = now.board, now.moves
    pressures = []
    with suppress(Refusal):
        for kind, text in named_pressures(turn.board, plan).items():
            if kind != "faction" or text in known.factions:
                text = known.factions[text].name if kind == "faction" else viewer.say(text)
                pressures.append(Fact(kind.title(), text))
    planned = [_move_odds(now, move)._replace(id=move.place) for move in moves]
    if plan.announced:
        # One whose move is secret is listed like one that has none.
        moving = {move.faction for move in moves}
        planned += [Odds(e.id, "Nothing announced") for e in known.active() if e.id not in moving]
    # The crew may yet change its mind, so its own orders are never announced.
    planned += viewer.believes(_crew_odds(Downtime(turn, moves), plan, viewer), iter(()))
    options = _crew_options(now) if viewer.sees(turn.board.party) else []
    return Outlook(tuple(planned), tuple(pressures), tuple(options))


def as_announced(turn: Turn, plan: Plan, viewer: Viewer[Board]) -> Downtime:
    """The board and the factions' moves, as far as the viewer knows them."""
    moves = [move for move in known_moves(turn, plan) if _is_known(Downtime(turn), move, viewer)]
    said = [_as_said(turn.board, move, viewer) for move in moves]
    return Downtime(turn.spare(board=known_board(turn.board, viewer)), said)


def _as_said(board: Board, move: FactionOrder, viewer: Viewer[Board]) -> FactionOrder:
    """On the known board, a name lacks any hidden part that the plan has in it."""

    def said(name: str, id: str) -> str:
        item = called(name, {each.id: each for _, each in board.side(id).items()})
        return viewer.name_of(item) if item else name

    own, other = move.faction, move.target or move.faction
    return evolve(
        move,
        agenda=said(move.agenda, own),
        using=move.using and tuple(said(name, own) for name in move.using),
        target_using=move.target_using and tuple(said(name, other) for name in move.target_using),
    )


def _is_known(now: Downtime, move: FactionOrder, viewer: Viewer[Board]) -> bool:
    sides = [now.board.side(id) for id in (move.faction, move.target, move.paid_by) if id]
    agenda = advancing(now, move) if move.move == Advance.name else None
    hidden = move.hidden or (agenda is not None and not viewer.sees_item(agenda))
    return viewer.may_know(bool(move.move) and not hidden and all(map(viewer.sees, sides)))


def _move_odds(now: Downtime, order: FactionOrder) -> Odds:
    if not order.move:
        return Odds(order.faction, "Acts on its own")
    return faction_moves(now.turn)[order.move].odds(now, order)


def _crew_odds(now: Downtime, plan: Plan, viewer: Viewer[Board]) -> Iterator[Odds]:
    for typed in plan.crew:
        move = crew_moves(now.turn)[typed.move]
        order = move.with_ids(now.board, typed)
        title, joint = move.title(now, order), " from" if move.name == "buy" else ":"
        title += f"{joint} {mid(now.faction(order.target).name)}" if order.target else ""
        title += f", by {order.by}" if order.by else ""
        odds = move.titled_odds(now, order, viewer.say(title), bool(order.reroll))
        yield odds._replace(side=PARTY, id=typed.place)


def _crew_options(now: Downtime) -> list[Odds]:
    """What its two party slots could do, side by side."""
    options = [
        move.odds(now, order)
        for move, order in open_to_the_crew(now)
        if move.on_handouts(now, order)
    ]
    sides = list(now.board.sides())
    return sorted(options, key=lambda odds: sides.index(odds.side))


def milestones(board: Board) -> list[Milestone]:
    found = []
    for faction in board.active():
        id = faction.id
        found += [
            Milestone(id, f"{quoted(e.name)} happens", e.id) for e in faction.agendas.values()
        ]
        if faction.at_war:
            found.append(Milestone(id, "Is broken", f"{id} broken"))
        else:
            found.append(Milestone(id, "Is left at Power d2, open to breaking", f"{id} at d2"))
    return found
