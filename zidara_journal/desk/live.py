"""The campaign as its files stand now. What was read is kept only until a file changes."""

import atexit
import gc
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import watchfiles

from zidara_journal.audience import Audience
from zidara_journal.campaign.campaign import Campaign, load
from zidara_journal.campaign.folder import EDITORS_DRAFTS, spelled
from zidara_journal.campaign.journal.history import Played
from zidara_journal.campaign.settings import FILE as SETTINGS
from zidara_journal.downtime.editions import edition_of
from zidara_journal.edition.edition import Edition
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.texts import ReadNotes
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.rules.schemas.sheets import BaseFactionSheet
from zidara_journal.site.output import FOLDERS
from zidara_journal.site.site import Site
from zidara_journal.text.yaml.fields import UNPRINTABLE
from zidara_journal.theme.renderer import Renderer

WAIT_SECONDS = 25
# The time and the size of each file.
Stamps = dict[str, tuple[int, int]]


@dataclass(frozen=True)
class Preview:
    edition: Edition
    sources: Sources

    @cached_property
    def site(self) -> Site:
        with self.sources.campaign.blaming_edited_entries():
            return Site(self.edition)

    @cached_property
    def renderer(self) -> Renderer:
        """For a draft or a handout, which needs no other page."""
        return Renderer(self.edition)

    @cached_property
    def problems(self) -> list[Problem]:
        in_the_wiki = self.edition.survey.problems()
        return [*self.sources.warnings, *in_the_wiki]


class Former(NamedTuple):
    """What was last seen at an address, so that a tab can follow a page that has moved."""

    file: str
    text: str


class Live:
    def __init__(self, root: Path, say: Callable[[str], None] = lambda _: None) -> None:
        self.root, self.say = root.resolve(), say
        # Held while the campaign is read or written, and while a page of the site is made.
        self.lock = threading.RLock()
        self.former: dict[tuple[str, str], Former] = {}
        self.stamp = os.urandom(4).hex()
        self._news = threading.Condition()
        self._campaign: Campaign | None = None
        # Its files as they stood when it was read.
        self._seen: Stamps = {}
        self._is_stale = True
        self._previews: dict[Audience, Preview] = {}
        self._notes: ReadNotes = {}
        self._said: set[Problem] = set()

    def watch(self) -> None:
        """Returns once watching has begun, so that no save from then on is missed."""
        stop = threading.Event()
        watching = watchfiles.watch(
            self.root,
            watch_filter=self._matters,
            debounce=400,
            step=8,
            rust_timeout=50,
            yield_on_timeout=True,
            stop_event=stop,
            raise_interrupt=False,
        )
        next(watching)

        def follow() -> None:
            for changes in filter(None, watching):
                self.changed(Path(path).relative_to(self.root).as_posix() for _, path in changes)
                with self.lock:
                    # The editions that were dropped are young, and full of cycles.
                    gc.collect(1)

        thread = threading.Thread(target=follow, daemon=True)
        thread.start()
        # The watcher's own threads must end before Python does. These run in reverse.
        atexit.register(thread.join)
        atexit.register(stop.set)

    def changed(self, files: Iterable[str]) -> None:
        saved = set(files)
        folders = tuple(f"{path}/" for path in saved)
        with self.lock:
            for notes in self._notes.values():
                for file in [file for file in notes if file in saved or file.startswith(folders)]:
                    del notes[file]
            self._previews.clear()
            if self._campaign and saved & _linked_notes(self._campaign):
                self._is_stale = True
        with self._news:
            self.stamp = os.urandom(4).hex()
            self._news.notify_all()

    def wait_for_news(self, stamp: str) -> str:
        with self._news:
            self._news.wait_for(lambda: self.stamp != stamp, WAIT_SECONDS)
            return self.stamp

    def campaign(self) -> Campaign:
        """It looks at the files itself, so that a change is never made on a stale reading."""
        with self.lock:
            seen = _game_files(self.root, self._campaign)
            if self._campaign is None or self._is_stale or seen != self._seen:
                self._previews.clear()
                self._is_stale = True
                self._campaign = load(self.root, self._unchanged_history(seen))
                # Which folders to look in is known only once the settings have been read.
                self._seen = _game_files(self.root, self._campaign) | seen
                self._is_stale = False
            return self._campaign

    def _unchanged_history(self, seen: Stamps) -> tuple[Played, ...]:
        """Up to the first entry that has been edited, renamed or undone."""

        def is_same(file: str) -> bool:
            return file in seen and seen[file] == self._seen.get(file)

        if not (self._campaign and is_same(spelled(self.root, SETTINGS))):
            return ()
        return tuple(takewhile(lambda each: is_same(each.entry.file), self._campaign.history))

    def preview(self, audience: Audience) -> Preview:
        with self.lock:
            campaign = self.campaign()
            if audience not in self._previews:
                with campaign.blaming_edited_entries():
                    edition, sources = edition_of(campaign, audience, self._notes)
                    self._previews[audience] = Preview(edition, sources)
                for page in edition.wiki.pages.values():
                    self.former[audience.name, page.url] = Former(page.file, page.note.text)
            return self._previews[audience]

    def report(self, problems: Iterable[Problem]) -> None:
        """Each is said once while it lasts."""
        now = list(dict.fromkeys(problems))
        for problem in (each for each in now if each not in self._said):
            self.say(UNPRINTABLE.sub("", str(problem)))
        self._said = set(now)

    def _matters(self, _: watchfiles.Change, path: str) -> bool:
        parts = Path(path).relative_to(self.root).parts
        is_ours = bool(parts) and (parts[0] in FOLDERS.values() or parts[0].startswith("site-for-"))
        return bool(parts) and not is_ours and not any(map(EDITORS_DRAFTS.search, parts))


def _linked_notes(campaign: Campaign) -> set[str]:
    """A sheet is hidden while the note that it stands for is."""
    sheets = (each.sheet for each in campaign.roster.factions)
    return {sheet.note for sheet in sheets if isinstance(sheet, BaseFactionSheet)}


def _game_files(root: Path, campaign: Campaign | None) -> Stamps:
    """Of each file that `load` reads."""
    party = campaign.rules.party_file if campaign else ""
    found = [
        each
        for each in _files_in(root)
        if each.name.endswith((".yaml", ".yml", ".txt")) or each.name.casefold() == party
    ]
    for folder in _folders(campaign) if campaign else ():
        found += _files_in(root / folder, deep=True)
    start = len(str(root)) + 1
    try:
        return {
            e.path[start:].replace(os.sep, "/"): (e.stat().st_mtime_ns, e.stat().st_size)
            for e in found
        }
    except FileNotFoundError as error:
        raise CampaignError(
            Problem(error.filename, 0, "This file went while it was read.", "Reload.")
        ) from None


def _folders(campaign: Campaign) -> tuple[str, str]:
    return campaign.journal, spelled(campaign.root, campaign.settings.factions)


def _files_in(folder: Path, deep: bool = False) -> Iterator[os.DirEntry[str]]:
    for entry in list(os.scandir(folder)) if folder.is_dir() else ():
        if entry.is_file():
            yield entry
        elif deep and entry.is_dir(follow_symlinks=False):
            yield from _files_in(Path(entry.path), deep)
