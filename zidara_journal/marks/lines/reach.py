"""How far each mark reaches. docs/secrecy.md has the same table in the GM's terms."""

import re
from collections.abc import Iterator

from zidara_journal.marks.answers import withholds
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.lines.callouts import callout_marks, lines_of_unknown_callouts
from zidara_journal.marks.lines.ends import Ends
from zidara_journal.marks.lines.lines import NoteLine, lines_of
from zidara_journal.marks.lines.openings import is_bold_line
from zidara_journal.marks.lines.phrases import Phrase, may_be_a_title, notice_in, phrases_in
from zidara_journal.marks.lines.tabbed import parts_of_tabbed, tabbed_at
from zidara_journal.marks.lines.tables import may_have_a_switch, parts_of_table, table_at
from zidara_journal.marks.mark import Mark, outright
from zidara_journal.marks.parts import MarkedPart
from zidara_journal.text.fences import Fence, fences_in
from zidara_journal.text.links import whole_link
from zidara_journal.text.obsidian import CALLOUT, is_a_for_callout, is_a_plugins_fence, language_of

# Plugins that are made for GMs.
GM_FENCE = re.compile(r"encounter(?:-table)?|initiative(?:-tracker)?|combat-tracker|statblock")
# MkDocs's callout, whose text is indented below it.
ADMONITION = re.compile(r"(?:!!!|\?\?\?)\+? ?([\w-]+)(.*)")
# The level of the section that a label is in, when no heading stands above it.
TOP_LEVEL = 2


def parts_in(text: str, typed: str, labels: Labels, shown: frozenset[str]) -> Iterator[MarkedPart]:
    """Those that lines open. `text` is what is `typed`, with what spans withhold masked."""
    to_look_at = labels.screen.lines_to_look_at(text) | lines_of_unknown_callouts(text)
    if to_look_at or may_have_a_switch(text, labels) or any(map(_is_for_the_gm, fences_in(text))):
        yield from _Reach(text, lines_of(text, to_look_at), labels).parts(typed, shown)


def _worded(parts: list[MarkedPart], typed: str) -> list[MarkedPart]:
    """A column is many parts, and one answer frees them all."""
    said: dict[Mark, list[str]] = {}
    for part in (part for part in parts if part.mark.sure and not part.mark.is_outright):
        said.setdefault(part.mark, []).append(typed[part.start : part.end])
    marks = {mark: mark.hiding(" ".join(words)) for mark, words in said.items()}
    return [part._replace(mark=marks.get(part.mark, part.mark)) for part in parts]


def _is_for_the_gm(fence: Fence) -> bool:
    """A copy of a journal entry holds its record."""
    return "zidara" in fence.name or bool(GM_FENCE.fullmatch(language_of(fence.name)))


def _is_a_plugins(fence: Fence | None) -> bool:
    """What it holds is left out, or has its marks found as it is drawn."""
    return bool(fence and fence.sound and is_a_plugins_fence(fence.name))


def _of_a_lone_link(text: str, labels: Labels) -> Mark | None:
    link = whole_link(text.rstrip(":").lstrip("#"))
    mark = labels.judge("line", text) if link and labels.only_marks(text) else None
    return mark._replace(sure=False) if mark else None


def _has_a_head(line: NoteLine, parts: list[MarkedPart]) -> bool:
    return any(part.mark.form == "column" and part.start < line.end for part in parts)


