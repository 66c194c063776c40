"""An image as it is published: its sizes, known from its header, and then its files."""

import json
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from pathlib import Path
from threading import Semaphore
from typing import TYPE_CHECKING, BinaryIO

from zidara_journal.cache import Cache, Kept, bytes_of, key_of, libraries
from zidara_journal.media.header import Header, header_of, refusing_damage
from zidara_journal.problems import Refusal

if TYPE_CHECKING:
    from zidara_journal.media.pixels import Pixels

Size = tuple[int, int]
LONGEST_SIDE = 2000
# The most that WebP holds.
LONGEST_SIDE_OF_A_MAP = 16_383
# An A4 page at 300 dots an inch.
LONGEST_SIDE_ON_PAPER = 3500
# For an emblem or a portrait, then for phones, and then for zooming into a map.
WIDTHS = (400, 800, 1200, 2000, 4000)
# A version that is nearly as wide as the widest isn't worth making.
WORTH_IT = 0.7
# Making an image takes about 10 bytes a pixel, so only two of the largest are made at once.
MANY_PIXELS, TURNS_FOR_THE_LARGE = 16_000_000, Semaphore(2)


def key_for(path: Path) -> str:
    """Tells whether a file has changed, without reading it."""
    seen = path.stat()
    stamp = f"{seen.st_size} {seen.st_mtime_ns} {seen.st_ctime_ns} {seen.st_ino}"
    return key_of(
        "image",
        libraries("PIL", "pillow_heif", "resvg_py", "mutagen", "pypdf"),
        str(path.absolute()),
        stamp,
    )


class Picture:
    def __init__(
        self, path: Path, cache: Cache, is_map: bool, report: Callable[[Refusal], None]
    ) -> None:
        """`report` is told of damage that shows only once the pixels are read."""
        self.path, self.cache, self.is_map, self.report = path, cache, is_map, report
        self.key = key_for(path)
        self.header, self.size = self._measure()
        width, height = self.size
        narrower = [each for each in WIDTHS if each <= width * WORTH_IT]
        # Of each version, from the narrowest.
        self.sizes = [(each, max(round(height * each / width), 1)) for each in narrower]
        self.sizes.append(self.size)

    @property
    def drawn_size(self) -> Size:
        """The room that it takes on a page that is wide enough."""
        return self.size

    def is_made(self) -> bool:
        return all(self.cache.file(self._name(size)) for size in self.sizes)

    def made(self, sizes: Iterable[Size]) -> list[Kept]:
        found: dict[Size, Kept | None] = {size: self.cache.file(self._name(size)) for size in sizes}
        if missing := [size for size, kept in found.items() if not kept]:
            found |= self._make(missing)
        return [kept for kept in found.values() if kept]

    def for_paper(self) -> bytes:
        size = _fitted(self.header, min(max(self.size), LONGEST_SIDE_ON_PAPER))

        def make() -> bytes:
            with refusing_damage():
                return self._pixels(size, moving=False).for_paper()

        try:
            return bytes_of(self.cache.remember_file(f"{self.key}-{size[0]}.print", make))
        except Refusal as refusal:
            return self._blanks(refusal, [size])[size]

    def _make(self, sizes: list[Size]) -> dict[Size, Kept]:
        is_large = self.header.width * self.header.height * self.header.frames > MANY_PIXELS
        try:
            with TURNS_FOR_THE_LARGE if is_large else nullcontext(), refusing_damage():
                pixels = self._pixels(self.size, moving=True)
                made = {size: pixels.for_web(size, self.is_map) for size in sizes}
        except Refusal as refusal:
            # They aren't kept, so that each build warns again.
            return dict(self._blanks(refusal, sizes))
        return {size: self.cache.keep_file(self._name(size), data) for size, data in made.items()}

    def _blanks(self, refusal: Refusal, sizes: list[Size]) -> dict[Size, bytes]:
        from zidara_journal.media.pixels import blank

        self.report(refusal)
        return {size: blank(size) for size in sizes}

    def _name(self, size: Size) -> str:
        return f"{self.key}-{'map-' if self.is_map else ''}{size[0]}.webp"

    def _measure(self) -> tuple[Header, Size]:
        """Its header, and the size of its widest version."""
        known = self.cache.remember_file(f"{self.key}.json", self._read_header)
        header = Header(*json.loads(bytes_of(known)))
        return header, _fitted(header, LONGEST_SIDE_OF_A_MAP if self.is_map else LONGEST_SIDE)

    def _open(self) -> BinaryIO:
        return self.path.open("rb")

    def _read_header(self) -> bytes:
        with self._open() as file:
            return json.dumps(header_of(file)).encode()

    def _pixels(self, size: Size, moving: bool) -> "Pixels":
        from zidara_journal.media.pixels import Pixels

        with self._open() as file:
            return Pixels(file, self.header, size, moving)


def _fitted(header: Header, longest: int) -> Size:
    scale = min(longest / max(header.width, header.height), 1)
    return max(round(header.width * scale), 1), max(round(header.height * scale), 1)
