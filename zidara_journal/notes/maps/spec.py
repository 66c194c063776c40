"""What a map's fence asks for, before any name in it is looked up."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.files import whole
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import ASIDE_FORM, Mark
from zidara_journal.marks.spans.spans import spans_in_a_name
from zidara_journal.text.names import WIKILINK

NUMBER = re.compile(r"[-+]?(?:[0-9]{1,12}\.?[0-9]*|\.[0-9]+)")
MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*)\]\(<?([^<>]*?)>?\)")
ELSEWHERE = ("http://", "https://")
Point = tuple[float, float]


class Wanted(NamedTuple):
    """A pin as it was typed."""

    # Per cent from the left and from the top or, in a Leaflet block, latitude and longitude.
    at: Sequence[float]
    link: str = ""
    label: str = ""
    # Only the GM's edition has such pins.
    hidden: bool = False
    # As in “for you”, if only some players get it.
    for_whom: str = ""
    # Which of its map's pictures it is on, from 0.
    layer: int = 0


class Grid(NamedTuple):
    """How a Leaflet block lays latitude and longitude over its picture."""

    # The south, west, north and east edges, if it gives them.
    bounds: Sequence[float] = ()
    max_zoom: float = 10

    def per_cent(self, at: Sequence[float], size: tuple[int, int] | None) -> Point | None:
        latitude, longitude = at
        if self.bounds:
            south, west, north, east = self.bounds
            across, down = (longitude - west) / (east - west), (north - latitude) / (north - south)
            return on_the_picture(100 * across, 100 * down)
        if latitude < 0 and size:
            # The plugin hangs the picture from 0, 0, at full size one step short of its closest zoom.
            pixels = 100 * 2 ** (self.max_zoom - 1)
            return on_the_picture(longitude * pixels / size[0], -latitude * pixels / size[1])
        # Its manual has them as per cent from the top, and from the left.
        return on_the_picture(longitude, latitude)

    def coordinates(self, at: Point, size: tuple[int, int] | None) -> Point:
        across, down = at[0] / 100, at[1] / 100
        if self.bounds:
            south, west, north, east = self.bounds
            return north - down * (north - south), west + across * (east - west)
        if size and down:
            pixels = 2 ** (self.max_zoom - 1)
            return -down * size[1] / pixels, across * size[0] / pixels
        return at[1], at[0]


class MapSpec(NamedTuple):
    # Each is an href, as in a body. A Leaflet block may have several, as layers.
    images: Sequence[str] = ()
    pins: Sequence[Wanted] = ()
    title: str = ""
    hidden: bool = False
    # Which of its note's fences it is, from 0.
    number: int = 0
    # A Leaflet block's grid and id, and its keys that gather pins from other notes.
    grid: Grid | None = None
    id: str = ""
    gathers: Mapping[str, Sequence[str]] = {}
    # The line, the cause and the mend of each fault.
    faults: Sequence[tuple[int, str, str]] = ()
    # The line that opens its fence.
    line: int = 1
    # What each picture's layer is called, if anything.
    names: Sequence[str] = ()


def spec_from(text: str) -> MapSpec:
    plan = MapSpec(*json.loads(text))
    grid = Grid(*plan.grid) if plan.grid else None
    return plan._replace(pins=[Wanted(*pin) for pin in plan.pins], grid=grid)


def on_the_picture(across: float, down: float) -> Point | None:
    across, down = round(across, 2), round(down, 2)
    return (across, down) if 0 <= across <= 100 and 0 <= down <= 100 else None


def numbers_in(text: str) -> list[float]:
    return [float(each) for each in NUMBER.findall(text.replace("−", "-"))]


def link_in(typed: str) -> tuple[str, str]:
    """The href and the label of a wikilink, a Markdown link, an address or a bare name."""
    target, label = typed.strip(), ""
    if found := WIKILINK.search(target):
        target, label = found[1], found[2] or ""
    elif found := MARKDOWN_LINK.fullmatch(target):
        target, label = found[2] if found[2].startswith(ELSEWHERE) else unquote(found[2]), found[1]
    if target.startswith("obsidian://"):
        target = unquote(target.partition("file=")[2].partition("&")[0])
    if target.startswith(ELSEWHERE) or not target:
        return target, label
    return f"labelled:{quote(target.strip())}", label


def marks_in(label: str, labels: Labels) -> list[Mark]:
    """Those in the words of a pin. It is all one label, so any of them withholds the whole pin."""
    spans = [part.mark for part in spans_in_a_name(label, labels)]
    if any(mark.form != ASIDE_FORM for mark in spans):
        return [Mark("pin", undressed(label), True, is_outright=any(e.is_outright for e in spans))]
    found = [*spans, *whole.in_text(label, labels), *filter(None, [labels.judge("heading", label)])]
    return [mark._replace(form="pin") for mark in found]
