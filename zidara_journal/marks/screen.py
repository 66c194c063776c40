"""A quick look at text, which rules out most of its lines and never one that has a mark.

It reads each word as the classifier would, but only once: a wiki has far fewer different words
than it has words.
"""

import re
from collections.abc import Collection, Iterable

from zidara_journal.marks.combinations import ALONE, LETTERS, may_combine
from zidara_journal.marks.dress import as_it_reads, sign_in
from zidara_journal.marks.words import LIKE, Lexicon, words_in

# Markup that may hold a space, and still stand inside a word: `G<b class="a">M</b>`.
INSIDE_A_WORD = re.compile(r"<[^<>\n]*+>(?=\S)|\[\[[^\[\]|\n]*+\||\]\([^()\n]*+\)(?=\S)")
ENOUGH = frozenset({*ALONE, *(LIKE + kind for kind in ("stop", "prep", "plans"))})
SECRETLY = "secretly"


class Screen:
    def __init__(self, lexicon: Lexicon, marking: Collection[str], own: Iterable[str]) -> None:
        """`marking` has what a mark's words read as, and `own` any other labels that are marks."""
        self._lexicon, self._enough = lexicon, ENOUGH.union(marking)
        self._own = {SECRETLY, *(max(words_in(label), key=len, default="") for label in own)}
        self._met: set[str] = set()
        # The words as typed that may be in a mark by themselves, and those that may combine.
        self._suspects: set[str] = set()
        self._combining: dict[str, set[str]] = {}

    def lines_to_look_at(self, text: str) -> set[int]:
        """The only lines, counted from 0, that may hold a mark."""
        texts = dict.fromkeys((text, INSIDE_A_WORD.sub("", text)))
        return {number for each in texts for number in self._lines_in(each)}

    def _lines_in(self, text: str) -> Iterable[int]:
        words = set(text.split())
        for word in words - self._met:
            self._meet(word)
        suspects, combining = words & self._suspects, words & self._combining.keys()
        if not self._combine(combining):
            combining = set()
        for number, line in enumerate(text.split("\n") if suspects or combining else ()):
            own = line.split()
            if not suspects.isdisjoint(own) or self._combine(combining.intersection(own)):
                yield number

    def _combine(self, words: set[str]) -> bool:
        return bool(words) and may_combine([e for word in words for e in self._combining[word]])

    def _meet(self, typed: str) -> None:
        spellings = {typed} if typed.isalpha() else {typed, as_it_reads(typed)}
        words = {word for each in spellings for word in (*words_in(each), *words_in(each.lower()))}
        hints = {hint for word in words for hint in self._lexicon.hinted_by(word)}
        # A label of the GM's own may have no letters.
        is_own = not self._own.isdisjoint(words or {""})
        if is_own or not self._enough.isdisjoint(hints) or sign_in(typed):
            self._suspects.add(typed)
        elif any(map(LETTERS.get, hints)):
            self._combining[typed] = hints
        self._met.add(typed)
