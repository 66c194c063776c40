"""A commit: it checks that the files are as they were read, and keeps what it replaces."""

import time
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from zidara_journal.disk import kept, staging
from zidara_journal.disk.kept import Change
from zidara_journal.disk.staging import Content, Contents
from zidara_journal.problems import CampaignError, Problem

SETTINGS = ("campaign.yaml", "campaign.yml")
# None deletes a file.
Files = Mapping[str, bytes | None]


@dataclass
class Action:
    what: str
    # What its commits have come to so far, and where.
    change: Change | None = None
    root: Path | None = None


_ACTION = ContextVar[Action | None]("action", default=None)


@contextmanager
def action(what: str = "") -> Iterator[Action]:
    """The commits inside it are one change, which `what` describes."""
    current = _ACTION.get() or Action("")
    current.what = what or current.what
    token = _ACTION.set(current)
    try:
        yield current
    finally:
        _ACTION.reset(token)


def commit(
    root: Path,
    files: Files,
    expected: Mapping[str, str],
    what: str = "",
    moved: Mapping[str, str] | None = None,
) -> None:
    """Writes each file, or deletes it for None, provided that `expected` digests still hold.

    `what` is for the list of changes, as in “Amended downtime 3”. Without it, the files say it.
    """
    with staging.locked(root):
        staging.finish(root)
        _insist_on(root, expected)
        contents = fitted(root, files, moved)
        # Starting a campaign is no change to one.
        if any(path.name.casefold() in SETTINGS for path in root.iterdir()):
            _write_and_keep(root, contents, what, dict(moved or {}))
        else:
            staging.write(root, contents)


def take_back(root: Path, change: Change, contents: Contents) -> None:
    """Puts back the `contents` that a change replaced. That is a change too."""
    with staging.locked(root):
        staging.finish(root)
        _insist_on(root, change.now)
        moved = {new: old for old, new in change.moved.items()}
        _write_and_keep(root, contents, "", moved, change)


def overwrite(path: Path, data: bytes) -> None:
    """For a file that we can make again, so nothing is kept."""
    with staging.locked(path.parent):
        staging.finish(path.parent)
        staging.write(path.parent, fitted(path.parent, {path.name: data}))


def fitted(root: Path, files: Files, moved: Mapping[str, str] | None = None) -> Contents:
    """Each with the mode, the line ends and any byte-order mark of the file that it replaces."""
    origins = {new: old for old, new in (moved or {}).items()}
    olds = staging.contents_of(root, files)
    contents: dict[str, Content | None] = dict.fromkeys(files)
    for file, data in files.items():
        old = olds[origins.get(file, file)]
        if data is not None and old:
            is_text = kept.is_text(file)
            contents[file] = Content(_like(old.data, data) if is_text else data, old.mode)
        elif data is not None:
            contents[file] = Content(data)
    return contents


def _like(old: bytes, new: bytes) -> bytes:
    if b"\r\n" in old and b"\r" not in new:
        # Where the ends are mixed, each line keeps its own, and a new one takes the commoner.
        usual = b"\r\n" if old.count(b"\r\n") * 2 >= old.count(b"\n") else b"\n"
        had = {line.removesuffix(b"\r"): line + b"\n" for line in old.split(b"\n")[:-1]}
        *lines, last = new.split(b"\n")
        new = b"".join(had.get(line, line + usual) for line in lines) + last
    return BOM_UTF8 + new.removeprefix(BOM_UTF8) if old.startswith(BOM_UTF8) else new


def _insist_on(root: Path, expected: Mapping[str, str]) -> None:
    for file, now in staging.digests_of(staging.contents_of(root, expected)).items():
        if now != expected[file]:
            what = "This changed while the command ran, so nothing was written."
            raise CampaignError(Problem(file, 0, what, "Look at “zidara status”, and try again."))


def _write_and_keep(
    root: Path, contents: Contents, what: str, moved: dict[str, str], undone: Change | None = None
) -> None:
    was = staging.contents_of(root, contents)
    contents = {f: each for f, each in contents.items() if _data(each) != _data(was[f])}
    if not contents:
        return
    numbers, current = kept.numbers_in(root), _ACTION.get() or Action("")
    number, made = max(numbers, default=0) + 1, staging.missing_folders(root, contents)
    was, now = {file: was[file] for file in contents}, dict(contents)
    earlier = current.change if current.root == root and not undone else None
    if earlier and earlier.number == number - 1 and (first := kept.replaced_by(root, earlier)):
        number, what, moved = earlier.number, what or earlier.what, earlier.moved | moved
        was, now = was | first, staging.contents_of(root, first) | now
        made += earlier.made_folders
    change = Change(
        number,
        int(time.time()),
        current.what or what,
        staging.digests_of(was),
        staging.digests_of(now),
        {file: each.mode if each else None for file, each in was.items()},
        made,
        moved,
        undone.number if undone else 0,
    )
    texts = {file: each.data for file, each in now.items() if each}
    ours: dict[str, Content | None] = {kept.file_of(number): kept.packed(change, was, texts)}
    if not (root / kept.FOLDER / ".gitignore").exists():
        ours[f"{kept.FOLDER}/.gitignore"] = Content(b"*\n")
    # Taking changes back drops none, so that all of them can be reached.
    ours |= dict.fromkeys(map(kept.file_of, () if undone else numbers[kept.MOST_KEPT - 1 :]))
    staging.write(root, {**contents, **ours}, undone.made_folders if undone else ())
    current.change, current.root = change, root


def _data(content: Content | None) -> bytes | None:
    return content.data if content else None
