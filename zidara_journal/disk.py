"""Changing several files so that all of them change or none does, whenever we are killed."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import blake2b
from os.path import isfile
from pathlib import Path

from zidara_journal.problems import CampaignError, Problem

STAGE = ".zidara-staged"
# Every site that we build holds this list of its files.
OUTPUT_LIST = ".zidara-files"
READY = "ready.json"
WAIT_SECONDS = 120

# Making a Path for each of a site's 10,000 files takes longer than renaming them.
Place = str | Path


def digest(path: Path) -> str:
    """Blank for a file that isn't there."""
    return digest_of(path.read_bytes()) if path.is_file() else ""


def digest_of(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One writer at a time. The lock lives elsewhere, so that a failed command leaves no trace."""
    from tempfile import gettempdir

    from filelock import FileLock, Timeout

    name = blake2b(os.fsencode(folder.resolve()), digest_size=8).hexdigest()
    try:
        with FileLock(Path(gettempdir()) / f"zidara-{name}.lock", timeout=WAIT_SECONDS):
            yield
    except Timeout:
        what = "Another zidara command is still writing here."
        raise CampaignError(Problem(str(folder), 0, what, "Try again when it is done.")) from None


class Renames:
    """Changes to files, which can be taken back. What they replace is kept in `stage`."""

    def __init__(self, stage: Path) -> None:
        self._stage = stage
        # Each file that has changed, and where it is kept as it was, unless it is new.
        self._done: list[tuple[Place, Path | None]] = []

    def put(self, staged: Place, target: Place) -> None:
        kept = shutil.copyfile(target, self._spare_name()) if isfile(target) else None  # noqa: PTH113
        _replace(staged, target, target)
        self._done.append((target, Path(kept) if kept else None))

    def remove(self, target: Path) -> None:
        if target.is_file() or target.is_symlink():
            _replace(target, kept := self._spare_name(), target)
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


def _replace(source: Place, target: Place, theirs: Place) -> None:
    """Windows won't replace a file that is open, and its own message names our staged one."""
    try:
        os.replace(source, target)  # noqa: PTH105
    except PermissionError:
        what = "This file is open in another program, or is read-only, so it can't be changed."
        raise CampaignError(
            Problem(str(Path(theirs)), 0, what, "Close it, and try again.")
        ) from None


def commit(root: Path, files: Mapping[str, bytes | None], expected: Mapping[str, str]) -> None:
    """Writes each file, or deletes it for None, provided that `expected` digests still hold.

    Everything is first written aside. After that only renames are left, which the next command
    finishes if this one dies, and which are taken back if one of them fails.
    """
    with locked(root):
        _finish(root)
        for file, was in expected.items():
            if digest(root / file) != was:
                what = "This changed while the command ran, so nothing was written."
                raise CampaignError(
                    Problem(file, 0, what, "Look at “zidara status”, and try again.")
                )
        stage = root / STAGE
        renames = Renames(stage)
        try:
            stage.mkdir()
            for place, data in enumerate(files.values()):
                if data is not None:
                    _write(stage / str(place), data)
            steps = [(file, digest(root / file), data is None) for file, data in files.items()]
            _write(stage / "steps", json.dumps(steps).encode())
            for file, data in files.items():
                if data is not None:
                    (root / file).parent.mkdir(parents=True, exist_ok=True)
            (stage / "steps").replace(stage / READY)
            _rename(root, renames)
        except (OSError, CampaignError):
            renames.take_back()
            (stage / READY).unlink(missing_ok=True)
            raise
        finally:
            _finish(root)


def recover(root: Path) -> None:
    if (root / STAGE).exists():
        with locked(root):
            _finish(root)


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _finish(root: Path) -> None:
    stage = root / STAGE
    if (stage / READY).exists():
        _rename(root, Renames(stage))
    shutil.rmtree(stage, ignore_errors=True)


def _rename(root: Path, renames: Renames) -> None:
    stage = root / STAGE
    for place, (file, was, delete) in enumerate(json.loads((stage / READY).read_bytes())):
        target, staged = root / file, stage / str(place)
        if not target.resolve().is_relative_to(root.resolve()):
            continue
        # The GM may have edited it since we were killed. Then both versions are kept.
        untouched = digest(target) == was
        if delete and untouched:
            renames.remove(target)
        elif staged.exists():
            renames.put(staged, target if untouched else target.with_name(f"{target.name}.bak"))
    (stage / READY).unlink()
