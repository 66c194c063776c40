"""One downtime in progress: the board, the table, and the events so far."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from zidara_journal.problems import KeyPath, Refusal
from zidara_journal.rules.board import B, Side, evolve
from zidara_journal.rules.changes import diff
from zidara_journal.rules.events import Event, PassedOver
from zidara_journal.rules.schemas.plan import BaseOrder, MoveOrder
from zidara_journal.rules.table import Choice, Pool, Table, pool_name, roll_text


@dataclass(frozen=True)
class Step(Generic[B]):
    event: Event
    before: B
    after: B
    # In a downtime that is being played: what the plan's `seen` knows it by.
    handle: str = ""


class Keyed(NamedTuple):
    """An event's key, which starts those of its dice and its choices, and whose event it is."""

    key: str
    kind: str
    actor: str
    target: str
    # The place in the plan of its order, if it is that order's own move.
    at: KeyPath = ()


class Turn(Generic[B]):
    def __init__(
        self, board: B, number: int, table: Table, settings: Any, moves: Mapping[str, Any]
    ) -> None:
        self.board, self.number, self.table, self.settings = board, number, table, settings
        # The ruleset's `Moves`, for each of the plan's lists.
        self.moves = moves
        # A rehearsal or a forecast needs only the board, and is much quicker without them.
        self.keeps_events = True
        self.steps: list[Step[B]] = []
        # In an audit, the steps that the entry holds.
        self.audited: Sequence[Step[B]] = ()
        self.reached: list[str] = []
        self.seen: Mapping[str, str] = {}
        self.refusals: list[Refusal] = []
        self.impossible_rolls: list[Refusal] = []
        # What an event has set off, to be recorded as events of their own once it has ended.
        self.sequels: list[Callable[[], None]] = []
        self.recorded_board = board
        self.counts: dict[str, int] = {}
        self.keyed: dict[str, Keyed] = {}
        self._excused: set[KeyPath] = set()
        self._trays: dict[KeyPath, dict[str, list[int]]] = {}

    def spare(self, table: Table | None = None, board: B | None = None) -> "Turn[B]":
        """A fresh turn to try things on, from this board or another."""
        spare = Turn(
            board or self.board, self.number, table or self.table, self.settings, self.moves
        )
        spare.keeps_events = False
        return spare

    @contextmanager
    def refusing(self, at: KeyPath = ()) -> Iterator[None]:
        """Notes what is wrong at a place in the plan and goes on, so that one run finds it all."""
        board = self.board
        try:
            yield
        except Refusal as refusal:
            self.board, self.sequels = board, []
            self.refusals.append(refusal.under(*at))

    def put(self, side: Side) -> None:
        self.board = self.board.with_side(side)

    def fresh_id(self, prefix: str = "p") -> str:
        self.counts[prefix] = self.counts.get(prefix, 0) + 1
        return f"{prefix}{self.number}-{self.counts[prefix]}"

    def begin(
        self, kind: str, actor: str = "", target: str = "", order: BaseOrder | None = None
    ) -> "Act[B]":
        return Act(self, kind, actor, target, order)

    def begin_move(
        self, kind: str, actor: str, target: str, order: MoveOrder, stem: str
    ) -> "Act[B]":
        """Its key is made of what the order says, so no other order can move its dice."""
        act = self.begin(kind, actor, target, order)
        act.keyed_as = self.new_key(Keyed(stem, kind, actor, target, order.AT), order.nth)
        return act

    def new_key(self, stem: Keyed, nth: int = 0) -> str:
        """Like events are numbered in turn, unless an order says which it is."""
        while (key := f"{stem.key}/{nth}") in self.keyed or not nth:
            nth += 1
        self.keyed[key] = stem._replace(key=key)
        return key

    def play_sequels(self) -> None:
        while self.sequels:
            self.sequels.pop(0)()

    def tray(self, order: BaseOrder) -> dict[str, list[int]]:
        """The dice typed with an order that no roll has used yet."""
        if order.AT not in self._trays:
            self._trays[order.AT] = {name: list(each) for name, each in order.rolled.items()}
        return self._trays[order.AT]

    def pass_over(
        self, kind: str, actor: str, target: str, move: str, order: MoveOrder, stem: str
    ) -> None:
        """Records a move that failed or lapsed. It keeps its number, so no later roll changes."""
        self.excuse(order)
        self.new_key(Keyed(stem, move, actor, target, order.AT), order.nth)
        self.begin(kind, actor, target, order).end(PassedOver(move=move))

    def excuse(self, order: BaseOrder) -> None:
        """Dice typed ahead for a move that never came to be rolled are no mistake."""
        self._excused.add(order.AT)

    def refuse_unused_dice(self, *orders: BaseOrder) -> None:
        mend = "Delete it, or check the die's name and the move."
        self.refusals += [
            Refusal(f"No roll used “{name}: {left[0]}”.", mend, (*order.AT, "rolled", name))
            for order in orders
            for name, left in self.tray(order).items()
            if left and order.AT not in self._excused
        ]


