"""Which words tell each kind of event, and which events an audience hears of at all."""

from collections.abc import Callable

from zidara_journal.rules import telling
from zidara_journal.rules.audience import Audience
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Told
from zidara_journal.rules.grammar import sentences
from zidara_journal.rules.operations import operation_wording as operation
from zidara_journal.rules.operations.board import Board, Goal
from zidara_journal.rules.operations.sight import Known
from zidara_journal.rules.operations.telling import Telling
from zidara_journal.rules.turn import Step

# These are felt even when no one knows who was behind them.
FELT = ("aid faction", "aid nation", "faction conflict", "subvert faction", "subvert nation")


def tell(step: Step[Board], number: int, audience: Audience[Board]) -> Told | None:
    event = step.event
    if event.kind not in WORDING or (event.hidden and not audience.gm):
        return None
    it = Telling(step, number, audience)
    if event.target and not it.sight.of(event.target) and not event.fact("search"):
        return None
    if event.actor and not it.sight.of(event.actor) and not _is_felt(it):
        return None
    return WORDING[event.kind](it)


def _is_felt(it: Telling) -> bool:
    event = it.event
    if event.kind not in FELT or not it.audience.sees(it.after.factions[event.actor]):
        return False
    return event.kind == "faction conflict" or (it.won and it.points > 0)


def scene(it: Telling) -> Told | None:
    event = it.event
    if event.actor not in ("", PARTY) and not it.audience.gm:
        touched = {part for change in event.changes for part in change.path.split(".")}
        goals = (it.item(id) for id in touched)
        secret = any(
            isinstance(each, Goal) and not it.sight.goal_name(event.actor, each) for each in goals
        )
        # What the GM wrote of a faction in disguise is sure to be about who it really is.
        if secret or it.sight.of(event.actor) == Known.BY_COVER:
            return None
    lines = [f"{it.actor} and {it.target} parted ways"] if event.target else []
    fall = sentences(f"{it.actor} fell apart") if event.fact("broken") else ""
    told = telling.tell_scene(it, [*lines, fall], 1)
    return (
        told._replace(headline=f"The fall of {it.actor}", weight=9, world=told.world or fall)
        if told and fall
        else told
    )


def finished(it: Telling) -> Told | None:
    if not (name := it.goal()):
        return None
    world = sentences(
        it.say(it.event.choices.get("world", "")) or f"{it.actor} saw it through: {name}"
    )
    opening = it.one_of(
        "For {}, the long work was over",
        "Months of effort by {} bore fruit",
        "Then {} got there at last",
    )
    story = sentences(opening.format(it.actor), world)
    return it.told("world", name[1:-1], story, f"{it.actor} achieved {name}", weight=9, world=world)


def upkeep(it: Telling) -> Told | None:
    paid, unpaid = it.event.number("paid"), it.event.number("unpaid")
    story = f"{it.actor} couldn’t meet the month’s bills, and the members noticed" if unpaid else ""
    summary = f"{it.actor} paid {paid} WP in upkeep" + (
        f", and fell {unpaid} short" if unpaid else ""
    )
    return (
        it.told("faction" if unpaid else "upkeep", "Bills unpaid", story, summary, weight=2)
        if it.figures("yes")
        else None
    )


def income(it: Telling) -> Told | None:
    told = it.operation("", f"{it.actor} took in {it.points} WP", part="upkeep", outcome="")
    return told._replace(story="") if it.figures("yes") else None


def unrest(it: Telling) -> Told:
    if it.won:
        return it.operation(
            "Close to breaking", f"{it.actor} came close to splitting, but held together", weight=4
        )
    story = sentences(
        f"{it.actor} split"
        + (f", and those who left became {it.target}" if it.event.target else "")
    )
    return it.operation(f"Schism in {it.actor}", story, weight=9, world=story, part="world")


def dissolved(it: Telling) -> Told:
    story = f"The alliance of {it.actor} and {it.target} fell apart over unpaid dues"
    return it.told("faction", "An alliance ends", story, story, weight=5)


def dues(it: Telling) -> Told:
    return it.told(
        "upkeep", "", "", f"{it.actor} and {it.target} each paid 2 WP to keep their alliance"
    )


def lapsed(it: Telling) -> Told | None:
    if not it.sight.is_ours(it.event.actor):
        return None
    name = it.event.fact("move").title()
    summary = f"{name} lapsed: {it.actor} couldn’t pay for it, or it was no longer possible"
    return it.told("upkeep", "", "", summary)


WORDING: dict[str, Callable[[Telling], Told | None]] = {
    **telling.SHARED_WORDING,
    **dict.fromkeys(operation.INWARD, operation.inward),
    "abandon goal": operation.abandon_goal,
    "advance goal": operation.advance_goal,
    "aid faction": operation.aid_faction,
    "aid nation": operation.sway_leader,
    "alliance": operation.alliance,
    "faction conflict": operation.faction_conflict,
    "lobbying": operation.lobbying,
    "new goal": operation.new_goal,
    "spying": operation.spying,
    "subvert faction": operation.subvert_faction,
    "subvert nation": operation.sway_leader,
    "scene": scene,
    "finished": finished,
    "upkeep": upkeep,
    "income": income,
    "unrest": unrest,
    "dissolved": dissolved,
    "dues": dues,
    "lapsed": lapsed,
}
