"""One beat on its own: a line of the record, or of a history."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from zidara_journal.recaps.moments import leads_of, moments_of
from zidara_journal.recaps.passages import Passages
from zidara_journal.recaps.wording import Wording
from zidara_journal.rules.grammar import sentences
from zidara_journal.rules.views.beat import Beat, Concern, Detail
from zidara_journal.rules.views.pronouns import key_for

__all__ = ["Concern", "Line"]


def shortened(beat: Beat, short: Mapping[str, str]) -> Beat:
    def renamed(names: Mapping[str, str]) -> dict[str, str]:
        pronouns = {
            key_for(e): names[key_for(name)] for name, e in short.items() if key_for(name) in names
        }
        return {key: short.get(each, each) for key, each in names.items()} | pronouns

    if not short:
        return beat
    details = tuple(each._replace(names=renamed(each.names)) for each in beat.details)
    follows = tuple(shortened(each, short) for each in beat.follows)
    return beat._replace(names=renamed(beat.names), details=details, follows=follows)


class Line:
    """One beat, in words. Its words are made when they are first asked for."""

    def __init__(self, beat: Beat, wording: Wording, round: str, short: Mapping[str, str]) -> None:
        """`short` has the short names that serve throughout."""
        self.beat, self._wording, self._round = beat, wording, round
        self._short = short
        # What the GM said that the world saw.
        self.seen = sentences(beat.names.get("seen", ""))
        self.part, self.sides, self.weight = beat.part, beat.sides, beat.weight
        self.rolls, self.outcome, self.hostile = beat.rolls, beat.outcome, beat.hostile
        self.concerns, self.corrects = beat.concerns, beat.corrects
        # The table doesn't have it, or has it with fewer words or dice.
        self.hidden = self.partly_hidden = False
        # In the GM's edition, the players who do have it.
        self.for_whom = ""

    @cached_property
    def summary(self) -> str:
        """For the record, with its figures."""
        return sentences(*(self._plain(each, "record") for each in self._points()))

    @cached_property
    def story(self) -> str:
        """Prose that stands alone: the GM's words, and ours. It is blank for bookkeeping."""
        beat = self._shortened
        moments = [*moments_of(beat, self._wording, self._round, {}), *leads_of(beat, {})]
        said = [f"{each.label}: {each.words}".removeprefix(": ") for each in moments]
        first = bool(beat.names.get("why"))
        return " ".join(filter(None, (*said[:first], self.ours, *said[first:])))

    @cached_property
    def ours(self) -> str:
        """Its story, without the GM's words."""
        passage = Passages(self._wording, self.beat.number, self._round).in_full(self._shortened, 1)
        return passage.story if passage else ""

    @cached_property
    def _shortened(self) -> Beat:
        return shortened(self.beat, self._short)

    @cached_property
    def headline(self) -> str:
        return next(self.headlines(), "")

    def headlines(self) -> Iterator[str]:
        return Passages(self._wording, self.beat.number, self._round).titles(self._shortened)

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
        return Detail(self.beat.kind, then), *self._shortened.details

    def _plain(self, detail: Detail, use: str) -> str:
        return self._wording.plain(detail.kind, use, {**self._shortened.names, **detail.names})
