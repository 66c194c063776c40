"""An SVG's CSS, worked out for each element.

resvg knows no variables, no `@media` and few selectors, so it would draw what a browser hides.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

Style = dict[str, str]
EVERY_SCREEN = ("all", "screen", "only screen")
# These are read in any case, but by resvg only in small letters.
KEYWORDS = ("display", "visibility")
LONGEST_VALUE = 10_000
# An eye doesn't see this share of a colour, but a photo editor would bring it out.
FAINT = 0.05


def styles_of(root: Element) -> dict[Element, Style]:
    """What the style sheets and its own `style` give each element. Variables are filled in."""
    matcher, found = cssselect2.Matcher(), {}
    for sheet in root.iterfind(".//{*}style"):
        _add(tinycss2.parse_stylesheet(sheet.text or "", True, True), matcher)

    def work_out(wrapper: Any, variables: Style) -> None:
        element = wrapper.etree_element
        stated = [e for _, _, pseudo, rule in matcher.match(wrapper) if not pseudo for e in rule]
        stated += _inline(element.get("style", ""))
        stated.sort(key=lambda each: bool(each.important))
        for each in (each for each in stated if each.name.startswith("--")):
            variables = variables | {each.name: _text(each.value, variables)[:LONGEST_VALUE]}
        own = {
            name: _text(tinycss2.parse_component_value_list(value), variables)
            for name, value in element.items()
            if "var(" in value or name in KEYWORDS
        }
        for each in (each for each in stated if not each.name.startswith("-")):
            # Order tells between a shorthand and its parts, so the latest goes last.
            own.pop(each.lower_name, None)
            own[each.lower_name] = _text(each.value, variables)
        found[element] = {n: v.lower() if n in KEYWORDS else v for n, v in own.items() if v}
        for child in wrapper.iter_children():
            work_out(child, variables)

    work_out(cssselect2.ElementWrapper.from_xml_root(root), {})
    _settle_opacity(root, found, 1)
    return found


def _settle_opacity(element: Element, styles: dict[Element, Style], opacity: float) -> None:
    """Fog that is nearly solid becomes solid, and words that are nearly clear become clear."""
    own, is_text = styles[element], element.tag.endswith(("}text", "}tspan", "}textPath"))
    for name in ("opacity", "fill-opacity", "stroke-opacity"):
        stated = (own.get(name) or element.get(name, "")).strip()
        with suppress(ValueError):
            share = float(stated.removesuffix("%")) / (100 if stated.endswith("%") else 1)
            opacity *= share if name == "opacity" else 1
            if share >= 1 - FAINT:
                own[name] = "1"
            elif share <= (FAINT if is_text else 0):
                own[name] = "0"
    if is_text and 0 < opacity <= FAINT:
        own["opacity"] = "0"
    # resvg knows no opacity for a part of a label.
    if is_text and own.get("opacity") == "0":
        own |= {"fill": "none", "stroke": "none"}
    for child in element:
        _settle_opacity(child, styles, opacity)


def _add(rules: list[Any], matcher: Any) -> None:
    for rule in rules:
        if rule.type == "qualified-rule":
            declarations = list(_declarations(rule.content))
            # A browser too passes over a rule that it can't read.
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declarations)
        elif rule.type == "at-rule" and _text(rule.prelude, {}).lower() in EVERY_SCREEN:
            _add(tinycss2.parse_rule_list(rule.content or [], True, True), matcher)


@lru_cache(256)
def _inline(style: str) -> tuple[Any, ...]:
    """An editor gives thousands of shapes the same few styles."""
    return tuple(_declarations(style))


def _declarations(source: Any) -> Iterator[Any]:
    found = tinycss2.parse_blocks_contents(source or "", True, True)
    return (each for each in found if each.type == "declaration")


def _text(tokens: list[Any], variables: Style) -> str:
    """A value without its comments, with each variable filled in, and as it is by daylight."""
    parts = []
    for token in tokens:
        if token.type == "function" and token.lower_name == "var":
            name, _, fallback = _text(token.arguments, variables).partition(",")
            parts.append(variables.get(name.strip(), fallback))
        elif token.type == "function" and token.lower_name == "light-dark":
            end = token.arguments.index(",") if "," in token.arguments else None
            parts.append(_text(token.arguments[:end], variables))
        elif token.type == "function":
            parts.append(f"{token.name}({_text(token.arguments, variables)})")
        elif token.type not in ("comment", "error", "{} block", "[] block", "() block"):
            parts.append(token.serialize())
    return "".join(parts).strip()
