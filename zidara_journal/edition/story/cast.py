"""The people, places and things that the game names, and that have a note."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from zidara_journal.edition.edition import Edition
from zidara_journal.rules.views.display import Sheet
from zidara_journal.wiki.note_names import NoteNames
from zidara_journal.wiki.pages import Page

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


class Involvement(NamedTuple):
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


class Figure:
    """Its parts are read off the views of the board, so they hold nothing that those don't."""

    def __init__(self, page: Page, label: str, parts: Callable[[], list[Involvement]]) -> None:
        self.page, self._parts = page, parts
        # "person", "place" or "thing".
        self.kind = LABELS[label][0]

    @cached_property
    def parts(self) -> list[Involvement]:
        """Those of the present first."""
        return sorted(self._parts(), key=lambda each: bool(each.lost))


class Cast:
    """A side's past is gone through only for a figure that needs it."""

    def __init__(self, edition: Edition) -> None:
        self._edition, self.notes = edition, NoteNames(edition.wiki)
        # For each note, the sides that may have named it.
        self._sides: dict[Page, dict[str, None]] = {}
        # The ids of the items that have a note.
        self.items: set[str] = set()
        for side, item, page in edition.named_notes() if edition.wiki.notes else ():
            if side in edition.board:
                self._sides.setdefault(page, {})[side] = None
                self.items.add(item)
        self._now = {id: self._named_on(sheet) for id, sheet in edition.board.items()}
        self._pasts: dict[str, dict[Page, Involvement]] = {}

    def may_have(self, page: Page) -> bool:
        return page in self._sides

    def figure(self, page: Page) -> Figure | None:
        sides = [id for id in self._now if id in self._sides[page]] if page in self._sides else []

        def parts() -> list[Involvement]:
            return [part for id in sides if (part := self._past(id).get(page))]

        labels = [self._now[id][page] for id in sides if page in self._now[id]]
        labels = labels or [each.label for each in parts()]
        return Figure(page, labels[0], parts) if labels else None

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """By file."""
        found = map(self.figure, sorted(self._sides, key=lambda page: page.file))
        return {each.page.file: each for each in found if each}

    @cached_property
    def faces(self) -> dict[str, str]:
        """The file of each side's present one, or of its last."""
        return {
            id: page.file
            for id, sheet in self._edition.board.items()
            for fact in sheet.facts
            if fact.label == "Face" and (page := self.notes.find(fact.text, fact.link))
        }

    def _past(self, id: str) -> dict[Page, Involvement]:
        if id not in self._pasts:
            parts = self._pasts[id] = {}
            before: dict[Page, str] = {}
            for number, sheet in enumerate(self._edition.sheets_of(id)):
                named = self._named_on(sheet) if sheet else {}
                for page in named.keys() - before.keys():
                    parts[page] = Involvement(id, named[page], since=number, won_back=page in parts)
                for page in before.keys() - named.keys():
                    parts[page] = parts[page]._replace(lost=number)
                before = named
        return self._pasts[id]

    def _named_on(self, sheet: Sheet) -> dict[Page, str]:
        """Each note, with the label that it stands under."""
        lines = () if sheet.ended else named_on(sheet, self._edition.link_in)
        return {page: label for label, name, link in lines if (page := self.notes.find(name, link))}


def named_on(sheet: Sheet, link_in: Callable[[str], str]) -> Iterator[tuple[str, str, str]]:
    """The label, the words and the link of each line that may name a note."""
    yield from ((e.label, e.name, link_in(e.id)) for e in sheet.held if e.label in LABELS)
    yield from ((e.label, e.text, e.link) for e in sheet.facts if e.label in LABELS)
