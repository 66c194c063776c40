"""The common forms of a timeline's fence. Each event becomes a callout, so a mark in its title hides it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from zidara_journal.marks.labels import Labels
from zidara_journal.notes.maps.typed import without_comments
from zidara_journal.text.obsidian import EVENT

# Chronos has one on each line: “- [310~312] #red {Group} The flood | It broke the dyke”.
CHRONOS = re.compile(
    r"\s*[-@*=] +\[([^\[\]]*)\] *(?:#\w+ +)?(?:\{([^{}]*)\})?((?:\[\[.*?\]\]|[^|])*)\|?(.*)"
)
# “date: 310”; three lines that open with “+”; or “# 310” above “## The flood”.
LABELLED = re.compile(r"(?i)\s*(date|title|content)\s*:(.*)")
PLUS, HEADING = re.compile(r"\s*\+ (.*)"), re.compile(r"(##?) (.*)")
PARTS = ("date", "title", "content")


@dataclass
class Event:
    line: int
    date: str = ""
    title: str = ""
    content: list[tuple[int, str]] = field(default_factory=list)


def events(content: str, labels: Labels) -> Iterator[tuple[int, str]]:
    # A comment that opens a line may hold whole events.
    lines = list(enumerate(without_comments(content).split("\n"), 1))
    found = list(_of_chronos(lines)) or _in_parts(lines)
    # One that only has dates is a plugin's query for other notes.
    for event in found if any(each.title or each.content for each in found) else ():
        date = f"*{event.date}* " if event.date else ""
        # A mark in either hides the whole event.
        marked = next(
            filter(None, (labels.judge("callout", e) for e in (event.title, event.date))), None
        )
        yield event.line, f"> [!{EVENT}{f'|{marked.label}' if marked else ''}] {date}{event.title}"
        yield from ((line, f"> {said}") for line, said in event.content)
        yield event.line, ""


def _of_chronos(lines: list[tuple[int, str]]) -> Iterator[Event]:
    for number, line in lines:
        if found := CHRONOS.fullmatch(line):
            date = " · ".join(filter(None, (found[1].replace("~", " to "), found[2])))
            yield Event(number, date.strip(), found[3].strip(), [(number, found[4].strip())])


def _in_parts(lines: list[tuple[int, str]]) -> list[Event]:
    found: list[Event] = []
    form = next((e for _, line in lines for e in (LABELLED, PLUS, HEADING) if e.match(line)), None)
    count, last = 0, len(PARTS)
    for number, line in lines if form else ():
        opens = form and form.match(line)
        if not opens:
            if found and not (form is HEADING and line.strip() == "---"):
                found[-1].content.append((number, line))
            continue
        part = (
            count % 3
            if form is PLUS
            else len(opens[1]) - 1
            if form is HEADING
            else PARTS.index(opens[1].lower())
        )
        found += [Event(number)] * (part <= last)
        count, last, said = count + 1, part, opens.groups()[-1].strip()
        if PARTS[part] == "content":
            found[-1].content.append((number, said))
        else:
            setattr(found[-1], PARTS[part], said)
    return found
