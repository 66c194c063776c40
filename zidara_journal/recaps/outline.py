"""Choosing what a recap tells, gathering it into storylines, and ordering them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zidara_journal.recaps.joins import has_cause_in
from zidara_journal.recaps.moments import is_seen
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.beat import Beat, Role

# Below this weight, another side's move is told only as part of a storyline, or in a lull.
NEWS = 3
GREAT, UPHEAVAL = 8, 9
# How many storylines a recap has room for. Only those that must be told go beyond it.
ROOM = 5
MOST_OF = {"at us": 3, "others": 2}
LONGEST = 4
# The strands of a recap, in the order in which they follow the lead.
STRANDS = ("scene", "ours", "at us", "world", "others")
Storyline = list[Beat]


class Outline(NamedTuple):
    # The one that matters most comes first, where time allows.
    storylines: list[Storyline]
    minor: list[Beat]


def outline(beats: Sequence[Beat], is_vital: Callable[[Beat], bool]) -> Outline:
    upheavals = {id for each in beats if each.weight >= UPHEAVAL for id in each.turned}

    were_busy = any(each.part == "party" and each.weight >= NEWS for each in beats)

    def is_worth_telling(beat: Beat) -> bool:
        if is_seen(beat):
            return True
        if beat.part == "party":
            return beat.weight >= NEWS or beat.kind.endswith(".past") or not were_busy
        # A scene that only makes way for a war or a fall would get ahead of it.
        is_bare = beat.part == "scene" and not (beat.names.get("why") or is_vital(beat))
        return not (is_bare and beat.weight <= NEWS and beat.actor in upheavals)

    kept = _without_repeats(list(filter(is_worth_telling, beats)), is_vital)
    lines = _storylines(kept)
    told = [e for e in lines if any(map(is_vital, e)) or _is_owed(e)]
    for strand, most in MOST_OF.items():
        news = [e for e in lines if e not in told and strand_of(e) == strand and _is_news(e)]
        room = min(most - sum(strand_of(e) == strand for e in told), ROOM - len(told))
        told += sorted(news, key=weight_of, reverse=True)[: max(room, 1)]
    minor = [beat for line in lines if line not in told for beat in line]
    minor.sort(key=lambda each: -each.weight)
    return Outline(_in_order([line for line in lines if line in told], kept), minor)


def strand_of(line: Storyline) -> str:
    first = line[0]
    if first.part == "scene" and (first.names.get("why") or first.weight > 5):
        return "scene"
    if any(each.part == "party" for each in line):
        return "ours"
    if weight_of(line) > 7:
        return "world"
    is_close = any(e.at_us or e.turned or (e.part == "scene" and e.weight > NEWS) for e in line)
    return "at us" if is_close else "others"


def remoteness(line: Storyline) -> int:
    """How much less it weighs, for the lead and the title, if the players had no part in it."""
    return 2 if strand_of(line) == "others" else 0


def weight_of(line: Storyline) -> int:
    return max(each.weight for each in line)


def _is_owed(line: Storyline) -> bool:
    return strand_of(line) not in MOST_OF


def _is_news(line: Storyline) -> bool:
    """How an agenda fares is left to the recap's ending, unless something else bears on it."""
    return len(line) > 1 or (line[0].weight >= NEWS and line[0].role != Role.STEP)


def _without_repeats(beats: Sequence[Beat], is_vital: Callable[[Beat], bool]) -> list[Beat]:
    """Two tries at one thing are told by the better. The last try is part of its ending."""
    done = {each.subject for each in beats if each.role == Role.ENDING}
    last_tries = {each.subject: each for each in beats if each.kind.endswith(".past")}
    best: dict[object, Beat] = {}
    for place, beat in enumerate(beats):
        if beat.role == Role.ENDING and beat.subject in last_tries:
            beat = beat._replace(details=(*last_tries[beat.subject].details, *beat.details))
        elif beat.part == "upkeep" or (
            beat.role in (Role.STEP, Role.LABOUR) and beat.subject in done and not is_seen(beat)
        ):
            continue
        is_routine = beat.part != "scene" and not (beat.target or is_vital(beat))
        key = (beat.actor, beat.move, beat.subject) if is_routine else place
        if key not in best or beat.outcome == "won" or best[key].outcome != "won":
            best.pop(key, None)
            best[key] = beat
    return list(best.values())


