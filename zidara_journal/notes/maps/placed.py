"""The pins that a map's own fence holds: where each is typed, and moving or removing one."""

import re
from collections.abc import Iterator
from hashlib import blake2b
from typing import Any, NamedTuple

from yaml import MappingNode, Node, SequenceNode

from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.notes.maps.leaflet import entries_in, grid_of
from zidara_journal.notes.maps.ours import read_map
from zidara_journal.notes.maps.pinning import OFF_THE_EDGE, Size, fence_of, numbers_for, with_fence
from zidara_journal.notes.maps.reader import READERS
from zidara_journal.notes.maps.spec import NUMBER, Point, Wanted, on_the_picture
from zidara_journal.notes.maps.typed import MapFence, without_comments
from zidara_journal.problems import Refusal
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.fields import as_list
from zidara_journal.text.yaml.reader import read_yaml
from zidara_journal.text.yaml.writer import inline

COORDINATES = re.compile(rf""",\s*((["']?){NUMBER.pattern}\2\s*,\s*(["']?){NUMBER.pattern}\3)""")
GONE = "That pin has been moved or removed already.", "Choose it again."
TANGLED = "This pin is typed in a way that the desk can't change safely.", "Change it in the note."
# From one offset in a fence's lines to another.
Span = tuple[int, int]


class Placed(NamedTuple):
    # It follows from what the pin is, so an old form can't mean its neighbour.
    key: str
    # Per cent from the left and the top. None if it is off the picture.
    at: Point | None
    wanted: Wanted
    marks: list[Mark]


def pins_in(text: str, number: int, labels: Labels, size: Size = None) -> list[Placed]:
    """Those that can be read, whether or not they lead anywhere."""
    fence = fence_of(text, number)
    typed, found = READERS[fence.name](_content(fence), labels), []
    for wanted, marks in typed.pins:
        grid, marks = typed.plan.grid, [mark._replace(line=0) for mark in marks]
        at = grid.per_cent(wanted.at, size) if grid else (wanted.at[0], wanted.at[1])
        key = blake2b(repr((wanted, marks)).encode(), digest_size=6).hexdigest()
        found.append(Placed(key, at, wanted, marks))
    return found


def with_pin_at(
    text: str, number: int, key: str, at: Point | None, labels: Labels, size: Size = None
) -> str:
    """None removes it. Otherwise only its two numbers change, so it keeps every mark."""
    fence, before = fence_of(text, number), pins_in(text, number, labels, size)
    index = next((n for n, pin in enumerate(before) if pin.key == key), None)
    if index is None:
        raise Refusal(*GONE)
    if at and not (at := on_the_picture(*at)):
        raise Refusal(*OFF_THE_EDGE)
    content, is_ours = "\n".join(fence.lines) + "\n", fence.name == "map"
    spans = list((_in_ours if is_ours else _in_leaflet)(_content(fence), labels))
    if len(spans) != len(before):
        raise Refusal(*TANGLED)
    (start, end), new = spans[index][1 if at else 0], ""
    if at:
        numbers = numbers_for(at, None if is_ours else grid_of(content), size)
        new = f"[{numbers}]" if is_ours else numbers
    changed = with_fence(text, fence, (content[:start] + new + content[end:]).split("\n")[:-1])
    if _but(pins_in(changed, number, labels, size), index if at else None) != _but(
        before if at else before[:index] + before[index + 1 :], index if at else None
    ):
        raise Refusal(*TANGLED)
    return changed


def _but(pins: list[Placed], moved: int | None) -> list[object]:
    """All that an edit must leave as it was."""
    return [
        (pin.wanted[1:], [mark.label for mark in pin.marks]) if n == moved else pin
        for n, pin in enumerate(pins)
    ]


def _content(fence: MapFence) -> str:
    """Without what is commented out, though all else keeps its offset."""
    plain = without_comments("\n".join(fence.lines)).split("\n")
    lines = zip(plain, fence.lines, strict=True)
    return "".join(f"{line.rjust(len(typed))}\n" for line, typed in lines)


def _line_starts(content: str) -> list[int]:
    return [0, *(each.end() for each in re.finditer("\n", content))]


def _in_leaflet(content: str, labels: Labels) -> Iterator[tuple[Span, Span]]:
    """For each pin that can be read: all of it, and its place."""
    starts = _line_starts(content)
    faulty = {line for line, _, _ in READERS["leaflet"](content, labels).faults}
    for line, key, _ in entries_in(content):
        found = COORDINATES.search(content, starts[line - 1], starts[line])
        if key == "marker" and line not in faulty and found:
            yield (starts[line - 1], starts[line]), found.span(1)


def _in_ours(content: str, labels: Labels) -> Iterator[tuple[Span, Span]]:
    """For each pin that can be read: all of it, and its place."""
    document, starts = read_yaml(content, ""), _line_starts(content)

    def span(node: Any) -> Span:
        last = node
        # A block ends where the next thing starts, so its last value is asked instead.
        while isinstance(last, MappingNode | SequenceNode) and not last.flow_style:
            last = last.value[-1][1] if isinstance(last, MappingNode) else last.value[-1]
        first, end = node.start_mark, last.end_mark
        return starts[first.line] + first.column, starts[end.line] + end.column

    name, pins = _under(document.root, "pins")
    nodes = pins.value if isinstance(pins, SequenceNode) else [pins]
    nodes = [node for node in nodes if isinstance(node, MappingNode)]
    values = [pin for pin in as_list(document.data.get(name)) if isinstance(pin, dict)]
    for node, value in zip(nodes, values, strict=False):
        if not read_map(f"image: a\npins: [{inline(value)}]", labels).pins:
            continue
        start, end = span(node)
        lead = re.search(r"(?m)^[ ]*(?:-\s+)?\Z", content[:start])
        rest = re.match(r"[ ]*,?[ ]*(?:#.*)?\n", content[end:])
        comma = re.match(r"\s*,[ ]*|", content[end:])
        whole = (start, end + len(comma[0] if comma else ""))
        yield (
            (lead.start(), end + rest.end()) if lead and rest else whole,
            span(_under(node, "at")[1]),
        )


def _under(node: Node | None, key: str) -> tuple[str, Any]:
    """A key as it is spelt, and its value's node."""
    pairs = node.value if isinstance(node, MappingNode) else ()
    return next(((k.value, v) for k, v in pairs if key_form(str(k.value)) == key), ("", None))
