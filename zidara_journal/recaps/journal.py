"""A campaign's recaps and titles, for one viewer."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Protocol

from zidara_journal.campaign.journal.history import Played
from zidara_journal.recaps.draft import Draft
from zidara_journal.recaps.grammar import short_names
from zidara_journal.recaps.line import Line
from zidara_journal.recaps.memory import remembered, with_gains
from zidara_journal.recaps.moments import Moment, leads_of, moments_of
from zidara_journal.recaps.recap import Moved, Recap, tracks_moved
from zidara_journal.recaps.wording import wording_of
from zidara_journal.rules.board import PARTY, Board
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rules.views.beat import Beat
from zidara_journal.rules.views.display import Sheet, Track
from zidara_journal.text.names import fold

# A downtime's steps with their places, by the id of each side and item that their events name.
Mentions = dict[str, list[tuple[int, Step[Board]]]]


class Witness(Protocol):
    """What one audience perceives of the game. A recap is told from nothing else."""

    def view(self, board: Board) -> dict[str, Sheet]: ...

    def world_clocks(self, board: Board) -> tuple[Track, ...]: ...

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
        self._beats = cache(self._remembered_beats)
        self._titles: list[str] = []
        self._mentions: dict[int, Mentions] = {}

    def recap(self, number: int) -> Recap:
        """The GM, or one player, reads what the table does, and then what it missed."""
        played = self.history[number - 1]
        view = self.viewer.view(played.board)
        labels = {id: (e.short[:1].upper() + e.short[1:]) or e.name for id, e in view.items()}
        if self.public:
            missed = [
                Moment(line.beat.actor, labels.get(line.beat.actor, ""), line.story, hidden=True)
                for step in played.steps
                if (line := self.viewer.line(step, number)) and line.weight and line.story
                if not _is_alike(line.beat, self.public.viewer.beat(step, number))
            ]
            recap = self.public.recap(number)
            return recap._replace(
                moments=[*recap.moments, *missed], tracks=self._moved(number, labels)
            )
        beats, wording = self._beats(number), wording_of(self.rules.name)
        by_weight = sorted(beats, key=lambda each: -each.weight)
        leads = [lead for each in by_weight for lead in leads_of(each, labels)]
        moments = [e for each in beats for e in moments_of(each, wording, self.rules.round, labels)]
        paragraphs, phrasings = self._draft(number).account(self._short_names(view))
        return Recap(leads, paragraphs, moments, self._moved(number, labels), phrasings)

    def _short_names(self, view: Mapping[str, Sheet]) -> dict[str, str]:
        short = {in_prose(each.name): in_prose(each.name) for each in view.values()}
        short |= short_names(each.name for each in view.values())
        if PARTY in view and fold(view[PARTY].name) != self.rules.party:
            short[in_prose(view[PARTY].name)] = f"the {self.rules.party}"
        return short | {in_prose(e.name): in_prose(e.short) for e in view.values() if e.short}

    def _moved(self, number: int, labels: Mapping[str, str]) -> list[Moved]:
        def tracks(board: Board) -> dict[str, tuple[Track, ...]]:
            own = {id: e.tracks for id, e in self.viewer.view(board).items() if not e.ended}
            return own | {"": self.viewer.world_clocks(board)}

        played = self.history[number - 1]
        before = self.history[number - 2].board if number > 1 else played.opening
        return tracks_moved(tracks(before), tracks(played.board), labels)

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
            rules, looming = self.rules, partial(self._looming, number)
            self._drafts[number] = Draft(
                wording_of(rules.name), rules.round, number, self._beats(number), looming
            )
        return self._drafts[number]

    def _remembered_beats(self, number: int) -> list[Beat]:
        return [
            remembered(beat, partial(self._earlier, number, place))
            for place, step in enumerate(self.history[number - 1].steps)
            if step.event.kind not in self.beats.BOOKKEEPING
            and (beat := self._as_it_seemed(step, number))
        ]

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