class Act(Generic[B]):
    """One event in the making. Whatever changes the board before `end` belongs to it."""

    def __init__(
        self, turn: Turn[B], kind: str, actor: str, target: str, order: BaseOrder | None
    ) -> None:
        self.turn, self.kind, self.actor, self.target, self.order = turn, kind, actor, target, order
        self.at: KeyPath = order.AT if order else ()
        self.hidden = order.hidden if order else False
        self.keyed_as = ""
        # The kind of its event, where that isn't the name of its move.
        self.stored_as = ""
        self.results: dict[str, tuple[Pool, int]] = {}
        self.choices: dict[str, str] = {}
        # The plan's choices that were no longer open, by purpose.
        self.overruled: tuple[str, ...] = ()

    def key(self, purpose: str = "") -> str:
        if not self.keyed_as:
            stem = f"{self.actor or 'gm'}/{self.kind}"
            self.keyed_as = self.turn.new_key(Keyed(stem, self.kind, self.actor, self.target))
        return f"{self.keyed_as}/{purpose}" if purpose else self.keyed_as

    def roll(self, purpose: str, pool: Pool) -> int:
        name = _next_name(purpose, self.results) if purpose in self.results else purpose
        typed = self._typed(purpose, pool) if self.order and self.order.rolled else 0
        result = typed or self.turn.table.roll(self, name, pool)
        self.results[name] = pool, result
        return result

    def has_typed(self, purpose: str) -> bool:
        return bool(self.order and self.order.rolled and self.turn.tray(self.order).get(purpose))

    def choose(
        self,
        purpose: str,
        text: str,
        options: Mapping[str, str],
        stated: str = "",
        default: str = "",
    ) -> str:
        """What the plan stated, if that is still open. The table is asked only for a real choice.

        Unless a `default` is given, it is the first option.
        """
        first = next(iter(options))
        if stated and stated not in options:
            self.overruled += (purpose,)
        if stated not in options:
            stated = first if len(options) == 1 else ""
        return self._answer(purpose, Choice(text, default or first, options), stated)

    def write(self, purpose: str, text: str, default: str, stated: str = "") -> str:
        return self._answer(purpose, Choice(text, default), stated)

    def end(self, event: Event) -> None:
        turn = self.turn
        if not turn.keeps_events:
            return
        key = self.key()
        # Words that were written for a win don't go with a loss.
        handle = "/".join((key, *(name for name, fact in vars(event).items() if fact is True)))
        event = evolve(
            event,
            kind=self.stored_as or self.kind,
            actor=self.actor,
            target=self.target,
            key=key if self.results or self.choices else "",
            hidden=self.hidden,
            dice={name: roll_text(*result) for name, result in self.results.items()},
            choices=self.choices,
            seen=turn.seen.get(handle, ""),
            changes=tuple(diff(turn.recorded_board, turn.board)),
        )
        turn.steps.append(Step(event, turn.recorded_board, turn.board, handle))
        turn.recorded_board = turn.board

    def _answer(self, purpose: str, choice: Choice, stated: str) -> str:
        name = _next_name(purpose, self.choices)
        answer = stated or self.turn.table.choose(self, name, choice)
        if answer:
            self.choices[name] = answer
        return answer

    def _typed(self, purpose: str, pool: Pool) -> int:
        """For a pool, the GM may type each die, or only the highest."""
        left = self.turn.tray(self.order).get(purpose) if self.order else None
        if not left:
            return 0
        count = len(pool) if len(left) >= len(pool) else 1
        faces = sorted((left.pop(0) for _ in range(count)), reverse=True)
        for face, sides in zip(faces, sorted(pool, reverse=True), strict=False):
            if not 1 <= face <= sides:
                dice = pool_name(pool)
                what = f"“{purpose}” is rolled on {dice}, and a d{sides} can't show {face}."
                mend, at = f"Give a number from 1 to {sides}.", (*self.at, "rolled", purpose)
                self.turn.impossible_rolls.append(Refusal(what, mend, at))
                return 1
        return faces[0]


def stem_of(who: str, move: str, *about: str) -> str:
    """The start of a move's key: whose it is, which move, and what tells it from others like it."""
    return "/".join((who, move, *filter(None, about)))


def _next_name(purpose: str, taken: Mapping[str, object]) -> str:
    name, count = purpose, 1
    while name in taken:
        count += 1
        name = f"{purpose} {count}"
    return name
