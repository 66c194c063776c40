"""The board and its history, as one viewer may see them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from zidara_journal.campaign.journal import Played
from zidara_journal.edition.shifts import REVEALED, shifts
from zidara_journal.edition.writer import recap
from zidara_journal.rules.board import Board, evolve
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.display import (
    Fact,
    Held,
    Ladder,
    Odds,
    Relation,
    Sheet,
    Stat,
    Told,
    Track,
)
from zidara_journal.rules.events import Edited, Joined, ScenePlayed
from zidara_journal.rules.grammar import mid, quoted, sentence, sentences
from zidara_journal.rules.turn import Step
from zidara_journal.rules.viewer import Viewer

Shown = TypeVar("Shown", Stat, Ladder, Fact, Held, Relation)
Known = TypeVar("Known", Track, Odds)
# Gives a line of the GM's as plain text, for the GM or for players.
Say = Callable[[str, bool], str]


class CampaignViewer(Viewer[Any]):
    def __init__(
        self,
        rules: AnyRuleset,
        settings: Any,
        now: Board,
        gm: bool,
        say: Say,
        address_in: Callable[[str], str] = lambda _: "",
        history: Sequence[Played] = (),
    ) -> None:
        super().__init__(now, gm, settings, lambda text: say(text, gm))
        self.rules, self.address_in, self.gm, self.history = rules, address_in, gm, history
        # The GM's edition marks whatever the players' lacks.
        self.players = (
            CampaignViewer(rules, settings, now, False, say, address_in, history) if gm else None
        )

    def view(self, board: Board, ids: Iterable[str] | None = None) -> dict[str, Sheet]:
        sides = board.sides()
        sheets = (self.sheet(board, id) for id in (sides if ids is None else ids) if id in sides)
        return {sheet.id: sheet for sheet in sheets if sheet}

    def sheet(self, board: Board, id: str) -> Sheet | None:
        sheet = self.rules.view(board, id, self)
        if sheet is None:
            return None
        say = self.say
        facts = (Fact(f.label, say(f.text), self.address_in(f.text)) for f in sheet.facts)
        revealed = tuple(evolve(each, text=say(each.text)) for each in sheet.revealed)
        sheet = sheet._replace(
            facts=tuple(fact for fact in facts if fact.text),
            secret=say(sheet.secret),
            revealed=revealed,
        )
        return _marked(sheet, self.players.sheet(board, id)) if self.players else sheet

    def lines(self, steps: Iterable[Step[Any]], number: int) -> tuple[Told, ...]:
        return tuple(filter(None, (self.line(step, number) for step in steps)))

    def line(self, step: Step[Any], number: int) -> Told | None:
        event = step.event
        if isinstance(event, Joined) and number == 1:
            return None
        told = (
            self._edit(step, number)
            if isinstance(event, Edited)
            else self.rules.tell(step, number, self)
        )
        if told and isinstance(event, ScenePlayed):
            told = self._with_shifts(told, step)
        if told and self.players:
            public = self.players.line(step, number)
            same = public and (public.story, public.rolls) == (told.story, told.rolls)
            return told._replace(hidden=public is None, partly_hidden=bool(public) and not same)
        return told

    def recap(self, number: int) -> recap.Recap:
        return recap.Recap(recap.paragraphs(self.lines(self.history[number - 1].steps, number)))

    def title(self, number: int) -> str:
        players = self.players or self
        return recap.headline(players.lines(self.history[number - 1].steps, number))

    def _edit(self, step: Step[Any], number: int) -> Told | None:
        id = step.event.actor
        if number == 1 or not self.sheet(step.after, id):
            return None
        if not self.sheet(step.before, id):
            name = self.view(step.after, [id])[id].name
            story = sentence(f"{name} stepped into the open")
            return Told("scene", f"Enter {mid(name)}", story, story, (id,), weight=5)
        return self._with_shifts(Told("scene", "", "", "", (id,)), step)

    def _with_shifts(self, told: Told, step: Step[Any]) -> Told | None:
        """The GM can set any value, so what such an event changed is read off the board."""
        touched = {part for change in step.event.changes for part in change.path.split(".")[:2]}
        ids = [id for id in step.after.sides() if id in touched]
        after = self.view(step.after, ids)
        found = [
            each
            for each in shifts(self.view(step.before, ids), after)
            if each.label != REVEALED and quoted(each.new or each.old) not in told.summary
        ]
        lines = [
            f"{after[id].name}: {'; '.join(str(each) for each in found if each.side == id)}"
            for id in dict.fromkeys(each.side for each in found)
        ]
        sides = tuple(dict.fromkeys((*told.sides, *(each.side for each in found))))
        summary = sentences(told.summary, *lines)
        return told._replace(summary=summary, sides=sides) if summary else None


def marked(values: tuple[Shown, ...], public: tuple[Shown, ...]) -> tuple[Shown, ...]:
    return tuple(each if each in public else each._replace(hidden=True) for each in values)


def marked_by_id(values: tuple[Known, ...], public: tuple[Known | Held, ...]) -> tuple[Known, ...]:
    """What players know of in less detail isn't a secret."""
    ids = {each.id for each in public if each.id}

    def mark(each: Known) -> Known:
        return each._replace(partly_hidden=True) if each.id in ids else each._replace(hidden=True)

    return tuple(each if each in public else mark(each) for each in values)


def _marked(sheet: Sheet, public: Sheet | None) -> Sheet:
    if public is None:
        return sheet._replace(hidden=True)
    parts: dict[str, Any] = {
        name: marked(getattr(sheet, name), getattr(public, name))
        for name in ("stats", "ladders", "facts", "held", "relations")
    }
    return sheet._replace(
        tracks=marked_by_id(sheet.tracks, (*public.tracks, *public.held)),
        known_as="" if public.name == sheet.name else public.name,
        want_hidden=sheet.want != "" and public.want == "",
        **parts,
    )
