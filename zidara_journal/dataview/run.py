"""Running a query: its clauses in the order in which they were typed, and then its columns."""

from itertools import groupby
from typing import NamedTuple

from zidara_journal import limits
from zidara_journal.dataview.evaluate import Evaluator, named
from zidara_journal.dataview.shortlist import Shortlists
from zidara_journal.dataview.syntax import Node, Query, keys_of
from zidara_journal.dataview.values import (
    Link,
    Page,
    Row,
    Value,
    as_list,
    is_true,
    rank,
    spelt,
    too_much,
)
from zidara_journal.problems import Refusal

# A value as it is shown: its items, each a link or a piece of Markdown.
Cell = tuple[str | Link, ...]


class ResultRow(NamedTuple):
    cells: list[Cell]
    # Whether it comes only from pages that players don't get.
    is_hidden: bool
    # The values of those pages that players don't get.
    marked: tuple[str, ...]


class Result(NamedTuple):
    headings: list[str]
    lines: list[ResultRow]
    is_table: bool = False


def cell_of(value: Value) -> Cell:
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        # Commas part a record's own keys, so each record takes a line.
        return cell_of("\n".join(filter(None, map(spelt, value))))
    if isinstance(value, list):
        return tuple(piece for each in value for piece in cell_of(each))
    if isinstance(value, Link):
        return (value,) if value.target else ()
    return (text,) if (text := spelt(value)) else ()


def labelled_cell_of(value: Value) -> Cell:
    """A value as a cell that has a label.

    Beside a label or under a heading, a ticked box reads as “Yes”.
    """
    if isinstance(value, bool):
        return ("Yes" if value else "No",)
    return cell_of(value)


def run_field(query: Query, page: Page, evaluator: Evaluator) -> Result:
    """What an inline field comes to. A field is a query of one column, about its own page."""
    evaluator.catalogue.check_listed(keys_of(query))
    values = [evaluator.value(column, Row(page)) for column in query.columns]
    return Result([""], [ResultRow([cell_of(values)], False, evaluator.catalogue.marked_in(page))])


def run(query: Query, page: Page, evaluator: Evaluator, shortlists: Shortlists) -> Result:
    """A query's table or list. Raises a Refusal if it has to be left out."""
    catalogue = evaluator.catalogue
    catalogue.check_listed(keys_of(query))
    rows = _first_rows(query, page, evaluator, shortlists)
    for clause in query.clauses:
        rows = CLAUSES[clause.kind](clause, rows, evaluator)
    if len(rows) > limits.QUERY_ROWS:
        raise too_much()
    groups = [clause.parts[0].word for clause in query.clauses if clause.kind == "group"]
    headings = [column.word for column in query.columns]
    shows_id = query.shows_id or not query.columns
    as_cell = labelled_cell_of if query.is_table else cell_of
    lines = []
    for row in rows:
        cells = [evaluator.value(column, row) for column in query.columns]
        id = catalogue.link_to(row.page) if row.page else row.names["key"]
        pages = _pages_in(row)
        marked = tuple(text for each in pages for text in catalogue.marked_in(each))
        lines.append(
            ResultRow(
                list(map(as_cell, [id, *cells] if shows_id else cells)),
                all(each.hidden for each in pages),
                marked,
            )
        )
    first = [groups[-1] if groups else "Name"] if shows_id else []
    return Result([*first, *headings], lines, query.is_table)


def _first_rows(
    query: Query, page: Page, evaluator: Evaluator, shortlists: Shortlists
) -> list[Row]:
    places = evaluator.catalogue.pages
    pages = shortlists.named_by(query.source, page) if query.source else shortlists.everything
    for clause in query.clauses:
        if clause.kind == "where":
            pages = pages & shortlists.may_pass(clause.parts[0], evaluator)
        elif clause.kind != "sort":
            break
    evaluator.spend(len(pages))
    return [Row(each) for each in sorted(pages, key=places.__getitem__)]


def _pages_in(row: Row) -> list[Page]:
    if row.page:
        return [row.page]
    members = (each for each in as_list(row.names["rows"]) if isinstance(each, Row))
    return list(dict.fromkeys(page for each in members for page in _pages_in(each)))


def _where(clause: Node, rows: list[Row], evaluator: Evaluator) -> list[Row]:
    return [row for row in rows if is_true(evaluator.value(clause.parts[0], row))]


def _sort(clause: Node, rows: list[Row], evaluator: Evaluator) -> list[Row]:
    for order in reversed(clause.parts):
        ranks = {row: rank(evaluator.value(order, row)) for row in rows}
        rows = sorted(rows, key=ranks.__getitem__, reverse=order.word.startswith("desc"))
    return rows


def _group(clause: Node, rows: list[Row], evaluator: Evaluator) -> list[Row]:
    [by] = clause.parts
    keys = {row: evaluator.value(by, row) for row in rows}
    ranks = {row: rank(key) for row, key in keys.items()}
    groups = []
    for _, alike in groupby(sorted(rows, key=ranks.__getitem__), ranks.__getitem__):
        first, *others = alike
        key = keys[first]
        groups.append(named(Row(), {"key": key, by.word: key, "rows": [first, *others]}))
    return groups


def _flatten(clause: Node, rows: list[Row], evaluator: Evaluator) -> list[Row]:
    [by] = clause.parts
    flat: list[Row] = []
    for row in rows:
        flat += (named(row, {by.word: each}) for each in as_list(evaluator.value(by, row)))
        if len(flat) > 10 * limits.QUERY_ROWS:
            raise too_much()
    return flat


def _limit(clause: Node, rows: list[Row], evaluator: Evaluator) -> list[Row]:
    most = evaluator.value(clause.parts[0], Row())
    if not isinstance(most, int | float):
        raise Refusal("its LIMIT isn't a number", "Write one such as LIMIT 10.")
    return rows[: int(most)]


CLAUSES = {"where": _where, "sort": _sort, "group": _group, "flatten": _flatten, "limit": _limit}
