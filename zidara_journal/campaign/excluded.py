"""What `exclude` may have been meant to cover, and doesn't: a copy, or something renamed."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from zidara_journal.campaign.folder import exclude_patterns, is_excluded, spelled
from zidara_journal.campaign.journal.strays import NEVER_SEARCHED
from zidara_journal.campaign.secrecy.labels import Mark
from zidara_journal.campaign.settings import FILE
from zidara_journal.campaign.text import line_at, read_text
from zidara_journal.copies import original_of
from zidara_journal.problems import Problem
from zidara_journal.rules.names import flatten


class NearMisses:
    """Files and folders that are named as an excluded one is, with something added."""

    def __init__(self, exclude: Sequence[str]) -> None:
        self.patterns = [re.sub(r"(/\*+)+$", "", each) for each in exclude_patterns(exclude)]
        # A path with none of these can't be near a pattern.
        self.hints = [max(re.split(r"[*?\[\]./]", each), key=len) for each in self.patterns]

    def marks_on(self, file: str) -> list[Mark]:
        if not any(hint in flatten(file) for hint in self.hints):
            return []
        parts = file.split("/")
        folders = ("".join(f"{part}/" for part in parts[:n]) for n in range(len(parts)))
        places = zip(folders, parts, strict=True)
        return [Mark("copy", name, False) for folder, name in places if self._is_near(folder, name)]

    def _is_near(self, folder: str, name: str) -> bool:
        excluded = _ExcludedIn(folder, self.patterns)
        original = original_of(name, excluded, loosely=True)
        # “Plots old” may be a copy of “Plots”. “Garden Plots” isn't.
        adds_to_it = bool(original and name.startswith(Path(original).stem))
        return adds_to_it or bool(original_of(name, excluded))


@dataclass(frozen=True)
class _ExcludedIn:
    """The names that would be excluded in a folder, whether or not it holds them."""

    folder: str
    patterns: list[str]

    def __contains__(self, name: object) -> bool:
        return is_excluded(f"{self.folder}{name}", self.patterns)


def idle_excludes(root: Path, exclude: Sequence[str]) -> Iterator[Problem]:
    idle = dict(zip(exclude_patterns(exclude), exclude, strict=True))
    for path in _paths(root) if idle else ():
        idle = {each: typed for each, typed in idle.items() if not is_excluded(path, [each])}
        if not idle:
            return
    for typed in idle.values():
        file = spelled(root, FILE)
        text = read_text(root, file)
        line = line_at(text, max(text.find(typed, text.find("exclude")), 0))
        what = f"“{typed}”, under “exclude”, matches nothing."
        mend = "If it has been moved or renamed, it is no longer left out. Mend the name, or delete it."
        yield Problem(file, line, what, mend, warning=True)


def _paths(root: Path) -> Iterator[str]:
    for folder, folders, names in os.walk(root):
        prefix = "".join(f"{part}/" for part in Path(folder).relative_to(root).parts)
        yield from (prefix + name for name in (*folders, *names))
        folders[:] = [name for name in folders if name not in NEVER_SEARCHED]
