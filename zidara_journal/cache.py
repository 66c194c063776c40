"""The one cache: bytes by content hash, outside the campaign and the output.

Images are kept as files beside it, so that they can be copied without being held in memory.
Losing it costs only time, so a cache that can't be read or written acts as an empty one.
"""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from hashlib import blake2b, sha256
from importlib.util import find_spec
from mmap import mmap
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_path

MOST_BYTES = 500_000_000
KEYS_PER_QUERY = 500
CHECKSUM_BYTES = 4
# The date that we give to a kept file. Anything else that writes to it changes that.
UNTOUCHED = 1_000_000_000

# A file's bytes, or where they are.
Kept = bytes | Path


def cache_folder() -> Path:
    return Path(os.environ.get("ZIDARA_CACHE") or user_cache_path("zidara-journal"))


def bytes_of(kept: Kept) -> bytes:
    return kept.read_bytes() if isinstance(kept, Path) else kept


def dates_in(folder: Path) -> str:
    """Differs after any file of ours in it is edited or upgraded. Reading them all would be slow."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        for path in (f"{parent}/{name}" for name in sorted(names)):
            seen = os.stat(path)  # noqa: PTH116 (quicker than a Path for each)
            found.append(f"{path} {seen.st_size} {seen.st_mtime_ns}")
    return "\n".join(found)


@cache
def _release() -> bytes:
    """Differs after any change to our code, so that an upgrade never meets old results."""
    return sha256(os.fsencode(dates_in(Path(__file__).parent))).digest()


@cache
def libraries(*modules: str) -> str:
    """Differs after any of them is upgraded. Dates, since asking for versions is slow."""
    specs = filter(None, map(find_spec, modules))
    return " ".join(str(Path(spec.origin).stat().st_mtime_ns) for spec in specs if spec.origin)


def key_of(*parts: str | bytes) -> str:
    """The key for a result that depends on these inputs, and on our code, alone."""
    # Processors have instructions for this one.
    digest = sha256(_release())
    for part in parts:
        data = part.encode(errors="replace") if isinstance(part, str) else part
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()[:32]


def _checksum(key: object, value: bytes) -> bytes:
    """A value that is damaged, or that stands under another's key, fails this and is a miss."""
    return crc32(value, crc32(ascii(key).encode())).to_bytes(CHECKSUM_BYTES)


class Cache:
    def __init__(self, campaign: Path) -> None:
        home = cache_folder()
        name = blake2b(os.fsencode(campaign.resolve()), digest_size=8).hexdigest()
        self.path = home / f"{name}.sqlite"
        self.folder = home / name

    def get_many(self, keys: Iterable[str]) -> dict[str, bytes]:
        wanted, found = list(keys), {}
        with suppress(OSError, sqlite3.Error), self._opened() as database:
            for start in range(0, len(wanted), KEYS_PER_QUERY):
                batch = wanted[start : start + KEYS_PER_QUERY]
                marks = ",".join("?" * len(batch))
                query = f"SELECT key, CAST(value AS BLOB) FROM made WHERE key IN ({marks})"
                for key, stored in database.execute(query, batch):
                    value = (stored or b"")[CHECKSUM_BYTES:]
                    if stored == _checksum(key, value) + value:
                        found[key] = value
        return found

    def put_many(self, values: Mapping[str, bytes]) -> None:
        if not values:
            return
        with suppress(OSError, sqlite3.Error), self._opened() as database:
            if self.path.stat().st_size > MOST_BYTES:
                database.execute("DELETE FROM made")
            rows = ((key, _checksum(key, value) + value) for key, value in values.items())
            database.executemany("INSERT OR REPLACE INTO made VALUES (?, ?)", rows)

    def remember(self, key: str, make: Callable[[], bytes]) -> bytes:
        return self.remember_each({key: make})[key]

    def remember_each(self, makers: Mapping[str, Callable[[], bytes]]) -> dict[str, bytes]:
        """The value for each key. Only those that aren't here yet are made."""
        known = self.get_many(makers)
        fresh = {key: make() for key, make in makers.items() if key not in known}
        self.put_many(fresh)
        return known | fresh

    def file(self, name: str) -> Path | None:
        path = self.folder / name
        with suppress(OSError):
            seen = path.stat()
            if seen.st_size and seen.st_mtime == UNTOUCHED:
                return path
        return None

    def keep_file(self, name: str, data: bytes | mmap) -> Kept:
        draft = self.folder / os.urandom(8).hex()
        try:
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.folder.mkdir(mode=0o700, exist_ok=True)
            draft.write_bytes(data)
            os.utime(draft, (UNTOUCHED, UNTOUCHED))
            return draft.replace(self.folder / name)
        except OSError:
            return bytes(data)

    def remember_file(self, name: str, make: Callable[[], bytes]) -> Kept:
        return self.file(name) or self.keep_file(name, make())

    def trim_files(self, in_use: Iterable[Kept]) -> None:
        """A gallery may be larger than the limit, so only the other files count towards it."""
        with suppress(OSError):
            others = set(self.folder.iterdir()).difference(in_use)
            if sum(path.stat().st_size for path in others) > MOST_BYTES:
                for path in others:
                    path.unlink()

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        # The GM's edition is cached too, so the folder is for this user's eyes only.
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path)) as database, database:
            # Setting it again would write to the disk, even for a reader.
            if not self.path.stat().st_size:
                database.execute("PRAGMA auto_vacuum = FULL")
            database.execute("CREATE TABLE IF NOT EXISTS made (key TEXT PRIMARY KEY, value BLOB)")
            yield database
