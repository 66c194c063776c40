"""The marks that hide a whole note or sheet from players."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from zidara_journal.rules.names import WIKILINK, flatten
from zidara_journal.rules.typed import NO, YES

WORDS = ("gm", "dm", "keeper", "secret", "private", "hidden", "spoiler", "draft")
# These are everyday words too, so in a heading they count only in the forms given below.
NOT_IN_HEADINGS = frozenset({"secret", "private", "hidden", "spoiler", "draft"})
PUBLISH_KEYS = ("publish", "published", "dg publish")
# These keys hide, whatever the list of words is.
FIXED_KEYS = ("hidden", "secret", "covert", "disguised")
# Dataview's “key:: value”.
INLINE_FIELD = re.compile(
    r"(?m)(?:^|[\[(])\W{0,4}([\w-]{2,20})\W{0,2}::[ \t]*(true|false|yes|no)\b", re.IGNORECASE
)
EVERYONE = frozenset({"public", "all", "everyone", "player", "players", "player safe"})
HASH_TAG = re.compile(r"#(?<![^\s>*_,\"']#)([\w/-]+)")


def words_in(text: str) -> list[str]:
    """“GM's notes”, “gm_only”, “gmOnly” and “01GM” each hold the word “gm”."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", text)
    return re.findall(r"[^\W\d_]+", flatten(parted))


class Marks:
    """One list of words, in any case and number."""

    def __init__(self, words: Iterable[str] = WORDS) -> None:
        self.words = tuple(filter(None, dict.fromkeys(" ".join(words_in(w)) for w in words)))
        self._any_word = re.compile("|".join(word.split(" ")[0] for word in self.words))
        self.word_in = lru_cache(maxsize=4096)(self._word_in)

    def _word_in(self, text: str) -> str | None:
        return _first_word(text, self.words) if self.may_be_in(text) else None

    def may_be_in(self, text: str) -> bool:
        """A quick look, which rules out nearly all text."""
        return bool(self._any_word.search(text.lower() if text.isascii() else flatten(text)))

    def hides_section(self, heading: str) -> bool:
        """“GM Notes”, “Secrets of the Deep” and “Secret” do. “The Secret Stair” doesn't."""
        if not self.may_be_in(heading):
            return False
        anywhere = [word for word in self.words if word not in NOT_IN_HEADINGS]
        anywhere += [f"{word}s" for word in ("secret", "spoiler") if word in self.words]
        rest = [word for word in words_in(heading) if word not in ("note", "notes", "only")]
        alone = len(rest) == 1 and self.word_in(rest[0]) is not None
        tagged = any(map(self.is_only_marks, re.findall(r"[\[(]([^\[\]()]{1,30})[\])]", heading)))
        return alone or tagged or _first_word(heading, anywhere) is not None

    def is_only_marks(self, text: str) -> bool:
        """Such as “Secret”, “GM's notes” or “DM only”."""
        words = [
            word for word in words_in(text[:400]) if word not in ("s", "note", "notes", "only")
        ]
        return bool(words) and all(map(self.word_in, words))

    def in_path(self, file: str) -> str | None:
        """Why the place or the name of a file hides it, if it does."""
        *folders, name = file.split("/")
        for folder in folders:
            if self.word_in(folder):
                return f"it is in the folder “{folder}”"
        return "of its file name" if self.hides_section(name.rsplit(".", 1)[0]) else None

    def in_front(self, front: Mapping[str, Any]) -> str | None:
        """Why a note's front matter hides it, if it does."""
        for key, value in front.items():
            name, said = " ".join(words_in(key)), [flatten(each) for each in scalars(value)]
            if not said:
                continue
            if (name in FIXED_KEYS or self.word_in(key)) and not NO.issuperset(said):
                return f"it has “{key}”"
            if (name == "secrecy" and said != ["open"]) or (
                name == "public" and NO.issuperset(said)
            ):
                return f"it has “{key}: {said[0]}”"
            # A date under “published” says when, not whether.
            if name in PUBLISH_KEYS and not all(s in YES or re.match(r"\d{4}", s) for s in said):
                return f"“{key}” isn't true"
            if name == "visibility" and not EVERYONE.issuperset(s.replace("-", " ") for s in said):
                return f"its visibility is “{', '.join(said)}”"
            if name in ("tag", "tags") and (tag := next(filter(self.word_in, scalars(value)), "")):
                return f"it has the tag “{tag}”"
        return None

    def in_hash_tags(self, text: str) -> str | None:
        """Looks at raw text: YAML reads “tags: #secret” as a comment, but the GM meant it."""
        tags = HASH_TAG.findall(WIKILINK.sub("", text)) if "#" in text else ()
        if tag := next(filter(self.word_in, tags), None):
            return f"it has the tag #{tag}"
        return self.in_front(dict(INLINE_FIELD.findall(text))) if "::" in text else None

    def near_miss(self, front: Mapping[str, Any]) -> tuple[str, str] | None:
        """A key that is one slip away from one that would hide the note, and the key meant."""
        for key, value in front.items():
            for meant in _slips_for(key, self.words):
                # Other fields may well be one letter from a short word, but hold no yes or no.
                plain = len(meant) > 5 or (YES | NO).issuperset(map(flatten, scalars(value)))
                if plain and self.in_front({meant: value}) and not self.in_front({key: value}):
                    return key, meant
        return None


marks_of = lru_cache(Marks)


def says_publish(front: Mapping[str, Any]) -> bool:
    return any(
        key.casefold() in ("publish", "dg-publish") and flatten(str(value)) in YES
        for key, value in front.items()
    )


def scalars(value: Any) -> Iterator[str]:
    """Every piece of text in a YAML value."""
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from scalars(each)
    elif value is not None and (text := str(value).strip()):
        yield text


def _first_word(text: str, words: Iterable[str]) -> str | None:
    spaced = f" {' '.join(words_in(text))} {' '.join(words_in(text.casefold()))} "
    return next((word for word in words if f" {word} " in spaced or f" {word}s " in spaced), None)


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
