"""The Feuds that are still open, and what the GM has told players to keep in mind."""

from collections.abc import Iterator

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.grammar import counted, sentence
from zidara_journal.rules.views.display import Thread
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.operations.board import Board
from zidara_journal.rulesets.operations.views.knowledge import Knowledge, Known


def threads(board: Board, viewer: Viewer[Board]) -> Iterator[Thread]:
    knows = Knowledge(board, viewer)
    for each in board.reminders.values():
        text = knows.safe(viewer.say(each.name))
        # What the GM writes of a faction in disguise is sure to be about who it really is.
        is_known = not each.faction or knows.faction(each.faction) > Known.BY_COVER
        if text and is_known and viewer.may_know(each.public):
            yield Thread("coming", each.faction, sentence(text), each.since)
    for feud in filter(viewer.sees_item, board.party.feuds.values()):
        if place := viewer.say(feud.name):
            text = f"{counted(feud.count, 'Feud')} to settle in {place}."
            yield Thread("owed", PARTY, text, feud.since)
