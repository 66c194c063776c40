"""What every ruleset's plan has in common."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import field
from typing import Annotated, Any, ClassVar, Self

from zidara_journal.problems import KeyPath, Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.schemas.sheets import BaseFactionSheet
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.fields import (
    Count,
    Flag,
    Name,
    Number,
    Pairs,
    Separated,
    Text,
    Typed,
    as_mapping,
    between,
    schema,
)


def _purposes(value: object) -> dict[str, object]:
    pairs = as_mapping(value)
    if not isinstance(pairs, dict):
        mend = "Name each die, as in “rolled: {own: 7}”."
        raise Refusal("This doesn't say which die was rolled.", mend)
    return {key_form(key): each for key, each in pairs.items()}


Rolled = Annotated[dict[str, Separated[Count]], _purposes]


@schema
class BaseOrder(Typed):
    rolled: Rolled = field(default_factory=dict)
    hidden: Flag = False
    # Where it stands in the plan. Not a field, so it can't be typed.
    AT: ClassVar[KeyPath] = ()

    @property
    def place(self) -> str:
        """As in “crew/0”. It is the id of the order's odds."""
        return "/".join(map(str, self.AT))

    def stated(self) -> list[str]:
        """The keys that were given a value of their own."""
        values, defaults = vars(self), self.defaults()
        return [key for key in defaults if values[key] not in ({}, defaults[key])]

    def refuse_other_keys(self, move: str, known: Iterable[str]) -> None:
        """A key that would do nothing is a mistake, since the GM expects it to do something."""
        usable = [*known, "rolled", "hidden"]
        for key in (key for key in self.stated() if key not in (*usable, "nth")):
            mend = f"Remove it. Its keys are: {', '.join(usable)}."
            raise Refusal(f"“{key}” means nothing to “{move}”.", mend, (key,))

    def refuse_lone_keys(self, needs: Mapping[str, str]) -> None:
        """`needs` gives, for a key, the keys of which one must stand beside it."""
        stated = self.stated()
        for key in stated:
            if key in needs and set(needs[key].split()).isdisjoint(stated):
                others = " or ".join(f"“{each}”" for each in needs[key].split())
                mend = f"Add {others}, or remove it."
                raise Refusal(f"“{key}” does nothing by itself.", mend, (key,))

    def placed(self, at: KeyPath) -> Self:
        place: dict[str, Any] = {"AT": at}
        return evolve(self, **place)


@schema
class MoveOrder(BaseOrder):
    # Which of several like moves it is, so that it keeps its dice when an earlier one goes.
    nth: Count = 0


@schema
class BaseScene(BaseOrder):
    SPELLINGS: ClassVar = {"reason": "why", "scene": "why", "secret": "hidden", "for": "readers"}
    # The keys that players see on the board, so that a hidden scene can't give them.
    SHOWN_AT_ONCE: ClassVar[tuple[str, ...]] = ("rename", "reveal", "want", "face", "public")

    why: Text = ""
    faction: Name = ""
    corrects: Count = 0
    world: Text = ""
    rename: Name = ""
    reveal: Separated[Name] = ()
    hide: Separated[Name] = ()
    want: Text = ""
    face: Text = ""
    remind: Text = ""
    # Whether players see that reminder, as an open thread.
    public: Flag = False
    # The date in the world on which that reminder falls due.
    due: Text = ""
    settle: Separated[Name] = ()
    # The only players who learn of it. It is typed as “for”.
    readers: Separated[Name] = ()
    # Each ruleset narrows this to its own sheet.
    join: BaseFactionSheet | None = None

    @classmethod
    def from_text(cls, text: str) -> dict[str, str]:
        return {"why": text}

    @classmethod
    def schema_for(cls, value: Any) -> type[Typed]:
        keys = map(key_form, value) if isinstance(value, dict) else ()
        return cls if {"clock", "tick"}.isdisjoint(keys) else ClockScene


ClockSize = Annotated[int, between(2, 24)]


@schema
class ClockScene(BaseScene):
    """It starts a clock if it gives a `size` and none has that name, and otherwise changes one."""

    SPELLINGS: ClassVar = BaseScene.SPELLINGS | {"segments": "size", "ticks": "tick"}

    clock: Text = ""
    size: ClockSize = 0
    filled: Count | None = None
    each: Number | None = None
    then: Text = ""
    tick: Number = 0
    drop: Flag = False


@schema
class BasePlan(Typed):
    downtime: Count = 0
    title: Text = ""
    date: Text = ""
    announced: Flag = False
    # Factions whose sheets are gone on purpose.
    left: Separated[Name] = ()
    # What the world sees of each turning point, by the handle that the desk gives it.
    seen: Pairs[Text] = field(default_factory=dict)
    # What “play” has been told so far, by key.
    answers: Pairs[Text] = field(default_factory=dict)
    # Its answers toward a scene or an order that was cut short, by key.
    unfinished: Pairs[Text] = field(default_factory=dict)

    def without(self, places: Container[KeyPath]) -> Self:
        kept: dict[str, Any] = {
            key: tuple(order for order in orders if order.AT not in places)
            for key, orders in self.lists_of_orders()
        }
        return evolve(self, **kept)

    def lists_of_orders(self) -> list[tuple[str, tuple[BaseOrder, ...]]]:
        return [
            (key, each)
            for key, each in vars(self).items()
            if each and isinstance(each, tuple) and isinstance(each[0], BaseOrder)
        ]

    def __post_init__(self) -> None:
        for key, orders in self.lists_of_orders():
            placed = tuple(order.placed((key, n)) for n, order in enumerate(orders))
            object.__setattr__(self, key, placed)
