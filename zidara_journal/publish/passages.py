"""A built page, read back as what it says."""

import posixpath
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import unquote

BLOCKS = {"p", "li", "tr", "dt", "dl", "div", "pre", "blockquote", "summary", "caption"}
BLOCKS |= {"figcaption", "section", "article", "header", "aside", "main", "body", "ul", "ol"}
HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
# What stands between the parts of one passage.
JOINS = {"td": " · ", "th": " · ", "dd": " · ", "br": " · "}
VOID = {"img", "br", "hr", "meta", "link", "input", "wbr", "col", "source", "area", "track"}
# No note can hold any of these: they are the site's own furniture.
FURNITURE = {"head", "script", "style", "template", "nav", "dialog", "form", "svg"}
FURNITURE_CLASSES = {"listing", "buttons", "section"}


class Reading(NamedTuple):
    title: str
    passages: list[str]
    # What each image is said to show, by its path in the site.
    captions: dict[str, str]
    # How many passages stand before each image.
    depths: dict[str, int]


class _Open(NamedTuple):
    tag: str
    is_skipped: bool
    # The lists beside a page, of its neighbours and of the pages that mention it.
    is_margin: bool = False
    is_styled: bool = False


def read_page(path: str, html: bytes) -> Reading:
    text = html.decode(errors="replace")
    reader = _Reader(path, only_main="<main" in text)
    reader.feed(text)
    reader.close()
    reader.end_passage()
    passages = list(dict.fromkeys(reader.passages))
    return Reading(reader.title or path, passages, reader.captions, reader.depths)


class _Reader(HTMLParser):
    def __init__(self, path: str, only_main: bool) -> None:
        super().__init__()
        self.folder, self.title = posixpath.dirname(path), ""
        self.passages: list[str] = []
        self.captions: dict[str, str] = {}
        self.depths: dict[str, int] = {}
        self.words: list[str] = []
        self.open = [_Open("", only_main)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, parent = {name: value or "" for name, value in attrs}, self.open[-1]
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
        )
        if tag not in VOID:
            self.open.append(_Open(tag, is_skipped, is_margin, bool(classes)))
        if not is_skipped:
            self._read_attributes(tag, given)

    def _read_attributes(self, tag: str, given: dict[str, str]) -> None:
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

    def handle_endtag(self, tag: str) -> None:
        if tag == "h1" and not self.title:
            self.title = " ".join("".join(self.words).split())
        if (tag in BLOCKS and tag != "dt") or tag in HEADINGS:
            self.end_passage()
        elif tag == "span" and self.open[-1].is_styled:
            # Only their styles keep dice and labels apart.
            self.words.append(" ")
        if places := [place for place, each in enumerate(self.open) if each.tag == tag]:
            del self.open[places[-1] :]

    def handle_data(self, data: str) -> None:
        if not self.open[-1].is_skipped:
            self.words.append(data)

    def end_passage(self) -> None:
        if passage := " ".join("".join(self.words).split()):
            self.passages.append(passage)
        self.words = []
