"""Making a GM's SVG safe to publish."""

import re
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"
DRAWING = re.compile(
    r"svg|g|defs|use|symbol|path|rect|circle|ellipse|line|poly\w+|text(Path)?|tspan|image|style"
    r"|\w+Gradient|stop|pattern|clipPath|mask|marker|filter|fe[A-Z]\w+"
)
REACHES_OUT = re.compile(r"@import|url\(\s*(?![\"']?(?:#|data:))", re.IGNORECASE)


def cleaned(data: bytes) -> bytes:
    """An SVG with only what it draws: no scripts, no hidden layers, no editor's notes."""
    root = ElementTree.fromstring(data)
    if root.tag != f"{SVG}svg":
        raise ValueError(root.tag)
    _prune(root)
    ElementTree.register_namespace("", SVG[1:-1])
    drawing: bytes = ElementTree.tostring(root, "utf-8")
    return drawing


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
