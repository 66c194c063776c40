"""Keyed questions, and dialogues: pure functions that put them to an `Asker`.

A dialogue never waits. Where it has no answer it takes the default, so one run meets every
question. A form shows them all, and a terminal asks the first that is open and runs it again.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.schemas.settings import BaseSettings
from zidara_journal.rules.table import Pool
from zidara_journal.text.names import fold
from zidara_journal.text.yaml.fields import (
    YES,
    Typed,
    as_list,
    as_number,
    as_separated,
    as_text,
)

T = TypeVar("T")
# An order, a scene or a sheet, as it is written in YAML.
Written = dict[str, Any]
Roll = Callable[[Random], object]
Options = Mapping[str, str] | Iterable[str]


class Question(NamedTuple):
    key: str
    kind: Literal["one", "many", "text", "number", "die"]
    text: str
    # Every answer is text. That of a “many” has a line for each value.
    default: str = ""
    # Each answer, and its label.
    options: Mapping[str, str] = MappingProxyType({})
    # Whether any text will do, as well as the options.
    own_words: bool = False
    rollable: bool = False
    pool: Pool = ()
    group: str = ""
    # It can go unasked: its default is never rolled, and writes nothing.
    detail: bool = False

    def read(self, answer: str) -> str:
        """The answer in its usual form. Raises if it isn't one."""
        if self.kind == "many":
            one = self._replace(kind="one")
            return "\n".join(one.read(line) for line in answer.splitlines() if line)
        if self.kind == "one" and not self.own_words:
            if answer not in self.options:
                raise Refusal(f"“{as_text(answer)}” isn't one of the choices now.", "Choose again.")
            return answer
        if self.kind == "die" and not 1 <= as_number(answer) <= max(self.pool):
            raise Refusal(f"That die can't show {answer}.", f"Type 1 to {max(self.pool)}.")
        return str(as_number(answer)) if self.kind in ("number", "die") else as_text(answer)


class Field(NamedTuple):
    question: Question
    value: str
    refused: str = ""


class Form(NamedTuple, Generic[T]):
    fields: tuple[Field, ...]
    result: T | None
    # Why the result is refused, if no one field is at fault.
    refused: str = ""

    @property
    def answers(self) -> dict[str, str]:
        return {each.question.key: each.value for each in self.fields}

    @property
    def ok(self) -> bool:
        return not (self.refused or any(each.refused for each in self.fields))


