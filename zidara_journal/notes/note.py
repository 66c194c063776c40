"""One note: its front matter, its marks and its body, as one viewer gets them."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from zidara_journal.marks.answers import withholds
from zidara_journal.marks.files import whole
from zidara_journal.marks.files.keys import in_front
from zidara_journal.marks.files.verdict import Said
from zidara_journal.marks.mark import Mark
from zidara_journal.notes.body import Anchor, Node
from zidara_journal.notes.properties import ALIASES, NO_PROPERTIES, Properties, PropertyReader
from zidara_journal.notes.settings import NoteSettings
from zidara_journal.problems import CampaignError
from zidara_journal.text.files import Parts, decoded, split_front
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.fields import YES, as_separated, as_text
from zidara_journal.text.yaml.reader import Document, read_yaml, scalars

STORY_KEYS = ("type", "session", "sessionnumber", "date", "sessiondate", "inworlddate", "downtime")


class NoteFile(NamedTuple):
    # As it is saved, so that a note that is in the cache is never decoded.
    data: bytes
    # The doubtful marks that the GM has made public in it.
    shown: frozenset[str] = frozenset()
    # For prose with no front matter of its own, that of a sheet or a recap: where it starts.
    body_line: int = 0
    # The targets of its links that players don't get, whose names it mustn't print.
    hidden: frozenset[str] = frozenset()
    # For a base or a canvas, that word.
    kind: str = ""


class Note(NamedTuple):
    """What a page is made from. It holds nothing that its viewer may not see."""

    title: str = ""
    aliases: Sequence[str] = ()
    # Whether it says that it is the home page.
    is_home: bool = False
    tags: Sequence[str] = ()
    properties: Properties = NO_PROPERTIES
    # For Leaflet maps: each latitude and longitude that it gives, its label, and whether it is hidden.
    markers: Sequence[tuple[Sequence[float], str, bool]] = ()
    body: Sequence[Node] = ()
    text: str = ""
    # How its prose starts. Blank if it has only lists, tables and the like.
    opening: str = ""
    hrefs: Sequence[str] = ()
    anchors: Sequence[Anchor] = ()
    # The kinds of slot in its body that may draw nothing.
    kinds: Sequence[str] = ()
    # How many of its file's lines are above its text. A map's lines count from there.
    lines_above: int = 0
    # Differs whenever its file does, or how that is read.
    stamp: str = ""


class Findings(NamedTuple):
    """What reading a note tells the GM. None of it is published."""

    # The marks on the whole note, and those on its parts.
    marks: Sequence[Mark] = ()
    parts: Sequence[Mark] = ()
    says_publish: bool = False
    # Each key of its front matter, or of a public inline field, that has a value, with its line.
    keys: Sequence[tuple[str, int]] = ()
    # The keys that its public fields show.
    displayed: Sequence[str] = ()
    # The line, the cause and the mend of each fault. Any of them withholds it.
    faults: Sequence[tuple[int, str, str]] = ()
    is_drawing: bool = False
    # The keys that say whether it is a session, and where that stands in the story.
    story_keys: Sequence[tuple[str, str]] = ()
    # The form, the label and the printed words of each heading, callout and column.
    labels: Sequence[tuple[str, str, str]] = ()

    @property
    def said(self) -> Said:
        return Said(self.marks, self.says_publish, bool(self.faults))


class ParsedNote(NamedTuple):
    note: Note = Note()
    findings: Findings = Findings()


def read_note(source: NoteFile, reading: NoteSettings) -> ParsedNote:
    text = ""
    try:
        text = decoded(source.data, "")
        if source.kind:
            return (_base if source.kind == "base" else _canvas)(text, source, reading)
        if source.body_line:
            return _with_body(
                ParsedNote(),
                Document("", {}),
                Parts("", 0, text, source.body_line),
                source,
                reading,
            )
        return _whole(text, source, reading)
    except CampaignError as error:
        # A note that can't be read may be the one that keeps all the unmarked ones private.
        says_so = re.search(r"(?im)^\W*(?:dg-)?publish\W*:\W*(?:true|yes)\b", text)
        return ParsedNote(Note(), faulty(error).findings._replace(says_publish=bool(says_so)))


def faulty(error: CampaignError) -> ParsedNote:
    faults = [(each.line, each.what, each.mend) for each in error.problems]
    return ParsedNote(Note(), Findings(faults=faults))


def _base(text: str, source: NoteFile, reading: NoteSettings) -> ParsedNote:
    from zidara_journal.notes.views.bases import as_a_page

    document = read_yaml(text, "")
    switches = Document("", {key: e for key, e in document.data.items() if isinstance(e, str)})
    findings = Findings(
        in_front(switches, reading.labels), says_publish=whole.says_publish(switches.data)
    )
    parts = Parts("", 0, as_a_page(document, reading.labels), 1)
    note, findings = _with_body(
        ParsedNote(Note(), findings), Document("", {}), parts, source, reading
    )
    return ParsedNote(note, findings._replace(parts=[e._replace(line=1) for e in findings.parts]))


def _canvas(text: str, source: NoteFile, reading: NoteSettings) -> ParsedNote:
    from zidara_journal.notes.text import read_text
    from zidara_journal.notes.views.canvases import read_canvas

    body, marks = read_canvas(
        text,
        source.shown,
        reading,
        lambda card: read_text(card, frozenset(), source.shown, source.hidden, reading),
    )
    return ParsedNote(
        Note(body=body.nodes, hrefs=body.hrefs, kinds=body.kinds), Findings(parts=marks)
    )


def _whole(text: str, source: NoteFile, reading: NoteSettings) -> ParsedNote:
    labels, parts = reading.labels, split_front(text, "")
    document = read_yaml(parts.front, "", parts.front_line)
    front = {key_form(key): each for key, each in document.data.items()}

    def listed(*keys: str) -> list[str]:
        return [as_text(each) for key in keys for each in scalars(as_separated(front.get(key)))]

    note = Note(
        title=next(map(as_text, scalars(front.get("title"))), ""),
        aliases=listed("aliases", "alias"),
        is_home=not YES.isdisjoint(map(str.casefold, listed("dg_home"))),
        tags=_tags_in(front),
    )
    findings = Findings(
        marks=whole.in_file(document, parts, labels, reading.listed),
        says_publish=whole.says_publish(document.data),
        story_keys=[
            (name, said)
            for key, value in front.items()
            if (name := key.replace("_", "")) in STORY_KEYS
            for said in islice(scalars(value), 1)
        ],
        keys=[
            (key, line)
            for key, line in document.key_lines()
            if any(scalars(document.data.get(key)))
        ],
    )
    if "excalidraw_plugin" in front:
        return ParsedNote(Note(), Findings(findings.marks, is_drawing=True))
    is_marked = any(e.is_final and withholds(e, source.shown) for e in findings.marks)
    if not reading.audience.may_know(not is_marked):
        return ParsedNote(note, findings)
    return _with_body(ParsedNote(note, findings), document, parts, source, reading)


def _tags_in(front: Mapping[str, object]) -> list[str]:
    typed = (each for key in ("tags", "tag") for each in scalars(as_separated(front.get(key))))
    return [tag.lstrip("#") for each in typed for tag in re.split(r"\s+(?=#)", as_text(each))]


def _with_body(
    read: ParsedNote, front: Document, typed: Parts, source: NoteFile, reading: NoteSettings
) -> ParsedNote:
    from zidara_journal.notes.maps.reader import MapReader
    from zidara_journal.notes.text import read_text

    labels, above = reading.labels, typed.body_line - 1
    reader = PropertyReader(reading.listed, labels, source.shown, reading.audience)
    maps = MapReader(reading.listed, labels, source.shown, reading.audience)
    markers = maps.markers(front)
    reader.read_front(front)
    own = reader.properties()
    try:
        text = read_text(typed.body, own.keys, source.shown, source.hidden, reading)
    except CampaignError as error:
        raise CampaignError(*(e._replace(line=e.line + above) for e in error.problems)) from None
    in_text = [mark._replace(line=mark.line + above) for mark in text.marks]
    return ParsedNote(
        read.note._replace(
            properties=text.properties._replace(
                front=own.front, marked=[*own.marked, *text.properties.marked]
            ),
            aliases=[as_text(name) for key, names in own.front if key in ALIASES for name in names],
            tags=_tags_in(dict(own.front)),
            markers=markers,
            body=text.body.nodes,
            text=text.body.text,
            opening=text.body.opening,
            hrefs=text.body.hrefs,
            anchors=text.body.anchors,
            kinds=text.body.kinds,
            lines_above=above,
        ),
        read.findings._replace(
            parts=[*reader.marks, *in_text, *maps.marks],
            labels=text.labels,
            keys=[*read.findings.keys, *((key, line + above) for key, line in text.inline_keys)],
            displayed=text.displayed,
        ),
    )
