"""A label without what it is dressed in: emphasis, links, HTML and emoji."""

import re
from functools import cache
from html import unescape

from zidara_journal.marks.words import values_of
from zidara_journal.text.names import unlinked

DRESSING = re.compile(r"<[^<>]*>|\]\([^()]*\)|\s\^[\w-]+$|[*=~`\0\u200b-\u200d\xad]|\b_+|_+\b")
# As in “S E C R E T”.
SPACED_OUT = re.compile(r"\b(?:[^\W\d] ){3,}[^\W\d]\b")
LONGEST = 200


def as_it_reads(text: str) -> str:
    plain = DRESSING.sub("", unescape(DRESSING.sub("", unlinked(text))))
    return SPACED_OUT.sub(lambda word: word[0].replace(" ", ""), plain)


def undressed(text: str) -> str:
    """A label as it reads, without its emoji or its colon."""
    kept = re.search(r"[\w(\[{【].*[\w)\]}】]|\w", " ".join(as_it_reads(text).split())[:LONGEST])
    return kept[0] if kept else ""


def sign_in(text: str) -> str:
    """The first lock or the like, if there is one."""
    found = _signs().search(text) if ":" in text or not text.isascii() else None
    return found[0] if found else ""


@cache
def _signs() -> re.Pattern[str]:
    return re.compile("|".join(sorted(values_of("signs"))))
