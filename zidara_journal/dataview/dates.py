"""Dates and durations in queries. None of them comes from the clock."""

import calendar
import math
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:T[0-9:.]+(?:Z|[-+][0-9:]+)?)?")
DAY = 86_400
SECONDS = {
    "years": 365 * DAY,
    "months": 30 * DAY,
    "weeks": 7 * DAY,
    "days": DAY,
    "hours": 3_600,
    "minutes": 60,
    "seconds": 1,
}
UNITS = {unit[:-1]: unit for unit in SECONDS}
UNITS |= {"yr": "years", "mo": "months", "wk": "weeks", "w": "weeks", "d": "days", "hr": "hours"}
UNITS |= {"h": "hours", "min": "minutes", "m": "minutes", "sec": "seconds", "s": "seconds"}
AMOUNT = re.compile(r"(-?[0-9]{1,9}(?:\.[0-9]{1,9})?) ?([a-z]+)")
# Luxon's tokens, in which Dataview's formats are written.
TOKENS = re.compile(r"'([^']*)'|([a-zA-Z])\2*")
FORMATS = {
    "yyyy": "{0.year:04}",
    "yy": "{0:%y}",
    "y": "{0.year}",
    "MMMM": "{0:%B}",
    "MMM": "{0:%b}",
    "MM": "{0:%m}",
    "M": "{0.month}",
    "MMMMM": "{month:.1}",
    "dd": "{0:%d}",
    "d": "{0.day}",
    "EEEE": "{0:%A}",
    "EEE": "{0:%a}",
    "EEEEE": "{weekday:.1}",
    "E": "{iso.weekday}",
    "kkkk": "{iso.year:04}",
    "WW": "{iso.week:02}",
    "W": "{iso.week}",
    "ooo": "{0:%j}",
    "o": "{day_of_year}",
    "qq": "{quarter:02}",
    "q": "{quarter}",
    "G": "AD",
    "GG": "Anno Domini",
    "m": "{0.minute}",
    "s": "{0.second}",
    "t": "{1}:{0:%M %p}",
    "tt": "{1}:{0:%M:%S %p}",
    "T": "{0:%H:%M}",
    "TT": "{0:%H:%M:%S}",
    "f": "{0.month}/{0.day}/{0.year}, {1}:{0:%M %p}",
    "ff": "{0:%b} {0.day}, {0.year}, {1}:{0:%M %p}",
    "HH": "{0:%H}",
    "H": "{0.hour}",
    "hh": "{0:%I}",
    "h": "{1}",
    "mm": "{0:%M}",
    "ss": "{0:%S}",
    "a": "{0:%p}",
    "D": "{0.month}/{0.day}/{0.year}",
    "DD": "{0:%b} {0.day}, {0.year}",
    "DDD": "{0:%B} {0.day}, {0.year}",
    "DDDD": "{0:%A}, {0:%B} {0.day}, {0.year}",
}
# In English, a month or a weekday that stands alone is spelt the same.
FORMATS |= {
    key.replace("M", "L").replace("E", "c"): each for key, each in FORMATS.items() if key[0] in "ME"
}
# The same tokens for reading, as `strptime` has them.
READ_AS = {
    "yyyy": "%Y",
    "y": "%Y",
    "yy": "%y",
    "MMMM": "%B",
    "MMM": "%b",
    "MM": "%m",
    "M": "%m",
    "dd": "%d",
    "d": "%d",
}
READ_AS |= {
    "EEEE": "%A",
    "EEE": "%a",
    "HH": "%H",
    "H": "%H",
    "hh": "%I",
    "h": "%I",
    "mm": "%M",
    "ss": "%S",
    "a": "%p",
}


class Month(datetime):
    """A date that was typed with no day. It counts as the first, and is shown as it was typed."""


