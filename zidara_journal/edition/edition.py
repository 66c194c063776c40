"""An edition: everything that one viewer may see, and nothing else. Publishing starts here."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from zidara_journal.cache import Cache
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.folder import THEME, campaign_files
from zidara_journal.campaign.journal import Played
from zidara_journal.campaign.settings import FILE as SETTINGS_FILE
from zidara_journal.campaign.text import read_text
from zidara_journal.edition.choice_form import ChoiceForm
from zidara_journal.edition.media import Asset
from zidara_journal.edition.shifts import Shift, View, shifts
from zidara_journal.edition.sources import Sources, recap_url
from zidara_journal.edition.story.order import placed
from zidara_journal.edition.story.sessions import Session, sessions_of
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.edition.wiki.wiki import Wiki
from zidara_journal.edition.writer import recap
from zidara_journal.rules.board import PARTY, Side
from zidara_journal.rules.display import Fact, Forecast, Outlook, Sheet, Told
from zidara_journal.rules.names import mentions, names_of
from zidara_journal.rules.turn import Turn

THEME_FILES = (".html", ".css", ".js", ".svg", ".xml")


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
    settings: Any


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


@dataclass
class Chapter:
    number: int
    title: str
    date: str
    url: str
    draft: list[list[Told]]
    # The recap as the GM wrote it, if it was edited and may be shown.
    prose: Page | None
    told: tuple[Told, ...]
    shifts: list[Shift]
    board: View
    resolved_at: datetime | None
    corrections: list[Told] = field(default_factory=list)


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
    pending: tuple[Told, ...]
    outlook: Outlook | None
    prep: Prep | None
    profiles: dict[str, Profile]
    wiki: Wiki
    theme: dict[str, str]
    cache: Cache
    choice_form: ChoiceForm | None = None

    @cached_property
    def histories(self) -> dict[str, list[tuple[Chapter | None, list[Told]]]]:
        """For each side, what it did and what was done to it. The open plan has no chapter yet."""
        found: dict[str, list[tuple[Chapter | None, list[Told]]]] = {id: [] for id in self.board}
        for chapter, all_events in self.by_chapter():
            events = [told for told in all_events if told.part != "upkeep"]
            for id in dict.fromkeys(
                side for told in events for side in told.sides if side in found
            ):
                found[id].append((chapter, [told for told in events if id in told.sides]))
        return found

    @cached_property
    def world_changes(self) -> list[tuple[Chapter | None, Told]]:
        return [(at, told) for at, events in self.by_chapter() for told in events if told.world]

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
        )

    def by_chapter(self) -> Iterator[tuple[Chapter | None, tuple[Told, ...]]]:
        yield from ((chapter, chapter.told) for chapter in self.chapters)
        yield None, self.pending


def make_edition(
    sources: Sources, turn: Turn[Any], outlook: Outlook | None = None, prep: Prep | None = None
) -> Edition:
    campaign, wiki, viewer = sources.campaign, sources.wiki, sources.viewer
    settings, rules, say = campaign.settings, campaign.rules, viewer.say
    board = viewer.view(turn.board, sources.urls)
    before: View
    before = opening = viewer.view(campaign.history[0].opening) if campaign.history else board
    chapters = []
    for played in campaign.history:
        chapters.append(_chapter(played, before, sources, viewer))
        before = chapters[-1].board
    pending = viewer.lines(turn.steps, turn.number)
    for told in (*(told for chapter in chapters for told in chapter.told), *pending):
        if told.corrects:
            chapters[told.corrects - 1].corrections.append(told)
    cover = wiki.image(settings.cover, SETTINGS_FILE)
    words = say(settings.title), say(settings.description)
    return Edition(
        gm=sources.gm,
        look=Look(*words, settings.url, settings.language, settings.accent, settings.paper, cover),
        game=Game(rules.name, rules.title, rules.round, rules.party, campaign.rule_settings),
        board=board,
        opening=opening,
        chapters=chapters,
        sessions=placed(sessions_of(sources), [played.entry for played in campaign.history]),
        pending=pending,
        outlook=outlook,
        prep=prep,
        profiles={id: _profile(sheet, sources) for id, sheet in board.items()},
        wiki=wiki,
        theme=_theme(campaign),
        cache=campaign.cache,
    )


def _chapter(played: Played, before: View, sources: Sources, viewer: CampaignViewer) -> Chapter:
    entry, say = played.entry, viewer.say
    told, board = viewer.lines(played.steps, entry.number), viewer.view(played.board)
    title = "" if entry.is_drafted("title") else say(entry.title)
    is_marked = sources.settings.marks.standing(sources.marks_on(entry), entry.file)
    if title and not sources.gm and (is_marked or mentions(title, sources.hidden_since(played))):
        title = ""
    page = sources.wiki.pages.get(entry.file)
    title = title or recap.headline([each for each in told if not each.hidden])
    if page:
        page.title = title
    return Chapter(
        number=entry.number,
        title=title,
        date=say(entry.date),
        url=recap_url(entry.number),
        draft=recap.paragraphs(told),
        prose=page if page and page.text else None,
        told=told,
        shifts=shifts(before, board),
        board=board,
        resolved_at=entry.resolved_at,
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
        place=0 if id == PARTY else int(id[1:]),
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
        secrets += names_of(sources.now.side(id)) if page.hidden else ()
    return tuple(alias for alias in said if not mentions(alias, secrets))


def _theme(campaign: Campaign) -> dict[str, str]:
    files = (
        file for file in campaign_files(campaign.root, (), THEME) if file.endswith(THEME_FILES)
    )
    return {file.removeprefix(f"{THEME}/"): read_text(campaign.root, file) for file in files}
