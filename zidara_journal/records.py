"""Work that records what it read, so that it is done again only when some of that has changed.

What is read is a fact: a kind and a name, such as “note” and a file. Code that hands out anything
that a fact covers says so with `reads`, and `Records.know` is told how to look at that fact afresh.
docs/internals.md lists the kinds.
"""

import marshal
from collections.abc import Callable, Collection, Hashable, Iterable
from contextvars import ContextVar
from functools import cached_property
from hashlib import blake2b
from typing import Any, Generic, TypeVar, TypeVarTuple

from msgspec import convert, to_builtins

from zidara_journal.cache import Cache, key_of

T = TypeVar("T")
Given = TypeVarTuple("Given")
Record = set[str]

# That of the work in hand, if any.
_record: ContextVar[Record | None] = ContextVar("record", default=None)


def reads(kind: str, name: str = "") -> None:
    if (record := _record.get()) is not None:
        record.add(f"{kind} {name}")


def has_read(kind: str, name: str = "") -> bool:
    return f"{kind} {name}" in (_record.get() or ())


def names_read(kind: str) -> list[str]:
    start = f"{kind} "
    return sorted(
        fact.removeprefix(start) for fact in _record.get() or () if fact.startswith(start)
    )


def reads_instead(kind: str, of: str) -> None:
    """One fact stands for all that have been read of another kind, since it covers them."""
    if (record := _record.get()) is not None:
        record.difference_update([f"{of} {name}" for name in names_read(of)])
        reads(kind)


def unrecorded(work: Callable[[*Given], T], *given: *Given) -> T:
    """For work on behalf of every page, whose users each read a fact that covers their share."""
    return _recording(None, work, *given)


def remembered(work: Callable[[*Given], T]) -> Callable[[*Given], T]:
    """As `functools.cache`, which would hide what the work read from all but its first caller."""
    known: dict[Hashable, tuple[T, tuple[str, ...]]] = {}

    def again(*given: *Given) -> T:
        found = known.get(given)
        if found is None:
            own = Record()
            try:
                value = _recording(own, work, *given)
            finally:
                _pass_on(own)
            known[given] = value, tuple(own)
            return value
        _pass_on(found[1])
        return found[0]

    return again


def _recording(record: Record | None, work: Callable[[*Given], T], *given: *Given) -> T:
    token = _record.set(record)
    try:
        return work(*given)
    finally:
        _record.reset(token)


def _pass_on(facts: Iterable[str]) -> None:
    if (record := _record.get()) is not None:
        record.update(facts)


def _as_bytes(value: object) -> bytes:
    plain = to_builtins(value, builtin_types=(bytes,), order="deterministic")
    # In this version of the format, equal values give equal bytes.
    return marshal.dumps(plain, 2)


def digest_of(value: object) -> bytes:
    """Of plain data: text, numbers, and collections and records of them."""
    return blake2b(_as_bytes(value), digest_size=16).digest()


class Records:
    """The facts of one edition as they stand now, and the work that earlier builds kept."""

    def __init__(
        self, cache: Cache, owner: str, basis: object, shared: "Records | None" = None
    ) -> None:
        """All of the work depends on `basis`. Each `owner` keeps its own.

        Work that has been done for `shared`, on the same basis, serves wherever its facts are ours.
        """
        self.cache, self.owner, self._basis = cache, owner, digest_of(basis)
        self._shared = shared
        # What each piece of work read, and its result, by the fact that it is.
        self.done: dict[str, tuple[Collection[str], Any]] = {}
        self._values: dict[str, object] = {}
        self._alike: set[str] = set()
        self._looks: dict[str, Callable[[str], object]] = {}
        self._digests: dict[str, bytes] = {}
        # What has been done since the last `save`, by its key.
        self.fresh: dict[str, bytes] = {}

    def know(self, kind: str, look: Callable[[str], object]) -> None:
        """`look` gives plain data that differs whenever the fact does. It may be given any name."""
        if kind in self._looks:
            # Another site is being made from the same edition.
            self._digests.clear()
            self._values.clear()
            self._alike.clear()
        self._looks[kind] = look

    def digest(self, fact: str) -> bytes:
        if fact not in self._digests:
            self._digests[fact] = digest_of(self._look_at(fact))
        return self._digests[fact]

    def _look_at(self, fact: str) -> object:
        if fact not in self._values:
            kind, _, name = fact.partition(" ")
            self._values[fact] = unrecorded(self._looks[kind], name)
        return self._values[fact]

    def borrow(self, work: str) -> tuple[Collection[str], Any] | None:
        if not (self._shared and (done := self._shared.done.get(work))):
            return None
        for fact in set(done[0]) - self._alike:
            if self._look_at(fact) != self._shared._look_at(fact):
                return None
            self._alike.add(fact)
        return done

    def seal(self, facts: Iterable[str]) -> bytes:
        known = self._digests
        digests = [known.get(fact) or self.digest(fact) for fact in facts]
        return blake2b(self._basis + b"".join(digests), digest_size=16).digest()

    def save(self) -> None:
        self.cache.put_many(self.fresh)
        self.fresh = {}


class Kept(Generic[T]):
    """One kind of work, with a result for each name. Each result is a fact in its turn."""

    def __init__(
        self,
        records: Records,
        kind: str,
        names: Collection[str],
        work: Callable[[str], T],
        type: Any,
    ) -> None:
        """A result is plain data, of that type."""
        self._records, self._kind, self._names = records, kind, names
        self._work, self._type = work, type
        self._results: dict[str, T] = {}
        records.know(kind, lambda name: self._result(name) if name in names else None)

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> T:
        reads(self._kind, name)
        return self._result(name)

    @cached_property
    def _earlier(self) -> dict[str, bytes]:
        return self._records.cache.get_many(map(self._key, self._names))

    def _key(self, name: str) -> str:
        return key_of(self._records.owner, self._kind, name)

    def _result(self, name: str) -> T:
        if name not in self._results:
            work = f"{self._kind} {name}"
            done = self._records.done[work] = self._records.borrow(work) or self._done(name)
            self._results[name] = done[1]
        return self._results[name]

    def _done(self, name: str) -> tuple[Collection[str], T]:
        records, key = self._records, self._key(name)
        if earlier := self._earlier.pop(key, None):
            facts, seal, plain = marshal.loads(earlier)
            if seal == records.seal(facts):
                return facts, convert(plain, self._type)
        record = Record()
        result = _recording(record, self._work, name)
        read = list(record)
        records.fresh[key] = _as_bytes((read, records.seal(read), result))
        return read, result
