"""Tables: a label hides the column that it heads, the row that it opens, or the rest of its cell."""

import re
from collections.abc import Iterator

from zidara_journal.campaign.secrecy.labels import Labels, Mark
from zidara_journal.notes.secrecy.lines import Line
from zidara_journal.notes.secrecy.parts import Part
from zidara_journal.notes.secrecy.phrases import phrases_in

DIVIDER = re.compile(r"[|: \t]*+-[-|: \t]*+")
# A link's own bar doesn't end a cell.
CELL = re.compile(r"(?:\[\[[^\[\]]{1,500}\]\]|\\.|[^|])++|(?<=\|)(?=\|)")
Cell = tuple[int, int]


def table_at(lines: list[Line], first: int) -> list[Line]:
    """The rows of the table that starts there, with its divider. Empty if none does."""
    below = lines[first + 1].text if first + 1 < len(lines) else ""
    if "|" not in lines[first].text or not ("|" in below and DIVIDER.fullmatch(below)):
        return []
    last = first + 2
    while last < len(lines) and lines[last].text and not lines[last].is_clear_heading:
        last += 1
    # A line with no bar is prose typed straight below, unless more rows follow it.
    while "|" not in lines[last - 1].text:
        last -= 1
    return lines[first:last]


def parts_of_table(text: str, rows: list[Line], labels: Labels) -> Iterator[Part]:
    if not any(row.may_hold_a_mark for row in rows):
        return
    cells = [
        [(row.at + c.start(), row.at + c.end()) for c in CELL.finditer(row.text)] for row in rows
    ]
    heads = [_label(text, cell, "column", labels) for cell in cells[0]]
    for column, mark in enumerate(heads):
        if mark and len(heads) == 1:
            yield Part(
                rows[0].start, rows[-1].end, mark, "words", [c for r in cells[2:] for c in r]
            )
        elif mark:
            yield from _column(text, rows, cells, column, mark)
    if len(heads) == 2 and heads[0]:
        # A table of keys and values may have its secret in the heading row.
        yield Part(*cells[0][1], heads[0], "words", [cells[0][1]], " ")
    for row, own in zip(rows, cells, strict=True):
        if not (own and row.may_hold_a_mark):
            continue
        if row is not rows[0] and (mark := _label(text, own[0], "row", labels)):
            # One that is only a label, such as “GM only”, heads the rows below it.
            is_bare = not any(text[slice(*cell)].strip() for cell in own[1:])
            end = rows[-1].end if is_bare and labels.only_marks(text[slice(*own[0])]) else row.end
            yield Part(row.start, end, mark, "words", own)
        for column, (start, end) in enumerate(own):
            if column < len(heads) and heads[column] and row is rows[0]:
                continue
            for at, mark, alone in phrases_in(text[start:end].strip(), labels):
                # A cell that says “Hidden” or “Private room” is a value.
                if not alone or ":" in text[start:end] or labels.names_the_gm(mark.label):
                    yield Part(start + at, end, mark, "words", [(start + at, end)], " ")


def _label(text: str, cell: Cell, form: str, labels: Labels) -> Mark | None:
    said = text[slice(*cell)]
    mark = labels.judge(form, said)
    # A row's first cell is often a name or a thing, and only sometimes a label.
    is_label = form == "column" or "**" in said or said.rstrip().endswith(":")
    if mark and (is_label or mark.sure or labels.only_marks(said) or labels.names_the_gm(said)):
        return mark
    return mark if mark and not mark.looks_public and said.strip().split()[-1].islower() else None


def _column(
    text: str, rows: list[Line], cells: list[list[Cell]], column: int, mark: Mark
) -> Iterator[Part]:
    for row, own in zip(rows, cells, strict=True):
        # A stray bar pushes a secret to the right, so as many more cells are taken.
        taken = own[column : column + 1 + max(len(own) - len(cells[0]), 0)]
        if taken:
            start, end = taken[0][0], taken[-1][1]
            between_bars = text[start - 1 : start] == text[end : end + 1] == "|"
            yield Part(start, end + between_bars, mark, "words", [] if row is rows[1] else taken)
