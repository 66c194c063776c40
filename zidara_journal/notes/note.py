"""Reading notes: each one's front matter, marks and body, by way of the cache."""

import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

from zidara_journal.cache import Cache, key_of, libraries
from zidara_journal.campaign.marks import marks_of, says_publish, scalars
from zidara_journal.campaign.text import read_text, split_front
from zidara_journal.campaign.yaml_reader import read_yaml
from zidara_journal.notes.html import text_of
from zidara_journal.problems import CampaignError
from zidara_journal.rules.names import key_form
from zidara_journal.rules.typed import as_separated, as_text

# Below this much text, starting more processes costs more than it saves.
WORTH_A_POOL = 400_000
HREFS = re.compile(r'<(?:a [^<>]*?href|img [^<>]*?src)="([^"]*)"')


class Reading(NamedTuple):
    """Everything besides its text that decides how a note is read."""

    words: tuple[str, ...]
    gm: bool
    breaks: bool
    properties: tuple[str, ...]


class Note(NamedTuple):
    title: str = ""
    aliases: Sequence[str] = ()
    tags: Sequence[str] = ()
    properties: Sequence[tuple[str, list[str]]] = ()
    # Why its own text hides it, if it does.
    marked: str = ""
    says_publish: bool = False
    html: str = ""
    text: str = ""
    hrefs: Sequence[str] = ()
    hidden_parts: Sequence[tuple[int, str]] = ()
    # The line, the cause and the mend of each fault. Any of them withholds it.
    faults: Sequence[tuple[int, str, str]] = ()


class Body(NamedTuple):
    """Prose with no front matter of its own: that of a sheet, or a recap."""

    text: str
    line: int


def read_notes(
    root: Path, files: list[str], bodies: Mapping[str, Body], reading: Reading, cache: Cache
) -> dict[str, Note]:
    notes, sources = {}, dict[str, str | Body](bodies)
    for file in files:
        try:
            sources[file] = read_text(root, file)
        except CampaignError as error:
            notes[file] = _faulty(error)
    how = json.dumps(reading) + libraries("markdown_it", "mdit_py_plugins", "nh3", "yaml")
    keys = {
        file: key_of("note", how, *([source] if isinstance(source, str) else map(str, source)))
        for file, source in sources.items()
    }
    known = cache.get_many(keys.values())
    missing = {keys[file]: source for file, source in sources.items() if keys[file] not in known}
    fresh = dict(
        zip(missing, _all(partial(_encoded, reading), list(missing.values())), strict=True)
    )
    cache.put_many(fresh)
    known |= fresh
    return notes | {file: Note(*json.loads(known[key])) for file, key in keys.items()}


def _all(read: Callable[[Any], bytes], sources: list[str | Body]) -> list[bytes]:
    size = sum(len(source if isinstance(source, str) else source.text) for source in sources)
    workers = min(os.cpu_count() or 1, size // WORTH_A_POOL + 1, 8)
    if workers < 2:
        return list(map(read, sources))
    from concurrent.futures import ProcessPoolExecutor

    # Forked workers inherit the parser that this builds.
    read("")
    with ProcessPoolExecutor(workers) as pool:
        return list(pool.map(read, sources, chunksize=25))


def _encoded(reading: Reading, source: str | Body) -> bytes:
    try:
        note = (
            _read(source, reading)
            if isinstance(source, str)
            else _with_body(Note(), source, reading)
        )
    except CampaignError as error:
        note = _faulty(error)
    return json.dumps(note).encode()


def _faulty(error: CampaignError) -> Note:
    return Note(faults=[(each.line, each.what, each.mend) for each in error.problems])


def _read(text: str, reading: Reading) -> Note:
    marks, parts = marks_of(reading.words), split_front(text, "")
    document = read_yaml(parts.front, "", parts.front_line)
    front = {key_form(key): each for key, each in document.data.items()}

    def listed(*keys: str) -> list[str]:
        return [as_text(each) for key in keys for each in scalars(as_separated(front.get(key)))]

    slip = marks.near_miss(document.data)
    note = Note(
        title=next(map(as_text, scalars(front.get("title"))), ""),
        aliases=listed("aliases", "alias"),
        tags=[
            tag.lstrip("#") for each in listed("tags", "tag") for tag in re.split(r"\s+(?=#)", each)
        ],
        properties=[
            (name, [as_text(each) for each in scalars(front[key_form(name)])])
            for name in reading.properties
            if key_form(name) in front
        ],
        marked=marks.in_front(document.data) or marks.in_hash_tags(text) or "",
        says_publish=says_publish(document.data),
        faults=[
            (
                document.line(slip[:1]),
                f"“{slip[0]}” is close to a key that hides a note.",
                f"Did you mean “{slip[1]}”?",
            )
        ]
        if slip
        else [],
    )
    if (note.marked or note.faults) and not reading.gm:
        return note
    return _with_body(note, Body(parts.body, parts.body_line), reading)


def _with_body(note: Note, body: Body, reading: Reading) -> Note:
    from zidara_journal.notes.markdown import parse

    html, hidden = parse(body.text, marks_of(reading.words), reading.gm, reading.breaks)
    return note._replace(
        html=html,
        text=text_of(html),
        hrefs=list(dict.fromkeys(map(unescape, HREFS.findall(html)))),
        hidden_parts=[(body.line + line, why) for line, why in hidden],
    )
