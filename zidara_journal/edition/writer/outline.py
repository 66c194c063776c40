"""Choosing what a recap tells, and in which order."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zidara_journal.rules.beat import Beat
from zidara_journal.rules.board import PARTY

# Below this weight, another side's move gets a clause at most.
NEWS = 3
# How many of the other sides' moves get a sentence, beyond those that must.
MOST_NEWS = 3
# The strands of a recap, in the order in which they follow the lead.
STRANDS = ("scene", "ours", "at us", "world", "others")


class Outline(NamedTuple):
    # Each is told in one breath. The one that matters most comes first, where time allows.
    stories: list[list[Beat]]
    minor: list[Beat]


def outline(beats: Sequence[Beat], is_vital: Callable[[Beat], bool]) -> Outline:
    stories = _stories(_without_repeats(beats, is_vital))
    optional = [
        story for story in stories if strand_of(story) == "others" and not any(map(is_vital, story))
    ]
    optional.sort(key=weight_of, reverse=True)
    news = [story for story in optional if weight_of(story) >= NEWS][:MOST_NEWS]
    minor = [story for story in optional if story not in news]
    told = [story for story in stories if story not in minor]
    return Outline(_in_order(told), [story[0] for story in minor if story[0].weight])


def strand_of(story: Sequence[Beat]) -> str:
    first = story[0]
    if first.part in ("party", "pressure"):
        return "ours"
    if first.part == "scene":
        return "scene"
    if weight_of(story) > 8:
        return "world"
    return "at us" if first.target == PARTY else "others"


def weight_of(story: Sequence[Beat]) -> int:
    return max(each.weight for each in story)


def _without_repeats(beats: Sequence[Beat], is_vital: Callable[[Beat], bool]) -> list[Beat]:
    """Two tries at one thing are told by the better, and none once the thing is done."""
    done = {each.subject for each in beats if each.move == "happens"}
    best: dict[object, Beat] = {}
    for place, beat in enumerate(beats):
        is_overtaken = beat.move == "advance" and beat.subject in done
        if beat.part == "upkeep" or (is_overtaken and not is_vital(beat)):
            continue
        is_routine = beat.part != "scene" and not (beat.harms or beat.target or is_vital(beat))
        key = (beat.actor, beat.move, beat.subject) if is_routine else place
        if key not in best or beat.outcome == "won" or best[key].outcome != "won":
            best.pop(key, None)
            best[key] = beat
    return list(best.values())


def _stories(beats: Sequence[Beat]) -> list[list[Beat]]:
    """The scenes make one, and what a move sets off stays with it."""
    stories: list[list[Beat]] = []
    for beat in beats:
        last = stories[-1] if stories else []
        is_set_off = beat.part == "world" or beat.move == "finished"
        if last and (
            last[0].part == beat.part == "scene" or (is_set_off and _leads_to(last[-1], beat))
        ):
            last.append(beat)
        else:
            stories.append([beat])
    return stories


def _leads_to(cause: Beat, beat: Beat) -> bool:
    if cause.part == "scene":
        return beat.actor in (*cause.sides, PARTY)
    if beat.move == "broken":
        return cause.target == beat.actor
    return beat.move in ("agenda", "finished") and cause.actor == beat.actor


def _in_order(stories: list[list[Beat]]) -> list[list[Beat]]:
    """By weight, but never ahead of an earlier one that it would make nonsense of."""
    ordered: list[list[Beat]] = []

    def place(story: list[Beat]) -> None:
        for earlier in stories[: stories.index(story)]:
            if earlier not in ordered and _bears_on(earlier, story):
                place(earlier)
        if story not in ordered:
            ordered.append(story)

    ranked = sorted(stories, key=weight_of, reverse=True)
    lead = strand_of(ranked[0]) if ranked else ""
    for story in sorted(ranked, key=lambda e: (strand_of(e) != lead, STRANDS.index(strand_of(e)))):
        place(story)
    return ordered


def _bears_on(earlier: list[Beat], later: list[Beat]) -> bool:
    def turns(one: Beat, other: Beat) -> bool:
        # A change of Standing matters only to another, or to a move on the players.
        is_close = PARTY in other.sides or other.turned or one.weight > 6
        return bool(is_close and set(one.turned) & set(other.sides))

    return any(
        turns(one, other) or turns(other, one) or (one.subject and one.subject == other.subject)
        for one in earlier
        for other in later
    )
