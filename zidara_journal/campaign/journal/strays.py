"""Files that aren't where they belong: moved or copied entries, and twins of our own files."""

import os
import re
from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from zidara_journal import disk, limits
from zidara_journal.copies import original_of
from zidara_journal.problems import Problem

# What iCloud, Nextcloud, ownCloud and odrive leave of a file that is only in the cloud.
PLACEHOLDER = re.compile(r"\.?(.+)\.(?:icloud|nextcloud|owncloud|cloud)")
NUMBER = re.compile(rb"^\W*downtime\W*: *\W?(\d{1,6})", re.IGNORECASE | re.MULTILINE)
RECORD = re.compile(rb"^seal *:.*?^events *:", re.MULTILINE | re.DOTALL)
# Front matter is at the top, so this much tells an entry or a sheet from a note.
HEAD_BYTES = 4000
NEVER_SEARCHED = (".git", "node_modules", disk.STAGE)


def head_of(root: Path, file: str) -> bytes:
    """Empty for a file that can't be read, which whoever needs it will report."""
    try:
        with open(f"{root}/{file}", "rb", buffering=0) as opened:  # noqa: PTH123 (quicker for 10,000)
            return opened.read(HEAD_BYTES)
    except OSError:
        return b""


def record_number(root: Path, file: str, head: bytes) -> int | None:
    """The downtime whose record this file holds, if it holds one."""
    number = NUMBER.search(head) if b"downtime" in head.lower() else None
    if not number:
        return None
    with (root / file).open("rb") as opened:
        return int(number[1]) if RECORD.search(opened.read(limits.FILE_BYTES)) else None


def every_file(root: Path, prefix: str = "") -> Iterator[str]:
    """Also those that we don't read as notes, but none in a built site or another campaign."""
    try:
        with os.scandir(root / prefix) as listing:
            entries = list(listing)
    except PermissionError:
        return
    if prefix and any(each.name in (disk.OUTPUT_LIST, "campaign.yaml") for each in entries):
        return
    for entry in entries:
        if entry.is_file(follow_symlinks=False):
            yield prefix + entry.name
        elif entry.is_dir(follow_symlinks=False) and entry.name not in NEVER_SEARCHED:
            yield from every_file(root, f"{prefix}{entry.name}/")


def records_among(root: Path, files: Iterable[str]) -> dict[str, int]:
    numbers = {file: record_number(root, file, head_of(root, file)) for file in files}
    return {file: number for file, number in sorted(numbers.items()) if number is not None}


def misplaced(file: str, number: int, journal: str, in_journal: Container[int]) -> Problem:
    if number in in_journal:
        what = f"This is a copy of the entry for downtime {number}, and could show what is hidden."
        return Problem(file, 1, what, "Delete it, or move it out of the campaign's folder.")
    what = f"This is the entry for downtime {number}, and it isn't in its place."
    suffix = "yaml" if re.search(r"\.ya?ml", file, re.IGNORECASE) else "md"
    mend = f"Move it to {journal}/{number:03}.{suffix}."
    folder = file.rpartition("/")[0]
    if folder and not folder.startswith((journal, ".")):
        mend += f" If {folder}/ is now the journal, write “journal: {folder}” in campaign.yaml."
    return Problem(file, 1, what, f"{mend} If it isn't wanted, move it out of the campaign.")


def placeholders(folder: str, names: Iterable[str], wanted: re.Pattern[str]) -> Iterator[Problem]:
    """For each file with a `wanted` name that a sync tool has left in the cloud."""
    here = set(names)
    for name in sorted(here):
        stands_for = PLACEHOLDER.fullmatch(name)
        if stands_for and stands_for[1] not in here and wanted.fullmatch(stands_for[1]):
            what = f"{stands_for[1]} is in the cloud, and not on this computer."
            mend = "Download it, and have your sync tool keep the whole folder here."
            yield Problem(Path(folder, name).as_posix(), 0, what, mend)


def twins(root: Path, ours: Iterable[str]) -> Iterator[Problem]:
    """A copy of the plan or the settings may hide something that the one we read doesn't."""
    names, originals = sorted(path.name for path in root.iterdir()), set(ours)
    yield from placeholders("", names, re.compile("|".join(map(re.escape, originals))))
    for name in names:
        original = original_of(name, originals) if name.endswith((".yaml", ".yml")) else None
        if original and disk.digest(root / name) != disk.digest(root / original):
            what = f"This looks like another version of {original}, and only that one is read."
            mend = f"Put whatever you need of it into {original}, and delete it."
            yield Problem(name, 1, what, mend)
