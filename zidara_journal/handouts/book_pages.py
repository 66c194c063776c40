"""Where everything fell in the book, and the index that follows from it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from zidara_journal.edition.story.mentions import Mentions
from zidara_journal.handouts.pdf.pieces import Drawn, page_anchor
from zidara_journal.wiki.pages import natural

ARTICLES = ("The", "A", "An")


class Run(NamedTuple):
    """Pages in a row."""

    first: int
    last: int
    # Whether this is the page that is about the name.
    is_own: bool = False

    @property
    def text(self) -> str:
        return f"{self.first}–{self.last}" if self.last > self.first else str(self.first)

    @property
    def anchor(self) -> str:
        return page_anchor(self.first)


class Entry(NamedTuple):
    name: str
    anchor: str
    runs: list[Run]

    @property
    def has_page(self) -> bool:
        return any(each.is_own for each in self.runs)

    @property
    def initial(self) -> str:
        first = natural(self.name)[:1].upper()
        return first if first.isalpha() else "#"


class Pages:
    """The page on which each anchor and word of the book fell.

    Pieces are added in their order. Pages count from 1.
    """

    def __init__(self) -> None:
        self.of_anchor: dict[str, int] = {}
        self._linking_to: dict[str, list[int]] = {}
        self._texts: list[str] = []

    @property
    def count(self) -> int:
        return len(self._texts)

    def add(self, pieces: Iterable[Drawn]) -> None:
        for piece in pieces:
            first = self.count + 1
            self.of_anchor |= {name: first + at.page for name, at in piece.anchors.items()}
            for name, pages in piece.links.items():
                self._linking_to.setdefault(name, []).extend(first + page for page in pages)
            self._texts += piece.texts

    def index(self, names: Mapping[str, str], mentions: Mentions[str]) -> list[Entry]:
        """A page is listed if it links to a name's anchor, or if `mentions` finds that in its words."""
        found = {anchor: set(pages) for anchor, pages in self._linking_to.items()}
        for page, text in enumerate(self._texts, 1):
            for anchor in mentions.within(text):
                found.setdefault(anchor, set()).add(page)
        entries = []
        for anchor, name in names.items():
            own = self.of_anchor.get(anchor, 0)
            others = sorted(found.get(anchor, set()) - {own})
            if runs := sorted([*_runs(others), *([Run(own, own, True)] if own else [])]):
                entries.append(Entry(_as_filed(name), anchor, runs))
        return sorted(entries, key=lambda each: natural(each.name))


def _as_filed(name: str) -> str:
    article, _, rest = name.partition(" ")
    return f"{rest}, {article.lower()}" if rest and article in ARTICLES else name


def _runs(pages: list[int]) -> Iterator[Run]:
    for _, run in groupby(enumerate(pages), lambda each: each[1] - each[0]):
        in_a_row = [page for _, page in run]
        yield Run(in_a_row[0], in_a_row[-1])
