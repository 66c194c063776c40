"""How far each mark reaches. docs/secrecy.md has the same table in the GM's terms."""

import re
from collections.abc import Callable, Hashable, Iterator

from zidara_journal.campaign.secrecy.labels import Labels, Mark
from zidara_journal.notes.callouts import CALLOUT
from zidara_journal.notes.plugins import PLUGIN_BLOCK
from zidara_journal.notes.secrecy.fences import Fence, fences_in
from zidara_journal.notes.secrecy.lines import Line, lines_of
from zidara_journal.notes.secrecy.parts import Part
from zidara_journal.notes.secrecy.phrases import Phrase, is_bold_line, phrases_in
from zidara_journal.notes.secrecy.tables import parts_of_table, table_at

# Plugins that are made for GMs.
GM_FENCE = re.compile(r"encounter(?:-table)?|initiative(?:-tracker)?|combat-tracker")
# The level of the section that a label is in, when no heading stands above it.
TOP_LEVEL = 2


def parts_in(text: str, labels: Labels) -> Iterator[Part]:
    """Those that lines open. What spans withhold has been masked in `text`."""
    to_look_at = labels.lines_to_look_at(text)
    if to_look_at or any(map(_is_for_the_gm, fences_in(text))):
        yield from _Reach(text, lines_of(text, to_look_at), labels).parts()


def _is_for_the_gm(fence: Fence) -> bool:
    """A copy of a journal entry holds its record."""
    return "zidara" in fence.name or bool(GM_FENCE.fullmatch(fence.name.lower()))


