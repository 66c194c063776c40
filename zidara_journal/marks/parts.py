"""A marked part of a note, and the note's text without such parts, or with them tinted."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zidara_journal.marks.mark import Mark
from zidara_journal.marks.players import Players

GM_ONLY, FOR_SOME = "gm-only", "for-some"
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


class Tint(NamedTuple):
    start: int
    end: int
    opener: str
    closer: str


def worded(part: MarkedPart, text: str) -> MarkedPart:
    """A sure mark is freed only on the very words that it hides."""
    if not part.mark.sure or part.mark.is_outright:
        return part
    return part._replace(mark=part.mark.hiding(text[part.start : part.end]))


def cut(text: str, parts: Sequence[MarkedPart], more: Sequence[Edit] = ()) -> str:
    """The players' text, with any `more` edits to what is left."""
    removals = sorted((_removal(text, part) for part in parts), key=_outer_first)
    kept = [edit for edit in more if not any(e[0] < edit[0] < e[1] for e in removals)]
    public = _edited(text, sorted([*kept, *removals], key=lambda e: (e[0], e[0] != e[1], -e[1])))
    if "[^" not in public or not parts:
        return public
    gone = set(FOOTNOTE_TEXT.findall(text)) - set(FOOTNOTE_TEXT.findall(public))
    return FOOTNOTE.sub(lambda found: "" if found[0] in gone else found[0], public)


def tinted(text: str, parts: Sequence[MarkedPart]) -> str:
    """The GM's text, with HTML around whatever the table doesn't get."""
    for_some = [part for part in parts if part.mark.readers]
    own = [part for part in parts if not part.mark.readers]
    comments = [
        (part.start, part.end, _as_comment(text[part.start : part.end]))
        for part in own
        if part.shape == "comment"
    ]
    tints = [*tints_of(outside(for_some, own), FOR_SOME), *tints_of(own, GM_ONLY)]
    return _edited(text, sorted([*_nested(tints), *comments], key=lambda edit: edit[:2]))


def outside(parts: Sequence[MarkedPart], others: Sequence[MarkedPart]) -> list[MarkedPart]:
    """Those that start in none of the others."""
    return [part for part in parts if not any(e.start <= part.start < e.end for e in others)]


def tints_of(parts: Sequence[MarkedPart], kind: str) -> Iterator[Tint]:
    covered = 0
    for part in sorted(parts, key=_outer_first):
        if part.shape == "block" and part.end > covered:
            blank = f"{part.lead}\n"
            opener, closer = (
                f"{blank}{part.lead}{e}\n{blank}" for e in (f'<div class="{kind}">', "</div>")
            )
            yield Tint(max(part.start, covered), part.end, opener, closer)
            covered = part.end
        elif part.shape != "comment" and part.end > covered:
            yield from (Tint(*words, f'<span class="{kind}">', "</span>") for words in part.words)


def with_own_parts(
    text: str, withheld: Sequence[MarkedPart], own: Sequence[MarkedPart], players: Players
) -> str:
    """One player's text, with HTML around what is theirs."""
    own = outside(own, withheld)
    return cut(
        text, withheld, [*_nested(list(tints_of(own, FOR_SOME))), *as_yours(text, own, players)]
    )


def as_yours(text: str, own: Sequence[MarkedPart], players: Players) -> list[Edit]:
    """Each label says “you” in place of its names, so that none tells who else has the part."""
    edits: dict[Edit, None] = {}
    for part in own:
        if span := players.span_in(text[part.start : part.end], part.mark.label):
            start, end = (part.start + each for each in span)
            edits[start, end, "your" if text.startswith(" eyes", end) else "you"] = None
    return list(edits)


def _nested(tints: list[Tint]) -> list[Edit]:
    """Where several meet, the inner closes first and the outer opens first."""
    tints.sort(key=lambda each: (each.start, -each.end))
    return [
        *((each.end, each.end, each.closer) for each in reversed(tints) if each.start < each.end),
        *((each.start, each.start, each.opener) for each in tints if each.start < each.end),
    ]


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


def _as_comment(comment: str) -> str:
    said = " ".join(re.sub(r"^(?:%%|<!--)|(?:%%|-->)$", "", comment).split())
    inert = re.sub(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", said)
    return f'<span class="{GM_ONLY} comment">{inert}</span>' if said else ""
