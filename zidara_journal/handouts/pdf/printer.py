"""Getting each piece from the cache, a worker or this process, and each handout from its pieces."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from zidara_journal.bundled import TEMPLATES
from zidara_journal.cache import key_of, libraries
from zidara_journal.handouts.handout import Handout
from zidara_journal.handouts.pdf.layout import typesetter_for
from zidara_journal.handouts.pdf.pieces import Drawn, Job, Piece, Volume
from zidara_journal.handouts.pdf.workers import Workers
from zidara_journal.media.making import Progress
from zidara_journal.problems import Problem
from zidara_journal.theme.renderer import Renderer

ADDRESSES = re.compile(rb"""["'(]\.\./([^"')]*)""")
# Fewer pieces than this are done here as soon as workers could start and do them.
WORTH_WORKERS = 8


def _paths_in(text: bytes) -> list[str]:
    return [unquote(unescape(each.decode())) for each in ADDRESSES.findall(text)]


class Printed(NamedTuple):
    # By the path that each handout gives.
    pdfs: dict[str, bytes]
    warnings: list[Problem]


class Printer:
    def __init__(self, renderer: Renderer, workers: Workers, progress: Progress) -> None:
        self._files, self._cache = renderer.files_for_pdfs, renderer.edition.cache
        self._workers, self._progress = workers, progress
        self._css = renderer.render("assets/print.css", "print.css", font_type="ttf")
        self._used_by_css = [*renderer.edition.theme_files, *_paths_in(self._css)]
        self._typesetter: Callable[[Job], Drawn] | None = None
        # By key: what is ready, what the cache lacked, and what of that the workers were given.
        self._drawn: dict[str, Drawn] = {}
        self._jobs: dict[str, Job] = {}
        self._begun: dict[str, Future[Drawn]] = {}

    def print(self, handouts: Sequence[Handout]) -> Printed:
        """What is in the cache doesn't need WeasyPrint."""
        begun, printed = [self.draw(each.pieces()) for each in handouts], Printed({}, [])
        for handout, drawn in zip(handouts, begun, strict=True):
            volume = handout.complete(drawn, self.draw)
            printed.pdfs[handout.pdf] = self._bound(volume)
            warnings = {(what, mend) for each in volume.pieces for what, mend in each.warnings}
            printed.warnings.extend(Problem(handout.pdf, 0, *e, True) for e in sorted(warnings))
        return printed

    def draw(self, pieces: Iterable[Piece]) -> Iterator[Drawn]:
        return map(self._finish, [self._begin(self._job(each)) for each in pieces])

    def _begin(self, job: Job) -> str:
        parts = job.piece.html, job.piece.fit.value, job.css, *job.files.values()
        key = key_of("piece", libraries("weasyprint"), *parts)
        if stored := self._cache.get_many([key]):
            self._drawn[key] = Drawn.from_bytes(stored[key])
            return key
        self._jobs[key] = job
        waiting = [each for each in self._jobs if each not in self._drawn]
        if len(waiting) == WORTH_WORKERS:
            self._workers.start()
        for each in waiting:
            if self._workers.pool and each not in self._begun:
                self._begun[each] = self._workers.begin(self._jobs[each])
        return key

    def _finish(self, key: str) -> Drawn:
        if key not in self._drawn:
            done = len(self._jobs.keys() & self._drawn.keys())
            self._progress("Drawing PDF pages, part", done, len(self._jobs))
            begun = self._begun.get(key)
            self._drawn[key] = begun.result() if begun else self._draw_here(self._jobs[key])
            self._cache.put_many({key: self._drawn[key].as_bytes()})
        return self._drawn[key]

    def _job(self, piece: Piece) -> Job:
        paths = dict.fromkeys([*_paths_in(piece.html), *self._used_by_css])
        wanted = (path for path in paths if path in self._files and path != "assets/print.css")
        files = {path: self._files[path]() for path in wanted}
        return Job(piece, self._css, TEMPLATES / "fonts", files)

    def _draw_here(self, job: Job) -> Drawn:
        self._typesetter = self._typesetter or typesetter_for(job)
        return self._typesetter(job)

    def _bound(self, volume: Volume) -> bytes:
        if volume == Volume(volume.pieces[:1]):
            return volume.pieces[0].pdf

        def bind() -> bytes:
            from zidara_journal.handouts.pdf.binding import bound

            return bound(volume)

        pdfs = (each.pdf for each in (*volume.pieces, volume.numerals) if each)
        rest = repr(volume._replace(pieces=[], numerals=None))
        return self._cache.remember(key_of("volume", libraries("pypdf"), rest, *pdfs), bind)
