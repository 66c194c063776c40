"""Obsidian's canvases. Each card is read as a note's text is, so it has its own marks."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote

import msgspec

from zidara_journal import limits
from zidara_journal.marks.answers import withholds
from zidara_journal.marks.files import whole
from zidara_journal.marks.mark import Mark
from zidara_journal.notes.body import Body, Slot
from zidara_journal.notes.maps.spec import marks_in
from zidara_journal.notes.settings import NoteSettings
from zidara_journal.notes.text import NoteText
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.text.files import line_at


class Card(msgspec.Struct):
    """A node, as the JSON Canvas format has it."""

    id: str
    type: str
    x: float
    y: float
    width: float
    height: float
    text: str = ""
    file: str = ""
    subpath: str = ""
    url: str = ""
    label: str = ""
    color: str = ""

    def is_in(self, group: "Card") -> bool:
        """By its middle, so that one that juts out of a marked group is withheld too."""
        across, down = self.x + self.width / 2 - group.x, self.y + self.height / 2 - group.y
        is_smaller = self.type != "group" or self.width * self.height < group.width * group.height
        return 0 <= across <= group.width and 0 <= down <= group.height and is_smaller


class Arrow(msgspec.Struct, rename="camel"):
    id: str
    from_node: str
    to_node: str
    from_end: str = "none"
    to_end: str = "arrow"
    label: str = ""


class Canvas(msgspec.Struct):
    nodes: list[Card] = []
    edges: list[Arrow] = []


class Link(NamedTuple):
    """An arrow between two cards, by their places among the slot's children."""

    start: int
    end: int
    label: str
    heads: tuple[bool, bool]
    hidden: bool


def read_canvas(
    typed: str, shown: frozenset[str], reading: NoteSettings, read: Callable[[str], NoteText]
) -> tuple[Body, list[Mark]]:
    """Which of its files players get is known only as it is drawn."""
    canvas, labels, marks = _decoded(typed), reading.labels, list[Mark]()
    lines = {e[1]: line_at(typed, e.start()) for e in re.finditer(r'"id"\s*:\s*"([^"]*)"', typed)}

    def hides(id: str, found: list[Mark]) -> bool:
        marks.extend(mark._replace(line=lines.get(id, 1)) for mark in found)
        return any(withholds(mark, shown) for mark in found)

    def marks_on(label: str) -> list[Mark]:
        return [e._replace(form="card") for e in marks_in(label, labels)] if label else []

    marked = [e for e in canvas.nodes if e.type == "group" and hides(e.id, marks_on(e.label))]
    cards: dict[str, Slot] = {}
    bodies: list[Body] = []
    for card in sorted(canvas.nodes, key=lambda each: (each.y, each.x)):
        hidden = card in marked or any(map(card.is_in, marked))
        hidden = hidden or hides(
            card.id, [*whole.in_text(card.text, labels), *_on_its_title(card.text, marks_on)]
        )
        if reading.audience.may_know(not hidden):
            text = read(_markdown(card))
            hides(card.id, list(text.marks))
            bodies.append(text.body)
            cards[card.id] = Slot("card", _values(card, hidden), text.body.nodes)
    places = {id: place for place, id in enumerate(cards)}
    arrows = [
        Link(
            places[e.from_node],
            places[e.to_node],
            e.label,
            (e.from_end == "arrow", e.to_end == "arrow"),
            hides(e.id, marks_on(e.label)),
        )
        for e in canvas.edges
        if e.from_node in places and e.to_node in places
    ]
    kept = [each for each in arrows if reading.audience.may_know(not each.hidden)]
    slot = Slot("canvas", {"arrows": json.dumps(kept)}, list(cards.values()))
    hrefs = list(dict.fromkeys(href for body in bodies for href in body.hrefs))
    kinds = sorted({"canvas", *(kind for body in bodies for kind in body.kinds)})
    return Body([slot], "", "", hrefs, [], kinds), marks


def _on_its_title(text: str, marks_on: Callable[[str], list[Mark]]) -> list[Mark]:
    """A mark that opens a card is about all of it, whatever paragraphs or headings follow."""
    first, _, rest = text.strip().partition("\n")
    label = first.partition(":")[0].strip("#*_ ")
    return (
        marks_on(label) if rest and len(label) < 60 and not re.search("%%|<!--|^>", label) else []
    )


def _decoded(typed: str) -> Canvas:
    try:
        canvas = msgspec.json.decode(typed.strip() or "{}", type=Canvas)
    except (msgspec.DecodeError, RecursionError) as error:
        raise CampaignError(
            Problem("", 1, f"This canvas can't be read: {error}.", "Save it again in Obsidian.")
        ) from None
    if not canvas.nodes:
        raise CampaignError(Problem("", 1, "This canvas has no cards.", "Add one, or delete it."))
    if max(len(canvas.nodes), len(canvas.edges)) > limits.CANVAS_CARDS:
        what = f"This canvas has over {limits.CANVAS_CARDS:,} cards or arrows."
        raise CampaignError(Problem("", 1, what, "Split it."))
    return canvas


def _markdown(card: Card) -> str:
    if card.type == "file":
        return f"![[{card.file}{card.subpath}]]"
    return f"<{quote(card.url, safe=':/?#&=%+@')}>" if card.type == "link" else card.text


def _values(card: Card, hidden: bool) -> dict[str, str]:
    box = [card.x, card.y, max(card.width, 1), max(card.height, 1)]
    colour = card.color if re.fullmatch("[1-6]|#[0-9a-fA-F]{6}", card.color) else ""
    return {
        "type": card.type,
        "box": json.dumps(box),
        "label": card.label,
        "colour": colour,
        "hidden": "yes" * hidden,
    }
