"""Obsidian's bases. Each view becomes a fence that holds one query, with all that it needs of its base."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from zidara_journal import limits
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.remarks import remarks_in
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.text.obsidian import A_BASE, VIEW
from zidara_journal.text.yaml.fields import as_list
from zidara_journal.text.yaml.reader import Document, read_yaml, scalars

BASE_VIEW = "zj-base"
LAYOUTS = {"table": "table", "list": "list", "cards": "cards", "kanban": "cards"}


def in_a_note(content: str, labels: Labels) -> Iterator[tuple[int, str]]:
    """Obsidian has a menu of the views. Here they follow one another."""
    views = list(_views(read_yaml(content, ""), labels))
    for line, name, fence in views:
        title = name if views[1:] or labels.judge("callout", name) else ""
        yield line, "\n> ".join([f"> [!{VIEW}] {title}", *fence]) + "\n"


def as_a_page(document: Document, labels: Labels) -> str:
    """Each view is under a heading, by which it can be embedded."""
    return "\n".join(
        "\n".join([f"## {name}", *fence]) for _, name, fence in _views(document, labels)
    )


def _views(document: Document, labels: Labels) -> Iterator[tuple[int, str, list[str]]]:
    base = document.data
    views = [each for each in as_list(base.get("views")) if isinstance(each, dict)] or [{}]
    if len(views) > limits.BASE_VIEWS:
        raise CampaignError(
            Problem("", 1, f"This base has over {limits.BASE_VIEWS} views.", "Split it.")
        )
    remarks = remarks_in(document, labels)
    for place, view in enumerate(views):
        kind = _text(view.get("type")) or "table"
        name = _text(view.get("name")) or kind.capitalize()
        # A comment such as “# GM only” marks its view, or else them all.
        said = (
            e.mark.label for e in remarks if e.at[:1] != ("views",) or e.at[1:] in ((), (place,))
        )
        name = "".join([name, *(f" ({each})" for each in dict.fromkeys(said))])
        layout = LAYOUTS.get(kind, "") + " grouped" * bool(view.get("groupBy"))
        query = A_BASE + json.dumps(
            _query(base, view) | {"type": kind if kind not in LAYOUTS else ""}, ensure_ascii=False
        )
        yield (
            document.line(("views", place)),
            name,
            [f"```{BASE_VIEW}", layout or "table", query, "```"],
        )


def _query(base: dict[str, Any], view: dict[str, Any]) -> dict[str, Any]:
    named = base.get("properties")
    names = {
        key.removeprefix("note."): _text(each.get("displayName"))
        for key, each in (named.items() if isinstance(named, dict) else ())
        if isinstance(each, dict)
    }
    keys = [*scalars(view.get("image")), *(list(scalars(view.get("order"))) or ["file.name"])]
    return {
        "columns": [(key, heading_of(key, names)) for key in keys],
        "filters": {"and": [base.get("filters"), view.get("filters")]},
        "formulas": base.get("formulas"),
        **{key: view.get(key) for key in ("sort", "groupBy", "limit")},
    }


def heading_of(key: str, names: dict[str, str]) -> str:
    bare = key.removeprefix("note.")
    return names.get(bare) or bare.removeprefix("formula.")


def headings_in(text: str) -> Iterator[str]:
    """Those of the columns of every view that a note's text has been given."""
    for query in re.findall(rf"(?m)^[> \t]*{A_BASE}(\{{.*\}})$", text):
        with suppress(ValueError, LookupError, TypeError):
            yield from [str(heading) for _, heading in json.loads(query)["columns"]]


def _text(value: Any) -> str:
    return " ".join(" ".join(scalars(value)).split())
