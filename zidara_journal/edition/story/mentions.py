"""Finding many names in a text in one pass."""

import re
from collections.abc import Iterable
from typing import Generic, TypeVar

T = TypeVar("T")
# Scripts that put no spaces between words have no edges to look for.
LETTER = re.compile("[0-9A-Za-z\u00c0-\u052f]")


class Mentions(Generic[T]):
    """Capitals count, so that “patience” isn't the Patience."""

    def __init__(self, names: Iterable[tuple[str, T]]) -> None:
        self._meant: dict[str, T] = {}
        for name, meant in names:
            if len(bare := _straight(name).removeprefix("The ")) > 1:
                self._meant.setdefault(bare, meant)
        longest_first = sorted(self._meant, key=len, reverse=True)
        self._any = re.compile(f"(?:{'|'.join(map(re.escape, longest_first))})(?!{LETTER.pattern})")

    def within(self, text: str) -> list[T]:
        """In the order of their first mention."""
        text = _straight(text) if self._meant else ""
        found = (
            self._meant[each[0]]
            for each in self._any.finditer(text)
            # A look behind, in the pattern itself, would make the search many times slower.
            if each[0] and not (each.start() and LETTER.match(text, each.start() - 1))
        )
        return list(dict.fromkeys(found))


def _straight(text: str) -> str:
    return text.replace("’", "'")
