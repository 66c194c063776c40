"""What each change replaced: one zip a change, which any file manager can open."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from io import BytesIO
from pathlib import Path

from zidara_journal.disk.staging import Content, Contents, is_inside

FOLDER = ".zidara-changes"
MOST_KEPT = 500
NAME = re.compile(r"([0-9]{6,12})\.zip")
ABOUT = "change.json"
TEXT = (".md", ".markdown", ".yaml", ".yml", ".txt", ".html", ".css", ".js", ".svg")


@dataclass(frozen=True)
class Change:
    number: int
    # Seconds since 1970.
    time: int
    # Blank where the files are left to say it.
    what: str
    # Each file's digest before and after, blank where it wasn't there.
    was: dict[str, str]
    now: dict[str, str]
    modes: dict[str, int | None]
    made_folders: list[str]
    # The new path of each file that moved, by its old one.
    moved: dict[str, str] = field(default_factory=dict)
    # The number of the change that this one takes back.
    reverts: int = 0


def file_of(number: int) -> str:
    return f"{FOLDER}/{number:06}.zip"


def numbers_in(root: Path) -> list[int]:
    """The newest first."""
    names = (path.name for path in (root / FOLDER).glob("*.zip"))
    return sorted((int(found[1]) for found in map(NAME.fullmatch, names) if found), reverse=True)


def changes_in(root: Path) -> Iterator[Change]:
    """The newest first. One that is damaged is passed over."""
    return filter(None, (change_in(root, number) for number in numbers_in(root)))


def change_in(root: Path, number: int) -> Change | None:
    with suppress(TypeError, ValueError, AttributeError):
        change = Change(**json.loads(_part(root, number, ABOUT) or b""))
        is_whole = change.was.keys() == change.now.keys() == change.modes.keys()
        return change if is_whole and change.was and change.number == number else None
    return None


def replaced_by(root: Path, change: Change) -> dict[str, Content | None] | None:
    """The files as they were before it. None if they can't be put back."""
    found: dict[str, Content | None] = dict.fromkeys(change.was)
    for file, digest in change.was.items():
        data = _part(root, change.number, f"before/{file}") if digest else b""
        if data is None or not is_inside(root, file) or ".git" in file.casefold().split("/"):
            return None
        found[file] = Content(data, change.modes[file]) if digest else None
    return found


def text_in(root: Path, change: Change, file: str, after: bool = False) -> str:
    """Blank for a file that wasn't there."""
    data = _part(root, change.number, f"{'after' if after else 'before'}/{file}") or b""
    return data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


def packed(change: Change, was: Contents, now: Mapping[str, bytes]) -> Content:
    """What a text became is kept too, to tell what was done to it."""
    from zipfile import ZIP_DEFLATED, ZipFile

    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(ABOUT, json.dumps(asdict(change), indent=1))
        for file in change.was:
            if old := was[file]:
                archive.writestr(_name(f"before/{file}"), old.data)
            if file in now and is_text(file):
                archive.writestr(_name(f"after/{file}"), now[file])
    # It may hold a file that only its owner can read.
    return Content(data.getvalue(), 0o600)


def is_text(file: str) -> bool:
    return file.casefold().endswith(TEXT)


def _name(path: str) -> str:
    """A zip's names are UTF-8, and a file's may not be."""
    return path.encode(errors="backslashreplace").decode()


def _part(root: Path, number: int, name: str) -> bytes | None:
    from zipfile import BadZipFile, ZipFile
    from zlib import error

    with suppress(OSError, KeyError, BadZipFile, error), ZipFile(root / file_of(number)) as archive:
        return archive.read(_name(name))
    return None
