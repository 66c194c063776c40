"""A built site's files, and as much of them as it takes to compare it with another."""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import IO

CHUNK_BYTES = 1 << 20
TEXTS = (".html", ".xml", ".svg", ".js", ".css", ".json", ".txt")
# A site. A file that is given as a path is copied from there.
SiteFiles = Mapping[str, bytes | Path]


@dataclass(frozen=True)
class Contents:
    digests: dict[str, str] = field(default_factory=dict)
    # The files that hold words: pages, search, the feed and the like.
    pages: dict[str, bytes] = field(default_factory=dict)

    @classmethod
    def of(cls, files: SiteFiles) -> "Contents":
        pages = {
            name: data.read_bytes() if isinstance(data, Path) else data
            for name, data in files.items()
            if is_text(name)
        }
        return cls({name: digest(data) for name, data in files.items()}, pages)

    def only(self, names: Collection[str]) -> "Contents":
        digests = {name: each for name, each in self.digests.items() if name in names}
        return Contents(digests, {name: e for name, e in self.pages.items() if name in names})

    def overlaid(self, other: "Contents", gone: Collection[str] = ()) -> "Contents":
        both = Contents(self.digests | other.digests, self.pages | other.pages)
        return both.only(both.digests.keys() - gone)

    @property
    def fingerprint(self) -> str:
        listed = json.dumps(self.digests, sort_keys=True)
        return hashlib.blake2b(listed.encode(), digest_size=16).hexdigest()


def is_text(name: str) -> bool:
    return name.endswith(TEXTS) and not name.startswith("media/")


def size_of(data: bytes | Path) -> int:
    return data.stat().st_size if isinstance(data, Path) else len(data)


def opened(data: bytes | Path) -> IO[bytes]:
    return data.open("rb") if isinstance(data, Path) else BytesIO(data)


def digest(data: bytes | Path) -> str:
    with opened(data) as file:
        return digest_of_stream(file, size_of(data))


def digest_of_stream(file: IO[bytes], size: int) -> str:
    """A file's id.

    Files are known by git's ids, so that a branch is compared without reading its images.
    """
    found = hashlib.sha1(b"blob %d\0" % size, usedforsecurity=False)
    while chunk := file.read(CHUNK_BYTES):
        found.update(chunk)
    return found.hexdigest()