class _Reach:
    """Each kind of mark has one method, which takes the number of its line."""

    def __init__(self, text: str, lines: list[NoteLine], labels: Labels) -> None:
        self.text, self.lines, self.labels, self.ends = text, lines, labels, Ends(lines)
        # The level of the last public heading.
        self.level = TOP_LEVEL
        # The line on which the sentence starts, in a paragraph that is wrapped by hand.
        self.sentence_start = 0
        self.notices: set[Mark] = set()

    def parts(self, typed: str, shown: frozenset[str]) -> Iterator[MarkedPart]:
        sure_until = table_until = tabbed_until = 0
        for n, line in enumerate(self.lines):
            if not (n and line.continues(self.lines[n - 1])):
                self.sentence_start = n
            if line.end <= sure_until:
                continue
            found: list[MarkedPart] = []
            if n >= table_until and (rows := table_at(self.lines, n)):
                table_until = n + len(rows)
                found += parts_of_table(self.text, rows, self.labels)
            elif "\t" in line.text and n >= table_until and line.start >= tabbed_until:
                rows = tabbed_at(self.lines, n)
                tabbed_until = rows[-1].end if rows else 0
                found += parts_of_tabbed(rows, self.labels)
            is_row = n < table_until and "|" in line.text
            if line.fence and line.fence.start == line.start:
                found += self._fence(n, line.fence)
            elif line.may_hold_a_mark and not (is_row or _is_a_plugins(line.fence)):
                found += self._head(n) if _has_a_head(line, found) else self._line(n)
            for part in _worded(self._in_code(found, line), typed) if found else ():
                yield part
                if part.mark.is_final and part.start <= line.start and withholds(part.mark, shown):
                    sure_until = max(sure_until, part.end)
            if line.is_clear_heading and not line.depth and line.end > sure_until:
                self.level = line.level

    def _in_code(self, parts: list[MarkedPart], line: NoteLine) -> list[MarkedPart]:
        """Code may be showing how a mark is typed. Then it is a doubt, and stays in its fence."""
        fence = line.fence
        if not fence or fence.start == line.start:
            return parts
        parts = [part._replace(shape="words", words=()) for part in parts]
        if not fence.sound:
            return parts
        if _is_a_plugins(fence):
            return []
        last = self.text.rfind("\n", 0, fence.end) + 1
        return [
            part._replace(end=min(part.end, last), mark=Mark("code", part.mark.label, False))
            for part in parts
            if part.start < last
        ]

    def _line(self, n: int) -> list[MarkedPart]:
        line = self.lines[n]
        parts = list(self._labels(n))
        said = callout[3] if (callout := CALLOUT.match(line.text)) else line.text
        if notice := notice_in(said, self.labels):
            # One question serves for the whole line.
            return [*(part for part in parts if part.mark.sure), *self._notice(n, notice)]
        return parts

    def _head(self, n: int) -> list[MarkedPart]:
        """Over a row with tabs, “Name, GM Notes” is no title. One question serves for it."""
        is_a_table = any("\t" in below.text for below in self.lines[n + 1 : n + 3])
        parts = self._line(n)
        return [p for p in parts if p.mark.sure or p.mark.form != "line" or not is_a_table]

    def _labels(self, n: int) -> Iterator[MarkedPart]:
        line = self.lines[n]
        is_heading = line.level and not (line.is_underlined and is_bold_line(line.text))
        if callout := CALLOUT.match(line.text):
            yield from self._callout(n, callout)
        elif admonition := ADMONITION.match(line.text):
            yield from self._admonition(n, admonition)
        elif is_heading:
            yield from self._heading(n)
            if not line.text.startswith("#"):
                # Underlined words or HTML may be a heading by accident, with marks of their own.
                yield from self._phrases(n, may_head=not line.is_underlined)
        else:
            yield from self._phrases(n, may_head=True)

    def _phrases(self, n: int, may_head: bool) -> Iterator[MarkedPart]:
        line = self.lines[n]
        # The last word of a wrapped paragraph may happen to be “secret”.
        is_stray = line.text[:1].islower() and line.text.strip(".!?").isalpha()
        if line.is_item and (mark := _of_a_lone_link(line.text, self.labels)):
            # An outliner files the items below it under that page.
            end = self.ends.of_item(n)
            yield from [self._part(n, end, mark)] if end > n + 1 else ()
        for phrase in phrases_in(line.text, self.labels):
            if line.is_item and phrase.alone and self._is_a_plain_item(line, phrase.mark):
                continue
            if is_stray:
                yield self._paragraph(n, phrase.mark._replace(sure=False))
            elif phrase.looks_back:
                yield from self._afterthought(n, phrase.mark, may_head)
            elif not phrase.alone:
                yield self._paragraph(n, phrase.mark, phrase.at)
            elif may_head:
                yield from self._own_item(n, phrase) if line.is_item else self._own_line(n, phrase)

    def _is_a_plain_item(self, line: NoteLine, mark: Mark) -> bool:
        """Such as “Ask the DM”, in a list of things to do."""
        return line.text == mark.label and not (mark.sure or self.labels.only_marks(mark.label))

    def _fence(self, n: int, fence: Fence) -> Iterator[MarkedPart]:
        """To its close."""
        mark = self.labels.judge("block", fence.name.removeprefix("ad-"))
        if _is_for_the_gm(fence):
            mark = Mark("block", fence.name, False)
        if "zidara" in fence.name:
            mark = outright("block", fence.name)
        if mark:
            yield self._part(n, self.ends.first_that_fails(n, lambda e: e.fence is fence), mark)

    def _heading(self, n: int) -> Iterator[MarkedPart]:
        """To the next heading of its level or above."""
        line = self.lines[n]
        if mark := self.labels.judge("heading", line.title):
            end = self.ends.of_section(n, line.level, line.depth)
            yield self._part(n, end, mark, within=True)
            yield from self._if_empty(n, end, mark)

    def _callout(self, n: int, callout: re.Match[str]) -> Iterator[MarkedPart]:
        """To its end, through any lines below it that lack their >."""
        (kind, _, options), title = callout[1].partition("|"), callout[3]
        is_for_some = is_a_for_callout(kind)
        for mark in callout_marks(self.labels, kind, title, options):
            end = self.ends.of_quote(n)
            if mark.readers:
                # The next player's may follow with no blank line.
                end = next((k for k in range(n + 1, end) if self._opens_a_for(k, n)), end)
            yield self._part(n, end, mark)
            if (not title or is_for_some or self.labels.only_marks(title)) and not mark.recurs:
                yield from self._if_empty(n, end, mark)

    def _admonition(self, n: int, admonition: re.Match[str]) -> Iterator[MarkedPart]:
        """Through the lines that are indented below it. With none, it heads its section."""
        for mark in callout_marks(self.labels, admonition[1], admonition[2]):
            end = self.ends.of_item(n)
            if end > n + 1:
                yield self._part(n, end, mark, within=True)
            elif not mark.recurs:
                yield from self._own_line(n, Phrase(0, mark))

    def _opens_a_for(self, n: int, beside: int) -> bool:
        found = CALLOUT.match(self.lines[n].text)
        is_beside = self.lines[n].depth == self.lines[beside].depth
        return bool(found and is_beside and is_a_for_callout(found[1].partition("|")[0]))

    def _own_line(self, n: int, phrase: Phrase) -> Iterator[MarkedPart]:
        """To the end of the section that it is in. Past anything that may have ended it, a doubt."""
        line, mark = self.lines[n], phrase.mark
        end = self.ends.of_section(n, min(self.level, line.level or self.level), line.depth)
        sure_end = self._sure_end(n, end) if mark.sure else end
        yield self._part(n, sure_end, mark, phrase.at, within=True)
        if not (
            mark.readers and sure_end < end and self.labels.only_marks(self.lines[sure_end].text)
        ):
            yield from self._after(sure_end, end, mark)
        yield from self._if_empty(n, end, mark)

    def _sure_end(self, n: int, section_end: int) -> int:
        label = self.lines[n]
        later = range(n + 1, section_end)
        end = next((k for k in later if self._may_end(label, self.lines[k])), section_end)
        # “Secrets:” may head only its list.
        heads_a_list = self.lines[min(n + 1, section_end - 1)].is_item
        if heads_a_list and not is_bold_line(label.text):
            return min(end, self.ends.of_paragraph(n))
        return end

    def _may_end(self, label: NoteLine, later: NoteLine) -> bool:
        if later.fence or later.is_item or later.depth > label.depth:
            return False
        # A rule straight under a label only underlines it.
        if later.is_rule:
            return bool(re.search(r"\w", self.text[label.end : later.start][-2000:]))
        if not (later.level or is_bold_line(later.text)):
            return False
        own = self.labels.judge("line", later.title or later.text)
        return not (own and own.is_final)

    def _own_item(self, n: int, phrase: Phrase) -> Iterator[MarkedPart]:
        """With the items below it."""
        line, end = self.lines[n], self.ends.of_item(n)
        yield self._part(n, end, phrase.mark, phrase.at)
        if is_bold_line(line.text) or line.ends_in_a_colon:
            yield from self._if_empty(n, end, phrase.mark)

    def _paragraph(self, n: int, mark: Mark, at: int = 0) -> MarkedPart:
        """To the end of its paragraph or its list item, or of the quote that it opens."""
        line = self.lines[n]
        opens_a_quote = line.depth > (self.lines[n - 1].depth if n else 0)
        if line.is_item:
            return self._part(n, self.ends.of_item(n), mark, at)
        if opens_a_quote and not at:
            return self._part(n, self.ends.of_quote(n), mark)
        return self._part(n, self.ends.of_paragraph(n), mark, at, within=True)

    def _afterthought(self, n: int, mark: Mark, may_head: bool) -> Iterator[MarkedPart]:
        """Its paragraph, from the start of its sentence. Below what may be a title, a doubt."""
        line = self.lines[n]
        yield self._paragraph(self.sentence_start, mark)
        if may_head and self.sentence_start == n and not line.is_item and may_be_a_title(line.text):
            end = self.ends.of_section(n, self.level, line.depth)
            yield from self._after(self.ends.of_paragraph(n), end, mark)

    def _notice(self, n: int, mark: Mark) -> Iterator[MarkedPart]:
        """To the end of the note, out of any quote that it is in."""
        line, end = self.lines[n], len(self.lines)
        if mark in self.notices:
            return
        if not (line.fence and line.fence.sound):
            self.notices.add(mark)
        own_end = self.ends.of_quote(n) if line.depth else end
        yield self._part(n, own_end, mark, within=not CALLOUT.match(line.text))
        yield from self._after(own_end, end, mark)

    def _if_empty(self, n: int, end: int, mark: Mark) -> Iterator[MarkedPart]:
        """A label that its quote or its item leaves with nothing to hide may head what follows."""
        line = self.lines[n]
        held = (self.lines[k] for k in range(n + 1, end) if self.lines[k].text)
        if line.is_item:
            is_empty = not any(max(each.indent, each.margin) > line.indent for each in held)
        else:
            is_empty = line.depth > 0 and not any(each.depth for each in held)
        if is_empty:
            yield from self._after(end, self.ends.of_section(n, self.level, depth=0), mark)

    def _after(self, first: int, end: int, mark: Mark) -> Iterator[MarkedPart]:
        """Lines that the mark may not have been meant for."""
        first = self.ends.past_blanks(first)
        if first < end:
            has_words = any(re.search(r"\w", self.lines[k].text) for k in range(first, end))
            doubt = Mark("after", mark.label, False) if mark.sure and has_words else mark
            yield self._part(first, end, doubt, within=True)

    def _part(self, n: int, end: int, mark: Mark, at: int = 0, within: bool = False) -> MarkedPart:
        """`within` says that the part is inside the line's quote, and isn't the quote itself."""
        first, last = self.lines[n], self.lines[end - 1]
        if not (at or first.is_item or first.indent):
            quotes = first.depth if within or first.fence else max(first.depth - 1, 0)
            lead = " " * first.margin + "> " * quotes
            # A blank line in a list would space out all of its items.
            gap = "" if first.margin and not quotes else f"{lead}\n"
            return MarkedPart(first.start, last.end, mark, "block", gap=gap, lead=lead)
        prose = (line for line in self.lines[n:end] if line.text and not (line.fence or line.level))
        words = [line.words for line in prose]
        if not at:
            return MarkedPart(first.start, last.end, mark, "words", words)
        start = first.at + at
        return MarkedPart(
            start, last.end, mark, "words", [(start, first.words[1]), *words[1:]], "\n"
        )
