"""The book of the whole campaign.

A section that starts a page starts a piece. They are drawn in three rounds, since the
powers' pages point into the story, and the contents and the index point everywhere.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from markupsafe import Markup

from zidara_journal.edition.story.timeline import has_timeline, timeline_of
from zidara_journal.handouts.book_pages import Pages
from zidara_journal.handouts.book_story import BookStory, anchor_of
from zidara_journal.handouts.handout import FOLDER, Handout, Options, qr_code, render
from zidara_journal.handouts.pdf.pieces import Bookmark, Draw, Drawn, Fit, Piece, Volume
from zidara_journal.theme.charts import charts
from zidara_journal.theme.renderer import Renderer

TITLE = "The book"
MOST_MAPS = 6
# The story keeps one size of type throughout.
FITS = {"cover": Fit.ONE_PAGE, "map": Fit.ONE_PAGE, "story": Fit.NO_STRAYS, "power": Fit.TRIMMED}
# With fewer changes to the world than this, they follow the last power on its page.
CHANGES_FOR_A_PAGE = 3
# A booklet's page is half of the sheet. A5 pages are folded from A4.
HALVES = {"a4": "half of a4", "a5": "half of a4", "letter": "half of letter"}


class Section(NamedTuple):
    template: str
    title: str
    context: dict[str, Any]
    # It goes on from the section before it, on the same page.
    runs_on: bool = False


def _by_page(sections: Iterable[Section]) -> Iterator[list[Section]]:
    """Each section that starts a page, with those that run on from it."""
    together: list[Section] = []
    for each in sections:
        if together and not each.runs_on:
            yield together
            together = []
        together.append(each)
    if together:
        yield together


def book(renderer: Renderer, options: Options) -> Handout:
    if options.booklet:
        options = options._replace(paper=HALVES[options.paper])
    made, url = _Book(renderer, options), f"{FOLDER}book.html"

    return Handout(TITLE, url, made.whole, made.first_pieces, made.complete)


class _Book:
    def __init__(self, renderer: Renderer, options: Options) -> None:
        self.renderer, self.edition, self.options = renderer, renderer.edition, options
        self.story = BookStory(renderer)
        self.maps = self.edition.wiki.atlas.maps[:MOST_MAPS]

    def first_pieces(self) -> Iterator[Piece]:
        """Backwards: workers set the part that has grown while we find that the others haven't."""
        yield Piece(render(self.renderer, self.options, "book/numerals", title=TITLE))
        for section in (*reversed(self._telling), self._cover()):
            yield self._piece([section], Pages())

    def complete(self, drawn: Iterator[Drawn], draw: Draw) -> Volume:
        """Workers are kept busy: the cover fills a gap, and the world's long list goes early."""
        looking_back = list(_by_page(self._looking_back()))
        numerals, pages = next(drawn), Pages()
        body = list(islice(drawn, len(self._telling)))[::-1]
        pages.add(body)
        backwards = draw(self._piece(each, pages) for each in reversed(looking_back))
        cover, powers = next(drawn), list(backwards)[::-1]
        pages.add(powers)
        pages.of_anchor["zj-index"] = pages.count + 1
        last = [self._index(pages)], [self._contents()]
        index, contents = draw(self._piece(each, pages) for each in last)
        pieces = [cover, contents, *body, *powers, index]
        unnumbered = cover.pages + contents.pages
        return Volume(pieces, unnumbered, numerals, self._bookmarks(), self.options.booklet)

    def whole(self) -> bytes:
        """As one page for a browser to print, which has no index and no page numbers to point to."""
        sections = [self._cover(), self._contents(), *self._telling, *self._looking_back()]
        return self._html(sections, Pages(), part="whole")

    def _cover(self) -> Section:
        return Section("cover", "", {"episodes": self.story.episodes})

    def _contents(self) -> Section:
        context = {"entries": self._bookmarks(), "qr": qr_code(self.renderer, "index.html")}
        return Section("contents", "Contents", context)

    @cached_property
    def _telling(self) -> list[Section]:
        return list(self._told())

    def _told(self) -> Iterator[Section]:
        context: dict[str, Any]
        for number, map in enumerate(self.maps):
            drawing = self.renderer.map_on_paper(map, self.story.href)
            context = {"id": f"zj-map-{number}", "map": map, "drawing": drawing}
            yield Section("map", map.title, context)
        if self.story.people:
            context = {"edition": self.edition, "portrait": self.renderer.the_story.portrait}
            yield Section("cast", "The cast", context)
        for number, part in enumerate(self.story.parts):
            yield Section("story", part.title, {"id": f"zj-part-{number}", "told": part})

    def _looking_back(self) -> Iterator[Section]:
        for id, sheet in self.edition.board.items():
            context = {
                "sheet": sheet,
                "prose": self.story.prose(self.edition.profiles[id].prose),
                "charts": charts(self.edition, id),
                "turning_points": self.story.turning_points(id),
            }
            yield Section("power", sheet.name, context)
        changes, clocks = self.edition.world_changes, self.edition.world_clocks
        if changes or clocks:
            runs_on = bool(self.edition.board) and len(changes) < CHANGES_FOR_A_PAGE
            yield Section(
                "world", "How the world changed", {"changes": changes, "clocks": clocks}, runs_on
            )
        if has_timeline(self.edition):
            yield Section("timeline", "Timeline", {"moments": timeline_of(self.edition)})

    def _index(self, pages: Pages) -> Section:
        return Section(
            "index",
            "Index of names",
            {"entries": pages.index(self.story.names, self.story.mentions)},
        )

    def _bookmarks(self) -> list[Bookmark]:
        story = self.story
        found = [Bookmark(map.title, f"zj-map-{n}") for n, map in enumerate(self.maps)]
        found += [Bookmark("The cast", "zj-cast")] if story.people else []
        for number, part in enumerate(story.parts):
            told = [Bookmark(each.full_title, anchor_of(each.url)) for each in part.episodes]
            found.append(Bookmark(part.title, f"zj-part-{number}", told))
        if powers := [
            Bookmark(e.name, story.side_anchor(id)) for id, e in self.edition.board.items()
        ]:
            found.append(Bookmark("The powers", powers[0].anchor, powers))
        if self.edition.world_changes or self.edition.world_clocks:
            found.append(Bookmark("How the world changed", "zj-world"))
        if has_timeline(self.edition):
            found.append(Bookmark("Timeline", "zj-timeline"))
        return [*found, Bookmark("Index of names", "zj-index")]

    def _piece(self, together: list[Section], pages: Pages) -> Piece:
        fit = FITS.get(together[0].template, Fit.SNUG)
        return Piece(self._html(together, pages, part="section"), fit)

    def _html(self, sections: list[Section], pages: Pages, part: str) -> bytes:
        shared = {"story": self.story, "anchor": anchor_of, "pages": pages.of_anchor}
        written = []
        for template, title, context, runs_on in sections:
            given = {"title": title, "runs_on": runs_on, **shared, **context}
            html = render(self.renderer, self.options, f"book/{template}", **given)
            written.append(Markup(html.decode()))
        chapters = self.edition.chapters
        return render(
            self.renderer,
            self.options,
            "book",
            title=TITLE,
            sections=written,
            part=part,
            chapters=chapters,
        )
