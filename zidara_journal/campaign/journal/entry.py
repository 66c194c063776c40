"""A journal entry, and its two written forms. docs/files.md describes the format."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import blake2b
from itertools import count
from typing import Any

from zidara_journal.campaign.journal.stored_events import (
    Stored,
    checked_shape,
    event_from,
    part_of,
    stored,
)
from zidara_journal.campaign.settings import FORMAT, known_format
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.events import Event
from zidara_journal.text.files import line_at, split_front
from zidara_journal.text.yaml.edits import Editable
from zidara_journal.text.yaml.fields import as_number, as_text
from zidara_journal.text.yaml.reader import Document, read_yaml
from zidara_journal.text.yaml.writer import Alias, Anchored, block, comments_in, item, literal

HEADING = "## GM record"
RECORD = re.compile(r"^(`{3,})yaml zidara[ \t]*\n(.*?)^\1[ \t]*$", re.MULTILINE | re.DOTALL)
FRONT_KEYS = ("format", "downtime", "title", "date")
RECORD_KEYS = ("resolved_at", "after_session", "drafted", "seal", "settings", "events", "plan")


@dataclass(frozen=True, kw_only=True)
class Entry:
    file: str
    number: int
    title: str
    date: str
    recap: str
    # The hashes of the title and the recap that we drafted, to tell when the GM has edited them.
    drafted: Mapping[str, str]
    settings: Mapping[str, object]
    events: tuple[Event, ...]
    plan: str
    # When it was first resolved, and the note and the number of the latest session then.
    resolved_at: datetime | None = None
    after_session: Mapping[str, str] = field(default_factory=dict)
    # Whatever else the GM has added to the front matter.
    front: Mapping[str, Any] = field(default_factory=dict)
    recap_line: int = 1
    event_lines: tuple[int, ...] = ()
    # False once the record has been edited by hand.
    sealed: bool = True
    # Differs whenever the file that it was read from does.
    stamp: str = field(default="", compare=False)

    def is_drafted(self, part: str) -> bool:
        text = self.title if part == "title" else self.recap
        return not text.strip() or self.drafted.get(part) == fingerprint(text)

    def problem(self, place: int, what: str, mend: str, warning: bool = False) -> Problem:
        lines = self.event_lines or (1,)
        return Problem(self.file, lines[min(place, len(lines) - 1)], what, mend, warning)


def fingerprint(text: str) -> str:
    """Blind to spacing, which editors change without being asked."""
    return "h" + blake2b(" ".join(text.split()).encode(), digest_size=5).hexdigest()


def entry_text(entry: Entry, names: Mapping[str, str], comments: list[str]) -> str:
    front = {"format": FORMAT, "downtime": entry.number, "title": entry.title, "date": entry.date}
    head = list(block({key: each for key, each in front.items() if each} | dict(entry.front)))
    record = [*comments, *_record(entry, names)]
    if not entry.file.casefold().endswith(".md"):
        return "\n".join([*head, *literal("recap", entry.recap), *record, ""])
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", "".join(record))))
    body = [entry.recap.strip("\n"), "", HEADING, "", f"{fence}yaml zidara", *record, fence]
    return "\n".join(["---", *head, "---", "", *body, ""])


def _record(entry: Entry, names: Mapping[str, str]) -> Iterator[str]:
    if entry.resolved_at:
        yield from block({"resolved_at": entry.resolved_at.isoformat().replace("+00:00", "Z")})
    if entry.after_session:
        yield from block({"after_session": entry.after_session})
    yield from block({"drafted": entry.drafted, "seal": seal_of(map(stored, entry.events))})
    if entry.settings:
        yield from block({"settings": entry.settings})
    yield "events:" if entry.events else "events: []"
    anchors = (f"c{n}" for n in count(1))
    for event in entry.events:
        written = stored(event)
        _share_repeats(written.get("changes", {}), anchors)
        for role in ("actor", "target"):
            if role in written:
                written[role] += f" ({names[written[role]]})"
        yield from item(written, 2)
    if entry.plan.strip():
        yield from literal("plan", entry.plan)


def _share_repeats(changes: dict[str, Any], anchors: Iterator[str]) -> None:
    """A sheet's values go both on the board and into its record of sheets. They are written once."""
    first: dict[str, str] = {}
    for path, ends in changes.items():
        earlier = first.setdefault(repr(ends), path)
        if earlier != path and isinstance(ends.get("to"), dict):
            if not isinstance(changes[earlier], Anchored):
                changes[earlier] = Anchored(ends)
                changes[earlier].anchor = next(anchors)
            changes[path] = Alias(changes[earlier].anchor)


def seal_of(events: Iterable[Stored]) -> str:
    return fingerprint(json.dumps(list(events), sort_keys=True))


