"""Checking a document against a schema, with each mistake put in a GM's words."""

from typing import Any, TypeVar, get_args, get_type_hints

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from zidara_journal.campaign.yaml_reader import Document
from zidara_journal.problems import CampaignError, KeyPath, Refusal, suggest
from zidara_journal.rules.typed import Typed, adapter

T = TypeVar("T")


def checked(schema: type[T], document: Document, data: Any = None) -> T:
    """The document, or the part of it given as `data`, as a `schema`."""
    try:
        value: T = adapter(schema).validate_python(document.data if data is None else data)
    except ValidationError as failure:
        problems = (document.problem(_refusal(schema, error)) for error in failure.errors())
        raise CampaignError(*sorted(problems)) from None
    return value


def _refusal(schema: Any, error: ErrorDetails) -> Refusal:
    path = error["loc"]
    key = next((step for step in reversed(path) if isinstance(step, str)), "this")
    if isinstance(cause := error.get("ctx", {}).get("error"), Refusal):
        return cause.under(*path)
    if error["type"] == "missing":
        return Refusal(f"“{key}” is missing.", f"Add a line such as “{key}: …”.", path)
    if error["type"] == "unexpected_keyword_argument":
        mend = suggest(key, _keys_at(schema, path[:-1]))
        return Refusal(f"“{key}” isn't a key that belongs here.", mend, path)
    if error["type"] in ("dataclass_type", "dict_type"):
        return Refusal(f"“{key}” has the wrong shape.", "Write it as “key: value” pairs.", path)
    return Refusal(f"“{key}” can't be read.", f"{error['msg']}.", path)


def _keys_at(schema: Any, path: KeyPath) -> list[str]:
    for step in path:
        if isinstance(step, str):
            schema = _schema_in(get_type_hints(schema).get(step)) or schema
    return list(schema.field_names())


def _schema_in(hint: Any) -> type[Typed] | None:
    if isinstance(hint, type) and issubclass(hint, Typed):
        return hint
    return next(filter(None, map(_schema_in, get_args(hint))), None)
