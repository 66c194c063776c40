"""Finding the pages that a FROM names, and those that may pass a WHERE, without trying them all."""

from collections.abc import Collection, Hashable, Iterable
from collections.abc import Set as AbstractSet
from functools import lru_cache
from typing import NamedTuple

from zidara_journal.dataview.catalogue import Catalogue
from zidara_journal.dataview.evaluate import Evaluator
from zidara_journal.dataview.functions import call
from zidara_journal.dataview.syntax import Node, needs_the_page, needs_the_row
from zidara_journal.dataview.values import (
    Link,
    Page,
    Row,
    Value,
    is_true,
    leaves,
    rank,
)
from zidara_journal.problems import Refusal
from zidara_journal.records import reads_instead, remembered

Pages = AbstractSet[Page]
SEARCHES = ("contains", "icontains", "econtains", "startswith")
QUICK = frozenset(
    {*SEARCHES, "lower", "upper", "string", "link", "length", "default", "list", "number"}
)
LARGEST = 12
# Trying so many pages is quicker than indexing all of them.
FEW = 50


class Column(NamedTuple):
    """One expression, worked out for every page."""

    # Each distinct value with its pages, by its rank.
    values: dict[Hashable, tuple[Value, set[Page]]]
    # The pages whose value holds each link, by its rank.
    links: dict[Hashable, set[Page]]


@lru_cache(maxsize=4096)
def _is_worth_an_index(node: Node) -> bool:
    """An index is paid for by no one page, so it takes only what can't be much work."""
    nodes = list(node.walk())
    calls = (each.word for each in nodes if each.kind == "call" or each[:2] == ("operator", "*"))
    return len(nodes) <= LARGEST and QUICK.issuperset(calls) and not needs_the_page(node)


class Shortlists:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self.everything = catalogue, frozenset(catalogue.pages)
        self._column = remembered(self._whole_column)
        self._found: dict[Hashable, Pages] = {}

    def named_by(self, source: Node, page: Page) -> Pages:
        kind, word, parts = source
        if kind == "operator":
            left, right = (self.named_by(part, page) for part in parts)
            return left & right if word == "and" else left | right
        if kind == "not":
            return self.everything - self.named_by(parts[0], page)
        if kind == "folder":
            return self.catalogue.in_folder(word)
        if kind == "tag":
            return self.catalogue.tagged(word)
        link = self.catalogue.link_in(word, page)
        if kind == "link":
            return self.everything.intersection(self.catalogue.linking_to(link))
        outgoing = self.catalogue.links_from(link.page) if link.page else []
        return self.everything.intersection(each.page for each in outgoing)

    def may_pass(self, test: Node, evaluator: Evaluator) -> Pages:
        """All that pass, and perhaps more."""
        kind, word, parts = test
        if kind == "operator" and word in ("and", "or"):
            left = self.may_pass(parts[0], evaluator)
            if word == "and" and len(left) <= FEW:
                return left
            right = self.may_pass(parts[1], evaluator)
            if left is self.everything or right is self.everything:
                return min(left, right, key=len) if word == "and" else self.everything
            return left & right if word == "and" else left | right
        if (kind, word) == ("operator", "=") or (kind == "call" and word in SEARCHES):
            searched, wanted = parts[::-1] if word == "=" and needs_the_row(parts[1]) else parts
            if _is_worth_an_index(searched) and not needs_the_row(wanted):
                return self._having(searched, word, evaluator.value(wanted, Row()))
        return self._passing(test) if _is_worth_an_index(test) else self.everything

    def _having(self, searched: Node, how: str, wanted: Value) -> Pages:
        column, key = self._column(searched), rank(wanted)
        if column is None or (isinstance(wanted, list) and how != "="):
            return self.everything
        if how == "=":
            return column.values[key][1] if key in column.values else set()
        if isinstance(wanted, Link) and how.endswith("contains"):
            return column.links.get(key, set())
        if (searched, how, key) not in self._found:
            caller = Evaluator(self.catalogue, None)
            self._found[searched, how, key] = {
                page
                for value, pages in column.values.values()
                if is_true(call(how, [value, wanted], caller))
                for page in pages
            }
        return self._found[searched, how, key]

    def _passing(self, test: Node) -> Pages:
        column = self._column(test)
        if column and test not in self._found:
            passing = (pages for value, pages in column.values.values() if is_true(value))
            self._found[test] = set[Page]().union(*passing)
        return self._found.get(test, self.everything)

    def _whole_column(self, node: Node) -> Column | None:
        """None if some page can't give it. The query itself may never meet that page."""
        try:
            return self._worked_out(node)
        except Refusal:
            return None
        finally:
            reads_instead("pages", of="name")

    def _worked_out(self, node: Node) -> Column:
        column, evaluator = Column({}, {}), Evaluator(self.catalogue, None)
        for pages in self._alike_to(node):
            value = evaluator.value(node, Row(next(iter(pages))))
            column.values.setdefault(rank(value), (value, set()))[1].update(pages)
            for leaf in leaves(value):
                if isinstance(leaf, Link):
                    column.links.setdefault(rank(leaf), set()).update(pages)
        return column

    def _alike_to(self, node: Node) -> Iterable[Collection[Page]]:
        """Where it reads one property, the pages that have the same words there give the same."""
        read = {each for each in node.walk() if each.kind in ("name", "member")}
        is_of_one = len(read) == 1 and node not in read and min(read).word not in ("file", "row")
        column = self._column(min(read)) if is_of_one else None
        if column and not column.links:
            return (pages for _, pages in column.values.values())
        return ([page] for page in self.catalogue.pages)
