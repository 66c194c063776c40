"""Code fences, and whether each can be trusted to hold only code."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

FENCE = re.compile(
    r"^(?P<lead>[ \t>]*+(?:(?:[-+*]|\d+[.)])[ \t]+)?)(?P<ticks>`{3,}(?=[^`\n]*$)|~{3,})(?P<name>.*)",
    re.MULTILINE,
)
QUOTE_END = re.compile(r"^[ \t]*$", re.MULTILINE)
UNQUOTED = re.compile(r"^(?![ \t]*>)", re.MULTILINE)


class Fence(NamedTuple):
    start: int
    end: int
    name: str
    # A fence that the GM forgot to close holds prose, with marks in it.
    sound: bool


@lru_cache(maxsize=4)
def fences_in(text: str) -> Sequence[Fence]:
    """Each step of reading a note asks again, mostly of the same text."""
    lines = list(FENCE.finditer(text)) if "```" in text or "~~~" in text else []
    found: list[Fence] = []
    place = limit = 0
    while place < len(lines):
        opener, place = lines[place], place + 1
        quoted, name = ">" in opener["lead"], opener["name"].strip()
        if quoted and limit <= opener.end():
            limit = _next(QUOTE_END, text, opener.end())
        inner = _next_like(opener, lines, place, limit if quoted else len(text))
        if inner is not None and not lines[inner]["name"].strip():
            # The Admonition plugin's fences hold prose.
            found.append(
                Fence(opener.start(), lines[inner].end(), name, not name.startswith("ad-"))
            )
            place = inner + 1
        elif quoted:
            end = _next(UNQUOTED, text, opener.end())
            found.append(
                Fence(opener.start(), min(end, lines[inner].start()) if inner else end, name, False)
            )
        elif inner is not None:
            # Another opens before this one closes.
            found.append(Fence(opener.start(), lines[inner].start(), name, False))
            place = inner
        else:
            # Any of the earlier ones may be the one that was left open, and have taken the next
            # one's first line for its last.
            doubted = [each._replace(sound=False) for each in found]
            return [*doubted, Fence(opener.start(), len(text), name, False)]
    return found


def _next_like(
    opener: re.Match[str], lines: list[re.Match[str]], first: int, limit: int
) -> int | None:
    for place in range(first, len(lines)):
        if lines[place].start() >= limit:
            break
        is_deeper = lines[place]["lead"].count(">") > opener["lead"].count(">")
        if lines[place]["ticks"].startswith(opener["ticks"]) and not is_deeper:
            return place
    return None


def _next(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.search(text, at + 1)
    return found.start() if found else len(text)


def inside(fence: Fence, text: str) -> tuple[str, list[str]]:
    """What goes before each of its lines, as in a quote or a list, and those lines without that."""
    opener, *lines = text[fence.start : fence.end].split("\n")
    lead = re.sub(r"[^>\t]", " ", re.split("[`~]", opener)[0])
    indents = (
        (line, len(line) - len(line.lstrip(" \t>")))
        for line in (lines[:-1] if fence.sound else lines)
    )
    return lead, [line[min(len(lead), indent) :] for line, indent in indents]
