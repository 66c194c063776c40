"""What a page's queries and fields come to, and the form in which that is kept between builds."""

from collections.abc import Mapping
from typing import NamedTuple

from zidara_journal.dataview.run import Result, ResultRow
from zidara_journal.dataview.values import Link
from zidara_journal.wiki.pages import Page


class Fault(NamedTuple):
    """Why a query is left out."""

    # Some of its words, by which to find it in its file.
    words: str
    what: str
    mend: str


class Answers(NamedTuple):
    # By each slot's kind and source. None is for one that is left out.
    results: dict[tuple[str, str], Result | None]
    faults: list[Fault]


class StoredLink(NamedTuple):
    target: str
    label: str
    # Its page's, if it has a page.
    face: tuple[str, ...] | None
    heading: str
    embeds: bool


StoredRow = tuple[list[list[str | StoredLink]], bool, tuple[str, ...]]
StoredResult = tuple[list[str], list[StoredRow], bool]


class StoredAnswers(NamedTuple):
    results: list[tuple[tuple[str, str], StoredResult | None]]
    faults: list[Fault]


def stored(answers: Answers) -> StoredAnswers:
    def piece(each: str | Link) -> str | StoredLink:
        if isinstance(each, str):
            return each
        face = each.page.face if each.page else None
        return StoredLink(each.target, each.label, face, each.heading, each.embeds)

    def result(found: Result) -> StoredResult:
        rows = [
            ([list(map(piece, cell)) for cell in cells], is_hidden, marked)
            for cells, is_hidden, marked in found.lines
        ]
        return found.headings, rows, found.is_table

    results = answers.results.items()
    return StoredAnswers([(key, result(e) if e else None) for key, e in results], answers.faults)


def restored(answers: StoredAnswers, pages: Mapping[str, Page]) -> Answers:
    def piece(each: str | StoredLink) -> str | Link:
        if isinstance(each, str):
            return each
        page = pages[each.face[0]] if each.face else None
        return Link(each.target, each.label, page, each.heading, each.embeds)

    def result(headings: list[str], rows: list[StoredRow], is_table: bool) -> Result:
        lines = [
            ResultRow([tuple(map(piece, cell)) for cell in cells], is_hidden, marked)
            for cells, is_hidden, marked in rows
        ]
        return Result(headings, lines, is_table)

    return Answers({key: result(*e) if e else None for key, e in answers.results}, answers.faults)
