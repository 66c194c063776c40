"""An SVG as a picture, which is drawn only when its pixels are wanted."""

import json
import signal
import subprocess
import sys
from functools import cached_property
from io import BytesIO
from math import sqrt
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import BinaryIO, NamedTuple

from zidara_journal import limits
from zidara_journal.bundled import TEMPLATES
from zidara_journal.cache import bytes_of
from zidara_journal.media.header import Header
from zidara_journal.media.picture import LONGEST_SIDE, LONGEST_SIDE_OF_A_MAP, Picture, Size
from zidara_journal.problems import Refusal

# A map's longest side is at least this. Any drawing has twice the pixels that it asks for, each way.
SIDE_OF_A_MAP, SHARPNESS = 3200, 2
MOST_PIXELS = 12_000_000
WORKER = Path(__file__).with_name("worker.py")
# How a process ends that was told to stop. The last is Ctrl+C on Windows.
STOPPED = (-signal.SIGINT, -signal.SIGTERM, 0xC000013A)
MEND = "Export it as a PNG, and use that."
# Each is drawn once, though the desk may be asked for several versions of it at a time.
_TURNS: dict[str, Lock] = {}


class Outline(NamedTuple):
    """What can be known of an SVG without drawing it."""

    # In CSS pixels.
    width: float
    height: float
    # The labels, and the names of the layers and groups, that are switched on.
    labels: list[str]
    layers: list[str]


class Drawing(Picture):
    @cached_property
    def outline(self) -> Outline:
        def read() -> bytes:
            from zidara_journal.media.svg.document import Document

            svg = Document(self.path.read_bytes())
            return json.dumps(Outline(*svg.size, svg.labels, svg.layers)).encode()

        return Outline(*json.loads(bytes_of(self.cache.remember_file(f"{self.key}.json", read))))

    @property
    def drawn_size(self) -> Size:
        return max(round(self.outline.width), 1), max(round(self.outline.height), 1)

    def _measure(self) -> tuple[Header, Size]:
        sides = self.outline.width, self.outline.height
        scale = min(
            max((SIDE_OF_A_MAP if self.is_map else LONGEST_SIDE) / max(sides), SHARPNESS),
            sqrt(MOST_PIXELS / sides[0] / sides[1]),
            LONGEST_SIDE_OF_A_MAP / max(sides),
        )
        width, height = (max(round(side * scale), 1) for side in sides)
        if refusal := self._failure():
            self.report(refusal)
        return Header(width, height, orientation=1, frames=1), (width, height)

    def _open(self) -> BinaryIO:
        with _TURNS.setdefault(self.key, Lock()):
            if refusal := self._failure():
                raise refusal
            try:
                png = self.cache.remember_file(f"{self.key}-{self.size[0]}.png", self._draw)
            except Refusal as refusal:
                self.cache.keep_file(f"{self.key}.failed", refusal.what.encode())
                raise
        return BytesIO(bytes_of(png))

    def _failure(self) -> Refusal | None:
        kept = self.cache.file(f"{self.key}.failed")
        return Refusal(kept.read_text("utf-8"), MEND) if kept else None

    def _draw(self) -> bytes:
        from zidara_journal.media.svg.document import Document

        svg, seconds = Document(self.path.read_bytes()), limits.SVG_SECONDS
        # Words that can't be seen on white mustn't show on a darker page.
        paper = "white" if svg.has_text else "transparent"
        fonts = sorted((TEMPLATES / "fonts").glob("*.ttf"))
        try:
            with TemporaryDirectory() as nowhere:
                return subprocess.run(
                    [sys.executable, "-P", WORKER, str(seconds + 1), paper, *fonts],
                    input=svg.for_resvg(self.size),
                    capture_output=True,
                    cwd=nowhere,
                    timeout=seconds,
                    check=True,
                ).stdout
        except subprocess.TimeoutExpired:
            raise Refusal(f"takes over {seconds} seconds to draw.", MEND) from None
        except subprocess.CalledProcessError as error:
            if error.returncode in STOPPED or b"KeyboardInterrupt" in error.stderr:
                # It was stopped, which is no fault of the file's, and so isn't remembered.
                raise InterruptedError from None
            raise Refusal("can't be drawn.", MEND) from None
