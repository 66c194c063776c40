"""The marks that hide a whole note or sheet: in its path, its front matter and its tags."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from zidara_journal.marks.files.quartz import quartz_marks
from zidara_journal.marks.labels import Labels, Mark, words_in
from zidara_journal.text.files import line_at
from zidara_journal.text.names import WIKILINK, flatten
from zidara_journal.text.yaml.fields import NO, YES, as_separated
from zidara_journal.text.yaml.reader import Document, scalars

PUBLISH_KEYS = ("publish", "published", "dg publish")
# These keys hide, whatever the list of words is.
FIXED_KEYS = ("hidden", "secret", "covert", "disguised")
# These keys say what kind of note it is, so their value is a label.
KIND_KEYS = ("status", "state", "stage", "type", "category", "access", "audience", "cssclasses")
# Switched on, these may hide a note, or only some part of another tool's page.
MAYBE_KEYS = ("hide", "concealed", "confidential", "restricted", "unlisted")
UNFINISHED = ("wip", "unpublished")
EVERYONE = frozenset({"public", "all", "everyone", "player", "players", "player safe"})
# Dataview's “key:: value”.
INLINE_FIELD = re.compile(
    r"(?m)(?:^|[\[(])\W{0,4}([\w-]{2,20})\W{0,2}::[ \t]*(true|false|yes|no)\b", re.IGNORECASE
)
# A property as a line of the text, as Notion exports one, or as any other field of Dataview's.
TYPED_PROPERTY = re.compile(
    r"(?m)(?:^[^\w\n]{0,6}+|[\[(](?=[\w -]{2,20}::))(?P<key>[\w -]{2,20}+)\**(?P<colons>::?)"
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


def in_path(file: str, labels: Labels, ignored: Sequence[str] = ()) -> list[Mark]:
    """`ignored` holds the patterns that the vault's Quartz leaves out."""
    *folders, name = file.split("/")
    found = [labels.judge("folder", folder) for folder in folders]
    found.append(labels.judge("file", name.rsplit(".", 1)[0]))
    return [*filter(None, found), *quartz_marks(file, ignored)]


def in_front(front: Document, labels: Labels) -> list[Mark]:
    found = [
        mark._replace(line=front.line((key,)))
        for key, value in front.data.items()
        for mark in _of_key(key, value, labels)
    ]
    # Tools differ in which switch they read, so a vault often keeps one that means nothing.
    switches = {key: _switch(key, value) for key, value in front.data.items()}
    if {True, False} <= set(switches.values()):
        typed = [
            f"{key}: {next(scalars(front.data[key]))}"
            for key, on in switches.items()
            if on is not None
        ]
        off = [mark for mark in found if mark.form == "key" and mark.label in typed]
        both = Mark("key", " and ".join(sorted(typed)), False, off[0].line) if off else None
        return [mark for mark in found if mark not in off] + ([both] if both else [])
    return found


def in_text(text: str, labels: Labels, first_line: int = 1) -> list[Mark]:
    """Looks at raw text: YAML reads “tags: #secret” as a comment, but the GM meant it."""
    text = WIKILINK.sub(lambda link: "\n" * link[0].count("\n"), text) if "[[" in text else text
    text = ANCHOR.sub(r"\1", text) if OWN_ID.search(text) or "href=" in text else text
    places: dict[Mark, int] = {}
    for found in HASH_TAG.finditer(text):
        for mark in _of_tag(found[1].rstrip("_"), labels):
            places.setdefault(mark, found.start())
    for found in INLINE_FIELD.finditer(text) if "::" in text else ():
        for mark in _of_key(found[1], found[2], labels):
            places.setdefault(mark, found.start(1))
    return [mark._replace(line=first_line + line_at(text, at) - 1) for mark, at in places.items()]


def in_body(body: str, labels: Labels, first_line: int) -> list[Mark]:
    """Lines such as “Visibility: GM only”. Each is a doubt, as it may be about only a part."""
    if ":" not in body:
        return []
    has_code = "```" in body or "~~~" in body
    prose = CODE.sub(lambda code: "\n" * code[0].count("\n"), body) if has_code else body
    places: dict[Mark, int] = {}
    for found in TYPED_PROPERTY.finditer(prose):
        key, value = found["key"].strip("_ "), found["value"].strip("*_. \t")
        is_a_field = found["colons"] == "::"
        if _name(key) in ("visibility", "tag", "tags", *KIND_KEYS):
            # “Visibility: poor” is the weather, and a tag with its # has been found already.
            counts = (is_a_field or labels.judge("key", value)) and "#" not in value
        else:
            counts = not is_a_field and value.casefold() in ("yes", "no", "true", "false")
        for mark in _of_key(key, value, labels) if counts else ():
            label = mark.label if mark.form == "tag" else f"{key}: {value}"
            places.setdefault(Mark(mark.form, label, False), found.start())
    return [mark._replace(line=first_line + line_at(prose, at) - 1) for mark, at in places.items()]


