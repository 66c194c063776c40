"""Tables: a label hides the column that it heads, the rest of its row, or the rest of its cell."""

import re
from collections.abc import Iterator
from itertools import pairwise

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.files.keys import NOBODY
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.lines.lines import NoteLine
from zidara_journal.marks.lines.openings import is_bold_line
from zidara_journal.marks.lines.phrases import phrases_in
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.parts import MarkedPart
from zidara_journal.marks.words import values_of
from zidara_journal.text.names import flatten

DIVIDER = re.compile(r"[|: \t]*+-[-|: \t]*+")
# A link's own bar doesn't end a cell.
CELL = re.compile(r"(?:\[\[[^\[\]]{1,500}\]\]|\\.|[^|])++|(?<=\|)(?=\|)")
HEAD = re.compile(r"^([^|\n]*+\|.*)\n(?=[>|: \t]*+-[-|: \t]*+$)", re.MULTILINE)
Cell = tuple[int, int]


def table_at(lines: list[NoteLine], first: int) -> list[NoteLine]:
    """The rows of the table that starts there, with any divider. Empty if none does."""
    if "|" not in lines[first].text or first + 1 == len(lines):
        return []
    head, below = lines[first : first + 2]
    # Markdown wants a divider, but a reader sees a table without one.
    if not (_is_divider(below) or (head.text.startswith("|") and below.text.startswith("|"))):
        return []
    last = first + 2
    while last < len(lines) and lines[last].text and not lines[last].is_clear_heading:
        last += 1
    # A line with no bar is prose typed straight below, unless more rows follow it.
    while "|" not in lines[last - 1].text:
        last -= 1
    return lines[first:last]


def may_have_a_switch(text: str, labels: Labels) -> bool:
    """Whether any cell may head a column that says who knows."""
    heads = HEAD.findall(text) if "|" in text else ()
    return any(labels.is_about_showing(cell) for head in heads for cell in CELL.findall(head))


def parts_of_table(text: str, rows: list[NoteLine], labels: Labels) -> Iterator[MarkedPart]:
    heads = CELL.findall(rows[0].text)
    if any(row.may_hold_a_mark for row in rows) or any(map(labels.is_about_showing, heads)):
        yield from _Table(text, rows, labels).parts()


def _is_divider(line: NoteLine) -> bool:
    return "|" in line.text and bool(DIVIDER.fullmatch(line.text))


