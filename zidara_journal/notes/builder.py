"""Building a body from tags and text as they come. Only what holds a slot stays a tree."""

import re
import unicodedata
from html import escape, unescape
from urllib.parse import unquote

from msgspec import Struct

from zidara_journal.notes.body import BARE, HREFS, TAG, TITLE, Anchor, Body, Node, Slot, start_tag
from zidara_journal.text.names import last_name
from zidara_journal.text.slugs import Slugs

# Ours. They group what is in them, and draw no tag.
SECTION, LINE = "zj-section", "zj-line"
KINDS = {SECTION: "section", LINE: "line", "a": "link"}
HEADINGS = {f"h{level}": level for level in range(1, 7)}
TEXT_BLOCKS = frozenset({"p", "li", "td", "th", "dd", "dt", "div", "summary", "pre", *HEADINGS})
BLOCKS = TEXT_BLOCKS | {"ul", "ol", "table", "blockquote", "details"}
# These are drawn otherwise on paper, or are resolved.
ALWAYS_SLOTS = frozenset({"a", "details", "summary", SECTION})
CELLS = frozenset({"td", "th"})
PLAIN = CELLS | {"p", "li", "ul", "ol", "tr", "tbody", "em", "strong"}
NO_PROSE = frozenset({"table", "details", "div", "pre", "section"})
# The classes of a footnote's number and of its way back, which aren't words of the text.
FOOTNOTE_MARKS = ("footnote-ref", "footnote-backref")
LABEL = re.compile(r"[^\w]*+(?:[^:|\n]{0,40}[:|][^\w]*+)?")
# What follows a value, as in “years old” and “ft.”.
UNIT = r"(?:(?:[a-z/]{1,12} )?[a-z/]{1,12}|[a-z]{1,3}\.)"
LABEL_AND_UNIT, ONLY_A_UNIT = re.compile(rf"[^:|\n]{{1,40}}:\W*+{UNIT}"), re.compile(UNIT)
BOILERPLATE = re.compile(r"(?:\W*#\S+)*+\W*|[^:.]{0,30}:[^.]{0,60}")
OPENING = 300
# Drawing recurses, so what is nested deeper is kept as a plain run.
DEEPEST = 20


class Open(Struct):
    """An element that isn't closed yet, with how long each of the builder's lists was before it."""

    tag: str
    attributes: dict[str, str]
    parts: int
    words: int
    loose: int
    prose: int
    slots: int
    trees: int
    # A section's heading, once that is closed.
    level: int = 0
    title: str = ""
    # In a row: where the loose words of each cell end.
    cells: tuple[int, ...] = ()


