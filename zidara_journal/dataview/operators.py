"""Comparisons and arithmetic. What makes no sense, such as a link times a date, is null."""

import math
import operator
from datetime import datetime

from zidara_journal.dataview.dates import Duration, between, later
from zidara_journal.dataview.values import Value, check_length, is_true, rank, spelt
from zidara_journal.problems import Refusal

# Far past any calendar, in seconds.
LONGEST = 1e18
COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
}


def operate(sign: str, left: Value, right: Value) -> Value:
    if sign in COMPARISONS:
        return bool(COMPARISONS[sign](rank(left), rank(right)))
    if sign in ("and", "&"):
        return is_true(left) and is_true(right)
    if sign in ("or", "|"):
        return is_true(left) or is_true(right)
    try:
        return _worked_out(sign, left, right)
    except Refusal:
        raise
    except (ArithmeticError, ValueError):
        # Such as a division by zero, or a date before the year 1.
        return None


def _worked_out(sign: str, left: Value, right: Value) -> Value:
    match left, sign, right:
        case int() | float(), "+" | "-" | "*" | "/" | "%", int() | float():
            number = float(ARITHMETIC[sign](left, right))
            return number if math.isfinite(number) else None
        case (str(), "+", _) | (_, "+", str()):
            return spelt(left) + spelt(right)
        case str(text), "*", int(count) | float(count):
            check_length(len(text) * count)
            return text * int(count)
        case list(first), "+", list(second):
            return first + second
        case dict(first_pairs), "+", dict(second_pairs):
            return first_pairs | second_pairs
        case datetime() as end, "-", datetime() as start:
            return between(start, end)
        case datetime() as date, "+", Duration() as length:
            return later(date, length)
        case Duration() as one, "+", Duration() as other:
            return Duration(one.months + other.months, one.rest + other.rest)
        case _, "-", Duration() as length:
            return _worked_out("+", left, length.times(-1))
        case Duration() as length, "*" | "/", int(factor) | float(factor):
            scaled = length.times(factor if sign == "*" else 1 / factor)
            return scaled if abs(scaled.months) + abs(scaled.rest) < LONGEST else None
        case (int() | float(), "*", str() | Duration()) | (Duration(), "+", datetime()):
            return _worked_out(sign, right, left)
    return None
