"""One beat on its own: a line of the record, or of a history."""

from collections.abc import Iterator
from functools import cached_property

from zidara_journal.recaps.passages import Passages
from zidara_journal.recaps.wording import Wording
from zidara_journal.rules.grammar import sentences
from zidara_journal.rules.views.beat import Beat, Concern, Detail

__all__ = ["Concern", "Line"]

TURNED_ROUND = {"won": "lost", "lost": "won", "mixed": "mixed"}


class Line:
    """One beat, in words. Its words are made when they are first asked for."""

    def __init__(self, beat: Beat, wording: Wording, round: str) -> None:
        self.beat, self._wording, self._round = beat, wording, round
        self.part, self.sides, self.weight = beat.part, beat.sides, beat.weight
        self.rolls, self.outcome, self.hostile = beat.rolls, beat.outcome, beat.hostile
        self.concerns, self.corrects = beat.concerns, beat.corrects
        # The table doesn't have it, or has it with fewer words or dice.
        self.hidden = self.partly_hidden = False
        # In the GM's edition, the players who do have it.
        self.for_whom = ""

    def outcome_for(self, side: str) -> str:
        if side == self.beat.actor:
            return self.outcome
        return (
            TURNED_ROUND.get(self.outcome, "") if self.hostile and side == self.beat.target else ""
        )

    @cached_property
    def summary(self) -> str:
        """For the record, with its figures."""
        return sentences(*(self._plain(each, "record") for each in self._points()))

    @cached_property
    def story(self) -> str:
        """Prose that stands alone. It is blank for bookkeeping."""
        passage = Passages(self._wording, self.beat.number, self._round).in_full(self.beat, 1)
        return passage.story if passage else ""

    @cached_property
    def headline(self) -> str:
        return next(self.headlines(), "")

    def headlines(self) -> Iterator[str]:
        return Passages(self._wording, self.beat.number, self._round).titles(self.beat)

    @cached_property
    def world(self) -> str:
        """How it changed the world: in the GM's words, or else in ours."""
        ours = (self._plain(each, "world") for each in self._points())
        return sentences(self.beat.names.get("world") or next(filter(None, ours), ""))

    @cached_property
    def rounds(self) -> list[str]:
        """A battle, blow by blow."""
        rounds = self.beat.rounds
        return [sentences(*(self._plain(each, "record") for each in blows)) for blows in rounds]

    def _points(self) -> tuple[Detail, ...]:
        then = {"then": f"{self._round} {self.corrects}"} if self.corrects else {}
        return Detail(self.beat.kind, then), *self.beat.details

    def _plain(self, detail: Detail, use: str) -> str:
        return self._wording.plain(detail.kind, use, {**self.beat.names, **detail.names})
