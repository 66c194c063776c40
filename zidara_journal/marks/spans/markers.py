"""<!-- GM only --> … <!-- /GM only -->: comments that hide what lies between them."""

import re
from collections.abc import Iterator

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark, outright
from zidara_journal.marks.parts import MarkedPart

LONGEST = 60
DELIMITERS = re.compile(r"^(?:%%|<!--)|(?:%%|-->)$")
CLOSING = re.compile(r"^\s*/|\b(?:ends?|stop)\b(?: of)?", re.IGNORECASE)
POINTING = re.compile(r"\b(?:begins?|starts?|of|for|the|below|from|here)\b", re.IGNORECASE)


class Markers:
    """They nest, and each closes only on its own closer."""

    def __init__(self, text: str, labels: Labels) -> None:
        self.text, self.labels = text, labels
        # For each set of words, the markers that are open.
        self.open: dict[frozenset[str], list[MarkedPart]] = {}

    def meet(self, start: int, end: int) -> Iterator[MarkedPart]:
        """Takes each comment in turn, and gives any part that it completes."""
        said = DELIMITERS.sub("", self.text[start:end]) if end - start < LONGEST else ""
        said, closes = CLOSING.subn("", re.sub("[-_]", " ", said))
        label = undressed(POINTING.sub("", said))
        label = (
            f"for {label}" if self.labels.players.are_in(label) and "for" in said.lower() else label
        )
        words = self.labels.only_marks(label)
        mark = self.labels.judge("block", label)
        if not (words and mark):
            return
        # Comments are the GM's own, so what is between them for a player is only asked about.
        is_sure = mark.sure and not mark.readers
        opener = MarkedPart(
            start, end, Mark("marker", label, is_sure, is_outright=is_sure), "comment"
        )
        if closes and self.open.get(words):
            yield self.open[words].pop()._replace(end=end)
        elif self._line_before(start).lstrip("> ").startswith("#") and not closes:
            yield self._as_label(opener)
        elif not closes:
            self.open.setdefault(words, []).append(opener)

    def unclosed(self) -> Iterator[MarkedPart]:
        for openers in filter(None, self.open.values()):
            first = openers[0]
            ends_a_line = not self.text[first.end : first.end + 80].partition("\n")[0].strip()
            if ends_a_line and self._line_before(first.start).strip():
                yield self._as_label(first)
                first = first._replace(start=first.end)
            yield first._replace(end=len(self.text))

    def _line_before(self, at: int) -> str:
        return self.text[self.text.rfind("\n", 0, at) + 1 : at]

    def _as_label(self, marker: MarkedPart) -> MarkedPart:
        """It is read as “(GM only)” would be, at the end of its line."""
        return marker._replace(mark=outright("bracket", marker.mark.label))
