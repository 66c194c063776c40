"""How a beat follows from earlier ones. Only beats that the viewer perceived are remembered."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile

from zidara_journal.recaps.grammar import ordinal
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.grammar import number_word
from zidara_journal.rules.views.beat import Beat, Role

# The earlier beats in which a side or a subject had a part, the latest first. They end at a
# gap of so many downtimes.
Earlier = Callable[[str, int], Iterable[Beat]]
# In downtimes: how long a thing stays fresh in mind, and what makes a climb a long one.
FRESH = 6
# A run of failures, or of gains toward a secret figure, is counted across pauses this long.
PAUSE = 18
# A blow that comes later than this is no longer an answer to the last.
SORE = 3
LONG = 5
# Anyone but the players gets a sentence for failing only at these counts.
NOTABLE_FAILURES = (3, 6, 10)


def remembered(beat: Beat, earlier: Earlier) -> Beat:
    if beat.part in ("upkeep", "scene", "pressure") or not beat.actor:
        return beat
    for recall in (_ending, _revenge, _regained, _healing, _run, _aftermath, _onward):
        sequel, follows = recall(beat, earlier)
        if any(each.number < beat.number for each in follows):
            is_news = sequel in ("revenge", "streak", "at last") and beat.weight > 0
            weight = max(min(beat.weight + 2, 6), beat.weight) if is_news else beat.weight
            return beat._replace(sequel=sequel, follows=tuple(follows), weight=weight)
    return beat


def recollection(beat: Beat, round: str) -> tuple[int, dict[str, str]]:
    """The downtime to link back to, and the words that a sequel's phrasings have for it."""
    if beat.corrects or not beat.follows:
        return beat.corrects, {"then": f"{round} {beat.corrects}" if beat.corrects else ""}
    # A run is linked to where it began.
    then, count = beat.follows[-1].number, len(beat.follows)
    ago = beat.number - then
    return then, {
        "then": f"{round} {then}",
        "ago": f"last {round}" if ago == 1 else f"{number_word(ago)} {round}s ago",
        "span": f"{number_word(ago + 1)} {round}s",
        "count": number_word(count),
        "nth": ordinal(count + 1),
    }


def _ending(beat: Beat, earlier: Earlier) -> tuple[str, list[Beat]]:
    if beat.role != Role.ENDING:
        return "", []
    climb = [each for each in earlier(beat.subject, beat.number) if each.subject == beat.subject]
    spoiled = [each for each in climb if each.harms and each.names.get("fell")]
    if spoiled and 0 < beat.number - spoiled[0].number <= FRESH:
        return "despite", spoiled[:1]
    return "long", climb if climb and beat.number - climb[-1].number >= LONG else []


def _between(beat: Beat, earlier: Earlier) -> Iterator[Beat]:
    """What these two have lately done to each other."""
    pair = {beat.actor, beat.target}
    return (each for each in _lately(beat, min(pair), earlier) if {each.actor, each.target} == pair)


def _lately(beat: Beat, id: str, earlier: Earlier) -> Iterator[Beat]:
    return takewhile(lambda each: beat.number - each.number <= SORE, earlier(id, SORE))


def _revenge(beat: Beat, earlier: Earlier) -> tuple[str, list[Beat]]:
    """In a war, every blow follows one from the other side."""
    if not (beat.harms and beat.target) or beat.names.get("war"):
        return "", []
    last = next((each for each in _between(beat, earlier) if each.harms), None)
    return "revenge", [last] if last and last.actor == beat.target else []


def _regained(beat: Beat, earlier: Earlier) -> tuple[str, list[Beat]]:
    """The first success since it was set back."""
    if (beat.role, beat.outcome) != (Role.STEP, "won"):
        return "", []
    moves = (e for e in _lately(beat, beat.subject, earlier) if e.outcome != "lost")
    last = next(moves, None)
    return "regained", [last] if last and last.names.get("fell") else []


def _healing(beat: Beat, earlier: Earlier) -> tuple[str, list[Beat]]:
    """The first try at making good a recent hurt."""
    if beat.target or beat.subject:
        return "", []
    for each in _lately(beat, beat.actor, earlier):
        if beat.heals(each):
            return "healing", [each]
        if (each.actor, each.move) == (beat.actor, beat.move):
            break
    return "", []


def _onward(beat: Beat, earlier: Earlier) -> tuple[str, list[Beat]]:
    """A side that has lately got what it wanted takes up something else."""
    if (beat.role, beat.outcome) != (Role.FRESH_START, "won"):
        return "", []
    done = (
        e for e in _lately(beat, beat.actor, earlier) if e.role in (Role.ENDING, Role.GIVING_UP)
    )
    return "onward", [each for each in islice(done, 1) if each.role == Role.ENDING]


def with_gains(looming: Beat, earlier: Earlier) -> Beat:
    """Says how far along a looming goal seems.

    Where its figures are secret, the successes that were seen are all there is to go on.
    """
    if not looming.kind.endswith(".unknown"):
        return looming
    moves = earlier(looming.subject, PAUSE)
    gains = sum((each.role, each.outcome) == (Role.STEP, "won") for each in moves)
    names = {**looming.names, "gains": number_word(gains), "nth_gain": ordinal(gains)}
    stage = "none" if not gains else "one" if gains == 1 else "some" if gains == 2 else "many"
    kind = f"{looming.kind}.{stage}.still"
    return looming._replace(kind=kind, names=names, weight=looming.weight + min(gains, 3))


def _run(beat: Beat, earlier: Earlier) -> tuple[str, list[Beat]]:
    """The same try at the same thing, time after time."""
    if beat.role == Role.ENDING:
        return "", []
    aim = beat.target or beat.subject
    run: list[Beat] = []
    for each in earlier(aim if aim not in ("", PARTY) else beat.actor, PAUSE):
        if (run[-1] if run else beat).number - each.number > PAUSE:
            break
        is_the_same_aim = each.actor == beat.actor and (each.target or each.subject) == aim
        if is_the_same_aim and each.move == beat.move:
            is_alike = each.outcome == (run[0] if run else each).outcome
            is_same = (each.kind, each.subject) == (beat.kind, beat.subject)
            if not is_alike or not (beat.outcome or is_same):
                break
            run.append(each)
            if each.outcome != "lost":
                break
    if not run or not (aim or beat.part == "faction"):
        return "", []
    if run[0].outcome == "lost" and beat.outcome in ("won", "mixed"):
        return "at last", run if aim and len(run) > (1 if beat.part == "party" else 2) else []
    if run[0].outcome != beat.outcome:
        return "", []
    is_notable = beat.part == "party" or len(run) + 1 in NOTABLE_FAILURES
    if beat.outcome == "lost" and len(run) > 1 and is_notable and aim:
        return "streak", run
    return "again", run[:1] if beat.number - run[0].number <= (SORE if beat.harms else 2) else []


def _aftermath(beat: Beat, earlier: Earlier) -> tuple[str, list[Beat]]:
    """Old enemies come to terms, or something is done about what another side began."""
    if beat.role == Role.OVERTURE and beat.outcome == "won":
        last = next(_between(beat, earlier), None)
        return "mended", [last] if last and last.harms else []
    if beat.subject and not beat.outcome and beat.role != Role.ENDING:
        last = next((each for each in earlier(beat.subject, FRESH) if each.harms), None)
        return "after", [last] if last and beat.number - last.number <= FRESH else []
    return "", []
