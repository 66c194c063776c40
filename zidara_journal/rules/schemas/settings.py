"""The house rules that every ruleset's settings may hold."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Annotated, Any, ClassVar, TypeVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.grammar import sentences, series
from zidara_journal.text.yaml.fields import Many, Pairs, Text, Typed, one_of, schema

T = TypeVar("T")


def _effects(value: object) -> object:
    if not isinstance(value, dict):
        raise Refusal("These aren't the keys of a scene.", "Write them as in “{wealth: -1}”.")
    return value


# The keys of a scene, as typed. They are read once the ruleset is known.
Effects = Annotated[Mapping[str, Any], _effects]


@schema
class HouseOutcome(Typed):
    SPELLINGS: ClassVar = {"why": "words", "say": "words", "text": "words", "target": "them"}

    us: Effects = field(default_factory=dict)
    them: Effects = field(default_factory=dict)
    words: Text = ""
    world: Text = ""

    @classmethod
    def from_text(cls, text: str) -> dict[str, str]:
        return {"words": text}

    @property
    def in_words(self) -> str:
        """Its figures alone: the words, the names and the clocks that it has may be secrets."""
        sides = (("its own", self.us), ("the other side’s", self.them))
        steps = ((whose, key, each) for whose, keys in sides for key, each in keys.items())
        return series(
            f"{whose} {'clock' if key == 'tick' else key[:1].upper() + key[1:]} {each}"
            for whose, key, each in steps
            if isinstance(each, str) and re.fullmatch("[+-][0-9]+", each)
        )


@schema
class HouseRule(Typed):
    SPELLINGS: ClassVar = {"win": "won", "lose": "lost", "loss": "lost", "vs": "against"}

    own: Text = ""
    against: Text = ""
    # Who may make it, if not everyone.
    by: Annotated[str, one_of("a kind of side", ("factions", "party"), {"crew": "party"})] = ""
    won: HouseOutcome = field(default_factory=HouseOutcome)
    lost: HouseOutcome = field(default_factory=HouseOutcome)

    @property
    def in_words(self) -> str:
        own, against = (
            each[:1].upper() + each[1:] if each.isalpha() else each
            for each in (self.own, self.against)
        )
        roll = f"Roll {own}{against and f' against {against}'}" if own else "No roll"
        outcomes = (("On a win", self.won.in_words), ("On a loss", self.lost.in_words))
        whom = self.by and f"Only for the {self.by}"
        return sentences(whom, roll, *(f"{when}: {what}" for when, what in outcomes if what))


@schema
class HouseTable(Typed):
    """A plain list takes the place of our rows."""

    rows: Many[Text] = ()
    add: Many[Text] = ()

    @classmethod
    def tidy(cls, value: Any) -> Any:
        return super().tidy(value if isinstance(value, dict) else {"rows": value})

    def over(self, ours: Sequence[T]) -> list[T | str]:
        return [*(self.rows or ours), *self.add]


OURS = HouseTable()


@schema
class BaseSettings(Typed):
    # An entry leaves these out while they have their defaults.
    SELDOM_SET: ClassVar[tuple[str, ...]] = ("moves", "tables")

    moves: Pairs[HouseRule] = field(default_factory=dict)
    tables: Pairs[HouseTable] = field(default_factory=dict)

    def table(self, name: str) -> HouseTable:
        return next((e for key, e in self.tables.items() if key.casefold() == name), OURS)

    def stored(self) -> dict[str, Any]:
        """As an entry keeps them."""
        own, blank = vars(self), vars(type(self)())
        kept = (k for k in self.field_names() if k not in self.SELDOM_SET or own[k] != blank[k])
        return {key: as_typed(own[key]) for key in kept}


def as_typed(value: object) -> Any:
    """A setting as plain data that reads back as the same."""
    if isinstance(value, Typed):
        return {key: data for key, each in vars(value).items() if (data := as_typed(each))}
    if isinstance(value, Mapping):
        return {key: as_typed(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return list(map(as_typed, value))
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)
