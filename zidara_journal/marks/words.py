"""Reading a label's words by the table in words.yaml."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import yaml

from zidara_journal.text.names import flatten

# The default of the setting `secret_words`. Only these can make a sure mark.
WORDS = ("gm", "dm", "keeper", "secret", "private", "hidden", "spoiler", "draft")
# These add nothing to one: “GM eyes only” says what “GM” says.
FILLERS = (
    "note",
    "only",
    "eye",
    "info",
    "information",
    "section",
    "tip",
    "use",
    "stuff",
    "content",
)
SPELLED_OUT = {
    "gm": ("g m", "game master", "game masters", "gamemaster", "gamemasters"),
    "dm": ("d m", "dungeon master", "dungeon masters", "dungeonmaster", "dungeonmasters"),
}
# A word that the table has reads as this sign and its kind, as in “~players”.
LIKE = "~"
UNSPACED = "\u0e00-\u0eff\u2e80-\ud7ff"
# Where words meet with no space: “gmOnly”, “GMNotes”, “GM情報”.
SEAM = re.compile(
    r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})"
    rf"|(?<=[A-Za-z])(?=[{UNSPACED}])|(?<=[{UNSPACED}])(?=[A-Za-z])"
)
WORD = re.compile(r"[^\W\d_]+")
IS_UNSPACED = re.compile(f"[{UNSPACED}]")
# Words that tags and keys run together: “gmonly”, “nopublish”, “notforplayers”.
RUN_TOGETHER = re.compile(r"(gm|dm)(.+)|(?:do)?(non|not|no|nt)(?:for)?(.+)")
# Without its accent, this would be everyday English.
CACHE = re.compile("caché", re.IGNORECASE)
VALUES = ("on", "off", "signs")


def words_in(text: str) -> list[str]:
    """“GM's notes”, “gm_only”, “gmOnly” and “01GM” each hold the word “gm”."""
    if text.isascii():
        return WORD.findall((text if text.islower() else SEAM.sub(" ", text)).lower())
    text = CACHE.sub("cachee", unicodedata.normalize("NFKC", text))
    return WORD.findall(unicodedata.normalize("NFC", flatten(SEAM.sub(" ", text))))


@cache
def _table() -> dict[str, list[str]]:
    """The entries of each kind, from every language."""
    languages = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
    kinds: dict[str, list[str]] = {}
    for language in languages.values():
        for kind, entries in language.items():
            kinds.setdefault(kind, []).extend(map(str.strip, entries.split(",")))
    return kinds


def spellings_of(kind: str) -> list[str]:
    return _table()[kind]


@cache
def values_of(kind: str) -> frozenset[str]:
    """The entries of one kind, such as “on” or “off”, flattened."""
    return frozenset(map(flatten, _table()[kind]))


class Entry(NamedTuple):
    # Each may end in a star.
    words: tuple[str, ...]
    reads_as: str


class Lexicon:
    """The table, under a campaign's own list of words."""

    def __init__(self, own: tuple[str, ...]) -> None:
        self.own = own
        self._entries_at = cache(self._entries_with)

    def read(self, text: str) -> list[str]:
        """Its words, each as what it means. The campaign's own are in the singular."""
        words, meant, at = [part for word in words_in(text) for part in self.parts_of(word)], [], 0
        while at < len(words):
            found = (each for place, each in self._entries_at(words[at]) if not place)
            entry = next((each for each in found if _opens(words[at:], each.words)), None)
            meant += [entry.reads_as if entry else words[at]] * (words[at] != "s")
            at += len(entry.words) if entry else 1
        return meant

    def hinted_by(self, word: str) -> set[str]:
        """What any text with that word may read as. A phrase is hinted by its longest word."""
        return {
            entry.reads_as
            for part in self.parts_of(word)
            for place, entry in self._entries_at(part)
            if len(entry.words[place]) == max(map(len, entry.words))
        }

    def parts_of(self, word: str) -> list[str]:
        if not word.isascii() and IS_UNSPACED.search(word):
            return list(filter(None, self._unspaced.split(word)))
        if (found := RUN_TOGETHER.fullmatch(word)) and not self._entries_at(word):
            first, rest = found[1] or "not", found[2] or found[4]
            wanted = (*self.own, *FILLERS) if found[1] else (f"{LIKE}players", f"{LIKE}show")
            if any(len(e.words) == 1 and e.reads_as in wanted for _, e in self._entries_at(rest)):
                return [first, rest]
        return [word]

    def _entries_with(self, word: str) -> list[tuple[int, Entry]]:
        """Each with the word's place in it. The longest come first, and then the first listed."""
        found = self._by_start.get(word[:2], ())
        return [(place, each) for place, each in found if _is(word, each.words[place])]

    @cached_property
    def _by_start(self) -> dict[str, list[tuple[int, Entry]]]:
        found: dict[str, list[tuple[int, Entry]]] = {}
        for entry in sorted(self._entries(), key=lambda each: -len(each.words)):
            for place, word in enumerate(entry.words):
                found.setdefault(word[:2], []).append((place, entry))
        return found

    @cached_property
    def _unspaced(self) -> re.Pattern[str]:
        words = {word for entry in self._entries() for word in entry.words}
        longest_first = sorted(filter(IS_UNSPACED.match, words), key=lambda w: (-len(w), w))
        return re.compile(f"({'|'.join(longest_first)})")

    def _entries(self) -> Iterator[Entry]:
        for word in (*self.own, *FILLERS):
            for spelling in (word, f"{word}s", *SPELLED_OUT.get(word, ())):
                yield Entry(tuple(spelling.split()), word.replace(" ", "_"))
        for kind, entries in _table().items():
            if kind not in VALUES and (kind in self.own or kind not in WORDS):
                for entry in entries:
                    words = unicodedata.normalize("NFC", flatten(entry)).split()
                    yield Entry(tuple(words), LIKE + kind)


def _opens(words: list[str], wanted: tuple[str, ...]) -> bool:
    return len(words) >= len(wanted) and all(map(_is, words, wanted))


def _is(word: str, wanted: str) -> bool:
    return word == wanted or (wanted[-1] == "*" and word.startswith(wanted[:-1]))
