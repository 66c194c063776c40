"""A file that pages use: its addresses, which are known at once, and its files, made when wanted."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache as once
from functools import partial
from hashlib import blake2b
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from zidara_journal import limits
from zidara_journal.cache import Cache, Kept, bytes_of, key_of
from zidara_journal.edition.media.film import without_its_place
from zidara_journal.edition.media.header import refusing_damage
from zidara_journal.edition.media.kinds import KINDS, suffix_of
from zidara_journal.edition.media.picture import Picture, Size, key_for, recoded
from zidara_journal.marks.answers import COVERED_FORM
from zidara_journal.problems import Refusal
from zidara_journal.text.names import flatten
from zidara_journal.text.slugs import Slugs

# The widest that a page's text is set, in CSS pixels.
COLUMN = 704
# In the name of a file or of a folder.
MAP = re.compile(r"maps?(?![a-z])", re.IGNORECASE)


class Words(NamedTuple):
    """An SVG's."""

    # Labels that may be out of sight. Its file has only those that the GM has shown.
    covered: Sequence[str] = ()
    shown: Sequence[str] = ()
    # The names of the layers and groups that are drawn. Its file has none of them.
    layers: Sequence[str] = ()


NO_WORDS = Words()


@dataclass(frozen=True, eq=False)
class Asset:
    # "image", "audio", "video" or "pdf".
    kind: str
    # Of each version, from the narrowest. Only an image that has pixels has more than one.
    urls: Sequence[str]
    # What its files come from. Anything but a picture is one file.
    source: Picture | Callable[[], Kept]
    # The room that an SVG takes, if it says.
    drawn_size: Size | None = None
    words: Words = NO_WORDS

    @property
    def url(self) -> str:
        return self.urls[-1]

    @property
    def is_image(self) -> bool:
        return self.kind == "image"

    @property
    def size(self) -> Size | None:
        """In pixels, so an SVG has none."""
        return self.source.size if isinstance(self.source, Picture) else None

    def attributes(
        self, href: Callable[[str], str | None], width: int = 0, room: int = COLUMN
    ) -> dict[str, str]:
        """Those of an <img> that shows it `width` wide, or else as wide as it is. Unescaped."""
        found = {"src": href(self.url) or ""}
        size = self.size or self.drawn_size
        if width := width or (size[0] if size else 0):
            found["width"] = str(width)
        if size:
            found["height"] = str(max(round(size[1] * width / size[0]), 1))
        if isinstance(self.source, Picture) and len(self.urls) > 1:
            versions = zip(self.urls, self.source.sizes, strict=True)
            found["srcset"] = ", ".join(f"{href(url)} {across}w" for url, (across, _) in versions)
            shown = min(width, room)
            found["sizes"] = f"(max-width: {shown}px) 92vw, {shown}px"
        return found | {"loading": "lazy"}

    def is_made(self) -> bool:
        return not isinstance(self.source, Picture) or self.source.is_made()

    def files(self) -> dict[str, Kept]:
        """Paths where they can be, so that a gallery needn't fit in memory."""
        if isinstance(self.source, Picture):
            return dict(zip(self.urls, self.source.made(self.source.sizes), strict=True))
        return {self.url: self.source()}

    def load(self, url: str) -> bytes:
        """Makes only that version."""
        if isinstance(self.source, Picture):
            return bytes_of(*self.source.made([self.source.sizes[self.urls.index(url)]]))
        return bytes_of(self.source())

    def for_paper(self) -> bytes:
        return self.source.for_paper() if isinstance(self.source, Picture) else self.load(self.url)


def asset_of(
    root: Path,
    file: str,
    cache: Cache,
    detailed: bool = False,
    *,
    report: Callable[[Refusal], None],
    shown: frozenset[str] = frozenset(),
) -> Asset:
    """It is refused at once if it can be. `report` is told of what shows only in the making.

    An image keeps all its detail if that is asked for, or if it is named as a map.
    `shown` holds the doubts that the GM has made public in it.
    """
    path, suffix = root / file, suffix_of(file)
    place = blake2b(file.encode(errors="replace"), digest_size=4).hexdigest()
    name = f"media/{Slugs().new(PurePosixPath(file).stem, 'file')}-{place}"
    if KINDS[suffix] != "image":
        if path.stat().st_size > limits.ATTACHMENT_BYTES:
            what = f"is over {limits.ATTACHMENT_BYTES // 10**9} GB."
            raise Refusal(what, "Host it elsewhere, and link to its address.")
        return Asset(KINDS[suffix], [name + suffix], partial(without_its_place, path, cache))
    with refusing_damage():
        if path.stat().st_size > limits.IMAGE_BYTES:
            raise Refusal(f"is over {limits.IMAGE_BYTES // 10**6} MB.", "Scale it down.")
        if suffix == ".svg":
            drawing, words = _drawing(path, cache, shown)
            return Asset("image", [name + suffix], lambda: drawing, _room_for(drawing), words)
        picture = Picture(path, cache, detailed or bool(MAP.search(file)), report)
    name += "-map" if picture.is_map else ""
    narrower = [f"{name}-{width}.webp" for width, _ in picture.sizes[:-1]]
    return Asset("image", [*narrower, f"{name}.webp"], picture)


def _drawing(path: Path, cache: Cache, shown: frozenset[str]) -> tuple[Kept, Words]:
    """An SVG as it is published."""

    @once
    def made() -> tuple[bytes, bytes]:
        from zidara_journal.edition.svg import cleaned

        covered: list[str] = []

        def keeps(words: str) -> bool:
            covered.append(words)
            return flatten(f"{COVERED_FORM} {words}") in shown

        svg = cleaned(path.read_bytes(), recoded, keeps)
        return svg.data, json.dumps(Words(covered, svg.labels, svg.layers)).encode()

    key = key_of(key_for(path), *sorted(id for id in shown if id.startswith(COVERED_FORM)))
    listed = cache.remember_file(f"{key}.json", lambda: made()[1])
    words = Words(*json.loads(bytes_of(listed)))
    return cache.remember_file(f"{key}.svg", lambda: made()[0]), words


def _room_for(drawing: Kept) -> Size | None:
    """One that gives only its shape fills the column. With other units, the browser works it out."""
    from xml.etree.ElementTree import iterparse

    _, root = next(iterparse(BytesIO(bytes_of(drawing)), ["start"]))
    sides = [root.get(side, "100%").removesuffix("px") for side in ("width", "height")]
    fills = sides == ["100%", "100%"]
    try:
        width, height = map(
            float, root.get("viewBox", "").replace(",", " ").split()[2:] if fills else sides
        )
        size = (COLUMN, round(COLUMN * height / width)) if fills else (round(width), round(height))
    except (ValueError, ArithmeticError):
        return None
    return size if min(size) > 0 else None
