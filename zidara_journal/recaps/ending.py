"""Choosing what a recap closes on: what looms, each with this downtime's part in it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zidara_journal.recaps.moments import is_seen
from zidara_journal.recaps.outline import Outline
from zidara_journal.rules.views.beat import Beat, Role

# A second thing to look out for has to be at least this pressing.
PRESSING = 6
# What this downtime's move on it adds to the news in an agenda, by the move's sequel.
FRESHNESS = {"streak": 3, "at last": 2, "regained": 2}


class Prospect(NamedTuple):
    looming: Beat
    # The move that was made on it, or that its side made instead.
    move: Beat | None
    urgency: int

    @property
    def use(self) -> str:
        """Which of its phrasings tell of the move as well."""
        if not self.move:
            return "story"
        return self.move.outcome if self.move.subject == self.looming.subject else "busy"


def prospects(outline: Outline, looming: Sequence[Beat], number: int) -> list[Prospect]:
    """What a recap could close on.

    The most pressing first. Equals take turns, and what has just been told can wait.
    """
    told = [beat for line in outline.storylines for beat in line]
    subjects = {
        beat.subject for beat in told if beat.subject and (beat.outcome != "lost" or is_seen(beat))
    }
    subjects |= {beat.subject for beat in told if beat.part == "party" and not beat.target} - {""}
    found = []
    for each in (*looming, *_left_open(told)):
        move = _move_on(each, outline.minor)
        urgency = each.weight
        if move and move.subject == each.subject:
            urgency += FRESHNESS.get(move.sequel, 0) + (1 if move.outcome == "won" else 0)
        is_tried = move and move.subject == each.subject and move.sequel != "again"
        if each.kind.endswith(".still") and not is_tried:
            # What is stuck gives way for two downtimes in four, or it would close every recap.
            urgency = urgency // 2 if number % 4 < 2 else 0
        found.append(Prospect(each, move, urgency - (10 if each.subject in subjects else 0)))
    turn = number % len(found) if found else 0
    return sorted(found[turn:] + found[:turn], key=lambda each: -each.urgency)


def _move_on(looming: Beat, minor: Sequence[Beat]) -> Beat | None:
    own = [each for each in minor if each.actor == looming.actor and looming.subject]
    tries = [each for each in own if each.role == Role.STEP]
    if tries or not looming.kind.endswith(".still"):
        return next((each for each in tries if each.subject == looming.subject), None)
    return next((each for each in own if not each.target and each.part == "faction"), None)


def _left_open(told: Sequence[Beat]) -> Iterator[Beat]:
    """The last blow, if it is still to be answered. An earlier one is too far back to refer to."""
    ended = {id for each in told if each.part in ("world", "scene") for id in each.turned}
    answered = {(each.target, each.actor) for each in told if each.harms}
    for beat in told[-1:]:
        is_open = (beat.actor, beat.target) not in answered and ended.isdisjoint(beat.sides)
        if beat.names.get("grudge") and beat.hostile and is_open:
            yield beat._replace(kind="grudge", weight=5, details=(), sequel="", follows=())
