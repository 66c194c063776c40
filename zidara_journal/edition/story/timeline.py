"""All that has a date in the world, in order: the story, its changes, what is due, and notes."""

from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.edition.edition import Edition
from zidara_journal.edition.story.episodes import episodes_of
from zidara_journal.text.calendar import WorldDate
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.reader import scalars

# The properties that date a note, if the GM has listed them for players.
DATE_KEYS = ("in_world_date", "fc_date")
KINDS = {"story": "The story", "change": "World changes", "due": "What is due", "note": "Notes"}


class Moment(NamedTuple):
    # None for one whose date is only text.
    date: WorldDate | None
    when: str
    kind: str
    # Such as “Downtime 3”, or “Overdue”.
    label: str
    text: str
    url: str = ""
    sides: tuple[str, ...] = ()
    hidden: bool = False


def has_timeline(edition: Edition) -> bool:
    return bool(
        edition.dates.calendar and (edition.chapters or edition.owed or _date_keys(edition))
    )


def timeline_of(edition: Edition) -> list[Moment]:
    """The oldest first, and then those that can't be placed."""
    moments = [*_story(edition), *_due(edition), *_notes(edition)]
    return sorted(moments, key=lambda each: (each.date is None, each.date))


def _story(edition: Edition) -> Iterator[Moment]:
    dates, number = edition.dates, 0
    for each in episodes_of(edition):
        if not each.chapter:
            if each.date:
                date = dates.read(each.date, number)
                when = dates.text(date) or each.date
                yield Moment(date, when, "story", each.label, each.title, each.url, (), each.hidden)
            continue
        number, told = each.chapter.number, each.chapter.told
        date = dates.after[number]
        is_text = each.date and not dates.read(each.date, number - 1)
        when = each.date if is_text else dates.text(date)
        sides = tuple(dict.fromkeys(id for line in told if line.summary for id in line.sides))
        yield Moment(date, when, "story", each.label, each.title, each.url, sides)
        for line in each.chapter.world_changes:
            yield Moment(date, when, "change", "", line.world, "", line.sides, line.hidden)
    today = dates.after[number]
    for line in (line for line in edition.pending if line.world):
        yield Moment(
            today, dates.text(today), "change", "", line.world, "", line.sides, line.hidden
        )


def _due(edition: Edition) -> Iterator[Moment]:
    for each in (each for each in edition.owed if each.due):
        due, sides = edition.dates.due(each), (each.faction,) if each.faction else ()
        when, label = edition.dates.text(due.date) or each.due, "Overdue" if due.is_past else "Due"
        yield Moment(due.date, when, "due", label, each.name, "", sides, each.hidden)


def _date_keys(edition: Edition) -> list[str]:
    return [key for key in DATE_KEYS if key in edition.wiki.catalogue.listed]


def _notes(edition: Edition) -> Iterator[Moment]:
    keys, told = _date_keys(edition), {each.page.file for _, each in edition.sessions if each.date}
    # A note is about the sides that it links to.
    linking = {
        id: {each.file for each in edition.survey.backlinks(profile.prose.file)}
        for id, profile in edition.profiles.items()
        if keys and profile.prose
    }
    for page in edition.wiki.notes if keys else ():
        own = dict((*page.note.properties.inline, *page.note.properties.front))
        typed = next((_as_text(own[key], edition) for key in keys if key in own), "")
        if typed and page.file not in told:
            date = edition.dates.read(typed, 0)
            sides = tuple(id for id, files in linking.items() if page.file in files)
            when = edition.dates.text(date) or typed
            yield Moment(date, when, "note", "", page.title, page.url, sides, bool(page.hidden))


def _as_text(value: object, edition: Edition) -> str:
    """Calendarium also writes a date as its `year`, `month` and `day`."""
    if not isinstance(value, dict):
        return edition.say(next(scalars(value), ""))
    parts = {key_form(key): edition.say(next(scalars(each), "")) for key, each in value.items()}
    month, calendar = parts.get("month", ""), edition.dates.calendar
    if calendar and month.isdecimal() and 0 < int(month) <= len(calendar.months):
        month = calendar.months[int(month) - 1][0]
    return " ".join(filter(None, (parts.get("day"), month, parts.get("year"))))
