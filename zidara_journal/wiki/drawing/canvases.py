"""Drawing a canvas: its cards and arrows as a picture that pans, and then as a list."""

import json
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from zidara_journal.notes.body import Slot, slots_in
from zidara_journal.text.names import WIKILINK
from zidara_journal.wiki.drawing.pen import Pen

MARGIN = 30
# Obsidian's six, in shades that suit both of our papers.
COLOURS = {
    "1": "#c4453a",
    "2": "#d07a22",
    "3": "#b79a12",
    "4": "#3f9150",
    "5": "#2b94a3",
    "6": "#8560c4",
}
LONGEST_NAME = 60


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, other: "Box") -> bool:
        x, y = other.middle
        return 0 <= x - self.x <= self.width and 0 <= y - self.y <= self.height

    def edge_towards(self, other: "Box") -> tuple[float, float]:
        (x, y), (to_x, to_y) = self.middle, other.middle
        share = 1 / max(abs(to_x - x) * 2 / self.width, abs(to_y - y) * 2 / self.height, 1)
        return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


class Card(NamedTuple):
    box: Box
    html: Markup
    # Its words, for the picture, and their start, for the arrows that lead to it.
    words: str
    name: str
    is_group: bool
    colour: str
    hidden: bool
    address: str = ""


class Arrow(NamedTuple):
    start: Card
    end: Card
    label: str
    heads: list[bool]
    hidden: bool
    # How far back from its end its label is.
    share: float = 0.5


def draw_canvas(slot: Slot, pen: Pen) -> str:
    """A card with nothing to show is absent, with its arrows, and so is a group with no card."""
    # As in an embed, its headings have no ids: two cards may have the same one.
    inner = replace(pen, within=(*pen.within, (pen.source.file, "cards")))
    every = [_card(each, inner) for each in slot.children if isinstance(each, Slot)]
    filled = [each for each in every if each.html]
    cards = {
        place: each
        for place, each in enumerate(every)
        if each.html or (each.is_group and any(each.box.holds(e.box) for e in filled))
    }
    arrows = [
        Arrow(cards[start], cards[end], pen.wiki.say(label), heads, hidden)
        for start, end, label, heads, hidden in json.loads(slot.values["arrows"])
        if start in cards and end in cards and not _names_a_secret(label, pen)
    ]
    if not cards:
        return ""
    # The labels of two opposite arrows would lie one on the other.
    pairs = {(each.start.box, each.end.box) for each in arrows}
    arrows = [e._replace(share=0.3) if (e.end.box, e.start.box) in pairs else e for e in arrows]
    boxes = [each.box for each in cards.values()]
    x, y = min(e.x for e in boxes) - MARGIN, min(e.y for e in boxes) - 2 * MARGIN
    width, height = max(e.x + e.width for e in boxes) - x, max(e.y + e.height for e in boxes) - y
    whole = Box(x, y, width + MARGIN, height + MARGIN)
    return pen.part("parts/canvas.html", cards=list(cards.values()), arrows=arrows, whole=whole)


def _names_a_secret(label: str, pen: Pen) -> bool:
    is_secret = any(
        pen.wiki.leads_to_a_secret(e[1], pen.source.file) for e in WIKILINK.finditer(label)
    )
    return not pen.wiki.audience.may_know(not is_secret)


def _card(slot: Slot, pen: Pen) -> Card:
    values, address, hidden = slot.values, "", bool(slot.values["hidden"])
    embed = (
        next((e for e in slots_in(slot.children) if e.kind == "image"), None)
        if values["type"] == "file"
        else None
    )
    found = pen.wiki.link(embed.values["src"], pen.source.file) if embed else None
    if (
        found
        and found.page
        and found.heading
        and not (found.page.anchor(found.heading) or found.page.is_titled(found.heading))
    ):
        html = Markup()
    elif found and found.page:
        # A note has a page of its own, so its card leads there.
        page, address = found.page, pen.href(found.page.url) or ""
        html = (
            Markup('<p><a href="{}">{}</a></p>').format(address, page.title)
            if address
            else Markup("<p>{}</p>").format(page.title)
        )
        hidden |= bool(page.hidden)
    else:
        html = Markup(pen.draw(slot.children).strip())
    blocks = [Markup(each).striptags() for each in html.split("\n")]
    words = pen.wiki.say(values["label"]) or "\n".join(filter(None, blocks))
    name = words.partition("\n")[0] or "A picture"
    name = name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME].rpartition(' ')[0]}…"
    # The name of a hidden note leaves only a gap.
    is_blank = not words.replace("[…]", "").strip() and "<img" not in html
    colour = COLOURS.get(values["colour"], values["colour"])
    return Card(
        Box(*json.loads(values["box"])),
        Markup() if is_blank else html,
        words,
        name,
        values["type"] == "group",
        colour,
        hidden,
        address,
    )
