"""After going back several downtimes, each later change to a sheet waits for its own downtime."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from zidara_journal.campaign.journal.entry import Entry
from zidara_journal.problems import Refusal
from zidara_journal.rules.board import Board
from zidara_journal.rules.changes import Change, apply
from zidara_journal.rules.events import SheetEvent
from zidara_journal.text.names import fold


class FirstPlayed(NamedTuple):
    # The board as the reopened downtime first left it, and as the last undone one did.
    then: Board
    last: Board
    # Whose sheets joined, changed or left after the reopened downtime.
    later: set[str]


def first_played(board: Board, number: int, undone: Mapping[int, Entry]) -> FirstPlayed:
    then, last, later = board, board, set()
    new_ids: dict[str, str] = {}
    for entry in (undone[n] for n in sorted(undone) if n >= number):
        for event in entry.events:
            for change in event.changes:
                if taken := _id_taken(change, board):
                    new_ids[taken] = f"{taken}u{number}"
            for change in event.changes:
                path = ".".join(new_ids.get(part, part) for part in change.path.split("."))
                # An earlier downtime may have gone otherwise this time.
                with suppress(Refusal):
                    last = apply(last, change._replace(path=path), force=True)
            if entry.number > number and isinstance(event, SheetEvent):
                later.add(new_ids.get(event.actor, event.actor))
        if entry.number == number:
            then = last
    return FirstPlayed(then, last, later)


def _id_taken(change: Change, board: Board) -> str | None:
    """The id of a faction that is yet to join, if another has joined under it since the undo."""
    field, _, id = change.path.partition(".")
    if field != "factions" or id not in board.factions or not isinstance(change.new, dict):
        return None
    is_same = fold(change.new.get("name", "")) in map(fold, board.factions[id].names())
    return None if is_same else id
