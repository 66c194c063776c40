"""Changing one key of a YAML text, and leaving every other line and every comment as typed."""

from collections.abc import Callable, Sequence
from typing import Any

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.fields import as_list
from zidara_journal.text.yaml.reader import Document, read_yaml
from zidara_journal.text.yaml.writer import block, comments_in, item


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
        self.lines = text.rstrip().split("\n") if text.strip() else []
        document = self._read()
        if getattr(document.root, "flow_style", False):
            self.lines = [*comments_in(self.lines), *block(document.data)]

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self.lines)

    def set(self, key: str, value: Any) -> None:
        """None removes the key."""
        first, last, _, _ = self._find(key)
        self._replace(first, last, [] if value is None else list(block({key: value})))

    def append(self, key: str, value: Any, note: str = "") -> None:
        first, last, node, old = self._find(key)
        indent = 2
        if _is_block_list(node):
            indent = self.lines[_first_line(self.lines, node, 0)].index("-")
        elif node is None:
            self._replace(first, last, [f"{key}:"])
            last = first + 1
        else:
            items = [line for each in as_list(old) for line in item(each, indent)]
            last = self._replace(first, last, [f"{key}:", *items])
        lead, *rest = item(value, indent)
        self.lines[last:last] = [f"{lead}    # {note}" if note else lead, *rest]

    def remove(self, key: str, index: int) -> None:
        self.replace(key, index, None)

    def replace(self, key: str, index: int, value: Any) -> None:
        """None removes the item, and the key with its last."""
        _, _, node, old = self._find(key)
        new = [] if value is None else [value]
        items = as_list(old)
        items[index : index + 1] = new
        if node and _is_block_list(node) and items:
            index = [n for n, each in enumerate(old) if as_list([each])][index]
            first = _first_line(self.lines, node, index)
            lines = [line for each in new for line in item(each, self.lines[first].index("-"))]
            self._replace(first, _end(node.value[index]), lines)
        else:
            self.set(key, items or None)

    def source(self, key: str) -> list[str]:
        first, last, _, _ = self._find(key)
        return self.lines[first:last]

    def _read(self) -> Document:
        return read_yaml(self.text, self.file)

    def _find(self, key: str) -> tuple[int, int, Node | None, Any]:
        """The lines of a key and its value, or where a key that is missing would go."""
        document, place = self._read(), len(self.lines)
        later = self.order[self.order.index(key) :] if key in self.order else ()
        for name, node in document.root.value if isinstance(document.root, MappingNode) else ():
            last, field = max(_end(node), name.start_mark.line + 1), self.field_for(name.value)
            if field == key:
                return name.start_mark.line, last, node, document.data[name.value]
            place = place if field in later else last
        return place, place, None, None

    def _replace(self, first: int, last: int, lines: list[str]) -> int:
        kept = [*comments_in(self.lines[first:last]), *lines]
        self.lines[first:last] = kept
        return first + len(kept)


def _is_block_list(node: Node | None) -> bool:
    return isinstance(node, SequenceNode) and not node.flow_style


def _first_line(lines: list[str], node: Any, index: int) -> int:
    """An item's dash may stand alone on the line above its first key."""
    line: int = node.value[index].start_mark.line
    while not lines[line].lstrip().startswith("-"):
        line -= 1
    return line


def _end(node: Node) -> int:
    """The line after a value's last."""
    if isinstance(node, ScalarNode) or getattr(node, "flow_style", False) or not node.value:
        return int(node.end_mark.line) + (1 if node.end_mark.column else 0)
    last = node.value[-1]
    return _end(last[1] if isinstance(node, MappingNode) else last)
