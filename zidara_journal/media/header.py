"""What can be known of an image without decoding it."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from zidara_journal import limits
from zidara_journal.problems import Refusal

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP", "TIFF"]
# In the others, further frames are pages, depth maps or previews.
ANIMATED = ("PNG", "GIF", "WEBP", "AVIF")
# What the readers of pictures, sounds and XML raise for a file that is cut short or garbled.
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
ORIENTATION, SIDEWAYS = 0x0112, (5, 6, 7, 8)
END_OF_JPEG = b"\xff\xd9"


class Header(NamedTuple):
    # As it is shown, once it is upright.
    width: int
    height: int
    # Exif's number for the turn that makes it so.
    orientation: int
    frames: int


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except DAMAGE:
        raise Refusal("can't be read as an image.", "Save it again as a PNG or a JPEG.") from None


def opened(file: BinaryIO) -> "ImageFile":
    """Opens an image.

    By what is in it, since a phone or a browser often gives a file the wrong suffix.
    """
    from PIL import Image, UnidentifiedImageError

    try:
        return Image.open(file, formats=FORMATS)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        from pillow_heif import HeifImageFile

        file.seek(0)
        return HeifImageFile(file)  # type: ignore[no-untyped-call]


def header_of(file: BinaryIO) -> Header:
    # Pillow warns of a large image and of garbled Exif, in words that are no help to a GM.
    with warnings.catch_warnings(action="ignore"):
        image = opened(file)
        start = file.tell()
        frames = getattr(image, "n_frames", 1) if image.format in ANIMATED else 1
        if image.width * image.height * frames > limits.IMAGE_PIXELS:
            raise _too_large()
        orientation = _orientation(image)
    if image.format in ("JPEG", "MPO"):
        # This is the one reader that doesn't notice a download that was cut short.
        file.seek(start)
        if END_OF_JPEG not in file.read():
            raise EOFError
    image.verify()
    width, height = image.size[::-1] if orientation in SIDEWAYS else image.size
    return Header(width, height, orientation, frames)


def _orientation(image: "ImageFile") -> int:
    from PIL import Image

    try:
        # A PNG's own method would decode it, to look for Exif after the pixels. Browsers don't.
        found = Image.Image.getexif(image).get(ORIENTATION)
    except DAMAGE:
        return 1
    # Pillow turns a TIFF itself.
    return found if isinstance(found, int) and image.format != "TIFF" else 1


def _too_large() -> Refusal:
    return Refusal(f"has over {limits.IMAGE_PIXELS // 10**6} million pixels.", "Scale it down.")
