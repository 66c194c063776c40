"""Telling a day of our calendar from one of a made-up world's."""

import re
from datetime import date

from zidara_journal.text.calendar import OUR_MONTHS

MONTHS = tuple(OUR_MONTHS)
# A build reads no clock, so these are the years in which a game can really have been played.
OUR_YEARS = range(2000, 2045)
MONTH = "|".join(f"{name}|{name[:3]}" for name in MONTHS)
DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
YEAR = r"(?P<year>[0-9]{4})"
# 03/05/2026 isn't among them, since it is two different days.
FORMS = (
    rf"{YEAR}[-/.](?P<month>[0-9]{{1,2}})[-/.]{DAY}",
    rf"{DAY}\.(?P<month>[0-9]{{1,2}})\.{YEAR}",
    rf"{DAY} (?P<month>{MONTH}),? {YEAR}",
    rf"(?P<month>{MONTH}) {DAY},? {YEAR}",
)


def real_day(text: str) -> date | None:
    tried = (re.search(rf"(?<![0-9]){form}(?![0-9])", text, re.IGNORECASE) for form in FORMS)
    found = next(filter(None, tried), None) if "20" in text else None
    if not found or int(found["year"]) not in OUR_YEARS:
        return None
    months = {name[:3].casefold(): str(n) for n, name in enumerate(MONTHS, 1)}
    month = months.get(found["month"][:3].casefold(), found["month"])
    try:
        return date(int(found["year"]), int(month), int(found["day"]))
    except ValueError:
        return None


def in_words(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
