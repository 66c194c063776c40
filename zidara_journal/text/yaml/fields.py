"""Schemas for what people type.

Every scalar arrives as text. A field's annotation carries the function that reads it, which
raises a Refusal for what it can't read. schema.py walks the fields.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, dataclass_transform

from zidara_journal import limits
from zidara_journal.problems import Refusal, suggest
from zidara_journal.text.names import flatten, key_form, unlinked

T = TypeVar("T")
YES = frozenset({"true", "yes", "y", "on", "1"})
NO = frozenset({"false", "no", "n", "off", "0"})
UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
)
SEPARATOR = re.compile(r"[,·](?![^\[]*\]\])")


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def schema(kind: type[T]) -> type[T]:
    """A frozen dataclass that is never compared or printed, and so is quicker to define."""
    return dataclass(frozen=True, kw_only=True, eq=False, repr=False)(kind)


class Typed:
    """Base of a frozen dataclass that is read from a file: keys in any case, blanks left out."""

    # Other keys that people write for a field.
    SPELLINGS: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def from_text(cls, text: str) -> dict[str, str]:
        """The fields that a bare line of text stands for."""
        if "name" in cls.field_names():
            return {"name": text}
        raise Refusal(f"“{text}” stands where keys are expected.", "Write it as “key: value”.")

    @classmethod
    @cache
    def defaults(cls) -> dict[str, object]:
        declared = getattr(cls, "__dataclass_fields__", {})
        return {name: each.default for name, each in declared.items() if name.islower()}

    @classmethod
    @cache
    def field_names(cls) -> list[str]:
        return list(cls.defaults())

    @classmethod
    def field_for(cls, key: str) -> str:
        return cls.SPELLINGS.get(key_form(key), key_form(key))

    @classmethod
    def schema_for(cls, value: Any) -> type["Typed"]:
        """The one that reads this value, where its keys call for another."""
        return cls

    @classmethod
    def tidy(cls, value: Any) -> Any:
        if isinstance(value, str) and value.startswith('{"'):
            # Obsidian's property editor turns a nested value into JSON text.
            with suppress(ValueError, RecursionError):
                value = json.loads(value, parse_int=str, parse_float=str)
        if isinstance(value, dict) and len(value) == 1 and "name" in cls.field_names():
            [(key, rest)] = value.items()
            if cls.field_for(key) not in cls.field_names() and isinstance(rest, str):
                value = f"{key}: {rest}"
        if isinstance(value, str):
            value = cls.from_text(value)
        if not isinstance(value, dict):
            return value
        fields: dict[str, Any] = {}
        for key, each in value.items():
            name = cls.field_for(key)
            if name in fields:
                raise Refusal(f"“{key}” is given twice.", "Keep one of them.", (key,))
            if each not in (None, "") or name not in cls.field_names():
                fields[name] = each
        return fields


def as_text(value: object) -> str:
    if isinstance(value, dict) and len(value) == 1:
        # YAML took a sentence with a colon in it for a key and a value.
        [(key, rest)] = value.items()
        return f"{as_text(key)}: {as_text(rest or '')}".strip()
    if isinstance(value, list) and len(value) == 1:
        return as_text(value[0])
    if not isinstance(value, str | int):
        raise Refusal("This should be one piece of text.", "Put it on one line, in quotes.")
    return " ".join(unicodedata.normalize("NFC", UNPRINTABLE.sub("", str(value))).split())


def as_name(value: object) -> str:
    return unlinked(as_text(value))


def as_flag(value: object) -> bool:
    word = as_text(value).casefold()
    if word not in YES | NO:
        raise Refusal(f"“{as_text(value)}” is neither true nor false.", "Write true or false.")
    return word in YES


def as_number(value: object) -> int:
    text = flatten(as_text(value))
    found = re.fullmatch(r"([+-]?) ?([0-9]{1,3}(?:[, _][0-9]{3}){1,4}|[0-9]{1,15})(?:\.0)?", text)
    if not found:
        raise Refusal(f"“{text}” isn't a whole number.", "Write one such as 4, -1 or 1,200.")
    number = int(found[1] + re.sub(r"\D", "", found[2]))
    if abs(number) > limits.NUMBER:
        raise Refusal(f"{text} is too large.", f"The most is {limits.NUMBER:,}.")
    return number


def between(least: int, most: int = limits.NUMBER) -> Callable[[object], int]:
    def check(value: object) -> int:
        number = as_number(value)
        if not least <= number <= most:
            span = f"{least} or more" if most == limits.NUMBER else f"from {least} to {most:,}"
            raise Refusal(f"{number} is out of range: it has to be {span}.", "Change it.")
        return number

    return check


def one_of(
    kind: str, words: Iterable[str], spellings: Mapping[str, str] | None = None
) -> Callable[[object], str]:
    """Reads one of a fixed list of words, in any case or under another spelling."""
    known = list(words)
    forms = {key_form(word): word for word in known}
    forms |= {key_form(other): word for other, word in (spellings or {}).items()}

    def read(value: object) -> str:
        text = as_text(value)
        if (form := key_form(text.rstrip("."))) not in forms:
            raise Refusal(f"“{text}” isn't {kind}.", suggest(text, known))
        return forms[form]

    return read


def as_list(value: object) -> list[Any]:
    items = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if item not in (None, "")]


def as_separated(value: object) -> list[Any]:
    if isinstance(value, str):
        return as_list([part.strip() for part in SEPARATOR.split(value)])
    return as_list(value)


def as_mapping(value: Any) -> Any:
    """Pairs, whether typed as a mapping or as a list of “key: value”."""
    pairs: dict[str, Any] = {}
    for item in as_separated(value):
        if isinstance(item, str) and ":" in item:
            key, _, rest = item.rpartition(":")
            item = {key: rest.strip()}
        if not isinstance(item, dict):
            return value
        pairs |= {as_text(key): each for key, each in item.items() if each not in (None, "")}
    return pairs


Text = Annotated[str, as_text]
Name = Annotated[str, as_name]
Flag = Annotated[bool, as_flag]
Number = Annotated[int, as_number]
Count = Annotated[int, between(0)]
# A list, or one value in its place.
Many = Annotated[tuple[T, ...], as_list]
# The same, or one line that commas or dots separate.
Separated = Annotated[tuple[T, ...], as_separated]
Pairs = Annotated[dict[str, T], as_mapping]
