"""Where a section, a quote, a list item or a paragraph ends, as its reader sees it.

Lines go by their numbers, and an end is the first line that is no longer inside.
"""

from collections.abc import Callable, Hashable

from zidara_journal.marks.lines.lines import NoteLine
from zidara_journal.marks.lines.openings import is_bold_line
from zidara_journal.text.obsidian import CALLOUT


class Ends:
    def __init__(self, lines: list[NoteLine]) -> None:
        self.lines = lines
        self._known: dict[Hashable, int] = {}

    def of_section(self, n: int, level: int, depth: int) -> int:
        """At a heading of that level or above, or with the quote that is `depth` deep."""
        label = self.lines[n]
        # A rule typed straight under a line of text makes it a heading by accident, so one of
        # those ends only a section whose own heading is underlined.
        underlines_count = label.is_underlined and not is_bold_line(label.text)
        margin = label.margin if depth else 0

        def goes_on(line: NoteLine) -> bool:
            is_underlined = underlines_count and line.is_underlined and not line.fence
            is_heading = line.is_clear_heading or is_underlined
            if is_heading and line.level <= level and line.depth <= depth:
                return False
            return _is_in_quote(line, depth, margin)

        return self._shared(("section", level, depth, margin, underlines_count), n, goes_on)

    def of_quote(self, n: int) -> int:
        depth, margin = max(self.lines[n].depth, 1), self.lines[n].margin
        return self._shared(("quote", depth, margin), n, lambda e: _is_in_quote(e, depth, margin))

    def of_item(self, n: int) -> int:
        item, end = self.lines[n], n + 1
        for k in range(n + 1, len(self.lines)):
            line = self.lines[k]
            if line.is_blank and line.depth >= item.depth:
                continue
            is_lazy = k == end and _is_lazy(line) and not line.is_item
            is_indented = line.indent > item.indent and line.depth >= item.depth
            is_its_quote = not item.depth and line.margin > item.indent
            is_its_code = line.fence and line.fence is self.lines[k - 1].fence
            if not (is_lazy or is_indented or is_its_quote or is_its_code):
                break
            end = k + 1
        return end

    def of_paragraph(self, n: int) -> int:
        """With whatever its last colon leads on to, and the rest of its list or its footnote."""
        first = self.lines[n]

        def goes_on(line: NoteLine) -> bool:
            is_next_item = line.is_item and line.indent < first.indent
            return bool(line.fence) or not (line.is_blank or line.is_clear_heading or is_next_item)

        end = self._shared(("paragraph", first.indent), n, goes_on)
        after = self.past_blanks(end)
        if after == len(self.lines) or self.lines[after].is_clear_heading:
            return end
        last, following = self.lines[end - 1], self.lines[after]
        list_follows = following.is_item or following.indent > 0
        is_listing = (last.is_item and not first.indent) or first.text.startswith("[^")
        if list_follows and (last.ends_in_a_colon or is_listing):
            return self._of_list(after)
        return self.first_that_fails(after, goes_on) if last.ends_in_a_colon else end

    def past_blanks(self, n: int) -> int:
        return self.first_that_fails(n - 1, lambda line: line.is_blank)

    def first_that_fails(self, n: int, goes_on: Callable[[NoteLine], bool]) -> int:
        """Of the lines after `n`."""
        later = range(n + 1, len(self.lines))
        return next((k for k in later if not goes_on(self.lines[k])), len(self.lines))

    def _of_list(self, n: int) -> int:
        while True:
            end = self.of_item(n)
            n = self.past_blanks(end)
            if n == len(self.lines) or not self.lines[n].is_item:
                return end

    def _shared(self, kind: Hashable, n: int, goes_on: Callable[[NoteLine], bool]) -> int:
        """A thousand labels in one section look for its end once."""
        if self._known.get(kind, 0) <= n:
            self._known[kind] = self.first_that_fails(n, goes_on)
        return self._known[kind]


def _is_in_quote(line: NoteLine, depth: int, margin: int) -> bool:
    """A quote that has a margin is in a list's item, and ends at the next item."""
    is_next_item = line.is_item and line.indent < margin
    return line.depth >= depth or (_is_lazy(line) and not is_next_item)


def _is_lazy(line: NoteLine) -> bool:
    """Whether a line that lacks its > or its indent still belongs with the one above."""
    return not (line.is_blank or line.is_clear_heading or CALLOUT.match(line.text))
