"""A phone writes where it was into each video, and that is often the GM's home."""

import mmap
from collections.abc import Iterator
from pathlib import Path

from zidara_journal.cache import Cache, Kept
from zidara_journal.edition.media.picture import key_for

# These files are boxes within boxes. Each starts with its length and its type.
BOXED = (".mp4", ".m4v", ".mov", ".m4a")
HEAD = 8
HOLDERS, NOTES = (b"moov", b"trak"), (b"udta", b"meta")
# As Android, Apple and ffmpeg write it.
PLACES = (b"\xa9xyz", b".location.", b"loci")


def without_its_place(path: Path, cache: Cache) -> Kept:
    """The file itself, unless it tells a place. Then a copy whose notes are blank."""
    if path.suffix.lower() not in BOXED or not path.stat().st_size:
        return path
    name = key_for(path) + path.suffix
    if kept := cache.file(name):
        return kept
    # What we write to this mapping never reaches the file, and the rest isn't held in memory.
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY) as data:
        notes = list(_notes(data, 0, len(data), depth=len(HOLDERS)))
        if all(data.find(place, start, end) < 0 for start, _, end in notes for place in PLACES):
            return path
        for start, inside, end in notes:
            # Every box keeps its length, since the frames are found by their offsets.
            data[start + 4 : start + HEAD] = b"free"
            data[inside:end] = bytes(end - inside)
        return cache.keep_file(name, data)


def _notes(data: mmap.mmap, start: int, end: int, depth: int) -> Iterator[tuple[int, int, int]]:
    """Where each box of notes starts, where its contents do, and where it ends."""
    while start + HEAD <= end:
        length, kind = int.from_bytes(data[start : start + 4]), data[start + 4 : start + HEAD]
        inside = start + HEAD
        if length == 1:
            length, inside = int.from_bytes(data[inside : inside + 8]), inside + 8
        stop = min(start + length, end) if length else end
        if stop < inside:
            return
        if kind in NOTES:
            yield start, inside, stop
        elif kind in HOLDERS and depth:
            yield from _notes(data, inside, stop, depth - 1)
        start = stop
