"""What players could see at an earlier downtime, and can't now."""

from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal.history import Played
from zidara_journal.edition.viewer import bare_viewer
from zidara_journal.recaps.grammar import other_forms, short_names
from zidara_journal.rules.board import Board
from zidara_journal.rules.views.display import Sheet


def hidden_since(campaign: Campaign, played: Played, latest: Board) -> list[str]:
    """Its names and its world changes, in each form that a recap may have them."""
    then, now = bare_viewer(campaign, played.board, TABLE), bare_viewer(campaign, latest, TABLE)
    number = played.entry.number
    told = ((then.line(step, number), now.line(step, number)) for step in played.steps)
    names = [
        was.world.rstrip(".")
        for was, is_now in told
        if was and was.world and not (is_now and is_now.world)
    ]
    for board in (played.opening, played.board):
        still, clocks = now.view(board), {each.clock.id for each in now.clocks_seen(board)}
        names += [
            then.name_of(e.clock) for e in then.clocks_seen(board) if e.clock.id not in clocks
        ]
        for id, sheet in then.view(board).items():
            if id in still:
                kept = _named(still[id])
                names += [name for key, name in _named(sheet).items() if key not in kept]
            if id not in still or still[id].masked > sheet.masked:
                own = (*board.side(id).names(), *latest.side(id).names())
                own += tuple(short_names([sheet.name]).values()) if id not in still else ()
                names += [name for name in own if id not in still or name != still[id].name]
    forms = [form for name in names for form in other_forms(name)]
    return [*names, *forms]


def _named(sheet: Sheet) -> dict[str, str]:
    named = {each.id: each.name for each in sheet.tracks}
    named |= {each.id: each.name for each in sheet.held if each.id}
    return named | {each.text: each.text.rstrip(".") for each in sheet.revealed}
