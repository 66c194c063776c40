"""An attachment as it is published. It goes by what is in it, since a suffix is often wrong."""

import mmap
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO, NamedTuple

from zidara_journal.cache import Cache, Kept, bytes_of
from zidara_journal.media.attachments import matroska, mp4, sounds
from zidara_journal.media.kinds import KINDS, suffix_of
from zidara_journal.media.picture import key_for

# Each changes a file in place, since frames are found by their offsets. None applies to another's.
BLANKERS = (mp4.blank_tags, matroska.blank_tags, sounds.blank_wave_tags)
# As a drone or a dashcam writes its place among the frames, about once a second.
POSITIONS = (
    rb"GPS ?\( ?-?\d+\.\d",
    rb"latitude ?: ?-?\d+\.\d",
    rb"RMC,\d{6}",
    rb"GGA,\d{6}",
    rb"freeGPS ",
)
FIRST_FRAMES = 32_000_000


class Attachment(NamedTuple):
    path: Path
    cache: Cache

    def made(self) -> Kept:
        """A copy without tags, or the file itself if we find none."""
        name = key_for(self.path) + self.path.suffix
        if not self.path.stat().st_size:
            return self.path
        return self.cache.file(name) or self._without_tags(name)

    def has_a_gps_track(self) -> bool:
        def look() -> bytes:
            with self.path.open("rb") as file, _mapped(file) as data:
                start = data[:FIRST_FRAMES]
                found = mp4.has_a_gps_track(data) or any(re.search(e, start) for e in POSITIONS)
            return b"yes" if found else b"no"

        # One that can't be read isn't published either.
        with suppress(OSError, ValueError):
            return bytes_of(self.cache.remember_file(f"{key_for(self.path)}.gps", look)) == b"yes"
        return False

    def _without_tags(self, name: str) -> Kept:
        kind = KINDS[suffix_of(self.path.name)]
        with self.path.open("rb") as file, TemporaryFile() as copy:
            if kind == "pdf":
                from zidara_journal.media.attachments.pdfs import copy_pdf

                source = copy if copy_pdf(file, copy) else file
            elif kind == "audio":
                shutil.copyfileobj(file, copy)
                sounds.remove_tags(source := copy)
            else:
                source = file
            copy.flush()
            if not source.seek(0, 2):
                return b""
            with _mapped(source) as data:
                is_changed = any(blank(data) for blank in BLANKERS) or source is copy
                return self.cache.keep_file(name, data) if is_changed else self.path


@contextmanager
def _mapped(file: BinaryIO) -> Iterator[mmap.mmap]:
    """What we write to it never reaches the file, and the rest isn't held in memory."""
    with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY) as data:
        yield data
