"""What each page's queries and fields come to, worked out once."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from zidara_journal.dataview.evaluate import Evaluator
from zidara_journal.dataview.parsed import ParsedQueries
from zidara_journal.dataview.run import Result, run, run_field
from zidara_journal.dataview.shortlist import Shortlists
from zidara_journal.dataview.syntax import keys_of, names_after_dots
from zidara_journal.dataview.values import Link, too_much
from zidara_journal.notes.body import Slot
from zidara_journal.notes.fields import AS_A_QUERY
from zidara_journal.problems import Refusal
from zidara_journal.records import (
    Kept,
    digest_of,
    has_read,
    reads,
    reads_instead,
    remembered,
    unrecorded,
)
from zidara_journal.wiki.catalogue import Catalogue, Unlisted
from zidara_journal.wiki.pages import Page

ASKING = frozenset({"query", "field"})


def asked_on(page: Page) -> list[Slot]:
    return [slot for slot in page.blanks if slot.kind in ASKING and not is_code(slot)]


def is_code(slot: Slot) -> bool:
    if "code" not in slot.values:
        return False
    from zidara_journal.dataview.parse import is_readable

    return not is_readable(slot.values["source"])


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


class Queries:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, wiki = catalogue, catalogue.wiki
        self._answers = remembered(self._run_all)
        asking = {
            file for file, page in wiki.pages.items() if not ASKING.isdisjoint(page.note.kinds)
        }
        # Most changes to what a query reads leave its answer as it was, and so its page too.
        Kept(wiki.records, "answers", asking, self._digest, bytes)

    def on(self, page: Page) -> Answers:
        reads("answers", page.file)
        return unrecorded(self._answers, page)

    def keys_asked_on(self, page: Page) -> Iterator[tuple[str, bool]]:
        """The properties that its queries name, and whether each is sure to be one."""
        for source in dict.fromkeys(slot.values["source"] for slot in asked_on(page)):
            try:
                query = self._parsed.query(source)
            except Refusal:
                continue
            yield from ((key, True) for key in keys_of(query))
            yield from ((name, False) for name in names_after_dots(query))

    def _digest(self, file: str) -> bytes:
        results, faults = self._answers(self.catalogue.wiki.pages[file])
        shown = [(asked, result and _as_shown(result)) for asked, result in results.items()]
        return digest_of((shown, faults))

    @cached_property
    def _parsed(self) -> ParsedQueries:
        wiki = self.catalogue.wiki
        slots = (slot for page in wiki.pages.values() for slot in asked_on(page))
        return ParsedQueries((slot.values["source"] for slot in slots), wiki.records.cache)

    @cached_property
    def _shortlists(self) -> Shortlists:
        return unrecorded(Shortlists, self.catalogue)

    def _run_all(self, page: Page) -> Answers:
        reads("note", page.file)
        answers, evaluator = Answers({}, []), Evaluator(self.catalogue, page)
        for kind, source in dict.fromkeys((e.kind, e.values["source"]) for e in asked_on(page)):
            answers.results[kind, source] = None
            try:
                query = self._parsed.query(source)
                if kind == "field":
                    answers.results[kind, source] = run_field(query, page, evaluator)
                else:
                    answers.results[kind, source] = run(query, page, evaluator, self._shortlists)
            except (Refusal, RecursionError) as error:
                answers.faults.extend(_faults(error, source))
        if has_read("pages"):
            reads_instead("pages", of="name")
        return answers


def _as_shown(result: Result) -> object:
    def piece(each: str | Link) -> object:
        if isinstance(each, str):
            return each
        return each.target, each.label, each.heading, each.embeds, each.page and each.page.face

    rows = [([list(map(piece, cell)) for cell in row.cells], *row[1:]) for row in result.lines]
    return result.headings, rows, result.is_table


def _faults(error: Refusal | RecursionError, source: str) -> Iterator[Fault]:
    if isinstance(error, Unlisted):
        for key in error.keys:
            what = f"Queries that use “{key}” are left out, since “properties” doesn't list it."
            yield Fault(
                _line_with(key, source), what, "To let players see it, run “zidara review”."
            )
    else:
        cause = error if isinstance(error, Refusal) else too_much()
        yield Fault(_line_with("", source), f"A query is left out: {cause.what}.", cause.mend)


def _line_with(word: str, source: str) -> str:
    """Words by which to find a query in its file: its longest line that has that word."""
    lines = source.removeprefix(AS_A_QUERY).split("\n")
    return max((line.strip() for line in lines if word in line), key=len, default=word)