@dataclass(frozen=True, slots=True)
class Duration:
    """A length of time.

    Months are kept apart, since their length depends on the date that they are added to.
    """

    months: float = 0
    rest: float = 0

    @property
    def seconds(self) -> float:
        years, months = divmod(abs(self.months), 12)
        return (
            math.copysign(years * SECONDS["years"] + months * SECONDS["months"], self.months)
            + self.rest
        )

    def times(self, factor: float) -> "Duration":
        return Duration(self.months * factor, self.rest * factor)

    def __bool__(self) -> bool:
        return bool(self.seconds)

    def __str__(self) -> str:
        left, said = abs(self.seconds), []
        for unit, size in SECONDS.items():
            count, left = divmod(left, size)
            if count:
                said.append(f"{count:.0f} {unit[:-1] if count == 1 else unit}")
        return ("-" if self.seconds < 0 else "") + (", ".join(said) or "0 days")


def as_date(text: str) -> datetime | None:
    """Text as a date, if it is one.

    A world's own calendar has dates that ours lacks. Those stay text.
    """
    with suppress(ValueError):
        if ISO_DATE.fullmatch(text):
            return datetime.fromisoformat(text).replace(tzinfo=None)
        if re.fullmatch("[0-9]{4}-[0-9]{2}", text):
            return Month(int(text[:4]), int(text[5:]), 1)
    return None


def parsed(text: str, pattern: str) -> datetime | None:
    def directive(token: re.Match[str]) -> str:
        return READ_AS.get(token[0].replace("L", "M"), token[0]) if token[1] is None else token[1]

    with suppress(ValueError, OverflowError, re.error):
        if pattern in ("x", "X"):
            return datetime(1970, 1, 1) + timedelta(
                seconds=float(text) / (1000 if pattern == "x" else 1)
            )
        return datetime.strptime(text, TOKENS.sub(directive, pattern.replace("%", "%%")))
    return None


def as_duration(text: str) -> Duration | None:
    months = rest = 0.0
    amounts = AMOUNT.findall(text.lower())
    for count, word in amounts:
        unit = UNITS.get(word) or UNITS.get(word.removesuffix("s"))
        if not unit:
            return None
        if unit in ("years", "months"):
            months += float(count) * (12 if unit == "years" else 1)
        else:
            rest += float(count) * SECONDS[unit]
    return Duration(months, rest) if amounts else None


def later(date: datetime, by: Duration) -> datetime:
    year, month = divmod(date.year * 12 + date.month - 1 + int(by.months), 12)
    day = min(date.day, calendar.monthrange(year, month + 1)[1])
    return date.replace(year, month + 1, day) + timedelta(seconds=by.rest)


def between(start: datetime, end: datetime) -> Duration:
    if end < start:
        return between(end, start).times(-1)
    months = (end.year - start.year) * 12 + end.month - start.month
    if later(start, Duration(months)) > end:
        months -= 1
    return Duration(months, (end - later(start, Duration(months))).total_seconds())


def part_of(value: datetime | Duration, name: str) -> float | None:
    if isinstance(value, Duration):
        size = SECONDS.get(f"{name.removesuffix('s')}s")
        return value.seconds / size if size else None
    names = ("year", "month", "day", "hour", "minute", "second")
    parts = dict(zip(names, value.timetuple(), strict=False))
    parts |= {"weekday": value.isoweekday(), "weekyear": value.isocalendar().week}
    return (parts | {"week": value.day // 7 + 1}).get(name)


def formatted(date: datetime, pattern: str) -> str:
    def filled(token: re.Match[str]) -> str:
        if token[1] is not None:
            return token[1]
        return FORMATS.get(token[0], token[0]).format(date, date.hour % 12 or 12, **parts)

    parts: dict[str, object] = {
        "month": f"{date:%B}",
        "weekday": f"{date:%A}",
        "iso": date.isocalendar(),
    }
    parts |= {"quarter": (date.month + 2) // 3, "day_of_year": date.timetuple().tm_yday}
    return TOKENS.sub(filled, pattern)
