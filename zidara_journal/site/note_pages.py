"""The wiki's own pages: notes, folders and tags."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from heapq import nlargest
from itertools import islice
from typing import Any, NamedTuple

from markupsafe import Markup

from zidara_journal.edition.story.story import Story
from zidara_journal.records import reads
from zidara_journal.site.search.summaries import summary
from zidara_journal.theme.renderer import Files, Renderer, from_page
from zidara_journal.wiki.home import home_note, main_folder
from zidara_journal.wiki.pages import Folder, Page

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


def paged(url: str, items: Sequence[Any], most: int = PER_PAGE) -> Iterator[tuple[str, Paging]]:
    """A long list over several pages. No slug holds an underscore, so their names are free."""
    starts = range(0, max(len(items), 1), most)
    urls = [url if not n else url.replace(".html", f"_{n + 1}.html") for n in range(len(starts))]
    for number, start in enumerate(starts):
        yield urls[number], Paging(items[start : start + most], number, urls)


def wiki_pages(renderer: Renderer) -> Files:
    wiki, files = renderer.edition.wiki, Files()
    folders = {folder.path: folder for folder in wiki.top.walk()} if wiki.notes else {}
    wiki.records.know("folder", lambda path: path in folders and folders[path].face)
    places = {
        e.file: (folder, n) for folder in folders.values() for n, e in enumerate(folder.pages)
    }
    wiki.records.know("around", lambda file: file in places and _around(*places[file]).face)
    for folder in folders.values():
        for url, paging in paged(folder.url, [*folder.folders.values(), *folder.pages]):
            files[url] = partial(_folder, renderer, folder, url, paging)
        for place, page in enumerate(folder.pages):
            files[page.url] = partial(_note, renderer, page, folder, place)
    # All that each page of tags shows.
    shown: dict[str, object] = {}
    wiki.records.know("tagged", shown.get)
    for tag in wiki.tags.values():
        for url, paging in paged(tag.url, tag.pages):
            files[url] = partial(_tags, renderer, "tag", url, tag=tag, paging=paging)
            shown[url] = (
                tag.name,
                [each[:2] for each in tag.children],
                paging.urls,
                [page.face for page in paging.items],
            )
    for url, paging in paged("tags/index.html", list(wiki.tags.values())) if wiki.tags else ():
        files[url] = partial(_tags, renderer, "tags", url, paging=paging)
        shown[url] = paging.urls, [(tag.name, tag.url, len(tag.pages)) for tag in paging.items]
    return files


class WayIn(NamedTuple):
    """For the home page: the home note, the main folders with a few things from each, and the rest."""

    prose: Markup
    shelves: list[tuple[Folder, list[Folder | Page]]]
    pages: Sequence[Folder | Page]
    total: int
    url: str


def way_in(renderer: Renderer) -> WayIn:
    edition, wiki = renderer.edition, renderer.edition.wiki
    is_mostly_notes = not edition.chapters or len(wiki.notes) > MOSTLY * len(edition.chapters)
    home = home_note(wiki, edition.look.title, edition.opened_first) if is_mostly_notes else None

    def best(pages: list[Page], most: int) -> list[Page]:
        """Those that most others link to, in their own order."""
        others = [page for page in pages if page is not home]
        chosen = nlargest(most, others, lambda page: len(edition.survey.backlinks(page.file)))
        return [page for page in others if page in chosen]

    top, shelves = main_folder(wiki), []
    if not is_mostly_notes:
        items: list[Folder | Page] = [*top.folders.values(), *top.pages]
        return WayIn(Markup(), [], items[:MOST_SHELVES], wiki.top.count, top.url)
    for folder in islice(top.folders.values(), MOST_SHELVES):
        largest = nlargest(ON_A_SHELF, folder.folders.values(), lambda each: each.count)
        inner: list[Folder | Page] = [each for each in folder.folders.values() if each in largest]
        shelves.append((folder, [*inner, *best(folder.pages, ON_A_SHELF - len(inner))]))
    loose: list[Folder | Page] = [*islice(top.folders.values(), MOST_SHELVES, None)]
    loose += best([page for folder in top.trail for page in folder.pages], MOST_SHELVES)
    return WayIn(renderer.prose(home, from_page("")), shelves, loose, wiki.top.count, top.url)


def about(renderer: Renderer, page: Page | None, url: str) -> dict[str, Any]:
    """A page's prose, and what surrounds it."""
    wiki, survey = renderer.edition.wiki, renderer.edition.survey
    backlinks = defaultdict(list)
    for other, label in survey.labelled_backlinks(page.file) if page else ():
        backlinks[label and f"{label}: {page.title if page else ''}"].append(other)
    html, contents = renderer.finished(page, from_page(url))
    return {
        "page": page,
        "prose": Markup(html),
        "contents": contents,
        "whereabouts": wiki.atlas.places_of(page.file) if page else [],
        "tags": wiki.tags_of(page) if page else [],
        "properties": renderer.infobox(page, from_page(url)),
        "backlinks": [
            (
                label,
                renderer.links(pages[:MOST_BACKLINKS], url),
                max(len(pages) - MOST_BACKLINKS, 0),
            )
            for label, pages in sorted(backlinks.items(), key=lambda pair: (not pair[0], pair[0]))
        ],
        "summary": summary(survey.opening_of(page) or survey.words_on(page)) if page else "",
    }


