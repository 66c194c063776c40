"""Comments in YAML, such as `# GM only`. YAML drops them, but the GM meant them.

One at the end of a line is about that line's value. One on a line of its own is about the values
below it: to the end of its list if it is indented, and otherwise to the end.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import REMARK_FORM, Mark
from zidara_journal.problems import KeyPath
from zidara_journal.text.yaml.reader import Document

COMMENT = re.compile(r"""(?<!\w)(?:"(?:\\.|[^"\\])*"|'[^']*')|(?<!\S)#+(.*)""")
# On a line of its own, this is a value that has been switched off, or a note that is whole.
SAYS_ITS_OWN = re.compile(r"\s*(?:- |[^:]*: *\S)")
CLOSING = re.compile(r"\W*?(?:/|(?:end|public)\b)", re.IGNORECASE)
MOST_WORDS = 8


class Value(NamedTuple):
    """A key at the top, an item in its list, or one of a sheet's stats. Lines count from 0."""

    at: KeyPath
    # That of its key, and its own first and last.
    key_line: int
    first: int
    last: int


class Remark(NamedTuple):
    # Empty if it is beside no value, and so may be about them all.
    at: KeyPath
    mark: Mark
    # The value's lines, as they are typed.
    typed: str

    @property
    def by_its_words(self) -> Mark:
        return self.mark.hiding(self.typed.strip("- "))


def remarks_in(document: Document, labels: Labels) -> list[Remark]:
    if "#" not in document.text or not labels.may_be_in(document.text):
        return []
    lines, root = document.text.split("\n"), document.root
    pairs = root.value if isinstance(root, MappingNode) else []
    for number in (n for _, node in pairs for n in _inside_texts(node) if n < len(lines)):
        lines[number] = lines[number].replace("#", "")
    values = [
        Value(at, key.start_mark.line, each.start_mark.line, _last_line(each))
        for key, node in pairs
        for at, each in _items(str(key.value), node)
    ]
    return list(remarks_on(lines, values, labels, document.first_line))


def remarks_on(
    lines: Sequence[str], values: Sequence[Value], labels: Labels, first_line: int = 1
) -> Iterator[Remark]:
    comments = {
        number: found
        for number, line in enumerate(lines)
        for found in COMMENT.finditer(line)
        if found[1] is not None
    }
    closers = [number for number, found in comments.items() if CLOSING.match(found[1])]
    for number, found in comments.items():
        said, is_alone = found[1], lines[number].lstrip().startswith("#")
        if number in closers or not (mark := _mark(said, is_alone, labels)):
            continue
        end = next((each for each in closers if each > number), len(lines))
        above = [each for each in values if each.key_line <= number]
        covered = [e for e in above if number == e.key_line or e.first <= number <= e.last]
        if (is_alone and not covered) or labels.points_onward(said):
            below = [each for each in values if number < each.first < end]
            is_indented = lines[number][0].isspace()
            covered += [each for each in below if each in above or not is_indented]
            covered = covered or above[-1:] * is_indented
            if _explains_the_secret(said, covered, labels):
                continue
        mark = mark._replace(line=first_line + number)
        for each in covered:
            typed = " ".join(lines[each.first : each.last + 1])
            remark = Remark(each.at, mark, typed)
            yield remark._replace(mark=remark.by_its_words) if mark.sure else remark
        yield from () if covered else [Remark((), mark._replace(sure=False), said)]


def _mark(said: str, is_alone: bool, labels: Labels) -> Mark | None:
    found = labels.judge("heading", said)
    is_a_label = len(said.split()) <= MOST_WORDS and not SAYS_ITS_OWN.match(said)
    if found and labels.only_marks(said):
        return found._replace(form=REMARK_FORM)
    warns = labels.points_onward(said) or labels.is_a_caution(said)
    if warns or (found and (is_a_label or not is_alone)):
        return Mark(REMARK_FORM, found.label if found else undressed(said), False)
    return None


def _explains_the_secret(said: str, covered: list[Value], labels: Labels) -> bool:
    """A sentence above a sheet's `secret`, such as the one that `add` writes, is about that alone."""
    is_above_it = bool(covered) and covered[0].at == ("secret",)
    return is_above_it and not (labels.is_a_caution(said) or labels.only_marks(said))


def _items(key: str, node: Node) -> list[tuple[KeyPath, Node]]:
    if key.casefold() == "stats" and isinstance(node, MappingNode) and node.value:
        return [((key, str(name.value)), each) for name, each in node.value]
    if not isinstance(node, SequenceNode) or not node.value:
        return [((key,), node)]
    # A bare [[link]] is a list in a list.
    if node.flow_style and isinstance(node.value[0], SequenceNode):
        return [((key,), node)]
    return [((key, place), each) for place, each in enumerate(node.value)]


def _children(node: Node) -> list[Node]:
    if isinstance(node, ScalarNode):
        return []
    return [each for _, each in node.value] if isinstance(node, MappingNode) else node.value


def _last_line(node: Node) -> int:
    """A block's own end is wherever the next thing starts."""
    if (children := _children(node)) and not getattr(node, "flow_style", False):
        return _last_line(children[-1])
    return max(int(node.end_mark.line) - (not node.end_mark.column), int(node.start_mark.line))


def _inside_texts(node: Node) -> Iterator[int]:
    """The lines of a text that has several, in which a # starts no comment."""
    if isinstance(node, ScalarNode) and node.style:
        yield from range(node.start_mark.line + 1, node.end_mark.line)
    for child in _children(node):
        yield from _inside_texts(child)
