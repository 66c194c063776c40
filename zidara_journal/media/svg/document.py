"""Reading an SVG: its size, its words, and a copy for resvg that refers to no other file."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from io import BytesIO
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, fromstring, tostring

from zidara_journal.media.header import header_of
from zidara_journal.media.kinds import COLUMN
from zidara_journal.media.svg.styles import styles_of
from zidara_journal.problems import Refusal

SVG = "{http://www.w3.org/2000/svg}"
SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline", "image", "use")
# Where editors keep a layer's name: “inkscape:label”, “serif:id”, and Illustrator's “data-name”.
NAMING = re.compile(r"\{.*\}(?:label|id)|data-name")
LENGTH = re.compile(r"\s*\+?([0-9.]+(?:e[+-]?[0-9]+)?)([a-z]*)\s*")
UNITS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
UNITS |= {"em": 16, "rem": 16, "ex": 8}
# What a browser gives a picture that tells neither its size nor its shape.
UNSIZED = 300, 150
# resvg gives up on a style at a value that it can't read, so these are attributes as well.
HIDING = ("display", "visibility", "opacity", "fill", "fill-opacity", "stroke", "clip-path", "mask")
EMBEDDED = re.compile(r"data:([^,]*),(.*)", re.DOTALL)
# resvg looks for a file if a filter's picture names no element, so this can't spell a path.
OWN_ELEMENT = re.compile(r"#[^/\\]+")


class Document:
    def __init__(self, data: bytes) -> None:
        try:
            self.root = fromstring(data)
        except LookupError:
            mend = "Save it again as UTF-8."
            raise Refusal("names an encoding that doesn't exist.", mend) from None
        if self.root.tag != f"{SVG}svg":
            raise ValueError(self.root.tag)
        self.styles = styles_of(self.root)
        self.by_id = {f"#{each.get('id')}": each for each in reversed(self.styles)}
        # Of all that is switched on, whether or not something covers it.
        self.labels: list[str] = []
        self.layers: list[str] = []
        self._visited: dict[tuple[Element, bool], bool] = {}
        self._visit(self.root, True)
        self.has_text = any(each.tag == f"{SVG}text" for each in self.styles)
        for element in self.styles:
            self._confine(element)

    @property
    def size(self) -> tuple[float, float]:
        """In CSS pixels. One that gives only its shape fills a page's column."""
        width, height = (_length(self._stated(self.root, side)) for side in ("width", "height"))
        if not (shape := self._shape()):
            return width or UNSIZED[0], height or UNSIZED[1]
        width = width or height * shape or COLUMN
        return width, height or width / shape

    def for_resvg(self, size: tuple[int, int] | None = None) -> bytes:
        """`size` is the one to draw it at."""
        own = self.styles[self.root]
        if size:
            if not self._shape():
                self.root.set("viewBox", "0 0 {} {}".format(*self.size))
            for side, pixels in zip(("width", "height"), size, strict=True):
                self.root.set(side, str(pixels))
                own.pop(side, None)
        if "background" in own:
            own.setdefault("background-color", own["background"])
        for element, style in self.styles.items():
            if element.tag.endswith("style"):
                element.clear()
            elif style or "style" in element.attrib:
                element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))
                element.attrib |= {name: style[name] for name in HIDING if name in style}
        return tostring(self.root, "unicode").encode()

    def _stated(self, element: Element, name: str) -> str:
        return self.styles[element].get(name) or element.get(name, "")

    def _shape(self) -> float:
        """The width of its viewBox over the height, or 0."""
        match self.root.get("viewBox", "").replace(",", " ").split():
            case [_, _, width, height] if _length(height):
                return _length(width) / _length(height)
        return 0

    def _visit(self, element: Element, is_visible: bool) -> bool:
        """Notes the words in it, and says whether anything in it is switched on."""
        if (key := (element, is_visible)) in self._visited:
            return self._visited[key]
        self._visited[key] = False
        if self._is_off(element):
            return False
        kind, is_visible = element.tag.removeprefix(SVG), self._is_visible(element, is_visible)
        if kind == "text":
            words = " ".join("".join(self._pieces(element, is_visible)).split())
            self.labels += filter(None, [words])
            is_on = bool(words)
        else:
            used = [self.by_id.get(element.attrib[name]) for name in _hrefs(element)]
            inside = [self._visit(e, is_visible) for e in (*element, *used) if e is not None]
            is_on = any(inside) or (is_visible and kind in (*SHAPES, "feImage"))
        if is_on and kind == "g":
            typed = (name for key, name in element.items() if NAMING.fullmatch(key))
            self.layers += filter(None, [next(typed, element.get("id", ""))])
        self._visited[key] = is_on
        return is_on

    def _is_off(self, element: Element) -> bool:
        return self._stated(element, "opacity") == "0" or self._stated(element, "display") == "none"

    def _is_visible(self, element: Element, inherited: bool) -> bool:
        stated = self._stated(element, "visibility")
        return stated == "visible" or (inherited and stated not in ("hidden", "collapse"))

    def _pieces(self, text: Element, is_visible: bool) -> Iterator[str]:
        """A part that has a place of its own is a new line."""
        yield (text.text or "") * is_visible
        for part in text:
            if not self._is_off(part) and part.tag not in (f"{SVG}title", f"{SVG}desc"):
                yield " " * ("x" in part.attrib or "y" in part.attrib)
                yield from self._pieces(part, self._is_visible(part, is_visible))
            yield (part.tail or "") * is_visible

    def _confine(self, element: Element) -> None:
        """resvg would open any file that is named. A browser opens none, for a picture."""
        is_image = element.tag.rpartition("}")[2] == "image"
        for name in _hrefs(element):
            href = element.attrib.pop(name).strip()
            if embedded := EMBEDDED.fullmatch(href):
                element.set(name, self._embedded(element, *embedded.groups()))
            elif OWN_ELEMENT.fullmatch(href) and not is_image:
                element.set(name, href)

    def _embedded(self, element: Element, form: str, text: str) -> str:
        """By what is in it, whatever it claims to be."""
        data = unquote_to_bytes(text)
        data = b64decode(data + b"==") if form.lower().endswith("base64") else data
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            inner = Document(data)
            self.has_text |= inner.has_text
            if any(self._visited.get((element, each)) for each in (True, False)):
                self.labels += inner.labels
                self.layers += inner.layers
            kind, data = "svg+xml", inner.for_resvg()
        else:
            kind, data = _for_resvg(data)
        return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _for_resvg(photo: bytes) -> tuple[str, bytes]:
    """resvg passes over a picture that it can't read, and that one may be the fog."""
    from zidara_journal.media.pixels import Pixels

    header = header_of(BytesIO(photo))
    if photo.startswith(b"\x89PNG"):
        return "png", photo
    if photo.startswith(b"\xff\xd8") and header.orientation == 1:
        return "jpeg", photo
    return "png", Pixels(BytesIO(photo), header, header[:2], moving=False).still("png")


def _hrefs(element: Element) -> list[str]:
    return [name for name in element.attrib if name.rpartition("}")[2] == "href"]


def _length(text: str) -> float:
    """0 for a percentage, or for anything else that is no length."""
    found = LENGTH.fullmatch(text.lower())
    return float(found[1]) * UNITS.get(found[2], 0) if found else 0
