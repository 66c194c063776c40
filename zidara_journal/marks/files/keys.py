"""The marks in keys and their values: `hidden: true`, `visibility: gm`, `sichtbar: nein`."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any

from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark, outright
from zidara_journal.marks.players import EVERYONE, is_a_name
from zidara_journal.marks.words import values_of, words_in
from zidara_journal.text.names import flatten, key_form, unlinked
from zidara_journal.text.yaml.fields import NO, YES, as_separated
from zidara_journal.text.yaml.reader import Document, scalars

PUBLISH_KEYS = ("publish", "published", "dg publish")
# These keys hide, whatever the list of words is.
FIXED_KEYS = ("hidden", "secret", "covert", "disguised")
# These keys say what kind of note it is, or who may read it, so their value is a label.
KIND_KEYS = (
    *("status", "state", "stage", "type", "category", "cssclasses", "cssclass", "classification"),
    *("access", "audience", "permission", "permissions", "privacy", "scope", "for", "readers"),
)
# Switched on, these may hide a note, or only some part of another tool's page.
MAYBE_KEYS = (
    *("hide", "concealed", "confidential", "restricted", "unlisted", "protected", "encrypted"),
    *("locked", "exclude", "ignore", "noindex"),
)
# Quartz locks a page that has one.
PASSWORD = "password"
UNFINISHED = ("wip", "unpublished")
# These name the only players who get a note.
FOR_KEYS = ("for", "only for", "visibility", "visible to")
NOBODY = NO | {"none", "nobody", "no one", "never", "not yet", "nope", "nah"}


def in_front(front: Document, labels: Labels, known: Container[str] = ()) -> list[Mark]:
    """`known` has the keys whose meaning we know, and which may be switched off."""
    found = [
        mark._replace(line=front.line((key,)))
        for key, value in front.data.items()
        for mark in of_key(key, value, labels, known)
    ]
    # Tools differ in which switch they read, so a vault often keeps one that means nothing.
    switches = {key: _publishes(key, value) for key, value in front.data.items()}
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


def of_key(key: str, value: Any, labels: Labels, known: Container[str] = ()) -> list[Mark]:
    if not (typed := list(scalars(value))):
        return []
    # An answer that hides a key says nothing of which value is the secret one.
    if labels.is_own(f"key {key}"):
        return [Mark("key", key, False), *of_key(key, value, labels.but_for_its_own, known)]
    if for_some := _for_some(key, typed, labels, known):
        return [for_some]
    found = list(_by_its_words(key, value, typed, labels))
    whole = [Mark("key", f"{key}: {each}", False) for each in typed] if labels.own else []
    own = [mark for mark in whole if labels.is_own(mark.id)]
    return found or own or list(_not_understood(key, typed, labels, known))


def _for_some(key: str, typed: list[str], labels: Labels, known: Container[str]) -> Mark | None:
    """“for: Mags”. A name that is no player's makes it a doubt."""
    name, players = name_of(key), labels.players
    is_for = name in FOR_KEYS
    may_be_for = players.names and (name in ("only", "to", "just") or takes_a_label(key, labels))
    # “player: Mags” says who plays a character, and “players” who came to a session.
    if not (is_for or may_be_for) or name in ("player", "players"):
        return None
    said = unlinked(", ".join(typed))
    found, label = players.addressed(said) or players.among(said), f"{key}: {said}"
    if found.players and is_for and not found.strangers:
        return Mark("key", label, True, is_outright=True, readers=found.players)
    if found.players or any(map(players.knows, found.strangers)):
        # “Odile, but not Mags” has a stranger that is no name.
        is_a_list = is_for and all(" " not in each or is_a_name(each) for each in found.strangers)
        return Mark("key", label, False, readers=found.players if is_a_list else ())
    others = [e for e in found.strangers if flatten(e) not in EVERYONE and not labels.only_marks(e)]
    if players.names:
        return Mark("key", label, False) if is_for and others else None
    # The players may not have been named yet.
    is_someones = name == "for" and name not in known and any(map(is_a_name, others))
    return Mark("key", label, False) if is_someones else None


def _by_its_words(key: str, value: Any, typed: list[str], labels: Labels) -> Iterator[Mark]:
    name, said, whole = name_of(key), list(map(flatten, typed)), f"{key}: {typed[0]}"
    mark, is_on = labels.judge("key", key), YES.issuperset(said)
    if _publishes(key, value) is False and (name != "draft" or mark):
        yield Mark("key", whole, True, is_outright=(YES | NO).issuperset(said))
    elif name in FIXED_KEYS and not NO.issuperset(said):
        yield Mark("key", key, True, is_outright=is_on)
    elif name in MAYBE_KEYS and is_on:
        yield Mark("key", whole, False)
    elif mark and not NO.issuperset(said):
        # “DM: true” can only be a mark. “DM: Dave” may be, and so may “private: Room 4”.
        is_bare = " " not in name
        sure = name in labels.words if is_bare and is_on else mark.sure and not is_bare
        is_short = len(" ".join(said).split()) <= 3 and not is_on
        looks_public = is_short and (mark.looks_public or name in ("gm", "dm"))
        yield Mark("key", key, sure, looks_public=looks_public, is_outright=sure and is_on)
    elif (name == "secrecy" and said != ["open"]) or (
        name == "visibility" and not EVERYONE.issuperset(each.replace("-", " ") for each in said)
    ):
        label = f"{key}: {', '.join(typed)}"
        says_so = name == "secrecy" or any(labels.only_marks(each) for each in typed)
        yield outright("key", label) if says_so else Mark("key", label, True, recurs=True)
    elif name in ("tag", "tags"):
        for tags in scalars(as_separated(value)):
            for tag in re.split(r"\s+(?=#)", tags):
                yield from of_tag(tag.lstrip("#"), labels)
    elif name == "title" and (mark := labels.judge("title", typed[0])):
        yield mark._replace(sure=False)
    elif name not in ("aliases", "alias"):
        for each in (each for each in typed if _is_for_the_gm(key, each, labels)):
            yield Mark("key", f"{key}: {each}", False)