def _of_key(key: str, value: Any, labels: Labels) -> Iterator[Mark]:
    name, typed = _name(key), list(scalars(value))
    said = [flatten(each) for each in typed]
    if not said:
        return
    whole = f"{key}: {typed[0]}"
    mark = labels.judge("key", key)
    if _switch(key, value) is False and (name != "draft" or mark):
        yield Mark("key", whole, True)
    elif name in FIXED_KEYS and not NO.issuperset(said):
        yield Mark("key", key, True)
    elif mark and not NO.issuperset(said):
        # “DM: true” can only be a mark. “DM: Dave” may be, and so may “private: Room 4”.
        is_bare = len(words_in(key)) == 1
        sure = (
            name in labels.words if is_bare and YES.issuperset(said) else mark.sure and not is_bare
        )
        is_brief = len(" ".join(said).split()) <= 3
        yield Mark(
            "key", key, sure, looks_public=is_brief and (mark.looks_public or name in ("gm", "dm"))
        )
    elif (name == "secrecy" and said != ["open"]) or (
        name == "visibility" and not EVERYONE.issuperset(each.replace("-", " ") for each in said)
    ):
        yield Mark("key", f"{key}: {', '.join(typed)}", True)
    elif name in MAYBE_KEYS and YES.issuperset(said):
        yield Mark("key", whole, False)
    elif name in ("tag", "tags"):
        for tags in scalars(as_separated(value)):
            for tag in re.split(r"\s+(?=#)", tags):
                yield from _of_tag(tag.lstrip("#"), labels)
    elif name in KIND_KEYS:
        for each in typed:
            if labels.only_marks(each) or flatten(each) in UNFINISHED:
                yield Mark("key", f"{key}: {each}", False)
    elif name == "title" and (mark := labels.judge("title", typed[0])):
        yield mark._replace(sure=False)


def _of_tag(tag: str, labels: Labels) -> Iterator[Mark]:
    if mark := labels.judge("tag", tag):
        levels = filter(None, (labels.judge("tag", level) for level in tag.split("/")))
        yield mark._replace(sure=any(level.sure for level in levels))


def _switch(key: str, value: Any) -> bool | None:
    """Whether a key such as “publish” or “draft” says to publish. None for any other key."""
    name = _name(key)
    if name not in (*PUBLISH_KEYS, "public", "draft"):
        return None
    said = [flatten(each) for each in scalars(value)]
    if said and (YES.issuperset(said) or NO.issuperset(said)):
        return YES.issuperset(said) != (name == "draft")
    # A date under “published” says when, not whether.
    is_dated = all(re.match(r"\d{4}", each) for each in said)
    return False if name in PUBLISH_KEYS and not is_dated else None


@lru_cache(maxsize=4096)
def _name(key: str) -> str:
    return " ".join(words_in(key))


def says_publish(front: Mapping[str, Any]) -> bool:
    return any(
        key.casefold() in ("publish", "dg-publish") and flatten(str(value)) in YES
        for key, value in front.items()
    )


def near_miss(front: Mapping[str, Any], labels: Labels) -> tuple[str, str] | None:
    """A key that is one slip away from one that would hide the note, and the key meant."""
    for key, value in front.items():
        for meant in _slips_for(key, labels.words):
            # Other fields may well be one letter from a short word, but hold no yes or no.
            plain = len(meant) > 5 or (YES | NO).issuperset(map(flatten, scalars(value)))
            if (
                plain
                and any(_of_key(meant, value, labels))
                and not any(_of_key(key, value, labels))
            ):
                return key, meant
    return None


@lru_cache(maxsize=4096)
def _slips_for(key: str, words: tuple[str, ...]) -> list[str]:
    typed = "".join(words_in(key))
    hiding = (*words, "secrets", "gm only", "dm only", "gm notes", "dm notes", *PUBLISH_KEYS)
    if typed in ("publisher", "publishes", "keep", "keeps", "drift", "primate", "pirate"):
        return []
    return [
        meant
        for meant in (*hiding, "visibility")
        if len(meant) > 3 and _one_slip(typed, meant.replace(" ", ""))
    ]


def _one_slip(typed: str, meant: str) -> bool:
    """A letter dropped, added, changed or swapped: both are then one word less a letter."""

    def shortened(word: str) -> set[str]:
        return {word, *(word[:n] + word[n + 1 :] for n in range(len(word)))}

    close = abs(len(typed) - len(meant)) < 2 and typed[:1] == meant[:1]
    return close and not shortened(typed).isdisjoint(shortened(meant))
