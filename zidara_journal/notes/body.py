"""A note's body: runs of finished HTML, and between them slots for whatever depends on more.

A slot depends on other notes, on the page that shows it, or on whether that page is paper. So a
body can be cached by its own text alone, and all that a page depends on can be read off its slots.
"""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import NamedTuple, TypeAlias

# These give a body its shape. Any other kind of slot may turn out to draw nothing.
SHAPES = frozenset({"link", "element", "section", "line"})
# Among an element's values, beside its attributes. HTML allows no such names.
TAG, BARE, TITLE = "<tag>", "<bare>", "<title>"
# Among any slot's values: the links and files that it uses, one on each line.
HREFS = "<hrefs>"


class Slot(NamedTuple):
    """An element is BARE if its own words are only a label for the slots in it.

    It is a TITLE if it only names what follows it, as a heading or a table's head does.
    """

    kind: str
    values: Mapping[str, str]
    children: "Sequence[str | Slot]" = ()


Node: TypeAlias = str | Slot


class Anchor(NamedTuple):
    """A heading, or at level 0 a block with an id."""

    id: str
    level: int
    title: str
    # How its text starts.
    opening: str
    # In a quote or a callout, a heading is no part of the note's contents.
    is_quoted: bool = False


class Body(NamedTuple):
    nodes: Sequence[Node]
    text: str
    opening: str
    hrefs: Sequence[str]
    anchors: Sequence[Anchor]
    # The kinds of slot in it, other than shapes.
    kinds: Sequence[str]


def slots_in(nodes: Sequence[Node]) -> Iterator[Slot]:
    waiting = list(reversed(nodes))
    while waiting:
        if not isinstance(node := waiting.pop(), str):
            yield node
            waiting += reversed(node.children)


def part_of(nodes: Sequence[Node], anchor: str) -> list[Node]:
    """The section that a heading opens, or the block with an id."""
    for slot in slots_in(nodes):
        if slot.values.get("id") == anchor:
            return ["<ul>", slot, "</ul>"] if slot.values.get(TAG) == "li" else [slot]
    return []


def start_tag(tag: str, attributes: Mapping[str, str]) -> str:
    if not attributes:
        return f"<{tag}>"
    said = [f' {name}="{escape(value)}"' for name, value in attributes.items() if name[0] != "<"]
    return f"<{tag}{''.join(said)}>"
