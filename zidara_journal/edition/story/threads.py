"""What is still open, so far as players know. The GM's edition lists no more: it has its prep."""

from collections.abc import Callable, Sequence
from typing import Any

from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.rules.board import Board
from zidara_journal.rules.display import Thread
from zidara_journal.rules.turn import Step

# How far along something has to be to count as about to happen.
NEAR = 2 / 3
KINDS = ("coming", "owed", "offered")
StepsOf = Callable[[int], Sequence[Step[Any]]]


def threads_on(board: Board, players: CampaignViewer, steps_of: StepsOf) -> list[Thread]:
    """The most pressing first. `steps_of` gives those of a downtime, or of the open plan."""
    view = players.view(board)
    near = [
        Thread("coming", id, track.name, track=track)
        for id, sheet in view.items()
        if not sheet.ended
        for track in sheet.tracks
        if track.filled >= NEAR * len(track.steps)
    ]
    others = [
        each
        for each in players.rules.threads(board, players)
        if (not each.side or each.side in view) and _was_heard_of(each, players, steps_of)
    ]
    return sorted([*others, *near], key=_urgency)


def _was_heard_of(thread: Thread, players: CampaignViewer, steps_of: StepsOf) -> bool:
    """A favour owed for a hidden deal isn't marked as hidden itself."""
    return not thread.opened_as or any(
        players.heard_of(step, thread.since)
        for step in steps_of(thread.since)
        if any(change.path == thread.opened_as for change in step.event.changes)
    )


def _urgency(thread: Thread) -> tuple[int, float, int]:
    share = thread.track.filled / len(thread.track.steps) if thread.track else 2
    return KINDS.index(thread.kind), -share, -thread.since
