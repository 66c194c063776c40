"""Which words tell each kind of event, and which events a viewer hears of at all."""

from collections.abc import Callable
from typing import Any

from zidara_journal.rules import telling
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Told
from zidara_journal.rules.events import Event, Joined, Left, PassedOver
from zidara_journal.rules.grammar import quoted, sentences
from zidara_journal.rules.turn import Step
from zidara_journal.rules.viewer import Viewer
from zidara_journal.rules.zidara.board import Board
from zidara_journal.rules.zidara.events import (
    AgendaWritten,
    Broken,
    Finished,
    Happened,
    PressuresNamed,
    SceneRecorded,
    Snapped,
    WarPaidFor,
)
from zidara_journal.rules.zidara.moves.advance import Advanced
from zidara_journal.rules.zidara.moves.ask import Asked
from zidara_journal.rules.zidara.moves.attack import Attacked
from zidara_journal.rules.zidara.moves.buy import Bought
from zidara_journal.rules.zidara.moves.deal import Dealt
from zidara_journal.rules.zidara.moves.interfere import Interfered
from zidara_journal.rules.zidara.moves.move_on_the_crew import CameForTheCrew
from zidara_journal.rules.zidara.moves.recover import Recovered
from zidara_journal.rules.zidara.moves.strike import Struck
from zidara_journal.rules.zidara.moves.win_back import WonBack
from zidara_journal.rules.zidara.moves.work_at import WorkedAt
from zidara_journal.rules.zidara.moves.work_for_it import Hired
from zidara_journal.rules.zidara.reminders import PAY
from zidara_journal.rules.zidara.wording import crew, factions
from zidara_journal.rules.zidara.wording.telling import Telling

# These leave out a hidden side themselves, and still have something to tell.
TOLD_IN_PART = ("pressure", "broken")


def tell(step: Step[Board], number: int, viewer: Viewer[Board]) -> Told | None:
    event, it = step.event, Telling[Event](step, number, viewer)
    sides = (event.actor, event.target) if event.kind not in TOLD_IN_PART else ()
    hidden = event.hidden and event.kind != "broken"
    if type(event) not in WORDING or (hidden and not viewer.may_know(False)):
        return None
    if not all(it.sees(id) for id in sides if id not in ("", PARTY)):
        return None
    if event.kind == "broken" and not it.sees(event.actor):
        return None
    return WORDING[type(event)](it)


def pressure(it: Telling[PressuresNamed]) -> Told | None:
    event = it.event
    who = event.actor if event.actor and it.sees(event.actor) else ""
    named = {"world": it.say(event.world), "party": it.say(event.party)}
    named["personal"] = it.say(event.personal)
    lead = it.one_of("All eyes were on {}", "The talk was all of {}", "No one could ignore {}")
    story = sentences(lead.format(it.actor) if who else "", *named.values())
    named["faction"] = it.actor if who else ""
    summary = sentences(*(f"{kind} pressure: {text}" for kind, text in named.items() if text))
    return it.told("pressure", "Under pressure", story, summary, sides=(who,)) if story else None


def scene(it: Telling[SceneRecorded]) -> Told | None:
    event, lines, weight = it.event, list[str](), 1
    who, crew_name = it.name(event.actor or PARTY), it.name(PARTY)
    touched = {change.path.split(".")[-1] for change in event.changes}
    secret_reminders = {id for id, each in it.before.reminders.items() if each.hidden}
    if touched & secret_reminders and not (it.viewer.may_know(False) or event.uncovered):
        return None
    if event.betrayal:
        lines.append(f"To {who} it was a betrayal, and there is no way back from it")
        weight = 6
    if thing := it.item_name(event.gave):
        lines.append(f"{quoted(thing)} passed from {who} to {it.target}")
    if offered := it.say(event.offered):
        lines.append(f"{who} offered {crew_name} a job: {offered}")
    if outcome := event.outcome:
        job = it.say(event.job)
        job = f"a job for {who}" + (
            f", {quoted(job)}" + ("," if outcome == "done" else "") if job else ""
        )
        paid = f"{crew_name} finished {job} and earned {PAY[event.pay]}"
        lines.append(paid if outcome == "done" else f"{crew_name} failed {job}")
    lines += [f"The {kind} is no secret any more" for kind in event.uncovered]
    if war := event.war:
        phrase = {
            "declared": "It came to open war between {} and {}",
            "won": "The day went to {} in the war against {}",
            "peace": "Peace was made between {} and {}",
        }[war]
        lines.append(phrase.format(who, it.target))
    if event.big:
        lines.append(f"It was the biggest thing that {crew_name} had pulled off in a long while")
    told = telling.tell_scene(it, lines, weight)
    if told and war in ("declared", "peace"):
        world = told.world or sentences(lines[-1])
        headline = "War" if war == "declared" else "Peace"
        return told._replace(headline=headline, weight=8, world=world, hostile=war == "declared")
    return told


WORDING: dict[type[Event], Callable[[Telling[Any]], Told | None]] = {
    Joined: telling.tell_join,
    Left: telling.tell_leave,
    PressuresNamed: pressure,
    SceneRecorded: scene,
    Advanced: factions.advance,
    Attacked: factions.attack,
    AgendaWritten: factions.scheme,
    Recovered: factions.recover,
    Bought: factions.buy,
    CameForTheCrew: factions.move_on_the_crew,
    Happened: factions.happens,
    Broken: factions.broken,
    PassedOver: factions.came_to_nothing,
    WarPaidFor: factions.war_cost,
    Snapped: factions.snap,
    Interfered: crew.interfere,
    Struck: crew.strike,
    Dealt: crew.deal,
    Hired: crew.work_for_it,
    WorkedAt: crew.work_at,
    Finished: crew.finished,
    WonBack: crew.win_back,
    Asked: crew.ask,
}
