"""What each page's queries and fields come to, worked out once."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from zidara_journal.edition.queries.catalogue import Catalogue, Unlisted
from zidara_journal.edition.queries.evaluate import Evaluator
from zidara_journal.edition.queries.language.syntax import keys_of, names_after_dots
from zidara_journal.edition.queries.language.values import too_much
from zidara_journal.edition.queries.parsed import ParsedQueries
from zidara_journal.edition.queries.run import Result, run, run_field
from zidara_journal.edition.queries.shortlist import Shortlists
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.notes.body import Slot
from zidara_journal.notes.fields import AS_A_QUERY
from zidara_journal.problems import Refusal

MAY_NAME_A_FILE = re.compile(r"embed|\[|\.\w+\"", re.IGNORECASE)
ASKING = frozenset({"query", "field"})


def asked_on(page: Page) -> list[Slot]:
    return [slot for slot in page.blanks if slot.kind in ASKING and not is_code(slot)]


def is_code(slot: Slot) -> bool:
    if "code" not in slot.values:
        return False
    from zidara_journal.edition.queries.language.parse import is_readable

    return not is_readable(slot.values["source"])


class Answers:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._results: dict[Page, dict[tuple[str, str], Result | None]] = {}
        self._told: set[str] = set()

    def on(self, page: Page) -> Mapping[tuple[str, str], Result | None]:
        """By each slot's kind and source. None is for one that is left out.

        Results hold only text and links, so the `repr` of this is a fingerprint of them.
        """
        if page not in self._results:
            evaluator = Evaluator(self.catalogue, page)
            asked = dict.fromkeys((slot.kind, slot.values["source"]) for slot in asked_on(page))
            self._results[page] = {each: self._result(*each, page, evaluator) for each in asked}
        return self._results[page]

    def find_files(self, page: Page) -> None:
        """Follows each link that a value may draw, so that the wiki knows which files to publish."""
        self.catalogue.listed_values(page)
        if any(MAY_NAME_A_FILE.search(slot.values["source"]) for slot in asked_on(page)):
            lines = (line for result in self.on(page).values() if result for line in result.lines)
            for piece in (piece for line in lines for cell in line.cells for piece in cell):
                self.catalogue.scrubbed(str(piece), page)

    def keys_asked_on(self, page: Page) -> Iterator[tuple[str, bool]]:
        """The properties that its queries name, and whether each is sure to be one."""
        for source in dict.fromkeys(slot.values["source"] for slot in asked_on(page)):
            try:
                query = self._parsed.query(source)
            except Refusal:
                continue
            yield from ((key, True) for key in keys_of(query))
            yield from ((name, False) for name in names_after_dots(query))

    def tell_once(self, page: Page, source: str, what: str, mend: str, key: str = "") -> None:
        """A template may have put the same fault on a thousand pages."""
        if what not in self._told:
            self._told.add(what)
            self.catalogue.wiki.warn(page.file, _line_with(key, source), what, mend)

    @cached_property
    def _parsed(self) -> ParsedQueries:
        wiki = self.catalogue.wiki
        slots = (slot for page in wiki.pages.values() for slot in asked_on(page))
        return ParsedQueries((slot.values["source"] for slot in slots), wiki.cache)

    @cached_property
    def _shortlists(self) -> Shortlists:
        return Shortlists(self.catalogue)

    def _result(self, kind: str, source: str, page: Page, evaluator: Evaluator) -> Result | None:
        try:
            query = self._parsed.query(source)
            if kind == "field":
                return run_field(query, page, evaluator)
            return run(query, page, evaluator, self._shortlists)
        except Unlisted as refusal:
            for key in refusal.keys:
                what = f"Queries that use “{key}” are left out, since “properties” doesn't list it."
                self.tell_once(
                    page, source, what, "To let players see it, run “zidara review”.", key
                )
        except (Refusal, RecursionError) as error:
            cause = error if isinstance(error, Refusal) else too_much()
            self.tell_once(page, source, f"A query is left out: {cause.what}.", cause.mend)
        return None


def _line_with(word: str, source: str) -> str:
    """Words by which to find a query in its file: its longest line that has that word."""
    lines = source.removeprefix(AS_A_QUERY).split("\n")
    return max((line.strip() for line in lines if word in line), key=len, default=word)
