"""An event as an entry stores it. docs/files.md describes the format."""

from collections.abc import Mapping
from typing import Any

from zidara_journal.problems import Refusal
from zidara_journal.rules.changes import RESTORE, Change, decoded
from zidara_journal.rules.events import ENVELOPE, Event

TEXT_PARTS = ("kind", "actor", "target", "key", "hidden")
# An event as plain data, without the names that stand beside its ids.
Stored = dict[str, Any]


def stored(event: Event) -> Stored:
    changes = {path: _ends(old, new) for path, old, new in event.changes}
    parts = vars(event) | {"facts": event.stated_facts(), "changes": changes}
    return {key: parts[key] for key in ENVELOPE if parts.get(key)}


def checked_shape(data: Any, place: int) -> Stored:
    """What `stored` gave, from the YAML of an entry."""
    at = ("events", place)
    parts = dict(part_of(dict, data, *at))
    for key, value in ({"kind": None} | parts).items():
        if key not in ENVELOPE:
            raise _damaged(*at, key)
        part_of(str if key in TEXT_PARTS else dict, value, *at, key)
    for key in ("dice", "choices"):
        for value in parts.get(key, {}).values():
            part_of(str, value, *at, key)
    parts["changes"] = {
        path: _ends(part_of(dict, ends, *at, "changes", path).get("from"), ends.get("to"))
        for path, ends in parts.get("changes", {}).items()
    }
    parts |= {role: parts[role].split(" ")[0] for role in ("actor", "target") if role in parts}
    parts["hidden"] = parts.get("hidden", "false") != "false"
    return {key: each for key, each in parts.items() if each}


def event_from(data: Stored, kinds: Mapping[str, type[Event]]) -> Event:
    parts = dict(data)
    kind = kinds.get(parts.get("kind", ""))
    if kind is None:
        raise _damaged("kind")
    for name, value in parts.pop("facts", {}).items():
        try:
            parts[name] = decoded(kind.fact_types()[name], value)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise _damaged("facts", name) from None
    changes = parts.pop("changes", {}).items()
    return kind(
        **parts,
        changes=tuple(Change(path, each.get("from"), each.get("to")) for path, each in changes),
    )


def part_of(kind: type, value: Any, *at: str | int) -> Any:
    if not isinstance(value, kind):
        raise _damaged(*at)
    return value


def _damaged(*at: str | int) -> Refusal:
    return Refusal(f"This part of the record (“{at[-1]}”) isn't as we wrote it.", RESTORE, at)


def _ends(old: object, new: object) -> dict[str, object]:
    return {end: value for end, value in (("from", old), ("to", new)) if value is not None}
