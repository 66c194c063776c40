"""Drawing a map in a page."""

from zidara_journal.notes.body import Slot
from zidara_journal.wiki.drawing.pen import Pen


def draw_map(slot: Slot, pen: Pen) -> str:
    layers = pen.wiki.atlas.of(pen.source, slot)
    return "".join(pen.part("parts/map.html", map=layer) for layer in layers)
