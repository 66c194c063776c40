"""The one verdict on whether players get a file, by its place, its neighbours and its own text."""

import re
from collections.abc import Callable, Collection, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from zidara_journal.audience import Audience
from zidara_journal.copies import original_of
from zidara_journal.marks.answers import Answers
from zidara_journal.marks.mark import Mark

# After a hidden file's name, anything but more words may be how some tool names a copy.
ADDITION = re.compile(r" ?[^\w\s']| ?\d|_")


class Said(NamedTuple):
    """What a file's own text says of all of it."""

    marks: Sequence[Mark] = ()
    says_publish: bool = False
    is_faulty: bool = False


class Verdicts:
    """Nothing is read until a verdict needs it. For text that isn't saved, give what it says."""

    def __init__(
        self,
        answers: Answers,
        in_place: Callable[[str], list[Mark]],
        in_text: Callable[[str], Said],
        names_in: Callable[[str], Collection[str]],
    ) -> None:
        """The first two functions take a file's path, and the last a folder's."""
        self.answers = answers
        self._in_place, self._in_text = cache(in_place), cache(in_text)
        self._names_in = cache(names_in)
        self._copies_along = cache(self._copies_along_path)

    def as_for(self, audience: Audience) -> "Verdicts":
        """It shares all that has been read."""
        other = copy(self)
        other.answers = self.answers.as_for(audience)
        return other

    def why_hidden(self, file: str, only_marked: bool, said: Said | None = None) -> str:
        """Blank if players get it. With `only_marked`, a note has to say “publish: true”."""
        said = said or self._in_text(file)
        is_unlisted = only_marked and not (said.says_publish or any(e.readers for e in said.marks))
        return self.why_marked(file, said) or ("it doesn't say “publish: true”" * is_unlisted)

    def why_marked(self, file: str, said: Said | None = None) -> str:
        """Blank unless it is, or may be, a secret."""
        if (said or self._in_text(file)).is_faulty:
            return "it has a fault"
        return self.answers.why(self.marks_on(file, said), file)

    def marks_on(self, file: str, said: Said | None = None) -> list[Mark]:
        """Answered or not."""
        own = (said or self._in_text(file)).marks
        return list(dict.fromkeys([*self._in_place(file), *own, *self._copies_along(file)]))

    def has_its_own_mark(self, file: str) -> bool:
        marks = [*self._in_place(file), *self._in_text(file).marks]
        return bool(self.answers.standing(marks, file))

    def _copies_along_path(self, path: str) -> list[Mark]:
        """For the file, or a folder that holds it, being named as a copy."""
        folder, _, name = path.rpartition("/")
        above = self._copies_along(folder) if folder else []
        siblings = self._names_in(folder)
        is_a_copy = original_of(name, siblings) or _adds_to(name, _Hidden(self, folder, siblings))
        return [*above, Mark("copy", name, False)] if is_a_copy else above


@dataclass(frozen=True)
class _Hidden:
    """The names of the marked files in a folder."""

    verdicts: Verdicts
    folder: str
    names: Collection[str]

    def __contains__(self, name: object) -> bool:
        file = f"{self.folder}/{name}".lstrip("/")
        return name in self.names and "." in str(name) and self.verdicts.has_its_own_mark(file)


def _adds_to(name: str, hidden: _Hidden) -> bool:
    stem = (original_of(name, hidden, loosely=True) or "").rpartition(".")[0]
    return bool(stem and name.startswith(stem) and ADDITION.match(name, len(stem)))
