"""An edition's story, and each side's, person's and place's share in it. All of it is lazy."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from zidara_journal.edition.edition import Edition, lines_about
from zidara_journal.edition.media import Asset
from zidara_journal.edition.queries.infobox import portrait_of
from zidara_journal.edition.story.cast import Cast, Figure
from zidara_journal.edition.story.episodes import Episode, episodes_of
from zidara_journal.edition.story.mentions import Mentions, sentence_at
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.edition.writer.line import Line
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.display import Thread


class Moment(NamedTuple):
    """An episode in someone's history. The open plan's scenes have none yet."""

    episode: Episode | None
    lines: Sequence[Line] = ()
    # Where the episode's own text first names them, if it does.
    named_at: int | None = None

    @property
    def quote(self) -> str:
        if self.episode is None or self.named_at is None:
            return ""
        return sentence_at(self.episode.text, self.named_at)


class Appearing(NamedTuple):
    sides: list[str]
    figures: list[Figure]
    # The other notes that it links to.
    notes: list[Page]


class Story:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._sides_in: dict[Page, dict[str, int | None]] = {}

    @cached_property
    def episodes(self) -> list[Episode]:
        """Oldest first."""
        return episodes_of(self.edition)

    @cached_property
    def cast(self) -> dict[str, Figure]:
        """By file."""
        return self._cast.figures

    def figure(self, page: Page) -> Figure | None:
        return self._cast.figure(page)

    def portrait(self, page: Page) -> Asset | None:
        """The one in its infobox, or else the first picture in its text."""
        wiki = self.edition.wiki
        assets = (wiki.link(href, page.file).asset for href in page.note.hrefs)
        return portrait_of(wiki, page) or next((e for e in assets if e and e.is_image), None)

    def appearing_in(self, page: Page) -> Appearing:
        figures = [self.cast[file] for file in self._figures_in(page)]
        sessions = {session.page for _, session in self.edition.sessions}
        notes = [
            each
            for each in self._linked_from(page)
            if each.folder and each.file not in self.cast and each not in sessions
        ]
        return Appearing(list(self._sides_named_in(page)), figures, notes)

    def history_of_side(self, id: str) -> Iterator[Moment]:
        """Newest first."""
        if pending := lines_about(id, self.edition.pending):
            yield Moment(None, pending)
        for each in reversed(self.episodes):
            if each.chapter and (lines := lines_about(id, each.chapter.told)):
                yield Moment(each, lines)
            elif each.page and id == PARTY:
                yield Moment(each, named_at=0)
            elif each.page and id in (named := self._sides_named_in(each.page)):
                yield Moment(each, named_at=named[id])

    def history_of(self, figure: Figure) -> list[Moment]:
        """Newest first."""
        return self._histories.get(figure.page.file, [])

    def threads_about(self, figure: Figure) -> list[Thread]:
        file = figure.page.file
        return [each for each in self.edition.threads if file in self._cast_names.within(each.text)]

    @cached_property
    def _histories(self) -> dict[str, list[Moment]]:
        """Everyone's, in one pass over the story."""
        found: dict[str, list[Moment]] = {}
        for episode in (None, *reversed(self.episodes)):
            chapter = episode.chapter if episode else None
            page = chapter.prose if chapter else episode.page if episode else None
            lines = chapter.told if chapter else () if episode else self.edition.pending
            named = self._figures_in(page) if page else {}
            shares: dict[str, list[Line]] = {file: [] for file in named}
            for line in (each for each in lines if each.part != "upkeep"):
                for file in self._concerned_by(line):
                    shares.setdefault(file, []).append(line)
            for file, share in shares.items():
                found.setdefault(file, []).append(Moment(episode, share, named.get(file)))
        return found

    def _concerned_by(self, line: Line) -> set[str]:
        pages = (self._cast.notes.find(each.name, each.link) for each in line.concerns)
        files = {page.file for page in pages if page}
        if line.part == "scene":
            files.update(self._cast_names.within(line.summary))
        if line.world:
            files.update(self._cast_names.within(line.world))
        # A face is whom the players deal with, and who answers for what its side has done.
        if line.world or (PARTY in line.sides and line.part != "pressure"):
            faces = self._cast.faces
            files.update(faces[side] for side in line.sides if side in faces)
        return files

    def _figures_in(self, page: Page) -> dict[str, int | None]:
        """Each one's file, and where it is first named. A link may have other words."""
        found: dict[str, int | None] = dict(self._cast_names.within(page.text))
        for each in self._linked_from(page):
            if each.file in self.cast:
                found.setdefault(each.file, None)
        return found

    def _sides_named_in(self, page: Page) -> dict[str, int | None]:
        if page not in self._sides_in:
            found = self._sides_in[page] = dict(self._side_names.within(page.text))
            for each in self._linked_from(page):
                if each.url in self._sides_by_url:
                    found.setdefault(self._sides_by_url[each.url], None)
        return self._sides_in[page]

    def _linked_from(self, page: Page) -> list[Page]:
        linked = (self.edition.wiki.link(href, page.file).page for href in page.note.hrefs)
        return list(dict.fromkeys(each for each in linked if each and each is not page))

    @cached_property
    def _cast(self) -> Cast:
        return Cast(self.edition)

    @cached_property
    def _cast_names(self) -> Mentions[str]:
        pages = (each.page for each in self.cast.values())
        return Mentions((name, e.file) for e in pages for name in (e.title, *e.aliases))

    @cached_property
    def _side_names(self) -> Mentions[str]:
        profiles = self.edition.profiles.items()
        return Mentions((name, id) for id, e in profiles for name in (e.name, *e.aliases))

    @cached_property
    def _sides_by_url(self) -> dict[str, str]:
        return {each.url: id for id, each in self.edition.profiles.items()}
