"""A resolved downtime, as one viewer reads it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from zidara_journal.campaign.journal.history import Played
from zidara_journal.edition.hidden_since import hidden_since
from zidara_journal.edition.shifts import Shift, View, shifts
from zidara_journal.edition.sources import Sources, recap_url
from zidara_journal.edition.writer.line import Line
from zidara_journal.edition.writer.passages import Passage
from zidara_journal.rules.board import Board
from zidara_journal.rules.events import Event, ScenePlayed
from zidara_journal.rules.turn import Turn
from zidara_journal.rules.views.display import Sheet
from zidara_journal.text.names import mentions


class Chapter:
    """Each part is worked out for the first page that needs it."""

    def __init__(self, played: Played, sources: Sources, before: Callable[[], View]) -> None:
        self._played, self._sources, self._before = played, sources, before
        entry = played.entry
        self.number, self.url = entry.number, recap_url(entry.number)
        self.date, self.resolved_at = sources.viewer.say(entry.date), entry.resolved_at
        self._lines: dict[int, Line | None] = {}
        self.corrections: list[Line] = []
        page = sources.wiki.pages.get(entry.file)
        # The recap as the GM wrote it, if it was edited and may be shown.
        self.prose = page if page and page.text else None
        if self.prose:
            self.prose.title = self.title

    @cached_property
    def title(self) -> str:
        entry, sources = self._played.entry, self._sources
        title = "" if entry.is_drafted("title") else sources.viewer.say(entry.title)
        if title and not sources.gm:
            is_marked = sources.settings.marks.standing(sources.marks_in(entry), entry.file)
            if is_marked or mentions(
                title, hidden_since(sources.campaign, self._played, sources.now)
            ):
                title = ""
        return title or sources.viewer.title(self.number)

    @cached_property
    def draft(self) -> list[list[Passage]]:
        return self._sources.viewer.recap(self.number).paragraphs

    @cached_property
    def told(self) -> tuple[Line, ...]:
        return self._lines_at(range(len(self._played.steps)))

    @cached_property
    def world_changes(self) -> list[Line]:
        return [each for each in self.notable(frozenset()) if each.world]

    def notable(self, ids: frozenset[str]) -> tuple[Line, ...]:
        """Without the routine moves, which are most, unless they name one of these sides or items."""
        routine = self._sources.viewer.rules.beats().ROUTINE
        return self._lines_at(
            place
            for place, step in enumerate(self._played.steps)
            if step.event.kind not in routine or (ids and not ids.isdisjoint(_named_by(step.event)))
        )

    def _lines_at(self, places: Iterable[int]) -> tuple[Line, ...]:
        lines = []
        for place in places:
            if place not in self._lines:
                step = self._played.steps[place]
                self._lines[place] = self._sources.viewer.line(step, self.number)
            lines.append(self._lines[place])
        return tuple(filter(None, lines))

    @cached_property
    def board(self) -> View:
        sheets = map(self.sheet, self._played.board.sides())
        return {each.id: each for each in sheets if each}

    def sheet(self, id: str) -> Sheet | None:
        """One side of that board, for a page that needs no other."""
        return self._sources.viewer.view(self._played.board, [id]).get(id)

    @cached_property
    def shifts(self) -> list[Shift]:
        return shifts(self._before(), self.board)


def _named_by(event: Event) -> Iterator[object]:
    for value in vars(event).values():
        values = value if type(value) is tuple else (value,)
        yield from (each for each in values if type(each) is str)


def chapters_of(sources: Sources, opening: View, turn: Turn[Board]) -> list[Chapter]:
    history = sources.campaign.history

    def board_after(number: int) -> Callable[[], View]:
        return lambda: chapters[number - 1].board if number else opening

    chapters = [Chapter(played, sources, board_after(n)) for n, played in enumerate(history)]
    for number, steps in enumerate((*(played.steps for played in history), turn.steps), 1):
        for step in steps:
            if isinstance(step.event, ScenePlayed) and step.event.corrects:
                chapters[step.event.corrects - 1].corrections += sources.viewer.lines(
                    [step], number
                )
    return chapters
