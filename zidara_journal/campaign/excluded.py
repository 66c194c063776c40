"""What `exclude` may have been meant to cover, and doesn't: a copy, or something renamed."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from zidara_journal.campaign.folder import (
    EDITORS_DRAFTS,
    NOT_AT_THE_TOP,
    exclude_patterns,
    is_excluded,
    matches,
    spelled,
)
from zidara_journal.campaign.settings import FILE
from zidara_journal.copies import original_of
from zidara_journal.disk import OUTPUT_LIST
from zidara_journal.marks.dress import undressed
from zidara_journal.marks.mark import Mark
from zidara_journal.problems import Problem
from zidara_journal.text.files import line_at, read_text
from zidara_journal.text.names import flatten

# Tools make these, and a fresh copy of the campaign lacks them.
NO_NOTES = (*NOT_AT_THE_TOP, "site")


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


class LostExclude(Problem):
    """The desk has a page for mending this."""


def lost_excludes(root: Path, exclude: Sequence[str]) -> dict[str, Problem]:
    """The entries that name something which isn't there, and so may be public by another name.

    Git's own list of what it ignores is no excuse: it stays the same when a folder is renamed.
    """
    named = zip(exclude, map(_named_by, exclude_patterns(exclude)), strict=True)
    lost = {typed: name for typed, name in named if name}
    for path in map(flatten, places_in(root) if lost else ()):
        # Only its whole name counts, since a renamed folder may hold a note with its old one.
        forms = path, path.rpartition("/")[2]
        lost = {typed: name for typed, name in lost.items() if not matches(forms, name)}
        if not lost:
            break
    return {typed: _problem(root, typed, "exclude") for typed in lost}


def lost_labels(root: Path, ids: Sequence[str]) -> dict[str, Problem]:
    """Likewise for a folder or a file that is hidden only by an answer that gives its name."""
    lost = {flatten(id): id for id in ids if flatten(id).startswith(("folder ", "file "))}
    for path in places_in(root) if lost else ():
        lost.pop(flatten(label_for(root, path)), None)
    return {id: _problem(root, id, "hide") for id in lost.values()}


def label_for(root: Path, place: str) -> str:
    path = root / place
    return f"folder {undressed(path.name)}" if path.is_dir() else f"file {undressed(path.stem)}"


def _named_by(pattern: str) -> str:
    """“plots/*.md” names a folder. “*.draft.md” names nothing, and may well match nothing."""
    parts = pattern.split("/")
    while parts and "*" in parts[-1]:
        parts.pop()
    is_never_read = any(map(EDITORS_DRAFTS.search, parts)) or (parts and parts[0] in NO_NOTES)
    return "" if is_never_read else "/".join(parts)


def renamed(typed: str, place: str) -> str:
    """The entry for what is now at `place`, with any pattern for what is inside it."""
    [pattern] = exclude_patterns([typed])
    return place + pattern.removeprefix(_named_by(pattern))


def _problem(root: Path, typed: str, setting: str) -> Problem:
    file = spelled(root, FILE)
    text = read_text(root, file)
    key = re.search(rf"(?im)^[^#\n]*{setting}s?\W*:", text)
    line = line_at(text, max(text.find(typed, key.end() if key else 0), 0))
    what = f"“{typed}”, under “{setting}”, isn't here. Under another name, players would get it."
    mend = (
        f"Write its name as it is now{', with any “.md”' * (setting == 'exclude')}, or delete "
        "the entry if it is gone. If it is only on another computer, make an empty folder or file of that name."
    )
    return LostExclude(file, line, what, mend)


def places_in(root: Path) -> Iterator[str]:
    """The folders and files that an entry may name, those nearest the top first."""
    waiting = [""]
    for prefix in waiting:
        with suppress(PermissionError), os.scandir(root / prefix) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
            is_built = prefix and any(entry.name == OUTPUT_LIST for entry in entries)
            for entry in () if is_built else entries:
                path = prefix + entry.name
                if not (EDITORS_DRAFTS.search(entry.name) or path in NO_NOTES):
                    yield path
                    waiting += [f"{path}/"] if entry.is_dir(follow_symlinks=False) else []
