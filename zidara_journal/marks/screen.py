"""A quick look at text, which rules out most of its lines and never one that has a mark.

It reads each word as the classifier would, but only once: a wiki has far fewer different words
than it has words.
"""

import re
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from itertools import compress, count

from zidara_journal.marks.combinations import ALONE, LETTERS, may_combine
from zidara_journal.marks.dress import as_it_reads, sign_in
from zidara_journal.marks.words import LIKE, Lexicon, words_in

# Markup that may hold a space, and still stand inside a word: `G<b class="a">M</b>`. Or a word
# that is spaced out.
INSIDE_A_WORD = re.compile(r"[\[<](?<=[^\s\[(].)|[\]>)][^\s.,;:!?\]()]| \w \w ")
# A word reads the same without these at its ends.
AROUND = '.,;!?*()[]"“”'
ENOUGH = frozenset({*ALONE, *(LIKE + kind for kind in ("stop", "prep", "plans"))})
SECRETLY = "secretly"


class Screen:
    def __init__(
        self,
        lexicon: Lexicon,
        marking: Collection[str],
        own: Iterable[str],
        may_name_a_player: Callable[[str], bool],
    ) -> None:
        """`marking` has what a mark's words read as, and `own` any other labels that are marks."""
        self._lexicon, self._enough = lexicon, ENOUGH.union(marking)
        self._own = {SECRETLY, *(max(words_in(label), key=len, default="") for label in own)}
        self._may_name_a_player = may_name_a_player
        self._met: set[str] = set()
        # The words as typed that may be in a mark by themselves, and those that may combine.
        self._suspects: set[str] = set()
        self._combining: dict[str, set[str]] = {}
        # A note is screened at several stages, and notes from one template share most lines.
        self.may_mark = lru_cache(maxsize=1 << 14)(self._may_mark)

    def lines_to_look_at(self, text: str) -> set[int]:
        """The only lines, counted from 0, that may hold a mark."""
        return set(compress(count(), map(self.may_mark, text.split("\n"))))

    def _may_mark(self, line: str) -> bool:
        words = set(line.split())
        words.update(as_it_reads(line).split() if INSIDE_A_WORD.search(line) else ())
        for word in words - self._met:
            self._meet(word)
        if not self._suspects.isdisjoint(words) or self._may_name_a_player(line):
            return True
        hints = [hint for word in words & self._combining.keys() for hint in self._combining[word]]
        return bool(hints) and may_combine(hints)

    def _meet(self, typed: str) -> None:
        self._met.add(typed)
        if (bare := typed.strip(AROUND)) != typed and bare.isalpha():
            self._meet_as(typed, bare)
            return
        spellings = {typed} if typed.isalpha() else {typed, as_it_reads(typed)}
        words = {word for each in spellings for word in (*words_in(each), *words_in(each.lower()))}
        hints = {hint for word in words for hint in self._lexicon.hinted_by(word)}
        # A label of the GM's own may have no letters.
        is_own = not self._own.isdisjoint(words or {""})
        if is_own or not self._enough.isdisjoint(hints) or sign_in(typed):
            self._suspects.add(typed)
        elif any(map(LETTERS.get, hints)):
            self._combining[typed] = hints

    def _meet_as(self, typed: str, bare: str) -> None:
        if bare not in self._met:
            self._meet(bare)
        if bare in self._suspects:
            self._suspects.add(typed)
        elif bare in self._combining:
            self._combining[typed] = self._combining[bare]
