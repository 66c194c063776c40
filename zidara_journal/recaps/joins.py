"""How a beat follows from another in the same downtime. A join is named for its words' entry."""

from collections.abc import Sequence

from zidara_journal.rules.views.beat import Beat, Role


def has_cause_in(before: Sequence[Beat], beat: Beat) -> bool:
    return any(_cause(each, beat) for each in before)


def join_of(before: Sequence[Beat], beat: Beat) -> str:
    """The name of the join from the last beat to this one.

    `before` is its storyline so far. A join's words point at the last beat, and at no other.
    """
    if not before or beat.part == "scene":
        return ""
    return _cause(before[-1], beat) or alongside(before[-1], beat)


def alongside(last: Beat, beat: Beat) -> str:
    if last.actor != beat.actor:
        is_worse = all(e.at_us and e.harms and e.outcome != "lost" for e in (last, beat))
        return "worse" if is_worse else ""
    if not (beat.actor and last.part == beat.part != "scene") or beat.role == Role.FALL:
        return ""
    if (last.outcome == "lost") == (beat.outcome == "lost"):
        return "also" if last.names["who"] == beat.names["who"] else ""
    return "but" if beat.outcome == "lost" else "better"


def _is_friendly(beat: Beat) -> bool:
    return not beat.harms and beat.role != Role.PRYING and beat.outcome != "lost"


def _cause(earlier: Beat, beat: Beat) -> str:
    if beat.role == Role.SUCCESSOR:
        return "next" if earlier.actor == beat.actor and earlier.role == Role.ENDING else ""
    if earlier.part == "scene" and beat.part == "party" and beat.target == earlier.actor != "":
        is_sour = any(each.kind.startswith("standing.fell") for each in earlier.details)
        return "even so" if is_sour and _is_friendly(beat) else ""
    if not beat.actor or beat.role == Role.FALL or "scene" in (earlier.part, beat.part):
        return ""
    pair = earlier.actor, earlier.target
    if beat.at_us and (earlier.kind, earlier.names) == (beat.kind, beat.names):
        return "repeated"
    if beat.target and pair == (beat.actor, beat.target) and earlier.move == beat.move:
        return "twice" if (earlier.outcome == "lost") == (beat.outcome == "lost") else "retry"
    if beat.heals(earlier):
        return "patched"
    if not (earlier.harms and earlier.target):
        if not (earlier.part == "party" and _is_friendly(earlier) and beat.harms):
            return ""
        return {pair: "turnabout", pair[::-1]: "even so"}.get((beat.actor, beat.target), "")
    if pair == (beat.target, beat.actor) and beat.harms:
        return "in return"
    if {*pair} == {beat.actor, beat.target} and _is_friendly(beat):
        return "even so"
    if earlier.target == beat.target and earlier.hostile and beat.hostile:
        is_won = earlier.outcome == beat.outcome == "won"
        return "piled on" if is_won and earlier.actor != beat.actor else ""
    if earlier.target != beat.actor:
        return ""
    if beat.role in (Role.STEP, Role.ENDING) and earlier.subject == beat.subject != "":
        if earlier.names.get("fell"):
            return "regained"
        return "unhindered" if earlier.outcome == "lost" or beat.outcome != "lost" else ""
    is_beaten = earlier.part == "faction" and earlier.outcome == "won"
    return "in turn" if is_beaten and beat.hostile else ""
