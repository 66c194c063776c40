"""A wiki's queries, parsed. With the cache, a rebuild needn't even load the parser."""

from collections.abc import Iterable
from functools import partial

from msgspec import msgpack

from zidara_journal.cache import Cache, key_of, libraries
from zidara_journal.dataview.syntax import Query
from zidara_journal.problems import Refusal


class ParsedQueries:
    def __init__(self, sources: Iterable[str], cache: Cache) -> None:
        how = libraries("lark")
        by_key = {key_of("query", how, source): source for source in set(sources)}
        kept = cache.remember_each({key: partial(_encoded, each) for key, each in by_key.items()})
        self._read = {by_key[key]: msgpack.decode(e, type=Query) for key, e in kept.items() if e}

    def query(self, source: str) -> Query:
        """Raises a Refusal, as `parse` does."""
        return self._read.get(source) or _parse(source)


def _encoded(source: str) -> bytes:
    try:
        return msgpack.encode(_parse(source))
    except (Refusal, RecursionError):
        return b""


def _parse(source: str) -> Query:
    from zidara_journal.dataview.parse import parse

    return parse(source)
