"""Drawing a body: its runs are joined, and each slot is handed to the function for its kind."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from zidara_journal.notes.body import BARE, SHAPES, TAG, TITLE, Node, Slot, start_tag
from zidara_journal.wiki.pages import Page
from zidara_journal.wiki.wiki import Wiki

# Turns an address in the site into one that works from here. None makes the link plain text.
Href = Callable[[str], str | None]
# These can't stand inside a paragraph.
BLOCK_STARTS = ("<div", "<figure", "<link", "<ul")


class RenderTemplate(Protocol):
    def __call__(self, template: str, /, **context: object) -> str: ...


class Medium(NamedTuple):
    """Where a page is shown."""

    href: Href
    part: RenderTemplate
    # On paper, what goes before each id, since one handout holds many pages.
    paper: str = ""


@dataclass(slots=True)
class Tally:
    """What has been drawn on one page so far."""

    # How many things have had something to say, and how many slots have drawn nothing.
    said: int = 0
    lost: int = 0
    embeds: int = 0
    embedded_bytes: int = 0
    # Whether it embeds too much, so that the rest are links.
    is_cut_short: bool = False
    # The ids of the sections that were left out for being empty.
    emptied: set[str] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class Pen:
    wiki: Wiki
    medium: Medium
    drawers: Mapping[str, Callable[[Slot, "Pen"], str]]
    # The page being written, and the one whose body is being drawn, which it may have embedded.
    page: Page
    source: Page
    tally: Tally
    # The file and the anchor of each embed that we are inside.
    within: tuple[tuple[str, str], ...] = ()
    # Those of a base that is embedded. Its queries are asked by the page that embeds it.
    marked_columns: Sequence[str] = ()

    @property
    def href(self) -> Href:
        return self.medium.href

    def part(self, template: str, /, **context: object) -> str:
        return self.medium.part(template, to=self.href, paper=self.medium.paper, **context).strip()

    def draw(self, nodes: Sequence[Node]) -> str:
        return "".join([node if isinstance(node, str) else self._slot(node) for node in nodes])

    def _slot(self, slot: Slot) -> str:
        html = self.drawers[slot.kind](slot, self)
        if slot.kind not in SHAPES:
            if html:
                self.tally.said += 1
            else:
                self.tally.lost += 1
        return html

    def own_id(self, id: str) -> str:
        return f"{self.medium.paper}-{id}" if self.medium.paper else id

    def attributes(self, slot: Slot) -> dict[str, str]:
        """What is embedded has no ids, since they belong to its own page."""
        values = dict(slot.values)
        if "id" in values and self.within:
            del values["id"]
        elif "id" in values:
            values["id"] = self.own_id(values["id"])
        return values


def group(slot: Slot, pen: Pen) -> str:
    """Draws a section or a line.

    Nothing, if a slot in it drew nothing and all that is left is labels and titles.
    """
    if not pen.source.note.kinds:
        return pen.draw(slot.children)
    tally = pen.tally
    said, lost = tally.said, tally.lost
    html = pen.draw(slot.children)
    if BARE in slot.values and tally.said == said and tally.lost > lost:
        if "id" in slot.values and not pen.within:
            tally.emptied.add(slot.values["id"])
        return ""
    if TITLE in slot.values:
        tally.said = said
    elif BARE not in slot.values and (tally.said, tally.lost) != (said, lost):
        tally.said += 1
    return html


def element(slot: Slot, pen: Pen) -> str:
    embeds = pen.tally.embeds
    tag, html = slot.values[TAG], group(slot, pen)
    if not html and BARE in slot.values and tag not in ("td", "th"):
        return ""
    if tag == "p" and html.startswith(BLOCK_STARTS) and len(slot.children) == 1:
        tag = "div" if "id" in slot.values else ""
    elif tag == "p" and pen.tally.embeds > embeds:
        return f"{start_tag('div', {'class': 'paragraph'} | pen.attributes(slot))}{html}</div>"
    elif pen.medium.paper and tag in ("details", "summary"):
        # Nothing can be unfolded on paper.
        tag = "div"
    return f"{start_tag(tag, pen.attributes(slot))}{html}</{tag}>" if tag else html
