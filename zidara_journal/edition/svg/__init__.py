"""An SVG is published as what it draws: a new one is built from the parts that can be seen."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from zidara_journal.edition.svg.drawing import REFERENCE, RENDERED, SERVERS, Drawing
from zidara_journal.edition.svg.pen import SVG, href_of, kind_of
from zidara_journal.edition.svg.sight import out_of_sight, words_of
from zidara_journal.problems import Refusal

# Those that give shape, place or effect. Any other may hold a name or a note.
ATTRIBUTES = frozenset(
    """amplitude azimuth baseFrequency bias clipPathUnits cx cy d diffuseConstant divisor dx dy
    edgeMode elevation exponent filterUnits fr fx fy gradientTransform gradientUnits height
    intercept k1 k2 k3 k4 kernelMatrix lengthAdjust limitingConeAngle markerHeight markerUnits
    markerWidth maskContentUnits maskUnits method mode numOctaves offset operator order orient
    pathLength patternContentUnits patternTransform patternUnits points pointsAtX pointsAtY
    pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits r radius refX refY rotate rx ry scale
    seed side slope spacing specularConstant specularExponent spreadMethod startOffset stdDeviation
    stitchTiles surfaceScale tableValues targetX targetY textLength transform type values viewBox
    width x x1 x2 xChannelSelector y y1 y2 yChannelSelector z
    {http://www.w3.org/XML/1998/namespace}space""".split()  # noqa: SIM905 (as a list, a page long)
)
# The names by which a filter's steps hand on their results, and those that SVG itself gives.
RESULTS = ("in", "in2", "result")
GIVEN = re.compile(r"(?:Source|Background)(?:Graphic|Alpha|Image)|(?:Fill|Stroke)Paint")
EMBEDDED = re.compile(r"data:(?:image|img)/([\w+]+);base64,(.*)", re.DOTALL)
EMBEDDED_FONT = re.compile(r"""url\(["']?data:[\w/;=+.-]+,[\w+/=]+["']?\)""")
OUTWARD = re.compile(r"(?:url|image|image-set|src)\((?!#)", re.IGNORECASE)
# Where editors keep a layer's name: “inkscape:label”, “serif:id”, and Illustrator's “data-name”.
NAMING = re.compile(r"\{.*\}(?:label|id)|data-name")

# Gives an image of a kind, such as “png”, without its metadata.
Recode = Callable[[bytes, str], bytes]
# Is given each label that may be out of sight, and says whether it stays in the file.
Keeps = Callable[[str], bool]


class Cleaned(NamedTuple):
    data: bytes
    # The words that it shows, and the names that its layers had.
    labels: list[str]
    layers: list[str]


def cleaned(data: bytes, recode: Recode, keeps: Keeps = lambda _: False) -> Cleaned:
    try:
        root = ElementTree.fromstring(data)
    except LookupError:
        raise Refusal("names an encoding that doesn't exist.", "Save it again as UTF-8.") from None
    if root.tag != f"{SVG}svg":
        raise ValueError(root.tag)
    copier = _Copier(root, recode, keeps)
    copy = copier.published()
    labels = [words for text in copy.iter("text") if (words := words_of(text))]
    groups = (each for each in root.iter(f"{SVG}g") if each in copier.drawing.drawn)
    layers = list(filter(None, map(_name_of, groups)))
    return Cleaned(ElementTree.tostring(copy, "utf-8"), labels, layers)


def _name_of(group: Element) -> str:
    """The one that the GM typed, if there is one beside its id."""
    typed = (name for key, name in group.items() if NAMING.fullmatch(key))
    return next(typed, group.get("id", ""))


def _font_names(element: Element) -> str:
    return f"{element.get('font-family', '')} {element.get('style', '')}"


