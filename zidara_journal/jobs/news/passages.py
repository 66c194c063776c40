"""A built page, read back as what it says. `words.py` finds whatever this leaves out."""

import posixpath
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from zidara_journal.jobs.news.words import data_in

BLOCKS = {"p", "li", "tr", "dt", "dl", "div", "pre", "blockquote", "summary", "caption"}
BLOCKS |= {"figcaption", "section", "article", "header", "aside", "main", "body", "ul", "ol"}
HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
# What stands between the parts of one passage.
JOINS = {"td": " · ", "th": " · ", "dd": " · ", "br": " · "}
# No note can hold any of these: they are the site's own furniture.
FURNITURE = {"head", "script", "style", "template", "nav", "dialog", "form", "svg"}
FURNITURE_CLASSES = {"listing", "buttons", "section", "terms", "charts", "rolls", "when"}
# On a note's page, this only repeats the game's record.
HISTORY = "events"


class PageText(NamedTuple):
    title: str
    passages: list[str]
    # What each image is said to show, by its path in the site.
    captions: dict[str, str]
    # How many passages stand before each image.
    depths: dict[str, int]


class _Open(NamedTuple):
    is_skipped: bool
    # The lists beside a page, of its neighbours and of the pages that mention it.
    is_margin: bool = False
    is_styled: bool = False


def read_page(path: str, html: bytes) -> PageText:
    reader = _Reader(path, only_main=b"<main" in html)
    etree.fromstring(html, etree.HTMLParser(target=reader, encoding="utf-8", huge_tree=True))
    passages = list(dict.fromkeys(reader.passages))
    return PageText(reader.title or path, passages, reader.captions, reader.depths)


def other_names(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    """A page and an alias, for each that search knows. The rows are as `search/index.py` has them."""

    def rows(family: str) -> Iterator[list[object]]:
        for path in sorted(e for e in files if e.startswith(f"assets/search/{family}-")):
            piece = data_in(files[path])
            yield from piece if isinstance(piece, list) else ()

    addresses = {row[0]: unquote(str(row[1])) for row in rows("text")}
    for row in rows("names"):
        yield from ((addresses.get(row[0], ""), str(name)) for name in row[2:])


class _Reader:
    """Gathers a page's passages. The parser calls `start`, `data`, `end` and `close`."""

    def __init__(self, path: str, only_main: bool) -> None:
        self.folder, self.title = posixpath.dirname(path), ""
        self.passages: list[str] = []
        self.captions: dict[str, str] = {}
        self.depths: dict[str, int] = {}
        self.words: list[str] = []
        self.open = [_Open(only_main)]

    def start(self, tag: str, given: Mapping[str, str]) -> None:
        parent = self.open[-1]
        if tag in BLOCKS or tag in HEADINGS:
            self.end_passage()
        classes = set(given.get("class", "").split())
        is_margin = "aside" in classes or (parent.is_margin and tag not in ("dl", "table"))
        is_skipped = (
            (parent.is_skipped and tag != "main")
            or tag in FURNITURE
            or given.get("aria-hidden") == "true"
            or (is_margin and tag == "ul")
            or bool(classes & FURNITURE_CLASSES)
            or (HISTORY in classes and self.folder.startswith("notes"))
        )
        # A row of rungs or steps reads as its label.
        is_drawn = given.get("role") == "img"
        self.open.append(_Open(is_skipped or is_drawn, is_margin, bool(classes)))
        if not is_skipped:
            self.words += [given.get("aria-label", "")] * is_drawn
            self._read_attributes(tag, given)

    def _read_attributes(self, tag: str, given: Mapping[str, str]) -> None:
        if tag in JOINS and "".join(self.words).strip():
            self.words.append(JOINS[tag])
        self.words += [f" [{given[name]}] " for name in ("alt", "title") if given.get(name)]
        address = given.get("href") or given.get("src") or ""
        if ":" in address:
            self.words.append(f" <{address}> ")
        elif tag == "img":
            path = posixpath.normpath(posixpath.join(self.folder, unquote(address)))
            self.depths.setdefault(path, len(self.passages))
            if given.get("alt"):
                self.captions[path] = given["alt"]

    def end(self, tag: str) -> None:
        if tag == "h1" and not self.title:
            self.title = " ".join("".join(self.words).split())
        if (tag in BLOCKS and tag != "dt") or tag in HEADINGS:
            self.end_passage()
        elif tag == "span" and self.open[-1].is_styled:
            # Only their styles keep dice and labels apart.
            self.words.append(" ")
        self.open.pop()

    def data(self, data: str) -> None:
        if not self.open[-1].is_skipped:
            self.words.append(data)

    def close(self) -> None:
        self.end_passage()

    def end_passage(self) -> None:
        if passage := " ".join("".join(self.words).split()):
            self.passages.append(passage)
        self.words = []
