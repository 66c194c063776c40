"""HTML whose text can't be seen as it is styled, such as white on white.

Cleaning strips the styles, which would put it in plain sight. The GM's own theme may have other
colours than we suppose, so each is a doubt.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from zidara_journal.marks.spans.looks import (
    BLACK,
    EMPTY_TAGS,
    WHITE,
    Colour,
    contrast,
    look_of,
    over,
)

TAG = re.compile(r"<(?P<closes>/?)(?P<name>[a-zA-Z][\w-]*+)(?P<attributes>\s[^<>]*+)?/?>")
ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""")
# Most styles only set the size or the place of their text.
MAY_HIDE = re.compile(
    r"color|background|opacity|filter|clip|scale|zoom|translate|collapse|none|font\s*:|-\s*\d|class"
    r"|(?:size|width|height)\s*:\s*(?:0?\.[0-2]|[0-3](?:\.\d+)?(?![.\d]|r?em)|1?\d%|2[0-4]%)",
    re.IGNORECASE,
)
SHEET = re.compile(r"<style\b[^<>]*>([^<]*)", re.IGNORECASE)
# Those of Bootstrap and Tailwind. One with “hidden” in its name is a mark already.
CLASSES = dict.fromkeys(("d-none", "hide", "invisible", "sr-only", "opacity-0"), "display:none")
CLASSES |= {"text-white": "color:white", "text-transparent": "color:transparent"}
# The next one of these closes the last.
SIBLINGS = ("td", "th", "tr", "li", "p")
LEAST_CONTRAST, LEAST_DIFFERENCE = 1.35, 0.3
DEEPEST, MOST_RULES = 500, 500
# What an element must be or have, as in “p”, “.note” and “#a”, and the CSS that it then gets.
Rule = tuple[frozenset[str], str]


class _Open(NamedTuple):
    name: str
    ink: Colour = BLACK
    paper: Colour = WHITE
    # Where the element starts that last set a colour.
    painter: int = 0


@lru_cache(maxsize=4)
def unseen_in(text: str) -> Mapping[int, str]:
    """How each such element is styled, by where it starts."""
    rules = [rule for sheet in SHEET.findall(text) for rule in _rules(sheet)][:MOST_RULES]
    tags = list(TAG.finditer(text))
    if not (rules or any(_may_hide(tag["attributes"]) for tag in tags)):
        return {}
    found: dict[int, str] = {}
    # Each open element, and those of them that hide all that they hold.
    stack, tricks = [_Open("")], list[tuple[int, int, str]]()
    for tag, end in zip(tags, [*(tag.start() for tag in tags[1:]), len(text)], strict=True):
        name = tag["name"].lower()
        del stack[_depth_after_closing(stack, name, bool(tag["closes"])) :]
        tricks = [each for each in tricks if each[0] < len(stack)]
        if not tag["closes"]:
            look = look_of(_css(name, tag["attributes"] or "", rules))
            if name == "img" and look.trick:
                found[tag.start()] = look.trick
            if name not in EMPTY_TAGS and len(stack) <= DEEPEST:
                tricks += [(len(stack), tag.start(), look.trick)] if look.trick else []
                _, ink, paper, painter = stack[-1]
                paper = over(look.paper, paper) if look.paper else paper
                painter = tag.start() if look.ink or look.paper else painter
                stack.append(_Open(name, look.ink or ink, paper, painter))
        has_words = name != "style" and re.search(r"[^\W_]", unescape(text[tag.end() : end]))
        if has_words or name == "img":
            found |= {start: trick for _, start, trick in tricks}
        if has_words and blends_in(stack[-1].ink, stack[-1].paper):
            found.setdefault(stack[-1].painter, "the colour of its background")
    return found


@lru_cache(maxsize=1024)
def _may_hide(attributes: str | None) -> bool:
    return bool(attributes and MAY_HIDE.search(attributes))


def _depth_after_closing(stack: list[_Open], name: str, closes: bool) -> int:
    if closes:
        return next((n for n in range(len(stack) - 1, 0, -1) if stack[n].name == name), len(stack))
    return len(stack) - (name in SIBLINGS and stack[-1].name == name)


def blends_in(ink: Colour, paper: Colour) -> bool:
    """Yellow on white and red on green have little contrast, and can still be seen."""
    difference = max(abs(a - b) for a, b in zip(over(ink, paper), paper, strict=True))
    return difference < LEAST_DIFFERENCE and contrast(ink, paper) < LEAST_CONTRAST


def _css(name: str, attributes: str, rules: list[Rule]) -> str:
    """All that is said of an element's look, with what wins last."""
    own = {key.lower(): "".join(value) for key, *value in ATTRIBUTE.findall(attributes)}
    classes = own.get("class", "").split()
    names = {name, f"#{own.get('id')}", *(f".{each}" for each in classes)}
    said = [
        f"{property}:{'#' if re.fullmatch('[0-9a-fA-F]{6}', own[key]) else ''}{own[key]}"
        for key, property in (("color", "color"), ("bgcolor", "background-color"))
        if key in own
    ]
    said += [CLASSES[each] for each in classes if each in CLASSES]
    said += [css for needs, css in rules if needs <= names]
    return ";".join([*said, unescape(own.get("style", ""))])


def _rules(sheet: str) -> Iterator[Rule]:
    """Each goes by the last step of its selector. One for a state, such as `:hover`, is left out."""
    import tinycss2

    for rule in tinycss2.parse_stylesheet(sheet, True, True):
        if rule.type == "qualified-rule":
            for selector in tinycss2.serialize(rule.prelude).split(","):
                last = re.split(r"[\s>+~]", selector.strip())[-1]
                if re.fullmatch(r"[.#\w-]+", last):
                    needs = frozenset(re.findall(r"[.#]?[\w-]+", last))
                    yield needs, tinycss2.serialize(rule.content)
