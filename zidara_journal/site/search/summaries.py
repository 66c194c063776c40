"""A few lines that tell what a page or a section is about."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

SUMMARY = 220
# A sentence that this many pages share came from a template, and tells nothing of any of them.
SHARED_BY = 4
# How far we look for words of its own: into an opening, which may end in half a word, and into a page.
OPENING, REACH = 290, 2000
# The full stop of “St.” or “Dr.” ends no sentence.
SENTENCE_END = re.compile(r"[.!?。！？](?:(?<=\w\w\w.)|(?<=[。！？]))[”’\"»)]*+(?: |(?<=[。！？]))")


def summary(text: str, most: int = SUMMARY) -> str:
    if len(text) <= most:
        return text
    start = text[:most]
    return (start.rpartition(" ")[0] or start).rstrip(",;:. ·") + "…"


def own_summaries(texts: Sequence[tuple[str, str]]) -> list[str]:
    """For each opening and whole text: the opening's own sentences or, failing those, the text's."""
    found = _own([summary(opening or text, OPENING) for opening, text in texts])
    blank = [place for place, own in enumerate(found) if not own]
    for place, own in zip(
        blank, _own([summary(texts[each][1], REACH) for each in blank]), strict=True
    ):
        found[place] = own
    return [summary(own) for own in found]


def _own(texts: list[str]) -> list[str]:
    split = [{each.strip(): each for each in _sentences(text)} for text in texts]
    counts = Counter(sentence for sentences in split for sentence in sentences)
    return [
        "".join([one[each] for each in one if counts[each] < SHARED_BY]).strip() for one in split
    ]


def _sentences(text: str) -> list[str]:
    """Each with the space after it."""
    ends = [found.end() for found in SENTENCE_END.finditer(text)]
    return [text[start:end] for start, end in pairwise([0, *ends, len(text)])]
