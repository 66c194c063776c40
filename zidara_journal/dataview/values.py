"""What an expression can come to, and how such values are ordered, tested and spelt."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime, time
from functools import lru_cache
from typing import Any, TypeAlias

from zidara_journal import limits
from zidara_journal.dataview.dates import Duration, Month, as_date
from zidara_journal.problems import Refusal
from zidara_journal.text.names import in_plain_letters

NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?")
TRUTHS = {"true": True, "false": False}
# Whatever the catalogue deals in. The language reads only its `file`, `title` and `hidden`.
Page: TypeAlias = Any


class Figure(float):
    """A number that is shown as it was typed, as “+2” and “1.50” should be."""

    def __init__(self, text: str) -> None:
        self.text = text


@dataclass(frozen=True, slots=True)
class Link:
    """A link, as a value.

    One that leads to something withheld from this viewer has no target and no label.
    """

    target: str = ""
    label: str = ""
    page: Page | None = field(default=None, repr=False)
    heading: str = ""
    embeds: bool = False

    def __str__(self) -> str:
        place = f"{self.target}#{self.heading}" if self.heading else self.target
        label = re.sub(r"[\[\]]", "", self.label)
        return f"{'!' if self.embeds else ''}[[{place}|{label}]]" if self.target else ""


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """A page or a group, with the names that FLATTEN and GROUP BY have given it."""

    page: Page | None = None
    names: Mapping[str, "Value"] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class File:
    """What `file` stands for."""

    page: Page


Value: TypeAlias = (
    "bool | float | str | datetime | Duration | Link | Row | File | list[Value] | dict[str, Value]"
    " | Callable[..., Value] | None"
)
TYPES: dict[type, str] = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    float: "number",
    Figure: "number",
    str: "string",
    datetime: "date",
    Month: "date",
    Duration: "duration",
    Link: "link",
    list: "array",
    dict: "object",
    Row: "object",
    File: "object",
}


def too_much() -> Refusal:
    return Refusal("it takes too much work", "Narrow it with FROM, WHERE or LIMIT.")


def check_length(length: float) -> None:
    if length > limits.QUERY_TEXT:
        raise too_much()


def type_of(value: Value) -> str:
    return TYPES.get(type(value), "function")


def typed(text: str) -> Value:
    """Text as the number, the truth or the date that it spells, if it spells one."""
    if NUMBER.fullmatch(text):
        return Figure(text)
    return TRUTHS.get(text.lower(), as_date(text) or text)


def is_true(value: Value) -> bool:
    return bool(value.target) if isinstance(value, Link) else bool(value)


def as_list(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value]


def leaves(value: Value) -> Iterator[Value]:
    if isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from leaves(each)
    else:
        yield value


def weight(value: Value) -> int:
    """The steps that handling it counts for."""
    if isinstance(value, str):
        return 1 + len(value) // 20
    if isinstance(value, list):
        return 1 + sum(map(weight, value))
    if isinstance(value, Row) and not value.page:
        return weight(_names(value))
    return 1 + sum(map(weight, value.values())) if isinstance(value, dict) else 1


def rank(value: Value) -> tuple[Any, ...]:
    """A key to sort and compare a value by.

    Equal values rank the same. Null comes first, and unlike types go by the types' names.
    """
    if isinstance(value, str):
        return "string", _alphabetical(value)
    if isinstance(value, Link):
        return (
            "link",
            _alphabetical(value.target if value.page else value.target.lower()),
            value.heading,
        )
    if isinstance(value, list):
        return "array", tuple(map(rank, value))
    if isinstance(value, dict):
        return "object", "", tuple((key, rank(value[key])) for key in sorted(value))
    if isinstance(value, Row | File):
        return ("object", value.page.file, ()) if value.page else rank(_names(value))
    if isinstance(value, Duration):
        return "duration", value.seconds
    return ("",) if value is None or callable(value) else (type_of(value), value)


def _names(value: Row | File) -> dict[str, Value]:
    return dict(value.names) if isinstance(value, Row) else {}


@lru_cache(maxsize=65536)
def _alphabetical(text: str) -> tuple[str, str]:
    return in_plain_letters(text), text.swapcase()


def equal(one: Value, other: Value) -> bool:
    return rank(one) == rank(other)


def spelt(value: Value) -> str:
    """As Markdown."""
    if isinstance(value, str | Link | Duration):
        return str(value)
    if isinstance(value, Figure):
        return value.text
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value + 0:.15g}"
    if isinstance(value, Month) and value.day == 1:
        return str(value.date())[:-3]
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes") if value.time() != time() else str(value.date())
    if isinstance(value, list):
        return ", ".join(filter(None, map(spelt, value)))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {said}" for key, each in value.items() if (said := spelt(each)))
    return value.page.title if isinstance(value, Row | File) and value.page else ""
