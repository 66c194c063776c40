"""A page's finished HTML, and the table of how each kind of slot is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from zidara_journal.edition.maps.drawing import draw_map
from zidara_journal.edition.queries import draw
from zidara_journal.edition.queries.infobox import Infobox, above_the_text, rest_of_the_infobox
from zidara_journal.edition.wiki import embeds, links
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.edition.wiki.pen import Medium, Pen, Tally, element, group
from zidara_journal.edition.wiki.wiki import Wiki
from zidara_journal.notes.body import Slot

# A slot that is drawn as "" takes its emptied line, row, callout or section with it.
DRAW: dict[str, Callable[[Slot, Pen], str]] = {
    "element": element,
    "section": group,
    "line": group,
    "link": links.link,
    "image": embeds.embed,
    "query": draw.query,
    "field": draw.field,
    "links": draw.links,
    "script": draw.script,
    "infobox": rest_of_the_infobox,
    "math": embeds.formula,
    "map": draw_map,
}


class Finished(NamedTuple):
    html: str
    # The level, the id and the text of each main heading that is left.
    contents: list[tuple[int, str, str]]


def finished(wiki: Wiki, page: Page, medium: Medium) -> Finished:
    pen = Pen(wiki, medium, DRAW, page, page, Tally())
    html = pen.draw(page.body)
    contents = [each for each in page.contents if each[1] not in pen.tally.emptied]
    return Finished("" if html.isspace() else html, contents)


def infobox(wiki: Wiki, page: Page, medium: Medium) -> Infobox:
    return above_the_text(Pen(wiki, medium, DRAW, page, page, Tally()))


def try_all(wiki: Wiki) -> None:
    """Draws each page that may have something to report, for the sake of the wiki's problems."""
    nowhere = Medium(lambda url: url, lambda template, /, **context: template)
    for page in wiki.pages.values():
        if page.note.kinds:
            finished(wiki, page, nowhere)
        infobox(wiki, page, nowhere)
