"""Every word in a site's files, read with no knowledge of our markup.

Passages are read by what we know of our own pages, and leave out menus and repeats. This finds
whatever they missed, so that no class, attribute or script can keep a new word out of the news.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from zidara_journal.bundled import TEMPLATES
from zidara_journal.site.contents import TEXTS, Contents
from zidara_journal.text.names import flatten

# A lone letter is the end of a word that markup has split, and a small number is a count or a die.
WORD = re.compile(r"(?![a-z]\b|\d{1,3}\b)[^\W_]+")
# In code, these are colours, hashes, measures, and the few words that no template has.
FIGURE = re.compile(
    r"[\da-f]{6,}|(?:[a-z]|fn|fnref)?\d+[a-z]{0,3}|[\da-f]*\d[\da-f]*|webp|lazy|counts|megabytes"
)
# The lines of a track or a QR code that is drawn in an address.
DRAWN = re.compile(r" d='[MLHVZmlhvz\d .,-]+'|;charset=utf-8")
# The random id of a move that players may choose, or of its announcement.
OFFER = re.compile(r"(?:value|data-announcement)=[\dA-Z]{3,6}")
# The attributes that a reader sees or hears, and those that hold only numbers.
SPOKEN = {"alt", "title", "aria-label", "placeholder", "content"}
GEOMETRY = {"d", "points", "transform", "viewbox", "srcset", "sizes"}
# A script that only hands over data, as the pieces of the search index do.
DATA = re.compile(rb'\w+(?:\["[\w-]+"\]=|\()([\[{].*[\]}])\)?;\s*', re.DOTALL)
BREAK = re.compile(r"(?<=[.!?])\s+| · |\n")


class Text(NamedTuple):
    text: str
    # An address, a class or a line of a script: a player would have to look for it.
    is_code: bool = False

    @property
    def words(self) -> set[str]:
        if not self.is_code:
            return words_of(self.text)
        return {word for word in words_of(DRAWN.sub("", self.text)) if not FIGURE.fullmatch(word)}


def words_of(text: str) -> set[str]:
    """The words in a text. Without accents or apostrophes, as they are in an address."""
    return set(WORD.findall(flatten(text).replace("'", "")))


def unlisted(these: Contents, others: Contents, listed: Iterable[str]) -> Iterator[tuple[str, str]]:
    """A file and a text, for each word that `these` have and neither `others` nor `listed` do."""
    changed = [path for path in these.pages if these.digests[path] != others.digests.get(path)]
    changed.sort(key=lambda path: (not path.endswith(".html"), path))
    known, met = _Known(others, changed, words_of(" ".join(listed))), set[Text]()
    for path in changed:
        for text in texts_in(path, these.pages[path]):
            if text in met:
                continue
            met.add(text)
            if known.lacks(text):
                for part in (Text(each, text.is_code) for each in BREAK.split(text.text)):
                    if part.text.strip() not in _our_own_phrases() and known.lacks(part):
                        known.add(part)
                        yield path, " ".join(part.text.split())


class _Known:
    """The words of a site, of which only as much is read as it takes to find each."""

    def __init__(self, site: Contents, first: list[str], words: set[str]) -> None:
        paths = dict.fromkeys([*(path for path in first if path in site.pages), *site.pages])
        self._unread = (texts_in(path, site.pages[path]) for path in paths)
        self._met: set[Text] = set()
        # That a word was in our code doesn't mean that players have read it.
        self._read, self._in_code = words, words_of(_our_templates())

    def add(self, text: Text) -> None:
        if text not in self._met:
            self._met.add(text)
            (self._in_code if text.is_code else self._read).update(words_of(text.text))

    def lacks(self, text: Text) -> bool:
        words = text.words
        while words := (words - self._in_code if text.is_code else words) - self._read:
            if (more := next(self._unread, None)) is None:
                return True
            for each in more:
                self.add(each)
        return False


def texts_in(path: str, data: bytes) -> Iterator[Text]:
    if path.endswith((".html", ".xml", ".svg")):
        yield from _in_markup(data)
    elif (held := data_in(data)) is not None:
        yield from (Text(each, each.endswith(".html")) for each in _strings(held))
    else:
        yield from (
            Text(unquote(line), True) for line in data.decode(errors="replace").splitlines()
        )
    yield Text(path, True)


def data_in(script: bytes) -> object:
    try:
        return json.loads(found[1]) if (found := DATA.fullmatch(script)) else None
    except ValueError:
        return None


def _in_markup(data: bytes) -> Iterator[Text]:
    root = etree.fromstring(data, etree.HTMLParser(encoding="utf-8", huge_tree=True))
    for node in root.iter() if root is not None else ():
        if text := node.text:
            # A feed's entry is a page within a page.
            if node.get("type") == "html":
                yield from _in_markup(text.encode())
            else:
                yield Text(text, node.tag in ("script", "style", "updated", "id"))
        if node.tail:
            yield Text(node.tail)
        for name, value in node.items():
            if name not in GEOMETRY and not OFFER.fullmatch(f"{name}={value}"):
                is_setting = node.get("name") in ("viewport", "twitter:card") or "://" in value
                is_spoken = name in SPOKEN and not is_setting
                yield Text(value) if is_spoken else Text(unquote(value), True)


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield unquote(data) if data.endswith(".html") else data
    elif isinstance(data, list):
        for each in data:
            yield from _strings(each)
    elif isinstance(data, dict):
        yield from _strings([*(key for key in data if not key.isdigit()), *data.values()])


@cache
def _our_templates() -> str:
    """Those that we ship, which hold nobody's secret."""
    files = (each for each in TEMPLATES.rglob("*.*") if each.suffix in TEXTS)
    of_the_site = (each for each in files if not each.is_relative_to(TEMPLATES / "desk"))
    return "\n".join(f"{each.name}\n{each.read_text('utf-8')}" for each in of_the_site)


@cache
def _our_own_phrases() -> frozenset[str]:
    """One word alone may as well be the GM's."""
    runs = re.split(r'[<>{}%"]', _our_templates())
    return frozenset(e.strip() for run in runs for e in BREAK.split(run) if " " in e.strip())
