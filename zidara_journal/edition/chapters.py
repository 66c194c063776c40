"""Making an edition's chapters from the journal."""

from collections.abc import Iterable
from functools import cache

from zidara_journal.campaign.journal.history import Played
from zidara_journal.edition.chapter import Chapter
from zidara_journal.edition.hidden_since import hidden_since
from zidara_journal.edition.sources import Sources
from zidara_journal.recaps.line import Line
from zidara_journal.rules.board import Board
from zidara_journal.rules.events import Event, ScenePlayed
from zidara_journal.rules.turn import Turn
from zidara_journal.text.names import mentions


def chapters_of(sources: Sources, turn: Turn[Board]) -> list[Chapter]:
    history, viewer = sources.campaign.history, sources.viewer
    boards = [*(first.opening for first in history[:1]), *(played.board for played in history)]
    chapters = [_chapter(sources, *each) for each in zip(history, boards, strict=False)]
    for chapter in chapters:
        if chapter.prose:
            chapter.prose.title = chapter.title
    for number, steps in enumerate((*(played.steps for played in history), turn.steps), 1):
        for step in steps:
            if isinstance(step.event, ScenePlayed) and step.event.corrects:
                chapters[step.event.corrects - 1].corrections += viewer.lines([step], number)
    return chapters


def _chapter(sources: Sources, played: Played, before: Board) -> Chapter:
    entry, steps, viewer = played.entry, played.steps, sources.viewer
    line_at = cache(lambda place: viewer.line(steps[place], entry.number))

    def lines_at(places: Iterable[int]) -> tuple[Line, ...]:
        return tuple(filter(None, map(line_at, places)))

    @cache
    def places_by_name() -> dict[str | None, list[int]]:
        """Under None are the steps that aren't routine."""
        routine = viewer.rules.beats().ROUTINE
        found: dict[str | None, list[int]] = {}
        for place, step in enumerate(steps):
            for name in _named_by(step.event) if step.event.kind in routine else [None]:
                found.setdefault(name, []).append(place)
        return found

    def notable(ids: frozenset[str]) -> tuple[Line, ...]:
        places = places_by_name()
        return lines_at(sorted({place for id in (None, *ids) for place in places.get(id, ())}))

    page = sources.wiki.pages.get(entry.file)
    return Chapter(
        number=entry.number,
        date=viewer.say(entry.date),
        resolved_at=entry.resolved_at,
        prose=page if page and page.text else None,
        find_title=lambda: _own_title(sources, played) or viewer.title(entry.number),
        find_draft=lambda: viewer.recap(entry.number),
        find_told=lambda: lines_at(range(len(steps))),
        notable=notable,
        find_board=lambda: viewer.view(played.board),
        sheet=lambda id: viewer.view(played.board, [id]).get(id),
        find_board_before=lambda: viewer.view(before),
    )


def _own_title(sources: Sources, played: Played) -> str:
    """The one that the GM wrote, unless its entry is marked or it names something since hidden."""
    entry = played.entry
    title = "" if entry.is_drafted("title") else sources.viewer.say(entry.title)
    if not title or sources.audience.is_gm:
        return title
    is_marked = sources.answers.standing(sources.marks_in(entry), entry.file)
    hidden = hidden_since(sources.campaign, played, sources.now)
    return "" if is_marked or mentions(title, hidden) else title


def _named_by(event: Event) -> Iterable[str | None]:
    values = (value if type(value) is tuple else (value,) for value in vars(event).values())
    return [each for some in values for each in some if type(each) is str]
