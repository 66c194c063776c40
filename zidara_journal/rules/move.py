"""One record for each move, and the offers that menus and forms are made of."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import B, SideT
from zidara_journal.rules.events import Event
from zidara_journal.rules.schemas.plan import BaseOrder
from zidara_journal.rules.turn import Act, Turn
from zidara_journal.rules.views.display import Odds
from zidara_journal.text.yaml.fields import one_of

# A ruleset's own `SoFar`.
Now = TypeVar("Now")
OrderT = TypeVar("OrderT", bound=BaseOrder)
MoveT = TypeVar("MoveT", bound="Move[Any, Any, Any]")


class Cost(NamedTuple):
    slots: int = 0
    # In the ruleset's own unit: steps of a die, or points.
    wealth: int = 0


class SoFar(Generic[B, SideT]):
    """A downtime so far. A ruleset adds whatever has been spent in it."""

    def __init__(self, turn: Turn[B]) -> None:
        # The board on which the moves were announced.
        self.turn, self.opening = turn, turn.board

    @property
    def board(self) -> B:
        return self.turn.board

    def faction(self, id: str) -> SideT:
        faction: SideT = self.turn.board.factions[id]
        return faction


class Move(ABC, Generic[B, Now, OrderT]):
    """All that the rules know of one move. Its orders hold ids, and not the names as typed."""

    # As the plan and the journal spell it.
    name: str
    spellings: ClassVar[tuple[str, ...]] = ()
    # The keys of an order that it has a use for.
    keys: tuple[str, ...] = ()
    event: ClassVar[type[Event]]

    def title(self, now: Now, order: OrderT) -> str:
        return self.name.capitalize()

    @abstractmethod
    def stem(self, now: Now, order: OrderT) -> str:
        """The start of its dice's keys. Two orders share one only if nothing tells them apart."""

    def candidates(self, now: Now, order: OrderT) -> Iterable[OrderT]:
        """Each way to fill in an order that names only the mover and the move, legal or not."""
        return (order,)

    def check(self, now: Now, order: OrderT) -> None:
        """Raises for a detail that can't apply. Run before any roll, and never makes it lapse."""
        return

    def why_not(self, now: Now, order: OrderT) -> Refusal | None:
        """The rule that it would break now. It is then refused, left off menus, or lapses."""
        return None

    def cost(self, now: Now, order: OrderT) -> Cost:
        return Cost()

    @abstractmethod
    def odds(self, now: Now, order: OrderT) -> Odds:
        """Its title, and its dice and chances if it is rolled."""

    @abstractmethod
    def resolve(self, act: Act[B], now: Now, order: OrderT) -> Event:
        """Changes the board, and gives the facts. What it sets off goes in the turn's sequels."""


class Moves(dict[str, MoveT]):
    """The moves that one of the plan's lists may name, in the order of the menus."""

    def __init__(self, kind: str, moves: Iterable[MoveT], others: Iterable[str] = ()) -> None:
        """`kind` is for a message, as in “an operation”. `others` may stand in a move's place."""
        super().__init__((move.name, move) for move in moves)
        self.kind, self.others = kind, tuple(others)
        spellings = {each: name for name, move in self.items() for each in move.spellings}
        # Gives the name that was meant by what was typed.
        self.read = one_of(kind, (*self, *self.others), spellings)

    def has(self, typed: str) -> bool:
        with suppress(Refusal):
            return bool(self.read(typed))
        return False

    def with_move(self, move: MoveT) -> "Moves[MoveT]":
        return Moves(self.kind, (*self.values(), move), self.others)


class Offer(NamedTuple):
    """An order that is legal as the plan's next."""

    # The list of the plan that it goes in.
    key: str
    # The ids of the side whose move it is, and of the one that it is aimed at, if any.
    mover: str
    about: str
    odds: Odds
    cost: Cost
    # As it is written in the plan.
    order: dict[str, object]

    @property
    def id(self) -> str:
        """The same for the same order, whoever is looking and whatever else is on offer."""
        text = json.dumps([self.key, self.order], sort_keys=True)
        return blake2b(text.encode(), digest_size=4).hexdigest()

    @property
    def title(self) -> str:
        return self.odds.title


def written(order: BaseOrder, **names: object) -> dict[str, object]:
    """An order as the plan has it. `names` come first, and take the place of its ids."""
    values = vars(order)
    stated = {key: values[key] for key in order.stated() if key not in names}
    lists = {key: list(each) for key, each in stated.items() if isinstance(each, tuple)}
    return {key: name for key, name in names.items() if name} | stated | lists
