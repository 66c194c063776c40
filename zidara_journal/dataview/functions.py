"""The table of the functions that a query may call."""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from time import process_time
from typing import NamedTuple, Protocol
from urllib.parse import quote

from zidara_journal.dataview import list_functions as lists
from zidara_journal.dataview import text_functions as texts
from zidara_journal.dataview.base_functions import BASE_FUNCTIONS
from zidara_journal.dataview.dates import (
    ISO_DATE,
    Duration,
    as_date,
    as_duration,
    formatted,
    parsed,
)
from zidara_journal.dataview.values import Link, Value, is_true, rank, spelt, type_of, weight
from zidara_journal.problems import Refusal, nearest

ANY_NUMBER = 1_000
PATTERNS = (
    "regextest",
    "regexmatch",
    "regexreplace",
    "split",
    "base replace",
    "base split",
    "base matches",
)
SLOW, STEPS_A_SECOND = 0.002, 500_000


class Function(NamedTuple):
    work: Callable[..., Value]
    # The type of each argument, or “*” for any. One that may be left off ends in “?”, and one
    # that repeats in “+”. Given another type, the function comes to null.
    takes: str
    # Given a list in one of these places, it is called for each item.
    spreads: tuple[int, ...] = ()


class Caller(Protocol):
    def spend(self, steps: int) -> None: ...

    def link_named(self, text: str) -> Link: ...


def _date(value: Value, pattern: str = "") -> Value:
    if pattern and not isinstance(value, datetime):
        return parsed(spelt(value), pattern)
    if isinstance(value, Link):
        found = ISO_DATE.search(f"{value.label} {value.target}")
        return as_date(found[0]) if found else None
    return value if isinstance(value, datetime) else as_date(spelt(value))


def _duration(value: Value) -> Value:
    return value if isinstance(value, Duration) else as_duration(spelt(value))


def _round(number: float, places: float = 0) -> float:
    if places < 1 or abs(number) > 1e12:
        return math.floor(number + 0.5)
    return float(Decimal(number).quantize(Decimal(10) ** -int(min(places, 12)), ROUND_HALF_UP))


def _link(link: Link, label: Value = None, embeds: bool = False) -> Value:
    link = replace(link, embeds=True) if embeds else link
    return replace(link, label=texts.display(label)) if label is not None and link.target else link


def _elink(address: str, label: Value = None) -> Value:
    return f"[{texts.display(label) or address}]({quote(address, safe=':/?#&=%+@')})"


def _meta(link: Link) -> Value:
    kind = "block" if link.heading.startswith("^") else "header" if link.heading else "file"
    place: dict[str, Value] = {"path": link.target, "subpath": link.heading or None, "type": kind}
    return place | {"display": link.label, "embed": link.embeds} if link.target else None


def _object(*pairs: Value) -> Value:
    return dict(zip(map(spelt, pairs[::2]), pairs[1::2], strict=False))


def _default(value: Value, otherwise: Value) -> Value:
    return otherwise if value is None else value


