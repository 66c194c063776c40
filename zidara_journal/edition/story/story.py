"""An edition's story, and each side's, person's and place's share in it. All of it is lazy."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from zidara_journal.edition.edition import Edition, lines_about
from zidara_journal.edition.story.cast import Cast, Figure, named_on
from zidara_journal.edition.story.episodes import Episode, episodes_of
from zidara_journal.edition.story.mentions import Mentions, sentence_at
from zidara_journal.media import Asset
from zidara_journal.recaps.line import Line
from zidara_journal.records import reads, remembered
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.display import Sheet, Thread
from zidara_journal.wiki.drawing.infobox import portrait_of
from zidara_journal.wiki.drawing.page_words import words_on
from zidara_journal.wiki.pages import Page


class Moment(NamedTuple):
    """An episode in someone's history. The open plan's scenes have none yet."""

    episode: Episode | None
    lines: Sequence[Line] = ()
    # Finds the sentence in which the episode's own text first names them, if it does.
    find_quote: Callable[[], str] = str

    @property
    def quote(self) -> str:
        return self.find_quote()


class Appearing(NamedTuple):
    sides: list[str]
    figures: list[Figure]
    # The other notes that it links to.
    notes: list[Page]


class Story:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._sides_in: dict[Page, list[str]] = {}
        # A page's paragraphs and list items, without the headings.
        self.passages = remembered(self._passages)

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

    def notes_on(self, sheet: Sheet) -> dict[str, Page]:
        """By the words of each line that names one."""
        lines = named_on(sheet, self.edition.link_in)
        return {
            name: page for _, name, link in lines if (page := self._cast.notes.find(name, link))
        }

    def _passages(self, page: Page) -> list[str]:
        headings = {title for _, _, title in page.contents}
        return [each for each in words_on(self.edition.wiki, page).blocks if each not in headings]

    def has_a_share(self, page: Page) -> bool:
        """If not, it is no figure and has no history. This is quicker to tell than either."""
        linking = self.edition.survey.backlinks(page.file)
        return self._cast.may_have(page) or not self._session_places.keys().isdisjoint(linking)

    def portrait(self, page: Page) -> Asset | None:
        """The one in its infobox, or else the first picture in its text."""
        reads("note", page.file)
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
        return Appearing(self._sides_named_in(page), figures, notes)

    def history_of_side(self, id: str) -> Iterator[Moment]:
        """Newest first."""
        if pending := lines_about(id, self.edition.pending):
            yield Moment(None, pending)
        for each in reversed(self.episodes):
            if each.chapter and (lines := lines_about(id, each.chapter.notable(frozenset({id})))):
                yield Moment(each, lines)
            elif each.page and id == PARTY:
                yield Moment(each, (), partial(self._first_sentence, each.page))
            elif each.page and id in self._sides_named_in(each.page):
                yield Moment(each, (), partial(self._quote, each.page, self._side_names, id))

    def history_of(self, figure: Figure) -> list[Moment]:
        """Newest first."""
        return self._histories.get(figure.page.file, [])

    def sessions_linking_to(self, page: Page) -> list[Moment]:
        """Newest first. It is the history of a note that the game never names."""
        sources = self.edition.survey.backlinks(page.file)
        places = [self._session_places[each] for each in sources if each in self._session_places]
        if not places:
            return []
        names = Mentions((name, page.file) for name in (page.title, *page.aliases))
        episodes = (self.episodes[place] for place in sorted(places, reverse=True))
        return [Moment(e, (), partial(self._quote, e.page, names, page.file)) for e in episodes]

    def threads_about(self, figure: Figure) -> list[Thread]:
        file = figure.page.file
        return [each for each in self.edition.threads if file in self._cast_names.within(each.text)]

    @cached_property
    def _histories(self) -> dict[str, list[Moment]]:
        """Everyone's, in one pass over the story."""
        found: dict[str, list[Moment]] = {}
        faces, ids = dict(self._cast.faces), frozenset({PARTY, *self._cast.items} - {""})
        for episode in (None, *reversed(self.episodes)):
            chapter = episode.chapter if episode else None
            page = chapter.prose if chapter else episode.page if episode else None
            lines = chapter.notable(ids) if chapter else () if episode else self.edition.pending
            named = self._figures_in(page) if page else []
            shares: dict[str, list[Line]] = {file: [] for file in named}
            for line in (each for each in reversed(lines) if each.part != "upkeep"):
                for file in self._concerned_by(line, faces):
                    shares.setdefault(file, []).insert(0, line)
                self._take_back(line, faces)
            for file, share in shares.items():
                quote = partial(self._quote, page, self._cast_names, file)
                found.setdefault(file, []).append(Moment(episode, share, quote))
        return found

    def _take_back(self, line: Line, faces: dict[str, str]) -> None:
        """Leaves `faces` as they were before this line, so that none answers for another's time."""
        for each in reversed(line.concerns):
            if each.role == "face" and each.fate:
                faces.pop(each.side, None)
                if each.fate == "lost" and (page := self._cast.notes.find(each.name, each.link)):
                    faces[each.side] = page.file

    def _first_sentence(self, page: Page) -> str:
        return next((sentence_at(each, 0) for each in self.passages(page)), "")

    def _quote(self, page: Page | None, names: Mentions[str], meant: str) -> str:
        for passage in self.passages(page) if page else ():
            if meant in (named := names.within(passage)):
                return sentence_at(passage, named[meant])
        return ""

    def _concerned_by(self, line: Line, faces: Mapping[str, str]) -> set[str]:
        pages = (self._cast.notes.find(each.name, each.link) for each in line.concerns)
        files = {page.file for page in pages if page}
        if line.part == "scene":
            files.update(self._cast_names.within(line.summary))
        if line.world:
            files.update(self._cast_names.within(line.world))
        # A face is whom the players deal with, and who answers for what its side has done.
        if line.world or (PARTY in line.sides and line.part != "pressure"):
            files.update(faces[side] for side in line.sides if side in faces)
        return files

    def _figures_in(self, page: Page) -> list[str]:
        """The files of those that it names, and of those that it links to in other words."""
        linked = (each.file for each in self._linked_from(page) if each.file in self.cast)
        return list(dict.fromkeys((*self._cast_names.within(page.text), *linked)))

    def _sides_named_in(self, page: Page) -> list[str]:
        if page not in self._sides_in:
            linked = filter(None, (self._sides_by_url.get(e.url) for e in self._linked_from(page)))
            named = self._side_names.within(page.text)
            self._sides_in[page] = list(dict.fromkeys((*named, *linked)))
        return self._sides_in[page]

    def _linked_from(self, page: Page) -> list[Page]:
        linked = (self.edition.wiki.link(href, page.file).page for href in page.note.hrefs)
        return list(dict.fromkeys(each for each in linked if each and each is not page))

    @cached_property
    def _session_places(self) -> dict[Page, int]:
        return {each.page: place for place, each in enumerate(self.episodes) if each.page}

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
