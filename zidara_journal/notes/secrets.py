"""Hidden sections and blocks. They are found before any inline text is parsed."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from zidara_journal.campaign.marks import Marks, words_in
from zidara_journal.notes.blocks import Block, element, text_block

GM_ONLY = "gm-only"
CALLOUT = re.compile(r"[ \t>]*\[!([^\]\n]*)\]([+-]?)[ \t]*(.*)")
RAW_HEADING = re.compile(r"[ \t>]*(#{1,6})[ \t]+(.*)|[ \t]*(#{2,6})(\w.*)")
HTML_HEADING = re.compile(r"<h([1-6])[^<>]*>(.{0,300}?)(?:</h|$)", re.IGNORECASE)
DRESSING = re.compile(r"<[^<>]*>|&\w+;|^\s*(?:\d+[.)]|[-+*])\s|^\s*\[.\]\s|[*_=~`]")
OPENING = re.compile(r"\W*(\w[^:：]{0,40}?)\W{0,3}?(?:[:：]|\s[-–—]\s|$)")
# A line in bold, with no colon, serves as a heading.
BOLD_LINE = re.compile(r"(\*\*|__)[^:\n]*\1")
LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
RAW_BLOCKS = ("html_block", "code_block")
LISTS = ("bullet_list", "ordered_list")
NO_SECTION = 7


class Mark(NamedTuple):
    # “section” runs to the next heading, “rest” to the end of what holds it, and “block” is itself.
    reach: str
    why: str
    level: int = NO_SECTION


@dataclass
class Secrets:
    marks: Marks
    # The GM's edition keeps what is hidden, and marks it.
    keep: bool
    found: list[tuple[int, str]] = field(default_factory=list)
    removed: list[Block] = field(default_factory=list)

    def sift(self, parent: Block) -> None:
        if parent.kind == "table":
            return self._sift_table(parent)
        kept: list[Block] = []
        hiding: list[Block] = []
        mark: Mark | None = None
        underlined = False
        for block in (part for child in parent.children for part in self._parted(child)):
            if mark and not self._goes_on(mark, underlined, hiding, block):
                kept += self._hide(hiding, mark)
                mark, hiding = None, []
            own = self._mark_of(block) if not mark or mark.reach == "block" else None
            if own and (not mark or own.reach != "block"):
                mark, underlined = own, block.token.markup in ("=", "-")
            if mark:
                hiding.append(block)
                continue
            if block.children and not block.inline:
                self.sift(block)
            if block.children or block.kind not in LISTS:
                kept.append(block)
        parent.children = kept + (self._hide(hiding, mark) if mark else [])
        return None

    def _goes_on(self, mark: Mark, underlined: bool, hiding: list[Block], block: Block) -> bool:
        if mark.reach == "section":
            if block.kind == "hr" and mark.level == NO_SECTION:
                return False
            if block.kind != "heading" or int(block.token.tag[1]) > mark.level:
                return True
            # A rule typed straight under a line of text makes it a heading by accident.
            return block.token.markup in ("=", "-") and not underlined
        if mark.reach == "rest":
            return True
        return len(hiding) == 1 and self._introduces(hiding[0], block)

    def _introduces(self, label: Block, block: Block) -> bool:
        """A label such as “Secrets:”, or a callout with no body, also hides what follows from it."""
        above, below = label.token.map or (0, 0), block.token.map or (0, 0)
        if (
            block.kind in LISTS
            and label.kind in ("paragraph", "blockquote")
            and above[1] == below[0]
        ):
            return True
        if label.kind != "paragraph" or block.kind == "heading":
            return False
        said = DRESSING.sub("", label.text).strip()
        leads_on = said.endswith(":") and block.kind in (*LISTS, "table", "blockquote")
        return leads_on or self.marks.is_only_marks(re.sub(r"\(.*\)", "", said))

    def _parted(self, block: Block) -> list[Block]:
        """A mark counts at the start of any line, so a block is split there."""
        if not (block.kind == "paragraph" or _is_raw(block)):
            return [block]
        lines = re.split(r"\n|(?<=<br>)|(?<=<br/>)|(?<=<br />)", block.text)
        starts = [n for n, line in enumerate(lines) if n and self._mark_on(line)]
        if not starts:
            return [block]
        parts = []
        for start, end in zip([0, *starts], [*starts, len(lines)], strict=True):
            text = "\n".join(lines[start:end])
            part = (
                text_block(text) if block.inline else Block(block.token.copy(content=f"{text}\n"))
            )
            part.token.map = [(block.token.map or [0])[0] + each for each in (start, end)]
            part.token.meta = {"raw": not block.inline}
            parts.append(part)
        return parts

    def _mark_of(self, block: Block) -> Mark | None:
        kind = block.kind
        if kind == "heading":
            hides = self.marks.hides_section(block.text) or self._is_label(block.text)
            return Mark("section", "a hidden section", int(block.token.tag[1])) if hides else None
        # A copy of a journal entry holds its record.
        if kind == "fence" and (
            self.marks.word_in(block.token.info) or "zidara" in block.token.info
        ):
            return Mark("block", "a hidden block")
        if (
            kind == "paragraph"
            and BOLD_LINE.fullmatch(block.text)
            and self.marks.is_only_marks(block.text)
        ):
            return Mark("section", "a hidden section")
        if kind == "paragraph" or _is_raw(block):
            return self._mark_on(block.text.lstrip("\n").partition("\n")[0])
        if kind in ("blockquote", "list_item") and block.children:
            first = block.children[0]
            callout = CALLOUT.match(first.text)
            if callout and self.marks.word_in(f"{callout[1]} {callout[3]}"):
                return Mark("block", "a hidden callout")
            if first.kind == "paragraph" and self._is_label(first.text.partition("\n")[0]):
                return Mark("block", "a note for the GM")
        return None

    def _mark_on(self, line: str) -> Mark | None:
        if not self.marks.may_be_in(line):
            return None
        if (callout := CALLOUT.match(line)) and self.marks.word_in(f"{callout[1]} {callout[3]}"):
            return Mark("rest", "a hidden callout")
        if (raw := RAW_HEADING.match(line)) and self.marks.hides_section(raw[2] or raw[4] or ""):
            return Mark("section", "a hidden section", len(raw[1] or raw[3]))
        for level, heading in HTML_HEADING.findall(line):
            if self.marks.hides_section(DRESSING.sub("", heading)):
                return Mark("section", "a hidden section", int(level))
        return Mark("block", "a note for the GM") if self._is_label(line) else None

    def _is_label(self, line: str) -> bool:
        """Opens with “GM Note”, or with a word of the list and a colon, as in “Secrets:”."""
        if not self.marks.may_be_in(line[:400]):
            return False
        said = DRESSING.sub("", line[:400])
        words = [word for word in words_in(said[:60]) if word != "s"]
        if words[1:2] in (["note"], ["notes"], ["only"]) and self.marks.hides_section(
            f"{words[0]} x"
        ):
            return True
        label = OPENING.match(said)
        # “GM tip:” and “Secret goal:” are labels. “Secret of Mana:” isn't.
        named = words_in(label[1]) if label and ":" in label[0] else []
        if (
            len(named) in (2, 3)
            and named[0] in ("gm", "dm", "secret")
            and "of" not in named
            and self.marks.word_in(named[0])
        ):
            return True
        return bool(label and self.marks.is_only_marks(re.sub(r"\(.*", "", label[1])))

    def _sift_table(self, table: Block) -> None:
        """A row that opens with a label is hidden, and so is a column that a label heads."""
        heads = table.children[0].children[0].children
        columns = [n for n, cell in enumerate(heads) if self._is_label(cell.text)]
        mark = Mark("block", "part of a table")
        # A table of keys and values may have its secret in the heading row.
        is_pair = columns == [0] and len(heads) == 2
        for section in table.children:
            for row in list(section.children):
                cells = row.children
                whole = section.kind == "tbody" and cells and self._is_label(cells[0].text)
                for n, cell in enumerate(list(cells)):
                    if not whole and (
                        n in columns or (is_pair and cells is heads) or self._holds_a_label(cell)
                    ):
                        cell.token.map = row.token.map
                        if not self._hide([cell], mark) and cell.inline:
                            cell.inline.content = ""
                        if n in columns and not self.keep:
                            cells.remove(cell)
                if whole and not self._hide([row], mark):
                    section.children.remove(row)

    def _holds_a_label(self, cell: Block) -> bool:
        return any(":" in line and self._is_label(line) for line in LINE_BREAK.split(cell.text))

    def _hide(self, blocks: list[Block], mark: Mark) -> list[Block]:
        self.found.append(((blocks[0].token.map or [0])[0], mark.why))
        if not self.keep:
            self.removed += blocks
            return []
        if blocks[0].kind in ("list_item", "tr", "td", "th"):
            for block in blocks:
                block.token.attrJoin("class", GM_ONLY)
            return blocks
        return [element("secret", "div", blocks, GM_ONLY)]


def _is_raw(block: Block) -> bool:
    """Text in which Markdown isn't read, though the GM may well think that it is."""
    token = block.token
    if token.type == "fence" and token.map:
        never_closed = token.map[1] - token.map[0] <= len(token.content.splitlines()) + 1
        return never_closed or bool(token.meta.get("raw"))
    return token.type in RAW_BLOCKS
