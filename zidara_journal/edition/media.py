"""Images and attachments. Only those that a visible page uses are ever opened."""

import re
from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree

from zidara_journal import limits
from zidara_journal.cache import Cache, key_of, libraries
from zidara_journal.edition.pages import stem
from zidara_journal.notes.slugs import Slugs
from zidara_journal.problems import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 2000
# What each kind of image is written as.
IMAGES = {".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp", ".avif": "webp", ".gif": "gif"}
IMAGES |= dict.fromkeys((".png", ".bmp", ".tif", ".tiff"), "png")
# Kinds that a browser can't run. Nothing else is published, whatever links to it.
ATTACHMENTS = (".pdf", ".mp3", ".ogg", ".wav", ".m4a", ".flac", ".mp4", ".webm")
SVG = "{http://www.w3.org/2000/svg}"
DRAWING = re.compile(
    r"svg|g|defs|use|symbol|path|rect|circle|ellipse|line|poly\w+|text(Path)?|tspan|image|style"
    r"|\w+Gradient|stop|pattern|clipPath|mask|marker|filter|fe[A-Z]\w+"
)
REACHES_OUT = re.compile(r"@import|url\(\s*(?![\"']?(?:#|data:))", re.IGNORECASE)


class Asset(NamedTuple):
    url: str
    is_image: bool
    load: Callable[[], bytes]
    size: tuple[int, int] | None = None


def is_media(file: str) -> bool:
    return Path(file).suffix.lower() in (*IMAGES, ".svg", *ATTACHMENTS)


def asset_of(root: Path, file: str, cache: Cache) -> Asset:
    path, suffix = root / file, Path(file).suffix.lower()
    place = blake2b(file.encode(errors="replace"), digest_size=4).hexdigest()
    name = f"media/{Slugs().new(stem(file), 'file')}-{place}"
    if suffix in ATTACHMENTS:
        return Asset(name + suffix, False, path.read_bytes)

    def load() -> bytes:
        data = path.read_bytes()
        make = (
            partial(_cleaned, data) if suffix == ".svg" else partial(_for_web, data, IMAGES[suffix])
        )
        return cache.remember(key_of("image", suffix, libraries("PIL"), data), make)

    # It is made now, to find any fault, and fetched again later, so a gallery needn't fit in memory.
    try:
        if path.stat().st_size > limits.IMAGE_BYTES:
            raise Refusal(f"is over {limits.IMAGE_BYTES // 10**6} MB.", "Scale it down.")
        made = load()
    except Refusal:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, RecursionError):
        raise Refusal("can't be read as an image.", "Save it again as a PNG or a JPEG.") from None
    if suffix == ".svg":
        return Asset(name + suffix, True, load)
    return Asset(f"{name}.{IMAGES[suffix].replace('jpeg', 'jpg')}", True, load, _opened(made).size)


def _opened(data: bytes) -> "Image":
    import PIL.Image

    PIL.Image.MAX_IMAGE_PIXELS = None
    image = PIL.Image.open(
        BytesIO(data), formats=["PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"]
    )
    if image.width * image.height * getattr(image, "n_frames", 1) > limits.IMAGE_PIXELS:
        raise Refusal(f"has over {limits.IMAGE_PIXELS // 10**6} million pixels.", "Scale it down.")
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
    """An SVG with only what it draws: no scripts, no hidden layers, no editor's notes."""
    root = ElementTree.fromstring(data)
    if root.tag != f"{SVG}svg":
        raise ValueError(root.tag)
    _prune(root)
    ElementTree.register_namespace("", SVG[1:-1])
    cleaned: bytes = ElementTree.tostring(root, "utf-8")
    return cleaned


def _prune(element: ElementTree.Element) -> None:
    for name, value in list(element.attrib.items()):
        if name.endswith("href"):
            keep = value.startswith(("#", "data:image/png", "data:image/jpeg"))
        else:
            keep = not name.lower().startswith(("on", "{", "data-")) and not REACHES_OUT.search(
                value
            )
        if not keep:
            del element.attrib[name]
    for child in list(element):
        drawn = child.tag.startswith(SVG) and DRAWING.fullmatch(child.tag.removeprefix(SVG))
        unseen = child.get("display") == "none" or "display:none" in child.get("style", "").replace(
            " ", ""
        )
        if drawn and not unseen and not REACHES_OUT.search(child.text or ""):
            _prune(child)
        else:
            element.remove(child)
