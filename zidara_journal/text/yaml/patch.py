"""Giving a key or an item a new value, by rewriting only the lines of what differs.

A comment may be a mark. One at the end of a line stays with its item, and goes when that goes.
One on a line of its own stays above everything that it was above.
"""

import json
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.lines import (
    DASH,
    HEAD,
    Entry,
    content_in,
    entries_in,
    indent_of,
    own_lines,
    trailing,
    trailing_in,
)
from zidara_journal.text.yaml.writer import block, inline, item

# For each entry of a new block, the place of the old one that it comes from, and its lines.
Sourced = list[tuple[int | None, list[str]]]


def patched(lines: list[str], old: Any, new: Any) -> list[str]:
    """`lines` are those of one key or one item, which reads as `old`."""
    if as_read(new) == old:
        return lines
    head, dash = HEAD.match(lines[0]), DASH.match(lines[0])
    rest = lines[0].removesuffix(trailing(lines[0]))[head.end() :].strip() if head else ""
    if not rest and (inner := _block(lines[1:], old, new)):
        return [lines[0], *inner]
    if dash and rest and rest[0] not in "{[*" and "&" not in lines[0][: head.end() if head else 0]:
        keys = [" " * dash.end() + lines[0][dash.end() :], *lines[1:]]
        if isinstance(old, dict) and (inner := _block(keys, old, new)):
            first = content_in(inner)[0]
            inner[first] = dash[0] + inner[first].lstrip()
            return _with_every_comment(inner, lines)
    return _rewritten(lines, new, on_one_line=rest.startswith("{"))


def as_read(value: Any) -> Any:
    """As the reader would give it back."""
    if isinstance(value, Mapping):
        return {str(key): as_read(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_read, value))
    return value if value is None or isinstance(value, str) else json.dumps(value)


def arranged(entries: Sequence[Entry], new: Sourced) -> list[str]:
    staying = {source for source, _ in new}
    above = [
        each.above if n in staying else [*each.above, *own_lines(each.lines)]
        for n, each in enumerate(entries)
    ]
    lines, passed = list[str](), 0
    for source, own in new:
        reached = max(passed, 0 if source is None else source + 1)
        lines += [line for each in above[passed:reached] for line in each] + own
        passed = reached
    return lines + [line for each in above[passed:] for line in each if line.strip()]


def _block(lines: list[str], old: Any, new: Any) -> list[str]:
    """Empty, unless the lines have an entry for each of the old value's, and the new is its like."""
    entries = entries_in(lines, isinstance(old, list))
    if not (new and isinstance(old, dict | list) and len(entries) == len(old) > 0):
        return []
    if isinstance(old, dict):
        is_keyed = isinstance(new, Mapping) and all(HEAD.match(e.lines[0]) for e in entries)
        return arranged(entries, _pairs(entries, old, new)) if is_keyed else []
    if not isinstance(new, list | tuple):
        return []
    sources, indent = _sources(old, as_read(new)), indent_of(entries[0].lines[0])
    return arranged(
        entries,
        [
            (n, list(item(each, indent)) if n is None else patched(entries[n].lines, old[n], each))
            for each, n in zip(new, sources, strict=True)
        ],
    )


def _pairs(entries: Sequence[Entry], old: dict[str, Any], new: Mapping[str, Any]) -> Sourced:
    """The keys keep their order and their spelling."""
    unplaced, found = dict(new), Sourced()
    spelled = {key_form(key): key for key in new if key not in old}
    newcomers = [key for key in new if key_form(key) not in map(key_form, old)]
    for n, (key, was) in enumerate(old.items()):
        lines, now = entries[n].lines, key if key in new else spelled.get(key_form(key))
        if now is None:
            # A name that is a key has been changed.
            now = next((k for k in newcomers if k in unplaced and as_read(new[k]) == was), None)
            if now and (head := HEAD.match(lines[0])):
                lines = [head["lead"] + inline(now) + lines[0][head.end("key") :], *lines[1:]]
        if now in unplaced:
            found.append((n, patched(lines, was, unplaced.pop(now))))
    return [*found, (None, list(block(unplaced, indent_of(entries[0].lines[0]))))]


def _sources(old: list[Any], new: list[Any]) -> list[int | None]:
    """Each new item comes from the old one that is the same, or else from the most alike."""
    found: list[int | None] = [None] * len(new)
    free = list(range(len(old)))
    for place, each in enumerate(new):
        if (same := next((n for n in free if old[n] == each), None)) is not None:
            found[place] = same
            free.remove(same)

    def likeness(pair: tuple[int, int]) -> float:
        return SequenceMatcher(None, str(new[pair[0]])[:200], str(old[pair[1]])[:200]).ratio()

    pairs = product((place for place, n in enumerate(found) if n is None), list(free))
    for place, n in sorted(pairs, key=likeness, reverse=True):
        if found[place] is None and n in free:
            found[place] = n
            free.remove(n)
    return found


def _rewritten(lines: list[str], new: Any, on_one_line: bool) -> list[str]:
    """Under the key, or the dash, and the anchor that it had."""
    head, indent = HEAD.match(lines[0]), indent_of(lines[0])
    start = head[0] if head else lines[0]
    if DASH.match(lines[0]):
        first, *rest = item(new, indent, on_one_line or "&" in start)
        first = start + first.lstrip().removeprefix("-")
    else:
        first, *rest = block({"k": new}, indent)
        first = start + first.lstrip().removeprefix("k:")
    return _with_every_comment([*own_lines(lines), first, *rest], lines)


def _with_every_comment(lines: list[str], old: list[str]) -> list[str]:
    """One whose line is gone may have been about the whole, so it ends the first."""
    kept, first = trailing_in(lines), content_in(lines)[0]
    lines[first] += "".join(each for each in trailing_in(old) if each not in kept)
    return lines
