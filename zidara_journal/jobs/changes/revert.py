"""Listing a campaign's changes, and taking one back."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from zidara_journal import disk
from zidara_journal.campaign.campaign import load
from zidara_journal.campaign.folder import is_note
from zidara_journal.campaign.journal.entry_files import UNDONE
from zidara_journal.disk import kept, staging
from zidara_journal.disk.kept import Change
from zidara_journal.jobs.changes.seen import Seen, seen_in, what_is_unhidden
from zidara_journal.jobs.changes.words import Words
from zidara_journal.problems import CampaignError, Problem, Refusal


class Listed(NamedTuple):
    change: Change
    # The later change that takes it back, if one does.
    reverted_by: int

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.change.time, UTC).astimezone()

    @property
    def deleted(self) -> list[str]:
        """The notes and sheets that it took away. An entry that is undone only moves."""
        change = self.change
        gone = [file for file, now in change.now.items() if not now and is_note(file)]
        return [
            f
            for f in gone
            if f not in change.moved
            and change.was[f] not in change.now.values()
            and f"/{UNDONE}/" not in f
        ]


class Reverted(NamedTuple):
    # The change that it is itself, and that one's words.
    change: Change | None
    what: str
    # Whatever else the GM should know.
    remarks: list[str]


def changes(root: Path) -> Iterator[Listed]:
    """The changes that are kept. The newest first."""
    disk.recover(root)
    reverted_by: dict[int, int] = {}
    for change in kept.changes_in(root):
        if change.number not in reverted_by:
            reverted_by[change.reverts] = change.number
        yield Listed(change, reverted_by.get(change.number, 0))


def revert(root: Path, number: int | None = None) -> Reverted:
    """Takes a change back.

    By default, the last change that still stands, so that each call goes one further back.
    """
    change, later = _chosen(root, number)
    words = Words(root)
    _insist_on_unchanged(root, change, later, words)
    contents = kept.replaced_by(root, change)
    if contents is None:
        what = "What this change replaced is damaged, or belongs outside the campaign."
        raise CampaignError(Problem(kept.file_of(change.number), 0, what, "Mend it by hand."))
    # The last edit may have mended a mistake, and going back leads through that.
    is_an_edit = all((*change.was.values(), *change.now.values()))
    try:
        remarks = remarks_on(root, contents, is_an_edit and not later, change.moved)
    except Refusal as refusal:
        what = f"“{words.of(change)}” can't be taken back. {refusal.what}"
        mend = "Take back the later changes first." if later else refusal.mend
        raise CampaignError(Problem("revert", 0, what, mend)) from None
    with disk.action() as action:
        disk.take_back(root, change, contents)
    return Reverted(action.change, words.of(action.change or change), remarks)


def remarks_on(
    root: Path, contents: staging.Contents, may_break: bool, moved: Mapping[str, str] = {}
) -> list[str]:
    """Tries them on the folder, to tell what they would unhide, or refuse what they would break."""
    before = seen_or_not(root)
    with disk.trying(root, contents):
        after = seen_or_not(root)
    if isinstance(after, Problem):
        if isinstance(before, Seen) and not may_break:
            what = f"That would leave a mistake in {after.file}: {after.what}"
            raise Refusal(what, "Nothing was changed.")
        return [f"{after.file} has a mistake: {after.what}"]
    return what_is_unhidden(before, after, moved) if isinstance(before, Seen) else []


def _chosen(root: Path, number: int | None) -> tuple[Change, list[Change]]:
    """It, and the later ones that still stand."""
    later: list[Change] = []
    for change, reverted_by in changes(root):
        stands = not (reverted_by or change.reverts)
        if change.number == number and reverted_by:
            what = f"Change {number} has been taken back already."
            raise CampaignError(Problem("revert", 0, what, ""))
        if change.number == number or (number is None and stands):
            return change, later
        later += [change] if stands else []
    what = "There is no change to take back." if number is None else f"There is no change {number}."
    raise CampaignError(Problem("revert", 0, what, f"The last {kept.MOST_KEPT} are kept."))


def _insist_on_unchanged(root: Path, change: Change, later: list[Change], words: Words) -> None:
    for file, now in staging.digests_of(staging.contents_of(root, change.now)).items():
        since = next((each for each in later if file in each.now), None)
        if since or now != change.now[file]:
            what = f"“{words.of(change)}” can't be taken back, since {file} has changed after it."
            mend = "That was done in another program, and would be lost."
            if since:
                mend = f"First take back change {since.number}: {words.of(since)}."
            raise CampaignError(Problem(file, 0, what, mend))


def seen_or_not(root: Path) -> Seen | Problem:
    try:
        campaign = load(root)
        with campaign.blaming_edited_entries():
            return seen_in(campaign)
    except CampaignError as error:
        return next((each for each in error.problems if not each.warning), error.problems[0])
