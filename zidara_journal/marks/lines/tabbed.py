"""Tables with tabs between their cells, as a spreadsheet pastes them.

Markdown sees a paragraph, and a tab may only line words up, so every mark here is a doubt.
"""

from collections.abc import Iterator

from zidara_journal.marks.labels import Labels
from zidara_journal.marks.lines.lines import NoteLine
from zidara_journal.marks.lines.openings import is_short_line
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.parts import MarkedPart


def tabbed_at(lines: list[NoteLine], first: int) -> list[NoteLine]:
    """The rows of the table that a line with a tab starts. A heading starts none."""
    if lines[first].level:
        return []
    rows = [lines[first]]
    # Some exports leave a blank line after each row.
    is_spaced = first + 1 < len(lines) and lines[first + 1].is_blank
    for n in range(first + 1, len(lines)):
        line = lines[n]
        is_past_a_gap = lines[n - 1].is_blank and not line.is_blank and "\t" not in line.text
        if line.is_clear_heading or is_past_a_gap or (line.is_blank and not is_spaced):
            break
        if line.fence is not rows[0].fence or (line.fence and line.end > line.fence.end):
            break
        rows += [] if line.is_blank else [line]
    return rows


def parts_of_tabbed(rows: list[NoteLine], labels: Labels) -> Iterator[MarkedPart]:
    yield from _columns(rows, labels) if rows and rows[0].may_hold_a_mark else ()
    headed = set[Mark]()
    for n, row in enumerate(rows):
        if n and row.may_hold_a_mark and "\t" in row.text:
            yield from _row(rows, n, labels)
            for mark in sorted(set(_lower_heads(row, labels)) - headed):
                headed.add(mark)
                yield _whole(rows[n:], mark)


def _columns(rows: list[NoteLine], labels: Labels) -> Iterator[MarkedPart]:
    for column, said in enumerate(rows[0].text.split("\t")):
        mark = labels.judge("column", said) if is_short_line(said) else None
        if not mark:
            continue
        # A first cell may be a key, with its value beside it.
        if column and _is_a_grid(rows):
            for start, end in (_cell(row, column) for row in rows):
                yield MarkedPart(start - 1, end, mark._replace(sure=False), "words", [(start, end)])
        else:
            yield _whole(rows, mark)


def _row(rows: list[NoteLine], n: int, labels: Labels) -> Iterator[MarkedPart]:
    first = rows[n].text.partition("\t")[0]
    if labels.only_marks(first) and (mark := labels.judge("row", first)):
        # A line with no tab carries on the cell above it.
        later = range(n + 1, len(rows))
        yield _whole(rows[n : next((k for k in later if "\t" in rows[k].text), None)], mark)


def _lower_heads(row: NoteLine, labels: Labels) -> Iterator[Mark]:
    """Below the top, “Hidden” is a value, but “Secrets” or “GM notes” may be a head."""
    for said in row.text.split("\t")[1:]:
        mark = labels.judge("column", said) if labels.only_marks(said) else None
        if mark and (" " in mark.label or mark.label.casefold().endswith("s")):
            yield mark


def _is_a_grid(rows: list[NoteLine]) -> bool:
    """Otherwise we can't tell which cell is under which head."""
    shapes = {(row.at - row.start, row.text.count("\t")) for row in rows}
    return len(rows) > 1 and len(shapes) == 1 and not any("\t\t" in row.text for row in rows)


def _cell(row: NoteLine, column: int) -> tuple[int, int]:
    cells = row.text.split("\t")
    start = row.at + sum(len(cell) + 1 for cell in cells[:column])
    return start, start + len(cells[column])


def _whole(rows: list[NoteLine], mark: Mark) -> MarkedPart:
    words = [row.words for row in rows]
    return MarkedPart(rows[0].start, rows[-1].end, mark._replace(sure=False), "words", words)
