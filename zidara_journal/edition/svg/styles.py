"""An SVG's CSS, worked out for each element, so that no class, selector or comment need stay."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

Style = Mapping[str, str]

INHERITED = frozenset(
    """clip-rule color color-interpolation color-interpolation-filters direction dominant-baseline
    fill fill-opacity fill-rule font font-family font-feature-settings font-kerning font-size
    font-stretch font-style font-variant font-weight image-rendering letter-spacing line-height
    marker marker-end marker-mid marker-start paint-order shape-rendering stroke stroke-dasharray
    stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width
    text-anchor text-orientation text-rendering text-shadow text-transform visibility white-space
    word-spacing writing-mode""".split()  # noqa: SIM905 (a line for each would fill a page)
)
PROPERTIES = INHERITED | frozenset(
    """alignment-baseline background background-color baseline-shift clip-path display filter
    flood-color flood-opacity isolation lighting-color mask mask-type mix-blend-mode opacity
    overflow stop-color stop-opacity text-decoration transform transform-box transform-origin
    unicode-bidi vector-effect""".split()  # noqa: SIM905
)
FONT_FACE = ("font-family", "font-style", "font-weight", "unicode-range", "src")
EVERY_SCREEN = ("all", "screen", "only screen")
LONGEST_VALUE = 10_000


class Styles:
    def __init__(self, root: Element) -> None:
        # Each element's own properties, from its attributes, the rules and its `style`.
        self.of: dict[Element, dict[str, str]] = {}
        # Which of them came as CSS. An attribute takes forms that CSS doesn't, such as no unit.
        self.in_css: dict[Element, set[str]] = {}
        self.fonts: list[dict[str, str]] = []
        self._matcher = cssselect2.Matcher()
        for sheet in root.iterfind(".//{*}style"):
            for rule in tinycss2.parse_stylesheet(sheet.text or "", True, True):
                self._add(rule)
        self._work_out(cssselect2.ElementWrapper.from_xml_root(root), {})

    def _add(self, rule: Any) -> None:
        keyword = rule.lower_at_keyword if rule.type == "at-rule" else ""
        if rule.type == "qualified-rule":
            declarations = list(_declarations(rule.content))
            # A browser too passes over a rule that it can't read.
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    self._matcher.add_selector(selector, declarations)
        elif keyword == "font-face":
            face = {each.lower_name: _text(each.value, {}) for each in _declarations(rule.content)}
            self.fonts.append({name: face[name] for name in FONT_FACE if name in face})
        elif keyword == "media" and _text(rule.prelude, {}).lower() in EVERY_SCREEN:
            for inner in tinycss2.parse_rule_list(rule.content or [], True, True):
                self._add(inner)

    def _work_out(self, wrapper: Any, variables: dict[str, str]) -> None:
        element = wrapper.etree_element
        rules = (rule for _, _, pseudo, rule in self._matcher.match(wrapper) if not pseudo)
        stated = [each for rule in rules for each in rule]
        stated += _declarations(element.get("style", ""))
        stated.sort(key=lambda each: bool(each.important))
        for each in (each for each in stated if each.name.startswith("--")):
            variables = variables | {each.name: _text(each.value, variables)[:LONGEST_VALUE]}
        own = {
            name: _text(tinycss2.parse_component_value_list(value), variables)
            for name, value in element.items()
            if name in PROPERTIES and name != "transform"
        }
        for each in (each for each in stated if each.lower_name in PROPERTIES):
            # Order tells between a shorthand and its parts, so the latest goes last.
            own.pop(each.lower_name, None)
            own[each.lower_name] = _text(each.value, variables)
        self.in_css[element] = {each.lower_name for each in stated}
        self.of[element] = {name: value for name, value in own.items() if value}
        for child in wrapper.iter_children():
            self._work_out(child, variables)


def _declarations(source: Any) -> Iterator[Any]:
    found = tinycss2.parse_blocks_contents(source or "", True, True)
    return (each for each in found if each.type == "declaration")


def _text(tokens: list[Any], variables: Style) -> str:
    """A value without its comments, and with each variable filled in."""
    parts = []
    for token in tokens:
        if token.type == "function" and token.lower_name == "var":
            name, _, fallback = _text(token.arguments, variables).partition(",")
            parts.append(variables.get(name.strip(), fallback))
        elif token.type == "function":
            parts.append(f"{token.name}({_text(token.arguments, variables)})")
        elif token.type not in ("comment", "error", "{} block", "[] block", "() block"):
            parts.append(token.serialize())
    return "".join(parts).strip()


def colour_of(paint: str) -> object:
    """Equal for two spellings of one colour. None for a paint that is no plain colour."""
    parsed = parse_color(paint)
    return (parsed.space, *parsed.coordinates) if parsed and not isinstance(parsed, str) else None


def alpha(colour: str) -> float:
    """How opaque a paint is. One that we can't read, such as a gradient, counts as opaque."""
    if colour.lower() == "none":
        return 0
    parsed = parse_color(colour)
    return float(parsed.alpha) if parsed and not isinstance(parsed, str) else 1