class _Reach:
    def __init__(self, text: str, lines: list[Line], labels: Labels) -> None:
        self.text, self.lines, self.labels = text, lines, labels
        # The level of the last public heading, and the ends that have been looked for.
        self.level = TOP_LEVEL
        self._ends: dict[Hashable, int] = {}

    def parts(self) -> Iterator[Part]:
        sure_until = table_until = 0
        for n, line in enumerate(self.lines):
            if line.end <= sure_until:
                continue
            found: list[Part] = []
            if n >= table_until and (rows := table_at(self.lines, n)):
                table_until = n + len(rows)
                found += parts_of_table(self.text, rows, self.labels)
            if line.fence and line.fence.start == line.start:
                found += self._fence(n, line.fence)
            elif (n >= table_until or "|" not in line.text) and line.may_hold_a_mark:
                found += self._line(n)
            for part in self._in_code(found, line):
                yield part
                if part.mark.sure and part.start <= line.start:
                    sure_until = max(sure_until, part.end)
            if line.is_clear_heading and not line.depth and line.end > sure_until:
                self.level = line.level

    def _in_code(self, parts: list[Part], line: Line) -> list[Part]:
        """Code may be showing how a mark is typed. Then it is a doubt, and stays in its fence."""
        fence = line.fence
        if not fence or fence.start == line.start:
            return parts
        parts = [part._replace(shape="words", words=()) for part in parts]
        if not fence.sound:
            return parts
        last = self.text.rfind("\n", 0, fence.end) + 1
        return [
            part._replace(end=min(part.end, last), mark=Mark("code", part.mark.label, False))
            for part in parts
            if not PLUGIN_BLOCK.fullmatch(fence.name.lower())
        ]

    def _fence(self, n: int, fence: Fence) -> Iterator[Part]:
        mark = self.labels.judge("block", fence.name.removeprefix("ad-"))
        if _is_for_the_gm(fence):
            mark = Mark("block", fence.name, "zidara" in fence.name)
        if mark:
            yield self._part(n, self._while(n, lambda line: line.fence is fence), mark)

    def _line(self, n: int) -> Iterator[Part]:
        line = self.lines[n]
        if callout := CALLOUT.match(line.text):
            yield from self._callout(n, callout)
        elif line.level and not (line.is_underlined and is_bold_line(line.text)):
            if mark := self.labels.judge("heading", line.title):
                yield from self._heading(n, mark)
            if line.text.startswith("#"):
                return
        for phrase in phrases_in(line.text, self.labels):
            # The last word of a wrapped paragraph may happen to be “secret”.
            is_stray = line.text[0].islower() and line.text.strip(".!?").isalpha()
            if line.is_item and phrase.alone and self._is_a_plain_item(line, phrase.mark):
                continue
            if is_stray:
                phrase = Phrase(0, phrase.mark._replace(sure=False))
            if callout or (line.is_underlined and not is_bold_line(line.text) and phrase.alone):
                continue
            yield from self._own_line(n, phrase) if phrase.alone else self._paragraph(n, phrase)

    def _is_a_plain_item(self, line: Line, mark: Mark) -> bool:
        """Such as “Ask the DM”, in a list of things to do."""
        return line.text == mark.label and not (mark.sure or self.labels.only_marks(mark.label))

    def _heading(self, n: int, mark: Mark) -> Iterator[Part]:
        """To the next heading of its level or above."""
        end = self._section_end(n, self.lines[n].level)
        yield self._part(n, end, mark, within=True)
        yield from self._if_empty(n, end, mark)

    def _callout(self, n: int, callout: re.Match[str]) -> Iterator[Part]:
        """To its end, through any lines below it that lack their >."""
        kind, title = self.labels.judge("block", callout[1].partition("|")[0]), callout[3]
        marks = [kind and kind._replace(form="callout")]
        marks += [
            self.labels.judge("callout", each) for each in (title, callout[1].partition("|")[2])
        ]
        for mark in filter(None, marks):
            end = self._quote_end(n)
            yield self._part(n, end, mark)
            if not title or self.labels.only_marks(title):
                yield from self._if_empty(n, end, mark)

    def _own_line(self, n: int, phrase: Phrase) -> Iterator[Part]:
        """To the end of the section that it is in. Past anything that may have ended it, a doubt."""
        line, mark = self.lines[n], phrase.mark
        if line.is_item:
            yield from self._paragraph(n, phrase)
            if is_bold_line(line.text) or line.text.rstrip("*_").endswith(":"):
                yield from self._if_empty(n, self._item_end(n), mark)
            return
        end = self._section_end(n, min(self.level, line.level or self.level))
        sure_end = end
        if mark.sure:
            sure_end = self._while(
                n,
                lambda later: (
                    later.end <= self.lines[end - 1].end and not self._may_end(line, later)
                ),
            )
            if not is_bold_line(line.text) and self.lines[min(n + 1, end - 1)].is_item:
                # “Secrets:” may head only its list.
                sure_end = min(sure_end, self._paragraph_end(n))
        yield self._part(n, sure_end, mark, phrase.at, within=True)
        yield from self._after(sure_end, end, mark)
        yield from self._if_empty(n, end, mark)

    def _paragraph(self, n: int, phrase: Phrase) -> Iterator[Part]:
        """To the end of its paragraph and whatever that leads on to, or of its list item."""
        line, above = self.lines[n], self.lines[n - 1] if n else None
        if line.is_item:
            yield self._part(n, self._item_end(n), phrase.mark, phrase.at)
        elif line.depth and (not above or above.depth < line.depth) and not phrase.at:
            yield self._part(n, self._quote_end(n), phrase.mark)
        else:
            yield self._part(n, self._paragraph_end(n), phrase.mark, phrase.at, within=True)

    def _may_end(self, label: Line, later: Line) -> bool:
        if later.fence or later.is_item or later.depth > label.depth:
            return False
        # A rule straight under a label only underlines it.
        if later.is_rule:
            return bool(re.search(r"\w", self.text[label.end : later.start][-2000:]))
        if not (later.level or is_bold_line(later.text)):
            return False
        own = self.labels.judge("line", later.title or later.text)
        return not (own and own.sure)

    def _if_empty(self, n: int, end: int, mark: Mark) -> Iterator[Part]:
        """A label that its quote or its item leaves with nothing to hide may head what follows."""
        line = self.lines[n]
        held = (self.lines[k] for k in range(n + 1, end))
        is_inside = (
            each.indent > line.indent if line.is_item else each.depth for each in held if each.text
        )
        if (line.depth or line.is_item) and not any(is_inside):
            rest = self._section_end(n, self.level, depth=0)
            yield from self._after(end, rest, mark)

    def _after(self, first: int, end: int, mark: Mark) -> Iterator[Part]:
        while first < end and self.lines[first].is_blank:
            first += 1
        if first < end:
            has_words = any(re.search(r"\w", self.lines[k].text) for k in range(first, end))
            doubt = Mark("after", mark.label, False) if mark.sure and has_words else mark
            yield self._part(first, end, doubt, within=True)

    def _section_end(self, n: int, level: int, depth: int | None = None) -> int:
        label = self.lines[n]
        key = level, label.depth if depth is None else depth, label.is_underlined

        def goes_on(line: Line) -> bool:
            # A rule typed straight under a line of text makes it a heading by accident.
            is_heading = line.is_clear_heading or (
                line.is_underlined and key[2] and not line.fence and not is_bold_line(label.text)
            )
            ends = is_heading and line.level <= level and line.depth <= key[1]
            return not ends and (line.depth >= key[1] or _is_lazy(line))

        return self._shared_end(key, n, goes_on)

    def _quote_end(self, n: int) -> int:
        depth = max(self.lines[n].depth, 1)
        return self._shared_end(
            ("quote", depth), n, lambda line: line.depth >= depth or _is_lazy(line)
        )

    def _item_end(self, n: int) -> int:
        item, end = self.lines[n], n + 1
        for k in range(n + 1, len(self.lines)):
            line = self.lines[k]
            is_lazy = k == end and _is_lazy(line) and not line.is_item
            if line.is_blank and line.depth >= item.depth:
                continue
            if not (
                is_lazy
                or (line.indent > item.indent and line.depth >= item.depth)
                or (line.fence and line.fence is self.lines[k - 1].fence)
            ):
                break
            end = k + 1
        return end

    def _paragraph_end(self, n: int) -> int:
        first = self.lines[n]

        def goes_on(line: Line) -> bool:
            is_next_item = line.is_item and line.indent < first.indent
            return bool(line.fence) or not (line.is_blank or line.is_clear_heading or is_next_item)

        end = self._shared_end(("paragraph", first.indent), n, goes_on)
        after = self._while(end - 1, lambda line: line.is_blank)
        if after < len(self.lines) and not self.lines[after].is_clear_heading:
            last, following = self.lines[end - 1], self.lines[after]
            goes_on_listing = (
                last.is_item and not first.indent and (following.is_item or following.indent)
            )
            if last.text.rstrip("*_").endswith(":") or goes_on_listing:
                return (
                    self._list_end(after)
                    if following.is_item or following.indent
                    else self._while(after, goes_on)
                )
        return end

    def _list_end(self, n: int) -> int:
        while (end := self._item_end(n)) < len(self.lines):
            n = self._while(end - 1, lambda line: line.is_blank)
            if n == len(self.lines) or not self.lines[n].is_item:
                break
        return end

    def _shared_end(self, kind: Hashable, n: int, goes_on: Callable[[Line], bool]) -> int:
        """A thousand labels in one section look for its end once."""
        if self._ends.get(kind, 0) <= n:
            self._ends[kind] = self._while(n, goes_on)
        return self._ends[kind]

    def _while(self, n: int, goes_on: Callable[[Line], bool]) -> int:
        """The first line after `n` at which something no longer goes on."""
        return next(
            (k for k in range(n + 1, len(self.lines)) if not goes_on(self.lines[k])),
            len(self.lines),
        )

    def _part(self, n: int, end: int, mark: Mark, at: int = 0, within: bool = False) -> Part:
        """`within` says that the part is inside the line's quote, and isn't the quote itself."""
        first, last = self.lines[n], self.lines[end - 1]
        if not (at or first.is_item or first.indent):
            quotes = first.depth if within or first.fence else max(first.depth - 1, 0)
            return Part(first.start, last.end, mark, "block", gap="> " * quotes + "\n")
        words = [
            line.words for line in self.lines[n:end] if line.text and not (line.fence or line.level)
        ]
        if not at:
            return Part(first.start, last.end, mark, "words", words)
        return Part(
            first.at + at,
            last.end,
            mark,
            "words",
            [(first.at + at, first.words[1]), *words[1:]],
            "\n",
        )


def _is_lazy(line: Line) -> bool:
    """Whether a line that lacks its > or its indent still belongs with the one above."""
    return not (line.is_blank or line.is_clear_heading or CALLOUT.match(line.text))
