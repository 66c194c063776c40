"""Which events a viewer perceives, and their beats."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.events import PassedOver, ScenePlayed, SheetEvent
from zidara_journal.rules.grammar import in_words
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views import perception
from zidara_journal.rules.views.beat import Beat, Role
from zidara_journal.rules.views.clocks import about_a_clock
from zidara_journal.rules.views.display import Roll
from zidara_journal.rules.views.pronouns import pronoun_of
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.clocks.board import Board, standing_name
from zidara_journal.rulesets.clocks.moves import Rolled
from zidara_journal.rulesets.clocks.views.sheets import sees_stat

BOOKKEEPING: tuple[str, ...] = ()
ROUTINE = ("advance", "hinder")
ROLES = {"advance": Role.STEP, "work": Role.LABOUR}
DIE_LABELS = {"own": "Roll"}
GRADES = ("low", "fair", "high", "best")


class Perception(perception.Perception[Board]):
    ROLES: ClassVar[Mapping[str, str]] = {"members": "member"}

    def dice(self, labels: Mapping[str, str]) -> tuple[Roll, ...]:
        """Their number would give away a stat that is hidden, which a house move may have rolled."""
        sides = [self.before.side(id) for id in (self.event.actor, self.event.target) if id]
        stats = ((side, name) for side in sides for name in side.stats)
        if isinstance(self.event, Rolled):
            stats = ((side, name) for side in sides[:1] for name in filter(None, [self.event.stat]))
        return super().dice(labels) if all(sees_stat(*e, self.viewer) for e in stats) else ()

    def pronouns(self, beat: Beat) -> Iterator[tuple[str, str]]:
        for id in beat.sides:
            if faction := self.viewer.now.factions.get(id):
                yield self.name(id), pronoun_of(self.name(id), face=self.say(faction.face))

    def note_standing(self) -> None:
        for id, now in self.after.factions.items():
            was = self.before.factions.get(id, now)
            if was.standing != now.standing and self.knows(id) and self.known_as(self.before, id):
                self.turned.append(id)
                way, rung = (
                    "rose" if now.standing > was.standing else "fell",
                    standing_name(now.standing),
                )
                self.add(
                    f"standing.{way}.{rung}",
                    5,
                    side=self.name(id),
                    standing=rung.lower(),
                    crew=self.name(PARTY),
                )


def beat(step: Step[Board], number: int, viewer: Viewer[Board]) -> Beat | None:
    event, it = step.event, Perception(step, number, viewer)
    if isinstance(event, SheetEvent):
        return it.sheet_beat()
    sides = {event.actor, event.target} - {"", PARTY}
    if not (viewer.may_know(not event.hidden) and all(map(it.knows, sides))):
        return it.what_shows()
    if isinstance(event, Rolled):
        return _rolled(event, it)
    if isinstance(event, PassedOver):
        # It doesn't say which clock it was meant for, which may be a hidden one.
        return it.beat("lapsed", 0) if viewer.may_know(event.actor == PARTY) else None
    assert isinstance(event, ScenePlayed)
    return (
        it.scene_beat(event, lambda: _note_fall(it)) if it.sees_all_touched() else it.what_shows()
    )


def _note_fall(it: Perception) -> None:
    id = it.event.actor or PARTY
    if it.after.side(id).ended and not it.before.side(id).ended:
        it.turned.append(id)
        it.add("fallen", 9)


def _rolled(event: Rolled, it: Perception) -> Beat | None:
    side, grade = it.before.side(event.actor), GRADES[event.grade]
    if not (clock := about_a_clock(it, event.clock, event.target)):
        return None
    it.rolls = it.dice(DIE_LABELS)
    it.part = "party" if event.actor == PARTY else "faction"
    it.names["ticks"] = in_words(event.ticks, "tick")
    if not event.ticks:
        return it.beat("futile" if event.kind == "hinder" else "stalled", 2)
    if event.kind == "hinder":
        it.harms = bool(event.target)
        return it.beat(f"hinder.{grade}", 4 + event.grade // 2 + it.at_us)
    kind = "help" if clock.id not in side.clocks else "work" if event.actor == PARTY else "advance"
    if not clock.is_open:
        return it.beat(f"{kind}.full", 4 if kind == "help" else 0)
    it.outcome = "won"
    return it.beat(
        f"{kind}.{grade}", (2, 2, 4, 5)[event.grade] if kind == "advance" else 4 + event.grade // 2
    )


def looming(before: Board, board: Board, number: int, viewer: Viewer[Board]) -> list[Beat]:
    """Nothing looms but clocks, which every ruleset shares."""
    return []