class _Table:
    def __init__(self, text: str, rows: list[NoteLine], labels: Labels) -> None:
        self.text, self.rows, self.labels = text, rows, labels
        self.cells = [
            [(row.at + cell.start(), row.at + cell.end()) for cell in CELL.finditer(row.text)]
            for row in rows
        ]
        # The columns that a head below the top has hidden, each with its mark.
        self.headed: set[tuple[int, Mark]] = set()

    def parts(self) -> Iterator[MarkedPart]:
        yield from self._switched_rows()
        for n, row in enumerate(self.rows):
            if not (self.cells[n] and row.may_hold_a_mark):
                continue
            heads = self._heads(n)
            for column, mark in heads.items():
                yield from self._lower_column(n, column, mark) if n else self._column(column, mark)
            if n:
                yield from self._row(n)
            yield from self._pairs(n)
            for column, cell in enumerate(self.cells[n]):
                if column not in heads:
                    yield from self._in_cell(cell)

    def _switched_rows(self) -> Iterator[MarkedPart]:
        """Those with a no under a head such as “Players know?”, or a yes under “Secret?”."""
        for column, head in enumerate(map(self._said, self.cells[0])):
            shows, hides = self.labels.is_about_showing(head), self.labels.judge("column", head)
            rows = zip(self.rows[1:], self.cells[1:], strict=True) if shows or hides else ()
            for row, own in rows:
                said = self._said(own[column]) if column < len(own) else ""
                value = flatten(said).strip("*_`. \ufe0f")
                is_a_no = value in values_of("off") | NOBODY or self.labels.only_marks(said)
                is_for_some = self.labels.players.are_in(undressed(said))
                if value in values_of("on") if hides else is_a_no or is_for_some:
                    mark = Mark("row", f"{undressed(head)}: {undressed(said) or said}", False)
                    yield MarkedPart(row.start, row.end, mark, "words", own)

    def _said(self, cell: Cell) -> str:
        return self.text[slice(*cell)].strip()

    def _is_all_bold(self, n: int) -> bool:
        said = [each for each in map(self._said, self.cells[n]) if each]
        return len(said) > 1 and all(map(is_bold_line, said))

    def _heads(self, n: int) -> dict[int, Mark]:
        """Exports leave the top row blank, or put a title there, and the real heads below it."""
        is_first_filled = n == 2 and not any(map(self._said, self.cells[0][1:]))
        is_over_a_divider = any(map(_is_divider, self.rows[n + 1 : n + 2]))
        if n and not (is_first_filled or is_over_a_divider or self._is_all_bold(n)):
            return {}
        marks = (self.labels.judge("column", self._said(cell)) for cell in self.cells[n])
        heads = {column: mark for column, mark in enumerate(marks) if mark}
        # Lower down, a cell may be a value that only looks like a head.
        return {c: m for c, m in heads.items() if not n or self._is_only_a_label(m.label)}

    def _is_only_a_label(self, said: str) -> bool:
        is_one = self.labels.only_marks(said) or self.labels.names_the_gm(said)
        return ":" not in said and bool(is_one or said.split()[-1].islower() or "(" in said)

    def _column(self, column: int, mark: Mark) -> Iterator[MarkedPart]:
        width = len(self.cells[0])
        if width == 1:
            body = [cell for own in self.cells[2:] for cell in own]
            yield MarkedPart(self.rows[0].start, self.rows[-1].end, mark, "words", body)
            return
        for row, own in zip(self.rows, self.cells, strict=True):
            # A stray bar pushes a secret to the right, so as many more cells are taken.
            if taken := own[column : column + 1 + max(len(own) - width, 0)]:
                start, end = taken[0][0], taken[-1][1]
                if self.text[start - 1 : start] == self.text[end : end + 1] == "|":
                    end += 1
                yield MarkedPart(start, end, mark, "words", [] if _is_divider(row) else taken)
        if width == 2 and column == 0:
            # A table of keys and values may have its secret in the heading row.
            yield _emptied(self.cells[0][1], mark)

    def _lower_column(self, n: int, column: int, mark: Mark) -> Iterator[MarkedPart]:
        doubt = mark._replace(sure=False)
        if (column, doubt) not in self.headed:
            self.headed.add((column, doubt))
            for row, own in zip(self.rows[n:], self.cells[n:], strict=True):
                if column < len(own) and not _is_divider(row):
                    yield _emptied(own[column], doubt)

    def _row(self, n: int) -> Iterator[MarkedPart]:
        row, own = self.rows[n], self.cells[n]
        first, *rest = map(self._said, own)
        if mark := self._row_label(first):
            # One that is only a label, such as “GM only”, heads the rows below it.
            heads_rows = not any(rest) and self.labels.only_marks(first)
            yield MarkedPart(
                row.start, self.rows[-1].end if heads_rows else row.end, mark, "words", own
            )
        elif sign := next(filter(None, map(self._sign_alone, rest)), ""):
            yield MarkedPart(row.start, row.end, Mark("row", sign, False), "words", own)
        elif rest and rest[-1].strip("*_ ").casefold().endswith(" only"):
            mark = self.labels.judge("row", rest[-1])
            if mark and mark.sure and not self._heads(n):
                yield MarkedPart(row.start, row.end, mark._replace(sure=False), "words", own)

    def _sign_alone(self, said: str) -> str:
        return "" if undressed(said) else self.labels.sign_in(said)

    def _row_label(self, said: str) -> Mark | None:
        """A row's first cell is often a name or a thing, and only sometimes a label."""
        mark = self.labels.judge("row", said)
        if not mark or mark.sure or "**" in said or said.endswith(":"):
            return mark
        if self.labels.sign_in(said) or self.labels.is_own(mark.id):
            return mark
        is_label = self.labels.only_marks(said) or self.labels.names_the_gm(said)
        return mark if is_label or (said.split()[-1].islower() and not mark.looks_public) else None

    def _pairs(self, n: int) -> Iterator[MarkedPart]:
        """In a row of keys and values, a label in any cell hides the cell after it."""
        own = [] if self._is_all_bold(n) else self.cells[n]
        is_heads = not n or bool(self._heads(n))
        for key, value in pairwise(own[1:]):
            said = self._said(key)
            mark = self.labels.judge("row", said)
            is_a_key = is_bold_line(said) or said.endswith(":")
            if mark and not (is_a_key or is_heads):
                # With no bold and no colon, only the third of four cells may be a key.
                is_a_key = mark.sure and len(own) == 4 and key == own[2]
                mark = mark._replace(sure=False)
            if mark and is_a_key:
                yield _emptied(key, mark)
                yield _emptied(value, mark)

    def _in_cell(self, cell: Cell) -> Iterator[MarkedPart]:
        said, end = self._said(cell), cell[1]
        start = end - len(self.text[slice(*cell)].lstrip())
        for phrase in phrases_in(said, self.labels):
            # A cell that says “Hidden” or “Private room” is a value.
            if not phrase.alone or ":" in said or self.labels.names_the_gm(phrase.mark.label):
                yield _emptied((start + phrase.at, end), phrase.mark)


def _emptied(cell: Cell, mark: Mark) -> MarkedPart:
    return MarkedPart(*cell, mark, "words", [cell], " ")
