"""The marks that hide a whole note or sheet: in its path, its front matter and its text."""

import re
from collections.abc import Container, Mapping
from functools import lru_cache
from typing import Any

from zidara_journal.marks.files.keys import in_front, name_of, of_key, of_tag, takes_a_label
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.remarks import remarks_in
from zidara_journal.marks.words import values_of
from zidara_journal.text.files import Parts, line_at
from zidara_journal.text.links import WIKILINK
from zidara_journal.text.names import flatten, key_form
from zidara_journal.text.yaml.fields import YES
from zidara_journal.text.yaml.reader import Document

# Dataview's “key:: value”.
INLINE_FIELD = re.compile(
    r"(?m)(?:^|[\[(])\W{0,4}([\w-]{2,20})\W{0,2}::[ \t]*(\w{2,6})(?=[ \t*_]*(?:$|[\])]))",
    re.IGNORECASE,
)
# A property as a line of the text, as Notion exports one, or as any other field of Dataview's.
TYPED_PROPERTY = re.compile(
    r"(?m)(?:^[^\w\n]{0,6}+|[\[(](?=[\w -]{2,20}::))(?P<key>[\w -]{2,20}+)[*`?]*(?P<colons>::?)"
    r"[* \t]*+(?P<value>[^\n\])]{1,200})"
)
CODE = re.compile(r"(?ms)^[ \t>]*+(```|~~~).*?(?:^[ \t>]*+\1|\Z)")
# A heading's own id, as in “## Notes {#notes}”, and a link to one.
ANCHOR = re.compile(r"(?m)^(#{1,6} [^{\n]*+)\{[: ]*+#[^{}\n]*+\}|\bhref=[\"']#")
# Beside letters, a tag may hold accents, emoji and other signs, but no punctuation.
TAG_LETTER = r"[\w/\u0300-\u036f\u0900-\u0dff\u200d\u2190-\u2bff\ufe0f\U0001f000-\U000e007f-]"
OWN_ID = re.compile(r"\{[: ]*+#")
# Not the end of an address, an entity or a heading's own marks. An underscore may open emphasis.
HASH_TAG = re.compile(rf"#(?<![^\W_]#)(?<![^\W_]_#)(?<![/&#\\]#)(?<!\]\(#)({TAG_LETTER}+)")


def in_path(file: str, labels: Labels) -> list[Mark]:
    *folders, name = file.split("/")
    stem = name.rsplit(".", 1)[0]
    found = [*(labels.judge("folder", folder) for folder in folders), labels.judge("file", stem)]
    # “Outline” and “Next” are prep where sessions are kept.
    if folders and not found[-1] and labels.is_prep("file", f"{folders[-1]} {stem}"):
        found += [] if found[-2] else [Mark("file", stem, False)]
    return list(filter(None, found))


def in_file(front: Document, parts: Parts, labels: Labels, known: frozenset[str]) -> list[Mark]:
    """`known` has the keys whose meaning we know, and which may be switched off."""
    remarks = remarks_in(front, labels)
    return [
        *in_front(front, labels, known),
        *(e.mark for e in remarks if not e.at or key_form(str(e.at[0])) in ("title", "name")),
        *in_text(parts.front, labels, parts.front_line, known),
        *(e._replace(line=e.line + parts.body_line - 1) for e in _below(parts.body, labels, known)),
    ]


@lru_cache(maxsize=256)
def _below(body: str, labels: Labels, known: frozenset[str]) -> list[Mark]:
    """Notes that are made from one template may have the same body."""
    return [*in_text(body, labels, 1, known), *_in_body(body, labels)]


def in_text(
    text: str, labels: Labels, first_line: int = 1, known: Container[str] = ()
) -> list[Mark]:
    """Looks at raw text: YAML reads “tags: #secret” as a comment, but the GM meant it."""
    text = WIKILINK.sub(lambda link: "\n" * link[0].count("\n"), text) if "[[" in text else text
    text = ANCHOR.sub(r"\1", text) if OWN_ID.search(text) or "href=" in text else text
    places: dict[Mark, int] = {}
    for found in HASH_TAG.finditer(text):
        for mark in of_tag(found[1].rstrip("_"), labels):
            places.setdefault(mark, found.start())
    for found in INLINE_FIELD.finditer(text) if "::" in text else ():
        for mark in of_key(found[1], found[2], labels, known) if _is_a_switch(found[2]) else ():
            places.setdefault(mark, found.start(1))
    return [mark._replace(line=first_line + line_at(text, at) - 1) for mark, at in places.items()]


def _in_body(body: str, labels: Labels) -> list[Mark]:
    """Lines such as “Visibility: GM only”. Each is a doubt, as it may be about only a part."""
    if ":" not in body:
        return []
    has_code = "```" in body or "~~~" in body
    prose = CODE.sub(lambda code: "\n" * code[0].count("\n"), body) if has_code else body
    places: dict[Mark, int] = {}
    for found in TYPED_PROPERTY.finditer(prose):
        key, value = found["key"].strip("_ "), found["value"].strip("*_. \t")
        is_a_field = found["colons"] == "::"
        if name_of(key) in ("tag", "tags") or takes_a_label(key, labels):
            # “Visibility: poor” is the weather, and a tag with its # has been found already.
            is_a_label = is_a_field or labels.judge("key", value) or _is_a_switch(value)
            is_a_label = is_a_label or labels.players.are_in(value)
            counts = is_a_label and "#" not in value
        else:
            counts = not is_a_field and _is_a_switch(value) and name_of(key) != "locked"
        marks = of_key(key, value, labels) if counts else ()
        # “Alive: no” is a line of any stat block.
        for mark in (each for each in marks if not (each.looks_public and ":" in each.label)):
            label = mark.label if mark.form == "tag" else f"{key}: {value}"
            places.setdefault(
                Mark("tag" if mark.form == "tag" else "key", label, False), found.start()
            )
    return [mark._replace(line=line_at(prose, at)) for mark, at in places.items()]


def _is_a_switch(value: str) -> bool:
    return flatten(value) in values_of("on") | values_of("off")


def says_publish(front: Mapping[str, Any]) -> bool:
    return any(
        key.casefold() in ("publish", "dg-publish") and flatten(str(value)) in YES
        for key, value in front.items()
    )
