"""Drawing a plugin's fence as Markdown.

The note's own marks have been cut by now, with each fence as one block. What a fence becomes is
sifted by itself, so that nothing in it can end a mark's reach outside it.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from zidara_journal.marks.files.keys import in_front
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.notes.views import bases, timelines
from zidara_journal.problems import CampaignError
from zidara_journal.text.fences import fences_in, inside
from zidara_journal.text.files import line_at
from zidara_journal.text.obsidian import CARD, language_of
from zidara_journal.text.yaml.reader import Document, read_yaml, scalars

# Lines of Markdown, each with the line of the fence that it comes from, counted from 1.
Lines = Iterable[tuple[int, str]]
Sift = Callable[[str], tuple[str, list[Mark]]]
# These tell the plugin how to draw a stat block.
SETTINGS = (
    "name",
    "layout",
    "columns",
    "columnwidth",
    "columnheight",
    "forcecolumns",
    "dice",
    "render",
    "bestiary",
    "export",
    "statblock",
    "image",
)
SHORT_LISTS = ("saves", "skillsaves")
ABILITIES = ("Str", "Dex", "Con", "Int", "Wis", "Cha")
INITIALS = ("ac", "cr", "dc", "hp", "xp")


def stat_block(content: str, labels: Labels) -> Lines:
    """A plain card of its keys."""
    document = read_yaml(content, "")
    yield 0, f"> [!{CARD}] {_said(document.data.get('name'))}{_switch(document.data, labels)}"
    if picture := _said(document.data.get("image")).strip("![]"):
        yield document.line(("image",)), f"> ![[{picture}|200]]"
    for key, line in document.key_lines():
        value, label = (
            document.data[key],
            key.upper()
            if key in INITIALS
            else key.replace("skillsaves", "skills").replace("_", " ").capitalize(),
        )
        remark = re.search(r"\s#\s*([^\"']*)$", content.split("\n")[line - 1])
        if remark and labels.judge("heading", remark[1]):
            label = f"{label} ({remark[1]})"
        if key == "stats" and isinstance(value, list) and len(value) == len(ABILITIES):
            value = dict(zip(ABILITIES, value, strict=True))
        items = (
            value
            if isinstance(value, list)
            and key not in SHORT_LISTS
            and any(isinstance(e, dict | list) or "(" in (e or "") for e in value)
            else []
        )
        if key.lower() not in SETTINGS and any(scalars(value)):
            yield line, f"> - **{label}:** {'' if items else _said(value)}"
            yield from ((line, f">   - {_said(each)}{_switch(each, labels)}") for each in items)


def _switch(item: Any, labels: Labels) -> str:
    """What marks an item that says “hidden: true”."""
    is_marked = isinstance(item, dict) and any(e.sure for e in in_front(Document("", item), labels))
    return " (GM only)" * is_marked


def _said(value: Any) -> str:
    if isinstance(value, dict) and "name" in value:
        rest = (
            _said(each) for key, each in value.items() if key in ("desc", "description", "text")
        )
        return f"*{_said(value['name']).rstrip('.:')}:* {' '.join(rest)}"
    if isinstance(value, dict):
        return ", ".join(f"{key} {_said(each)}" for key, each in value.items())
    # A bare [[link]] is a list in a list.
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], list):
        return f"[[{_said(value[0])}]]"
    return (
        ", ".join(map(_said, value)) if isinstance(value, list) else " ".join((value or "").split())
    )


READERS: dict[str, Callable[[str, Labels], Lines]] = {
    "base": bases.in_a_note,
    "timeline": timelines.events,
    "timeline-labeled": timelines.events,
    "chronos": timelines.events,
    "statblock": stat_block,
    "encounter": stat_block,
}
OPENER = re.compile(rf"(?:```|~~~)\s*(?i:{'|'.join(READERS)})")


def with_fences_drawn(text: str, typed: str, labels: Labels, sift: Sift) -> tuple[str, list[Mark]]:
    """`text` is what is left of `typed`. A fence that can't be read stays, and is left out later."""
    marks: list[Mark] = []
    if not OPENER.search(text):
        return text, marks
    opens_at = {
        content: line_at(typed, start) for start, _, _, _, content in reversed(list(_ours(typed)))
    }
    for start, end, lead, name, content in reversed(list(_ours(text))):
        try:
            lines = [(n, e) for n, said in READERS[name](content, labels) for e in said.split("\n")]
        except CampaignError:
            continue
        if lines:
            drawn, found = sift("\n".join(said for _, said in lines))
            marks += [
                e._replace(line=opens_at.get(content, 1) + lines[e.line - 1][0]) for e in found
            ]
            first = text[start : start + len(lead)]
            text = f"{text[:start]}{first}\n{lead}" + drawn.replace("\n", f"\n{lead}") + text[end:]
    return text, marks


def _ours(text: str) -> Iterator[tuple[int, int, str, str, str]]:
    for fence in fences_in(text):
        if fence.sound and (name := language_of(fence.name)) in READERS:
            lead, lines = inside(fence, text)
            yield fence.start, fence.end, lead, name, "\n".join(lines)
