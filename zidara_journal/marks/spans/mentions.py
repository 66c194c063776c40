"""Links that have no label of their own, and so would print a hidden note's name."""

from collections.abc import Collection, Iterator

from zidara_journal.marks.mark import MENTION_FORM, Mark
from zidara_journal.marks.parts import MarkedPart
from zidara_journal.text.exports import without_id
from zidara_journal.text.links import links_in
from zidara_journal.text.names import flatten, last_name

# It keeps a sentence readable, and no bracket after it can make it a link.
GAP = "&#91;…&#93;"


def mentions_in(text: str, hidden: Collection[str]) -> Iterator[MarkedPart]:
    """`hidden` holds the targets that players don't get."""
    for link in links_in(text) if hidden else ():
        name = without_id(last_name(link.target))
        is_labelled = link.label and flatten(last_name(link.label)) != flatten(name)
        if link.target in hidden and not (link.embeds or is_labelled):
            place = link.start, link.end
            yield MarkedPart(*place, Mark(MENTION_FORM, name, False), "words", [place], GAP)
