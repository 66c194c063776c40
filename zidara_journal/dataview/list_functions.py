"""The functions that work on lists. A value that isn't a list counts as a list of one."""

import functools
from collections.abc import Callable

from zidara_journal.dataview.operators import operate
from zidara_journal.dataview.values import Value, as_list, check_length, equal, is_true, rank, spelt

Function = Callable[..., Value]


def _itself(value: Value) -> Value:
    return value


def _items(value: Value) -> list[Value]:
    return [] if value is None else as_list(value)


def contains(whole: Value, part: Value) -> bool:
    if isinstance(whole, list):
        return any(contains(each, part) for each in whole)
    return econtains(whole, part)


def icontains(whole: Value, part: Value) -> bool:
    if isinstance(whole, list):
        return any(icontains(each, part) for each in whole)
    if isinstance(whole, str) and isinstance(part, str):
        return part.casefold() in whole.casefold()
    return econtains(whole, part)


def econtains(whole: Value, part: Value) -> bool:
    if isinstance(whole, list):
        return any(equal(each, part) for each in whole)
    if isinstance(whole, str | dict) and isinstance(part, str):
        return part in whole
    return equal(whole, part)


def length(value: Value) -> float:
    return len(value if isinstance(value, str | dict) else _items(value))


def join(value: Value, separator: Value = None) -> str:
    between = ", " if separator is None else spelt(separator)
    check_length(len(between) * len(_items(value)))
    return between.join(filter(None, map(spelt, _items(value))))


def sort(value: Value, key: Function = _itself) -> Value:
    return sorted(value, key=lambda each: rank(key(each))) if isinstance(value, list) else value


def reverse(value: Value) -> Value:
    return value[::-1] if isinstance(value, list | str) else value


def unique(value: Value) -> Value:
    found: dict[object, Value] = {}
    for each in _items(value):
        found.setdefault(rank(each), each)
    return list(found.values())


def flat(value: Value, depth: float = 1) -> Value:
    items = _items(value)
    if depth < 1 or not any(isinstance(each, list) for each in items):
        return items
    return flat([inner for each in items for inner in as_list(each)], depth - 1)


def sliced(value: Value, start: float = 0, end: float | None = None) -> Value:
    return _items(value)[int(start) : None if end is None else int(end)]


def nonnull(*values: Value) -> list[Value]:
    items = _items(values[0]) if len(values) == 1 else values
    return [each for each in items if each is not None]


def filtered(value: Value, test: Function) -> Value:
    return [each for each in _items(value) if is_true(test(each))]


def mapped(value: Value, change: Function) -> Value:
    return [change(each) for each in _items(value)]


def truths(*values: Value) -> list[bool]:
    """Whether each of the values passes.

    For `any`, `all` and `none`: they take a list, a list and a test, or several values.
    """
    if len(values) == 2 and callable(test := values[1]):
        return [is_true(test(each)) for each in _items(values[0])]
    return list(map(is_true, as_list(values[0]) if len(values) == 1 else values))


def reduce(value: Value, how: str | Function) -> Value:
    combine = functools.partial(operate, how) if isinstance(how, str) else how
    items = nonnull(value)
    total = items[0] if items else None
    for each in items[1:]:
        total = combine(total, each)
        check_length(len(total) if isinstance(total, str | list) else 0)
    return total


def average(value: Value) -> Value:
    return operate("/", reduce(value, "+"), len(nonnull(value)))


def minby(value: Value, key: Function) -> Value:
    return min(_keyed(value, key), key=lambda each: rank(key(each)), default=None)


def maxby(value: Value, key: Function) -> Value:
    return max(_keyed(value, key), key=lambda each: rank(key(each)), default=None)


def _keyed(value: Value, key: Function) -> list[Value]:
    return [each for each in _items(value) if key(each) is not None] or _items(value)
