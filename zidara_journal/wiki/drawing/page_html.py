"""A page's finished HTML, and the table of how each kind of slot is drawn."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from zidara_journal.notes.body import Slot
from zidara_journal.records import reads
from zidara_journal.wiki.drawing import embeds, links, queries
from zidara_journal.wiki.drawing.canvases import draw_canvas
from zidara_journal.wiki.drawing.infobox import Infobox, above_the_text, rest_of_the_infobox
from zidara_journal.wiki.drawing.maps import draw_map
from zidara_journal.wiki.drawing.pen import Medium, Pen, Tally, element, group
from zidara_journal.wiki.pages import Page
from zidara_journal.wiki.wiki import Wiki

# A slot that is drawn as "" takes its emptied line, row, callout or section with it.
DRAW: dict[str, Callable[[Slot, Pen], str]] = {
    "element": element,
    "section": group,
    "line": group,
    "link": links.link,
    "image": embeds.embed,
    "query": queries.query,
    "field": queries.field,
    "links": queries.links,
    # Scripts aren't run, and nor are plugins that we don't know.
    "script": lambda slot, pen: "",
    "infobox": rest_of_the_infobox,
    "math": embeds.formula,
    "map": draw_map,
    "canvas": draw_canvas,
}


class Finished(NamedTuple):
    html: str
    # The level, the id and the text of each main heading that is left.
    contents: list[tuple[int, str, str]]


def pen_for(
    wiki: Wiki, page: Page, medium: Medium, drawers: Mapping[str, Callable[[Slot, Pen], str]] = DRAW
) -> Pen:
    reads("note", page.file)
    return Pen(wiki, medium, drawers, page, page, Tally())


def finished(wiki: Wiki, page: Page, medium: Medium) -> Finished:
    pen = pen_for(wiki, page, medium)
    html = pen.draw(page.body)
    contents = [each for each in page.contents if each[1] not in pen.tally.emptied]
    return Finished("" if html.isspace() else html, contents)


def infobox(wiki: Wiki, page: Page, medium: Medium) -> Infobox:
    return above_the_text(pen_for(wiki, page, medium))
