"""Making an image anew from its pixels alone. Its metadata may hold a prompt, a place or a name."""

from contextlib import suppress
from io import BytesIO
from typing import BinaryIO

from PIL import Image, ImageSequence

from zidara_journal.media.header import SIDEWAYS, Header, opened

Size = tuple[int, int]
# WebP's slower methods take twice the time to save a twentieth of the bytes.
METHOD = 2
# A quicker one adds a sixth, which in a thumbnail is a few kilobytes.
THUMBNAIL, THUMBNAIL_METHOD = 400, 1
QUALITY, MAP_QUALITY, PRINT_QUALITY = 75, 85, 90
# For a lossless WebP, the quality is how hard to try.
EFFORT = 20
# Line art has few colours in a sample of its pixels, and most of the sample is a handful of them.
SAMPLE, FEW_COLOURS, HANDFUL, MOST = 128, 2048, 16, 0.7
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Pixels:
    """An image's frames: upright, in sRGB and of the given size."""

    def __init__(self, file: BinaryIO, header: Header, size: Size, moving: bool = True) -> None:
        image = opened(file)
        stored = size[::-1] if header.orientation in SIDEWAYS else size
        # A JPEG can be decoded at a half or a quarter of its size, in far less time.
        image.draft(None, stored)
        # A GIF that doesn't say how often to play plays once.
        self.loop: int = image.info.get("loop", 1)
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []
        is_moving = moving and header.frames > 1
        for frame in ImageSequence.Iterator(image) if is_moving else [image]:
            plain = _in_eight_bits(frame.copy() if is_moving else frame)
            if not self.frames:
                # Scaling would blur the flat colours that tell it.
                self.is_line_art = _is_line_art(plain)
            made = _in_srgb(_scaled(plain, stored), image.info.get("icc_profile"))
            turn = TURNS.get(header.orientation)
            self.frames.append(made if turn is None else made.transpose(turn))
            self.durations.append(round(frame.info.get("duration", 0)))

    def for_web(self, size: Size, is_map: bool) -> bytes:
        first, *others = (_scaled(frame, size) for frame in self.frames)
        quality = MAP_QUALITY if is_map else QUALITY
        options = {"save_all": True, "append_images": others} if others else {}
        return _saved(
            first,
            "webp",
            lossless=self.is_line_art,
            quality=EFFORT if self.is_line_art else quality,
            method=THUMBNAIL_METHOD if size[0] <= THUMBNAIL and not self.is_line_art else METHOD,
            duration=self.durations,
            loop=self.loop,
            **options,
        )

    def for_paper(self) -> bytes:
        """A PDF holds a JPEG as it is, and would hold a WebP at ten times its size."""
        if self.is_line_art or self.frames[0].mode == "RGBA":
            return self.still("png")
        return self.still("jpeg")

    def still(self, kind: str) -> bytes:
        image = self.frames[0].convert("RGB") if kind == "jpeg" else self.frames[0]
        return _saved(image, kind, quality=PRINT_QUALITY)


def blank(size: Size) -> bytes:
    """Stands in for an image whose pixels can't be read."""
    return _saved(Image.new("RGBA", size), "webp", lossless=True, quality=0, method=0)


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    out = BytesIO()
    # A file's own image reads its metadata again as it is saved. A copy has only pixels.
    image = image.copy()
    image.info = {}
    image.save(out, kind, **options)
    return out.getvalue()


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Grey, RGB or CMYK, with alpha only if something shows through."""
    if image.mode.startswith("I"):
        # Converting alone would clip every value over 255 to white.
        return image.convert("I").point(lambda value: value / 257 + 0.5).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
        if alpha.getextrema()[0] != 255:
            # What was rubbed out of a map is often still there, under no opacity.
            image.paste((0, 0, 0, 0), mask=alpha.point([255] + [0] * 255))
            return image
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        # Browsers, too, ignore a profile that is damaged or doesn't fit its image.
        with suppress(OSError, ImageCms.PyCMSError):
            source = ImageCms.ImageCmsProfile(BytesIO(profile))
            if not (source.profile.profile_description or "").startswith("sRGB"):
                srgb = ImageCms.createProfile("sRGB")
                image = ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
    return image if image.mode == mode else image.convert(mode)


def _scaled(image: Image.Image, size: Size) -> Image.Image:
    if image.size == size:
        return image
    return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=1.25)


def _is_line_art(image: Image.Image) -> bool:
    sample = image.resize((SAMPLE, SAMPLE), Image.Resampling.NEAREST)
    counts = sorted(count for count, _ in sample.getcolors(FEW_COLOURS) or ())
    return sum(counts[-HANDFUL:]) > MOST * SAMPLE**2
