"""What players get of a campaign, to compare before a change and after it."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal.tally import in_view, taken_from_view
from zidara_journal.edition.sources import Sources
from zidara_journal.jobs.changes.words import listed
from zidara_journal.rules.board import Board
from zidara_journal.wiki.pages import Page, stem

WORD = re.compile(r"\w+")


class Seen(NamedTuple):
    campaign: Campaign
    board: Board
    # By file. Those that players don't get are here too.
    pages: dict[str, Page]
    sources: Sources


def seen_in(campaign: Campaign) -> Seen:
    board = campaign.turn(latest_sheets=True).board
    sources = Sources(campaign, board, TABLE)
    return Seen(campaign, board, {page.file: page for page in sources.pages}, sources)


def what_is_unhidden(before: Seen, after: Seen, moved: Mapping[str, str] = {}) -> list[str]:
    """A remark, if anything is. `moved` has where each of the files of `after` is now."""
    shown = _unhidden(before, after, moved)
    return [f"Players will now see what was hidden: {listed(shown)}."] if shown else []


def _unhidden(before: Seen, after: Seen, moved: Mapping[str, str]) -> list[str]:
    """The folder has to stand as it did `before`."""
    campaign = before.campaign
    forgotten = [each for each in campaign.tally.hidden if each not in after.campaign.tally.hidden]
    found = in_view(forgotten, after.board)
    # An id goes to another faction when a sheet comes or goes.
    if before.board.sides().keys() == after.board.sides().keys():
        found += taken_from_view([after.board, before.board])
    for file, page in after.pages.items():
        was = before.pages.get(now := moved.get(file, file))
        if page.hidden or not (campaign.root / now).is_file():
            continue
        if not was or was.hidden:
            found.append(page.title if page.url else stem(file))
        elif _shows_more(campaign.root, was, page):
            found.append(f"more of {page.title}")
    keys = set(after.campaign.settings.properties) - set(campaign.settings.properties)
    return list(dict.fromkeys([*found, *(f"the property “{key}”" for key in sorted(keys))]))


def _shows_more(root: Path, was: Page, now: Page) -> bool:
    """Whether it gains words that its file had all along."""
    if was.note.text == now.note.text:
        return False
    typed = (root / was.file).read_text("utf-8", errors="replace")
    shown = _words(was.note.text)
    return bool((_words(now.note.text) - shown) & (_words(typed) - shown))


def _words(text: str) -> Counter[str]:
    return Counter(WORD.findall(text))
