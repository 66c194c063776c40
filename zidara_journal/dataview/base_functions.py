"""The functions of Obsidian's bases that Dataview lacks, or has in another form."""

import re
from collections.abc import Callable
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal

from zidara_journal.dataview import text_functions as texts
from zidara_journal.dataview.dates import Duration, as_date, as_duration, formatted
from zidara_journal.dataview.operators import operate
from zidara_journal.dataview.values import Link, Value, as_list, equal, is_true, spelt, type_of
from zidara_journal.text.names import flatten

Function = Callable[..., Value]
# Moment's tokens that differ from Luxon's.
MOMENT = re.compile(r"\[([^\[\]]*)\]|Do|([a-zA-Z])\2*")
AS_LUXON = {
    "YYYY": "yyyy",
    "YY": "yy",
    "Y": "y",
    "DD": "dd",
    "D": "d",
    "dddd": "EEEE",
    "ddd": "EEE",
    "A": "a",
    "Q": "q",
}
AS_LUXON |= {"L": "MM/dd/yyyy", "LL": "DDD", "ll": "DD", "LT": "t", "w": "W", "ww": "WW"}


def _items(value: Value) -> list[Value]:
    return [] if value is None else as_list(value)


def _same(one: Value, other: Value) -> bool:
    """A link to what is withheld is the same as nothing else."""
    if isinstance(one, Link) != isinstance(other, Link):
        link, text = (one, other) if isinstance(one, Link) else (other, one)
        return (
            isinstance(link, Link)
            and bool(link.target)
            and text in (link.label, link.target, f"[[{link.label}]]")
        )
    if isinstance(one, Link) and not one.target:
        return False
    is_typed_alike = (
        None not in (one, other)
        and str in (type(one), type(other))
        and spelt(one).lstrip("#") == spelt(other).lstrip("#")
    )
    return equal(one, other) or is_typed_alike


def _operate(sign: str, left: Value, right: Value) -> Value:
    if sign in ("==", "!="):
        return _same(left, right) == (sign == "==")
    if sign == "+" and left is None:
        return None
    if isinstance(left, datetime) and isinstance(right, str):
        right = _duration(right) if sign in "+-" else _date(right)
    if (
        isinstance(left, Duration)
        and isinstance(right, int | float)
        and (sign[0] in "<>" or right >= 1000)
    ):
        # One date less another is a number of milliseconds.
        left = left.seconds * 1000
    return (
        False if sign[0] in "<>" and type_of(left) != type_of(right) else operate(sign, left, right)
    )


def _contains(whole: Value, part: Value) -> bool:
    if isinstance(whole, str) and isinstance(part, str):
        return part.casefold() in whole.casefold()
    return any(_same(each, part) for each in _items(whole))


def _date(value: Value) -> Value:
    if isinstance(value, datetime):
        return datetime.combine(value, time())
    return as_date(spelt(value).replace(" ", "T"))


def _duration(text: str) -> Value:
    return as_duration(re.sub(r"(?<=[\d ])M\b", "mo", re.sub(r"(?<=[\d ])y\b", "yr", text)))


def _format(date: datetime, pattern: str) -> str:
    def as_luxon(token: re.Match[str]) -> str:
        ending = "th" if 3 < date.day < 21 else {1: "st", 2: "nd", 3: "rd"}.get(date.day % 10, "th")
        return (
            f"d'{ending}'"
            if token[0] == "Do"
            else f"'{token[1]}'"
            if token[1]
            else AS_LUXON.get(token[0], token[0])
        )

    return formatted(date, MOMENT.sub(as_luxon, pattern))


def _number(value: Value) -> Value:
    if isinstance(value, datetime | Duration):
        return 1000 * (
            value.seconds
            if isinstance(value, Duration)
            else (value - datetime(1970, 1, 1)).total_seconds()
        )
    return float(value) if isinstance(value, int | float) else texts.number(value)


