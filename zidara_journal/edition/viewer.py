"""A campaign as one viewer knows it: its boards, its beats and its recaps."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.edition.gm_marks import marked_sheet
from zidara_journal.edition.shifts import View, shift_details, shifts
from zidara_journal.edition.writer.grammar import short_names
from zidara_journal.edition.writer.line import Line
from zidara_journal.edition.writer.memory import remembered
from zidara_journal.edition.writer.passages import Passage
from zidara_journal.edition.writer.recap import Draft, Recap
from zidara_journal.edition.writer.wording import Piece, wording_of
from zidara_journal.rules.board import PARTY, Board, evolve
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.names import fold, unstressed
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views.beat import Beat
from zidara_journal.rules.views.display import Sheet
from zidara_journal.rules.views.viewer import Viewer

# Gives a line of the GM's as plain text, for the GM or for players.
Say = Callable[[str, bool], str]
# A downtime's steps with their places, by the id of each side and item that their events name.
Mentions = dict[str, list[tuple[int, Step[Any]]]]


class CampaignViewer(Viewer[Any]):
    """Nothing is worked out until it is asked for, and nothing twice."""

    def __init__(
        self,
        campaign: Campaign,
        now: Board,
        gm: bool,
        say: Say,
        address_in: Callable[[str], str] = lambda _: "",
    ) -> None:
        said: dict[str, str] = {}

        def plain(text: str) -> str:
            if text not in said:
                said[text] = unstressed(say(text, gm))
            return said[text]

        super().__init__(now, gm, campaign.rule_settings, plain, address_in)
        self.rules, self.history, self.gm = campaign.rules, campaign.history, gm
        # The GM's edition marks whatever the players' lacks.
        self.players = CampaignViewer(campaign, now, False, say, address_in) if gm else None
        # By the identity of a step, which is kept so that no other can take its place.
        self._beats: dict[int, tuple[Step[Any], Beat | None]] = {}
        self._drafts: dict[int, Draft] = {}
        self._titles: list[str] = []
        self._mentions: dict[int, Mentions] = {}

    def view(self, board: Board, ids: Iterable[str] | None = None) -> dict[str, Sheet]:
        sides = board.sides()
        sheets = (self.sheet(board, id) for id in (sides if ids is None else ids) if id in sides)
        return {sheet.id: sheet for sheet in sheets if sheet}

    def sheet(self, board: Board, id: str) -> Sheet | None:
        sheet, say = self.rules.view(board, id, self), self.say
        if sheet is None:
            return None
        facts = (e._replace(text=say(e.text), link=self.address_in(e.text)) for e in sheet.facts)
        sheet = sheet._replace(
            facts=tuple(fact for fact in facts if fact.text),
            secret=say(sheet.secret),
            revealed=tuple(evolve(each, text=say(each.text)) for each in sheet.revealed),
        )
        return marked_sheet(sheet, self.players.sheet(board, id)) if self.players else sheet

    def beat(self, step: Step[Any], number: int) -> Beat | None:
        if id(step) not in self._beats:
            beat = self.rules.beat(step, number, self)
            if beat and beat.move in ("scene", "edit"):
                beat = self._with_shifts(beat, step)
            self._beats[id(step)] = step, beat
        return self._beats[id(step)][1]

    def heard_of(self, step: Step[Any], number: int) -> bool:
        """Of the event itself, and not only of what it left on the board."""
        beat = self.beat(step, number)
        return beat is not None and beat.kind != "shown"

    def line(self, step: Step[Any], number: int) -> Line | None:
        if not (beat := self.beat(step, number)):
            return None
        line = Line(beat, wording_of(self.rules.name), self.rules.round)
        if self.players:
            public = self.players.line(step, number)
            line.hidden = public is None
            line.partly_hidden = public is not None and _shown(public) != _shown(line)
        return line

    def lines(self, steps: Iterable[Step[Any]], number: int) -> tuple[Line, ...]:
        return tuple(filter(None, (self.line(step, number) for step in steps)))

    def recap(self, number: int) -> Recap:
        """The GM reads what the players do, and then what they missed."""
        played = self.history[number - 1]
        if not self.players:
            view = self.view(played.board)
            short = short_names(each.name for id, each in view.items() if id != PARTY)
            if PARTY in view and fold(view[PARTY].name) != self.rules.party:
                short[mid(view[PARTY].name)] = f"the {self.rules.party}"
            return self._draft(number).recap(short)
        recap = self.players.recap(number)
        missed = [
            Passage((Piece(line.story),), hidden=True)
            for step in played.steps
            if (line := self.line(step, number)) and line.weight and line.story
            if not _is_alike(line.beat, self.players.beat(step, number))
        ]
        return recap._replace(paragraphs=[*recap.paragraphs, missed]) if missed else recap

    def title(self, number: int) -> str:
        """It is always the players', and no earlier downtime has it."""
        if self.players:
            return self.players.title(number)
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
                if step.event.kind not in rules.bookkeeping and (beat := self.beat(step, number))
            ]
            looming = partial(rules.looming, played.opening, played.board, number, self)
            self._drafts[number] = Draft(
                wording_of(rules.name), rules.round, number, beats, looming
            )
        return self._drafts[number]

    def _earlier(self, number: int, place: int, id: str, gap: int) -> Iterator[Beat]:
        """Those before that step, the latest first, until `gap` downtimes go by with none."""
        latest = number
        for then in range(number, 0, -1):
            if latest - then > gap:
                return
            for at, step in reversed(self._mentions_in(then).get(id, ())):
                if (then, at) < (number, place) and (beat := self.beat(step, then)):
                    latest = then
                    yield beat

    def _mentions_in(self, number: int) -> Mentions:
        if number not in self._mentions:
            found = self._mentions[number] = {}
            for place, step in enumerate(self.history[number - 1].steps):
                if step.event.kind not in self.rules.bookkeeping:
                    for value in {each for each in vars(step.event).values() if type(each) is str}:
                        found.setdefault(value, []).append((place, step))
        return self._mentions[number]

    def _with_shifts(self, beat: Beat, step: Step[Any]) -> Beat | None:
        """The GM can set any value, so what such an event changed is read off the board."""
        touched = {part for change in step.event.changes for part in change.path.split(".")[:2]}
        ids = [id for id in step.after.sides() if id in touched]
        after: View = self.view(step.after, ids)
        found = shift_details(beat, shifts(self.view(step.before, ids), after), after)
        if not (found or beat.details or beat.names.get("why") or beat.corrects):
            return None
        ending = [each for each in beat.details if each.kind == "world"]
        details = [each for each in beat.details if each not in ending]
        return beat._replace(
            details=(*details, *(detail for _, detail in found), *ending),
            sides=tuple(dict.fromkeys((*beat.sides, *(side for side, _ in found)))),
        )


def _is_alike(beat: Beat, public: Beat | None) -> bool:
    """Whether players saw the same thing done, and by whom, if with fewer figures."""
    return public is not None and (public.move, public.actor) == (beat.move, beat.actor)


def _shown(line: Line) -> tuple[object, ...]:
    return line.summary, line.rolls, line.beat.rounds
