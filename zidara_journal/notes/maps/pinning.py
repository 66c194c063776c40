"""Adding a pin to a map, and leaving every other line of its note as it was typed."""

from zidara_journal.notes.maps.leaflet import KEY, entries_in, grid_of
from zidara_journal.notes.maps.spec import Grid, Point, on_the_picture
from zidara_journal.notes.maps.typed import UNCLOSED, MapFence, map_fences
from zidara_journal.problems import CampaignError, Refusal
from zidara_journal.text.yaml.edits import Editable

OFF_THE_EDGE = "That is off the edge of the map.", "Choose a place on the picture."
# A picture's width and height.
Size = tuple[int, int] | None


def with_pin(
    text: str,
    number: int,
    at: Point,
    note: str = "",
    label: str = "",
    hidden: bool = False,
    size: Size = None,
) -> str:
    """`number` counts the note's maps from 0, and `at` is per cent from the left and the top.

    `note` is a link's target, without brackets. A Leaflet block that has no bounds needs its
    picture's `size`, for the pin to be in the same place in Obsidian.
    """
    if "\r\n" in text:
        plain = with_pin(text.replace("\r\n", "\n"), number, at, note, label, hidden, size)
        return plain.replace("\n", "\r\n")
    fence, place = fence_of(text, number), on_the_picture(*at)
    note, label = " ".join(note.split()), " ".join(label.split())
    if not place:
        raise Refusal(*OFF_THE_EDGE)
    if not (note or label) or any(mark in note for mark in "[]|"):
        raise Refusal("A pin needs a note or a label.", "Give a note's name, without brackets.")
    link = f"[[{note}]]" if note else ""
    if fence.name == "map":
        inside = _in_ours(fence.lines, place, {"note": link, "label": label, "hidden": hidden})
    else:
        inside = _in_leaflet(fence.lines, place, link, label, hidden, size)
    return with_fence(text, fence, inside)


def fence_of(text: str, number: int) -> MapFence:
    fences = map_fences(text)
    if not 0 <= number < len(fences):
        raise Refusal("That map is no longer in this note.", "Open the note again.")
    if not fences[number].sound:
        raise Refusal(*UNCLOSED)
    return fences[number]


def numbers_for(at: Point, grid: Grid | None, size: Size) -> str:
    """As a fence has them: per cent or, with a Leaflet block's grid, latitude and longitude."""
    numbers = grid.coordinates(at, size) if grid else at
    return ", ".join(f"{n:f}".rstrip("0").rstrip(".") for n in numbers)


def with_fence(text: str, fence: MapFence, inside: list[str]) -> str:
    lines = text.split("\n")
    typed = dict(zip(fence.lines, lines[fence.first :], strict=False))
    written = [typed.get(line, fence.lead + line) for line in inside]
    lines[fence.first : fence.first + len(fence.lines)] = written
    return "\n".join(lines)


def _in_ours(lines: list[str], at: Point, keys: dict[str, str | bool]) -> list[str]:
    pin = {"at": [int(n) if n == int(n) else n for n in at]}
    try:
        fence = Editable("\n".join(lines), "")
        fence.append("pins", pin | {key: each for key, each in keys.items() if each})
    except CampaignError as error:
        raise Refusal(
            f"This map can't be read. {error.problems[0].what}", "Mend it first."
        ) from None
    return fence.lines


def _in_leaflet(
    lines: list[str], at: Point, link: str, label: str, hidden: bool, size: Size
) -> list[str]:
    content = "\n".join(lines)
    numbers = numbers_for(at, grid_of(content), size)
    quoted = '"{}"'.format(label.replace('"', "”")) if label else ""
    marker = ", ".join(["hidden" if hidden else "default", numbers, link, quoted]).rstrip(", ")
    last = max((line for line, key, _ in entries_in(content) if key == "marker"), default=0)
    if last and not KEY.match(lines[last - 1]):
        # The plugin can't read a list and a repeated key together.
        indent = lines[last - 1].partition("-")[0]
        return [*lines[:last], f"{indent}- [{marker}]", *lines[last:]]
    return [*lines, f"marker: {marker}"]
