"""Putting files in their places, and back again if one of them fails."""

import os
import shutil
from os.path import isfile
from pathlib import Path

from zidara_journal.problems import CampaignError, Problem

# Making a Path for each of a site's 10,000 files takes longer than renaming them.
Place = str | Path


class Renames:
    """Changes to files, which can be taken back. What they replace is kept in `stage`."""

    def __init__(self, stage: Path) -> None:
        self._stage = stage
        # Each file that has changed, and where it is kept as it was, unless it is new.
        self._done: list[tuple[Place, Path | None]] = []

    def put(self, staged: Place, target: Place) -> None:
        kept = shutil.copyfile(target, self._spare_name()) if isfile(target) else None  # noqa: PTH113
        replace(staged, target, target)
        self._done.append((target, Path(kept) if kept else None))

    def remove(self, target: Path) -> None:
        if target.is_file() or target.is_symlink():
            replace(target, kept := self._spare_name(), target)
            self._done.append((target, kept))

    def take_back(self) -> None:
        for target, kept in reversed(self._done):
            if kept:
                Path(target).parent.mkdir(parents=True, exist_ok=True)
                kept.replace(target)
            else:
                Path(target).unlink()

    def _spare_name(self) -> Path:
        return self._stage / f"was-{len(self._done)}"


def replace(source: Place, target: Place, theirs: Place) -> None:
    """Windows won't replace a file that is open, and its own message names our staged one."""
    try:
        os.replace(source, target)  # noqa: PTH105
    except PermissionError:
        what = "This file is open in another program, or is read-only, so it can't be changed."
        raise CampaignError(
            Problem(str(Path(theirs)), 0, what, "Close it, and try again.")
        ) from None