def _is_for_the_gm(key: str, value: str, labels: Labels) -> bool:
    """“gm-only” says so under any key. “private” does under a key such as “status”."""
    if len(value) > 40 or "[[" in value:
        return False
    if takes_a_label(key, labels):
        return (
            bool(labels.only_marks(value))
            or flatten(value) in UNFINISHED
            or labels.is_prep("tag", value)
        )
    return len(words_in(value)) > 1 and labels.is_a_caution(value)


@lru_cache(maxsize=4096)
def takes_a_label(key: str, labels: Labels) -> bool:
    return name_of(key) in KIND_KEYS or labels.is_about_showing(key)


def _not_understood(
    key: str, typed: list[str], labels: Labels, known: Container[str]
) -> Iterator[Mark]:
    """A password, a key that is switched off, or a slip for a key that hides."""
    name, said = name_of(key), flatten(typed[0])
    if name == PASSWORD and said not in NO:
        yield Mark("key", key, False)
    elif (meant := slip_for(key, typed, labels)) is not None:
        yield Mark("slip", f"{key} for {meant}", False)
    elif len(typed) == 1 and key_form(key) not in known:
        is_off = said in values_of("off") or (said in NOBODY and takes_a_label(key, labels))
        is_off |= labels.is_about_players_seeing(key) and said not in {*values_of("on"), *EVERYONE}
        # “hidden: false” says the opposite.
        if is_off and not (
            name in (*FIXED_KEYS, *MAYBE_KEYS, PASSWORD) or labels.judge("key", key)
        ):
            yield Mark(
                "key", f"{key}: {typed[0]}", False, looks_public=not takes_a_label(key, labels)
            )


def of_tag(tag: str, labels: Labels) -> Iterator[Mark]:
    """A tag's mark holds for the tags that are nested in it."""
    levels = tag.split("/")
    found = (labels.judge("tag", each) for each in [*accumulate(levels, "{}/{}".format)][::-1])
    if mark := next(filter(None, found), None):
        is_sure = any(each and each.sure for each in (labels.judge("tag", e) for e in levels))
        # The same word may be a doubt where it is typed in the text, and that is another question.
        yield mark._replace(sure=is_sure, words=f"#{mark.label}" if is_sure else "")


def _publishes(key: str, value: Any) -> bool | None:
    """Whether a key such as “publish” or “draft” says to publish. None for any other key."""
    name = name_of(key)
    if name not in (*PUBLISH_KEYS, "public", "draft"):
        return None
    said = [flatten(each) for each in scalars(value)]
    if said and (YES.issuperset(said) or NO.issuperset(said)):
        return YES.issuperset(said) != (name == "draft")
    # A date under “published” says when, not whether.
    is_dated = all(re.match(r"\d{4}", each) for each in said)
    return False if name in PUBLISH_KEYS and not is_dated else None


@lru_cache(maxsize=4096)
def name_of(key: str) -> str:
    return " ".join(words_in(key))


def slip_for(key: str, typed: list[str], labels: Labels) -> str | None:
    """The key that this one is one slip away from, if that would hide the note."""
    is_marked = (
        any(_by_its_words(key, typed, typed, labels)) if typed and _near(key, labels) else True
    )
    for meant in () if is_marked else _near(key, labels):
        # Other fields may well be one letter from a short word, but hold no yes or no.
        is_likely = len(meant) > 5 or (YES | NO).issuperset(map(flatten, typed))
        if is_likely and any(_by_its_words(meant, typed, typed, labels)):
            return meant
    return None


@lru_cache(maxsize=4096)
def _near(key: str, labels: Labels) -> list[str]:
    typed = "".join(words_in(key))
    is_a_word = typed in ("publisher", "publishes", "keep", "keeps", "drift", "primate", "pirate")
    if is_a_word or labels.is_about_showing(key):
        return []
    hiding = (*labels.words, "secrets", "gm only", "dm only", "gm notes", "dm notes")
    return [
        meant
        for meant in (*hiding, *PUBLISH_KEYS, "visibility")
        if len(meant) > 3 and _one_slip(typed, meant.replace(" ", ""))
    ]


def _one_slip(typed: str, meant: str) -> bool:
    """A letter dropped, added, changed or swapped: both are then one word less a letter."""

    def shortened(word: str) -> set[str]:
        return {word, *(word[:n] + word[n + 1 :] for n in range(len(word)))}

    close = abs(len(typed) - len(meant)) < 2 and typed[:1] == meant[:1]
    return close and not shortened(typed).isdisjoint(shortened(meant))
