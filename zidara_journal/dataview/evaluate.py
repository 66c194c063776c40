"""Working out an expression for one row."""

from collections.abc import Mapping
from datetime import datetime

from zidara_journal import limits
from zidara_journal.dataview.catalogue import Catalogue
from zidara_journal.dataview.dates import Duration, part_of
from zidara_journal.dataview.functions import call
from zidara_journal.dataview.operators import operate
from zidara_journal.dataview.syntax import Node
from zidara_journal.dataview.values import (
    TRUTHS,
    File,
    Link,
    Page,
    Row,
    Value,
    is_true,
    too_much,
    weight,
)
from zidara_journal.text.names import key_form


class Evaluator:
    """Works out expressions. For the queries of one page, which share one allowance of work."""

    def __init__(self, catalogue: Catalogue, page: Page | None) -> None:
        self.catalogue, self.page = catalogue, page
        self.steps_left = limits.QUERY_STEPS_PER_PAGE

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise too_much()

    def link_named(self, text: str) -> Link:
        return self.catalogue.link_named(text)

    def value(self, node: Node, row: Row) -> Value:
        found = self._value(node, row)
        self.spend(weight(found))
        return found

    def _value(self, node: Node, row: Row) -> Value:
        kind, word, parts = node
        if kind == "function":
            return lambda *given: self.value(
                parts[0], named(row, dict(zip(word.split(), given, strict=False)))
            )
        values = [self.value(part, row) for part in parts]
        match kind:
            case "name" if word in ("this", "row"):
                return row if word == "row" else Row(self.page)
            case "name":
                return self.member(row, word)
            case "member":
                return self.member(values[0], word)
            case "index":
                return self._index(*values)
            case "call":
                return call(word, values, self)
            case "operator":
                return operate(word, *values)
            case "not":
                return not is_true(values[0])
            case "negative":
                return operate("-", 0, values[0])
            case "text":
                return word
            case "number":
                return float(word)
            case "constant":
                return TRUTHS.get(word)
            case "link":
                return self.catalogue.link_in(word, self.page)
            case "list":
                return values
            case "object":
                return {pair.word: each for pair, each in zip(parts, values, strict=True)}
        # The rest, such as a column, only wrap an expression.
        return values[0]

    def member(self, owner: Value, name: str) -> Value:
        match owner:
            case Row(names=names) if key_form(name) in names:
                return names[key_form(name)]
            case Row(page=page) | Link(page=page) if page:
                return File(page) if name == "file" else self.catalogue.property_of(page, name)
            case File(page=page):
                return self.catalogue.about_file(page, name)
            case list():
                return [self.member(each, name) for each in owner]
            case dict():
                alike = (each for key, each in owner.items() if key_form(key) == key_form(name))
                return owner.get(name, next(alike, None))
            case datetime() | Duration():
                return part_of(owner, name)
        return None

    def _index(self, owner: Value, place: Value) -> Value:
        if isinstance(place, str):
            return self.member(owner, place)
        if isinstance(owner, list | str) and isinstance(place, int | float):
            return owner[int(place)] if 0 <= place < len(owner) else None
        return None


def named(row: Row, names: Mapping[str, Value]) -> Row:
    return Row(row.page, {**row.names, **{key_form(name): each for name, each in names.items()}})
