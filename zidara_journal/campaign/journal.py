"""The journal folder: finding its entries, and replaying them into a history."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zidara_journal.cache import Cache, key_of
from zidara_journal.campaign.entry import Entry, entry_from, read_fields
from zidara_journal.campaign.folder import EDITORS_DRAFTS, is_inside
from zidara_journal.campaign.text import read_text
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.board import Board
from zidara_journal.rules.changes import apply
from zidara_journal.rules.events import Event
from zidara_journal.rules.sheets import SHEET_EVENTS
from zidara_journal.rules.turn import Step

ENTRY_NAME = re.compile(r"([0-9]{3,})\.(?:md|ya?ml)", re.IGNORECASE)
# Sync tools and file managers name a second copy “003 (conflicted copy).md” or “003 2.md”.
NUMBERED = re.compile(r"([0-9]{3,})(?:\..*| \d+\.\w+|.*(?:copy|conflict|\(\d+\)).*)", re.IGNORECASE)
UNDONE = "undone"


@dataclass(frozen=True)
class Played:
    entry: Entry
    steps: tuple[Step[Any], ...]
    # The board once the sheets were taken in, and at the end.
    opening: Board
    board: Board


def entry_files(root: Path, folder: str) -> list[tuple[int, str]]:
    if not (root / folder).is_dir():
        return []
    names = (
        path.name for path in (root / folder).iterdir() if not EDITORS_DRAFTS.search(path.name)
    )
    found = ((NUMBERED.fullmatch(name), name) for name in names)
    return sorted((int(number[1]), f"{folder}/{name}") for number, name in found if number)


def read_entries(
    root: Path, files: Iterable[tuple[int, str]], cache: Cache, kinds: Mapping[str, type[Event]]
) -> list[Entry]:
    problems: list[Problem] = []
    texts = {}
    for number, file in files:
        try:
            if not ENTRY_NAME.fullmatch(file.rsplit("/", 1)[-1]) or not is_inside(root, file):
                what = f"This looks like a second or a misplaced entry for downtime {number}."
                mend = f"Keep one plain file, named {number:03}.md or {number:03}.yaml."
                raise CampaignError(Problem(file, 1, what, mend))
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
            entries.append(entry_from(json.loads(known.get(key) or fresh[key]), file, kinds))
            if entries[-1].number != number:
                what = f"This is the entry for downtime {entries[-1].number}, not {number}."
                problems.append(Problem(file, 1, what, "Give the file back its own name."))
        except CampaignError as error:
            problems += error.problems
    cache.put_many(fresh)
    if problems:
        raise CampaignError(*problems)
    return entries


def numbering_problems(files: list[tuple[int, str]]) -> list[Problem]:
    problems, last = [], 0
    for number, file in files:
        if number <= last:
            what = (
                f"There are two entries for downtime {number}." if number else "Entries start at 1."
            )
            problems.append(Problem(file, 1, what, "Move the wrong one out of the journal."))
        elif number > last + 1:
            what = f"The entry for downtime {last + 1} is missing before this one."
            problems.append(Problem(file, 1, what, "Put it back, from a backup or the trash."))
        last = number
    return problems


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
        if event.kind in SHEET_EVENTS:
            opening = board
    return Played(entry, tuple(steps), opening, board)
