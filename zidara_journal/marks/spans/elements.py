"""HTML that is marked. Cleaning strips its attributes, which would show what the GM's styles hide."""

import re
from collections.abc import Iterator
from functools import cache

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.files.keys import of_key
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import STYLE_FORM, Mark
from zidara_journal.marks.parts import MarkedPart
from zidara_journal.marks.spans.looks import EMPTY_TAGS

INVISIBLE = re.compile(
    r"(?<![\w-])hidden(?![\w-])|display\s*:\s*none|color\s*:\s*transparent"
    r"|(?:opacity|font-size)\s*:\s*0(?![.\d])",
    re.IGNORECASE,
)
HARMLESS = re.compile(
    r"(?:alt|title|src|href)\s*=\s*(\"[^\"]*\"|'[^']*')"
    r"|overflow(?:-[xy])?\s*:\s*hidden|-color\s*:\s*transparent"
)
NAMING = re.compile(r"(?:class|data-[\w-]+)\s*=\s*(\"[^\"]*\"|'[^']*'|\S+)", re.IGNORECASE)
ID = re.compile(r"(?<![\w-])id\s*=\s*(\"[^\"]*\"|'[^']*'|\S+)", re.IGNORECASE)
DATA = re.compile(r"""(?<![\w-])data-([\w-]++)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
# The rest of HTML, beside what the cleaner keeps. A drawing or a formula has many of its own.
OTHER_TAGS = """address audio big body button canvas dialog embed fieldset font form head html iframe
    label legend main marquee meter noscript object option picture progress script section select
    style template textarea tfoot title video"""
DRAWING = re.compile("<(?:svg|math)")
HEADING = re.compile("h[1-6]")
SUMMARY = re.compile(r"\s*<summary[^<>]*>(.{0,300}?)</summary>", re.IGNORECASE | re.DOTALL)
CELL = re.compile(r"<t([hd])\b[^<>]*>(.{0,100}?)</t[hd]>", re.IGNORECASE | re.DOTALL)
ROW = re.compile(r"<tr\b[^<>]*>\s*", re.IGNORECASE)
# Like a quote, these go whole if they open with a label. Notion exports a callout as an aside.
BOXES = ("aside", "blockquote", "fieldset")
TABLE_TOP = 5_000
OPENING = 400


def element_at(text: str, tag: re.Match[str], labels: Labels) -> MarkedPart | None:
    """The element that a tag opens, if it is marked."""
    mark = max(filter(None, _marks(text, tag, labels)), key=lambda each: each.sure, default=None)
    if not mark:
        return None
    name = tag["tag"].lower()
    pair = rf"(?P<open><{name}(?![\w-]))|</{name}\s*>"
    end = tag.end() if name in EMPTY_TAGS else paired_end(text, tag.end(), pair)
    return MarkedPart(tag.start(), end, mark, "comment")


def _marks(text: str, tag: re.Match[str], labels: Labels) -> list[Mark | None]:
    name, attributes = tag["tag"].lower(), tag["attributes"] or ""
    if INVISIBLE.search(HARMLESS.sub("", attributes)):
        return [Mark("block", f"<{name}>", True)]
    names = [word for value in NAMING.findall(attributes) for word in value.split()]
    # A placeholder such as <hidden valley> is no element.
    is_foreign = name not in _html_tags() and f"</{tag['tag']}" in text
    names += [name] if is_foreign else []
    # The id of a heading or of a label only repeats it, and those reach farther than their element.
    if (id := ID.search(attributes)) and not HEADING.fullmatch(name):
        inside = text[tag.end() : tag.end() + OPENING].partition("</")[0]
        names += [] if labels.only_marks(inside) else [id[1]]
    found = [labels.judge("block", each) for each in names]
    for key, *value in DATA.findall(attributes):
        marks = of_key(key, "".join(value) or "true", labels)
        found += (Mark("block", key, False) for mark in marks if not mark.looks_public)
    if is_foreign and not DRAWING.search(text):
        found.append(Mark("block", name, False, recurs=True))
    if name in BOXES:
        found += _opening(text[tag.end() : tag.end() + OPENING].partition(f"</{name}")[0], labels)
    if name == "details" and (summary := SUMMARY.match(text, tag.end())):
        found.append(labels.judge("callout", summary[1]))
    if name == "table":
        top = text[tag.end() : tag.end() + TABLE_TOP].partition("</table")[0]
        found += _in_table(top, labels)
    return [*found, _unseen(text, tag.start())]


@cache
def _html_tags() -> frozenset[str]:
    import nh3

    return frozenset({*nh3.ALLOWED_TAGS, *OTHER_TAGS.split()})


def _unseen(text: str, start: int) -> Mark | None:
    from zidara_journal.marks.spans.unseen import unseen_in

    how = unseen_in(text).get(start)
    return Mark(STYLE_FORM, how, False) if how else None


def _opening(inside: str, labels: Labels) -> Iterator[Mark]:
    from zidara_journal.marks.lines.phrases import phrases_in

    first, *more = list(filter(undressed, inside.split("\n"))) or [""]
    for phrase in phrases_in(first, labels) if labels.may_be_in(first) else ():
        # A label that is all that its box holds may head what comes after the box.
        if not phrase.at and (more or not phrase.alone):
            yield phrase.mark


def _in_table(html: str, labels: Labels) -> Iterator[Mark]:
    for number, row in enumerate(ROW.split(html)):
        for cell in CELL.finditer(row):
            mark = labels.judge("column", cell[2])
            if mark and (cell[1].lower() == "h" or (number and not cell.start())):
                yield mark
            elif mark and (number == 1 or labels.only_marks(cell[2])):
                # It may be a head or a key that isn't marked up as one, or only a value.
                yield mark._replace(sure=False)


def paired_end(text: str, at: int, pair: str) -> int:
    """Where something that nests is closed. In `pair`, the group “open” is another opening."""
    depth = 1
    for found in re.compile(pair, re.IGNORECASE | re.MULTILINE).finditer(text, at):
        depth += 1 if found.lastgroup == "open" else -1
        if not depth:
            return found.end()
    return len(text)
