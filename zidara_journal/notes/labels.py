"""The headings, callouts and columns in a note's public text, as they are typed."""

import re
from collections.abc import Iterator

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.lines.tables import CELL, HEAD
from zidara_journal.notes.body import Body

CALLOUT_HEAD = re.compile(r"\[!([\w -]++)[^\]\n]*+\][+-]?[ \t]*+(.*)")
# Its form, its label, and the words that its page shows for it.
TypedLabel = tuple[str, str, str]


def labels_in(text: str, body: Body) -> list[TypedLabel]:
    headings = (undressed(each.title) for each in body.anchors if each.level)
    found = [*(("heading", title, title) for title in headings), *_others(text)]
    return [each for each in dict.fromkeys(found) if each[1]]


def _others(text: str) -> Iterator[TypedLabel]:
    for kind, typed in dict.fromkeys(CALLOUT_HEAD.findall(text)) if "[!" in text else ():
        title = undressed(typed)
        yield "callout", title, title
        yield "callout", kind.strip().lower(), title or kind.replace("-", " ")
    for head in dict.fromkeys(HEAD.findall(text)) if "|" in text else ():
        yield from (("column", cell, cell) for cell in map(undressed, CELL.findall(head)))
