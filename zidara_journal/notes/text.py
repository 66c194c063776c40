"""Reading a note's text, apart from its front matter. Its lines count from 1."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from zidara_journal.marks.mark import Mark
from zidara_journal.marks.sift import sift
from zidara_journal.notes.body import Body
from zidara_journal.notes.labels import TypedLabel, labels_in
from zidara_journal.notes.maps.reader import MapReader
from zidara_journal.notes.markdown import as_body
from zidara_journal.notes.plugins import admonitions_as_callouts, displayed_in, key_labels_in
from zidara_journal.notes.properties import Properties, PropertyReader
from zidara_journal.notes.settings import NoteSettings
from zidara_journal.notes.sizes import check_size
from zidara_journal.notes.views.bases import headings_in
from zidara_journal.notes.views.fences import with_fences_drawn
from zidara_journal.text.exports import with_links_mended
from zidara_journal.text.obsidian import A_BASE


class NoteText(NamedTuple):
    body: Body
    # Its inline fields, and what its forms call each key.
    properties: Properties
    # The marks in its fields, and then those in its prose and its maps.
    marks: Sequence[Mark]
    labels: Sequence[TypedLabel]
    inline_keys: Sequence[tuple[str, int]]
    displayed: Sequence[str]


@lru_cache(maxsize=256)
def read_text(
    typed: str,
    front_keys: frozenset[str],
    shown: frozenset[str],
    hidden: frozenset[str],
    settings: NoteSettings,
) -> NoteText:
    """Many notes of a real vault are a template's text, under properties of their own."""
    check_size(typed)
    text = written = with_links_mended(admonitions_as_callouts(typed))
    labels, audience = settings.labels, settings.audience
    fields = PropertyReader(settings.listed, labels, shown, audience)
    maps = MapReader(settings.listed, labels, shown, audience)
    text = maps.set_aside(text)
    fields.read_text(text)
    properties = fields.properties()
    keys = front_keys | properties.keys
    text, parts = sift(text, labels, shown, audience, hidden)
    drawn, inside = with_fences_drawn(
        text, written, labels, lambda e: sift(e, labels, shown, audience, hidden)
    )
    if A_BASE in drawn:
        fields.read_headings((each, 1) for each in headings_in(drawn))
    body = as_body(drawn, settings.breaks, keys, properties, maps.slot)
    maps.check_all_read(text)
    return NoteText(
        body,
        properties._replace(labels=key_labels_in(text, keys), marked_columns=fields.marked_columns),
        [*fields.marks, *parts, *inside, *maps.marks],
        labels_in(text, body),
        fields.inline_keys,
        [*displayed_in(text), *maps.displayed, *(key for key, _ in fields.inline_keys)],
    )
