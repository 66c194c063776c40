"""A page's text as it reads once it is drawn, for search and for its description."""

import re
from html import escape, unescape

from zidara_journal.edition.wiki import embeds, links
from zidara_journal.edition.wiki.page_html import DRAW
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.edition.wiki.pen import Medium, Pen, Tally
from zidara_journal.edition.wiki.wiki import Wiki
from zidara_journal.notes.body import Slot
from zidara_journal.notes.builder import BLOCKS

# Stands for something that keeps its heading on the page, but whose words are another page's.
WORDLESS = "<hr>"
# The HTML is our own, so every other < and > in it is escaped.
BETWEEN_WORDS = re.compile(rf"</?(?:br|hr|{'|'.join(sorted(BLOCKS))})\b[^>]*>")
ANY_TAG = re.compile(r"<[^>]*>")
FOOTNOTE = re.compile(r"#fn(?:ref)?[0-9]")
NOWHERE = Medium(lambda url: url, lambda template, /, **context: WORDLESS)


def words_on(wiki: Wiki, page: Page) -> str:
    """With its fields' values, and without the headings and labels of whatever is left out."""
    if not page.note.kinds:
        return page.text
    if page not in wiki.words:
        wiki.words[page] = " ".join(blocks_on(wiki, page))
    return wiki.words[page]


def blocks_on(wiki: Wiki, page: Page) -> list[str]:
    """The words of each heading, paragraph, list item and cell."""
    html = Pen(wiki, NOWHERE, SAY, page, page, Tally()).draw(page.body)
    blocks = (unescape(ANY_TAG.sub("", each)).split() for each in BETWEEN_WORDS.split(html))
    return [" ".join(words) for words in blocks if words]


def _link(slot: Slot, pen: Pen) -> str:
    return "" if FOOTNOTE.match(slot.values.get("href", "")) else links.link(slot, pen)


def _embed(slot: Slot, pen: Pen) -> str:
    return WORDLESS if embeds.embed(slot, pen) else ""


def _query(slot: Slot, pen: Pen) -> str:
    result = pen.wiki.answers.on(pen.source)["query", slot.values["source"]]
    return WORDLESS if result and any(any(line.cells) for line in result.lines) else ""


def _map(slot: Slot, pen: Pen) -> str:
    """A pin that has no page of its own can be found only here."""
    layers = pen.wiki.atlas.of(pen.source, slot)
    labels = [pin.label for layer in layers for pin in layer.pins if pin.label and not pin.page]
    return f"{WORDLESS}{escape(' · '.join(labels))}{WORDLESS}" if layers else ""


SAY = DRAW | {
    "link": _link,
    "image": _embed,
    "query": _query,
    "map": _map,
    # Search has the properties already.
    "infobox": lambda slot, pen: "",
}
