"""Following an SVG as a viewer would, to find which of its elements put anything on the canvas."""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from zidara_journal import limits
from zidara_journal.edition.svg.geometry import (
    EVERYWHERE,
    Box,
    Matrix,
    fitted,
    length,
    view_box,
)
from zidara_journal.edition.svg.pen import (
    FAINTEST,
    Pen,
    font_size,
    href_of,
    kind_of,
    outline,
    place_of,
)
from zidara_journal.edition.svg.styles import INHERITED, Styles, colour_of
from zidara_journal.problems import Refusal

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline", "image")
SPANS = ("tspan", "textPath", "a")
RENDERED = (*SHAPES, "svg", "g", "a", "switch", "use", "text")
# These are drawn only where something refers to them.
SERVERS = ("linearGradient", "radialGradient", "pattern", "clipPath", "mask", "marker", "filter")
REFERENCE = re.compile(r"""url\(\s*["']?#([^"')]*)["']?\s*\)""", re.IGNORECASE)
# Text that is a smaller share of the canvas can't be read.
SMALLEST = 1 / 10_000


class Drawing:
    def __init__(self, root: Element) -> None:
        self.styles = Styles(root)
        self.by_id = {each.get("id"): each for each in reversed(list(root.iter()))}
        self.drawn: set[Element] = set()
        # The elements whose own words are drawn, each with the places where they land.
        self.words: dict[Element, list[Box]] = {}
        self.spans: set[Element] = set()
        # Those that are drawn where they stand, and not only by way of a reference.
        self.in_place: set[Element] = set()
        # Where each shape so far lies, with its colour if it is a solid rectangle.
        self._grounds: list[tuple[Box, object]] = []
        self._steps = 0
        view = view_box(root.get("viewBox"))
        width, height = (root.get(side, "100%") for side in ("width", "height"))
        size = Box(0, 0, length(width, whole=0), length(height, whole=0))
        self.canvas = (view or Box(0, 0, 0, 0)) if size.is_empty else size
        if self.canvas.is_empty:
            # With no size of its own, it shows as much as the page has room for.
            self.canvas = Box(0, 0, limits.SVG_UNSIZED, limits.SVG_UNSIZED)
        aspect = root.get("preserveAspectRatio", "")
        matrix = fitted(view, self.canvas, aspect) if view else Matrix()
        if pen := self._inside(root, Pen({}, matrix, self.canvas, view or self.canvas)):
            self._children(root, pen)

    def target(self, element: Element) -> Element | None:
        href = href_of(element)
        return self.by_id.get(href[1:]) if href.startswith("#") else None

    def _draw(self, element: Element, outer: Pen, use: Element | None = None) -> bool:
        self._steps += 1
        if self._steps > limits.SVG_ELEMENTS:
            raise Refusal(f"draws over {limits.SVG_ELEMENTS:,} things.", "Save it as a PNG.")
        kind = kind_of(element)
        is_rendered = kind in RENDERED or (kind == "symbol" and use is not None)
        pen = self._inside(element, outer) if is_rendered else None
        if not pen:
            return False
        if kind in SHAPES:
            is_drawn = self._shape(element, pen)
        elif kind == "text":
            is_drawn = self._text(element, pen, (0, 0))[0]
        elif kind == "use":
            x, y = place_of(element, pen, "x", "y")
            moved, target = (
                replace(pen, matrix=pen.matrix.times(Matrix(e=x, f=y))),
                self.target(element),
            )
            is_drawn = target is not None and self._draw(target, moved, element)
        elif kind == "switch":
            is_drawn = any(self._draw(each, pen) for each in _choices(element)[:1])
        else:
            is_port = kind in ("svg", "symbol")
            is_drawn = self._children(element, self._port(element, pen, use) if is_port else pen)
        if is_drawn:
            self._keep(element)
        if is_drawn and use is None:
            self.in_place.add(element)
        return is_drawn

    def _children(self, element: Element, pen: Pen) -> bool:
        drawn = [self._draw(child, pen) for child in element]
        return any(drawn)

    def _keep(self, element: Element) -> None:
        if element not in self.drawn:
            self.drawn.add(element)
            for server in self._servers(" ".join(self.styles.of[element].values())):
                self._serve(server)

    def _servers(self, text: str) -> Iterator[Element]:
        found = (self.by_id.get(id) for id in REFERENCE.findall(text))
        return (each for each in found if each is not None and kind_of(each) in SERVERS)

    def _serve(self, server: Element) -> None:
        """A gradient, a filter or the like, with whatever it needs in its turn."""
        if server in self.drawn:
            return
        self._keep(server)
        pen = Pen({}, Matrix(), EVERYWHERE, self.canvas, clips=kind_of(server) == "clipPath")
        if inside := self._inside(server, replace(pen, sheer=True)):
            self._children(server, inside)
        for part in server.iter():
            if kind_of(part) == "stop" or kind_of(part).startswith("fe"):
                self.drawn.add(part)
            target = self.target(part) if part in self.drawn else None
            if target is not None and kind_of(target) in SERVERS:
                self._serve(target)
            elif target is not None and kind_of(part) == "feImage":
                self._draw(target, replace(pen, sheer=True), part)

    def _inside(self, element: Element, outer: Pen) -> Pen | None:
        """None if nothing in the element can be seen."""
        own = self.styles.of[element]
        opacity = outer.opacity * length(own.get("opacity"), 1)
        if own.get("display", "").lower() == "none" or (opacity < FAINTEST and not outer.clips):
            return None
        inherited = {
            name: each for name, each in own.items() if name in INHERITED and each != "inherit"
        }
        transform = own.get("transform") or element.get("transform", "")
        effects = ("clip-path", "mask", "filter", "mix-blend-mode")
        pen = replace(
            outer,
            style={**outer.style, **inherited},
            matrix=outer.matrix.transformed(transform),
            opacity=opacity,
            font_size=font_size(own, outer.font_size),
            sheer=outer.sheer or any(name in own for name in effects),
        )
        if "transform-origin" in own and pen.matrix != outer.matrix:
            # Where it lands now hangs on its own outline.
            return replace(pen, window=EVERYWHERE, sheer=True)
        if any(self._is_black(mask) for mask in self._servers(own.get("mask", ""))):
            return None
        for clip in self._servers(own.get("clip-path", "")):
            pen = replace(pen, window=pen.window.within(self._opening(clip, pen)))
        return pen if pen.matrix.scale else None

    def _is_black(self, mask: Element) -> bool:
        """A mask that is empty, or has only black shapes, lets nothing through."""
        styles = [self.styles.of[each] for each in mask.iter()]
        is_plain = all(kind_of(each) in SHAPES and kind_of(each) != "image" for each in mask)
        is_unpainted = all(set(style) <= {"fill"} for style in styles)
        fills = [self.styles.of[each].get("fill", "") for each in mask]
        return is_plain and is_unpainted and all(colour_of(f) == colour_of("black") for f in fills)

    def _opening(self, clip: Element, pen: Pen) -> Box:
        """A box on the canvas that holds all that a clip lets through."""
        matrix, opening = pen.matrix.transformed(clip.get("transform", "")), None
        for part in (part for part in clip if kind_of(part) in RENDERED):
            box = outline(part, pen)
            if not box or clip.get("clipPathUnits") == "objectBoundingBox":
                return EVERYWHERE
            box = matrix.transformed(part.get("transform", "")).box(box)
            opening = box.around(opening or box)
        return opening or Box(0, 0, 0, 0)

    def _port(self, element: Element, pen: Pen, use: Element | None) -> Pen:
        """Inside a nested svg, or a symbol."""
        sized = use if use is not None and "width" in use.attrib else element
        x, y = place_of(element, pen, "x", "y")
        width, height = place_of(sized, pen, "width", "height", "100%")
        port, view = Box(x, y, x + width, y + height), view_box(element.get("viewBox"))
        aspect = element.get("preserveAspectRatio", "")
        inner = fitted(view, port, aspect) if view else Matrix(e=x, f=y)
        is_open = self.styles.of[element].get("overflow") in ("visible", "auto")
        window = pen.window if is_open else pen.window.within(pen.matrix.box(port))
        return replace(
            pen, matrix=pen.matrix.times(inner), window=window, port=view or port, sheer=True
        )

    def _shape(self, element: Element, pen: Pen) -> bool:
        kind, box = kind_of(element), outline(element, pen)
        has_markers = any(
            name.startswith("marker") and each != "none" for name, each in pen.style.items()
        )
        has_effects = has_markers or "filter" in self.styles.of[element]
        # A stroke and its corners reach past the outline.
        edge = 0 if kind == "image" else 2 * length(pen.style.get("stroke-width"), 1)
        reach = box and Box(box.left - edge, box.top - edge, box.right + edge, box.bottom + edge)
        if not pen.shows(None if has_effects else reach, kind == "image" or has_effects):
            return False
        is_solid = (
            pen.paint("fill") >= 1 and not pen.sheer and "url" not in pen.style.get("fill", "")
        )
        if box and kind == "rect" and is_solid and not (pen.matrix.b or pen.matrix.c):
            self._cover(pen.matrix.box(box))
            self._grounds.append((pen.matrix.box(box), pen.fill))
        elif self._grounds:
            is_placed = reach and not has_effects and pen.window != EVERYWHERE
            self._grounds.append(
                (pen.matrix.box(reach) if reach and is_placed else EVERYWHERE, None)
            )
        return True

    def _cover(self, box: Box) -> None:
        """Words under a solid rectangle are blacked out."""
        self._steps += len(self.words) // 100
        for element, places in list(self.words.items()):
            self.words[element] = [each for each in places if each.within(box) != each]

    def _can_carry_text(self, path: Element, pen: Pen) -> bool:
        if kind_of(path) not in SHAPES:
            return False
        box, size = outline(path, pen), pen.font_size
        if not box:
            return True
        box = Matrix().transformed(path.get("transform", "")).box(box)
        reach = Box(box.left - size, box.top - size, box.right + size, box.bottom + size)
        return not pen.matrix.box(reach).within(pen.window).is_empty

    def _blends_in(self, words: str, box: Box, pen: Pen) -> bool:
        """Whether it has the colour of the solid rectangle that is straight under it."""
        if not words.strip() or pen.sheer or pen.paint("stroke") >= FAINTEST:
            return False
        place = pen.matrix.box(box).within(pen.window)
        self._steps += len(self._grounds) // 100
        for ground, colour in reversed(self._grounds):
            if not place.within(ground).is_empty:
                return place.within(ground) == place and colour is not None and colour == pen.fill
        return False

    def _text(
        self, element: Element, pen: Pen, start: tuple[float, float]
    ) -> tuple[bool, tuple[float, float]]:
        """Whether any of it is drawn, and where its last line starts. We have no fonts to measure."""
        x, y = place_of(element, pen, "x", "y")
        dx, dy = place_of(element, pen, "dx", "dy")
        x = (x if "x" in element.attrib else start[0]) + dx
        y = (y if "y" in element.attrib else start[1]) + dy
        own = "".join([element.text or "", *(child.tail or "" for child in element)])
        size, path = pen.font_size, self.target(element) if kind_of(element) == "textPath" else None
        anchor = {"middle": 0.5, "end": 1}.get(pen.style.get("text-anchor", ""), 0)
        width = size * max(len(own.strip()), 1)
        box = Box(x - width * anchor, y - size, x + width * (1 - anchor), y + size / 4)
        is_legible = size * pen.matrix.scale > SMALLEST * self.canvas.width
        is_legible = is_legible or (size > 0 and pen.window == EVERYWHERE)
        if kind_of(element) == "textPath":
            if path is None or not self._can_carry_text(path, pen):
                return False, (x, y)
            self.drawn.add(path)
            pen = replace(pen, window=EVERYWHERE)
        is_drawn = is_legible and pen.shows(box) and not self._blends_in(own, box, pen)
        if is_drawn:
            # Letters are half as wide as they are high, as a rule.
            ink = Box((box.left + x) / 2, y - size * 0.7, (box.right + x) / 2, y)
            is_placed = own.strip() and pen.window != EVERYWHERE
            place = pen.matrix.box(ink).within(pen.window) if is_placed else EVERYWHERE
            self.words.setdefault(element, []).append(place)
        for child in (child for child in element if kind_of(child) in SPANS):
            inside = self._inside(child, pen)
            is_child_drawn, (x, y) = (
                self._text(child, inside, (x, y)) if inside else (False, (x, y))
            )
            if is_child_drawn:
                self._keep(child)
                self.spans.add(child)
                self.in_place.add(child)
            is_drawn = is_drawn or is_child_drawn
        return is_drawn, (x, y)


def _choices(switch: Element) -> list[Element]:
    """A viewer draws the first that it can. We publish no foreign objects, and know no language."""
    able = [
        child
        for child in switch
        if kind_of(child) in RENDERED and "requiredExtensions" not in child.attrib
    ]
    return sorted(able, key=lambda child: "systemLanguage" in child.attrib)
