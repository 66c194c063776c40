"""Matching the names that a GM types to the things that they mean."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Protocol, TypeVar

from zidara_journal.problems import Refusal, suggest
from zidara_journal.text.links import WIKILINK as WIKILINK

STRESS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|==)(?=[^\s*_])(.+?)(?<=[^\s*_])\1(?![\w*])")
ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode doesn't take these apart into a letter and an accent.
STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})
STRAIGHT = str.maketrans("‘’ʼ“”–—−", "'''\"\"---")


class Named(Protocol):
    @property
    def name(self) -> str: ...
    def names(self) -> tuple[str, ...]: ...


NamedT = TypeVar("NamedT", bound=Named)


def last_name(target: str) -> str:
    """What a link shows of its target: never a folder, which may be a secret one."""
    path = target.partition("#")[0].replace("\\", "/")
    return path.rsplit("/", 1)[-1].removesuffix(".md").strip()


def unlinked(text: str) -> str:
    """Text with each wikilink as its label, or else as its last name without the path."""
    return WIKILINK.sub(lambda link: link[2] or last_name(link[1]), text)


def unstressed(text: str) -> str:
    """Text without Markdown's marks of emphasis."""
    return STRESS.sub(r"\2", text)


def flatten(text: str) -> str:
    """Text without the differences of case, accents, curly quotes and spacing."""
    if not text.isascii():
        text = ACCENTS.sub("", unicodedata.normalize("NFKD", text)).translate(STRAIGHT)
    return " ".join(text.casefold().split())


def in_plain_letters(text: str) -> str:
    """Flattened further than an address may be, since that has to stay as it is."""
    return flatten(text) if text.isascii() else flatten(text).translate(STROKED)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which two names are compared."""
    return in_plain_letters(unstressed(unlinked(name))).removeprefix("the ").removesuffix(".")


@lru_cache(maxsize=4096)
def key_form(key: str) -> str:
    """The form in which two keys, or two fixed words, are compared."""
    # An emoji before or after its words only adorns them.
    words = re.sub(r"^[^\w\0-\u25ff]+\s*(?=\w)|(?<=\w)\s*[^\w\0-\u25ff]+$", "", key)
    return re.sub(r"[\s,_-]+", "_", flatten(words))


def matches(name: str, things: Mapping[str, Named]) -> list[str]:
    """The ids that `name` could mean. A thing's own name beats another's alias."""
    wanted = fold(name)
    own = [id for id, thing in things.items() if fold(thing.name) == wanted]
    if len(own) > 1:
        return [id for id in own if things[id].name == name] or own
    return own or [id for id, thing in things.items() if wanted in map(fold, thing.names())]


def lookup(name: str, things: Mapping[str, Named]) -> str | None:
    return next(iter(matches(name, things)), None)


def called(name: str, things: Mapping[str, NamedT]) -> NamedT | None:
    return things.get(lookup(name, things) or "") if name else None


def find(name: str, things: Mapping[str, Named], kind: str, key: str = "") -> str:
    """The id of the one `kind` of thing called `name`, which was typed under `key`."""
    found, at = matches(name, things), (key,) if key else ()
    if not name:
        choices = suggest("", (thing.name for thing in things.values()))
        raise Refusal(f"This doesn't say which {kind}.", f"Add “{key}:”. {choices}", at)
    if not found:
        mend = suggest(name, (thing.name for thing in things.values()))
        raise Refusal(f"There is no {kind} called “{name}”.", mend, at)
    if len(found) > 1:
        both = " or ".join(f"“{things[id].name}”" for id in found)
        raise Refusal(f"“{name}” could mean {both}.", "Use the full name, or rename one.", at)
    return found[0]


def mentions(text: str, names: Iterable[str]) -> list[str]:
    """Those of `names` that stand in `text` as whole words."""
    flat = in_plain_letters(text)
    # Scripts that put no spaces between words have no edges to look for.
    letter = "[0-9a-z\u00c0-\u052f]"
    return [
        name
        for name in names
        if (folded := fold(name))
        and folded in flat
        and re.search(f"(?<!{letter}){re.escape(folded)}(?!{letter})", flat)
    ]
