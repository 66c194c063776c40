"""Who holds each place. It is read off views of the board, so it can't leak."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from zidara_journal.edition.edition import Edition
from zidara_journal.edition.shifts import View
from zidara_journal.edition.story.cast import named_on
from zidara_journal.records import reads
from zidara_journal.text.names import fold
from zidara_journal.wiki.maps.atlas import Map, Pin
from zidara_journal.wiki.note_names import NoteNames
from zidara_journal.wiki.pages import Page

# The lines of a sheet that say what it holds.
HOLDS = ("Seat", "Tags", "Party resources")


class Handover(NamedTuple):
    downtime: int
    pin: Pin
    before: list[str]
    after: list[str]


class Holdings:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._then: dict[int | None, dict[Page | str, list[str]]] = {}

    @cached_property
    def _views(self) -> list[View]:
        return [self.edition.opening, *(chapter.board for chapter in self.edition.chapters)]

    @cached_property
    def _notes(self) -> NoteNames:
        return NoteNames(self.edition.wiki)

    def of(self, pin: Pin, downtime: int | None = None) -> list[str]:
        """The sides that held it after a downtime, or at the start for 0, or else that do now."""
        reads("game")
        if downtime not in self._then:
            view = self.edition.board if downtime is None else self._views[downtime]
            self._then[downtime] = self._holders(view)
        # A pin on one part of a note is that part alone.
        place = pin.page if pin.page and pin.url == pin.page.url else fold(pin.label)
        return self._then[downtime].get(place, [])

    def handovers(self, map: Map) -> list[Handover]:
        found = []
        for pin in map.pins:
            holders = (self.of(pin, number) for number in range(len(self._views)))
            changes = enumerate(pairwise(holders), 1)
            found += [Handover(n, pin, old, new) for n, (old, new) in changes if old != new]
        return sorted(found, key=lambda each: each.downtime)

    def _holders(self, view: View) -> dict[Page | str, list[str]]:
        """By a place's note or, for one that has none, by its name. “Turf: Docks” is Docks."""
        held: dict[Page | str, list[str]] = {}
        for id, sheet in view.items():
            if id in self.edition.board and not sheet.ended:
                places = {
                    self._notes.find(name, link) or fold(name.rpartition(": ")[2])
                    for label, name, link in named_on(sheet, self.edition.link_in)
                    if label in HOLDS and name
                }
                for place in places:
                    held.setdefault(place, []).append(id)
        return held
