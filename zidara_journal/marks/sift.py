"""A note's Markdown for one viewer, and the marks that were found in it."""

from bisect import bisect
from collections.abc import Collection
from itertools import accumulate

from zidara_journal.audience import TABLE, Audience
from zidara_journal.marks.answers import for_whom, withholds
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.lines.reach import parts_in
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.parts import MarkedPart, tinted, with_own_parts
from zidara_journal.marks.spans.kanka import posts_in
from zidara_journal.marks.spans.mentions import mentions_in
from zidara_journal.marks.spans.spans import masked, spans_in


def sift(
    text: str,
    labels: Labels,
    shown: frozenset[str],
    audience: Audience = TABLE,
    hidden: Collection[str] = (),
) -> tuple[str, list[Mark]]:
    """The marks include those that the GM has answered. Their lines count from 1.

    `hidden` holds the targets of its links that players don't get.
    """
    text = text.replace("\0", "").removesuffix("\n") + "\n"
    parts = spans_in(text, labels, shown)
    # A marker that ends a line is found twice, and is read as that line's label.
    labelled = {part.start for part in parts if part.mark.form == "bracket"}
    parts = [part for part in parts if part.mark.form != "comment" or part.start not in labelled]
    parts += [*parts_in(masked(text, parts, shown), text, labels, shown), *posts_in(text)]
    parts += mentions_in(text, hidden)
    if not parts:
        return text, []
    withheld = [part for part in parts if withholds(part.mark, shown)]
    own = [part for part in parts if for_whom([part.mark], shown, TABLE)]
    seen = (
        tinted(text, withheld)
        if audience.is_gm
        else with_own_parts(text, withheld, own, labels.players)
    )
    return seen, _marks(text, parts, shown)


def _marks(text: str, parts: list[MarkedPart], shown: frozenset[str]) -> list[Mark]:
    """Nothing inside a sure part is worth listing, or asking about."""
    line_ends = list(accumulate(len(line) + 1 for line in text.split("\n")))
    found: list[Mark] = []
    sure_until, columns = 0, set[Mark]()
    for part in sorted(parts, key=lambda part: (part.start, -part.end, not part.mark.sure)):
        line = bisect(line_ends, part.start) + 1
        # A column is listed once, at its head.
        is_repeat = any(part.mark._replace(line=line - back) in columns for back in (1, 2))
        if part.mark.form == "column":
            columns.add(part.mark._replace(line=line))
        if part.end > sure_until and not is_repeat:
            found.append(part.mark._replace(line=line))
        if part.mark.is_final and withholds(part.mark, shown):
            sure_until = max(sure_until, part.end)
    return list(dict.fromkeys(found))
