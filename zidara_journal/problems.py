"""What is wrong, where it is, and how to mend it."""

from collections.abc import Iterable
from typing import NamedTuple

# The way to one value in a YAML document, such as ("crew", 0, "target").
KeyPath = tuple[str | int, ...]


class Problem(NamedTuple):
    file: str
    line: int
    what: str
    mend: str
    warning: bool = False

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def __str__(self) -> str:
        return (
            f"{self.place}: {'warning: ' if self.warning else ''}{self.what} {self.mend}".rstrip()
        )


class CampaignError(Exception):
    """Problems that stop a command, gathered so that one run reports them all."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Refusal(ValueError):
    """A value or an order that can't stand. Whoever read the file turns `at` into a line."""

    def __init__(self, what: str, mend: str = "", at: KeyPath = ()) -> None:
        super().__init__(what, mend, at)
        self.what, self.mend, self.at = what, mend, at

    def under(self, *parents: str | int) -> "Refusal":
        return Refusal(self.what, self.mend, (*parents, *self.at))


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: problem[:2])


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` is most likely a slip for."""
    from difflib import get_close_matches

    spellings = {each.casefold(): each for each in known}
    found = get_close_matches(word.casefold()[:200], spellings, n=1, cutoff=cutoff)
    return spellings[found[0]] if found else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The mend for a word that we don't know: the nearest that we do, or else the choices."""
    choices = list(known)
    if near := nearest(word, choices):
        return f"Did you mean “{near}”?"
    return f"Use one of: {', '.join(choices)}." if choices else "There are none to choose from."
