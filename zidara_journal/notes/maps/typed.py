"""A fence as it stands in a note, and what its two readers hand back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zidara_journal.marks.mark import Mark
from zidara_journal.notes.maps.spec import MapSpec, Wanted
from zidara_journal.text.fences import fences_in, inside
from zidara_journal.text.obsidian import language_of

MAP_FENCES = ("map", "leaflet")
UNCLOSED = "This map's fence, or one after it, isn't closed.", "End each with a line of ```."
OPENER = re.compile(r"(?:```|~~~)\s*(?i:map|leaflet)")
REMARK = re.compile(r"\s#\s(.*)")
# It opens a line. One within a line is part of a label, and withholds its pin.
COMMENT = re.compile(r"(?ms)^[ \t]*(?:%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z))")


class MapFence(NamedTuple):
    name: str
    # Its first line inside the ticks, counted from 0, and what goes before each line.
    first: int
    lead: str
    lines: list[str]
    # One that isn't closed may hold prose.
    sound: bool


@dataclass
class Typed:
    """Lines count from 1, inside the fence."""

    plan: MapSpec = field(default_factory=MapSpec)
    marks: Sequence[Mark] = ()
    # Those in the name of each layer.
    layer_marks: Sequence[Sequence[Mark]] = ()
    pins: list[tuple[Wanted, list[Mark]]] = field(default_factory=list)
    faults: list[tuple[int, str, str]] = field(default_factory=list)


def map_fences(text: str) -> list[MapFence]:
    found = []
    for fence in fences_in(text) if OPENER.search(text) else ():
        if language_of(fence.name) in MAP_FENCES:
            lead, lines = inside(fence, text)
            first = text.count("\n", 0, fence.start) + 1
            found.append(MapFence(language_of(fence.name), first, lead, lines, fence.sound))
    return found


def without_comments(content: str) -> str:
    """Each line keeps its place."""
    return COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), content)
