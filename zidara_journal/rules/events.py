"""What the journal records: one frozen type for each kind of event, with named facts.

A fact's name is part of the journal's format. Its default is blank, and blanks aren't stored.
"""

from collections.abc import Mapping
from dataclasses import FrozenInstanceError
from functools import cache
from types import MappingProxyType
from typing import dataclass_transform, get_type_hints

from zidara_journal.rules.changes import Change, plain

ENVELOPE = ("kind", "actor", "target", "key", "hidden", "dice", "choices", "facts", "changes")


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Record:
    """A frozen dataclass to mypy. Real ones, at a millisecond each, would slow every command."""

    def __init__(self, **values: object) -> None:
        vars(self).update(values)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Event(Record):
    """The envelope, which `Act.end` fills in. A subclass adds the facts of its kind."""

    kind: str = ""
    actor: str = ""
    target: str = ""
    # The start of its answers' keys: who, which move, on whom, and which occurrence.
    # It says nothing of what happened, so two events may be equal without it.
    key: str = ""
    hidden: bool = False
    dice: Mapping[str, str] = MappingProxyType({})
    choices: Mapping[str, str] = MappingProxyType({})
    changes: tuple[Change, ...] = ()
    # What the world saw of it, in the GM's words. It is stored among its facts.
    seen: str = ""

    @classmethod
    @cache
    def fact_types(cls) -> dict[str, object]:
        hints = get_type_hints(cls).items()
        return {name: hint for name, hint in hints if name.islower() and name not in ENVELOPE}

    def stated_facts(self) -> dict[str, object]:
        """Those that aren't blank, as the journal holds them."""
        values = vars(self)
        return {name: plain(values[name]) for name in self.fact_types() if values.get(name)}

    def answers(self) -> dict[str, str]:
        return {**self.dice, **self.choices}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._parts() == other._parts()

    def _parts(self) -> tuple[object, ...]:
        who = self.kind, self.actor, self.target, self.hidden
        return *who, self.dice, self.choices, self.stated_facts(), self.changes


class SheetEvent(Event):
    """It comes from the GM's sheets, and not from the rules."""


class Joined(SheetEvent):
    """A sheet has joined the board."""


class Edited(SheetEvent):
    """The GM changed a sheet."""


class Left(SheetEvent):
    """Its sheet is gone, on purpose."""


class ScenePlayed(Event):
    """A ruleset's subclass adds what only its own scenes can do."""

    why: str = ""
    world: str = ""
    corrects: int = 0
    joins: bool = False
    # The name that it had before.
    was: str = ""
    # What was revealed: its secret, the faction itself, items by id, and the ruleset's own words.
    secret: bool = False
    unmasked: bool = False
    shown: tuple[str, ...] = ()
    uncovered: tuple[str, ...] = ()
    # The players who know of it, though it is hidden.
    readers: tuple[str, ...] = ()


class ClockSet(ScenePlayed):
    """A scene about a clock."""

    clock: str = ""


class HousePlayed(ScenePlayed):
    """A house move. It holds its own name and words, so it reads the same once the rule has gone."""

    move: str = ""
    won: bool = False


class Ticked(Event):
    """A clock has moved by itself."""

    clock: str = ""


class ClockFilled(Event):
    clock: str = ""
    world: str = ""


class PassedOver(Event):
    """A move that was stopped, or that had become impossible."""

    move: str = ""


class Expired(Event):
    """What lasted until now has ended."""


# By what the journal calls them. A ruleset adds its own, and each of its moves under its name.
SHARED_EVENTS: dict[str, type[Event]] = {
    "join": Joined,
    "edit": Edited,
    "leave": Left,
    "failed": PassedOver,
    "lapsed": PassedOver,
    "expire": Expired,
    "clock": ClockSet,
    "house": HousePlayed,
    "tick": Ticked,
    "full": ClockFilled,
}
