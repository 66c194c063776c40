"""A file's earlier versions, and how two texts differ."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from zidara_journal import disk
from zidara_journal.campaign.folder import is_note
from zidara_journal.disk import kept
from zidara_journal.disk.kept import Change
from zidara_journal.jobs.changes.draft import TrialChange
from zidara_journal.jobs.changes.following import yaml_in
from zidara_journal.jobs.changes.references import Reference, retargeted
from zidara_journal.jobs.changes.revert import Listed, changes, remarks_on, seen_or_not
from zidara_journal.jobs.changes.seen import Seen, what_is_unhidden
from zidara_journal.problems import Refusal
from zidara_journal.wiki.index import Index
from zidara_journal.wiki.pages import stem

# A change is only glanced at in the list.
MOST_FILES, MOST_LINES, LONGEST_LINE = 4, 12, 300


class DiffLine(NamedTuple):
    fate: Literal["same", "out", "in"]
    text: str


class Version(NamedTuple):
    # The change that replaced it, and what the file was called until then.
    listed: Listed
    file: str

    def beside_today(self, root: Path, file: str) -> list[DiffLine]:
        """What going back to it would do."""
        today = (root / file).read_text("utf-8-sig", errors="replace")
        return list(compared(today, kept.text_in(root, self.listed.change, self.file)))


def versions_of(root: Path, file: str) -> list[Version]:
    """A file's earlier texts. The newest first, through its renames, and each text once."""
    found, seen = [], {"", disk.digest(root / file), disk.digest_of(b"")}
    for each in changes(root):
        file = next((old for old, new in each.change.moved.items() if new == file), file)
        if (digest := each.change.was.get(file, "")) not in seen and kept.is_text(file):
            seen.add(digest)
            found.append(Version(each, file))
    return found


def restore(root: Path, file: str, version: Version) -> list[str]:
    """Puts an earlier text back.

    Gives what was done. The text that it replaces becomes a version in its turn.
    """
    content = (kept.replaced_by(root, version.listed.change) or {}).get(version.file)
    if not content:
        raise Refusal("That version is damaged.", "Choose another.")
    what, files = f"Went back to an earlier version of “{stem(file)}”", {file: content.data}
    if is_note(file) and isinstance(before := seen_or_not(root), Seen):
        draft = TrialChange(before)
        draft.put(file, _with_todays_links(draft.before, content.data, file, version))
        after = draft.tried()
        remarks = what_is_unhidden(draft.before, after)
        return [f"{what}.", *draft.commit(what, after), *remarks]
    expected = {file: disk.digest(root / file)}
    remarks = remarks_on(root, disk.fitted(root, files), may_break=False)
    disk.commit(root, files, expected, what)
    return [f"{what}.", *remarks]


def _with_todays_links(seen: Seen, data: bytes, file: str, version: Version) -> bytes:
    """Its links follow each note that has been renamed since."""
    number, moves = version.listed.change.number, dict[str, str]()
    later = takewhile(lambda each: each.change.number >= number, changes(seen.campaign.root))
    for each in later:
        moves |= {old: moves.get(new, new) for old, new in each.change.moved.items()}
    then, now = Index(sorted(moves), ()), Index(sorted(seen.pages), ())

    def retarget(reference: Reference) -> tuple[str, bool] | None:
        typed, is_an_address = reference.target, reference.is_an_address
        old = not now.find(typed, file, is_an_address) and then.find(typed, file, is_an_address)
        if not old:
            return None
        is_a_name = now.find(stem(moves[old]), file) == moves[old] and not is_an_address
        return stem(moves[old]) if is_a_name else moves[old], False

    text = data.decode(errors="surrogateescape")
    return retargeted(text, yaml_in(text, file), retarget).encode(errors="surrogateescape")


def differences(root: Path, change: Change) -> list[tuple[str, list[DiffLine]]]:
    """The first lines that it took out of each file, and put in."""
    found = []
    for file in [file for file in change.now if file not in change.moved][:MOST_FILES]:
        origin = next((old for old, new in change.moved.items() if new == file), file)
        texts = kept.text_in(root, change, origin), kept.text_in(root, change, file, after=True)
        every = compared(*texts) if kept.is_text(file) else ()
        lines = [
            DiffLine(fate, _cut(text)) for fate, text in every if fate != "same" and text.strip()
        ]
        found.append(
            (file, lines[:MOST_LINES] + [DiffLine("same", "…")] * bool(lines[MOST_LINES:]))
        )
    return found


def compared(old: str, new: str) -> Iterator[DiffLine]:
    was, now = old.splitlines(), new.splitlines()
    for kind, start, end, first, last in SequenceMatcher(None, was, now).get_opcodes():
        yield from (DiffLine("same" if kind == "equal" else "out", line) for line in was[start:end])
        yield from (DiffLine("in", line) for line in now[first:last] if kind != "equal")


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_LINE else f"{text[:LONGEST_LINE]}…"
