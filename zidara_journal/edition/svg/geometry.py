"""Lengths, transforms and boxes: enough to tell where on the canvas something lands."""

import re
from math import cos, inf, radians, sin, sqrt, tan
from typing import NamedTuple

NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
LENGTH = re.compile(rf"\s*({NUMBER})([a-z%]*)")
UNITS = {"pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "rem": 16}


def numbers(text: str) -> list[float]:
    return [float(each) for each in re.findall(NUMBER, text)]


def length(text: str | None, default: float = 0, whole: float = 1, em: float = 16) -> float:
    """The first length in `text`. A percentage is of `whole`."""
    found = LENGTH.match(text or "")
    if not found:
        return default
    return float(found[1]) * (UNITS | {"%": whole / 100, "em": em, "ex": em / 2}).get(found[2], 1)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def is_empty(self) -> bool:
        return not (self.width > 0 and self.height > 0)

    def within(self, other: "Box") -> "Box":
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def around(self, other: "Box") -> "Box":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box(left, top, max(self.right, other.right), max(self.bottom, other.bottom))


EVERYWHERE = Box(-inf, -inf, inf, inf)


class Matrix(NamedTuple):
    """As in SVG's own matrix(a b c d e f)."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @property
    def scale(self) -> float:
        return sqrt(abs(self.a * self.d - self.b * self.c))

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def box(self, box: Box) -> Box:
        corners = [self.point(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)]
        xs, ys = zip(*corners, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    def times(self, inner: "Matrix") -> "Matrix":
        turning = self._replace(e=0, f=0)
        across, down = turning.point(inner.a, inner.b), turning.point(inner.c, inner.d)
        return Matrix(*across, *down, *self.point(inner.e, inner.f))

    def transformed(self, transform: str) -> "Matrix":
        matrix = self
        for name, arguments in re.findall(r"\b(\w+)\s*\(([^()]*)\)", transform):
            matrix = matrix.times(_step(name.lower(), numbers(arguments)))
        return matrix


def _step(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return Matrix(a, b, c, d, e, f)
        case (("translate" | "translatex"), [x]):
            return Matrix(e=x)
        case "translatey", [y]:
            return Matrix(f=y)
        case "translate", [x, y]:
            return Matrix(e=x, f=y)
        case "scale", [x, *rest]:
            return Matrix(a=x, d=rest[0] if rest else x)
        case "rotate", [angle]:
            turn = radians(angle)
            return Matrix(cos(turn), sin(turn), -sin(turn), cos(turn))
        case "rotate", [angle, x, y]:
            return Matrix(e=x, f=y).times(_step(name, [angle])).times(Matrix(e=-x, f=-y))
        case "skewx", [angle]:
            return Matrix(c=tan(radians(angle)))
        case "skewy", [angle]:
            return Matrix(b=tan(radians(angle)))
    return Matrix()


def view_box(text: str | None) -> Box | None:
    match numbers(text or ""):
        case [x, y, width, height] if width > 0 and height > 0:
            return Box(x, y, x + width, y + height)
    return None


def fitted(view: Box, port: Box, aspect: str) -> Matrix:
    """Puts a viewBox in its viewport, as `preserveAspectRatio` says."""
    across, down = port.width / view.width, port.height / view.height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    shares = {"Min": 0, "Max": 1}
    x = next((share for end, share in shares.items() if f"x{end}" in aspect), 0.5)
    y = next((share for end, share in shares.items() if f"Y{end}" in aspect), 0.5)
    left = port.left + (port.width - view.width * across) * x - view.left * across
    top = port.top + (port.height - view.height * down) * y - view.top * down
    return Matrix(a=across, d=down, e=left, f=top)


# How many numbers each command of a path takes.
PATH_STEPS = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4}


def path_box(data: str) -> Box | None:
    """A box that holds the whole path, or None for one with arcs, which can bulge anywhere."""
    if "a" in data.lower():
        return None
    here = start = (0.0, 0.0)
    points = []
    for command, text in re.findall(r"([mlthvcsqzMLTHVCSQZ])([^mlthvcsqzMLTHVCSQZ]*)", data):
        kind, values = command.lower(), numbers(text)
        if kind == "z":
            here = start
            continue
        size = PATH_STEPS[kind]
        for place in range(0, len(values) - size + 1, size):
            x, y = here if command == kind else (0, 0)
            step = values[place : place + size]
            if kind in "hv":
                points.append((x + step[0], here[1]) if kind == "h" else (here[0], y + step[0]))
            else:
                points += [(x + dx, y + dy) for dx, dy in zip(step[::2], step[1::2], strict=True)]
            here = points[-1]
            start = here if kind == "m" and not place else start
    if not points:
        return None
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
