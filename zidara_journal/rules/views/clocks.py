"""Clocks as a viewer sees them, and the beats of clocks and of house moves."""

from collections.abc import Iterable, Iterator, Mapping

from zidara_journal.rules.board import PARTY, B, Clock, Side
from zidara_journal.rules.clocks import clocks_on
from zidara_journal.rules.events import ClockFilled, ClockSet, Event, HousePlayed, Ticked
from zidara_journal.rules.grammar import in_words
from zidara_journal.rules.house import THEM, US
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views.beat import Beat, Role
from zidara_journal.rules.views.display import Track
from zidara_journal.rules.views.perception import Perception
from zidara_journal.rules.views.viewer import Viewer

SHARED_KINDS = ClockSet, Ticked, ClockFilled, HousePlayed
SHARED_ROLES = {"full": Role.ENDING}
# With no more than this share of it left, a clock is about to be full.
NEAR = 1 / 3


def wheels(clocks: Iterable[Clock], viewer: Viewer[B]) -> tuple[Track, ...]:
    """Of those that are open, and that the viewer may see. What each will do is left out."""
    return tuple(
        Track(
            each.id,
            "Clock",
            viewer.name_of(each),
            f"{each.filled} of {each.size}",
            ("",) * each.size,
            each.filled,
            f"{each.each:+} each time" if each.each else "",
            wheel=True,
        )
        for each in clocks
        if each.is_open and viewer.sees_item(each)
    )


def shared_beat(it: Perception[B], die_labels: Mapping[str, str]) -> Beat | None:
    event = it.event
    sides = {event.actor, event.target} - {"", PARTY}
    if not (it.viewer.may_know(not event.hidden) and all(map(it.knows, sides))):
        return it.what_shows()
    if isinstance(event, HousePlayed):
        return _house(event, it, die_labels)
    assert isinstance(event, ClockSet | Ticked | ClockFilled)
    if not (clock := about_a_clock(it, event.clock)):
        return None
    it.part = "world"
    if isinstance(event, Ticked):
        return it.beat("tick", 1 if clock.is_open else 0)
    it.world(event.world)
    if isinstance(event, ClockFilled):
        return it.beat("full", 9)
    return _scene(event, it, clock)


def about_a_clock(it: Perception[B], id: str, owner: str | None = None) -> Clock | None:
    """Makes it the subject, if the viewer may see it. By default it is the actor's."""
    owner = it.event.actor if owner is None else owner
    clock, name = it.item(id), it.item_name(id)
    is_masked = owner not in ("", PARTY) and not it.is_open(it.after, owner)
    if is_masked or not (name and isinstance(clock, Clock)):
        return None
    it.subject, left = id, clock.size - clock.filled
    it.names |= {
        "aim": name,
        "at": f"{clock.filled} of {clock.size}",
        "left": in_words(left, "tick"),
    }
    return clock


def _scene(event: ClockSet, it: Perception[B], clock: Clock) -> Beat:
    def held(side: Side) -> Clock | None:
        return (side.clocks | side.world_clocks).get(clock.id)

    old, new = (held(each.side(event.actor or PARTY)) for each in (it.before, it.after))
    if not new:
        it.add("clock.dropped", 5)
    elif not (old and old.is_open and it.viewer.sees_item(old)):
        it.add("clock.started", 4)
    elif new.is_open:
        moved = new.filled - old.filled
        it.add(f"clock.{'on' if moved > 0 else 'back' if moved else 'changed'}", 3)
    it.part, why = "scene", it.say(event.why)
    return it.beat("clocked.correction" if event.corrects else "clocked", 5 if why else 0, why=why)


def _house(event: HousePlayed, it: Perception[B], die_labels: Mapping[str, str]) -> Beat:
    it.part = "party" if event.actor == PARTY else "faction"
    it.outcome = ("won" if event.won else "lost") if event.dice else ""
    it.rolls = it.dice({**die_labels, "own": "Roll"})
    it.note_what_shows()
    it.note_standing()
    it.world(event.world)
    words = US.sub(lambda _: it.name(event.actor), it.say(event.why))
    words = THEM.sub(lambda _: it.name(event.target), words)
    kind, weight = ("said", 5) if words else ("won", 4) if event.won else ("lost", 3)
    move = (it.say(event.move) or "something").capitalize()
    return it.beat(f"house.{kind}", weight + (2 if it.at_us else 0), move=move, words=words)


def clocks_looming(
    perception: type[Perception[B]], before: B, board: B, number: int, viewer: Viewer[B]
) -> Iterator[Beat]:
    """One that has moved in this downtime weighs more."""
    was = {each.clock.id: each.clock.filled for each in clocks_on(before)}
    for each in (each for each in clocks_on(board) if each.clock.is_open):
        it = perception(Step(Event(actor=each.owner), before, board), number, viewer)
        if viewer.sees(board.side(each.side)) and (clock := about_a_clock(it, each.clock.id)):
            is_near = clock.size - clock.filled <= max(NEAR * clock.size, 1)
            has_moved = was.get(clock.id) != clock.filled
            kind = f"clock.{'near' if is_near else 'far'}{'' if has_moved else '.still'}"
            yield it.beat(kind, 1 + 5 * clock.filled // clock.size + is_near + has_moved)
