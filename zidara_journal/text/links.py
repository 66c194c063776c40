"""Finding wikilinks, embeds and Markdown links in text, and where each of their parts stands."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from zidara_journal.text.fences import fences_in

# A search skips ahead to the first character of a branch, and can't with “!?”.
OPENING = r"(?:!\[|\[)"
# In a table the bar is escaped.
WIKI = r"\[(?P<target>(?:[^\[\]|\\]++|\\(?!\|))*+)(?:\\?\|(?P<label>[^\[\]]*+))?\]\]"
TITLE = r"""[ \t]++(?:"[^"\n]*+"|'[^'\n]*+')[ \t]*+(?=\))"""
# CommonMark allows no space in a path, but people type them.
PATH = rf"(?:[^()<>\s]++|\([^()\n]*+\)|(?!{TITLE})[ \t]++(?!\)))*+"
MARKDOWN = (
    r"(?P<words>(?:[^\[\]]++|\[[^\[\]]*+\])*+)\]"
    rf"\([ \t]*+(?:<(?P<angled>[^<>\n]*+)>|(?P<path>{PATH}))(?:{TITLE}|[ \t]*+)\)"
)
# After [[brackets]], this makes them the label of an ordinary link.
ADDRESS = r"\([^\s()]{0,500}[/.#]\w"
WIKILINK = re.compile(OPENING + WIKI)
LINK = re.compile(rf"{OPENING}(?:{WIKI}(?!{ADDRESS})|{MARKDOWN})")
ELSEWHERE = re.compile(r"//|(?:mailto|tel|data):|[a-z][a-z0-9+.-]*://", re.IGNORECASE)
CODE_SPAN = re.compile(r"\\.|(`++)(?:[^`\n]++|\n(?![ \t]*+\n)|(?!\1(?!`))`++){0,200}+\1(?!`)|`++")

Span = tuple[int, int]


class TypedLink(NamedTuple):
    start: int
    end: int
    # Decoded, and without the heading. It is blank in a link to a heading of the same note.
    target: str
    heading: str
    label: str
    embeds: bool
    is_wikilink: bool
    # Where each part stands as it was typed. One that isn't there has no length.
    target_at: Span
    heading_at: Span
    label_at: Span

    @property
    def leads_elsewhere(self) -> bool:
        """To the web, say, and not to a file."""
        return not self.is_wikilink and bool(ELSEWHERE.match(self.target))


def links_in(text: str, skip_code: bool = False) -> Iterator[TypedLink]:
    """In order, and never overlapping: a picture inside another link's label is in that label."""
    code = code_in(text) if skip_code else iter(())
    last = (len(text), len(text))
    start = end = at = 0
    while found := LINK.search(text, at):
        while end <= found.start():
            start, end = next(code, last)
        # Code may stand in a label, so only a link that starts in code is passed over.
        if found.start() < start:
            yield link_of(found)
        at = found.end() if found.start() < start else end


def whole_link(text: str) -> TypedLink | None:
    """The link that is all of `text`."""
    found = LINK.fullmatch(text)
    return link_of(found) if found else None


def link_of(found: re.Match[str]) -> TypedLink:
    """Reads a match of `LINK` or `WIKILINK`, or of a pattern that holds one of them first."""
    is_wikilink = found["target"] is not None
    part = "target" if is_wikilink else "path" if found["angled"] is None else "angled"
    typed, at = found[part], found.start(part)
    path, sign, heading = typed.partition("#")
    label = "label" if is_wikilink else "words"
    start = at + len(path) - len(path.lstrip())
    read = str if is_wikilink or ELSEWHERE.match(path) else unquote
    return TypedLink(
        found.start(),
        found.end(),
        read(path).strip(),
        read(heading).strip(),
        (found[label] or "").strip(),
        found[0].startswith("!"),
        is_wikilink,
        (start, start + len(path.strip())),
        (at + len(path) + len(sign), found.end(part)),
        (found.end(part), found.end(part)) if found[label] is None else found.span(label),
    )


def code_in(text: str) -> Iterator[Span]:
    """Each fence that is sure to hold only code, and each span of code outside them, in order."""
    at = 0
    fences = [(fence.start, fence.end) for fence in fences_in(text) if fence.sound]
    for start, end in (*fences, (len(text), len(text))):
        spans = CODE_SPAN.finditer(text, at, start) if "`" in text else ()
        # Three ticks that open a line belong to a fence that holds prose.
        yield from (span.span() for span in spans if span[1] and not _is_a_fence(span))
        if start < end:
            yield start, end
        at = end


def _is_a_fence(span: re.Match[str]) -> bool:
    return len(span[1]) > 2 and "\n" in span[0]
