"""A resolved downtime, as one audience reads it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from zidara_journal.edition.shifts import Shift, View, shifts
from zidara_journal.recaps.line import Line
from zidara_journal.recaps.recap import Recap
from zidara_journal.rules.views.display import Sheet
from zidara_journal.wiki.pages import Page


def recap_url(number: int) -> str:
    return f"recaps/{number:03}.html"


@dataclass(eq=False)
class Chapter:
    """Each part is worked out for the first page that needs it, by a function that gives only that."""

    number: int
    date: str
    resolved_at: datetime | None
    # The recap as the GM wrote it, if it was edited and may be shown.
    prose: Page | None
    find_title: Callable[[], str]
    find_draft: Callable[[], Recap]
    find_told: Callable[[], tuple[Line, ...]]
    # Without the routine moves, which are most, unless they name one of these sides or items.
    notable: Callable[[frozenset[str]], tuple[Line, ...]]
    find_board: Callable[[], View]
    # One side of that board, for a page that needs no other.
    sheet: Callable[[str], Sheet | None]
    find_board_before: Callable[[], View]
    corrections: list[Line] = field(default_factory=list)

    @property
    def url(self) -> str:
        return recap_url(self.number)

    @cached_property
    def title(self) -> str:
        return self.find_title()

    @cached_property
    def draft(self) -> Recap:
        return self.find_draft()

    @cached_property
    def told(self) -> tuple[Line, ...]:
        return self.find_told()

    @cached_property
    def world_changes(self) -> list[Line]:
        return [each for each in self.notable(frozenset()) if each.world]

    @cached_property
    def board(self) -> View:
        return self.find_board()

    @cached_property
    def shifts(self) -> list[Shift]:
        return shifts(self.find_board_before(), self.board)
