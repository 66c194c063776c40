"""What every place that a site is sent to has in common."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import IO

from zidara_journal import disk
from zidara_journal.audience import TABLE
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.site import output

CHUNK_BYTES = 1 << 20
TEXTS = (".html", ".xml", ".svg", ".js", ".css", ".json", ".txt")
# A site. A file that is given as a path is copied from there.
SiteFiles = Mapping[str, bytes | Path]


@dataclass(frozen=True)
class Contents:
    """A site, as much of it as it takes to compare it with another."""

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

    @property
    def fingerprint(self) -> str:
        listed = json.dumps(self.digests, sort_keys=True)
        return hashlib.blake2b(listed.encode(), digest_size=16).hexdigest()


class Target(ABC):
    # As it is shown and remembered: with no password or token.
    name: str
    # Where players find the site, if that follows from the name.
    address: str = ""
    # What is left to do, for them to get it.
    advice: str = ""
    # Earlier sites that can still be read there, and that `write` removes only if told to.
    earlier: Sequence[Contents] = ()
    erases_earlier = False
    # What `write` can't take back, for the GM to know first.
    caveat: str = ""

    @abstractmethod
    def read(self) -> Contents:
        """The site that is there now. Refuses a place that holds what we didn't make."""

    @abstractmethod
    def write(self, files: SiteFiles, before: Contents) -> None:
        """Replaces the site that `read` gave, and refuses if another has taken its place."""

    def refusal(self, what: str, mend: str) -> CampaignError:
        return CampaignError(Problem(self.name, 0, what, mend))

    def changed_meanwhile(self) -> CampaignError:
        what = "What is there has changed since you were shown the news, so nothing was sent."
        return self.refusal(what, "Publish again.")

    def ours_among(self, names: Iterable[str], listing: bytes | None) -> set[str]:
        """Refuses any name that the site's own list of its files lacks."""
        edition, listed = TABLE.name, list[str]()
        if listing is not None:
            try:
                edition, listed = output.read_listing(listing)
            except ValueError:
                what = f"Its list of our files, {disk.OUTPUT_LIST}, is damaged."
                raise self.refusal(what, "Delete what is there, and publish again.") from None
        if edition != TABLE.name:
            what = "This holds the GM's edition, with every secret in it."
            raise self.refusal(what, "Delete it, above all if players can reach it.")
        ours = set(names) - {disk.OUTPUT_LIST}
        if others := ours - set(listed):
            what = f"This holds files that we didn't make, such as {min(others)}."
            raise self.refusal(what, "Nothing was sent. Move them away, or publish elsewhere.")
        return ours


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
