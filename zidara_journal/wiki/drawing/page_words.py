"""A page's text as it reads once it is drawn, for search and for its description."""

import re
from html import escape, unescape
from typing import NamedTuple

from zidara_journal.notes.body import Slot
from zidara_journal.notes.builder import BLOCKS
from zidara_journal.wiki.drawing import embeds, links
from zidara_journal.wiki.drawing.page_html import DRAW, pen_for
from zidara_journal.wiki.drawing.pen import Medium, Pen
from zidara_journal.wiki.pages import Page
from zidara_journal.wiki.wiki import Wiki

# Stands for something that keeps its heading on the page, but whose words are another page's.
WORDLESS = "<hr>"
# The HTML is our own, so every other < and > in it is escaped.
BETWEEN_WORDS = re.compile(rf"</?(?:br|hr|{'|'.join(sorted(BLOCKS))})\b[^>]*>")
ANY_TAG = re.compile(r"<[^>]*>")
FOOTNOTE = re.compile(r"#fn(?:ref)?[0-9]")
NOWHERE = Medium(lambda url: url, lambda template, /, **context: WORDLESS)


class Words(NamedTuple):
    """A page's text as it reads.

    With its fields' values, and without the headings and labels of whatever is left out.
    """

    # Those of each heading, paragraph, list item and cell.
    blocks: list[str]
    # Whether it embeds more than is shown.
    is_cut_short: bool


def words_on(wiki: Wiki, page: Page) -> Words:
    pen = pen_for(wiki, page, NOWHERE, SAY)
    html = pen.draw(page.body)
    blocks = (unescape(ANY_TAG.sub("", each)).split() for each in BETWEEN_WORDS.split(html))
    return Words([" ".join(words) for words in blocks if words], pen.tally.is_cut_short)


def _link(slot: Slot, pen: Pen) -> str:
    return "" if FOOTNOTE.match(slot.values.get("href", "")) else links.link(slot, pen)


def _embed(slot: Slot, pen: Pen) -> str:
    return WORDLESS if embeds.embed(slot, pen) else ""


def _query(slot: Slot, pen: Pen) -> str:
    result = pen.wiki.queries.on(pen.source).results["query", slot.values["source"]]
    return WORDLESS if result and any(any(line.cells) for line in result.lines) else ""


def _map(slot: Slot, pen: Pen) -> str:
    """A pin that has no page of its own can be found only here."""
    layers = pen.wiki.atlas.of(pen.source, slot)
    labels = [pin.label for layer in layers for pin in layer.pins if pin.label and not pin.page]
    return f"{WORDLESS}{escape(' · '.join(labels))}{WORDLESS}" if layers else ""


def _canvas(slot: Slot, pen: Pen) -> str:
    """The words of its own cards. Those of a note's card are that note's."""
    cards = (each for each in slot.children if isinstance(each, Slot))
    drawn = (pen.draw(each.children) for each in cards if each.values["type"] == "text")
    return (
        "".join(each + WORDLESS for each in drawn if ANY_TAG.sub("", each).strip("[…] \n"))
        + WORDLESS
    )


SAY = DRAW | {
    "canvas": _canvas,
    "link": _link,
    "image": _embed,
    "query": _query,
    "map": _map,
    # Search has the properties already.
    "infobox": lambda slot, pen: "",
}
