"""The classes and the callouts that a vault's CSS snippets put out of sight."""

import re
from collections.abc import Iterator
from typing import Any

import tinycss2

from zidara_journal.marks.spans.looks import WHITE, look_of, over
from zidara_journal.marks.spans.unseen import blends_in

CLASS = re.compile(r"[.#]([^\W\d][\w-]*)")
CALLOUT = re.compile(r"""\[data-callout(?:-metadata)?\s*\W?=\s*["']?([\w-]+)""")
# What these say is about some other element, or about something that has no text of the note's.
CONDITION = re.compile(r":(?:not|has)\([^()]*\)")
DECORATION = re.compile(r"::|:(?:before|after)\b|\.callout-(?:title|icon|fold)")


def hidden_by(sheet: str) -> Iterator[str]:
    """The id of each, as a label."""
    for rule in _rules(tinycss2.parse_stylesheet(sheet, True, True)):
        look = look_of(tinycss2.serialize(rule.content))
        is_blank = look.ink and look.paper and blends_in(look.ink, over(look.paper, WHITE))
        if look.trick or is_blank or (look.ink and not look.ink[3]):
            for selector in CONDITION.sub("", tinycss2.serialize(rule.prelude)).split(","):
                yield from () if DECORATION.search(selector) else _named_in(selector)


def _rules(nodes: list[Any]) -> Iterator[Any]:
    for node in nodes:
        if node.type == "qualified-rule":
            yield node
        elif node.type == "at-rule" and node.lower_at_keyword in ("media", "supports", "layer"):
            yield from _rules(tinycss2.parse_rule_list(node.content or [], True, True))


def _named_in(selector: str) -> list[str]:
    """By its last step that names anything."""
    steps = re.split(r"[\s>+~]+(?![^\[]*\])", selector.replace(".callout-content", "").strip())
    for step in filter(None, reversed(steps)):
        if kinds := CALLOUT.findall(step):
            return [f"callout {kind}" for kind in kinds] if step in steps[-2:] else []
        if names := CLASS.findall(re.sub(r"\[.*?\]", "", step)):
            return [f"block {name}" for name in names]
        if "[" in step or re.match(r"img|th\b|thead|hr|br", step):
            break
    return []
