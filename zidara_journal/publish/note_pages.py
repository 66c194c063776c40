"""The wiki's own pages: notes, folders and tags."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from heapq import nlargest
from itertools import islice
from typing import Any, NamedTuple

from markupsafe import Markup

from zidara_journal.edition.wiki.home import home_note, main_folder
from zidara_journal.edition.wiki.page_words import words_on
from zidara_journal.edition.wiki.pages import Folder, Page
from zidara_journal.publish.kept_pages import PlainPage
from zidara_journal.publish.renderer import Files, Renderer, from_page
from zidara_journal.publish.search.summaries import summary

PER_PAGE = 200
NEIGHBOURS = 5
MOST_BACKLINKS = 200
MOST_SHELVES, ON_A_SHELF = 24, 6
# With more notes than this for each downtime, the notes are what people come for.
MOSTLY = 5


class Paging(NamedTuple):
    items: Sequence[Any]
    number: int
    urls: list[str]


class Named(NamedTuple):
    """A folder or a tag, as a note's page sees it."""

    name: str
    url: str


@dataclass(frozen=True, slots=True)
class OwnFolder:
    """The folder that a note is in."""

    name: str
    url: str
    count: int
    trail: list[Named]


class OwnNote(NamedTuple):
    """A note, as its own page sees it."""

    title: str
    hidden: str
    is_right_to_left: bool


def paged(url: str, items: Sequence[Any], most: int = PER_PAGE) -> Iterator[tuple[str, Paging]]:
    """A long list over several pages. No slug holds an underscore, so their names are free."""
    starts = range(0, max(len(items), 1), most)
    urls = [url if not n else url.replace(".html", f"_{n + 1}.html") for n in range(len(starts))]
    for number, start in enumerate(starts):
        yield urls[number], Paging(items[start : start + most], number, urls)


def plain_pages(renderer: Renderer) -> dict[str, Callable[[], PlainPage]]:
    return {
        page.url: partial(_note, renderer, page, folder, place)
        for folder in renderer.edition.wiki.top.walk()
        for place, page in enumerate(folder.pages)
    }


def lists_of_notes(renderer: Renderer) -> Files:
    wiki, files = renderer.edition.wiki, Files()
    if wiki.notes:
        for folder in wiki.top.walk():
            for url, paging in paged(folder.url, [*folder.folders.values(), *folder.pages]):
                files[url] = partial(_folder, renderer, folder, url, paging)
    for tag in wiki.tags.values():
        for url, paging in paged(tag.url, tag.pages):
            files[url] = partial(renderer.render, "site/tag.html", url, tag=tag, paging=paging)
    for url, paging in paged("tags/index.html", list(wiki.tags.values())) if wiki.tags else ():
        files[url] = partial(renderer.render, "site/tags.html", url, paging=paging)
    return files


class WayIn(NamedTuple):
    """For the home page: the home note, the main folders with a few things from each, and the rest."""

    prose: Markup
    shelves: list[tuple[Folder, list[Folder | Page]]]
    pages: Sequence[Folder | Page]
    total: int


def way_in(renderer: Renderer) -> WayIn:
    edition, wiki = renderer.edition, renderer.edition.wiki
    is_mostly_notes = not edition.chapters or len(wiki.notes) > MOSTLY * len(edition.chapters)
    home = home_note(wiki, edition.look.title) if is_mostly_notes else None

    def best(pages: list[Page], most: int) -> list[Page]:
        """Those that most others link to, in their own order."""
        others = [page for page in pages if page is not home]
        chosen = nlargest(most, others, lambda page: len(wiki.backlinks.get(page.file, ())))
        return [page for page in others if page in chosen]

    top, shelves = main_folder(wiki), []
    if not is_mostly_notes:
        items: list[Folder | Page] = [*top.folders.values(), *top.pages]
        return WayIn(Markup(), [], items[:MOST_SHELVES], wiki.top.count)
    for folder in islice(top.folders.values(), MOST_SHELVES):
        largest = nlargest(ON_A_SHELF, folder.folders.values(), lambda each: each.count)
        inner: list[Folder | Page] = [each for each in folder.folders.values() if each in largest]
        shelves.append((folder, [*inner, *best(folder.pages, ON_A_SHELF - len(inner))]))
    loose = best([page for folder in top.trail for page in folder.pages], MOST_SHELVES)
    return WayIn(renderer.prose(home, from_page("")), shelves, loose, wiki.top.count)


def about(renderer: Renderer, page: Page | None, url: str) -> dict[str, Any]:
    """A page's prose, and what surrounds it."""
    wiki = renderer.edition.wiki
    backlinks = wiki.backlinks.get(page.file, []) if page else []
    html, contents = renderer.finished(page, from_page(url))
    return {
        "page": page,
        "prose": Markup(html),
        "contents": contents,
        "whereabouts": wiki.atlas.places.get(page.file, []) if page else [],
        "tags": wiki.tags_of(page) if page else [],
        "properties": renderer.infobox(page, from_page(url)),
        "backlinks": renderer.links(backlinks[:MOST_BACKLINKS], url),
        "more_backlinks": max(len(backlinks) - MOST_BACKLINKS, 0),
        "summary": summary(page.opening or words_on(wiki, page)) if page else "",
    }


def _note(renderer: Renderer, page: Page, folder: Folder, place: int) -> PlainPage:
    first = max(min(place - NEIGHBOURS, len(folder.pages) - 2 * NEIGHBOURS - 1), 0)
    end = min(first + 2 * NEIGHBOURS + 1, len(folder.pages))
    url, context = page.url, renderer.context
    values, figure = about(renderer, page, url), context["figure_of"](page)
    trail = [Named(each.name, each.url) for each in folder.trail]

    def part(name: str, **given: object) -> str:
        """These draw on the whole game, so they are rendered every time."""
        return renderer.markup(f"parts/{name}.html", url, **given) if any(given.values()) else ""

    values |= {
        "page": OwnNote(page.title, page.hidden, page.is_right_to_left),
        "folder": OwnFolder(folder.name, folder.url, folder.count, trail),
        "tags": [Named(tag.name, tag.url) for tag in values["tags"]],
        "picture": context["picture_of"](page) if context["has_feed"] else "",
        "before": renderer.links(folder.pages[first:place], url),
        "after": renderer.links(folder.pages[place + 1 : end], url),
        "more": folder.count > end - first,
        "standing": part("standing", figure=figure),
        "life": part("life", figure=figure),
        "whereabouts": part("whereabouts", whereabouts=values["whereabouts"]),
    }
    return PlainPage("site/note.html", url, values)


def _folder(renderer: Renderer, folder: Folder, url: str, paging: Paging) -> bytes:
    own = None if paging.number else folder.own
    return renderer.render(
        "site/folder.html", url, folder=folder, paging=paging, **about(renderer, own, url)
    )
