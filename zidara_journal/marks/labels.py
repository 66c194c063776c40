"""The one classifier of labels: is this a sure mark, a doubtful one, or none?

A label is a heading, a bold line, the words before a colon, a callout's title, a column's head, a
key, a tag, or the name of a file or a folder. docs/secrecy.md gives the rules in the GM's terms.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from html import unescape
from itertools import groupby
from typing import NamedTuple

from zidara_journal.marks.words import (
    BARE_ASIDE,
    BEFORE_FLATTENING,
    EVERYDAY,
    FILLERS,
    FOR_THE_GM_AS_TYPED,
    GLUE,
    INITIALS,
    ONWARD,
    SECRETLY,
    WORDS,
    hints,
    spellings,
)
from zidara_journal.text.names import flatten, unlinked

# Labels of these forms are short and chosen, so a word counts wherever it stands in them.
CHOSEN = ("folder", "key", "tag", "callout", "block")
TITLES = ("heading", "file", "title")
# The words that may mean something else when they are the whole label: a ship has a draft, and
# a list of sessions has a DM.
WHO_RAN_IT = ("gm", "dm", "keeper", "draft")
UNSURE_ALONE: dict[str, tuple[str, ...]] = dict.fromkeys(("column", "row", "phrase"), WHO_RAN_IT)
UNSURE_ALONE |= {"tag": ("keeper",), "block": ()}
DRESSING = re.compile(r"<[^<>]*>|\]\([^()]*\)|\s\^[\w-]+$|[*=~`\0\u200b-\u200d\xad]|\b_+|_+\b")
INVISIBLE = re.compile("[\u0300-\u036f\u200b-\u200d\xad]")
BRACKETED = re.compile(r"[(\[{（]([^()\[\]{}（）]*)[)\]}）]")
PARTING = re.compile(r"[:：]|\s[-–—|]\s")
# Where words meet with no space: “gmOnly”, “GMNotes”, “GM情報”.
SEAM = re.compile(
    r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})"
    r"|(?<=[A-Za-z])(?=[\u0e00-\u0eff\u2e80-\ud7ff])|(?<=[\u0e00-\u0eff\u2e80-\ud7ff])(?=[A-Za-z])"
)
LONGEST = 200


class Mark(NamedTuple):
    form: str
    label: str
    sure: bool
    line: int = 1
    # Of a doubtful one: whether it reads more like a name or a fact than like a warning.
    looks_public: bool = False

    @property
    def id(self) -> str:
        return f"{self.form} {self.label}"


def words_in(text: str) -> list[str]:
    """“GM's notes”, “gm_only”, “gmOnly” and “01GM” each hold the word “gm”."""
    return re.findall(r"[^\W\d_]+", flatten(SEAM.sub(" ", text)))


def undressed(text: str) -> str:
    """A label as it reads, without its emphasis, links, emoji or colon."""
    plain = unescape(DRESSING.sub("", unlinked(text)))
    kept = re.search(r"[\w(\[{].*[\w)\]}]|\w", " ".join(plain.split())[:LONGEST])
    return kept[0] if kept else ""


