"""A campaign's recaps and titles, for one viewer."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Protocol

from zidara_journal.campaign.journal.history import Played
from zidara_journal.recaps.grammar import short_names
from zidara_journal.recaps.line import Line
from zidara_journal.recaps.memory import remembered, unwatched, with_gains
from zidara_journal.recaps.passages import Passage, Piece
from zidara_journal.recaps.recap import Draft, Recap
from zidara_journal.recaps.wording import wording_of
from zidara_journal.rules.board import PARTY, Board
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rules.views.beat import Beat
from zidara_journal.rules.views.display import Sheet
from zidara_journal.text.names import fold

# A downtime's steps with their places, by the id of each side and item that their events name.
Mentions = dict[str, list[tuple[int, Step[Board]]]]


class Witness(Protocol):
    """What one audience perceives of the game. A recap is told from nothing else."""

    def view(self, board: Board) -> dict[str, Sheet]: ...

    def beat(self, step: Step[Board], number: int) -> Beat | None: ...

    def line(self, step: Step[Board], number: int) -> Line | None: ...

    def looming(self, before: Board, board: Board, number: int) -> list[Beat]: ...


class Recaps:
    def __init__(
        self, rules: AnyRuleset, history: Sequence[Played], viewer: Witness, public: "Recaps | None"
    ) -> None:
        """`public` is the table's, if these are the GM's or one player's."""
        self.rules, self.history, self.viewer, self.public = rules, history, viewer, public
        self.beats = rules.beats()
        self._drafts: dict[int, Draft] = {}
        self._titles: list[str] = []
        self._mentions: dict[int, Mentions] = {}

    def recap(self, number: int) -> Recap:
        """The GM, or one player, reads what the table does, and then what it missed."""
        played = self.history[number - 1]
        if not self.public:
            view = self.viewer.view(played.board)
            short = {in_prose(each.name): in_prose(each.name) for each in view.values()}
            short |= short_names(each.name for each in view.values())
            if PARTY in view and fold(view[PARTY].name) != self.rules.party:
                short[in_prose(view[PARTY].name)] = f"the {self.rules.party}"
            return self._draft(number).recap(short)
        recap = self.public.recap(number)
        missed = [
            Passage((Piece(line.story),), hidden=True)
            for step in played.steps
            if (line := self.viewer.line(step, number)) and line.weight and line.story
            if not _is_alike(line.beat, self.public.viewer.beat(step, number))
        ]
        return recap._replace(paragraphs=[*recap.paragraphs, missed]) if missed else recap

    def title(self, number: int) -> str:
        """It is always the players', and no earlier downtime has it."""
        if self.public:
            return self.public.title(number)
        # Titles that this writer stored already differ, so one that still holds needs no others.
        if self.history[0].entry.resolved_at and len(self._titles) < number - 1:
            title = self.title_beside_stored(number)
            if title == self.history[number - 1].entry.title:
                return title
        while len(self._titles) < number:
            self._titles.append(self._draft(len(self._titles) + 1).title(self._titles))
        return self._titles[number - 1]

    def title_beside_stored(self, number: int) -> str:
        """Without drafting the earlier downtimes: their stored titles stand for them."""
        return self._draft(number).title([each.entry.title for each in self.history[: number - 1]])

    def _draft(self, number: int) -> Draft:
        if number not in self._drafts:
            played, rules = self.history[number - 1], self.rules
            beats = [
                remembered(beat, partial(self._earlier, number, place))
                for place, step in enumerate(played.steps)
                if step.event.kind not in self.beats.BOOKKEEPING
                and (beat := self._as_it_seemed(step, number))
            ]
            self._drafts[number] = Draft(
                wording_of(rules.name),
                rules.round,
                number,
                unwatched(beats),
                partial(self._looming, number),
            )
        return self._drafts[number]

    def _looming(self, number: int) -> list[Beat]:
        played = self.history[number - 1]
        found = self.viewer.looming(played.opening, played.board, number)
        return [with_gains(e, partial(self._earlier, number, len(played.steps))) for e in found]

    def _as_it_seemed(self, step: Step[Board], number: int) -> Beat | None:
        """What players have read doesn't change when they later learn what lay behind it."""
        beat = self.viewer.beat(step, number)
        return beat and (beat.seemed or beat)

    def _earlier(self, number: int, place: int, id: str, gap: int) -> Iterator[Beat]:
        """Those before that step, the latest first, until `gap` downtimes go by with none."""
        latest = number
        for then in range(number, 0, -1):
            if latest - then > gap:
                return
            for at, step in reversed(self._mentions_in(then).get(id, ())):
                if (then, at) < (number, place) and (beat := self._as_it_seemed(step, then)):
                    latest = then
                    yield beat

    def _mentions_in(self, number: int) -> Mentions:
        if number not in self._mentions:
            found = self._mentions[number] = {}
            for place, step in enumerate(self.history[number - 1].steps):
                if step.event.kind not in self.beats.BOOKKEEPING:
                    for value in {each for each in vars(step.event).values() if type(each) is str}:
                        found.setdefault(value, []).append((place, step))
        return self._mentions[number]


def _is_alike(beat: Beat, public: Beat | None) -> bool:
    """Whether players saw the same thing done, and by whom, if with fewer figures."""
    return public is not None and (public.move, public.actor) == (beat.move, beat.actor)
