"""Changing one key of a YAML text, and leaving every other line and every comment as typed."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from yaml import MappingNode

from zidara_journal.problems import CampaignError
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.fields import as_list
from zidara_journal.text.yaml.lines import (
    HEAD,
    content_in,
    entries_in,
    indent_of,
    own_lines,
    trailing_in,
)
from zidara_journal.text.yaml.patch import Sourced, arranged, patched
from zidara_journal.text.yaml.reader import Document, read_yaml
from zidara_journal.text.yaml.writer import block, comments_in, inline, item

ANCHOR = re.compile(r"(?<=[:\-,\[] )&([\w-]+)")


class Editable:
    def __init__(
        self,
        text: str,
        file: str,
        field_for: Callable[[str], str] = key_form,
        order: Sequence[str] = (),
    ) -> None:
        """A new key goes before those that follow it in `order`, or else last."""
        self.file, self.field_for, self.order = file, field_for, order
        self.lines = text.removesuffix("\n").split("\n") if text.strip() else []
        document = self._read()
        if getattr(document.root, "flow_style", False):
            self.lines = [*comments_in(self.lines), *block(document.data)]

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self.lines)

    def get(self, key: str) -> Any:
        return self._find(key)[2]

    def set(self, key: str, value: Any) -> None:
        """None removes the key."""
        first, last, old = self._find(key)
        lines = self.lines[first:last]
        if value is None:
            self._put(first, last, own_lines(lines))
        elif lines:
            self._put(first, last, patched(lines, old, value))
        else:
            self._put(first, last, list(block({key: value}, self._indent())))

    def append(self, key: str, value: Any, note: str = "") -> None:
        first, last, old = self._find(key)
        lines = self.lines[first:last] or [f"{' ' * self._indent()}{key}:"]
        if entries := entries_in(lines[1:], is_list=True):
            indent = indent_of(entries[0].lines[0])
        else:
            head, indent = HEAD.match(lines[0]), indent_of(lines[0]) + 2
            opening = (head[0] if head else f"{key}:") + "".join(trailing_in(lines))
            items = (line for each in as_list(old) for line in item(each, indent))
            lines = [*own_lines(lines), opening, *items]
        lead, *rest = item(value, indent)
        self._put(first, last, [*lines, f"{lead}    # {note}" if note else lead, *rest])

    def remove(self, key: str, index: int) -> None:
        self.replace(key, index, None)

    def replace(self, key: str, index: int, value: Any) -> None:
        """None removes the item, and the key with its last."""
        first, last, old = self._find(key)
        items, entries = as_list(old), entries_in(self.lines[first + 1 : last], is_list=True)
        items[index : index + 1] = [] if value is None else [value]
        if not (items and isinstance(old, list) and len(entries) == len(old)):
            self.set(key, items or None)
            return
        index = [n for n, each in enumerate(old) if as_list([each])][index]
        new: Sourced = [(n, each.lines) for n, each in enumerate(entries)]
        lines = entries[index].lines
        new[index : index + 1] = (
            [] if value is None else [(index, patched(lines, old[index], value))]
        )
        self._put(first + 1, last, arranged(entries, new))

    def source(self, key: str) -> list[str]:
        first, last, _ = self._find(key)
        return self.lines[first:last]

    def _read(self) -> Document:
        return read_yaml(self.text, self.file)

    def _indent(self) -> int:
        return next((indent_of(self.lines[n]) for n in content_in(self.lines)), 0)

    def _find(self, key: str) -> tuple[int, int, Any]:
        """The lines of a key and its value, or where a key that is missing would go."""
        document, place = self._read(), len(self.lines)
        later = self.order[self.order.index(key) :] if key in self.order else ()
        pairs = document.root.value if isinstance(document.root, MappingNode) else ()
        starts = [name.start_mark.line for name, _ in pairs]
        content = [n for n in content_in(self.lines) if self.lines[n].rstrip() != "..."]
        before = {following: n for n, following in pairwise([*content, len(self.lines)])}
        ends = [before[following] + 1 for following in (*starts, len(self.lines))[1:]]
        for (name, old), first, last in zip(document.data.items(), starts, ends, strict=True):
            if self.field_for(name) == key:
                return first, last, old
            place = place if self.field_for(name) in later else last
        return place, place, None

    def _put(self, first: int, last: int, lines: list[str]) -> None:
        """Whatever repeats a value that goes, by its anchor, has it written out."""
        text, was = self.text, "\n".join(self.lines[first:last])
        self.lines[first:last] = lines
        for anchor in set(ANCHOR.findall(was)) - set(ANCHOR.findall("\n".join(lines))):
            try:
                value = read_yaml(f"{text}its value: *{anchor}", self.file).data["its value"]
            except (CampaignError, KeyError):
                continue
            alias = re.compile(rf"(?:(?<=[:\-,] )|(?<=\[))\*{anchor}(?=\s*(?:[,\]}}#]|$))")
            written = inline(value, nested=True).replace("\\", r"\\")
            self.lines = [alias.sub(written, line) for line in self.lines]
