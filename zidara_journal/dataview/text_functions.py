"""The functions that work on text."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from zidara_journal import limits
from zidara_journal.dataview.values import Value, check_length, spelt, too_much
from zidara_journal.problems import Refusal
from zidara_journal.text.names import unlinked

if TYPE_CHECKING:
    from regex import Match, Pattern

SECONDS = limits.QUERY_PATTERN_SECONDS
REPEATS = re.compile(r"\{([0-9]+)")
GROUP = re.compile(r"\$([0-9&$]|<\w+>)")
FIRST_NUMBER = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]+)?")
DRESSING = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)|[*`]|==|~~")


def number(value: Value) -> Value:
    found = FIRST_NUMBER.search(unlinked(spelt(value)))
    return float(found[0]) if found else None


def display(value: Value) -> str:
    return DRESSING.sub(r"\1", unlinked(spelt(value)))


def containsword(text: str, word: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE))


def replace(text: str, old: str, new: str) -> str:
    check_length(text.count(old) * len(new))
    return text.replace(old, new)


def substring(text: str, start: float, end: float = limits.FILE_BYTES) -> str:
    first, last = sorted((max(int(start), 0), max(int(end), 0)))
    return text[first:last]


def truncate(text: str, length: float, ending: str = "...") -> str:
    kept = max(int(length) - len(ending), 0)
    return text[:kept] + ending if len(text) > kept else text


def padleft(text: str, length: float, filler: str = " ") -> str:
    return _padding(int(length) - len(text), filler) + text


def padright(text: str, length: float, filler: str = " ") -> str:
    return text + _padding(int(length) - len(text), filler)


def _padding(length: int, filler: str) -> str:
    check_length(length * len(filler))
    return (filler * length)[:length]


def regextest(pattern: str, text: str) -> bool:
    with _compiled(pattern) as compiled:
        return bool(compiled.search(text, timeout=SECONDS))


def regexmatch(pattern: str, text: str) -> bool:
    is_anchored = pattern.startswith("^") or pattern.endswith("$")
    return regextest(pattern if is_anchored else f"^{pattern}$", text)


def regexreplace(text: str, pattern: str, new: str, count: int = 0) -> str:
    written = 0

    def filled(found: "Match[str]") -> str:
        nonlocal written
        groups = {str(n): each for n, each in enumerate(found.groups(""), 1)}
        groups |= {f"<{name}>": each for name, each in found.groupdict("").items()}
        groups |= {"&": found[0], "$": "$"}
        written += len(new) + new.count("$") * max(map(len, groups.values()))
        check_length(written)
        return GROUP.sub(lambda group: groups.get(group[1], group[0]), new)

    with _compiled(pattern) as compiled:
        return compiled.sub(filled, text, count, timeout=SECONDS)


def split(text: str, pattern: str, most: float = limits.QUERY_TEXT) -> Value:
    with _compiled(pattern) as compiled:
        pieces = compiled.split(text, timeout=SECONDS) if pattern else list(text)
    return [piece or "" for piece in pieces[: int(most)]]


@contextmanager
def _compiled(pattern: str) -> Iterator["Pattern[str]"]:
    """Python's own `re` can't be stopped, and some short patterns run for years."""
    import regex

    # Compiling writes each counted repeat out in full.
    check_length(len(pattern) * math.prod(int(n[:9]) + 1 for n in REPEATS.findall(pattern)) // 10)
    try:
        yield regex.compile(pattern)
    except regex.error:
        raise Refusal(f"“{pattern[:80]}” isn't a regular expression", "Mend it.") from None
    except TimeoutError:
        raise too_much() from None
