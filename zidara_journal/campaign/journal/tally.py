"""last-downtime.yaml: what must be known of the journal even when its last entries or its plan are gone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from zidara_journal import disk
from zidara_journal.campaign.folder import only_one
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.board import Board, Side
from zidara_journal.text.files import read_text
from zidara_journal.text.names import fold
from zidara_journal.text.yaml.fields import Count, Many, Text, Typed, schema
from zidara_journal.text.yaml.reader import Document, read_yaml
from zidara_journal.text.yaml.schema import checked
from zidara_journal.text.yaml.writer import comment, item

FILE = "last-downtime.yaml"
ABOUT = {
    "downtime": "zidara keeps this file, to notice if the journal ever loses its last entries.",
    "hidden": "What players once saw, and is now hidden.",
    "unmarked": "Revealed, and then published without “hidden: true”. Putting that back hides them.",
}


@schema
class Counted(Typed):
    downtime: Count = 0
    hidden: Many[Text] = ()
    unmarked: Many[Text] = ()


@dataclass(frozen=True)
class Tally:
    document: Document
    # Blank for a campaign that has none yet.
    digest: str
    downtime: int
    hidden: tuple[str, ...]
    unmarked: tuple[str, ...]

    @property
    def file(self) -> str:
        return self.document.file

    def text(self) -> bytes:
        lines = [*comment(ABOUT["downtime"]), f"downtime: {self.downtime}"]
        for key, labels in (("hidden", self.hidden), ("unmarked", self.unmarked)):
            if labels:
                lines += ["", *comment(ABOUT[key]), f"{key}:"]
                lines += [line for label in labels for line in item(label, 2)]
        return "\n".join([*lines, ""]).encode()

    def loss(self, found: int, journal: str) -> Problem:
        """For a journal that ends after `found` entries, which is too soon."""
        what = f"The entry for downtime {found + 1} is missing from {journal}/."
        if found + 1 < self.downtime:
            what = f"The entries for downtimes {found + 1} to {self.downtime} are missing from {journal}/."
        mend = (
            "Restore from the trash, a backup or the cloud. "
            f"If the deletion was meant, write “downtime: {found}” here."
        )
        return self.document.problem(Refusal(what, mend, ("downtime",)))

    def unrecorded(self, boards: Sequence[Board]) -> list[str]:
        """What it lists as hidden, though no entry hides it: one is gone, or only the plan does.

        `boards` are those that the journal still has, from the empty one on.
        """
        since = boards[self.downtime :] if self.hidden else ()
        recorded = {fold(label) for board in since for label, hidden in _labels(board) if hidden}
        return [label for label in self.hidden if fold(label) not in recorded]


def read_tally(root: Path) -> Tally:
    file = only_one(root, FILE)
    digest = disk.digest(root / file)
    document = read_yaml(read_text(root, file) if digest else "", file)
    if digest and "downtime" not in document.data:
        mend = "Write “downtime:” and the number of the journal's last entry."
        raise CampaignError(Problem(file, 1, "This has lost its “downtime”.", mend))
    counted = checked(Counted, document)
    return Tally(document, digest, counted.downtime, counted.hidden, counted.unmarked)


def taken_from_view(boards: Sequence[Board]) -> list[str]:
    """What is hidden on the last of these boards, and was open on an earlier one."""
    now = boards[-1]
    found = []
    for id, side in now.sides().items():
        hidden = [part for part, is_hidden in _parts(side) if is_hidden]
        pasts = (board.side(id) for board in boards if id in board.sides())
        open_once = {part for past in pasts for part, is_hidden in _parts(past) if not is_hidden}
        name = now.sheets[id].name if id in now.sheets else side.name
        found += [_label(name, part) for part in hidden if part in open_once]
    return found


def in_view(labels: Sequence[str], board: Board) -> list[str]:
    """Those of the labels whose things players can see on this board."""
    shown = {fold(label) for label, hidden in _labels(board) if not hidden} if labels else set()
    return [label for label in labels if fold(label) in shown]


def _labels(board: Board) -> Iterator[tuple[str, bool]]:
    for side in board.sides().values():
        for part, hidden in _parts(side):
            yield from ((_label(name, part), hidden or side.hidden) for name in side.names())


def _parts(side: Side) -> Iterator[tuple[str, bool]]:
    """Each thing about a side that can be hidden, and whether it is."""
    yield "", side.hidden
    if not side.hidden:
        yield "what it really is", side.concealed
        yield "its secret", not side.revealed
        yield from ((item.name, item.concealed) for _, item in side.items())


def _label(name: str, part: str) -> str:
    return f"{name} / {part}" if part else name