class Labels:
    """One list of words, in any case and number."""

    def __init__(self, words: Iterable[str] = WORDS) -> None:
        self.words = tuple(filter(None, dict.fromkeys(" ".join(words_in(w)) for w in words)))
        self._ours = {word.replace(" ", "_") for word in self.words}
        # These name a person, or are the GM's own choice, so they count anywhere in a label.
        self._roles = self._ours - EVERYDAY
        self._spellings = spellings(self.words)
        self._hints = _any_of(hints(self.words))
        # A wiki has far fewer different words than it has words.
        self._met: set[str] = set()
        self._suspects: set[str] = set()
        self.judge = lru_cache(maxsize=8192)(self._judge)

    def may_be_in(self, text: str) -> bool:
        """A quick look, which rules out most text."""
        return bool(self.lines_to_look_at(text))

    def lines_to_look_at(self, text: str) -> set[int]:
        """The only lines, counted from 0, that may hold a mark."""
        if not text.isascii():
            text = INVISIBLE.sub("", unicodedata.normalize("NFKD", text))
        low, suspects = text.lower(), self._suspects_among(set(text.split()))
        pieces = [
            piece
            for piece, pattern in FOR_THE_GM_AS_TYPED.items()
            if piece in low and re.search(pattern, low)
        ]
        if not (suspects or pieces):
            return set()
        lines = enumerate(zip(text.split("\n"), low.split("\n"), strict=True))
        return {
            n
            for n, (line, low) in lines
            if not suspects.isdisjoint(line.split()) or any(map(low.__contains__, pieces))
        }

    def _suspects_among(self, words: set[str]) -> set[str]:
        if new := words - self._met:
            if self._holds_a_hint(" ".join(new)):
                self._suspects.update(filter(self._holds_a_hint, new))
            self._met |= new
        return words & self._suspects

    def _holds_a_hint(self, text: str) -> bool:
        return bool(self._hints.search(text.lower()) or INITIALS.search(text))

    def _judge(self, form: str, typed: str) -> Mark | None:
        label = undressed(typed) if self.may_be_in(typed) else ""
        # Capitals may part words, as in “gmNotes”, or be a slip of the hand.
        for text in dict.fromkeys((label, label.lower())) if label else ():
            if self._is_sure(form, text):
                return Mark(form, label, True)
            if self._is_doubtful(form, text):
                return Mark(form, label, False, looks_public=self._is_a_name(form, label))
        return None

    def only_marks(self, text: str) -> frozenset[str]:
        """The words of a label such as “Secret”, “GM's notes” or “Geheim”. Any other has none."""
        words = self._read(undressed(text)) if self.may_be_in(text) else []
        marking = frozenset(word for word in words if word not in FILLERS)
        return marking if all(_meaning(word) in self._ours for word in marking) else frozenset()

    def names_the_gm(self, text: str) -> bool:
        return any(_meaning(word) in self._roles - {"keeper"} for word in self._read(text))

    def is_a_caution(self, text: str) -> bool:
        """“For the GM's eyes only.”, but not “It is a secret.”"""
        words = self._caution(text)
        return "only" in words or ("for" in words and self.names_the_gm(text)) or "~gm" in words

    def may_point_onward(self, text: str) -> bool:
        """A quick look, which rules out most lines."""
        return any(map(text.lower().__contains__, ONWARD))

    def points_onward(self, text: str) -> bool:
        words = self._caution(text) if self.may_point_onward(text) else set()
        # “The keeper is below” and “It is hidden below” say where something is.
        warning = (self._ours - {"keeper", "hidden"}) | {
            "~gm",
            "only",
            "note",
            "rest",
            "everything",
        }
        return bool(words & ONWARD and words & warning)

    def _caution(self, text: str) -> set[str]:
        """Its words, if they say only that something is marked."""
        words = set(self._read(undressed(text))) if self.may_be_in(text) else set()
        marking = words - FILLERS - GLUE - ONWARD
        return words if marking and self._ours.issuperset(map(_meaning, marking)) else set()

    def is_a_warning(self, label: str) -> bool:
        """Whether it has a word that counts anywhere in a title."""
        words = {_meaning(word) for word in self._read(label)}
        plurals = {f"{word}s" for word in words & self._ours & {"secret", "spoiler"}}
        return bool(words & self._roles or plurals.intersection(words_in(label)))

    def _is_sure(self, form: str, label: str) -> bool:
        words = self._read(BRACKETED.sub(" ", PARTING.split(label)[0])) or self._read(label)
        if len(words) == 1 and words[0] in self._ours:
            return words[0] not in UNSURE_ALONE.get(form, ("keeper", "draft"))
        if len(words) > 1 and words[0] in self._roles and words[1] in ("note", "only"):
            return True
        asides = (self._read(each) for each in BRACKETED.findall(label))
        return any(
            len(each) > 1 and each[0] in self._ours and (self._ours | FILLERS).issuperset(each)
            for each in (words, *asides)
        )

    def _is_doubtful(self, form: str, label: str) -> bool:
        if "secret" in self._ours and _has_an_aside(form, label):
            return True
        words = [_meaning(word) for word in self._read(label)]
        if self._ours.isdisjoint(words):
            return False
        if (
            form in CHOSEN
            or not self._roles.isdisjoint(words)
            or "spoiler" in self._ours & set(words)
        ):
            return True
        if form in TITLES and self.is_a_warning(label):
            return True
        asides = [word for each in BRACKETED.findall(label) for word in self._read(each)]
        parts = [self._read(part) for part in PARTING.split(label)]
        openers = [next((word for word in part if word not in FILLERS), "") for part in parts]
        # “Dark secret” and “Top secret” are warnings. “The Secret Stair” is a place.
        return words[-1] in self._ours & {"secret"} or any(
            _meaning(word) in self._ours for word in (*asides, *openers)
        )

    def _is_a_name(self, form: str, label: str) -> bool:
        words = self._read(label)
        marking = {word for word in words if _meaning(word) in self._ours}
        if len(words) == 1:
            return words[0] in WHO_RAN_IT and form in ("key", "column", "row", "phrase", "line")
        if marking == {"keeper"}:
            return FILLERS.isdisjoint(words) and not BRACKETED.search(label)
        is_titled = label.istitle() and form in ("file", "callout") and words[-1] not in marking
        return is_titled and marking <= {"hidden", "private"}

    def _read(self, text: str) -> list[str]:
        """Its words in the singular. One in another language is its meaning, behind a “~”."""
        text = unicodedata.normalize("NFC", text)
        for pattern, word in BEFORE_FLATTENING:
            text = pattern.sub(word, text)
        spaced = " ".join(words_in(text))
        for pattern, word in self._spellings:
            spaced = pattern.sub(word, spaced)
        known = self._ours | FILLERS
        return [
            word[:-1] if word not in known and word.endswith("s") and word[:-1] in known else word
            for word in spaced.split()
            if word != "s"
        ]


labels_of = lru_cache(Labels)


def _has_an_aside(form: str, label: str) -> bool:
    """One that can't be cut out: its label is also an address, or is what it tells of."""
    if form in ("file", "folder"):
        return any(map(SECRETLY.search, BRACKETED.findall(label)))
    return form in TITLES and bool(BARE_ASIDE.search(label))


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Grouped by their first letter, so that few are tried at any one place."""
    branches = [
        f"{re.escape(first)}(?:{'|'.join(re.escape(word[1:]) for word in group)})"
        for first, group in groupby(sorted(words), lambda word: word[:1])
    ]
    return re.compile("|".join(branches))


def _meaning(word: str) -> str:
    return word.removeprefix("~")
