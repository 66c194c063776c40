"""A file that pages use: its addresses, which are known at once, and its files, made when wanted."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from pathlib import Path

from zidara_journal import limits
from zidara_journal.cache import Cache, Kept, bytes_of
from zidara_journal.media.attachments.attachment import Attachment
from zidara_journal.media.header import refusing_damage
from zidara_journal.media.kinds import COLUMN, KINDS, suffix_of
from zidara_journal.media.picture import Picture, Size
from zidara_journal.media.svg.drawing import Drawing
from zidara_journal.problems import Refusal

# In the name of a file or of a folder.
MAP = re.compile(r"maps?(?![a-z])", re.IGNORECASE)
FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">'
    '<image width="{0}" height="{1}" preserveAspectRatio="none" href="data:image/webp;base64,{2}"/>'
    "</svg>"
)


@dataclass(frozen=True, eq=False)
class Asset:
    # The one in the campaign that it comes from. Its name is for the GM alone.
    file: str
    # "image", "audio", "video" or "pdf".
    kind: str
    # Of each version, from the narrowest. Only an image has more than one.
    urls: Sequence[str]
    # What its files come from. Anything but a picture is one file.
    source: Picture | Attachment

    @property
    def url(self) -> str:
        return self.urls[-1]

    @property
    def is_image(self) -> bool:
        return self.kind == "image"

    @property
    def size(self) -> Size | None:
        """In the pixels that the GM gave it, so an SVG has none."""
        return None if isinstance(self.source, Drawing) else self.drawn_size

    @property
    def drawn_size(self) -> Size | None:
        """The room that an image takes on a page that is wide enough."""
        return self.source.drawn_size if isinstance(self.source, Picture) else None

    @property
    def face(self) -> object:
        """All that a page can show of it."""
        sizes = self.source.sizes if isinstance(self.source, Picture) else ()
        return self.urls, sizes, self.drawn_size

    def attributes(
        self, href: Callable[[str], str | None], width: int = 0, room: int = COLUMN
    ) -> dict[str, str]:
        """Those of an <img> that shows it `width` wide, or else as wide as it is. Unescaped."""
        found = {"src": href(self.url) or ""}
        size = self.drawn_size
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
        return {self.url: self.source.made()}

    def load(self, url: str) -> bytes:
        """Makes only that version."""
        if isinstance(self.source, Picture):
            return bytes_of(*self.source.made([self.source.sizes[self.urls.index(url)]]))
        return bytes_of(self.source.made())

    def for_a_stylesheet(self) -> tuple[str, Callable[[], bytes]]:
        """An address and its file. CSS tiles a picture by its size, so a frame gives an SVG its own."""
        if not isinstance(self.source, Drawing):
            return self.url, partial(self.load, self.url)
        frame = partial(FRAME.format, *self.source.drawn_size)
        url = f"{self.url.removesuffix('.webp')}.svg"
        return url, lambda: frame(b64encode(self.load(self.url)).decode()).encode()

    def for_paper(self) -> bytes:
        return self.source.for_paper() if isinstance(self.source, Picture) else self.load(self.url)


def asset_of(
    root: Path,
    file: str,
    cache: Cache,
    detailed: bool = False,
    *,
    report: Callable[[Refusal], None],
) -> Asset:
    """Opens a picture or an attachment.

    It is refused at once if it can be. `report` is told of what shows only in the making.

    An image keeps all its detail if that is asked for, or if it is named as a map.
    """
    path, suffix = root / file, suffix_of(file)
    # Its own name may give a secret away.
    name = f"media/{blake2b(file.encode(errors='replace'), digest_size=8).hexdigest()}"
    if KINDS[suffix] != "image":
        if path.stat().st_size > limits.ATTACHMENT_BYTES:
            what = f"is over {limits.ATTACHMENT_BYTES // 10**9} GB."
            raise Refusal(what, "Host it elsewhere, and link to its address.")
        return Asset(file, KINDS[suffix], [name + suffix], Attachment(path, cache))
    with refusing_damage():
        if path.stat().st_size > limits.IMAGE_BYTES:
            raise Refusal(f"is over {limits.IMAGE_BYTES // 10**6} MB.", "Scale it down.")
        kind = Drawing if suffix == ".svg" else Picture
        picture = kind(path, cache, detailed or bool(MAP.search(file)), report)
    name += "-full" if picture.is_map else ""
    narrower = [f"{name}-{width}.webp" for width, _ in picture.sizes[:-1]]
    return Asset(file, "image", [*narrower, f"{name}.webp"], picture)
