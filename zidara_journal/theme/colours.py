"""Each side's colour, and shades that can be read on it or on the page."""

import colorsys
from functools import cache

PALETTE = (
    *("#625c53", "#9c2f23", "#1f5c80", "#3f6b35", "#6b3f86", "#8a5a12", "#17695f"),
    *("#96305f", "#3b4a9c", "#a1481a", "#5c6318", "#4d5d6b", "#6e2c3a"),
)
ACCENT = "#8a2b1e"
# The darkest ground of the light theme, and the lightest of the dark one.
LIGHT_GROUND, DARK_GROUND = "#e9dfc9", "#332d26"
READABLE = 4.8


def colour_at(place: int) -> str:
    if place < len(PALETTE):
        return PALETTE[place]
    # The golden angle keeps each new hue far from those before it.
    return readable(_hex(colorsys.hls_to_rgb(place * 0.381966 % 1, 0.36, 0.5)), "#ffffff")


def accents(chosen: str) -> dict[str, str]:
    """The campaign's colour, as the light scheme and the dark one can show it."""
    colour = chosen or ACCENT
    return {"accent": readable(colour, LIGHT_GROUND), "dark_accent": readable(colour, DARK_GROUND)}


@cache
def ink_on(colour: str) -> str:
    return max(("#ffffff", "#000000"), key=lambda ink: contrast(ink, colour))


def readable(colour: str, ground: str) -> str:
    """The colour, made just dark enough or light enough for text on `ground`."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    step = -0.02 if _luminance(ground) > 0.2 else 0.02
    # Lightened at full strength, a deep colour turns to neon.
    saturation = min(saturation, 0.45) if step > 0 else saturation
    while contrast(colour, ground) < READABLE:
        lightness = min(max(lightness + step, 0), 1)
        colour = _hex(colorsys.hls_to_rgb(hue, lightness, saturation))
    return colour


def contrast(one: str, other: str) -> float:
    low, high = sorted((_luminance(one), _luminance(other)))
    return (high + 0.05) / (low + 0.05)


def _channels(colour: str) -> tuple[float, ...]:
    return tuple(byte / 255 for byte in bytes.fromhex(colour[1:]))


def _hex(channels: tuple[float, float, float]) -> str:
    return "#" + bytes(round(each * 255) for each in channels).hex()


def _luminance(colour: str) -> float:
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour)
    )
    return float(
        sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))
    )
