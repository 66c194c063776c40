"""Where each session stands among the downtimes."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path

from zidara_journal.campaign.folder import is_note
from zidara_journal.campaign.journal.entry import Entry
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.story.sessions import Session, sessions_of
from zidara_journal.problems import CampaignError
from zidara_journal.text.files import read_text

SAYS_SESSION = re.compile(r"type\W*(?:game\W*)?session")


def latest_session(sources: Sources) -> dict[str, str]:
    """What an entry records. Given the players' sources, a session being prepared doesn't count."""
    if not any(_may_be_a_session(sources.campaign.root, e) for e in filter(is_note, sources.files)):
        return {}
    number = sources.campaign.number
    played = [each for each in sessions_of(sources) if each.downtime <= number]
    if not played:
        return {}
    last = played[-1]
    return {"note": last.page.file} | ({"number": last.number} if last.number else {})


def _may_be_a_session(root: Path, file: str) -> bool:
    """A quick look, which saves reading every note in full where there are no sessions."""
    try:
        return "session" in file.casefold() or bool(
            SAYS_SESSION.search(read_text(root, file).lower())
        )
    except CampaignError:
        return False


def placed(sessions: Sequence[Session], entries: Sequence[Entry]) -> list[tuple[int, Session]]:
    """Each session, with the number of the downtime that comes next after it."""
    played_by = list(accumulate(_Counts(sessions).before_each(entries), max))
    last = len(entries) + 1
    stated = [min(each.downtime, last) for each in sessions]
    # One that says where it stands takes its neighbours with it, so that their order holds.
    earliest = accumulate(stated, max)
    latest = reversed(list(accumulate((each or last for each in reversed(stated)), min)))
    found = []
    for place, (low, high) in enumerate(zip(earliest, latest, strict=True)):
        recorded = bisect_right(played_by, place) + 1
        found.append((stated[place] or max(min(recorded, high), low), sessions[place]))
    return sorted(found, key=lambda each: each[0])


class _Counts:
    """How many of the sessions had been played when an entry was resolved."""

    def __init__(self, sessions: Sequence[Session]) -> None:
        self.sessions = sessions
        self.by_file = {each.page.file: count for count, each in enumerate(sessions, 1)}
        self.has_numbers = any(each.number for each in sessions)
        self.highest = list(accumulate((float(each.number or -1) for each in sessions), max))

    def before_each(self, entries: Sequence[Entry]) -> list[int]:
        return [
            self._played(self._recorded(each), each.resolved_at.date())
            if each.resolved_at
            else self._up_to(each.number)
            for each in entries
        ]

    def _played(self, written: int, resolved_on: date) -> int:
        """A note may be begun before its session. The day's grace is for time zones."""
        latest = resolved_on + timedelta(days=1)
        while written and (day := self.sessions[written - 1].day) and day > latest:
            written -= 1
        return written

    def _up_to(self, number: float) -> int:
        return (
            bisect_right(self.highest, number)
            if self.has_numbers
            else min(int(number), len(self.sessions))
        )

    def _recorded(self, entry: Entry) -> int:
        note, number = entry.after_session.get("note", ""), entry.after_session.get("number", "")
        if note in self.by_file:
            return self.by_file[note]
        # The note has since been renamed, hidden or removed.
        if number.replace(".", "", 1).isdecimal():
            return self._up_to(float(number))
        if not (note and entry.resolved_at):
            return 0
        day = entry.resolved_at.date()
        earlier = (n for n, each in enumerate(self.sessions, 1) if each.day and each.day <= day)
        return max(earlier, default=0)
