"""A campaign as one viewer knows it: its boards, its beats and its recaps."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from zidara_journal.audience import TABLE, Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.edition.gm_marks import marked_by_id, marked_sheet
from zidara_journal.edition.learnt import Learnt, readers_among
from zidara_journal.edition.shifts import View, shift_details, shifts
from zidara_journal.marks.answers import EVERY_NOTE
from zidara_journal.marks.plain import without_marks
from zidara_journal.rules.board import Board, evolve
from zidara_journal.rules.clocks import Placed, clocks_on
from zidara_journal.rules.contract import Beats
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.rules.grammar import series
from zidara_journal.rules.renaming import with_todays_names
from zidara_journal.rules.told import knowing
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views.articles import cut_short, in_prose
from zidara_journal.rules.views.beat import Beat, Role
from zidara_journal.rules.views.clocks import (
    SHARED_KINDS,
    SHARED_ROLES,
    clocks_looming,
    shared_beat,
    wheels,
)
from zidara_journal.rules.views.display import Sheet, Track
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.text.names import unlinked, unstressed

if TYPE_CHECKING:
    # The writer is loaded when it is first needed, which for `status` is seldom.
    from zidara_journal.recaps.journal import Recaps
    from zidara_journal.recaps.line import Line
    from zidara_journal.recaps.recap import Recap

# Gives a line of the GM's as plain text, for an audience.
Say = Callable[[str, Audience], str]


class CampaignViewer(Viewer[Board]):
    """Nothing is worked out until it is asked for, and nothing twice."""

    def __init__(
        self,
        campaign: Campaign,
        now: Board,
        audience: Audience,
        say: Say,
        address_in: Callable[[str], str] = lambda _: "",
    ) -> None:
        said: dict[str, str] = {}

        def plain(text: str) -> str:
            if text not in said:
                said[text] = unstressed(say(text, audience))
            return said[text]

        self.learnt = Learnt(campaign, now, audience)
        self._players_named = campaign.vault.labels.players
        super().__init__(
            self.learnt.board(now), audience, campaign.rule_settings, plain, address_in
        )
        self.rules, self.history, self.dates = campaign.rules, campaign.history, campaign.dates
        # For data, in which a name keeps its marks of emphasis.
        self.as_typed = Viewer(
            now, audience, campaign.rule_settings, lambda text: say(text, audience)
        )
        # The GM's edition, and each player's, marks whatever the table's lacks.
        self.players = (
            CampaignViewer(campaign, now, TABLE, say, address_in) if audience != TABLE else None
        )
        # By the identity of a step, which is kept so that no other can take its place.
        self._beats: dict[int, tuple[Step[Board], Beat | None]] = {}
        # Likewise by that of a board, and then by side.
        self._sheets: dict[int, tuple[Board, dict[str, Sheet | None]]] = {}

    def view(self, board: Board, ids: Iterable[str] | None = None) -> dict[str, Sheet]:
        sides = board.sides()
        sheets = (self.sheet(board, id) for id in (sides if ids is None else ids) if id in sides)
        return {sheet.id: sheet for sheet in sheets if sheet}

    def sheet(self, board: Board, side: str) -> Sheet | None:
        _, sheets = self._sheets.setdefault(id(board), (board, {}))
        if side not in sheets:
            sheets[side] = self._sheet(board, side)
        return sheets[side]

    def _sheet(self, board: Board, id: str) -> Sheet | None:
        known = self.learnt.board(board)
        sheet, say = self.rules.view(known, id, self), self.say
        if sheet is None:
            return None
        clocks = () if sheet.masked or sheet.ended else wheels(known.side(id).clocks.values(), self)
        facts = (e._replace(text=say(e.text), link=self.address_in(e.text)) for e in sheet.facts)
        sheet = sheet._replace(
            facts=tuple(fact for fact in facts if fact.text),
            tracks=tuple(
                e._replace(name=with_todays_names(e.name, self.now))
                for e in (*sheet.tracks, *clocks)
            ),
            short="" if sheet.masked else say(self.latest(known.side(id)).short),
            secret=say(sheet.secret),
            revealed=tuple(evolve(each, text=say(each.text)) for each in sheet.revealed),
        )
        return marked_sheet(sheet, self.players.sheet(board, id)) if self.players else sheet

    def world_clocks(self, board: Board) -> tuple[Track, ...]:
        """Those that have no owner."""
        party = self.learnt.board(board).party
        found = wheels(party.world_clocks.values(), self) if self.sees(party) else ()
        return marked_by_id(found, self.players.world_clocks(board)) if self.players else found

    def clocks_seen(self, board: Board) -> Iterator[Placed]:
        """Those that are full too."""
        for each in clocks_on(self.learnt.board(board)):
            sheet = self.sheet(board, each.side)
            if sheet and not sheet.masked and self.sees_item(each.clock):
                yield each

    def beat(self, step: Step[Board], number: int) -> Beat | None:
        if id(step) not in self._beats:
            own, known = self._beats_of, self.learnt.step(step)
            viewer = self._knowing_all if known is not step and self.audience.is_gm else self
            if isinstance(step.event, SHARED_KINDS):
                beat = shared_beat(own.Perception(known, number, viewer), own.DIE_LABELS)
            else:
                beat = own.beat(known, number, viewer)
            if beat and beat.move in ("scene", "edit", "house"):
                beat = self._with_shifts(beat, step)
            self._beats[id(step)] = step, beat and beat.cast(self._roles)
        return self._beats[id(step)][1]

    @cached_property
    def _knowing_all(self) -> Viewer[Board]:
        """To the GM, what some players have been told reads as revealed in its own scene."""
        now = knowing(self.now, self.now.told.values())
        return Viewer(now, self.audience, self.settings, self.say, self.address_in)

    def heard_of(self, step: Step[Board], number: int) -> bool:
        """Of the event itself, and not only of what it left on the board."""
        beat = self.beat(step, number)
        return beat is not None and beat.kind != "shown"

    def line(self, step: Step[Board], number: int) -> "Line | None":
        from zidara_journal.recaps.line import Line
        from zidara_journal.recaps.wording import wording_of

        if not (beat := self.beat(step, number)):
            return None
        line = Line(beat, wording_of(self.rules.name), self.rules.round, self.short_names)
        if self.players:
            public = self.players.line(step, number)
            line.hidden = public is None
            line.partly_hidden = public is not None and _shown(public) != _shown(line)
        if self.audience.is_gm and isinstance(step.event, ScenePlayed):
            line.for_whom = series(readers_among(step.event.readers, self._players_named))
        return line

    def lines(self, steps: Iterable[Step[Board]], number: int) -> tuple["Line", ...]:
        return tuple(filter(None, (self.line(step, number) for step in steps)))

    def looming(self, before: Board, board: Board, number: int) -> list[Beat]:
        own, before, board = self._beats_of, self.learnt.board(before), self.learnt.board(board)
        clocks = clocks_looming(own.Perception, before, board, number, self)
        return [*own.looming(before, board, number, self), *clocks]

    def recap(self, number: int) -> "Recap":
        return self.recaps.recap(number)

    def title(self, number: int) -> str:
        return self.recaps.title(number)

    @cached_property
    def recaps(self) -> "Recaps":
        from zidara_journal.recaps.journal import Recaps

        return Recaps(self.rules, self.history, self, self.players.recaps if self.players else None)

    @cached_property
    def short_names(self) -> dict[str, str]:
        """As they stand in prose, by the whole names that they serve for."""
        named = ((self.say(e.name), self.say(e.short)) for e in self.now.sides().values())
        pairs = ((in_prose(name), in_prose(short or cut_short(name))) for name, short in named)
        return {name: short for name, short in pairs if short != name}

    @cached_property
    def _beats_of(self) -> Beats[Board]:
        return self.rules.beats()

    @cached_property
    def _roles(self) -> dict[str, Role]:
        return {**SHARED_ROLES, **self._beats_of.ROLES}

    def _with_shifts(self, beat: Beat, step: Step[Board]) -> Beat | None:
        """The GM can set any value, so what such an event changed is read off the board."""
        touched = {part for change in step.event.changes for part in change.path.split(".")[:2]}
        ids = [id for id in step.after.sides() if id in touched]
        after: View = self.view(step.after, ids)
        found = shift_details(beat, shifts(self.view(step.before, ids), after), after)
        if not (
            found or beat.move == "house" or beat.details or beat.names.get("why") or beat.corrects
        ):
            return None
        ending = [each for each in beat.details if each.kind == "world"]
        details = [each for each in beat.details if each not in ending]
        return beat._replace(
            weight=max([beat.weight, *(detail.weight for _, detail in found)]),
            details=(*details, *(detail for _, detail in found), *ending),
            sides=tuple(dict.fromkeys((*beat.sides, *(side for side, _ in found)))),
        )


def _shown(line: "Line") -> tuple[object, ...]:
    return line.summary, line.rolls, line.beat.rounds


def bare_viewer(campaign: Campaign, now: Board, audience: Audience) -> CampaignViewer:
    """One that needs no notes, for deciding which pages there are."""

    def say(text: str, audience: Audience) -> str:
        if audience.is_gm:
            return unlinked(text)
        shown = campaign.settings.marks.as_for(audience).shown_in(EVERY_NOTE)
        return unlinked(without_marks(text, campaign.vault.labels, shown)).strip()

    return CampaignViewer(campaign, now, audience, say)
