"""Making a GM's SVG safe to publish."""

import re
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"
DRAWING = re.compile(
    r"svg|g|defs|use|symbol|path|rect|circle|ellipse|line|poly\w+|text(Path)?|tspan|image|style"
    r"|\w+Gradient|stop|pattern|clipPath|mask|marker|filter|fe[A-Z]\w+"
)
UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
REACHES_OUT = re.compile(r"@import|url\(\s*(?![\"']?(?:#|data:))", re.IGNORECASE)


def cleaned(data: bytes) -> bytes:
    """An SVG with only what it draws: no scripts, no hidden layers, no editor's notes."""
    root = ElementTree.fromstring(data)
    if root.tag != f"{SVG}svg":
        raise ValueError(root.tag)
    styles = " ".join(each.text or "" for each in root.iter(f"{SVG}style"))
    rules = (rule.partition("{") for rule in styles.split("}"))
    _prune(
        root,
        {
            name
            for names, _, says in rules
            if UNSEEN.search(says)
            for name in re.findall(r"[.#]([\w-]+)", names)
        },
    )
    ElementTree.register_namespace("", SVG[1:-1])
    drawing: bytes = ElementTree.tostring(root, "utf-8")
    return drawing


def _prune(element: ElementTree.Element, unseen_names: set[str]) -> None:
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
        said = " ".join(f"{name}:{child.get(name)}" for name in ("display", "visibility", "style"))
        unseen = UNSEEN.search(said) or unseen_names.intersection(
            [*child.get("class", "").split(), child.get("id")]
        )
        if drawn and not unseen and not REACHES_OUT.search(child.text or ""):
            _prune(child, unseen_names)
        else:
            element.remove(child)