def _fixed(number: float, places: float = 0) -> str:
    step = Decimal(10) ** -int(min(max(places, 0), 12))
    return (
        str(Decimal(number).quantize(step, ROUND_HALF_UP)) if abs(number) < 1e15 else spelt(number)
    )


def _pattern(value: Value) -> str:
    """A regular expression is an object, with its pattern and its flags."""
    if not isinstance(value, dict):
        return re.escape(spelt(value))
    flags = re.sub("[^ims]", "", spelt(value.get("flags")))
    return f"(?{flags})" * bool(flags) + spelt(value.get("pattern"))


def _replace(text: str, old: Value, new: str) -> str:
    is_once = isinstance(old, dict) and "g" not in spelt(old.get("flags"))
    return texts.regexreplace(text, _pattern(old), new, count=int(is_once))


def _reduce(items: Value, step: Function, total: Value = None) -> Value:
    for place, each in enumerate(_items(items)):
        total = step(each, place, total)
    return total


def _slice(value: Value, start: float = 0, end: float | None = None) -> Value:
    return (value if isinstance(value, str) else _items(value))[
        int(start) : None if end is None else int(end)
    ]


def _has_tag(tags: Value, *wanted: Value) -> bool:
    own = {flatten(spelt(each)).lstrip("#") for each in _items(tags)}
    return any(flatten(spelt(each)).lstrip("#") in own for each in wanted)


def _is_in(folder: str, wanted: str) -> bool:
    return f"/{flatten(folder)}/".startswith(f"/{flatten(wanted).strip('/')}/".replace("//", "/"))


# Each with the types that it takes, as `functions.py` gives them.
BASE_FUNCTIONS: dict[str, tuple[Function, str]] = {
    "operate": (_operate, "string * *"),
    # A base sorts “Session 2” before “Session 10”.
    "in order": (
        lambda value: (
            re.sub("[0-9]+", lambda e: e[0].zfill(9), value) if isinstance(value, str) else value
        ),
        "*",
    ),
    "if": (lambda test, yes, no=None: yes if is_true(test) else no, "* * *?"),
    "list": (_items, "*"),
    "icon": (lambda name: None, "*"),
    "number": (_number, "*"),
    "date": (_date, "*"),
    "duration": (_duration, "string"),
    "format": (_format, "date string"),
    "time": (lambda date: formatted(date, "HH:mm:ss"), "date"),
    "isTruthy": (is_true, "*"),
    "isEmpty": (lambda value: value in (None, "", [], {}), "*"),
    "isType": (
        lambda value, name: type_of(value) == name.lower().replace("list", "array"),
        "* string",
    ),
    "contains": (_contains, "* *"),
    "containsAll": (lambda whole, *parts: all(_contains(whole, e) for e in parts), "* *+"),
    "containsAny": (lambda whole, *parts: any(_contains(whole, e) for e in parts), "* *+"),
    "replace": (_replace, "string * string"),
    "split": (lambda text, at, *most: texts.split(text, _pattern(at), *most), "string * number?"),
    "matches": (lambda pattern, text: texts.regextest(_pattern(pattern), text), "object string"),
    "repeat": (lambda text, count: operate("*", text, count), "string number"),
    "slice": (_slice, "* number? number?"),
    "title": (lambda text: re.sub(r"(?<!\S)\w", lambda first: first[0].upper(), text), "string"),
    "trim": (str.strip, "string"),
    "abs": (abs, "number"),
    "toFixed": (_fixed, "number number?"),
    "filter": (
        lambda items, test: [e for n, e in enumerate(_items(items)) if is_true(test(e, n))],
        "* function",
    ),
    "map": (
        lambda items, change: [change(e, n) for n, e in enumerate(_items(items))],
        "* function",
    ),
    "reduce": (_reduce, "* function *?"),
    "keys": (lambda record: list(record) if isinstance(record, dict) else None, "object"),
    "values": (
        lambda record: list(record.values()) if isinstance(record, dict) else None,
        "object",
    ),
    "hasTag": (_has_tag, "* *+"),
    "inFolder": (_is_in, "string string"),
}
