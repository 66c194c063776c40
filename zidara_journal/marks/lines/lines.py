"""A note as its reader sees it: lines, each in its quotes, its list and its fence.

Markdown would join a label to the list, the table or the HTML above it. The GM meant a new line.
"""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache

from zidara_journal.text.fences import Fence, fences_in

LEAD = re.compile(
    r"(?P<quotes>(?:[ \t\0]*+>)*+ ?)(?P<indent>[ \t\0]*+)"
    r"(?P<bullets>(?:(?:[-+*•]|\d{1,9}[.)])[ \t]++(?:>[ \t]*+)*+)*+)(?:\[.\][ \t])?[ \t\0]*+"
)
RULE = re.compile(r"(?:[-*_—=][ \t]*+){3,}+|<hr ?/?>")
UNDERLINE = re.compile(r"(?:-+|=+)[ \t]*")
HEADING = re.compile(r"(#{1,6})(?:[ \t\u00a0]+|$)(.*)|(#{2,6})([^#].*)")
HTML_HEADING = re.compile(r"<h([1-6])[^<>]*>(.{0,300}?)(?:</h|$)", re.IGNORECASE)


@dataclass(slots=True)
class NoteLine:
    start: int
    # After its line break.
    end: int
    # Where its words start, and the words. What a span withholds is NULs.
    at: int
    text: str
    # How many quotes it is in, and how far it is indented within them.
    depth: int
    indent: int
    is_item: bool
    fence: Fence | None
    is_rule: bool = False
    # Of a quote that is in a list's item: how far its first > is indented.
    margin: int = 0
    # Of a heading.
    level: int = 0
    title: str = ""
    # Whether Markdown, too, takes it for a heading and for nothing else.
    is_clear_heading: bool = False
    is_underlined: bool = False
    may_hold_a_mark: bool = False

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.is_item)

    @property
    def ends_in_a_colon(self) -> bool:
        return self.text.rstrip("*_").endswith(":")

    def continues(self, above: "NoteLine") -> bool:
        """Whether it carries on a sentence from the line above."""
        if self.is_item or not self.text[:1].islower():
            return False
        is_prose = bool(above.text) and not (above.level or above.is_rule or above.fence)
        return is_prose and above.depth == self.depth and "|" not in above.text

    @property
    def words(self) -> tuple[int, int]:
        return self.at, self.at + len(self.text)


def lines_of(text: str, to_look_at: Container[int]) -> list[NoteLine]:
    """Leaves out lines that spans withhold whole."""
    lines: list[NoteLine] = []
    fences, end = list(reversed(fences_in(text))), 0
    for number, typed in enumerate(text.removesuffix("\n").split("\n")):
        start, end = end, end + len(typed) + 1
        if "\0" in typed and not typed.strip("\0 \t"):
            continue
        while fences and fences[-1].end <= start:
            fences.pop()
        line = _line(typed, start, fences[-1] if fences and fences[-1].start <= start else None)
        line.may_hold_a_mark = number in to_look_at
        above = lines[-1] if lines else None
        if above and UNDERLINE.fullmatch(line.text) and _can_be_underlined(above, line):
            above.level, above.title = 1 if "=" in line.text else 2, above.text
            above.is_underlined, line.is_rule = True, False
        lines.append(line)
    return lines


def _line(typed: str, start: int, fence: Fence | None) -> NoteLine:
    shape = _shape(typed)
    return NoteLine(
        start,
        start + shape.end,
        start + shape.at,
        shape.text,
        shape.depth,
        shape.indent,
        shape.is_item,
        fence,
        shape.is_rule,
        shape.margin,
        shape.level,
        shape.title,
        shape.is_clear_heading and not fence,
    )


@lru_cache(maxsize=4096)
def _shape(typed: str) -> NoteLine:
    """The line as if it stood alone. Notes that are made from one template share most of theirs."""
    lead = LEAD.match(typed)
    assert lead is not None
    is_rule = bool(RULE.fullmatch(typed, lead.end("indent")))
    at = lead.end("indent") if is_rule else lead.end()
    indent = len(lead["indent"].replace("\0", "").expandtabs(4)) + (lead["quotes"] == " ")
    is_item = bool(lead["bullets"]) and not is_rule
    text = typed[at:].rstrip(" \t\0")
    line = NoteLine(0, len(typed) + 1, at, text, lead[0].count(">"), indent, is_item, None, is_rule)
    if line.depth and typed.startswith(("  ", "\t")):
        line.margin = typed.expandtabs(4).index(">")
    elif line.depth and is_item and ">" not in lead["quotes"]:
        line.margin = typed.index(">")
    if found := HEADING.match(text):
        line.level, line.title = len(found[1] or found[3]), found[2] or found[4] or ""
        line.is_clear_heading = bool(found[1]) and not is_item and indent < 4
    elif "<" in text and (found := HTML_HEADING.search(text)):
        line.level, line.title = int(found[1]), found[2]
        line.is_clear_heading = not found.start()
    return line


def _can_be_underlined(above: NoteLine, line: NoteLine) -> bool:
    is_words = bool(above.text) and not (above.level or above.is_rule)
    # A rule below a list is only a rule.
    is_words &= not above.is_item or "=" in line.text
    return is_words and above.depth == line.depth and above.fence is line.fence