class Builder:
    def __init__(self, has_right_to_left: bool) -> None:
        self.has_right_to_left = has_right_to_left
        self.stack: list[Open] = []
        self.parts: list[Node] = []
        self.words: list[str] = []
        # The words that aren't a title, and that no closed element with a slot has accounted for.
        self.loose: list[str] = []
        # The paragraphs that tell something, for previews.
        self.prose: list[str] = []
        # The kind of each slot that may draw nothing, and how many elements have stayed trees.
        self.slots: list[str] = []
        self.trees = 0
        self.hrefs: dict[str, None] = {}
        self.anchors: list[tuple[int, Anchor]] = []
        self.ids = Slugs()

    def text(self, text: str) -> None:
        self.parts.append(escape(text, quote=False))
        self.words.append(text)
        self.loose.append(text)

    def markup(self, html: str, words: str = " ") -> None:
        self.parts.append(html)
        self.words.append(words)
        self.loose.append(words)

    def slot(self, slot: Slot) -> None:
        self.parts.append(slot)
        self.slots.append(slot.kind)
        self.hrefs |= dict.fromkeys(slot.values.get(HREFS, "").splitlines())

    def void(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "img":
            self.hrefs[attributes.get("src", "")] = None
            self.slot(Slot("image", attributes))
            return
        if attributes.get("class") == "footnotes-sep":
            self._close_sections(1)
        self.markup(f"{start_tag(tag, attributes)[:-1]} />")

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in HEADINGS and len(self.stack) < DEEPEST:
            self._close_sections(HEADINGS[tag])
            self._push(SECTION, {}).level = HEADINGS[tag]
        elif tag == "table":
            id = {"id": attributes.pop("id")} if "id" in attributes else {}
            self._push("div", {"class": "scroll", "tabindex": "0"} | id)
        elif tag == "a" and any(each.tag == "a" for each in self.stack):
            tag, attributes = "span", {}
        self._push(tag, attributes)

    def close(self) -> None:
        if self.stack and self.stack[-1].level:
            self._close_sections(1)
        if self.stack and self._pop() == "table":
            self._pop()

    def body(self) -> Body:
        while self.stack:
            self.close()
        return Body(
            nodes=_joined(self.parts),
            text=_plain(self.words),
            opening=" ".join(self.prose[:8])[:OPENING],
            hrefs=[href for href in self.hrefs if href],
            anchors=[anchor for _, anchor in sorted(self.anchors)],
            kinds=sorted(set(self.slots)),
        )

    def _push(self, tag: str, attributes: dict[str, str]) -> Open:
        opened = Open(
            tag,
            attributes,
            len(self.parts),
            len(self.words),
            len(self.loose),
            len(self.prose),
            len(self.slots),
            self.trees,
        )
        self.stack.append(opened)
        # The start tag's place is kept until we know what the element holds.
        self.parts.append("")
        return opened

    def _close_sections(self, level: int) -> None:
        while self.stack and self.stack[-1].level >= level:
            self._pop()

    def _pop(self) -> str:
        element = self.stack.pop()
        if element.tag in BLOCKS:
            self._end_block(element)
        tag, has_slots = element.tag, len(self.slots) > element.slots
        if tag in PLAIN and not (element.attributes or has_slots or self.trees > element.trees):
            # Most elements are these, so they are spared the questions below.
            self.parts[element.parts] = f"<{tag}>"
            self.parts.append(f"</{tag}>")
        elif tag == "thead" and not has_slots and not _plain(self.words[element.words :]):
            del self.parts[element.parts :]
        else:
            self._end(element, has_slots)
        if tag in CELLS and self.stack:
            self.stack[-1].cells += (len(self.loose),)
        return tag

    def _end(self, element: Open, has_slots: bool) -> None:
        tag, values = element.tag, element.attributes
        is_title = tag in HEADINGS or tag == "thead" or values.get("class") == "callout-title"
        is_tree = (
            has_slots
            or self.trees > element.trees
            or tag in ALWAYS_SLOTS
            or "id" in values
            or "title" in values
        )
        if tag == "a" or (is_tree and len(self.stack) <= DEEPEST):
            self._end_as_slot(element, has_slots, is_title)
        elif tag not in KINDS:
            values.pop("id", None)
            self.parts[element.parts] = start_tag(tag, values)
            self.parts.append(f"</{tag}>")
        if values.get("class") in FOOTNOTE_MARKS:
            del self.words[element.words :]
        if is_title:
            del self.loose[element.loose :]

    def _end_block(self, element: Open) -> None:
        tag = element.tag
        if self.has_right_to_left and (way := direction("".join(self.words[element.words :]))):
            element.attributes.setdefault("dir", way)
        self.words.append(" ")
        if tag == "p" and len(self.slots) == element.slots:
            said = " ".join("".join(self.words[element.words :])[: 2 * OPENING].split())
            if not BOILERPLATE.fullmatch(said) and not any(e.tag in NO_PROSE for e in self.stack):
                self.prose.append(said[:OPENING])
        elif tag in HEADINGS and self.stack and self.stack[-1].parts == element.parts - 1:
            section = self.stack[-1]
            section.title, section.words = _plain(self.words[element.words :]), len(self.words)
            id = element.attributes.get("id") or self.ids.new(section.title, "section")
            if section.tag == SECTION:
                section.attributes["id"] = id
                element.attributes = {"id": id} | element.attributes
        # The page's own title is its only first-level heading.
        element.tag = "h2" if tag == "h1" else tag

    def _end_as_slot(self, element: Open, has_slots: bool, is_title: bool) -> None:
        tag, values = element.tag, dict(element.attributes)
        children = _joined(self.parts[element.parts + 1 :])
        if tag == "a" and (name := _path_cut_down(values.get("href", ""), children)):
            children = [escape(name, quote=False)]
            self.words[element.words :] = self.loose[element.loose :] = [name]
        del self.parts[element.parts :]
        if "id" in values and tag not in HEADINGS:
            opening = self._opening(element.prose, element.words)
            anchor = Anchor(
                values["id"],
                element.level,
                element.title,
                opening,
                any(map(_is_a_quote, self.stack)),
            )
            self.anchors.append((element.words, anchor))
        if tag == "a":
            self.hrefs[values.get("href", "")] = None
        else:
            self.trees += 1
            values |= {} if tag in KINDS else {TAG: tag}
            values |= {TITLE: ""} if is_title else {}
            if has_slots:
                values |= {BARE: ""} if self._is_bare(element) else {}
                del self.loose[element.loose :]
        self.parts.append(Slot(KINDS.get(tag, "element"), values, children))

    def _is_bare(self, element: Open) -> bool:
        """Words beside a picture stand without it. A field's label doesn't stand without it."""
        if all(kind == "image" for kind in self.slots[element.slots :]):
            return not _plain(self.loose[element.loose :])
        start = element.cells[0] if len(element.cells) > 1 else element.loose
        said, kinds = _plain(self.loose[start:]), set(self.slots[element.slots :])
        with_unit = ONLY_A_UNIT if element.tag == "td" else LABEL_AND_UNIT
        is_a_value = kinds <= {"field", "script"} and element.tag in ("td", "p", "li", LINE)
        return bool(LABEL.fullmatch(said) or (is_a_value and with_unit.fullmatch(said)))

    def _opening(self, prose: int, words: int) -> str:
        said = " ".join(self.prose[prose : prose + 8]) or _plain(self.words[words : words + 100])
        return said[:OPENING]


def _is_a_quote(element: Open) -> bool:
    return element.tag == "blockquote" or "callout" in element.attributes.get("class", "")


def _plain(words: list[str]) -> str:
    return " ".join("".join(words).split())


def _joined(parts: list[Node]) -> list[Node]:
    nodes: list[Node] = []
    run: list[str] = []
    for part in parts:
        if isinstance(part, str):
            run.append(part)
        else:
            nodes += ("".join(run), part)
            run.clear()
    return [node for node in (*nodes, "".join(run)) if node]


def _path_cut_down(href: str, label: list[Node]) -> str:
    """A label that spells out its link's path may be spelling out a secret folder."""
    if len(label) != 1 or not isinstance(label[0], str) or "<" in label[0]:
        return ""
    path, said = href.removeprefix("labelled:"), unescape(label[0])
    folder = "" if ":" in path else unquote(path).rpartition("/")[0].lstrip("./")
    return last_name(said) if folder and "/" in said and folder in unquote(said) else ""


def direction(text: str) -> str:
    """That of the first letter that has one."""
    ways = {"L": "ltr", "R": "rtl", "AL": "rtl"}
    return next((ways[kind] for kind in map(unicodedata.bidirectional, text) if kind in ways), "")