@dataclass(frozen=True)
class Asker:
    """Asks for the keys of one mapping, and writes each answer in `values` under its key."""

    answers: Mapping[str, str]
    seed: str = ""
    # The key of the question to roll again.
    rolling: str = ""
    fields: list[Field] = field(default_factory=list)
    # What is being edited. It gives the defaults, and what isn't changed stays as it was typed.
    old: Written = field(default_factory=dict)
    values: Written = field(default_factory=dict)
    prefix: str = ""
    group: str = ""
    detail: bool = False
    rolls_defaults: bool = True
    # For the GM's own tables.
    settings: BaseSettings = field(default_factory=BaseSettings)

    def editing(self, old: Written, prefix: str = "") -> "Asker":
        """For another mapping, whose questions have keys that start with `prefix`."""
        rolls = self.rolls_defaults and not old
        prefix = self.prefix + prefix
        return evolve(self, old=old, values=dict(old), prefix=prefix, rolls_defaults=rolls)

    @property
    def aside(self) -> "Asker":
        """For a question whose answer isn't written."""
        return self.editing({})

    @property
    def details(self) -> "Asker":
        return evolve(self, detail=True, rolls_defaults=False)

    @contextmanager
    def within(self, key: str, old: Written) -> Iterator["Asker"]:
        """For the mapping under `key`, which is written only if it changes."""
        inner = self.editing(old, f"{key}/")
        yield inner
        if inner.written != old:
            self.values[key] = inner.written or ""

    def text(
        self,
        key: str,
        words: str,
        default: str = "",
        roll: Roll | None = None,
        rows: Iterable[str] = (),
        needed: bool = False,
    ) -> str:
        """The GM's own words, or one of a table's `rows`."""
        options = {row: row for row in rows}
        default = as_text(self.old.get(key) or default)
        question = Question(key, "one" if options else "text", words, default, options, True)
        return self._ask(question, roll, lambda value: value, needed)

    def one(
        self, key: str, words: str, among: Options, default: str = "", roll: Roll | None = None
    ) -> str:
        options = _labelled(among)
        if self.old.get(key):
            default = _as_option(as_text(self.old[key]), options)
        if not options:
            raise Refusal("There is nothing on the board for that.", at=("kind",))
        question = Question(key, "one", words, default or next(iter(options)), options)
        return self._ask(question, roll, lambda value: value)

    def many(self, key: str, words: str, among: Options, ticked: Iterable[str] = ()) -> list[str]:
        options = _labelled(among)
        if key in self.old:
            ticked = [_as_option(as_text(each), options) for each in as_separated(self.old[key])]
        default = "\n".join(each for each in options if each in set(ticked))
        question = Question(key, "many", words, default, options)
        return self._ask(question, None, str.splitlines).splitlines() if options else []

    def number(self, key: str, words: str, default: int = 0, roll: Roll | None = None) -> int:
        default = as_number(self.old.get(key) or default)
        return int(self._ask(Question(key, "number", words, str(default)), roll, int))

    def yes(self, key: str, words: str, default: bool = False) -> bool:
        default = fold(str(self.old.get(key, default))) in YES
        options = {"no": "No", "yes": "Yes"}
        question = Question(key, "one", words, "yes" if default else "no", options)
        return self._ask(question, None, lambda value: value == "yes" or "") == "yes"

    def rows(
        self,
        key: str,
        noun: str,
        schema: type[Typed],
        roll: Roll | None = None,
        *,
        rolled: int = 0,
        most: int = 100,
        spare: int = 1,
        split: Callable[[object], list[Any]] = as_list,
        named_by: str = "name",
    ) -> Iterator["Asker"]:
        """Asks for each row's name, and gives it to the caller for its other keys.

        Spare rows follow the last that is filled. A row with no name is left out.
        """
        old, kept = split(self.old.get(key)), list[Any]()
        rolled = rolled if self.rolls_defaults else 0
        keys = (f"{self.prefix}{key}/{place}/{named_by}" for place in range(most))
        answered = [place + 1 for place, each in enumerate(keys) if self.answers.get(each)]
        filled = max(len(old), rolled, *answered)
        for place in range(max(min(filled + spare, most), len(old))):
            was = schema.tidy(old[place]) if place < len(old) else {}
            title = noun if most == 1 else f"{noun} {place + 1}"
            row = evolve(
                self.editing(was, f"{key}/{place}/"),
                group=self.group if self.prefix and most == 1 else title,
                detail=self.detail or place > filled,
                rolls_defaults=place < rolled,
            )
            name = row.text(named_by, title, roll=roll)
            yield row if name else row.details
            if name and row.values == was:
                kept.append(old[place])
            elif name:
                stated = {key: each for key, each in row.written.items() if each != []}
                kept.append(name if list(stated) == ["name"] else stated)
        if kept != old:
            self.values[key] = (kept[0] if most == 1 else kept) if kept else ""

    def _ask(
        self,
        question: Question,
        roll: Roll | None,
        stored: Callable[[str], object],
        needed: bool = False,
    ) -> str:
        key, default = self.prefix + question.key, question.default
        random = Random(f"{self.seed}/{key}") if roll else None
        if roll and random and self.rolls_defaults:
            default = str(roll(random))
        answer, refused = self.answers.get(key, default), ""
        if roll and random and key == self.rolling:
            rolls = (str(roll(random)) for _ in range(30))
            answer = next((each for each in rolls if each != answer), answer)
        try:
            value = question.read(answer)
            if needed and not value:
                raise Refusal("This can't be left blank.")
        except Refusal as refusal:
            value, refused = default, f"{refusal.what} {refusal.mend}".strip()
        if value != default or not (self.old or self.detail):
            self.values[question.key] = stored(value)
        question = question._replace(
            key=key, default=default, rollable=bool(roll), group=self.group, detail=self.detail
        )
        self.fields.append(Field(question, answer if refused else value, refused))
        return value

    @property
    def written(self) -> Written:
        written: Written = without_blanks(self.values)
        return written

    @property
    def changes(self) -> Written:
        """The keys that differ from the old ones. None stands for one that is gone."""
        old, new = without_blanks(self.old), self.written
        return {key: new.get(key) for key in (*old, *new) if new.get(key) != old.get(key)}


Dialogue = Callable[[Asker], T]


def fill(
    dialogue: Dialogue[T], answers: Mapping[str, str], seed: str = "", rolling: str = ""
) -> Form[T]:
    """A dialogue may end by raising a Refusal, which is pinned on the field that it is about.

    The question whose key is `rolling` is rolled again, to another answer if there is one.
    """
    ask = Asker(answers, seed, rolling)
    try:
        result = dialogue(ask)
    except Refusal as refusal:
        fields = ask.fields
        if any(each.refused for each in fields):
            return Form(tuple(fields), None)
        for length in range(len(refusal.at), 0, -1):
            start = "/".join(map(str, refusal.at[:length])) + "/"
            for place, each in enumerate(fields):
                if f"{each.question.key}/".startswith(start):
                    fields[place] = each._replace(refused=refusal.what)
                    return Form(tuple(fields), None)
        return Form(tuple(fields), None, refusal.what)
    return Form(tuple(ask.fields), result)


def without_blanks(value: Any) -> Any:
    if isinstance(value, list):
        return [without_blanks(each) for each in value]
    if isinstance(value, dict):
        return {key: without_blanks(each) for key, each in value.items() if each != ""}
    return value


def _labelled(among: Options) -> dict[str, str]:
    return dict(among) if isinstance(among, Mapping) else {each: each for each in among}


def _as_option(typed: str, options: dict[str, str]) -> str:
    """What the GM typed is always among the choices, however it is spelt."""
    found = next((each for each in options if fold(each) == fold(typed)), typed)
    options.setdefault(found, typed)
    return found