def read_fields(text: str, file: str) -> dict[str, Any]:
    """An entry as plain data, which is what the cache holds."""
    if file.casefold().endswith(".md"):
        parts, record = split_front(text, file), _find_record(text, file)
        front = read_yaml(parts.front, file, parts.front_line)
        document = read_yaml(record[2], file, line_at(text, record.start(2)))
        before, after = text[len(text) - len(parts.body) : record.start()], text[record.end() :]
        # Anything written below the record stays under its heading, and so stays hidden.
        recap = before + after if after.strip() else before.rstrip().removesuffix(HEADING)
        recap_line = parts.body_line
    else:
        front = document = read_yaml(text, file)
        recap, recap_line = front.data.get("recap") or "", front.line(("recap",)) + 1
    try:
        return _fields(front, document) | {
            "recap": part_of(str, recap, "recap"),
            "recap_line": recap_line,
        }
    except Refusal as refusal:
        where = front if refusal.at[0] in FRONT_KEYS else document
        raise CampaignError(where.problem(refusal)) from None


def _find_record(text: str, file: str) -> re.Match[str]:
    found = list(RECORD.finditer(text))
    if len(found) != 1:
        what = "An entry holds one record, in a block that opens with ```yaml zidara."
        mend = "Restore it. If this is a note and not an entry, rename it or move it."
        raise CampaignError(
            Problem(file, line_at(text, found[-1].start()) if found else 1, what, mend)
        )
    return found[0]


def _fields(front: Document, record: Document) -> dict[str, Any]:
    typed = {key.casefold(): each for key, each in front.data.items()}
    for key in ("format", "downtime"):
        if not typed.get(key):
            mend = "Restore that line, or the whole file, from a backup."
            raise Refusal(f"This entry has lost its “{key}”.", mend, (key,))
    fields: dict[str, Any] = {}
    for key, read in zip(FRONT_KEYS, (known_format, as_number, as_text, as_text), strict=True):
        try:
            fields[key] = read(typed.get(key) or "")
        except Refusal as refusal:
            raise refusal.under(key) from None
    events = part_of(list, record.data.get("events"), "events")
    ours = (*FRONT_KEYS, *RECORD_KEYS, "recap")
    return fields | {
        "front": {key: each for key, each in front.data.items() if key.casefold() not in ours},
        "resolved_at": _time(record.data.get("resolved_at") or ""),
        "after_session": {
            key: part_of(str, each or "", "after_session")
            for key, each in part_of(
                dict, record.data.get("after_session") or {}, "after_session"
            ).items()
        },
        "drafted": part_of(dict, record.data.get("drafted") or {}, "drafted"),
        "settings": part_of(dict, record.data.get("settings") or {}, "settings"),
        "plan": part_of(str, record.data.get("plan") or "", "plan"),
        "events": (read_events := [checked_shape(each, n) for n, each in enumerate(events)]),
        "event_lines": [record.line(("events", n)) for n in range(len(events))],
        "sealed": record.data.get("seal") == seal_of(read_events),
    }


def _time(value: object) -> str:
    """In UTC, which it is taken to be in if it doesn't say."""
    text = part_of(str, value, "resolved_at")
    if not text:
        return ""
    with suppress(ValueError):
        time = datetime.fromisoformat(text)
        if time.year in range(1970, 9999):
            return time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC).isoformat()
    mend = "Write one such as 2027-01-03T19:30:00Z. A date in the world goes under “date”."
    raise Refusal(f"“{text}” isn't a real time.", mend, ("resolved_at",))


def entry_from(fields: dict[str, Any], file: str, kinds: Mapping[str, type[Event]]) -> Entry:
    events = []
    for data, line in zip(fields["events"], fields["event_lines"], strict=True):
        try:
            events.append(event_from(data, kinds))
        except Refusal as refusal:
            raise CampaignError(Problem(file, line, refusal.what, refusal.mend)) from None
    same = (
        "title",
        "date",
        "recap",
        "drafted",
        "settings",
        "plan",
        "after_session",
        "front",
        "recap_line",
        "sealed",
    )
    return Entry(
        file=file,
        number=fields["downtime"],
        events=tuple(events),
        resolved_at=datetime.fromisoformat(fields["resolved_at"])
        if fields["resolved_at"]
        else None,
        event_lines=tuple(fields["event_lines"]),
        **{key: fields[key] for key in same},
    )


def gm_comments(text: str, file: str) -> list[str]:
    """We write no comments of our own outside the plan, so any that are there are the GM's."""
    parts = [text]
    if file.casefold().endswith(".md"):
        parts = [split_front(text, file).front, _find_record(text, file)[2]]
    found = []
    for part in parts:
        lines = Editable(part, file)
        prose = {*lines.source("plan"), *lines.source("recap")}
        found += comments_in([line for line in lines.lines if line not in prose])
    return found
