"""Marks in words that aren't a note, such as a faction's want or a scene's reason.

These move from the plan to the journal, so a doubt goes by the very words, and not by its file.
"""

from collections.abc import Iterator

from zidara_journal.marks.answers import ASIDE_FORM, WORDS_FORM, withholds
from zidara_journal.marks.labels import Labels, Mark
from zidara_journal.marks.parts import Part, cut
from zidara_journal.marks.spans.spans import masked, spans_in


def without_marks(text: str, labels: Labels, shown: frozenset[str]) -> str:
    parts = [part for part in _parts(text, labels) if withholds(part.mark, shown)]
    return cut(text, parts) if parts else text


def doubts_in_words(text: str, labels: Labels) -> list[Mark]:
    parts = _parts(text, labels)
    sure = [part for part in parts if part.mark.sure]
    return [
        part.mark
        for part in parts
        if part.mark.form == WORDS_FORM
        and not any(each.start <= part.start and part.end <= each.end for each in sure)
    ]


def _parts(text: str, labels: Labels) -> list[Part]:
    parts = spans_in(text, labels, frozenset())
    if labels.may_be_in(text):
        parts += _labelled(masked(text, parts, frozenset()), labels)
    return [_by_its_words(text, part) for part in parts]


def _labelled(text: str, labels: Labels) -> Iterator[Part]:
    """A label hides the rest. Names are said too, and “The Keepers” is no label."""
    from zidara_journal.marks.lines.phrases import phrases_in

    start = 0
    for line in text.split("\n"):
        for phrase in phrases_in(line, labels):
            mark = phrase.mark
            if phrase.looks_back:
                is_a_label = mark.sure
            else:
                is_marking = mark.sure or phrase.at > 0 or labels.names_the_gm(mark.label)
                is_a_label = is_marking and (":" in line or not phrase.alone)
            if is_a_label or mark.form == ASIDE_FORM:
                yield Part(start + phrase.at, len(text), mark, "words")
        start += len(line) + 1


def _by_its_words(text: str, part: Part) -> Part:
    if part.mark.sure or part.mark.form not in (ASIDE_FORM, "bracket", "line", "phrase"):
        return part
    said = " ".join(text[part.start : part.end].split()).lstrip("-–—, ")
    return part._replace(mark=Mark(WORDS_FORM, said, False, looks_public=part.mark.looks_public))
