"""A campaign's recaps and titles, for one viewer."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Protocol

from zidara_journal.campaign.journal.history import Played
from zidara_journal.recaps.draft import Draft
from zidara_journal.recaps.grammar import short_names
from zidara_journal.recaps.line import Line, shortened
from zidara_journal.recaps.memory import remembered, with_gains
from zidara_journal.recaps.moments import Moment, leads_of, moments_of
from zidara_journal.recaps.recap import Moved, Recap, arranged, tracks_moved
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

    @property
    def short_names(self) -> Mapping[str, str]: ...

    def view(self, board: Board) -> dict[str, Sheet]: ...

    def world_clocks(self, board: Board) -> tuple[Track, ...]: ...

    def beat(self, step: Step[Board], number: int) -> Beat | None: ...

    def line(self, step: Step[Board], number: int) -> Line | None: ...

    def looming(self, before: Board, board: Board, number: int) -> list[Beat]: ...


def _as_a_label(name: str) -> str:
    return name[:1].upper() + name[1:]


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
        short = self.viewer.short_names
        labels = {id: _as_a_label(short.get(in_prose(e.name), e.name)) for id, e in view.items()}
        if self.public:
            missed = [
                Moment(line.beat.actor, labels.get(line.beat.actor, ""), line.story, hidden=True)
                for step in played.steps
                if (line := self.viewer.line(step, number)) and line.weight and line.story
                if not _is_alike(line.beat, self.public.viewer.beat(step, number))
            ]
            recap = self.public.recap(number)
            return recap._replace(rest=[*recap.rest, *missed], tracks=self._moved(number, labels))
        wording = wording_of(self.rules.name)

        def own_words(beat: Beat) -> tuple[list[Moment], list[Moment]]:
            return leads_of(beat, labels), list(moments_of(beat, wording, self.rules.round, labels))

        paragraphs, phrasings = self._draft(number).account(self._later_names(view))
        return arranged(paragraphs, self._beats(number), own_words)._replace(
            tracks=self._moved(number, labels), phrasings=phrasings
        )

    def _later_names(self, view: Mapping[str, Sheet]) -> dict[str, str]:
        """What each side is called once it has been named."""
        first = {
            id: self.viewer.short_names.get(in_prose(e.name), in_prose(e.name))
            for id, e in view.items()
        }
        later = {name: name for name in first.values()} | short_names(first.values())
        if PARTY in view and fold(view[PARTY].name) != self.rules.party:
            later[first[PARTY]] = f"the {self.rules.party}"
        return later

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
            shortened(
                remembered(beat, partial(self._earlier, number, place)), self.viewer.short_names
            )
            for place, step in enumerate(self.history[number - 1].steps)
            if step.event.kind not in self.beats.BOOKKEEPING
            and (beat := self._as_it_seemed(step, number))
        ]

    def _looming(self, number: int) -> list[Beat]:
        played = self.history[number - 1]
        found = self.viewer.looming(played.opening, played.board, number)
        earlier = partial(self._earlier, number, len(played.steps))
        return [shortened(with_gains(each, earlier), self.viewer.short_names) for each in found]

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
