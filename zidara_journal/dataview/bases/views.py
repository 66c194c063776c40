"""One view of a base, as the clauses of a query."""

import json
from typing import Any

from zidara_journal.dataview.bases.expressions import FILE, Expressions, call
from zidara_journal.dataview.syntax import Node
from zidara_journal.problems import Refusal
from zidara_journal.text.yaml.fields import as_list

TRUE = Node("constant", "true")


def view_as_a_query(text: str) -> Node:
    """`text` is as `notes/views/bases.py` writes it. What it is grouped by is its first column."""
    try:
        return _view(json.loads(text))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise (
            error
            if isinstance(error, Refusal)
            else Refusal("its base can't be read", "See whether it runs in Obsidian.")
        ) from None


def _view(view: dict[str, Any]) -> Node:
    if view["type"]:
        raise Refusal(
            f"a base's “{view['type']}” view isn't drawn", "Use a table, a list or cards."
        )
    read = Expressions(view["formulas"] or {})

    def keyed(order: Any) -> tuple[str, str]:
        """Its key, and its direction."""
        if isinstance(order, str):
            return order, "asc"
        return order.get("property") or order["column"], (order.get("direction") or "asc").lower()

    groups, sorts = (list(map(keyed, as_list(view[key]))) for key in ("groupBy", "sort"))
    columns = [*((key, key.rpartition(".")[2]) for key, _ in groups[:1]), *view["columns"]]
    # A note's name is a link to it.
    named = (
        Node(
            "named",
            heading,
            (FILE if key in ("file.name", "file.basename") else read.property(key),),
        )
        for key, heading in columns
    )
    orders = (
        Node("order", way, (call("base in order", read.property(key)),))
        for key, way in (*groups[:1], *sorts, ("file.name", "asc"))
    )
    clauses = [
        Node("where", "", (_filter(view["filters"], read),)),
        Node("sort", "", tuple(orders)),
    ]
    clauses += (
        [Node("limit", "", (read.expression(view["limit"]),))]
        if view["limit"] not in (None, "", "0")
        else []
    )
    return Node("query", "table without id", (Node("columns", "", tuple(named)), *clauses))


def _filter(typed: Any, read: Expressions) -> Node:
    if not typed or isinstance(typed, str):
        return read.expression(typed) if typed else TRUE
    [(how, inner)] = typed.items()
    parts = [_filter(each, read) for each in as_list(inner) if each]
    return (
        call({"and": "all", "or": "any", "not": "none"}[how], Node("list", "", tuple(parts)))
        if parts
        else TRUE
    )
