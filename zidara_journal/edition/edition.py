"""An edition: everything that one audience may see, and nothing else. Publishing starts here."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from zidara_journal.audience import Audience
from zidara_journal.cache import Cache
from zidara_journal.campaign.dates import Dates
from zidara_journal.edition.chapter import Chapter
from zidara_journal.edition.choice_form import ChoiceForm
from zidara_journal.edition.shifts import View
from zidara_journal.edition.story.sessions import Session
from zidara_journal.media import Asset
from zidara_journal.recaps.line import Line
from zidara_journal.rules.board import PARTY, Owed
from zidara_journal.rules.views.display import (
    Forecast,
    Outlook,
    Reminder,
    Sheet,
    Thread,
    Track,
)
from zidara_journal.wiki.pages import Page
from zidara_journal.wiki.survey import Survey
from zidara_journal.wiki.wiki import Wiki


class Look(NamedTuple):
    title: str
    description: str
    url: str
    language: str
    accent: str
    paper: str
    cover: Asset | None
    # Whether some things may be for one player only, and whether strangers get nothing.
    has_players: bool = False
    locked: bool = False

    def address_of(self, url: str) -> str:
        """For those who type or scan it. A locked site has no file at a page's own address."""
        return f"{self.url}{'#/' * self.locked}{url}"


class Game(NamedTuple):
    name: str
    title: str
    round: str
    party: str
    # The ruleset's settings, for the rules reference.
    settings: object


class Profile(NamedTuple):
    """What a side keeps everywhere."""

    name: str
    hidden: bool
    url: str
    # Counts up from 0 in the order of joining. It decides the colour and the emblem.
    place: int
    colour: str
    emblem: str
    image: Asset | None
    prose: Page | None
    # Its other names, as far as this audience may know them.
    aliases: tuple[str, ...]


class NamedNote(NamedTuple):
    side: str
    # The id of the item that has its name, if any.
    item: str
    page: Page


class Known(NamedTuple):
    """Something that only some players get."""

    players: tuple[str, ...]
    # As in “A note” or “Its secret”.
    kind: str
    # What it is in or about, and its own words if it has any.
    title: str
    words: str = ""
    # Its page in the GM's edition, and where its mark is typed, and how.
    url: str = ""
    file: str = ""
    line: int = 0
    label: str = ""
    # The scene that would tell everyone, if one can.
    scene: Mapping[str, object] | None = None
    # Whether its mark can be taken out of its text. A folder's or a tag's can't.
    is_typed: bool = True


class Prep(NamedTuple):
    """For the GM alone."""

    reminders: list[Reminder]
    forecast: Callable[[], list[Forecast]]
    runs: int
    announced: bool
    known: Callable[[], list[Known]]

    def by_player(self) -> dict[str, list[Known]]:
        names = sorted({name for each in self.known() for name in each.players})
        return {name: [each for each in self.known() if name in each.players] for name in names}


@dataclass(frozen=True)
class Edition:
    audience: Audience
    look: Look
    game: Game
    board: View
    opening: View
    chapters: list[Chapter]
    # Each with the number of the downtime that comes next after it.
    sessions: list[tuple[int, Session]]
    # The clocks that have no owner.
    world_clocks: tuple[Track, ...]
    # Whether any day's board has a wheel, or a ladder that is drawn as theirs are.
    has_clocks: bool
    dates: Dates
    owed: list[Owed]
    # Gives a line of the GM's as plain text, without what this audience may not know.
    say: Callable[[str], str]
    # The open plan's scenes.
    pending: tuple[Line, ...]
    outlook: Outlook | None
    prep: Prep | None
    profiles: dict[str, Profile]
    wiki: Wiki
    survey: Survey
    # The note that the Homepage plugin opens.
    opened_first: Page | None
    theme: dict[str, str]
    theme_files: dict[str, Callable[[], bytes]]
    cache: Cache
    # The open threads after a downtime, or with None, now.
    threads_after: Callable[[int | None], list[Thread]]
    # Each note that a sheet has ever named, which is where to look for the cast.
    named_notes: Callable[[], list[NamedNote]]
    # The address of the note that the GM linked in an item's name.
    link_in: Callable[[str], str]
    # Differs whenever anything may that is drawn from the sheets, the journal or the plan.
    game_stamp: Callable[[], bytes]
    # For each address that a page had before it was renamed, the one that it has now.
    moved: dict[str, str]
    choice_form: ChoiceForm | None = None
    # Set if it shows an earlier day.
    stops_at: int | None = None

    @cached_property
    def threads(self) -> list[Thread]:
        return self.threads_after(self.stops_at)

    @cached_property
    def histories(self) -> dict[str, list[tuple[Chapter | None, list[Line]]]]:
        """For each side, what it did and what was done to it. The open plan has no chapter yet."""
        return {
            id: [
                (at, about) for at, lines in self.by_chapter() if (about := lines_about(id, lines))
            ]
            for id in self.board
        }

    @cached_property
    def world_changes(self) -> list[tuple[Chapter | None, Line]]:
        resolved = [(at, told) for at in self.chapters for told in at.world_changes]
        return [*resolved, *((None, told) for told in self.pending if told.world)]

    def sheets_of(self, id: str) -> list[Sheet | None]:
        """A side at the start, after each downtime, and now."""
        after_each = (chapter.sheet(id) for chapter in self.chapters)
        return [self.opening.get(id), *after_each, self.board.get(id)]

    def latest_changes(self, count: int, side: str = "") -> list[tuple[Chapter | None, Line]]:
        """The last of the world changes, or of one side's, without going through the rest."""
        newest_first = (
            (at, told)
            for at in (None, *reversed(self.chapters))
            for told in reversed(at.world_changes if at else self.pending)
            if told.world and (not side or side in told.sides)
        )
        return list(islice(newest_first, count))[::-1]

    def at(self, number: int) -> "Edition":
        """As things stood after an earlier downtime. What is hidden now stays hidden."""
        board = self.chapters[number - 1].board if number else self.opening
        return replace(
            self,
            board=board,
            chapters=self.chapters[:number],
            sessions=[(before, each) for before, each in self.sessions if before <= number],
            pending=(),
            world_clocks=(),
            owed=[],
            outlook=None,
            stops_at=number,
        )

    def by_chapter(self) -> Iterator[tuple[Chapter | None, tuple[Line, ...]]]:
        yield from ((chapter, chapter.told) for chapter in self.chapters)
        yield None, self.pending


def lines_about(id: str, lines: Iterable[Line]) -> list[Line]:
    """A scene is something that the players did, whichever faction it is filed under."""
    return [
        each
        for each in lines
        if each.part != "upkeep" and (id in each.sides or (id == PARTY and each.part == "scene"))
    ]
