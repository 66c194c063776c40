"""The people, places and things that the game names, and that have a note."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from zidara_journal.edition.edition import Edition
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.rules.display import Sheet
from zidara_journal.rules.names import fold

# By a line's label on a sheet: what it names, and what that is to the side, now and once.
LABELS = {
    "Face": ("person", "The face of", "Once the face of"),
    "Members": ("person", "One of", "Once one of"),
    "Relies on": ("person", "Relied on by", "Once relied on by"),
    "Leaders": ("person", "A leader of", "Once a leader of"),
    "Seat": ("place", "The seat of", "Once the seat of"),
    "Settlements": ("place", "Part of", "Once part of"),
    "Party resources": ("thing", "Held by", "Once held by"),
    "Tags": ("thing", "Held by", "Once held by"),
}


class Part(NamedTuple):
    """What someone or something is, or was, to one side."""

    side: str
    label: str
    # The downtimes in which it began and ended, or 0. One past the last is the open plan.
    since: int = 0
    lost: int = 0
    won_back: bool = False

    @property
    def words(self) -> str:
        _, now, once = LABELS[self.label]
        return once if self.lost else now


class Figure(NamedTuple):
    page: Page
    # "person", "place" or "thing".
    kind: str
    # Those of the present first.
    parts: list[Part]


class Notes:
    """Finds the note that a name on a sheet means."""

    def __init__(self, edition: Edition) -> None:
        notes = edition.wiki.notes
        self._by_url = {page.url: page for page in notes}
        self._by_name = {fold(name): page for page in reversed(notes) for name in page.aliases}
        self._by_name |= {fold(page.title): page for page in reversed(notes)}

    def find(self, name: str, link: str) -> Page | None:
        """“Treasurer: Pell Winnow” and “Pell Winnow, the treasurer” are both Pell Winnow."""
        if link:
            return self._by_url.get(link)
        forms = (name, name.partition(": ")[2], name.partition(", ")[0])
        return next(filter(None, (self._by_name.get(fold(each)) for each in forms if each)), None)


def cast_of(edition: Edition, notes: Notes) -> dict[str, Figure]:
    """By file. It is read off the views of the board, so it holds nothing that they don't."""
    if not edition.wiki.notes:
        return {}
    parts: dict[tuple[Page, str], Part] = {}
    before: dict[tuple[Page, str], str] = {}
    views = [edition.opening, *(chapter.board for chapter in edition.chapters), edition.board]
    for number, view in enumerate(views):
        named = {
            (page, id): label
            for id, sheet in view.items()
            if id in edition.board and not sheet.ended
            for label, name, link in named_on(sheet, edition.link_in)
            if (page := notes.find(name, link))
        }
        for key, label in named.items():
            if key not in before:
                parts[key] = Part(key[1], label, since=number, won_back=key in parts)
        for key in before.keys() - named.keys():
            parts[key] = parts[key]._replace(lost=number)
        before = named
    cast: dict[str, Figure] = {}
    for (page, _), part in sorted(parts.items(), key=lambda each: bool(each[1].lost)):
        cast.setdefault(page.file, Figure(page, LABELS[part.label][0], [])).parts.append(part)
    return cast


def named_on(sheet: Sheet, link_in: Callable[[str], str]) -> Iterator[tuple[str, str, str]]:
    yield from ((each.label, each.text, each.link) for each in sheet.facts if each.label in LABELS)
    yield from (
        (each.label, each.name, link_in(each.id)) for each in sheet.held if each.label in LABELS
    )
