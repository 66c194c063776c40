"""Reading the journal's entries, and replaying them into a history."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from zidara_journal.cache import Cache, key_of
from zidara_journal.campaign.journal.entry import Entry, entry_from, read_fields
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.board import Board
from zidara_journal.rules.changes import apply
from zidara_journal.rules.events import Event, SheetEvent
from zidara_journal.rules.turn import Step
from zidara_journal.text.files import read_text


@dataclass(frozen=True)
class Played:
    entry: Entry
    steps: tuple[Step[Board], ...]
    # The board once the sheets were taken in, and at the end.
    opening: Board
    board: Board


def replay_all(board: Board, entries: Iterable[Entry]) -> tuple[Played, ...]:
    history = []
    for entry in entries:
        history.append(replay(board, entry))
        board = history[-1].board
    return tuple(history)


def past_names(history: Iterable[Played]) -> dict[str, list[str]]:
    """Entries from before sides kept their former names still tell us of them."""
    names: dict[str, list[str]] = {}
    for played in history:
        for board in (played.opening, played.board):
            for id, side in (*board.factions.items(), *board.sheets.items()):
                if side.name not in names.setdefault(id, []):
                    names[id].append(side.name)
    return names


def read_entries(
    root: Path, files: Iterable[tuple[int, str]], cache: Cache, kinds: Mapping[str, type[Event]]
) -> list[Entry]:
    problems: list[Problem] = []
    texts = {}
    for number, file in files:
        try:
            text = read_text(root, file)
            texts[file] = number, text, key_of("entry", file[-2:], text)
        except CampaignError as error:
            problems += error.problems
    known, fresh = cache.get_many(key for _, _, key in texts.values()), {}
    entries = []
    for file, (number, text, key) in texts.items():
        try:
            if key not in known:
                fresh[key] = json.dumps(read_fields(text, file)).encode()
            entry = entry_from(json.loads(known.get(key) or fresh[key]), file, kinds)
            entries.append(replace(entry, stamp=key))
            if entries[-1].number != number:
                what = f"This is the entry for downtime {entries[-1].number}, not {number}."
                problems.append(Problem(file, 1, what, "Give the file back its own name."))
        except CampaignError as error:
            problems += error.problems
    cache.put_many(fresh)
    if problems:
        raise CampaignError(*problems)
    return entries


def replay(board: Board, entry: Entry) -> Played:
    """Applies what was recorded. The rules never run here, so mending them can't alter history."""
    steps, opening = [], board
    for place, event in enumerate(entry.events):
        before = board
        try:
            for change in event.changes:
                board = apply(board, change)
        except Refusal as refusal:
            raise CampaignError(entry.problem(place, refusal.what, refusal.mend)) from None
        steps.append(Step(event, before, board))
        if isinstance(event, SheetEvent):
            opening = board
    return Played(entry, tuple(steps), opening, board)
