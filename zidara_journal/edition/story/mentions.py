"""Finding many names in a text in one pass."""

import re
from collections.abc import Iterable
from typing import Generic, TypeVar

T = TypeVar("T")
# Scripts that put no spaces between words have no edges to look for.
LETTER = re.compile("[0-9A-Za-z\u00c0-\u052f]")

# The full stop of “St.” ends no sentence.
SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z])[.!?][”’\"]* (?![a-z])|[。！？]")
REACH = 160


class Mentions(Generic[T]):
    """Capitals count, so that “patience” isn't the Patience."""

    def __init__(self, names: Iterable[tuple[str, T]]) -> None:
        self._meant: dict[str, T] = {}
        for name, meant in names:
            if len(bare := _straight(name).removeprefix("The ")) > 1:
                self._meant.setdefault(bare, meant)
        longest_first = sorted(self._meant, key=len, reverse=True)
        self._any = re.compile(f"(?:{'|'.join(map(re.escape, longest_first))})(?!{LETTER.pattern})")

    def within(self, text: str) -> dict[T, int]:
        """Each with the place of its first mention, in that order."""
        found: dict[T, int] = {}
        for each in self._any.finditer(_straight(text)) if self._meant else ():
            # A look behind, in the pattern itself, would make the search many times slower.
            if not (each.start() and LETTER.match(text, each.start() - 1)):
                found.setdefault(self._meant[each[0]], each.start())
        return found


def sentence_at(text: str, place: int) -> str:
    """With an ellipsis wherever it runs on too far."""
    start, end = max(place - REACH, 0), min(place + REACH, len(text))
    before, *later = SENTENCE_END.split(text[start:place])
    if later:
        before = later[-1]
    elif start:
        before = "…" + before.partition(" ")[2]
    after = text[place:end]
    if stop := SENTENCE_END.search(after):
        after = after[: stop.end()]
    elif end < len(text):
        after = (after.rpartition(" ")[0] or after) + "…"
    return (before + after).strip()


def _straight(text: str) -> str:
    return text.replace("’", "'")
