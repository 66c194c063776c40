"""The parts of a note or an entry that a GM writes. An entry's record is never among them."""

from pathlib import Path
from typing import NamedTuple

from zidara_journal.campaign.file_edits import with_body, with_front
from zidara_journal.campaign.folder import is_note
from zidara_journal.campaign.journal.entry import HEADING, RECORD, Entry, read_fields
from zidara_journal.text.files import read_text, split_front
from zidara_journal.text.yaml.edits import Editable
from zidara_journal.text.yaml.fields import as_text
from zidara_journal.text.yaml.reader import read_yaml
from zidara_journal.text.yaml.writer import literal


class Prose(NamedTuple):
    body: str
    # A note has front matter, and an entry a title.
    front: str = ""
    title: str = ""


def prose_of(root: Path, file: str, entry: Entry | None) -> tuple[str, Prose]:
    """The file's text, and its parts."""
    text = read_text(root, file)
    if entry is None:
        parts = split_front(text, file)
        return text, Prose(parts.body, parts.front)
    recap = _around_recap(text, file)[0] if is_note(file) else entry.recap
    return text, Prose(recap.strip("\n"), title=entry.title)


def with_prose(text: str, file: str, prose: Prose, entry: Entry | None) -> str:
    """Raises if the file could then no longer be read."""
    if entry is None:
        return _note_with(text, file, prose)
    title = {"title": as_text(prose.title) or None} if as_text(prose.title) != entry.title else {}
    if is_note(file):
        rest = _around_recap(text, file)[1]
        text = with_front(with_body(text, file, f"\n{prose.body.strip()}\n\n{rest}"), file, title)
    else:
        keys = Editable(text, file)
        for key, value in title.items():
            keys.set(key, value)
        old, new = keys.source("recap"), list(literal("recap", prose.body))
        text = (
            keys.text.replace("\n".join(old), "\n".join(new), 1)
            if old
            else keys.text + "\n".join(new)
        )
    read_fields(text, file)
    return text


def _around_recap(text: str, file: str) -> tuple[str, str]:
    body = split_front(text, file).body
    record = RECORD.search(body)
    recap = body[: record.start() if record else None].rstrip().removesuffix(HEADING)
    return recap, body[len(recap) :].lstrip("\n")


def _note_with(text: str, file: str, prose: Prose) -> str:
    if prose.front.strip() == split_front(text, file).front.strip():
        return with_body(text, file, prose.body)
    read_yaml(prose.front, file, 2)
    return f"---\n{prose.front.strip()}\n---\n{prose.body}" if prose.front.strip() else prose.body
