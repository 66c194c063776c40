"""Copies of our files in the output folder, which would outlive the hiding of their originals."""

import filecmp
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from collections.abc import Set as AbstractSet
from pathlib import Path, PurePosixPath

from zidara_journal import disk
from zidara_journal.copies import original_of
from zidara_journal.problems import CampaignError, Problem

# Each page of ours loads our styles and our script. A page of the GM's own may borrow the styles.
OUR_PAGE = re.compile(rb'<script [^<>]*assets/site\.js"|<link [^<>]*assets/print\.css"')
HEAD_BYTES = 20_000


def copies_in(out: Path, before: AbstractSet[str], after: AbstractSet[str]) -> list[str]:
    """Finds copies of our files.

    Those that are their original byte for byte, to be removed. Any other may hold the GM's work.
    """
    ours = {*before, *after, disk.OUTPUT_LIST}
    others = [name for name in _files(out) if name not in ours]
    if not others:
        return []
    made, gone = _by_folder(ours), _by_folder(before - after)
    originals = {name: _original(name, made, loosely=False) for name in others}
    named = {name: original for name, original in originals.items() if original in ours}
    copies = [name for name, original in named.items() if _are_same(out / name, out / original)]
    doubtful = [
        name
        for name in sorted(set(others) - set(copies))
        if _original(name, gone, loosely=True) in before - after
        or is_our_page(out / name)
        # Only a page shows whether it was once ours.
        or (name in named and not name.endswith(".html"))
    ]
    if doubtful:
        what = "This looks like a copy of a file that we built, and may show what is now hidden."
        mend = "Delete it, or move it out of the site."
        raise CampaignError(*(Problem(str(out / name), 0, what, mend) for name in doubtful))
    return copies


def _are_same(copy: Path, original: Path) -> bool:
    return copy.is_file() and original.is_file() and filecmp.cmp(copy, original, shallow=False)


def _files(out: Path) -> Iterator[str]:
    for folder, folders, names in os.walk(out):
        folders[:] = [name for name in folders if not name.startswith(".")]
        prefix = "".join(f"{part}/" for part in Path(folder).relative_to(out).parts)
        yield from (prefix + name for name in names)


def _by_folder(files: AbstractSet[str]) -> Mapping[str, set[str]]:
    """The names of the files and the folders in each folder."""
    names = defaultdict(set)
    for file in files:
        while file:
            file, _, name = file.rpartition("/")
            names[file].add(name)
    return names


def _original(file: str, known: Mapping[str, set[str]], loosely: bool) -> str:
    """The path that this one is a copy of, whether the file was copied or a folder above it."""
    path = ""
    for part in PurePosixPath(file).parts:
        siblings = known.get(path, set())
        name = part if part in siblings else original_of(part, siblings, loosely) or part
        path = f"{path}/{name}" if path else name
    return path


def is_our_page(path: Path) -> bool:
    if ".htm" not in path.name.lower() or not path.is_file():
        return False
    with path.open("rb") as page:
        return bool(OUR_PAGE.search(page.read(HEAD_BYTES)))
