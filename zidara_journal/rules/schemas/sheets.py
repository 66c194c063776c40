"""What every ruleset's sheets have in common."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Protocol, TypeVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import ItemT
from zidara_journal.text.names import fold
from zidara_journal.text.yaml.fields import (
    Name,
    Separated,
    Text,
    Typed,
    as_text,
    one_of,
    schema,
)

WORDS = ("name", "short", "aliases", "image", "colour", "emblem", "want", "face", "secret")
EMBLEMS = (
    *("star", "tower", "key", "moon", "wheel", "flame", "crown"),
    *("anchor", "eye", "tree", "bell", "waves", "swords", "scales"),
)


def as_colour(value: object) -> str:
    digits = as_text(value).removeprefix("#").lower()
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise Refusal(f"“{as_text(value)}” isn't a colour.", 'Write one such as "#8a2b1e".')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


Colour = Annotated[str, as_colour]


@schema
class BaseSheet(Typed):
    SPELLINGS: ClassVar = {
        "alias": "aliases",
        "color": "colour",
        "secrets": "secret",
        "short_name": "short",
    }

    name: Name = ""
    short: Name = ""
    aliases: Separated[Name] = ()
    image: Text = ""
    colour: Colour = ""
    emblem: Annotated[str, one_of("an emblem that we can draw", EMBLEMS)] = ""

    def as_typed(self, *more: str) -> dict[str, Any]:
        """Its words, and `more` keys, for the side's fields of the same names."""
        return {key: each for key, each in vars(self).items() if key in (*WORDS, *more)}


@schema
class BaseFactionSheet(BaseSheet):
    want: Text = ""
    face: Text = ""
    secret: Text = ""
    # The note that this sheet gives stats to.
    note: Text = ""

    def joining_order(self) -> tuple[int, str]:
        """New sheets join in this order, and then by file name."""
        return 0, ""


def listed(items: Iterable[ItemT]) -> dict[str, ItemT]:
    """Items fresh from a sheet, which have no ids yet."""
    return {str(place): item for place, item in enumerate(items)}


class SheetLine(Protocol):
    @property
    def name(self) -> str: ...


LineT = TypeVar("LineT", bound=SheetLine)


def distinct(lines: Iterable[LineT], key: str) -> list[LineT]:
    kept: dict[str, LineT] = {}
    for place, line in enumerate(lines):
        if kept.setdefault(fold(line.name), line) is not line:
            what = f"“{line.name}” is listed twice."
            raise Refusal(what, "Remove one, or tell them apart.", (key, place))
    return list(kept.values())
