"""The Leaflet plugin's blocks. They look like YAML, but a key may repeat, and links are bare."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from zidara_journal.marks.files.keys import in_front
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.remarks import Value, remarks_on
from zidara_journal.notes.maps.spec import (
    NUMBER,
    Grid,
    MapSpec,
    Wanted,
    link_in,
    marks_in,
    numbers_in,
)
from zidara_journal.notes.maps.typed import REMARK, Typed
from zidara_journal.text.yaml.fields import as_list
from zidara_journal.text.yaml.reader import Document, scalars

# Where the plugin keeps the markers that were placed by clicking.
DATA_FILE = ".obsidian/plugins/obsidian-leaflet-plugin/data.json"
KEY = re.compile(r"\s*([\w-]+)\s*:(.*)")
FIELD = re.compile(r"""\s*(?:"([^"]*)"\s*|'([^']*)'\s*|((?:\[\[.*?\]\]|[^,])*))(?:,|$)""")
GATHERS = ("markerfile", "markerfolder", "markertag", "filtertag", "linksto", "linksfrom")
ONLY_NUMBERS = re.compile(r"[-+0-9.,\[\]\s]+")
CLOSEST_ZOOM = 40


def read_leaflet(content: str, labels: Labels) -> Typed:
    entries = list(entries_in(content))
    values: dict[str, list[str]] = {}
    for _, key, value in entries:
        values.setdefault(key, []).append(REMARK.sub("", value).strip())
    layers = [link_in(each) for value in values.get("image", ()) for each in _images(value)]
    images, names = [href for href, _ in layers], [name for _, name in layers]
    if not images:
        what = "This map draws on a map of the real world, from another host."
        return Typed(faults=[(1, what, "Give it a picture of your own, with “image:”.")])
    gathers = {key: values[key] for key in GATHERS if key in values}
    id = values.get("id", [""])[0].strip("\"'")
    switches = {key: each for key, each in values.items() if key not in ("marker", *GATHERS)}
    plan = MapSpec(images, grid=grid_of(content), id=id, gathers=gathers, names=names)
    typed = Typed(plan, in_front(Document("", switches), labels, known=switches))
    typed.layer_marks = [marks_in(name, labels) if name else [] for name in names]
    markers = [
        Value((line,), line - 1, line - 1, line - 1) for line, key, _ in entries if key == "marker"
    ]
    # Its markers are no list, so a comment's indent says nothing.
    remarks = list(remarks_on([each.strip() for each in content.split("\n")], markers, labels))
    for line, _, value in (entry for entry in entries if entry[1] == "marker"):
        kind, *rest = fields_of(REMARK.sub("", value))
        if len(rest) < 2 or not all(map(NUMBER.fullmatch, rest[:2])):
            mend = "Write it as “marker: default, latitude, longitude, [[Note]]”."
            typed.faults.append((line, "This marker can't be read.", mend))
            continue
        link, alias = link_in("".join(rest[2:3]))
        # What follows the description is two zoom levels, unless it had commas in it.
        said = [each for each in rest[3:] if each and not NUMBER.fullmatch(each)]
        # Older versions of the plugin wrote its layer's picture there.
        on = {
            each: n
            for each in said
            for n, href in enumerate(images)
            if link_in(unquote(each))[0] == href
        }
        label = ", ".join(each for each in said if each not in on)
        found = marks_on_a_marker(kind, [label, alias], labels)
        found += [each.mark._replace(form="pin") for each in remarks if each.at == (line,)]
        wanted = Wanted(
            [float(rest[0]), float(rest[1])],
            link,
            alias or label,
            layer=max(on.values(), default=0),
        )
        typed.pins.append((wanted, [mark._replace(line=line) for mark in found]))
    return typed


def markers_in(
    front: Mapping[str, Any], listed: Collection[str], labels: Labels
) -> Iterator[tuple[Wanted, list[Mark]]]:
    """Where a note's front matter says that it is. Only a `listed` key can place it."""
    place = ",".join(scalars(front.get("location"))) if "location" in listed else ""
    numbers = numbers_in(place) if ONLY_NUMBERS.fullmatch(place) else []
    kind = " ".join(scalars(front.get("mapmarker")))
    for at in zip(numbers[::2], numbers[1::2], strict=False):
        yield Wanted(at), marks_on_a_marker(kind, [], labels)
    for marker in as_list(front.get("mapmarkers")) if "mapmarkers" in listed else ():
        match marker:
            case [kind, [str(latitude), str(longitude)], *rest] if NUMBER.fullmatch(
                latitude
            ) and NUMBER.fullmatch(longitude):
                label = " ".join(each for each in scalars(rest[:1]) if not NUMBER.fullmatch(each))
                wanted = Wanted([float(latitude), float(longitude)], label=label)
                yield wanted, marks_on_a_marker(" ".join(scalars(kind)), [label], labels)


def marks_on_a_marker(kind: str, words: list[str], labels: Labels) -> list[Mark]:
    """Its kind names an icon, and is as short and as chosen as a tag."""
    of_kind = [mark._replace(form="pin") for mark in [labels.judge("tag", kind)] if mark]
    return of_kind + [mark for each in words for mark in marks_in(each, labels)]


def entries_in(content: str) -> Iterator[tuple[int, str, str]]:
    """The line, the key and the value of each line, or of each item of a list."""
    key = ""
    for number, line in enumerate(content.split("\n"), 1):
        if line.lstrip().startswith("-"):
            yield number, key, line.lstrip()[1:].strip()
        elif found := KEY.match(line):
            key = found[1].lower()
            if found[2].strip():
                yield number, key, found[2].strip()


def grid_of(content: str) -> Grid:
    def numbers(wanted: str) -> list[float]:
        values = (value for _, key, value in entries_in(content) if key == wanted)
        return numbers_in(" ".join(value.partition("#")[0] for value in values))

    corners, zoom = numbers("bounds")[:4], numbers("maxzoom")
    grid = Grid(max_zoom=min(max(zoom[0], -CLOSEST_ZOOM), CLOSEST_ZOOM)) if zoom else Grid()
    if len(corners) < 4 or corners[0] == corners[2] or corners[1] == corners[3]:
        return grid
    # Leaflet takes any two opposite corners. North is always up.
    (south, north), (west, east) = sorted(corners[::2]), sorted(corners[1::2])
    return grid._replace(bounds=(south, west, north, east))


def fields_of(value: str) -> list[str]:
    """The parts between its commas, which a link or quotes may hold too."""
    value = value.strip()[:2000]
    is_list = (
        value.startswith("[") and value.endswith("]") and not re.match(r"\[\[[^\[]|.*\]\(", value)
    )
    fields = FIELD.findall(value[1:-1] if is_list else value)
    return ["".join(parts).strip() for parts in fields[:-1] or fields]


def _images(value: str) -> list[str]:
    is_several = value.startswith("[") or value.count("[[") > 1
    return list(filter(None, fields_of(value))) if is_several else [value.strip("\"'")]