class Around(NamedTuple):
    """All that a note's page shows of its folder, so that a new note changes only its neighbours."""

    trail: list[Folder]
    before: list[Page]
    after: list[Page]
    has_more: bool

    @property
    def face(self) -> object:
        pages = [[page.face for page in each] for each in (self.before, self.after)]
        return [(each.name, each.url) for each in self.trail], pages, self.has_more


def _around(folder: Folder, place: int) -> Around:
    pages = folder.pages
    first = max(min(place - NEIGHBOURS, len(pages) - 2 * NEIGHBOURS - 1), 0)
    end = min(first + 2 * NEIGHBOURS + 1, len(pages))
    return Around(
        folder.trail, pages[first:place], pages[place + 1 : end], folder.count > end - first
    )


def _note(renderer: Renderer, page: Page, folder: Folder, place: int) -> bytes:
    # A campaign's own templates may show more of the folder, and are never kept.
    reads("around", page.file)
    around = _around(folder, place)
    return renderer.in_the_frame(
        "site/note.html",
        page.url,
        before=renderer.links(around.before, page.url),
        after=renderer.links(around.after, page.url),
        more=around.has_more,
        **_in_a_folder(renderer, page, folder, page.url),
    )


def _folder(renderer: Renderer, folder: Folder, url: str, paging: Paging) -> bytes:
    reads("folder", folder.path)
    values = _in_a_folder(renderer, None if paging.number else folder.own, folder, url)
    return renderer.in_the_frame("site/folder.html", url, paging=paging, **values)


def _in_a_folder(renderer: Renderer, page: Page | None, folder: Folder, url: str) -> dict[str, Any]:
    values, figure = about(renderer, page, url), page and _figure(renderer.the_story, page)

    def part(name: str, **given: object) -> str:
        return renderer.markup(f"parts/{name}.html", url, **given) if any(given.values()) else ""

    return values | {
        "folder": folder,
        "standing": part("standing", figure=figure),
        "life": part("life", figure=figure),
        "whereabouts": part("whereabouts", whereabouts=values["whereabouts"]),
    }


def _figure(story: Story, page: Page) -> dict[str, object] | None:
    """What a note's page gains if the game names it, or a session links to it."""
    reads("share", page.file)
    if not story.has_a_share(page):
        return None
    reads("story")
    if not (figure := story.figure(page)):
        history = story.sessions_linking_to(page)
        return {"parts": [], "threads": [], "history": history} if history else None
    return {
        "parts": figure.parts,
        "threads": story.threads_about(figure),
        "history": story.history_of(figure),
    }


def _tags(renderer: Renderer, template: str, url: str, **values: object) -> bytes:
    reads("tagged", url)
    return renderer.in_the_frame(f"site/{template}.html", url, **values)
