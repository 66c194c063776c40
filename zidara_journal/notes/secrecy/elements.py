"""HTML that is marked. Cleaning strips its attributes, which would show what the GM's styles hide."""

import re

from zidara_journal.campaign.secrecy.labels import Labels, Mark
from zidara_journal.notes.secrecy.parts import Part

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
SUMMARY = re.compile(r"\s*<summary[^<>]*>(.{0,300}?)</summary>", re.IGNORECASE | re.DOTALL)
# A column's head, or the first cell of a row.
HEADS = re.compile(
    r"(?:<th\b|<tr[^<>]*>\s*<td\b)[^<>]*>(.{0,100}?)</t[hd]>", re.IGNORECASE | re.DOTALL
)
EMPTY_TAGS = ("img", "br", "hr", "input", "source")
TABLE_TOP = 5_000


def element_at(text: str, tag: re.Match[str], labels: Labels) -> Part | None:
    """The element that a tag opens, if it is marked."""
    mark = max(filter(None, _marks(text, tag, labels)), key=lambda each: each.sure, default=None)
    if not mark:
        return None
    name = tag["tag"].lower()
    pair = rf"(?P<open><{name}(?![\w-]))|</{name}\s*>"
    end = tag.end() if name in EMPTY_TAGS else paired_end(text, tag.end(), pair)
    return Part(tag.start(), end, mark, "comment")


def _marks(text: str, tag: re.Match[str], labels: Labels) -> list[Mark | None]:
    name, attributes = tag["tag"].lower(), tag["attributes"] or ""
    if INVISIBLE.search(HARMLESS.sub("", attributes)):
        return [Mark("block", f"<{name}>", True)]
    names = [word for value in NAMING.findall(attributes) for word in value.split()]
    # A placeholder such as <hidden valley> is no element.
    if labels.may_be_in(name) and f"</{tag['tag']}" in text:
        names.append(name)
    found = [labels.judge("block", each) for each in names]
    if name == "details" and (summary := SUMMARY.match(text, tag.end())):
        found.append(labels.judge("callout", summary[1]))
    if name == "table":
        top = text[tag.end() : tag.end() + TABLE_TOP].partition("</table")[0]
        found += [labels.judge("column", head) for head in HEADS.findall(top)]
    return found


def paired_end(text: str, at: int, pair: str) -> int:
    """Where something that nests is closed. In `pair`, the group “open” is another opening."""
    depth = 1
    for found in re.compile(pair, re.IGNORECASE | re.MULTILINE).finditer(text, at):
        depth += 1 if found["open"] else -1
        if not depth:
            return found.end()
    return len(text)
