"""What each page's queries and fields come to, worked out once."""

from collections.abc import Iterator
from functools import cached_property

from zidara_journal.dataview.evaluate import Evaluator
from zidara_journal.dataview.parsed import ParsedQueries
from zidara_journal.dataview.run import run, run_field
from zidara_journal.dataview.shortlist import Shortlists
from zidara_journal.dataview.syntax import keys_of, names_after_dots
from zidara_journal.dataview.values import too_much
from zidara_journal.notes.body import Slot, part_of, slots_in
from zidara_journal.notes.fields import AS_A_QUERY
from zidara_journal.problems import Refusal
from zidara_journal.records import (
    Kept,
    has_read,
    reads,
    reads_instead,
    unrecorded,
)
from zidara_journal.text.obsidian import A_BASE
from zidara_journal.wiki.answers import Answers, Fault, StoredAnswers, restored, stored
from zidara_journal.wiki.catalogue import Catalogue, Unlisted
from zidara_journal.wiki.pages import Page

ASKING = frozenset({"query", "field"})


def asked_on(page: Page) -> list[Slot]:
    return [slot for slot in page.blanks if slot.kind in ASKING and not is_code(slot)]


def is_a_base(page: Page) -> bool:
    return page.file.casefold().endswith(".base")


def view_of(base: Page, name: str) -> list[Slot]:
    """The query of its view with that name, or else of its first."""
    reads("note", base.file)
    anchor = base.anchor(name) if name else next((each.id for each in base.anchors), "")
    return [each for each in slots_in(part_of(base.note.body, anchor)) if each.kind == "query"]


def is_code(slot: Slot) -> bool:
    if "code" not in slot.values:
        return False
    from zidara_journal.dataview.parse import is_readable

    return not is_readable(slot.values["source"])


class Queries:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self._pages = catalogue, catalogue.wiki.pages
        records = catalogue.wiki.records
        # Any embed may be of a base.
        kinds = ASKING | ({"image"} if any(map(is_a_base, self._pages.values())) else set())
        asking = {file for file, e in self._pages.items() if not kinds.isdisjoint(e.note.kinds)}
        records.know("asks", lambda file: file in self._pages and _asks(self._pages[file]))
        # Most changes to what a query reads leave its answer as it was, and so its page too.
        self._kept = Kept(records, "answers", asking, self._stored, StoredAnswers)
        self._answers: dict[Page, Answers] = {}

    def on(self, page: Page) -> Answers:
        reads("answers", page.file)
        if page not in self._answers:
            saved = self._pages.get(page.file)
            # A draft that asks just what its saved page does has the same answers.
            if (
                saved
                and saved.file in self._kept
                and (saved is page or _asks(saved) == _asks(page))
            ):
                self._answers[page] = restored(self._kept[page.file], self._pages)
            else:
                self._answers[page] = unrecorded(self._run_all, page)
        return self._answers[page]

    def keys_asked_on(self, page: Page) -> Iterator[tuple[str, bool]]:
        """The properties that its queries name, and whether each is sure to be one."""
        for source in dict.fromkeys(slot.values["source"] for slot in asked_on(page)):
            try:
                query = self._parsed.query(source)
            except Refusal:
                continue
            yield from ((key, True) for key in keys_of(query))
            yield from ((name, False) for name in names_after_dots(query))

    def _stored(self, file: str) -> StoredAnswers:
        return stored(self._run_all(self._pages[file]))

    @cached_property
    def _parsed(self) -> ParsedQueries:
        wiki = self.catalogue.wiki
        slots = (slot for page in wiki.pages.values() for slot in asked_on(page))
        return ParsedQueries((slot.values["source"] for slot in slots), wiki.records.cache)

    @cached_property
    def _shortlists(self) -> Shortlists:
        return unrecorded(Shortlists, self.catalogue)

    def _of_its_bases(self, page: Page) -> Iterator[tuple[str, str]]:
        sources = (e.values.get("src", "") for e in page.blanks if e.kind == "image")
        for link in (self.catalogue.wiki.link(src, page.file) for src in sources if src):
            if link.page and is_a_base(link.page):
                yield from (("query", e.values["source"]) for e in view_of(link.page, link.heading))

    def _run_all(self, page: Page) -> Answers:
        reads("asks", page.file)
        answers, evaluator = Answers({}, []), Evaluator(self.catalogue, page)
        for kind, source in dict.fromkeys([*_asked(page), *self._of_its_bases(page)]):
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
            reads_instead("pages", of="withheld")
        return answers


def _asked(page: Page) -> list[tuple[str, str]]:
    return list(dict.fromkeys((slot.kind, slot.values["source"]) for slot in asked_on(page)))


def _asks(page: Page) -> object:
    """Its queries, and all that they can read of the page itself. Its prose is no part of it."""
    return _asked(page), page.face, page.aliases, page.tags, page.note.properties, page.note.hrefs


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
    if source.startswith(A_BASE):
        return word or "views"
    lines = source.removeprefix(AS_A_QUERY).split("\n")
    return max((line.strip() for line in lines if word in line), key=len, default=word)
