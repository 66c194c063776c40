"""An edition's story, and each side's, person's and place's share in it. All of it is lazy."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from zidara_journal.edition.edition import Edition, lines_about
from zidara_journal.edition.media import Asset
from zidara_journal.edition.story.cast import Figure, Notes, cast_of
from zidara_journal.edition.story.episodes import Episode, episodes_of
from zidara_journal.edition.story.mentions import Mentions
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.edition.writer.line import Line
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Thread


class Moment(NamedTuple):
    """An episode in someone's history. The open plan's scenes have none yet."""

    episode: Episode | None
    lines: Sequence[Line] = ()


class Appearing(NamedTuple):
    sides: list[str]
    figures: list[Figure]
    # The other notes that it links to.
    notes: list[Page]


class Story:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._sides_in: dict[Page, list[str]] = {}

    @cached_property
    def episodes(self) -> list[Episode]:
        """Oldest first."""
        return episodes_of(self.edition)

    @cached_property
    def cast(self) -> dict[str, Figure]:
        return cast_of(self.edition, self._notes)

    def portrait(self, page: Page) -> Asset | None:
        """The first picture in its note."""
        assets = (self.edition.wiki.link(href, page.file).asset for href in page.note.hrefs)
        return next((each for each in assets if each and each.is_image), None)

    def appearing_in(self, page: Page) -> Appearing:
        figures = self._figures_in(page)
        sessions = {session.page for _, session in self.edition.sessions}
        notes = [
            each
            for each in self._linked_from(page)
            if each.folder and each.file not in self.cast and each not in sessions
        ]
        return Appearing(self._sides_named_in(page), figures, notes)

    def history_of_side(self, id: str) -> Iterator[Moment]:
        """Newest first."""
        if pending := lines_about(id, self.edition.pending):
            yield Moment(None, pending)
        for each in reversed(self.episodes):
            if each.chapter and (lines := lines_about(id, each.chapter.told)):
                yield Moment(each, lines)
            elif each.page and (id == PARTY or id in self._sides_named_in(each.page)):
                yield Moment(each)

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
            shares: dict[str, list[Line]] = {
                each.page.file: [] for each in (self._figures_in(page) if page else ())
            }
            for line in (each for each in lines if each.part != "upkeep"):
                for file in self._concerned_by(line):
                    shares.setdefault(file, []).append(line)
            for file, share in shares.items():
                found.setdefault(file, []).append(Moment(episode, share))
        return found

    def _concerned_by(self, line: Line) -> set[str]:
        pages = (self._notes.find(each.name, each.link) for each in line.concerns)
        files = {page.file for page in pages if page}
        if line.part == "scene":
            files.update(self._cast_names.within(line.summary))
        if line.world:
            files.update(self._cast_names.within(line.world))
        # A face is whom the players deal with, and who answers for what its side has done.
        if line.world or (PARTY in line.sides and line.part != "pressure"):
            files.update(self._faces[side] for side in line.sides if side in self._faces)
        return files

    def _figures_in(self, page: Page) -> list[Figure]:
        files = [*self._cast_names.within(page.text), *(e.file for e in self._linked_from(page))]
        return [self.cast[file] for file in dict.fromkeys(files) if file in self.cast]

    def _sides_named_in(self, page: Page) -> list[str]:
        if page not in self._sides_in:
            linked = (self._sides_by_url.get(each.url) for each in self._linked_from(page))
            found = [*self._side_names.within(page.text), *filter(None, linked)]
            self._sides_in[page] = list(dict.fromkeys(found))
        return self._sides_in[page]

    def _linked_from(self, page: Page) -> list[Page]:
        linked = (self.edition.wiki.link(href, page.file).page for href in page.note.hrefs)
        return list(dict.fromkeys(each for each in linked if each and each is not page))

    @cached_property
    def _notes(self) -> Notes:
        return Notes(self.edition)

    @cached_property
    def _faces(self) -> dict[str, str]:
        return {
            part.side: file
            for file, figure in self.cast.items()
            for part in figure.parts
            if part.label == "Face" and not part.lost
        }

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
