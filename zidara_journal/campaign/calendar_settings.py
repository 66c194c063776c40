"""The calendar as a GM sets it, or as a vault's Calendarium plugin has it."""

import re
from dataclasses import field, replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple

from zidara_journal.campaign.obsidian import FOLDER, settings_in
from zidara_journal.problems import Problem, Refusal, suggest
from zidara_journal.text.calendar import OURS, Calendar, LeapDay, Span, WorldDate
from zidara_journal.text.names import fold
from zidara_journal.text.yaml.fields import (
    Separated,
    Text,
    Typed,
    as_mapping,
    as_text,
    between,
    schema,
)

CALENDARIUM = "plugins/calendarium/data.json"
NAMES_FOR_OURS = ("ours", "our own", "gregorian", "earth", "real")


class Reckoning(NamedTuple):
    calendar: Calendar
    # The day on which play began, and how long a downtime takes.
    start: WorldDate | None = None
    downtime: Span | None = None


def _months(value: object) -> object:
    if isinstance(value, str) and fold(value) in NAMES_FOR_OURS:
        return dict(OURS.months)
    if not isinstance(pairs := as_mapping(value), dict):
        raise Refusal("Each month needs its days.", "Write them as in “{Frost: 20, Thaw: 30}”.")
    return pairs


@schema
class Leap(Typed):
    SPELLINGS: ClassVar = {"years": "every", "in": "month"}

    every: Annotated[int, between(1)]
    # With none, it ends the year.
    month: Text = ""

    @classmethod
    def from_text(cls, text: str) -> dict[str, str]:
        """“4”, or “every 4 years, in Thaw”."""
        found = re.fullmatch(r"(?i)(?:every )?(\d+)(?: years)?,?(?: in)? ?(.*)", text)
        return {"every": found[1], "month": found[2]} if found else {"every": text}


@schema
class CalendarSettings(Typed):
    SPELLINGS: ClassVar = {"turn": "downtime", "weekdays": "week", "days": "week"}

    # With none, they are Calendarium's.
    months: Annotated[dict[str, Annotated[int, between(1, 999)]], _months] = field(
        default_factory=dict
    )
    # The names of its days, or how many it has.
    week: Separated[Text] = ()
    era: Text = ""
    leap: Leap | None = None
    start: Text = ""
    downtime: Text = ""

    @classmethod
    def from_text(cls, text: str) -> dict[str, str]:
        return {"months": text}

    def reckoning(self, found: Reckoning | None) -> Reckoning:
        """Over what was `found` in the vault. It raises a Refusal at its own key."""
        if self.months or not found:
            found = Reckoning(self._own())
        calendar = replace(found.calendar, era=self.era)
        if self.week:
            is_a_count = len(self.week) == 1 and self.week[0].isdecimal()
            week = ("",) * min(max(int(self.week[0]), 1), 99) if is_a_count else self.week
            calendar = replace(calendar, week=week)
        try:
            start = calendar.read(self.start) if self.start else found.start
        except Refusal as refusal:
            raise refusal.under("start") from None
        example = f"Write one such as “{calendar.text(WorldDate(12, 1, 1))}”."
        if self.start and not start:
            raise Refusal(f"“{self.start}” isn't a date with a year.", example, ("start",))
        if not (span := calendar.span(self.downtime)) and self.downtime:
            mend = "Write one such as “14 days”, “2 weeks” or “1 month”."
            raise Refusal(f"“{self.downtime}” isn't a length of time.", mend, ("downtime",))
        return Reckoning(calendar, start, span)

    def _own(self) -> Calendar:
        if not self.months:
            mend = "Add “months:”, as in “{Frost: 20, Thaw: 30}”, or “months: ours”."
            raise Refusal("This calendar has no months.", mend)
        months = tuple(self.months.items())
        calendar = OURS if months == OURS.months else Calendar(months)
        if not self.leap:
            return calendar
        names = [fold(name) for name in self.months]
        if self.leap.month and fold(self.leap.month) not in names:
            what = f"There is no month called “{self.leap.month}”."
            raise Refusal(what, suggest(self.leap.month, self.months), ("leap",))
        month = names.index(fold(self.leap.month)) + 1 if self.leap.month else len(names)
        return replace(calendar, leap_days=(LeapDay(month, (self.leap.every,)),))


def from_calendarium(root: Path, problems: list[Problem]) -> Reckoning | None:
    """Its default calendar. One that we can't count rightly is left, with a warning."""
    try:
        data = settings_in(root, CALENDARIUM)
        if not (every := data.get("calendars")):
            return None
        counted = [_counted(each) for each in every]
        if len({each.calendar.months for each in counted}) > 1:
            raise Refusal("It has several calendars, and we can't tell which a date is in.")
        ids, default = [each.get("id") for each in every], data.get("defaultCalendar")
        return counted[ids.index(default) if default in ids else 0]
    except Refusal as refusal:
        why = refusal.what
    except (LookupError, TypeError, ValueError, AttributeError):
        why = "Its settings aren't as we know them."
    what = f"We can't count this calendar, so its dates stay as text. {why}"
    mend = "To have a timeline, set a calendar under Settings, or in campaign.yaml."
    problems.append(Problem(f"{FOLDER}/{CALENDARIUM}", 1, what, mend, warning=True))
    return None


def _counted(data: dict[str, Any]) -> Reckoning:
    static = data["static"]
    if static.get("useCustomYears"):
        raise Refusal("Its years have names, and not numbers.")
    if any(each.get("endsYear") or each.get("restart") for each in static.get("eras", ())):
        raise Refusal("One of its eras cuts a year short, or starts the count again.")
    if any((each.get("interval") or 1) != 1 for each in static["months"]):
        raise Refusal("It has a month that only some years have.")
    # Its presets have names such as “Hammer (Deepwinter)”.
    names = (as_text(each["name"]).partition(" (")[0] for each in static["months"])
    months = tuple(
        zip(names, (between(1, 999)(e["length"]) for e in static["months"]), strict=True)
    )
    places = {letter: (data.get("dateFormat") or "YMD").find(letter) for letter in "YMD"}
    order = "".join(sorted(places, key=places.__getitem__)).lower()
    calendar = Calendar(
        months,
        week=("",) * (len(static.get("weekdays", ())) or 7),
        leap_days=tuple(_leap_day(each, months) for each in static.get("leapDays", ())),
        order=order if order in ("dmy", "mdy") else "ymd",
    )
    now = data["current"]
    today = WorldDate(int(now["year"]), int(now["month"]) + 1, int(now["day"]))
    is_real = today.month > 0 and 0 < today.day <= calendar.length(*today[:2])
    return Reckoning(calendar, today if is_real else None)


def _leap_day(data: dict[str, Any], months: tuple[tuple[str, int], ...]) -> LeapDay:
    rules = sorted((between(1)(e["interval"]), bool(e.get("exclusive"))) for e in data["interval"])
    every, month = tuple(each for each, _ in rules), int(data["timespan"])
    alternate = all(excludes == bool(n % 2) for n, (_, excludes) in enumerate(rules))
    if not alternate or any(later % each for each, later in pairwise(every)):
        raise Refusal(f"The years that have “{data.get('name')}” follow a rule that we lack.")
    is_inside = 0 <= (data.get("after") or months[month][1]) < months[month][1]
    if data.get("intercalary") and not data.get("numbered") and is_inside:
        raise Refusal(f"“{data.get('name')}” has no number, and falls inside a month.")
    return LeapDay(month + 1, every, int(data.get("offset") or 0))