def _storylines(beats: Sequence[Beat]) -> list[Storyline]:
    lines: list[Storyline] = []
    last: Storyline = []
    for beat in beats:
        if not (last and _leads_to(last[-1], beat)):
            last = next((line for line in lines if _belongs(line, beat)), [])
        if not last:
            lines.append(last)
        last.append(beat)
    return lines


def _leads_to(cause: Beat, beat: Beat) -> bool:
    """What a beat sets off stays with it, and so does the next scene about the same side."""
    if cause.part == beat.part == "scene":
        return cause.actor == beat.actor != ""
    if cause.part == "scene":
        is_set_off = beat.part == "world" or beat.role == Role.ENDING
        return is_set_off and beat.actor == (cause.actor or PARTY)
    if beat.role == Role.FALL:
        return cause.target == beat.actor
    return beat.role in (Role.SUCCESSOR, Role.TOLL) and cause.actor == beat.actor


def _belongs(line: Storyline, beat: Beat) -> bool:
    if beat.part == "scene" or len(line) >= LONGEST or not beat.weight:
        return False
    if has_cause_in(line, beat):
        return True
    if _dealt_with(beat):
        return _dealt_with(beat) == _dealt_with(line[-1])
    last = line[-1]
    if beat.part == "party":
        is_alike = last.part == "party" and last.actor == beat.actor and not last.target
        return is_alike and beat.role != Role.ENDING
    is_feud = beat.hostile and last.hostile and last.part == beat.part and not last.at_us
    return is_feud and beat.weight >= NEWS and not {*beat.sides}.isdisjoint(last.sides)


def _dealt_with(beat: Beat) -> str:
    """The other side, where it is between the players and one other."""
    if beat.part == "party":
        return beat.actor if beat.at_us else beat.target
    is_ours = beat.part == "scene" and beat.actor in beat.turned and not beat.target
    return beat.actor if beat.at_us or is_ours else ""


def _in_order(lines: list[Storyline], beats: Sequence[Beat]) -> list[Storyline]:
    """By weight, but never ahead of an earlier one that it would make nonsense of."""
    ordered: list[Storyline] = []
    waiting = list(lines)
    when = {id(beat): place for place, beat in enumerate(beats)}

    def place(line: Storyline) -> None:
        if line in waiting:
            waiting.remove(line)
            for other in list(waiting):
                # A scene that only makes way for a war or a fall can follow it.
                is_lesser = strand_of(other) == "scene" and weight_of(
                    other
                ) < UPHEAVAL <= weight_of(line)
                if not is_lesser and any(
                    when[id(a)] < when[id(b)] and _bears_on(a, b) for a in other for b in line
                ):
                    place(other)
            ordered.append(line)

    def rank(line: Storyline) -> tuple[bool, bool, bool, bool, int, int]:
        strand = strand_of(line)
        # Scenes keep their order.
        weight = 0 if strand == "scene" else weight_of(line)
        is_bare = not any(map(is_seen, line))
        return (
            line is not lead,
            weight_of(line) < GREAT,
            is_bare,
            strand != strand_of(lead),
            STRANDS.index(strand),
            -weight,
        )

    if lines:
        lead = max(lines, key=lambda line: weight_of(line) - remoteness(line))
        for line in sorted(lines, key=rank):
            place(line)
    return ordered


def _bears_on(earlier: Beat, later: Beat) -> bool:
    def turns(one: Beat, other: Beat) -> bool:
        # A change of Standing matters only to another, or to a move on the players.
        is_close = PARTY in other.sides or other.turned or one.weight > 6
        return bool(is_close and set(one.turned) & set(other.sides))

    is_same = earlier.subject == later.subject != "" and earlier.outcome != "lost"
    is_the_end = later.role in (Role.ENDING, Role.FALL) and later.weight >= UPHEAVAL
    is_overtaken = is_the_end and earlier.target in later.sides and earlier.target != PARTY
    return is_same or is_overtaken or turns(earlier, later) or turns(later, earlier)
