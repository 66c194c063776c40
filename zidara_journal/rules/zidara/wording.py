"""Which words tell each kind of event, and which events an audience hears of at all."""

from collections.abc import Callable

from zidara_journal.rules import telling
from zidara_journal.rules.audience import Audience
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Told
from zidara_journal.rules.grammar import quoted, sentences
from zidara_journal.rules.turn import Step
from zidara_journal.rules.zidara import crew_wording as crew
from zidara_journal.rules.zidara import faction_wording as faction
from zidara_journal.rules.zidara.board import Board
from zidara_journal.rules.zidara.reminders import PAY
from zidara_journal.rules.zidara.telling import Telling

# These leave out a hidden side themselves, and still have something to tell.
TOLD_IN_PART = ("pressure", "broken")


def tell(step: Step[Board], number: int, audience: Audience[Board]) -> Told | None:
    event, it = step.event, Telling(step, number, audience)
    sides = (event.actor, event.target) if event.kind not in TOLD_IN_PART else ()
    hidden = event.hidden and event.kind != "broken"
    if event.kind not in WORDING or (hidden and not audience.gm):
        return None
    if not all(it.sees(id) for id in sides if id not in ("", PARTY)):
        return None
    if event.kind == "broken" and not it.sees(event.actor):
        return None
    return WORDING[event.kind](it)


def pressure(it: Telling) -> Told | None:
    event = it.event
    who = event.actor if event.actor and it.sees(event.actor) else ""
    named = {kind: it.say(event.fact(kind)) for kind in ("world", "party", "personal")}
    lead = it.one_of("All eyes were on {}", "The talk was all of {}", "No one could ignore {}")
    story = sentences(lead.format(it.actor) if who else "", *named.values())
    named["faction"] = it.actor if who else ""
    summary = sentences(*(f"{kind} pressure: {text}" for kind, text in named.items() if text))
    return it.told("pressure", "Under pressure", story, summary, sides=(who,)) if story else None


def scene(it: Telling) -> Told | None:
    event, lines, weight = it.event, [], 1
    who, crew_name = it.name(event.actor or PARTY), it.name(PARTY)
    touched = {change.path.split(".")[-1] for change in event.changes}
    secret_reminders = {id for id, each in it.before.reminders.items() if each.hidden}
    if touched & secret_reminders and not (it.audience.gm or event.listed("uncovered")):
        return None
    if event.fact("betrayal"):
        lines.append(f"To {who} it was a betrayal, and there is no way back from it")
        weight = 6
    if thing := it.item_name(event.fact("gave")):
        lines.append(f"{quoted(thing)} passed from {who} to {it.target}")
    if offered := it.say(event.fact("offered")):
        lines.append(f"{who} offered {crew_name} a job: {offered}")
    if outcome := event.fact("outcome"):
        job = it.say(event.fact("job"))
        job = f"a job for {who}" + (f", {quoted(job)}" + "," * (outcome == "done") if job else "")
        paid = f"{crew_name} finished {job} and earned {PAY[event.fact('pay')]}"
        lines.append(paid if outcome == "done" else f"{crew_name} failed {job}")
    lines += [f"The {kind} is no secret any more" for kind in event.listed("uncovered")]
    if war := event.fact("war"):
        phrase = {
            "declared": "It came to open war between {} and {}",
            "won": "The day went to {} in the war against {}",
            "peace": "Peace was made between {} and {}",
        }[war]
        lines.append(phrase.format(who, it.target))
    if event.fact("big"):
        lines.append(f"It was the biggest thing that {crew_name} had pulled off in a long while")
    told = telling.tell_scene(it, lines, weight)
    if told and war in ("declared", "peace"):
        world = told.world or sentences(lines[-1])
        headline = "War" if war == "declared" else "Peace"
        return told._replace(headline=headline, weight=8, world=world, hostile=war == "declared")
    return told


WORDING: dict[str, Callable[[Telling], Told | None]] = {
    **telling.SHARED_WORDING,
    "scene": scene,
    "pressure": pressure,
    "advance": faction.advance,
    "attack": faction.attack,
    "scheme": faction.scheme,
    "agenda": faction.scheme,
    "recover": faction.recover,
    "rebuild": faction.recover,
    "buy": faction.buy,
    "move on the crew": faction.move_on_the_crew,
    "happens": faction.happens,
    "broken": faction.broken,
    "failed": faction.came_to_nothing,
    "lapsed": faction.came_to_nothing,
    "war cost": faction.war_cost,
    "snap": faction.snap,
    "interfere": crew.interfere,
    "strike": crew.strike,
    "deal": crew.deal,
    "work for it": crew.work_for_it,
    **dict.fromkeys(("goal", "project", "aspiration"), crew.work_at),
    "finished": crew.finished,
    "win back": crew.win_back,
    "ask": crew.ask,
}
