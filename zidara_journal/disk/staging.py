"""Changing several files so that all of them change or none does, whenever we are killed."""

import json
import os
import shutil
from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from zidara_journal.disk.renames import Renames, replace
from zidara_journal.problems import CampaignError, Problem

STAGE = ".zidara-staged"
READY, FOLDERS = "ready.json", "folders.json"
WAIT_SECONDS = 120

_IS_TRYING = ContextVar("is_trying", default=False)


class Content(NamedTuple):
    data: bytes
    # Who may read and write it. None leaves that to the system.
    mode: int | None = None


# None stands for a file that isn't there.
Contents = Mapping[str, Content | None]


def digest(path: Path) -> str:
    """Blank for a file that isn't there."""
    return digest_of(path.read_bytes()) if path.is_file() else ""


def digest_of(data: bytes) -> str:
    """Blind to line ends and a byte-order mark, which a commit fits to the file that it replaces."""
    return blake2b(data.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n"), digest_size=16).hexdigest()


def contents_of(root: Path, files: Collection[str]) -> dict[str, Content | None]:
    """On a Mac and on Windows, “ana.md” would otherwise be there as long as “Ana.md” is."""
    found: dict[str, Content | None] = dict.fromkeys(files)
    has_twins = len({file.casefold() for file in files}) < len(files)
    for file in files:
        path = root / file
        if path.is_file() and not (has_twins and path.name not in os.listdir(path.parent)):  # noqa: PTH208
            found[file] = Content(path.read_bytes(), path.stat().st_mode & 0o777)
    return found


def digests_of(contents: Contents) -> dict[str, str]:
    return {file: digest_of(each.data) if each else "" for file, each in contents.items()}


def missing_folders(root: Path, contents: Contents) -> list[str]:
    above = (folder for file, each in contents.items() if each for folder in Path(file).parents)
    return sorted({folder.as_posix() for folder in above if not (root / folder).exists()})


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One writer at a time. The lock lives elsewhere, so that a failed command leaves no trace."""
    from tempfile import gettempdir

    from filelock import FileLock, Timeout

    name = blake2b(os.fsencode(folder.resolve()), digest_size=8).hexdigest()
    path = Path(gettempdir()) / f"zidara-{name}.lock"
    try:
        with FileLock(path, timeout=WAIT_SECONDS):
            try:
                yield
            finally:
                # Whoever is waiting sees that it has gone, and makes another. Windows refuses
                # this, but there filelock removes it.
                with suppress(OSError):
                    path.unlink()
    except Timeout:
        what = "Another zidara command is still writing here."
        raise CampaignError(Problem(str(folder), 0, what, "Try again when it is done.")) from None


def write(root: Path, contents: Contents, spent_folders: Iterable[str] = ()) -> None:
    """The caller holds the lock. `spent_folders` go too, if this leaves them empty.

    Everything is first written aside. After that only renames are left, which the next command
    finishes if this one dies, and which are taken back if one of them fails.
    """
    renames, made = Renames(root / STAGE), missing_folders(root, contents)
    try:
        _stage(root, contents, digests_of(contents_of(root, contents)), spent_folders)
        _rename(root, renames)
    except (OSError, CampaignError):
        renames.take_back()
        (root / STAGE / READY).unlink(missing_ok=True)
        _drop_if_empty(root, made)
        raise
    finally:
        finish(root)


@contextmanager
def trying(root: Path, contents: Contents) -> Iterator[None]:
    """The folder as it would be, to be looked at. Any other command waits until it is as it was.

    The way back is staged first, so the next command takes it if this one dies.
    """
    with locked(root):
        finish(root)
        token = _IS_TRYING.set(True)
        try:
            now = contents_of(root, contents)
            _stage(root, now, digests_of(contents), missing_folders(root, contents))
            for file, each in sorted(contents.items(), key=lambda pair: bool(pair[1])):
                if each:
                    (root / file).parent.mkdir(parents=True, exist_ok=True)
                    (root / STAGE / "tried").write_bytes(each.data)
                    replace(root / STAGE / "tried", root / file, root / file)
                elif now[file]:
                    replace(root / file, root / STAGE / "gone", root / file)
            yield
        finally:
            _IS_TRYING.reset(token)
            finish(root)


def recover(root: Path) -> None:
    if (root / STAGE).exists() and not _IS_TRYING.get():
        with locked(root):
            finish(root)


def finish(root: Path) -> None:
    stage = root / STAGE
    if (stage / READY).exists():
        _rename(root, Renames(stage))
    shutil.rmtree(stage, ignore_errors=True)


def _stage(root: Path, contents: Contents, over: Mapping[str, str], spent: Iterable[str]) -> None:
    """`over` has the digest of what each is to replace."""
    stage, steps = root / STAGE, []
    stage.mkdir()
    for place, (file, each) in enumerate(_in_order(contents)):
        steps.append((file, over[file], each is None))
        if each:
            _write(stage / str(place), each)
            (root / file).parent.mkdir(parents=True, exist_ok=True)
    if spent:
        _write(stage / FOLDERS, Content(json.dumps(list(spent)).encode()))
    _write(stage / "steps", Content(json.dumps(steps).encode()))
    (stage / "steps").replace(stage / READY)


def _in_order(contents: Contents) -> list[tuple[str, Content | None]]:
    """A file whose name changes only in its case has to go before it comes."""
    coming = {file.casefold() for file, each in contents.items() if each}
    return sorted(contents.items(), key=lambda p: bool(p[1]) or p[0].casefold() not in coming)


def _write(path: Path, content: Content) -> None:
    with path.open("wb") as file:
        file.write(content.data)
        file.flush()
        os.fsync(file.fileno())
    if content.mode is not None:
        # Some drives have no modes.
        with suppress(OSError):
            path.chmod(content.mode)


def _rename(root: Path, renames: Renames) -> None:
    stage = root / STAGE
    steps = json.loads((stage / READY).read_bytes())
    steps = [(n, *step) for n, step in enumerate(steps) if is_inside(root, step[0])]
    now = digests_of(contents_of(root, [file for _, file, _, _ in steps]))
    for place, file, was, delete in steps:
        target, staged = root / file, stage / str(place)
        if now[file] == was and delete:
            if was:
                renames.remove(target)
        elif now[file] == was and staged.exists():
            renames.put(staged, target)
        elif staged.exists() and now[file] != digest(staged):
            # The GM has edited it since we were killed, so both versions are kept.
            renames.put(staged, target.with_name(f"{target.name}.bak"))
    if (stage / FOLDERS).exists():
        _drop_if_empty(root, json.loads((stage / FOLDERS).read_bytes()))
    (stage / READY).unlink()


def _drop_if_empty(root: Path, folders: Iterable[str]) -> None:
    for folder in sorted(folders, reverse=True):
        if is_inside(root, folder):
            with suppress(OSError):
                (root / folder).rmdir()


def is_inside(root: Path, file: str) -> bool:
    return Path(os.path.realpath(root / file)).is_relative_to(os.path.realpath(root))
