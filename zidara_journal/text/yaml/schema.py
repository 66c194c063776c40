"""Checking a document against a schema, and finding all of its mistakes in one pass."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING
from typing import Annotated, Any, TypeVar, get_args, get_origin

from zidara_journal.problems import CampaignError, KeyPath, Refusal, suggest
from zidara_journal.text.yaml.fields import Typed
from zidara_journal.text.yaml.reader import Document

T = TypeVar("T", bound=Typed)


# For `Annotated[str, "name"]`: a reader that only the caller has, by that name.
Readers = Mapping[str, Callable[[object], object]]


def checked(
    schema: type[T], document: Document, data: Any = None, readers: Readers | None = None
) -> T:
    """The document, or the part of it given as `data`, as a `schema`."""
    refusals: list[Refusal] = []
    value: T = _read(schema, document.data if data is None else data, (), refusals, readers or {})
    if refusals:
        raise CampaignError(*sorted(map(document.problem, refusals)))
    return value


def read_as(schema: type[T], data: Any, readers: Readers | None = None) -> T:
    """For what comes from no file. Raises the first refusal."""
    refusals: list[Refusal] = []
    value: T = _read(schema, data, (), refusals, readers or {})
    if refusals:
        raise refusals[0]
    return value


def _read(hint: Any, value: Any, at: KeyPath, refusals: list[Refusal], readers: Readers) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    try:
        if origin is Annotated:
            inner, read = arguments
            read = readers.get(read, read)
            holds_more = get_origin(inner) in (tuple, dict)
            return _read(inner, read(value), at, refusals, readers) if holds_more else read(value)
        if origin is tuple:
            return tuple(
                _read(arguments[0], each, (*at, n), refusals, readers)
                for n, each in enumerate(value)
            )
        if origin is dict:
            return {
                key: _read(arguments[1], each, (*at, key), refusals, readers)
                for key, each in _pairs(value).items()
            }
        if origin:
            # It is optional, and a blank never gets this far.
            return _read(arguments[0], value, at, refusals, readers)
        hint = hint.schema_for(value)
        return _record(hint, _pairs(hint.tidy(value)), at, refusals, readers)
    except Refusal as refusal:
        refusals.append(refusal.under(*at))
        return None


def _pairs(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Refusal("This has the wrong shape.", "Write it as “key: value” pairs.")
    return value


def _record(
    schema: Any, typed: dict[str, Any], at: KeyPath, refusals: list[Refusal], readers: Readers
) -> Any:
    fields, before = (
        {name: schema.__dataclass_fields__[name] for name in schema.field_names()},
        len(refusals),
    )
    for key in typed.keys() - fields.keys():
        what = f"“{key}” isn't a key that belongs here."
        # Inside braces, a comma ends a value, and the rest of the sentence looks like a key.
        mend = (
            suggest(key, fields)
            if typed[key]
            else "If it is the end of the text before it, put that text in quotes."
        )
        refusals.append(Refusal(what, mend, (*at, key)))
    for name, field in fields.items():
        if name not in typed and field.default is field.default_factory is MISSING:
            refusals.append(
                Refusal(f"“{name}” is missing.", f"Add a line such as “{name}: …”.", (*at, name))
            )
    values = {
        key: _read(fields[key].type, each, (*at, key), refusals, readers)
        for key, each in typed.items()
        if key in fields
    }
    return schema(**values) if len(refusals) == before else None
