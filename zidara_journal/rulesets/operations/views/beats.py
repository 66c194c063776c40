"""Which events a viewer perceives, and the beats of goals, maintenance, upkeep and scenes."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.events import Event, PassedOver, SheetEvent
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views.beat import Beat, Role
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.operations import upkeep
from zidara_journal.rulesets.operations.board import Board, Goal
from zidara_journal.rulesets.operations.checks import Checked
from zidara_journal.rulesets.operations.effects import GoalFinished
from zidara_journal.rulesets.operations.moves import goals, influence, wealth
from zidara_journal.rulesets.operations.moves.alliance import DUES
from zidara_journal.rulesets.operations.moves.conflict import Fought
from zidara_journal.rulesets.operations.moves.factions import FactionAided, FactionSubverted
from zidara_journal.rulesets.operations.moves.nation import LeaderSwayed
from zidara_journal.rulesets.operations.scenes.changes import SceneRecorded
from zidara_journal.rulesets.operations.views import active_beats  # noqa: F401  (it registers its own)
from zidara_journal.rulesets.operations.views.knowledge import Known
from zidara_journal.rulesets.operations.views.perception import DIE_LABELS as DIE_LABELS
from zidara_journal.rulesets.operations.views.perception import Perception as Perception
from zidara_journal.rulesets.operations.views.perception import (
    beat_of,
    is_search,
)

BOOKKEEPING = ("expire", "income", "dues")
ROUTINE = (*BOOKKEEPING, "upkeep", "advance goal", "earn wealth", "recruitment", "relieve tension")
ROLES = {
    "advance": Role.STEP,
    "happens": Role.ENDING,
    "abandon": Role.GIVING_UP,
    "cause": Role.FRESH_START,
    "broken": Role.FALL,
    "aid": Role.OVERTURE,
    "alliance": Role.OVERTURE,
    "spy": Role.PRYING,
}
# How near to splitting a faction is when people start to say so.
RESTLESS = 5
# How much a goal looms, by how far along it is.
STAGES = {"unbegun": 1, "far": 2, "half": 3, "near": 5}


def beat(step: Step[Board], number: int, viewer: Viewer[Board]) -> Beat | None:
    event, it = step.event, Perception(step, number, viewer)
    if isinstance(event, SheetEvent):
        return it.sheet_beat()
    is_open = (
        viewer.may_know(not event.hidden)
        and (not event.target or it.knows(event.target) or is_search(event))
        and (not event.actor or it.knows(event.actor) or _is_felt(it))
    )
    if found := beat_of(event, it) if is_open else None:
        return found
    if not isinstance(event, SceneRecorded):
        return None
    it = Perception(step, number, viewer)
    _note_fall(event, it)
    return it.what_shows()


def _is_felt(it: Perception) -> bool:
    """Whether it shows even when no one knows who was behind it."""
    event = it.event
    if not it.viewer.sees(it.after.factions[event.actor]):
        return False
    if isinstance(event, FactionAided | FactionSubverted | LeaderSwayed):
        return event.degree > 0 and event.points > 0
    return isinstance(event, Fought)


def looming(before: Board, board: Board, number: int, viewer: Viewer[Board]) -> list[Beat]:
    """What is about to happen, as far as figures are known. What has just changed weighs more."""
    found, settings = [], viewer.settings
    for faction in board.active():
        step = Step(Event(actor=faction.id), before, board)
        it, was = Perception(step, number, viewer), before.factions.get(faction.id, faction)
        sees_figures = it.sees_figures(faction.id)
        if sees_figures and faction.tension >= settings.splinter_tension - RESTLESS:
            is_new = number == 1 or was.tension < faction.tension
            found.append(it.beat("restless", 7) if is_new else it.beat("restless.still", 5))
        if sees_figures and faction.wp < faction.upkeep_cost(settings):
            found.append(
                it.beat("short.still" if was.wp < was.upkeep_cost(settings) else "short", 5)
            )
        for id, goal in faction.goals.items() if it.knows(faction.id) else ():
            if not it.goal(id):
                continue
            needs = goal.needed(settings)
            if not sees_figures:
                found.append(it.beat("looming.unknown", 2))
                continue
            stage = _stage(goal.gpp, needs)
            is_new = id not in was.goals or was.goals[id].gpp < goal.gpp
            weight = STAGES[stage] + (1 if is_new else 0) + (1 if faction.player else 0)
            kind = f"looming.{stage}" + ("" if is_new else ".still")
            found.append(it.beat(kind, weight, gpp=goal.gpp, needs=needs))
    return found


def _stage(gpp: int, needs: int) -> str:
    """One good success can bring two points."""
    if not gpp:
        return "unbegun"
    return "near" if needs - gpp <= 2 else "half" if 2 * gpp >= needs else "far"


@beat_of.register
def _advance_goal(event: goals.GoalAdvanced, it: Perception) -> Beat | None:
    if not (goal := it.goal(event.goal)):
        return None
    it.outcome, needs = "won" if event.degree > 0 else "lost", goal.needed(it.viewer.settings)
    if not event.points:
        return it.operation("advance.lost", 1)
    stage = _stage(goal.gpp, needs) if goal.gpp < needs else "done"
    it.figures(f"progress.{stage}", points=event.points, gpp=goal.gpp, needs=needs)
    if goal.gpp >= needs:
        return it.operation("advance.won.past", 0)
    is_leap = event.points > 2 and it.sees_figures(event.actor)
    return it.operation("advance.won.leap" if is_leap else "advance.won", 3 if is_leap else 2)


@beat_of.register
def _abandon_goal(event: goals.GoalAbandoned, it: Perception) -> Beat | None:
    if not it.goal(event.goal):
        return None
    if not event.degree:
        it.figures("tension rose", side=it.name(event.actor), points=1)
    return it.checked("abandon", 5, 4)


@beat_of.register
def _new_goal(event: goals.GoalProposed, it: Perception) -> Beat | None:
    if goal := it.goal(event.goal):
        it.note_rival(goal)
    if goal or (not event.degree and it.knowledge.is_ours(event.actor)):
        return it.checked("cause", 3, **it.introduction(event.actor))
    return None


@beat_of.register
def _finished(event: GoalFinished, it: Perception) -> Beat | None:
    if not (goal := it.goal(event.goal)):
        return None
    it.part = "world"
    it.world(event.choices.get("world", ""))
    it.note_rival(goal)
    weight = 10 if it.after.factions[event.actor].player else 9
    return it.beat("happens", weight, **it.introduction(event.actor))


@beat_of.register
def _routine(event: Checked, it: Perception) -> Beat:
    """Any operation that has no beat of its own."""
    points = event.points if it.sees_figures(event.actor) else 0
    weight = 0 if event.kind == wealth.EarnWealth.name else 1
    return it.checked(event.kind, weight, points=points or "", pending=it.pending_goal())


@beat_of.register
def _investment(event: wealth.CapitalEarned | wealth.UpkeepReduced, it: Perception) -> Beat:
    it.outcome = "won" if event.degree > 0 else ""
    if isinstance(event, wealth.CapitalEarned):
        it.figures("capital", points=f"{event.points:,}", capital=event.capital.title())
        is_seen = it.sees_figures(event.actor)
        return it.operation(f"{event.kind}.{event.capital}" if is_seen else event.kind, 1)
    it.figures("upkeep fell")
    return it.operation(event.kind, 1)


@beat_of.register
def _lobbying(event: influence.Lobbied, it: Perception) -> Beat | None:
    if not it.leader(event.leader):
        return None
    it.outcome = "won" if event.degree > 0 else "lost"
    if event.points:
        it.figures("backing", points=event.points)
    return it.operation("lobby.won" if event.points else "lobby.lost", 2 if event.points else 1)


@beat_of.register
def _upkeep(event: upkeep.UpkeepPaid, it: Perception) -> Beat | None:
    if not it.sees_figures(event.actor):
        return None
    it.part = "faction" if event.unpaid else "upkeep"
    kind, weight = ("arrears", 3) if event.unpaid else ("upkeep", 0)
    return it.beat(kind, weight, wp=event.paid, short=event.unpaid)


@beat_of.register
def _income(event: upkeep.Income, it: Perception) -> Beat | None:
    it.part = "upkeep"
    return it.operation("income", 0, wp=event.points) if it.sees_figures(event.actor) else None


@beat_of.register
def _unrest(event: upkeep.Unrest, it: Perception) -> Beat:
    if not event.degree:
        it.part, it.turned = "world", [event.target] if event.target else []
    return it.checked("unrest", 5, 9)


@beat_of.register
def _dues(event: upkeep.DuesPaid | upkeep.Dissolved, it: Perception) -> Beat:
    it.part = "upkeep" if isinstance(event, upkeep.DuesPaid) else "faction"
    return it.beat(event.kind, 0 if it.part == "upkeep" else 7, wp=DUES)


@beat_of.register
def _lapsed(event: PassedOver, it: Perception) -> Beat | None:
    it.part = "upkeep"
    is_ours = it.knowledge.is_ours(event.actor)
    return it.beat("lapsed", 0, move=event.move.title()) if is_ours else None


@beat_of.register
def _scene(event: SceneRecorded, it: Perception) -> Beat | None:
    if event.actor not in ("", PARTY):
        touched = {part for change in event.changes for part in change.path.split(".")}
        items = (it.item(id) for id in touched)
        named = (it.knowledge.goal_name(event.actor, e) for e in items if isinstance(e, Goal))
        # What the GM wrote of a faction in disguise is sure to be about who it really is.
        if (
            not it.viewer.may_know(all(named))
            or it.knowledge.faction(event.actor) == Known.BY_COVER
        ):
            return None

    def note_effects() -> None:
        if event.target:
            it.add("parted", 7)
        _note_fall(event, it)
        if any(change.path.endswith(".seat") for change in event.changes):
            for board, fate in ((it.before, "lost"), (it.after, "gained")):
                if it.is_open(board, event.actor):
                    it.concern(board.factions[event.actor].seat, "seat", event.actor, fate)

    return it.scene_beat(event, note_effects) if it.sees_all_touched() else None


def _note_fall(event: SceneRecorded, it: Perception) -> None:
    if event.broken and it.knows(event.actor):
        it.turned.append(event.actor)
        it.add("broken", 10, who=it.name(event.actor), whom="")
