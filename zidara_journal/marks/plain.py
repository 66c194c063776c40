"""Marks in words that aren't a note, such as a faction's want or a scene's reason.

These move from the plan to the journal, so a doubt goes by the very words, and not by its file.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from zidara_journal.audience import TABLE
from zidara_journal.marks.answers import for_whom, withholds
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import ASIDE_FORM, WORDS_FORM, Mark
from zidara_journal.marks.parts import MarkedPart, as_yours, cut, worded
from zidara_journal.marks.spans.spans import masked, spans_in

if TYPE_CHECKING:
    from zidara_journal.marks.lines.phrases import Phrase


def without_marks(text: str, labels: Labels, shown: frozenset[str]) -> str:
    if not (parts := _parts(text, labels, shown)):
        return text
    own = [part for part in parts if for_whom([part.mark], shown, TABLE)]
    withheld = [part for part in parts if withholds(part.mark, shown)]
    return cut(text, withheld, as_yours(text, own, labels.players))


def marks_in_words(text: str, labels: Labels, shown: frozenset[str]) -> list[Mark]:
    """Answered or not. Nothing inside a sure part is worth listing."""
    parts = _parts(text, labels, shown)
    sure = [part for part in parts if part.mark.is_final and withholds(part.mark, shown)]
    return [
        part.mark
        for part in parts
        if not any(e != part and e.start <= part.start and part.end <= e.end for e in sure)
    ]


def _parts(text: str, labels: Labels, shown: frozenset[str]) -> list[MarkedPart]:
    parts = spans_in(text, labels, shown)
    parts = [_by_its_words(text, part) for part in parts]
    labelled = _labelled(masked(text, parts, shown), labels) if labels.may_be_in(text) else ()
    return [*parts, *(_by_its_words(text, part) for part in labelled)]


def _labelled(text: str, labels: Labels) -> Iterator[MarkedPart]:
    """A label hides the rest. Names are said too, and “The Keepers” is no label."""
    from zidara_journal.marks.lines.phrases import phrases_in

    start = 0
    for line in text.split("\n"):
        for phrase in phrases_in(line, labels):
            if _is_a_label(phrase, ":" in line, labels):
                yield MarkedPart(start + phrase.at, len(text), phrase.mark, "words")
        start += len(line) + 1


def _is_a_label(phrase: "Phrase", has_a_colon: bool, labels: Labels) -> bool:
    mark = phrase.mark
    if phrase.looks_back or mark.form == ASIDE_FORM or labels.sign_in(mark.label):
        return True
    is_marking = mark.sure or phrase.at > 0 or labels.names_the_gm(mark.label)
    if has_a_colon:
        return is_marking or bool(labels.only_marks(mark.label))
    # A name such as “The Storyteller” is all of its label.
    return is_marking and not phrase.alone


def _by_its_words(text: str, part: MarkedPart) -> MarkedPart:
    if part.mark.sure:
        return worded(part, text)
    said = " ".join(text[part.start : part.end].split()).lstrip("-–—, ")
    return part._replace(mark=Mark(WORDS_FORM, said, False, looks_public=part.mark.looks_public))
