"""What goes to be laid out, and what comes back."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple


class NoPdfError(Exception):
    """Neither WeasyPrint's system libraries nor a browser can be used. It may hold what went wrong."""

    def __str__(self) -> str:
        return f"{''.join(self.args)}PDFs need Edge, Chrome or Chromium on this computer, or else Pango. Install one."


class Fit(Enum):
    AS_IT_FALLS = "as it falls"
    ONE_PAGE = "one page"
    # Its last page must hold more than a few lines.
    NO_STRAYS = "no strays"
    # One page if shrinking it a little will do, and otherwise no strays.
    SNUG = "snug"
    # The same, but it does without what it can spare before it takes a second page.
    TRIMMED = "trimmed"


class Piece(NamedTuple):
    """Whole pages of a handout, such as a sheet of cards or a part of the book."""

    html: bytes
    fit: Fit = Fit.AS_IT_FALLS


class Job(NamedTuple):
    piece: Piece
    css: bytes
    fonts: Path
    # The pictures and fonts that the piece and its styles refer to, by their path in the site.
    files: dict[str, bytes]


class Anchor(NamedTuple):
    """Where an id fell in its piece, in points."""

    page: int
    # Above the foot of the page.
    height: float
    width: float


class Drawn(NamedTuple):
    """A piece as a PDF. Its pages count from 0."""

    pdf: bytes
    # The words on each page.
    texts: list[str]
    anchors: dict[str, Anchor]
    # The pages that link to each id, which may be in another piece.
    links: dict[str, list[int]]
    # What is wrong, and how to mend it.
    warnings: list[tuple[str, str]]

    @property
    def pages(self) -> int:
        return len(self.texts)

    def as_bytes(self) -> bytes:
        return json.dumps(self[1:]).encode() + b"\n" + self.pdf

    @classmethod
    def from_bytes(cls, data: bytes) -> "Drawn":
        facts, _, pdf = data.partition(b"\n")
        texts, anchors, *rest = json.loads(facts)
        return cls(pdf, texts, {name: Anchor(*each) for name, each in anchors.items()}, *rest)


# Workers begin on each piece as soon as it is written. None is waited for until it is taken.
Draw = Callable[[Iterable[Piece]], Iterator[Drawn]]


def page_anchor(number: int) -> str:
    """The id that binding gives to the top of a numbered page."""
    return f"zj-page-{number}"


class Bookmark(NamedTuple):
    title: str
    anchor: str
    below: Sequence["Bookmark"] = ()


class Volume(NamedTuple):
    """Pieces in their order, and what else binding them takes."""

    pieces: list[Drawn]
    # How many pages come before page 1.
    unnumbered: int = 0
    # What page numbers are made of: a page for each digit, and one for any words that follow.
    numerals: Drawn | None = None
    bookmarks: Sequence[Bookmark] = ()
    booklet: bool = False
