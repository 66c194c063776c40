"""Where one element of an SVG stands, and what it is drawn with."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from zidara_journal.edition.svg.geometry import LENGTH, Box, Matrix, length, path_box
from zidara_journal.edition.svg.styles import Style, alpha, colour_of

SVG = "{http://www.w3.org/2000/svg}"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
# Anything fainter can't be seen.
FAINTEST = 0.02


def kind_of(element: Element) -> str:
    """Blank for an element of another language, such as an editor's own."""
    return element.tag.removeprefix(SVG) if element.tag.startswith(SVG) else ""


def href_of(element: Element) -> str:
    return element.get("href", element.get(XLINK_HREF, "")).strip()


@dataclass(frozen=True)
class Pen:
    """All that an element gets from those around it."""

    style: Style
    matrix: Matrix
    # The part of the canvas that is open to it, and the viewport that percentages refer to.
    window: Box
    port: Box
    opacity: float = 1
    font_size: float = 16
    # In a clip, only the outline counts.
    clips: bool = False
    # Whether a clip, a mask, a filter or blending may let what is under it show through.
    sheer: bool = False

    @property
    def fill(self) -> object:
        return colour_of(self.style.get("fill", "black"))

    def paint(self, name: str) -> float:
        """How opaque its fill or its stroke is."""
        colour = self.style.get(name, "black" if name == "fill" else "none")
        if colour.lower() == "currentcolor":
            colour = self.style.get("color", "black")
        if name == "stroke" and not length(self.style.get("stroke-width"), 1):
            return 0
        return self.opacity * alpha(colour) * length(self.style.get(f"{name}-opacity"), 1)

    def shows(self, box: Box | None, is_painted: bool = False) -> bool:
        if self.style.get("visibility", "").lower() in ("hidden", "collapse"):
            return False
        if box and self.matrix.box(box).within(self.window).is_empty:
            return False
        return is_painted or self.clips or max(map(self.paint, ("fill", "stroke"))) >= FAINTEST


def font_size(own: Style, outer: float) -> float:
    shorthand = (word for word in own.get("font", "").split() if LENGTH.match(word))
    # In the shorthand, a bare number is the weight.
    sized = (word for word in shorthand if not word.isdigit() or word == "0")
    return length(own.get("font-size") or next(sized, ""), outer, whole=outer, em=outer)


def place_of(
    element: Element, pen: Pen, across: str, down: str, default: str = "0"
) -> tuple[float, float]:
    return (
        length(element.get(across, default), whole=pen.port.width, em=pen.font_size),
        length(element.get(down, default), whole=pen.port.height, em=pen.font_size),
    )


def outline(shape: Element, pen: Pen) -> Box | None:
    """None where we can't tell."""
    kind = kind_of(shape)
    if kind in ("rect", "image") and "width" in shape.attrib and "height" in shape.attrib:
        (x, y), (width, height) = (
            place_of(shape, pen, "x", "y"),
            place_of(shape, pen, "width", "height"),
        )
        return Box(x, y, x + width, y + height)
    if kind in ("circle", "ellipse"):
        x, y = place_of(shape, pen, "cx", "cy")
        radius = max(*place_of(shape, pen, "r", "r"), *place_of(shape, pen, "rx", "ry"))
        return Box(x - radius, y - radius, x + radius, y + radius)
    if kind in ("polygon", "polyline"):
        return path_box(f"M{shape.get('points', '')}")
    return path_box(shape.get("d", "")) if kind == "path" else None
