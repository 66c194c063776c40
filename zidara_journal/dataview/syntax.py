"""A query as it is understood, and what can be told of it before it runs."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from zidara_journal.text.names import key_form

# These stand for a page or for pages, so the name after their dot is a property's.
PAGES = ("this", "row", "rows")
# They change with the machine, or with a hidden passage, so they are always null.
FILE_FACTS = ("ctime", "cday", "mtime", "mday", "size")


class Node(NamedTuple):
    """One part of a parsed query.

    Its kind is the name of its rule in the grammar. Its word is its name, sign or text.
    """

    kind: str
    word: str = ""
    parts: tuple["Node", ...] = ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()


class Query(NamedTuple):
    is_table: bool
    shows_id: bool
    # Each is of the kind “named”, with its heading for a word.
    columns: tuple[Node, ...]
    source: Node | None
    clauses: tuple[Node, ...]


@lru_cache(maxsize=4096)
def keys_of(query: Query) -> tuple[str, ...]:
    """The properties that it is sure to read. One behind a link shows only when it runs."""
    keys: list[str] = []
    given: frozenset[str] = frozenset()
    for clause in (*query.clauses, *query.columns):
        keys += _keys(clause, given)
        if clause.kind in ("group", "flatten"):
            given |= {key_form(clause.parts[0].word)}
        if clause.kind == "group":
            given |= {"key", "rows"}
    return tuple(dict.fromkeys(keys))


def _keys(node: Node, given: frozenset[str]) -> Iterator[str]:
    if node.kind == "function":
        given |= set(map(key_form, node.word.split()))
    is_key = node.kind == "name" and node.word not in ("this", "row")
    if node.kind == "member":
        owner = node.parts[0]
        is_key = (owner.kind, owner.word) == ("member", "frontmatter") or owner.kind == "link"
        is_key |= owner.kind == "name" and owner.word in PAGES
    if is_key and node.word != "file" and key_form(node.word) not in given:
        yield node.word
    for part in node.parts:
        yield from _keys(part, given)


def reads_file_facts(node: Node) -> bool:
    return any(
        each.kind == "member" and each.word in FILE_FACTS and each.parts[0].word == "file"
        for each in node.walk()
    )


@lru_cache(maxsize=4096)
def needs_the_page(node: Node) -> bool:
    """Whether its value may differ with the page that the query is on."""
    return any(each.kind == "link" or each[:2] == ("name", "this") for each in node.walk())


@lru_cache(maxsize=4096)
def needs_the_row(node: Node) -> bool:
    return any(each.kind == "name" and each.word != "this" for each in node.walk())


@lru_cache(maxsize=4096)
def names_after_dots(query: Query) -> tuple[str, ...]:
    """The names that may be other pages' properties.

    In `home.ruler`, “ruler” is a property if `home` turns out to be a link.
    """
    nodes = (node for clause in (*query.clauses, *query.columns) for node in clause.walk())
    return tuple(n.word for n in nodes if n.kind == "member" and n.parts[0].word != "file")
