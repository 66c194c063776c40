"""Which files are the journal's entries, and whether any is missing, misplaced or there twice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from zidara_journal.campaign.folder import EDITORS_DRAFTS, campaign_files, is_inside, spelled
from zidara_journal.campaign.journal import strays
from zidara_journal.campaign.journal.tally import FILE as TALLY
from zidara_journal.campaign.journal.tally import Tally
from zidara_journal.copies import original_of
from zidara_journal.problems import CampaignError, Problem

UNDONE, SPARE = "undone", "downtimes"
PLAIN_NAME = re.compile(r"([0-9]{3,})\.(?:md|ya?ml)", re.IGNORECASE)
# With a title, as in “002 To ground.md”. A date starts the name of a note.
TITLED_NAME = re.compile(r"(?!\d{4}-\d\d)([0-9]{1,6})(?:\D.*)?\.(?:md|ya?ml)", re.IGNORECASE)
SHELVED_PLAN = re.compile(r"plan-([0-9]{3,})\.yaml")
OURS = re.compile(f"{TITLED_NAME.pattern}|{SHELVED_PLAN.pattern}", re.IGNORECASE)
TEXT = re.compile(r"\.(?:md|markdown|ya?ml|txt)\b|/[^./]*$|^[^./]*$", re.IGNORECASE)

Numbered = list[tuple[int, str]]


@dataclass(frozen=True)
class JournalFolder:
    root: Path
    name: str
    played: Numbered
    undone: Numbered
    problems: list[Problem]

    def shelved(self, number: int) -> list[str]:
        files = _numbered(self.root, f"{self.name}/{UNDONE}", [])
        return [file for each, file in files if each == number]

    def losses(self, tally: Tally, exclude: tuple[str, ...], thorough: bool) -> list[Problem]:
        """Looks for entries elsewhere only if the tally doesn't vouch for those that are here."""
        here = {number for number, _ in self.played}
        last = max(here, default=0)
        is_broken = tally.downtime > last or len(here) < last
        if tally.digest and not is_broken:
            return []
        problems = list(self._elsewhere(exclude, last + 1, thorough or is_broken, is_broken))
        if tally.downtime > last and not self.problems:
            problems.append(tally.loss(last, self.name))
        return problems

    def _elsewhere(
        self, exclude: tuple[str, ...], following: int, thorough: bool, is_broken: bool
    ) -> Iterator[Problem]:
        """Unless `thorough`, only a file whose name has the next entry's number is opened."""
        here = {number for number, _ in self.played}
        undone, number_in_name = f"{self.name}/{UNDONE}/", f"{following:03}"
        files = [
            file
            for file in strays.every_file(self.root)
            if (thorough or number_in_name in file or file.startswith(self.name))
            and TEXT.search(file)
        ]
        ours = {file for _, file in self.played}
        found = strays.records_among(self.root, set(files) - ours)
        found = {file: number for file, number in found.items() if number not in here}
        read = set(campaign_files(self.root, exclude)) if found else set()
        for file, number in found.items():
            # The trash, a backup or an excluded folder may hold entries that nobody wants now.
            is_lone_next = number == following > 1 and not self._is_backup(file, number)
            if is_broken or (not file.startswith(undone) and (file in read or is_lone_next)):
                yield strays.misplaced(file, number, self.name, here)

    def _is_backup(self, file: str, number: int) -> bool:
        folder = file.rpartition("/")[0]
        beside = _numbered(self.root, folder, []) if folder != self.name else []
        return number in dict(self.undone) or number - 1 in dict(beside)


def journal_name(root: Path, setting: str) -> str:
    """A vault may have a journal of its own, with a 001.md. Ours then stands beside it."""
    name, spare = spelled(root, setting), spelled(root, SPARE)

    def has_a_record(folder: str) -> bool:
        places = (folder, f"{folder}/{UNDONE}")
        files = (f"{e}/{n}" for e in places for n in names_in(root, e) if TITLED_NAME.fullmatch(n))
        return any(is_inside(root, file) and strays.records_among(root, [file]) for file in files)

    if has_a_record(name):
        return name
    is_the_gms = (
        any(map(PLAIN_NAME.fullmatch, names_in(root, name))) and not (root / TALLY).exists()
    )
    return spare if is_the_gms or has_a_record(spare) else name


def journal_folder(root: Path, name: str) -> JournalFolder:
    if not is_inside(root, f"{name}/{UNDONE}"):
        what = "This is a link that leads out of the campaign."
        raise CampaignError(Problem(name, 0, what, "Put the folder itself here."))
    problems: list[Problem] = []
    played = _numbered(root, name, problems)
    problems += _misnumbered(played)
    following = max(dict(played), default=0) + 1
    undone = [
        each for each in _numbered(root, f"{name}/{UNDONE}", problems) if each[0] >= following
    ]
    problems += _twice(undone)
    return JournalFolder(root, name, played, undone, problems)


def names_in(root: Path, folder: str) -> set[str]:
    return {path.name for path in (root / folder).iterdir()} if (root / folder).is_dir() else set()


def _numbered(root: Path, folder: str, problems: list[Problem]) -> Numbered:
    """The folder may hold notes too, so a name with a title counts only if it has a record."""
    names, found = names_in(root, folder), []
    problems += strays.placeholders(folder, names, OURS)
    entries = {name for name in names if PLAIN_NAME.fullmatch(name)}
    for name in sorted(names):
        file, titled = f"{folder}/{name}", TITLED_NAME.fullmatch(name)
        if EDITORS_DRAFTS.search(name):
            continue
        original = None if name in entries else original_of(name, entries)
        if original or (titled and not is_inside(root, file)):
            number = int(re.split(r"\D", original or name)[0])
            what = f"This looks like a second or a misplaced entry for downtime {number}."
            mend = f"Keep one plain file, named {number:03}.md or {number:03}.yaml."
            problems.append(Problem(file, 1, what, mend))
        elif titled and (name in entries or strays.records_among(root, [file])):
            found.append((int(titled[1]), file))
    return sorted(found)


def _twice(files: Numbered) -> Iterator[Problem]:
    first: dict[int, str] = {}
    for number, file in files:
        if (other := first.setdefault(number, file)) != file:
            what = f"There are two entries for downtime {number}: this one and {other}."
            yield Problem(file, 1, what, "Move the wrong one out of the campaign's folder.")


def _misnumbered(files: Numbered) -> Iterator[Problem]:
    yield from _twice(files)
    last = 0
    for number, file in files:
        if not number:
            yield Problem(file, 1, "Entries start at 1.", "Move it out of the journal.")
        elif number > last + 1:
            what = f"The entry for downtime {last + 1} is missing before this one."
            yield Problem(file, 1, what, "Put it back, from a backup or the trash.")
        last = number