FUNCTIONS = {
    "list": Function(lambda *values: list(values), "*?+"),
    "array": Function(lambda *values: list(values), "*?+"),
    "object": Function(_object, "*?+"),
    "date": Function(_date, "* string?", (0,)),
    "dur": Function(_duration, "*", (0,)),
    "number": Function(texts.number, "*", (0,)),
    "string": Function(spelt, "*"),
    "display": Function(texts.display, "*"),
    "typeof": Function(type_of, "*"),
    "link": Function(_link, "link *? boolean?", (0, 1)),
    "embed": Function(lambda link, on=True: replace(link, embeds=on), "link boolean?", (0,)),
    "elink": Function(_elink, "string *?", (0,)),
    "meta": Function(_meta, "link", (0,)),
    "round": Function(_round, "number number?", (0,)),
    "trunc": Function(math.trunc, "number", (0,)),
    "floor": Function(math.floor, "number", (0,)),
    "ceil": Function(math.ceil, "number", (0,)),
    "min": Function(lambda *values: min(lists.nonnull(*values), key=rank, default=None), "*+"),
    "max": Function(lambda *values: max(lists.nonnull(*values), key=rank, default=None), "*+"),
    "minby": Function(lists.minby, "* function"),
    "maxby": Function(lists.maxby, "* function"),
    "sum": Function(lambda value: lists.reduce(value, "+"), "*"),
    "product": Function(lambda value: lists.reduce(value, "*"), "*"),
    "average": Function(lists.average, "*"),
    "reduce": Function(lists.reduce, "* string|function"),
    "contains": Function(lists.contains, "* *", (1,)),
    "icontains": Function(lists.icontains, "* *", (1,)),
    "econtains": Function(lists.econtains, "* *", (1,)),
    "containsword": Function(texts.containsword, "string string", (0, 1)),
    "length": Function(lists.length, "*"),
    "join": Function(lists.join, "* *?"),
    "sort": Function(lists.sort, "* function?"),
    "reverse": Function(lists.reverse, "*"),
    "unique": Function(lists.unique, "*"),
    "flat": Function(lists.flat, "* number?"),
    "slice": Function(lists.sliced, "* number? number?"),
    "nonnull": Function(lists.nonnull, "*+"),
    "firstvalue": Function(lambda value: next(iter(lists.nonnull(value)), None), "*"),
    "filter": Function(lists.filtered, "* function"),
    "map": Function(lists.mapped, "* function"),
    "any": Function(lambda *values: any(lists.truths(*values)), "*+"),
    "all": Function(lambda *values: all(lists.truths(*values)), "*+"),
    "none": Function(lambda *values: not any(lists.truths(*values)), "*+"),
    "lower": Function(str.lower, "string", (0,)),
    "upper": Function(str.upper, "string", (0,)),
    "replace": Function(texts.replace, "string string string", (0, 1, 2)),
    "split": Function(texts.split, "string string number?"),
    "startswith": Function(str.startswith, "string string", (0, 1)),
    "endswith": Function(str.endswith, "string string", (0, 1)),
    "padleft": Function(texts.padleft, "string number string?", (0,)),
    "padright": Function(texts.padright, "string number string?", (0,)),
    "substring": Function(texts.substring, "string number number?", (0,)),
    "truncate": Function(texts.truncate, "string number string?", (0,)),
    "regextest": Function(texts.regextest, "string string", (0, 1)),
    "regexmatch": Function(texts.regexmatch, "string string", (0, 1)),
    "regexreplace": Function(texts.regexreplace, "string string string", (0, 1, 2)),
    "default": Function(_default, "* *", (0, 1)),
    "ldefault": Function(_default, "* *"),
    "choice": Function(lambda test, yes, no: yes if is_true(test) else no, "* * *", (0,)),
    "striptime": Function(lambda date: datetime.combine(date, time()), "date", (0,)),
    "dateformat": Function(formatted, "date string", (0,)),
    # No query of Dataview's can name these.
    **{f"base {name}": Function(*each) for name, each in BASE_FUNCTIONS.items()},
}


class Unreadable(Refusal):
    """What isn't a query of ours at all."""


def check_call(name: str, count: int) -> None:
    if name not in FUNCTIONS:
        near = nearest(name, [each for each in FUNCTIONS if " " not in each], 0.8)
        mend = f"Did you mean “{near}”?" if near else "Do without it."
        raise Unreadable(f"the function “{name}” isn't known", mend)
    takes = FUNCTIONS[name].takes.split()
    least = sum("?" not in each for each in takes)
    if not least <= count <= (ANY_NUMBER if "+" in takes[-1] else len(takes)):
        raise Unreadable(
            f"“{name.removeprefix('base ')}” is given too {'few' if count < least else 'many'} values",
            "Mend it.",
        )


def call(name: str, values: list[Value], caller: Caller) -> Value:
    work, takes, spreads = FUNCTIONS[name]
    spread = {n: each for n, each in enumerate(values) if n in spreads and isinstance(each, list)}
    if spread:
        count = min(map(len, spread.values()))
        caller.spend(count * sum(weight(each) for n, each in enumerate(values) if n not in spread))
        return [
            call(
                name,
                [spread[n][k] if n in spread else each for n, each in enumerate(values)],
                caller,
            )
            for k in range(count)
        ]
    given = []
    for value, wanted in zip(values, takes.split() + ["*"] * len(values), strict=False):
        if wanted == "link" and isinstance(value, str):
            value = caller.link_named(value)
        elif wanted == "string" and isinstance(value, int | float | datetime):
            # Front matter can't say whether 1204 is a number or a name.
            value = spelt(value)
        if "*" not in wanted and type_of(value) not in wanted:
            return None
        given.append(value)
    if name not in PATTERNS:
        return work(*given)
    # A pattern's steps can't be counted, so one that is plainly slow pays by the time it takes.
    started, found = process_time(), work(*given)
    if (seconds := process_time() - started) > SLOW:
        caller.spend(int(seconds * STEPS_A_SECOND))
    return found
