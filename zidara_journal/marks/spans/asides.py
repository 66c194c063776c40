"""Asides that say they are secret with no label: “(secretly a spy)”, “Ana — secretly a spy”.

Prose has the same words, so each is a doubt of its own, which goes by all that it says.
"""

import re
from collections.abc import Iterator
from itertools import chain

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.labels import BARE_ASIDE, SECRETLY, Labels
from zidara_journal.marks.mark import ASIDE_FORM, Mark

# “(secret cultist)” is one too, but not “(Secret Police)” or “(secret, of course)”.
TELLING = re.compile(rf"{SECRETLY.pattern}|(?<=[(（])[*_=]*(?:an? )?secret (?=\w)")
AFTER_A_DASH = re.compile(rf"(?:\s[-–]+\s|\s?—)[\s*_=]*+(?={SECRETLY.pattern})")
OPENERS, CLOSERS = "([（", ")]）"
FARTHEST = 400


def bracketed_asides(text: str, labels: Labels) -> Iterator[int]:
    """Where each one's bracket opens."""
    if "secret" in labels.words and "secret" in text.lower():
        words = re.finditer("(?i)secret", text)
        near = (TELLING.finditer(text, max(each.start() - 20, 0), each.end() + 3) for each in words)
        for found in chain.from_iterable(near):
            start = _open_bracket(text, found.start())
            if start is not None and not BARE_ASIDE.match(text, start):
                yield start


def aside_in_a_line(line: str, labels: Labels) -> tuple[int, Mark] | None:
    """One that no bracket holds, and where it starts. It runs to its paragraph's end."""
    if "secret" not in labels.words:
        return None
    if BARE_ASIDE.search(line):
        return 0, aside(line)
    dashes = (
        found for found in AFTER_A_DASH.finditer(line) if _open_bracket(line, found.end()) is None
    )
    return next(((found.start(), aside(line[found.end() :])) for found in dashes), None)


def aside(said: str) -> Mark:
    return Mark(ASIDE_FORM, undressed(said[:FARTHEST]), False)


def _open_bracket(text: str, at: int) -> int | None:
    """The innermost that is open there, in its paragraph. A link's brackets hold no aside."""
    before, depth = text[max(at - FARTHEST, 0) : at].rpartition("\n\n")[2], 0
    for start in range(at - 1, at - len(before) - 1, -1):
        depth += (text[start] in CLOSERS) - (text[start] in OPENERS)
        if depth < 0 and not _is_of_a_link(text, start):
            return start
        depth = max(depth, 0)
    return None


def _is_of_a_link(text: str, start: int) -> bool:
    before, after = text[max(start - 1, 0) : start], text[start + 1 : start + FARTHEST]
    if text[start] != "[":
        return before == "]"
    return before == "[" or bool(re.match(r"[\[!^]|[^\[\]]*\]\(", after))
