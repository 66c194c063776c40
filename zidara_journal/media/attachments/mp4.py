"""Taking the tags out of an MP4, a .mov or an .m4a.

It is boxes within boxes. Each starts with its length and its type.
"""

from collections.abc import Iterator
from mmap import mmap
from typing import NamedTuple

HEAD = 8
FIRST = (b"ftyp", b"moov", b"mdat", b"free", b"skip", b"wide")
HOLDERS = (b"moov", b"trak", b"tref", b"mdia", b"minf", b"stbl")
# Editors keep XMP in a “uuid”, and leave old tags in free space.
TAGS = (b"udta", b"meta", b"uuid", b"free", b"skip")
# A dashcam's boxes, and then the tracks of GoPro, of Google's cameras, of DJI and of an iPhone
# that was told to record a route.
GPS_BOXES = (b"gps ", b"gps0", b"GPS ")
GPS_TRACKS = (b"gpmd", b"camm", b"djmd", b"location.ISO6709")


class Box(NamedTuple):
    kind: bytes
    start: int
    inside: int
    end: int


def blank_tags(data: mmap) -> bool:
    boxes = _all_boxes(data)
    titles = list(_chapter_titles(data, boxes))
    tags = [box for box in boxes if box.kind in TAGS and box.inside < box.end]
    for box in tags:
        data[box.start + 4 : box.start + HEAD] = b"free"
    for start, end in (*titles, *((box.inside, box.end) for box in tags)):
        data[start:end] = bytes(end - start)
    return bool(tags or titles)


def has_a_gps_track(data: mmap) -> bool:
    boxes = _all_boxes(data)
    described = (data[box.inside : box.end] for box in boxes if box.kind == b"stsd")
    return any(box.kind in GPS_BOXES for box in boxes) or any(
        track in each for each in described for track in GPS_TRACKS
    )


def _all_boxes(data: mmap) -> list[Box]:
    return list(_boxes(data, 0, len(data), len(HOLDERS))) if data[4:HEAD] in FIRST else []


def _boxes(data: mmap, start: int, end: int, depth: int) -> Iterator[Box]:
    while start + HEAD <= end:
        length, kind = _number(data, start), data[start + 4 : start + HEAD]
        inside = start + HEAD
        if length == 1:
            length, inside = _number(data, inside, 8), inside + 8
        stop = min(start + length, end) if length else end
        if stop < inside:
            return
        yield Box(kind, start, inside, stop)
        if kind in HOLDERS and depth:
            yield from _boxes(data, inside, stop, depth - 1)
        start = stop


def _chapter_titles(data: mmap, boxes: list[Box]) -> Iterator[tuple[int, int]]:
    """They are the frames of a track of text, which another track names as its chapters."""
    named = (box for box in boxes if box.kind == b"chap")
    ids = {_number(data, at) for box in named for at in range(box.inside, box.end, 4)}
    for track in (box for box in boxes if ids and box.kind == b"trak"):
        own = {box.kind: box for box in _boxes(data, track.inside, track.end, len(HOLDERS))}
        head, described = own.get(b"tkhd"), own.get(b"stsd")
        # Its id follows two dates, which are twice as long in the box's second version.
        is_named = (
            head and _number(data, head.inside + 12 + 8 * _number(data, head.inside, 1)) in ids
        )
        if (
            is_named
            and described
            and data[described.inside + 12 : described.inside + 16] in (b"text", b"tx3g")
        ):
            yield from _frames(data, own)


def _frames(data: mmap, own: dict[bytes, Box]) -> Iterator[tuple[int, int]]:
    """Where each starts and ends. They lie in chunks, and one table says how many each holds."""

    def table(kind: bytes, skipped: int = 8, width: int = 4) -> list[int]:
        places = range(own[kind].inside + skipped, own[kind].end, width) if kind in own else ()
        return [_number(data, at, width) for at in places]

    runs, (same, total, *sizes) = table(b"stsc"), [*table(b"stsz", 4), 0, 0]
    counts, count = dict(zip(runs[::3], runs[1::3], strict=False)), 0
    lengths = (
        same or sizes[place] for place in range(min(total, len(data) if same else len(sizes)))
    )
    for chunk, start in enumerate(table(b"stco") or table(b"co64", width=8), 1):
        count = counts.get(chunk, count)
        end = start + sum(length for _, length in zip(range(count), lengths, strict=False))
        if end <= len(data):
            yield start, end


def _number(data: mmap, start: int, width: int = 4) -> int:
    return int.from_bytes(data[start : start + width])
