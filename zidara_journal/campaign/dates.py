"""When each downtime fell in the world, and when what is owed falls due."""

from collections.abc import Iterable
from typing import NamedTuple

from zidara_journal.campaign.calendar_settings import Reckoning
from zidara_journal.rules.board import Owed
from zidara_journal.rules.grammar import counted
from zidara_journal.text.calendar import WorldDate


class Due(NamedTuple):
    date: WorldDate | None = None
    # As in “due 30 Thaw 7, in 12 days”.
    words: str = ""
    is_past: bool = False


class Dates:
    """With no calendar, no text is a date."""

    def __init__(self, reckoning: Reckoning | None, typed: Iterable[str]) -> None:
        """`typed` has each entry's date. One that doesn't read is a downtime after the last."""
        self.reckoning, self.calendar = reckoning, reckoning and reckoning.calendar
        # At the start, and after each downtime.
        self.after = [reckoning and reckoning.start]
        for text in typed:
            self.after.append(self.read(text, -1) or self.next or self.today)

    @property
    def today(self) -> WorldDate | None:
        return self.after[-1]

    @property
    def next(self) -> WorldDate | None:
        """That of a plan that gives none."""
        if self.reckoning and self.reckoning.downtime and self.today:
            return self.reckoning.calendar.after(self.today, self.reckoning.downtime)
        return None

    def read(self, text: str, after: int) -> WorldDate | None:
        """As it was meant, once that downtime was over."""
        return self.calendar.date_in(text, self.after[after]) if self.calendar and text else None

    def text(self, date: WorldDate | None) -> str:
        return self.calendar.text(date) if self.calendar and date else ""

    def due(self, owed: Owed, after: int = -1) -> Due:
        date, today = self.read(owed.due, min(owed.since, len(self.after)) - 1), self.after[after]
        if not (self.calendar and date and today):
            return Due(date, owed.due and f"due {self.text(date) or owed.due}")
        days = self.calendar.days_to(date) - self.calendar.days_to(today)
        if days < 0:
            return Due(
                date, f"overdue: it was due {self.text(date)}, {counted(-days, 'day')} ago", True
            )
        when = f"in {counted(days, 'day')}" if days else "today"
        return Due(date, f"due {self.text(date)}, {when}")


def with_date(text: str, due: Due) -> str:
    return f"{text.rstrip('.')} ({due.words})" if due.words else text
