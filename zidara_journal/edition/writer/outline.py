"""Choosing what a recap tells, and in which order."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zidara_journal.edition.writer.grammar import follows_on
from zidara_journal.edition.writer.memory import ENDINGS
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.beat import Beat

# Below this weight, another side's move gets a clause at most.
NEWS = 3
UPHEAVAL = 9
# How many of the other sides' moves get a sentence, beyond those that must.
MOST_NEWS = 3
# The strands of a recap, in the order in which they follow the lead.
STRANDS = ("scene", "ours", "at us", "world", "others")


class Outline(NamedTuple):
    # Each is told in one breath. The one that matters most comes first, where time allows.
    stories: list[list[Beat]]
    minor: list[Beat]


def outline(beats: Sequence[Beat], is_vital: Callable[[Beat], bool]) -> Outline:
    upheavals = {id for each in beats if each.weight >= UPHEAVAL for id in each.turned}

    def is_worth_telling(beat: Beat) -> bool:
        """A scene that only makes way for a war or a fall would get ahead of it."""
        is_bare = beat.part == "scene" and not (beat.names.get("why") or is_vital(beat))
        return not (is_bare and beat.weight <= NEWS and beat.actor in upheavals)

    stories = _stories(_without_repeats(list(filter(is_worth_telling, beats)), is_vital))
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
    if first.part == "scene" and (first.names.get("why") or weight_of(story) > 5):
        return "scene"
    if weight_of(story) > 7:
        return "world"
    return "at us" if first.target == PARTY or first.turned else "others"


def weight_of(story: Sequence[Beat]) -> int:
    return max(each.weight for each in story)


def _without_repeats(beats: Sequence[Beat], is_vital: Callable[[Beat], bool]) -> list[Beat]:
    """Two tries at one thing are told by the better. The last try is part of its ending."""
    done = {each.subject for each in beats if each.move in ENDINGS}
    last_tries = {each.subject: each for each in beats if each.kind.endswith(".past")}
    best: dict[object, Beat] = {}
    for place, beat in enumerate(beats):
        if beat.move in ENDINGS and beat.subject in last_tries:
            beat = beat._replace(details=(*beat.details, *last_tries[beat.subject].details))
        elif beat.part == "upkeep" or (beat.move in ("advance", "work") and beat.subject in done):
            continue
        is_routine = beat.part != "scene" and not (beat.target or is_vital(beat))
        key = (beat.actor, beat.move, beat.subject) if is_routine else place
        if key not in best or beat.outcome == "won" or best[key].outcome != "won":
            best.pop(key, None)
            best[key] = beat
    return list(best.values())


def _stories(beats: Sequence[Beat]) -> list[list[Beat]]:
    """What a beat sets off stays with it, and so does a scene that goes on from the last."""
    stories: list[list[Beat]] = []
    for beat in beats:
        if stories and _leads_to(stories[-1][-1], beat):
            stories[-1].append(beat)
        else:
            stories.append([beat])
    return stories


def _leads_to(cause: Beat, beat: Beat) -> bool:
    if cause.part == beat.part == "scene":
        return follows_on(beat.names.get("why", "")) or (cause.actor == beat.actor != "")
    if cause.part == "scene":
        is_set_off = beat.part == "world" or beat.move == "finished"
        return is_set_off and beat.actor == (cause.actor or PARTY)
    if beat.move == "broken":
        return cause.target == beat.actor
    return beat.move == "agenda" and cause.actor == beat.actor


def _in_order(stories: list[list[Beat]]) -> list[list[Beat]]:
    """By weight, but never ahead of an earlier one that it would make nonsense of."""
    ordered: list[list[Beat]] = []

    def place(story: list[Beat]) -> None:
        for earlier in stories[: stories.index(story)]:
            if earlier not in ordered and _bears_on(earlier, story):
                place(earlier)
        if story not in ordered:
            ordered.append(story)

    def rank(story: list[Beat]) -> tuple[bool, bool, int, int]:
        strand = strand_of(story)
        # The scenes are the GM's own account, and keep their order. Pressures come last.
        weight = 0 if story[0].part in ("scene", "pressure") else weight_of(story)
        return story is not lead, strand != strand_of(lead), STRANDS.index(strand), -weight

    if stories:
        lead = max(stories, key=weight_of)
        for story in sorted(stories, key=rank):
            place(story)
    return ordered


def _bears_on(earlier: list[Beat], later: list[Beat]) -> bool:
    def turns(one: Beat, other: Beat) -> bool:
        # A change of Standing matters only to another, or to a move on the players.
        is_close = PARTY in other.sides or other.turned or one.weight > 6
        return bool(is_close and set(one.turned) & set(other.sides))

    return any(
        turns(one, other)
        or turns(other, one)
        or (one.subject == other.subject != "" and one.outcome != "lost")
        for one in earlier
        for other in later
    )
