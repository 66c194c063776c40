"""Images and attachments. Only those that a visible page uses are ever opened."""

import struct
from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from zidara_journal import limits
from zidara_journal.cache import Cache, key_of, libraries
from zidara_journal.edition.wiki.pages import stem
from zidara_journal.notes.slugs import Slugs
from zidara_journal.problems import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 2000
# The widest that a page's text is set, in CSS pixels.
COLUMN = 704
# What each kind of image is written as.
IMAGES = {".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp", ".avif": "webp", ".gif": "gif"}
IMAGES |= dict.fromkeys((".png", ".bmp", ".tif", ".tiff"), "png")
# Kinds that a browser can't run. Nothing else is published, whatever links to it.
ATTACHMENTS = {".pdf": "pdf"}
ATTACHMENTS |= dict.fromkeys(
    (".mp3", ".ogg", ".oga", ".opus", ".wav", ".m4a", ".aac", ".flac", ".weba"), "audio"
)
ATTACHMENTS |= dict.fromkeys((".mp4", ".m4v", ".mov", ".mkv", ".webm"), "video")
# Kinds that browsers don't show, by what to save them as instead.
NOT_SHOWN = {
    "a PNG or a JPEG": ".psd .xcf .kra .ai .eps .jxl .jp2 .tga .ico .dng .cr2 .cr3 .nef .arw .svgz",
    "an MP3": ".wma .aif .aiff .mid .midi .amr .caf",
    "an MP4": ".avi .wmv .flv .mpg .mpeg .3gp .ogv .mts",
    "a PDF": ".doc .docx .odt .rtf .xls .xlsx .ods .ppt .pptx .odp .epub",
}
# What Pillow's readers, and XML's, raise for a file that is cut short or garbled.
DAMAGE = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    RuntimeError,
    LookupError,
    TypeError,
    ArithmeticError,
    struct.error,
)


class Asset(NamedTuple):
    url: str
    # "image", "audio", "video" or "pdf".
    kind: str
    load: Callable[[], bytes]
    size: tuple[int, int] | None = None
    # An attachment is copied from here, since it may be too large to hold in memory.
    source: Path | None = None
    # The address of each narrower version, by its width.
    narrower: tuple[tuple[int, str], ...] = ()

    @property
    def is_image(self) -> bool:
        return self.kind == "image"

    def attributes(self, href: Callable[[str], str | None], width: int = 0) -> dict[str, str]:
        """Those of an <img> that shows it, at most `width` wide if that is given. Unescaped."""
        full, height = self.size or (0, 0)
        found = {"src": href(self.url) or "", "loading": "lazy"}
        width = width or full
        if width:
            found["width"] = str(width)
        if full:
            found["height"] = str(max(round(height * width / full), 1))
        if self.narrower:
            versions = (*self.narrower, (full, self.url))
            found["srcset"] = ", ".join(f"{href(url)} {pixels}w" for pixels, url in versions)
            shown = min(width, COLUMN)
            found["sizes"] = f"(max-width: {shown}px) 92vw, {shown}px"
        return found


def how_to_show(file: str) -> str:
    """The mend for a picture, a sound, a film or a document that we can't show. Otherwise blank."""
    suffix = Path(file).suffix.lower()
    forms = (form for form, suffixes in NOT_SHOWN.items() if suffix in suffixes.split())
    return next((f"Save it as {form}." for form in forms), "")


def is_media(file: str) -> bool:
    return Path(file).suffix.lower() in (*IMAGES, ".svg", *ATTACHMENTS)


def asset_of(root: Path, file: str, cache: Cache, detailed: bool = False) -> Asset:
    path, suffix = root / file, Path(file).suffix.lower()
    place = blake2b(file.encode(errors="replace"), digest_size=4).hexdigest()
    name = f"media/{Slugs().new(stem(file), 'file')}-{place}"
    if suffix in ATTACHMENTS:
        if path.stat().st_size > limits.ATTACHMENT_BYTES:
            what = f"is over {limits.ATTACHMENT_BYTES // 10**9} GB."
            raise Refusal(what, "Host it elsewhere, and link to its address.")
        return Asset(name + suffix, ATTACHMENTS[suffix], path.read_bytes, source=path)

    def load() -> bytes:
        data = path.read_bytes()
        make = (
            partial(_cleaned, data) if suffix == ".svg" else partial(_for_web, data, IMAGES[suffix])
        )
        return cache.remember(key_of("image", suffix, libraries("PIL", "tinycss2"), data), make)

    # It is made now, to find any fault, and fetched again later, so a gallery needn't fit in memory.
    try:
        if path.stat().st_size > limits.IMAGE_BYTES:
            raise Refusal(f"is over {limits.IMAGE_BYTES // 10**6} MB.", "Scale it down.")
        made = load()
    except Refusal:
        raise
    except DAMAGE:
        raise Refusal("can't be read as an image.", "Save it again as a PNG or a JPEG.") from None
    if suffix == ".svg":
        return Asset(name + suffix, "image", load)
    return Asset(
        f"{name}.{IMAGES[suffix].replace('jpeg', 'jpg')}", "image", load, _opened(made).size
    )


def _opened(data: bytes) -> "Image":
    import PIL.Image

    too_large = Refusal(
        f"has over {limits.IMAGE_PIXELS // 10**6} million pixels.", "Scale it down."
    )
    try:
        image = PIL.Image.open(
            BytesIO(data), formats=["PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"]
        )
        frames = getattr(image, "n_frames", 1)
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    if image.width * image.height * frames > limits.IMAGE_PIXELS:
        raise too_large
    return image


def _for_web(data: bytes, kind: str) -> bytes:
    """Scaled, upright, and without the metadata, which may hold a prompt, a place or a name."""
    from PIL import ImageOps

    image, out = _opened(data), BytesIO()
    if kind == "gif" and image.format == "GIF":
        image.save(out, kind, save_all=True, comment=b"")
        return out.getvalue()
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    mode = "RGBA" if image.has_transparency_data and kind != "jpeg" else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image = ImageOps.exif_transpose(image)
    image.info = {}
    image.save(out, kind, quality=85)
    return out.getvalue()


def _cleaned(data: bytes) -> bytes:
    from zidara_journal.edition.svg import cleaned

    return cleaned(data, _for_web)
