"""The lines of a YAML text as they were typed: which are comments, and where each entry ends."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from zidara_journal.text.yaml.writer import COMMENT

DASH = re.compile(r"\s*-(?:\s+|$)")
# A line's start, up to its value: a dash or a key, and then any anchor.
HEAD = re.compile(
    r"""(?P<lead>\s*)(?:-(?=\s|$)|(?P<key>"(?:\\.|[^"\\])*"|'(?:[^']|'')*'|.*?)\s*:(?=\s|$))"""
    r"(?:\s+&[\w-]+(?=\s|$))?"
)
OPENS_PROSE = re.compile(r"((?:\s*- )*\s*)(?:.*?:\s+)?(?:&\S+\s+)?[|>][-+\d]*\s*(?:#.*)?")
# The reader takes “Dock #4”, and a colour with no quotes, for values.
NUMBER, COLOUR = re.compile(r"#[0-9](?![0-9a-fA-F]{5})"), re.compile(r"#[0-9a-fA-F]{6}(?!\S)")


class Entry(NamedTuple):
    """A key or an item."""

    # The comments and blank lines between it and the one before.
    above: list[str]
    lines: list[str]


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def prose_in(lines: Sequence[str]) -> set[int]:
    """The lines under a | or a >, where # starts no comment."""
    found, depth = set(), None
    for n, line in enumerate(lines):
        if depth is not None and (not line.strip() or indent_of(line) > depth):
            found.add(n)
        elif opening := OPENS_PROSE.fullmatch(line):
            depth = len(opening[1]) if ":" in line else indent_of(line)
        else:
            depth = None
    return found


def content_in(lines: Sequence[str]) -> list[int]:
    """The lines that are neither blank nor comments."""
    prose = prose_in(lines)
    return [
        n
        for n, line in enumerate(lines)
        if line.strip() and (n in prose or not line.lstrip().startswith("#"))
    ]


def trailing(line: str) -> str:
    """The comment that ends a line, with the spaces before it."""
    at = 0
    while found := COMMENT.search(line, at):
        before, at = line[: found.start()].rstrip(), found.start() + 1 if found[1] else found.end()
        is_value = (COLOUR if before.endswith((":", "-")) else NUMBER).match(line, found.start())
        if found[1] and not is_value:
            return line[len(before) :]
    return ""


def trailing_in(lines: Sequence[str]) -> list[str]:
    prose = prose_in(lines)
    return list(filter(None, (trailing(lines[n]) for n in content_in(lines) if n not in prose)))


def own_lines(lines: Sequence[str]) -> list[str]:
    """The comments that have a line to themselves."""
    content = set(content_in(lines))
    return [line for n, line in enumerate(lines) if n not in content and line.strip()]


def entries_in(lines: list[str], is_list: bool) -> list[Entry]:
    """Of one block, whose last line is no comment. None, if it is of the other kind."""
    content = content_in(lines)
    if not content or bool(DASH.match(lines[content[0]])) != is_list:
        return []
    level = (n for n in content if indent_of(lines[n]) == indent_of(lines[content[0]]))
    starts = [n for n in level if bool(DASH.match(lines[n])) == is_list]
    before = {following: n for n, following in pairwise([-1, *content, len(lines)])}
    return [
        Entry(lines[before[start] + 1 : start], lines[start : before[following] + 1])
        for start, following in pairwise([*starts, len(lines)])
    ]
