"""A marked part of a note, and the note's text without such parts, or with them tinted."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zidara_journal.marks.mark import Mark

GM_ONLY = "gm-only"
FOOTNOTE = re.compile(r"\[\^[^\s\[\]]{1,100}\]")
FOOTNOTE_TEXT = re.compile(rf"{FOOTNOTE.pattern}(?=:)")
# Where a change starts and ends in the text, and what goes there.
Edit = tuple[int, int, str]


class MarkedPart(NamedTuple):
    start: int
    end: int
    mark: Mark
    # How the GM's edition shows it: as a “block” of lines, with its “words” tinted where they
    # stand, or as a “comment” that isn't read as Markdown.
    shape: str
    words: Sequence[tuple[int, int]] = ()
    # What players get in its place, so that its neighbours stay apart.
    gap: str = ""
    # What opens a line of the quotes and the list that a block is in.
    lead: str = ""


def worded(part: MarkedPart, text: str) -> MarkedPart:
    """A sure mark is freed only on the very words that it hides."""
    if not part.mark.sure or part.mark.is_outright:
        return part
    return part._replace(mark=part.mark.hiding(text[part.start : part.end]))


def cut(text: str, parts: Sequence[MarkedPart]) -> str:
    """The players' text."""
    public = _edited(text, sorted((_removal(text, part) for part in parts), key=_outer_first))
    if "[^" not in public or not parts:
        return public
    gone = set(FOOTNOTE_TEXT.findall(text)) - set(FOOTNOTE_TEXT.findall(public))
    return FOOTNOTE.sub(lambda found: "" if found[0] in gone else found[0], public)


def tinted(text: str, parts: Sequence[MarkedPart]) -> str:
    """The GM's text, with HTML around whatever players don't get."""
    edits: list[Edit] = []
    covered = 0
    for part in sorted(parts, key=_outer_first):
        if part.shape == "comment":
            edits.append((part.start, part.end, _as_comment(text[part.start : part.end])))
        elif part.shape == "block" and part.end > covered:
            edits += _around_block(part._replace(start=max(part.start, covered)))
            covered = part.end
        elif part.end > covered:
            for start, end in part.words:
                edits += [(start, start, f'<span class="{GM_ONLY}">'), (end, end, "</span>")]
    return _edited(text, sorted(edits, key=lambda edit: edit[:2]))


def _outer_first(place: Edit | MarkedPart) -> tuple[int, int]:
    return place[0], -place[1]


def _removal(text: str, part: MarkedPart) -> Edit:
    start, end = part.start, part.end
    if part.shape == "comment" and text[start - 1 : start] in ("", "\n"):
        # A blank line in its place would end a callout or a table that goes on below it.
        rest = re.match(r"[ \t]*\n", text[end : end + 80])
        end += rest.end() if rest else 0
    return start, end, part.gap


def _edited(text: str, edits: list[Edit]) -> str:
    pieces, at = [], 0
    for start, end, new in edits:
        if end > at or start == at:
            pieces += [text[at:start], new]
            at = end
    return "".join([*pieces, text[at:]])


def _around_block(part: MarkedPart) -> Iterator[Edit]:
    blank = f"{part.lead}\n"
    yield part.start, part.start, f'{blank}{part.lead}<div class="{GM_ONLY}">\n{blank}'
    yield part.end, part.end, f"{blank}{part.lead}</div>\n{blank}"


def _as_comment(comment: str) -> str:
    said = " ".join(re.sub(r"^(?:%%|<!--)|(?:%%|-->)$", "", comment).split())
    inert = re.sub(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", said)
    return f'<span class="{GM_ONLY} comment">{inert}</span>' if said else ""
