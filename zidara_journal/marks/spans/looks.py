"""What an element's CSS and attributes do to the look of its text."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

EMPTY_TAGS = ("img", "br", "hr", "input", "source")
# Red, green, blue and alpha, each from 0 to 1.
Colour = tuple[float, float, float, float]
WHITE: Colour = (1, 1, 1, 1)
BLACK: Colour = (0, 0, 0, 1)
# Obsidian's names for its own colours.
THEMED = {"var(--background": WHITE, "var(--text-normal": BLACK}
LENGTH = re.compile(r"(-?(?:\d+\.?\d*|\.\d+))([a-z%]*)")
PIXELS = {"pt": 4 / 3, "em": 16, "rem": 16, "%": 0.16, "mm": 3.8, "cm": 38, "in": 96}
PIXELS |= {"vw": 10, "vh": 10}
SIZES = ("width", "height", "max-width", "max-height")
OFFSETS = ("left", "right", "top", "bottom", "text-indent", "margin-left", "margin-top")
FAINTEST, SMALLEST_PRINT, SMALLEST_BOX, FARTHEST = 0.15, 4, 1, 500
VANISHING = {
    "display": "none",
    "visibility": "hidden|collapse",
    "content-visibility": "hidden",
    "clip": r"rect\((?:[01](?:px)?[ ,]*){4}\)",
    "clip-path": r"inset\((?:[5-9]\d|100)%\)|circle\(0\D*\)",
    "transform": r".*(?:scale[xy]?\(0(?:\.0\d*)?[,)]|translate[xy]?\(-?\d{4}).*",
    "scale": "0",
    "zoom": r"0?\.0\d*",
    "filter": r".*(?:blur\((?!0(?:px)?\))|opacity\(0(?:\.0\d*|%)?\)).*",
    "font": r"(?:[a-z]+ )*[0-3](?:px|pt)?[ /].*",
}


class Look(NamedTuple):
    ink: Colour | None = None
    paper: Colour | None = None
    # How it is put out of sight whatever its colours, if it is.
    trick: str = ""


@lru_cache(maxsize=1024)
def look_of(css: str) -> Look:
    style = dict(_declarations(css))
    inks = (_colour(style.get(name, "")) for name in ("-webkit-text-fill-color", "color"))
    ink = next(filter(None, inks), None)
    behind = style.get("background-color") or style.get("background", "")
    if "text" in (style.get("background-clip"), style.get("-webkit-background-clip")):
        # Its background is what its letters are painted with.
        return Look(trick=_trick(style))
    paper = ink if behind == "currentcolor" else _colour(behind)
    return Look(ink, paper, "hidden" if behind == "currentcolor" else _trick(style))


def over(top: Colour, under: Colour) -> Colour:
    red, green, blue = (a * top[3] + b * (1 - top[3]) for a, b in zip(top[:3], under, strict=False))
    return red, green, blue, 1


def contrast(ink: Colour, paper: Colour) -> float:
    """WCAG's ratio, near enough: 1 for the same colour, and 21 for black on white."""
    dark, light = sorted(
        0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2 + 0.05
        for red, green, blue, _ in (over(ink, paper), paper)
    )
    return float(light / dark)


def _declarations(css: str) -> Iterator[tuple[str, str]]:
    import tinycss2

    for each in tinycss2.parse_blocks_contents(css, True, True):
        if each.type == "declaration":
            yield each.lower_name, tinycss2.serialize(each.value).strip().lower()


def _trick(style: Mapping[str, str]) -> str:
    if any(re.fullmatch(value, style.get(name, "")[:200]) for name, value in VANISHING.items()):
        return "hidden"
    opacity = LENGTH.fullmatch(style.get("opacity", "1"))
    if opacity and float(opacity[1]) / (100 if opacity[2] else 1) < FAINTEST:
        return "too faint to read"
    if any(size < SMALLEST_PRINT for size in _pixels(style, "font-size")):
        return "too small to read"
    if any(size <= SMALLEST_BOX for size in _pixels(style, *SIZES)):
        return "hidden"
    if any(offset < -FARTHEST for offset in _pixels(style, *OFFSETS)):
        return "off the page"
    return ""


def _pixels(style: Mapping[str, str], *names: str) -> Iterator[float]:
    for name in names:
        found = LENGTH.fullmatch(style.get(name, ""))
        # A share of another element's size tells nothing, unless it is none.
        if found and not (found[2] == "%" and name in SIZES and float(found[1])):
            yield float(found[1]) * PIXELS.get(found[2], 1)


def _colour(value: str) -> Colour | None:
    """The first in a value, which may be a shorthand. None for any that we can't work out."""
    import tinycss2
    from tinycss2.color4 import parse_color

    if themed := next((colour for name, colour in THEMED.items() if value.startswith(name)), None):
        return themed
    for token in tinycss2.parse_component_value_list(value):
        found = parse_color(token)
        if found and not isinstance(found, str) and found.space in ("srgb", "hsl", "hwb"):
            red, green, blue = (min(max(each or 0, 0), 1) for each in found.to("srgb").coordinates)
            return red, green, blue, found.alpha
    return None
