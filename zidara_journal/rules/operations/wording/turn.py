"""The rest of a turn in words: scenes, upkeep and income."""

from zidara_journal.rules import telling
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Told
from zidara_journal.rules.events import Joined, Left, PassedOver
from zidara_journal.rules.grammar import sentences
from zidara_journal.rules.operations.board import Goal
from zidara_journal.rules.operations.moves.alliance import DUES
from zidara_journal.rules.operations.scenes.changes import Happened
from zidara_journal.rules.operations.upkeep import Dissolved, DuesPaid, Income, Unrest, UpkeepPaid
from zidara_journal.rules.operations.views.knowledge import Known
from zidara_journal.rules.operations.wording.telling import Telling, words


@words.register
def join(event: Joined, it: Telling) -> Told:
    return telling.tell_join(it)


@words.register
def leave(event: Left, it: Telling) -> Told:
    return telling.tell_leave(it)


@words.register
def scene(event: Happened, it: Telling) -> Told | None:
    if event.actor not in ("", PARTY) and not it.viewer.may_know(False):
        touched = {part for change in event.changes for part in change.path.split(".")}
        secret = any(isinstance(it.item(id), Goal) and not it.goal(id) for id in touched)
        # What the GM wrote of a faction in disguise is sure to be about who it really is.
        if secret or it.knows.faction(event.actor) == Known.BY_COVER:
            return None
    lines = [f"{it.actor} and {it.target} parted ways"] if event.target else []
    fall = sentences(f"{it.actor} fell apart") if event.broken else ""
    told = telling.tell_scene(it, [*lines, fall], 1)
    if told and fall:
        return told._replace(headline=f"The fall of {it.actor}", weight=9, world=told.world or fall)
    return told


@words.register
def upkeep(event: UpkeepPaid, it: Telling) -> Told | None:
    if not it.sees_figures(event.actor):
        return None
    summary = f"{it.actor} paid {event.paid} WP in upkeep"
    if not event.unpaid:
        return it.told("upkeep", "Bills unpaid", "", summary, weight=2)
    story = f"{it.actor} couldn’t meet the month’s bills, and the members noticed"
    summary += f", and fell {event.unpaid} short"
    return it.told("faction", "Bills unpaid", story, summary, weight=2)


@words.register
def income(event: Income, it: Telling) -> Told | None:
    if not it.sees_figures(event.actor):
        return None
    told = it.operation("", f"{it.actor} took in {event.points} WP")
    return told._replace(part="upkeep", story="", outcome="")


@words.register
def unrest(event: Unrest, it: Telling) -> Told:
    if event.degree:
        story = f"{it.actor} came close to splitting, but held together"
        return it.operation("Close to breaking", story, weight=4)
    leavers = f", and those who left became {it.target}" if event.target else ""
    story = sentences(f"{it.actor} split{leavers}")
    return it.operation(f"Schism in {it.actor}", story, weight=9)._replace(
        part="world", world=story
    )


@words.register
def dissolved(event: Dissolved, it: Telling) -> Told:
    story = f"The alliance of {it.actor} and {it.target} fell apart over unpaid dues"
    return it.told("faction", "An alliance ends", story, story, weight=5)


@words.register
def dues(event: DuesPaid, it: Telling) -> Told:
    summary = f"{it.actor} and {it.target} each paid {DUES} WP to keep their alliance"
    return it.told("upkeep", "", "", summary)


@words.register
def lapsed(event: PassedOver, it: Telling) -> Told | None:
    if not it.knows.is_ours(event.actor):
        return None
    why = f"{it.actor} couldn’t pay for it, or it was no longer possible"
    return it.told("upkeep", "", "", f"{event.move.title()} lapsed: {why}")
