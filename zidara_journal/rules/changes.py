"""The one diff that finds what a move changed, and the one apply that replays it."""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve

T = TypeVar("T")
PARTY_FIELDS = ("party", "party_sheet")


class Change(NamedTuple):
    """Values are as the journal holds them: text, lists and mappings, or None for absent."""

    path: str
    old: Any
    new: Any


def plain(value: object) -> Any:
    if value is None or type(value) is str:
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | Enum):
        return str(value)
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    defaults = _shape(type(value)).defaults
    return {
        name: plain(item)
        for name, item in vars(value).items()
        if name != "id" and item != defaults.get(name, MISSING)
    }


def diff(old: object, new: object, path: str = "") -> Iterator[Change]:
    if old is new:
        return
    if is_dataclass(old) and is_dataclass(new):
        old, new = vars(old), vars(new)
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            if old.get(key) is not new.get(key):
                yield from diff(old.get(key), new.get(key), f"{path}.{key}" if path else key)
    elif old != new:
        yield Change(path, plain(old), plain(new))


def apply(value: T, change: Change, force: bool = False) -> T:
    """With `force`, the old value needn't match, and a change to something gone does nothing."""
    try:
        changed: T = _applied(value, type(value), change.path.split("."), "", change, force)
    except Refusal:
        raise
    except (AttributeError, KeyError, TypeError, ValueError):
        what = f"The change to {change.path} makes no sense on this board."
        raise Refusal(what, RESTORE) from None
    return changed


RESTORE = (
    "Restore the entry as it was. To change history, use “zidara undo” or record a correction."
)


def _applied(value: Any, hint: Any, steps: list[str], id: str, change: Change, force: bool) -> Any:
    if not steps:
        if not force and plain(value) != change.old and decoded(hint, change.old, id) != value:
            what = f"This changes {change.path} from {change.old}, but it was {plain(value)}."
            raise Refusal(f"The entry doesn't follow from those before it. {what}", RESTORE)
        return decoded(hint, change.new, id)
    step, *rest = steps
    if not isinstance(value, dict):
        inner_hint, id = _shape(type(value)).hints[step], PARTY if step in PARTY_FIELDS else ""
        inner = _applied(getattr(value, step), inner_hint, rest, id, change, force)
        return evolve(value, **{step: inner})
    if rest and force and step not in value:
        return value
    inner = _applied(value.get(step), get_args(hint)[1] | None, rest, step, change, force)
    if inner is None:
        return {key: item for key, item in value.items() if key != step}
    return {**value, step: inner}


def decoded(hint: Any, data: Any, id: str = "") -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is UnionType:
        kind = next(each for each in arguments if each is not NoneType)
        return None if data is None else decoded(kind, data, id)
    if origin is tuple and isinstance(data, list):
        return tuple(decoded(arguments[0], item) for item in data)
    if origin is dict:
        return {key: decoded(arguments[1], item, key) for key, item in data.items()}
    if isinstance(hint, type) and is_dataclass(hint):
        hints = _shape(hint).hints
        values = {name: decoded(hints[name], item) for name, item in data.items()}
        return hint(**values, **({"id": id} if "id" in hints else {}))
    if origin or not isinstance(data, str):
        raise TypeError(data)
    if issubclass(hint, Enum):
        return {str(member): member for member in hint}[data]
    return {"true": True, "false": False}[data] if hint is bool else hint(data)


class _Shape(NamedTuple):
    hints: dict[str, Any]
    defaults: dict[str, Any]


def _read_shape(kind: Any) -> _Shape:
    defaults = {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(kind)
    }
    return _Shape(get_type_hints(kind), defaults)


_shape: Callable[[Any], _Shape] = cache(_read_shape)
