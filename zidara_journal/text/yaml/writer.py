"""Writing YAML that people will read: short values on one line, and quotes only where needed."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

WIDTH = 96
PLAIN = re.compile(r"(?:\w|[+-](?=\d+\Z))(?:[^:#\[\]{}\n\t]*[^:#\[\]{}\s])?")
# Other programs that show these files would take these for something other than text.
MISREAD = re.compile(r"null|y|n|yes|no|on|off|\d{4}-\d+-\d+.*", re.IGNORECASE)
COMMENT = re.compile(r"""(?<!\w)(?:"(?:\\.|[^"\\])*"|'[^']*')|(?<!\S)(#.*)""")


class Anchored(dict[str, Any]):
    """A mapping that a later `Alias` repeats."""

    anchor = ""


class Alias(NamedTuple):
    anchor: str


def inline(value: Any, nested: bool = False) -> str:
    if isinstance(value, Alias):
        return f"*{value.anchor}"
    if isinstance(value, Mapping):
        return (
            "{" + ", ".join(f"{inline(k, True)}: {inline(v, True)}" for k, v in value.items()) + "}"
        )
    if isinstance(value, list | tuple):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    plain = PLAIN.fullmatch(value) and not MISREAD.fullmatch(value) and value.isprintable()
    if plain and not (nested and re.search("[,?]", value)):
        return value
    return json.dumps(value, ensure_ascii=False)


def block(pairs: Mapping[str, Any], indent: int = 0) -> Iterator[str]:
    """A line for each key."""
    for key, value in pairs.items():
        lead = f"{' ' * indent}{inline(key)}:"
        lead += f" &{value.anchor}" if isinstance(value, Anchored) else ""
        if value is None:
            yield lead
        elif _fits(value, len(lead)) and key != "changes":
            yield f"{lead} {inline(value)}"
        elif isinstance(value, Mapping):
            yield lead
            yield from block(value, indent + 2)
        else:
            yield lead
            for each in value:
                yield from item(each, indent + 2, _fits(each, indent + 4))


def item(value: Any, indent: int, on_one_line: bool = False) -> Iterator[str]:
    lead = f"{' ' * indent}- "
    if on_one_line or not (isinstance(value, Mapping) and value):
        yield lead + inline(value)
    else:
        first, *rest = block(value, indent + 2)
        yield from (lead + first.lstrip(), *rest)


def literal(key: str, text: str) -> Iterator[str]:
    """Text kept line for line."""
    yield f"{key}: |2"
    yield from (f"  {line}" if line else "" for line in text.rstrip().split("\n"))


def comment(text: str) -> list[str]:
    return [f"# {line}".rstrip() for line in text.split("\n")]


def comments_in(lines: list[str]) -> list[str]:
    return [found[1] for line in lines for found in COMMENT.finditer(line) if found[1]]


def _fits(value: Any, lead: int) -> bool:
    if not isinstance(value, Mapping | list | tuple) or not value:
        return True
    records = not isinstance(value, Mapping) and any(isinstance(each, Mapping) for each in value)
    return not records and lead + len(inline(value)) < WIDTH
