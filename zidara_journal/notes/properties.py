"""A note's properties as one viewer gets them: only those that are listed, without their marks."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from zidara_journal.audience import Audience
from zidara_journal.marks.answers import withholds
from zidara_journal.marks.files.keys import FOR_KEYS, in_front, name_of, of_key
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.remarks import Remark, remarks_in
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.fields import UNPRINTABLE, as_list, as_separated
from zidara_journal.text.yaml.reader import Document, scalars

# A page shows these, or is found by them, whatever is listed.
ALWAYS_PUBLIC = ("title", "aliases", "alias", "tags", "tag")
MAY_OPEN_A_SPAN = re.compile(r"%%|<|\{|:::|```|~~~|\|\||>!|\[/|/[*/]|#\+|\\")
ALIASES = ("aliases", "alias")
# “The Keeper” is only a name, but “The Mask (secret)” and “GM: The Mask” say more.
MAY_HAVE_A_LABEL = re.compile(r"[(\[:—–]| - ")
COLUMN = re.compile(r'\bas\s+(?:"([^"\n]*)"|([\w-]+))', re.IGNORECASE)


class Properties(NamedTuple):
    # Each by the `key_form` of its name. A value is text, or lists and mappings of text.
    front: Sequence[tuple[str, Any]] = ()
    inline: Sequence[tuple[str, str]] = ()
    # In the GM's edition, the values that players don't get, or not whole.
    marked: Sequence[str] = ()
    # The headings of its queries' columns that are labelled for the GM.
    marked_columns: Sequence[str] = ()
    # In the GM's edition, the keys of the fields in marked parts, which show though unlisted.
    marked_keys: Sequence[str] = ()
    # What the note's own forms call its keys: “Parent Region”, for “parentregion”.
    labels: Sequence[tuple[str, str]] = ()

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(key for key, _ in (*self.front, *self.inline))


NO_PROPERTIES = Properties()


class PropertyReader:
    def __init__(
        self, listed: frozenset[str], labels: Labels, shown: frozenset[str], audience: Audience
    ) -> None:
        self.listed = listed
        self.labels, self.shown, self.audience = labels, shown, audience
        self.front: list[tuple[str, Any]] = []
        self.inline: list[tuple[str, str]] = []
        self.marked: list[str] = []
        self.marked_columns: list[str] = []
        self.marked_keys: list[str] = []
        # What it finds for the GM: the marks in values, and every inline key with its line.
        self.marks: list[Mark] = []
        self.inline_keys: list[tuple[str, int]] = []

    def properties(self) -> Properties:
        return Properties(
            self.front, self.inline, self.marked, self.marked_columns, self.marked_keys
        )

    def read_front(self, document: Document) -> None:
        remarks = remarks_in(document, self.labels)
        for key, line in document.key_lines():
            name, value = key_form(key), document.data.get(key)
            if (name in self.listed or name in ALWAYS_PUBLIC) and not self._names_readers(
                key, value
            ):
                own = [each for each in remarks if each.at[:1] == (key,) and name != "title"]
                value = self._unremarked(value, own) if own else value
                if name in ALIASES:
                    value = self._aliases(value, line)
                else:
                    value = self._value(value, line, is_a_name=name in ALWAYS_PUBLIC)
                self.front += [(name, value)] if value else []

    def _names_readers(self, key: str, value: Any) -> bool:
        """It would tell a player who else has the note."""
        is_possible = self.labels.players.names and name_of(key) in FOR_KEYS
        return bool(is_possible) and any(e.readers for e in of_key(key, value, self.labels))

    def read_text(self, typed: str) -> None:
        from zidara_journal.marks.sift import sift
        from zidara_journal.notes.fields import inline_fields_in

        if "dataview" in typed or "datacards" in typed:
            self._read_columns(typed)
        if "::" not in typed:
            return
        every = [(key_form(key), value, line) for key, value, line in inline_fields_in(typed)]
        lines = {name: 1 + line for name, _, line in reversed(every)}
        public = list(inline_fields_in(sift(typed, self.labels, self.shown)[0]))
        keys = dict.fromkeys(key for key, value, _ in public if value)
        self.inline_keys = [(key, lines.get(key_form(key), 1)) for key in keys]
        self.inline = [(key_form(key), value) for key, value, _ in public]
        if self.audience.is_gm:
            known, self.inline = set(self.inline), [each[:2] for each in every]
            self.marked += [each[1] for each in self.inline if each not in known and each[1]]
            self.marked_keys = [each[0] for each in self.inline if each not in known]
        self.inline = [
            (name, value) for name, value in self.inline if name in self.listed and value
        ]

    def _unremarked(self, value: Any, remarks: list[Remark]) -> Any:
        """Without whatever a comment such as “# GM only” is about."""
        self.marks += [each.mark for each in remarks]
        gone = {each.at[1:] for each in remarks if withholds(each.mark, self.shown)}
        items = value if isinstance(value, list) and () not in gone else []
        public = [each for n, each in enumerate(items) if (n,) not in gone] if gone else value
        return self._kept(value, public, [e for e in scalars(value) if e not in scalars(public)])

    def _kept(self, whole: Any, public: Any, marked: Iterable[str]) -> Any:
        """The GM gets the whole, and a list of what to tint in it."""
        self.marked += self.audience.gets(marked, ())
        return self.audience.gets(whole, public)

    def _aliases(self, value: Any, line: int) -> list[str]:
        names: list[str] = []
        for each in as_list(value):
            is_a_name = isinstance(each, str) and not MAY_HAVE_A_LABEL.search(each)
            public = self._value(each, line, is_a_name)
            names += scalars(as_separated(public) if isinstance(value, str) else public)
        return names

    def _read_columns(self, typed: str) -> None:
        from zidara_journal.text.fences import fences_in

        for fence in (
            each for each in fences_in(typed) if each.name.lower() in ("dataview", "datacards")
        ):
            found = COLUMN.finditer(typed, fence.start, fence.end)
            self.read_headings(
                (e[1] or e[2] or "", 1 + typed.count("\n", 0, e.start())) for e in found
            )

    def read_headings(self, headings: Iterable[tuple[str, int]]) -> None:
        """Those of a query's columns, each with its line."""
        for heading, line in headings:
            if mark := self.labels.judge("column", heading):
                self.marks.append(mark._replace(line=line))
                self.marked_columns += [heading] if withholds(mark, self.shown) else []

    def _value(self, value: Any, line: int, is_a_name: bool = False) -> Any:
        if isinstance(value, list):
            items = (self._value(each, line, is_a_name) for each in value)
            return [each for each in items if each]
        if isinstance(value, dict):
            # An item that says “hidden: true” is withheld whole, as a note would be.
            found = in_front(Document("", value), self.labels)
            marks = [e for e in found if e.sure or (":" in e.label and not e.looks_public)]
            self.marks += [mark._replace(line=line) for mark in marks]
            if any(withholds(mark, self.shown) for mark in marks):
                value = self._kept(value, {}, scalars(value))
            pairs = ((key, self._under(key, each, line)) for key, each in value.items())
            return {key: each for key, each in pairs if each}
        return self._text(UNPRINTABLE.sub("", value or "").strip(), line, is_a_name)

    def _under(self, key: str, value: Any, line: int) -> Any:
        """YAML takes the item “GM: he lies” for a key and its value."""
        mark = self.labels.judge("line", key) or self.labels.judge("key", key)
        if mark:
            self.marks.append(mark._replace(line=line))
        if (mark and withholds(mark, self.shown)) or MAY_OPEN_A_SPAN.search(key):
            value = self._kept(value, None, [f"{key}:"])
        return self._value(value, line)

    def _text(self, text: str, line: int, is_a_name: bool) -> str:
        if not (MAY_OPEN_A_SPAN.search(text) or self.labels.may_be_in(text)):
            return text
        from zidara_journal.marks.sift import sift
        from zidara_journal.marks.spans.spans import without_spans

        # A title's or a tag's own words have been judged, as marks on the whole note.
        if is_a_name:
            public = without_spans(text, self.labels)
        else:
            public, marks = sift(text, self.labels, self.shown)
            self.marks += [mark._replace(line=line) for mark in marks]
        kept: str = self._kept(text, public.strip(), [text] * (public.strip() != text))
        return kept
