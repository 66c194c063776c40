"""An edition: everything that one viewer may see, and nothing else. Publishing starts here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from zidara_journal.cache import Cache
from zidara_journal.campaign.moved_notes import read_moved
from zidara_journal.campaign.settings import FILE as SETTINGS_FILE
from zidara_journal.edition.chapter import Chapter, chapters_of
from zidara_journal.edition.choice_form import ChoiceForm
from zidara_journal.edition.media import Asset
from zidara_journal.edition.own_theme import own_theme
from zidara_journal.edition.shifts import View
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.story.order import placed
from zidara_journal.edition.story.sessions import Session, sessions_of
from zidara_journal.edition.story.threads import hearing, threads_on
from zidara_journal.edition.story.typed_names import TypedName, typed_names
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.edition.wiki.wiki import Wiki
from zidara_journal.edition.writer.line import Line
from zidara_journal.rules.board import PARTY, Board, Side, place_of
from zidara_journal.rules.turn import Step, Turn
from zidara_journal.rules.views.display import Fact, Forecast, Outlook, Sheet, Thread
from zidara_journal.text.names import mentions


class Look(NamedTuple):
    title: str
    description: str
    url: str
    language: str
    accent: str
    paper: str
    cover: Asset | None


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


class Prep(NamedTuple):
    """For the GM alone."""

    reminders: list[Fact]
    forecast: Callable[[], list[Forecast]]
    runs: int
    announced: bool


@dataclass(frozen=True)
class Edition:
    gm: bool
    look: Look
    game: Game
    board: View
    opening: View
    chapters: list[Chapter]
    # Each with the number of the downtime that comes next after it.
    sessions: list[tuple[int, Session]]
    # The open plan's scenes.
    pending: tuple[Line, ...]
    outlook: Outlook | None
    prep: Prep | None
    profiles: dict[str, Profile]
    wiki: Wiki
    theme: dict[str, str]
    theme_files: dict[str, Callable[[], bytes]]
    cache: Cache
    # The open threads after a downtime, or with None, now.
    threads_after: Callable[[int | None], list[Thread]]
    typed_names: Callable[[], list[TypedName]]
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

    def link_in(self, item: str) -> str:
        """The address of the note that the GM linked in an item's name."""
        return self._links.get(item, "")

    @cached_property
    def _links(self) -> dict[str, str]:
        return {each.item: each.link for each in self.typed_names() if each.item and each.link}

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


def make_edition(
    sources: Sources, turn: Turn[Board], outlook: Outlook | None = None, prep: Prep | None = None
) -> Edition:
    campaign, wiki, viewer = sources.campaign, sources.wiki, sources.viewer
    settings, rules, say = campaign.settings, campaign.rules, viewer.say
    board = viewer.view(turn.board, sources.urls)
    opening = viewer.view(campaign.history[0].opening) if campaign.history else board
    theme = own_theme(sources)

    def steps_of(number: int) -> Sequence[Step[Board]]:
        return campaign.history[number - 1].steps if number < turn.number else turn.steps

    players = viewer.players or viewer
    heard_of = hearing(players, steps_of)

    def threads_after(number: int | None) -> list[Thread]:
        then = turn.board
        if number is not None and campaign.history:
            history = campaign.history
            then = history[number - 1].board if number else history[0].opening
        return threads_on(then, turn.number - 1 if number is None else number, players, heard_of)

    cover = wiki.image(settings.cover, SETTINGS_FILE)
    words = say(settings.title), say(settings.description)
    return Edition(
        gm=sources.gm,
        look=Look(*words, settings.url, settings.language, settings.accent, settings.paper, cover),
        game=Game(rules.name, rules.title, rules.round, rules.party, campaign.rule_settings),
        board=board,
        opening=opening,
        chapters=chapters_of(sources, opening, turn),
        sessions=placed(sessions_of(sources), [played.entry for played in campaign.history]),
        pending=viewer.lines(turn.steps, turn.number),
        outlook=outlook,
        prep=prep,
        profiles={id: _profile(sheet, sources) for id, sheet in board.items()},
        wiki=wiki,
        theme=theme.templates,
        theme_files=theme.files,
        cache=campaign.cache,
        threads_after=threads_after,
        typed_names=cache(lambda: typed_names(sources)),
        moved={
            url: wiki.pages[file].url
            for url, file in read_moved(campaign.root).items()
            if file in wiki.pages
        },
    )


def _profile(sheet: Sheet, sources: Sources) -> Profile:
    id, wiki = sheet.id, sources.wiki
    side = sources.now.side(id)
    # Colours and pictures chosen for who a faction really is would show through its cover.
    shows = not sheet.masked
    return Profile(
        name=sheet.name,
        hidden=sheet.hidden,
        url=sources.urls[id],
        place=place_of(id),
        colour=side.colour if shows else "",
        emblem=side.emblem if shows else "",
        image=wiki.image(side.image, side.file) if shows and side.file else None,
        prose=next((page for page in sources.side_pages[id] if page.file in wiki.pages), None),
        aliases=_aliases(side, sources),
    )


def _aliases(side: Side, sources: Sources) -> tuple[str, ...]:
    """They are withheld with the sheet's prose. So is one that names something hidden."""
    if not side.aliases or sources.side_pages[side.id][0].file not in sources.wiki.pages:
        return ()
    said = [sources.say(alias, sources.gm) for alias in side.aliases]
    if sources.gm:
        return tuple(said)
    secrets = [item.name for _, item in side.items() if item.hidden]
    for id, [page, *_] in sources.side_pages.items():
        secrets += sources.now.side(id).names() if page.hidden else ()
    return tuple(alias for alias in said if not mentions(alias, secrets))
