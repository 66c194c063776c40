"""A world's calendar: counting its days, and reading its dates as people type them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from zidara_journal.problems import Refusal
from zidara_journal.text.names import flatten

OUR_MONTHS = {
    **{"January": 31, "February": 28, "March": 31, "April": 30, "May": 31, "June": 30},
    **{"July": 31, "August": 31, "September": 30, "October": 31, "November": 30, "December": 31},
}
OUR_WEEK = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAY = r"(?:the |day )?(?P<day>[0-9]{1,3})(?:st|nd|rd|th)?"
YEAR = r"(?:,? (?:in )?(?:the )?(?:year )?(?P<year>-?[0-9]{1,6}))?"
NUMERIC = re.compile(r"(-?[0-9]{1,6})([-/.])([^-/.]+)\2(-?[0-9]{1,6})")
COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SPAN = re.compile(
    rf"(?:([0-9]{{1,4}}|an?|{'|'.join(COUNTS)}) ?)??(day|week|tenday|fortnight|month|year|)s?"
)
SOON = {
    "today": "in 0 days",
    "tomorrow": "in 1 day",
    **{f"next {e}": f"in 1 {e}" for e in ("week", "month", "year")},
}


class WorldDate(NamedTuple):
    """Dates of one calendar sort as they fall. Months and days count from 1."""

    year: int
    month: int
    day: int


class Span(NamedTuple):
    days: int = 0
    months: int = 0


class LeapDay(NamedTuple):
    month: int
    # Each divides the next. The last that divides a year says whether it has the day: 4, 100, 400.
    every: tuple[int, ...]
    offset: int = 0

    def count_to(self, year: int) -> int:
        """How many there have been by the end of that year, less a constant."""
        return sum((-1) ** n * ((year - self.offset) // each) for n, each in enumerate(self.every))


@dataclass(frozen=True)
class Calendar:
    months: tuple[tuple[str, int], ...]
    # The first day of year 1 is the first of these. They are blank if only their number is known.
    week: tuple[str, ...] = ("",) * 7
    era: str = ""
    leap_days: tuple[LeapDay, ...] = ()
    # Of a date that is all figures.
    order: str = "ymd"

    def length(self, year: int, month: int) -> int:
        leaps = (
            e.count_to(year) - e.count_to(year - 1) for e in self.leap_days if e.month == month
        )
        return self.months[month - 1][1] + sum(leaps)

    def days_to(self, date: WorldDate) -> int:
        """From the first day of year 1."""
        years = (date.year - 1) * sum(days for _, days in self.months)
        leaps = sum(each.count_to(date.year - 1) - each.count_to(0) for each in self.leap_days)
        months = sum(self.length(date.year, month) for month in range(1, date.month))
        return years + leaps + months + date.day - 1

    def after(self, date: WorldDate, span: Span) -> WorldDate:
        """A month after the 35th, in a month of 30 days, is the 30th."""
        year, month = self._month_after(date, span.months)
        day = min(date.day, self.length(year, month)) + span.days
        while day > (length := self.length(year, month)):
            day, (year, month) = day - length, self._month_after(WorldDate(year, month, 1), 1)
        return WorldDate(year, month, day)

    def _month_after(self, date: WorldDate, count: int) -> tuple[int, int]:
        years, month = divmod(date.month - 1 + count, len(self.months))
        return date.year + years, month + 1

    def text(self, date: WorldDate) -> str:
        return f"{date.day} {self.months[date.month - 1][0]} {self.year_text(date.year)}"

    def year_text(self, year: int) -> str:
        return f"{year} {self.era}".strip()

    def with_weekday(self, date: WorldDate) -> str:
        weekday = self.week[self.days_to(date) % len(self.week)]
        return f"{weekday}, {self.text(date)}" if weekday else self.text(date)

    def span(self, text: str) -> Span | None:
        if not text or not (found := SPAN.fullmatch(flatten(text))):
            return None
        typed = found[1] or ""
        count = (
            int(typed) if typed.isdecimal() else COUNTS.index(typed) + 1 if typed in COUNTS else 1
        )
        if months := {"month": 1, "year": len(self.months)}.get(found[2]):
            return Span(months=count * months)
        return Span(
            count * {"week": len(self.week), "tenday": 10, "fortnight": 14}.get(found[2], 1)
        )

    def date_in(self, text: str, since: WorldDate | None = None) -> WorldDate | None:
        """None for text that is no date of this calendar."""
        with suppress(Refusal):
            return self.read(text, since)
        return None

    def read(self, text: str, since: WorldDate | None = None) -> WorldDate | None:
        """One that lacks its year or its month is the next such from `since` on.

        It raises a Refusal for a day that its month doesn't have.
        """
        words = SOON.get(bare := self._bare(text), bare)
        if since and words.startswith("in ") and (span := self.span(words[3:])):
            return self.after(since, span)
        if not (parts := self._parts(words)):
            return None
        year, month, day = parts
        if year is not None:
            tried = [WorldDate(year, month, day)]
        elif since:
            # A leap day may be some years off.
            months = (self._month_after(since, n) for n in range(9 * len(self.months)))
            tried = [WorldDate(*each, day) for each in months if month in (0, each[1])]
            tried = [each for each in tried if each >= since]
        else:
            return None
        if found := next((e for e in tried if 1 <= day <= self.length(e.year, e.month)), None):
            return found
        name = self.months[month - 1][0] if month else "No month"
        days = f"no day {day}" if month else f"a day {day}"
        mend = f"Give one from 1 to {self.length(*tried[0][:2])}." if month else "Give another."
        raise Refusal(f"“{text}” isn't a date. {name} has {days}.", mend)

    def _bare(self, text: str) -> str:
        """Without the day of the week, the era, and the words that lead up to a date."""
        words = self._around.sub("", flatten(text).removesuffix("."))
        return words.strip(" ,")

    @cached_property
    def _around(self) -> re.Pattern[str]:
        weekdays, era = _any_of(filter(None, self.week)), _any_of([self.era.rstrip(".")])
        return re.compile(
            rf"^(?:(?:on|by|{weekdays}),? )+|(?<=[0-9]) ?(?:{era})$|\b(?:{era}) (?=[0-9]+$)"
        )

    def _parts(self, words: str) -> tuple[int | None, int, int] | None:
        """Its year if it has one, its month or else 0, and its day."""
        if found := NUMERIC.fullmatch(words):
            year, day = (found[1], found[4])[:: 1 if self.order == "ymd" else -1]
            named = found[3]
            if self.order == "mdy":
                day, named = named, day
            # 03/05/12 is three different days.
            is_sure = found[2] == "-" or len(year) > 2 or not named.isdecimal()
            month = self._month(named) if is_sure and day.isdecimal() else 0
            return (int(year), month, int(day)) if month else None
        for form in self._forms:
            if found := form.fullmatch(words):
                parts = found.groupdict()
                month = self._month(parts["month"]) if "month" in parts else 0
                year_typed, day = parts.get("year"), parts.get("day")
                # A feast that is a month of one day goes by its name, and its year.
                if month and self.months[month - 1][1] == 1 and not year_typed and day != "1":
                    year_typed, day = day, "1"
                if day or self.months[month - 1][1] == 1:
                    return int(year_typed) if year_typed else None, month, int(day or 1)
        return None

    def _month(self, typed: str) -> int:
        if typed.isdecimal():
            return int(typed) if int(typed) <= len(self.months) else 0
        return self._names.get(typed.rstrip("."), 0)

    @cached_property
    def _names(self) -> dict[str, int]:
        """With each start of three letters or more that only one month has."""
        whole = {flatten(name): place for place, (name, _) in enumerate(self.months, 1)}
        starts = ((name[:n], name) for name in whole for n in range(3, len(name)))
        short = {a: whole[name] for a, name in starts if sum(e.startswith(a) for e in whole) == 1}
        joined = {name.removeprefix("the ").replace(" ", ""): e for name, e in whole.items()}
        return short | joined | whole

    @cached_property
    def _forms(self) -> Sequence[re.Pattern[str]]:
        month = rf"(?P<month>{_any_of(self._names)})\.?"
        forms = (
            rf"{DAY}\.?(?: day)?(?: of)? {month}{YEAR}",
            rf"{month} {DAY}{YEAR}",
            rf"{month}{YEAR}",
            r"(?:the |day )?(?P<day>[0-9]{1,3})(?:st|nd|rd|th)",
        )
        return list(map(re.compile, forms))


def _any_of(names: Iterable[str]) -> str:
    """With none, it matches nothing."""
    return "|".join(re.escape(flatten(each)) for each in names if each) or "(?!)"


OURS = Calendar(tuple(OUR_MONTHS.items()), OUR_WEEK, leap_days=(LeapDay(2, (4, 100, 400)),))