class _Copier:
    def __init__(self, root: Element, recode: Recode, keeps: Keeps) -> None:
        self.root, self.recode, self.keeps, self.drawing = root, recode, keeps, Drawing(root)
        self.copies: dict[Element, Element] = {}
        self.new_ids: dict[Element, str] = {}
        self.results: dict[str, str] = {}

    def published(self) -> Element:
        copy = self._copy(self.root)
        assert copy is not None
        for element, id in self.new_ids.items():
            self.copies[element].set("id", id)
        copy.set("xmlns", SVG[1:-1])
        copy.set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        dropped = {
            words for words in out_of_sight(copy, self.drawing.canvas) if not self.keeps(words)
        }
        for text in [text for text in copy.iter("text") if words_of(text) in dropped]:
            text.clear()
        if fonts := self._fonts(" ".join(_font_names(each) for each in copy.iter())):
            ElementTree.SubElement(copy, "style").text = fonts
        return copy

    def _copy(self, element: Element) -> Element | None:
        children = [(child, self._copy(child)) for child in element]
        is_drawn = element in self.drawing.drawn or element is self.root
        if not is_drawn and all(copy is None for _, copy in children):
            return None
        # What isn't drawn itself is kept only to hold things that are used elsewhere.
        kind = kind_of(element) if is_drawn else "defs"
        own = self._attributes(element) if is_drawn else {}
        copy = self.copies[element] = Element(kind, own)
        has_words = bool(self.drawing.words.get(element))
        copy.text = element.text if has_words else None
        for child, child_copy in children:
            if child_copy is not None:
                copy.append(self._placed(child, child_copy))
            if has_words and len(copy):
                copy[-1].tail = (copy[-1].tail or "") + (child.tail or "")
            elif has_words:
                copy.text = (copy.text or "") + (child.tail or "")
        if kind in ("a", "switch"):
            copy.tag = "tspan" if element in self.drawing.spans else "g"
        return copy

    def _placed(self, element: Element, copy: Element) -> Element:
        """Something that is seen only through a `use` mustn't be drawn where it stands."""
        if (
            copy.tag == "defs"
            or kind_of(element) not in RENDERED
            or element in self.drawing.in_place
        ):
            return copy
        holder = Element("defs")
        holder.append(copy)
        return holder

    def _attributes(self, element: Element) -> dict[str, str]:
        kept = {name: value for name, value in element.items() if name in ATTRIBUTES}
        for name in (name for name in RESULTS if name in element.attrib):
            value = element.attrib[name]
            renamed = self.results.setdefault(value, f"r{len(self.results)}")
            kept[name] = value if GIVEN.fullmatch(value) else renamed
        if href := self._href(element):
            kept["xlink:href"] = href
        styles, css = self.drawing.styles, []
        for name, stated in styles.of[element].items():
            value = REFERENCE.sub(self._reference, stated)
            if OUTWARD.search(value):
                continue
            if name in styles.in_css[element]:
                css.append(f"{name}:{value}")
            else:
                kept[name] = value
        return kept | ({"style": ";".join(css)} if css else {})

    def _id(self, target: Element) -> str:
        return self.new_ids.setdefault(target, f"i{len(self.new_ids)}")

    def _reference(self, found: re.Match[str]) -> str:
        target = self.drawing.by_id.get(found[1])
        if target is None or target not in self.drawing.drawn or kind_of(target) not in SERVERS:
            return "url(#none)"
        return f"url(#{self._id(target)})"

    def _href(self, element: Element) -> str:
        target, kind = self.drawing.target(element), kind_of(element)
        if target is not None and target in self.drawing.drawn and kind not in ("a", "image"):
            return f"#{self._id(target)}"
        embedded = EMBEDDED.fullmatch(href_of(element)) if kind in ("image", "feImage") else None
        if not embedded:
            return ""
        data, form = b64decode(unquote(embedded[2])), embedded[1].lower().replace("jpg", "jpeg")
        form = form if form in ("svg+xml", "jpeg", "webp") else "png"
        is_svg = form == "svg+xml"
        made = cleaned(data, self.recode, self.keeps).data if is_svg else self.recode(data, form)
        return f"data:image/{form};base64,{b64encode(made).decode()}"

    def _fonts(self, styles: str) -> str:
        """The embedded fonts that something drawn asks for."""
        rules = []
        for face in self.drawing.styles.fonts:
            family, source = (
                face.get("font-family", "").strip("\"'"),
                EMBEDDED_FONT.search(face.get("src", "")),
            )
            if family and source and family in styles:
                said = (f"{name}:{value}" for name, value in (face | {"src": source[0]}).items())
                rules.append(f"@font-face{{{';'.join(said)}}}")
        return "".join(rules)
