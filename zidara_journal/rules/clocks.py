"""Clocks, which every ruleset has: starting one, ticking it, and what follows when it is full."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import PARTY, B, Board, Clock, Side, Told, evolve
from zidara_journal.rules.events import ClockFilled, ClockSet, Ticked
from zidara_journal.rules.schemas.plan import ClockScene
from zidara_journal.rules.told import forget, tell
from zidara_journal.rules.turn import Turn
from zidara_journal.text.names import fold

OWN, WORLD = "clocks", "world_clocks"
CLOCK_KEYS = ("clock", "size", "filled", "each", "then", "tick", "drop")
KEYS = (*CLOCK_KEYS, "faction", "why", "world", "corrects", "reveal", "hide", "readers")


class Placed(NamedTuple):
    """A clock, with the side and the field that hold it."""

    side: str
    place: str
    clock: Clock

    @property
    def owner(self) -> str:
        """Blank for one of the world's."""
        return self.side if self.place == OWN else ""


def clocks_on(board: Board, side: str = "") -> Iterator[Placed]:
    """Those of the sides in play, and then the world's. Or only those that one side holds."""
    for each in [board.side(side)] if side else (*board.active(), board.party):
        for place in (OWN, WORLD):
            for clock in vars(each)[place].values():
                yield Placed(each.id, place, clock)


def find_clock(board: Board, name: str, side: str = "") -> Placed:
    """With no name, that side's first that is open. With no side, it may be anyone's."""
    if not name:
        own = (each for each in clocks_on(board, side) if each.owner == side)
        if first := next((each for each in own if each.clock.is_open), None):
            return first
        whose = board.side(side).name if side else "The world"
        raise Refusal(f"{whose} has no clock that is open.", "Start one first.", ("clock",))
    found = _named(board, name, side)
    if not (first := next(found, None)):
        names = [each.clock.name for each in clocks_on(board, side)]
        mend = f"{suggest(name, names) if names else ''} To start it, add “size:” in a scene."
        raise Refusal(f"There is no clock called “{name}”.", mend.strip(), ("clock",))
    if not side and any(found):
        what = f"More than one clock is called “{name}”."
        raise Refusal(
            what, "Name its owner: as “faction:” in a scene, or “target:” in an order.", ("clock",)
        )
    return first


def _named(board: Board, name: str, side: str) -> Iterator[Placed]:
    return (each for each in clocks_on(board, side) if fold(each.clock.name) == fold(name))


def put_clock(turn: Turn[B], was: Placed, clock: Clock, hidden: bool = False) -> None:
    """If that fills it, the world changes once the event in hand has ended."""
    clock = evolve(clock, filled=min(max(clock.filled, 0), clock.size))
    side: Side = turn.board.side(was.side)
    turn.put(side.holding(was.place, clock))
    if was.clock.is_open and not clock.is_open:
        turn.reached.append(clock.id)
        turn.sequels.append(partial(_filled, turn, was.owner, clock, hidden))


def _filled(turn: Turn[B], owner: str, clock: Clock, hidden: bool) -> None:
    act = turn.begin("full", owner)
    act.hidden = hidden
    act.end(ClockFilled(clock=clock.id, world=clock.then))


def tick_clocks(turn: Turn[B]) -> None:
    """The end of a downtime, for those that move by themselves."""
    for each in [each for each in clocks_on(turn.board) if each.clock.each]:
        clock = each.clock
        if clock.is_open and (clock.each > 0 or clock.filled):
            put_clock(turn, each, evolve(clock, filled=clock.filled + clock.each))
            turn.begin("tick", each.owner).end(Ticked(clock=clock.id))
            turn.play_sequels()


def set_clock(turn: Turn[B], scene: ClockScene, side: str) -> tuple[str, ClockSet]:
    """Plays a scene about a clock. `side` is the one that it names, if any. Gives the owner too."""
    scene.refuse_other_keys("clock", KEYS)
    if side and turn.board.side(side).ended:
        raise turn.board.side(side).gone("Name another.", "faction")
    readers = () if scene.hidden else scene.readers
    is_quiet = scene.hidden or bool(readers)
    if is_new := scene.size and scene.clock and not any(_named(turn.board, scene.clock, side)):
        blank = Clock(id=turn.fresh_id(), name=scene.clock, size=scene.size, hidden=is_quiet)
        was = Placed(side or PARTY, OWN if side else WORLD, blank)
    else:
        was = find_clock(turn.board, scene.clock, side)
    clock = _changed(was.clock, scene)
    if readers:
        clock = evolve(clock, hidden=was.clock.hidden)
    if scene.drop:
        turn.put(turn.board.side(was.side).lacking(was.place, clock))
    else:
        put_clock(turn, was, clock, is_quiet)
    if readers and clock.hidden and (is_new or scene.reveal):
        tell(turn, Told(players=readers, side=was.side, about=clock.id))
    elif (scene.hide or scene.reveal) and not readers:
        turn.board = turn.board.veiling(clock.id, clock.hidden)
        forget(turn, was.side, clock.id)
    event = ClockSet(clock=clock.id, why=scene.why, world=scene.world, corrects=scene.corrects)
    return was.owner, evolve(event, readers=readers)


def _changed(clock: Clock, scene: ClockScene) -> Clock:
    if set(scene.stated()) <= {"clock", "faction", "why", "hidden", "readers", "corrects", "world"}:
        what = f"This does nothing to “{clock.name}”."
        raise Refusal(what, "Add “tick: 1”, or another number.", ("clock",))
    size = scene.size or clock.size
    # To give a full one its size again starts it afresh.
    filled = 0 if scene.size and not clock.is_open else clock.filled
    filled = filled if scene.filled is None else scene.filled
    if filled > size:
        what = f"“{clock.name}” has {size} segments, so {filled} can't be filled."
        raise Refusal(what, f"Give “filled:” a number up to {size}.", ("filled",))
    if (scene.tick > 0 and filled == size) or (scene.tick < 0 and not filled):
        what = f"“{clock.name}” is {'full' if filled else 'empty'} already."
        raise Refusal(what, "Remove this scene.", ("tick",))
    return evolve(
        clock,
        size=size,
        filled=filled + scene.tick,
        each=clock.each if scene.each is None else scene.each,
        then=scene.then or clock.then,
        hidden=bool(scene.hide) or (clock.hidden and not scene.reveal),
    )
