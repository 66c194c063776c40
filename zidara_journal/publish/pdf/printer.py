"""Getting each piece from the cache, a worker or this process, and each handout from its pieces."""

import re
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from zidara_journal.cache import key_of, libraries
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.publish.handouts.handout import Handout
from zidara_journal.publish.media_files import Progress
from zidara_journal.publish.pdf.layout import Job, Typesetter
from zidara_journal.publish.pdf.pieces import Drawn, Piece, Volume
from zidara_journal.publish.renderer import Renderer
from zidara_journal.publish.theme import TEMPLATES

ADDRESSES = re.compile(rb"""["'(]\.\./([^"')]*)""")
# Fewer pieces than this are done here as soon as workers could start and do them.
WORTH_WORKERS = 16


def _paths_in(text: bytes) -> list[str]:
    return [unquote(unescape(each.decode())) for each in ADDRESSES.findall(text)]


class Workers:
    """None is started until it is wanted."""

    def __init__(self) -> None:
        self.pool: Executor | None = None

    def start(self) -> None:
        from zidara_journal.publish.pdf.workers import start_workers

        self.pool = self.pool or start_workers()

    def begin(self, job: Job) -> Future[Drawn]:
        from zidara_journal.publish.pdf.workers import draw

        assert self.pool
        return self.pool.submit(draw, job)


@contextmanager
def lazy_workers() -> Iterator[Workers]:
    workers = Workers()
    try:
        yield workers
    except BrokenExecutor:
        what = "A process that was laying out pages was stopped, perhaps for want of memory."
        mend = "Try again: the pages that were finished are kept."
        raise CampaignError(Problem("PDF", 0, what, mend)) from None
    finally:
        if workers.pool:
            workers.pool.shutdown(cancel_futures=True)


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
        self._typesetter: Typesetter | None = None

    def print(self, handouts: Sequence[Handout]) -> Printed:
        """What is in the cache doesn't even load WeasyPrint."""
        counts = []

        def all_pieces() -> Iterator[Piece]:
            for handout in handouts:
                counts.append(0)
                for piece in handout.pieces():
                    counts[-1] += 1
                    yield piece

        drawn, printed = iter(self.draw(all_pieces())), Printed({}, [])
        for handout, count in zip(handouts, counts, strict=True):
            volume = handout.complete([next(drawn) for _ in range(count)], self.draw)
            printed.pdfs[handout.pdf] = self._bound(volume)
            warnings = {(what, mend) for each in volume.pieces for what, mend in each.warnings}
            printed.warnings.extend(Problem(handout.pdf, 0, *e, True) for e in sorted(warnings))
        return printed

    def draw(self, pieces: Iterable[Piece]) -> list[Drawn]:
        """Workers begin on each piece as soon as it is written."""
        keys: list[str] = []
        known: dict[str, Drawn] = {}
        jobs: dict[str, Job] = {}
        begun: dict[str, Future[Drawn]] = {}
        for job in map(self._job, pieces):
            parts = job.piece.html, job.piece.fit.value, job.css, *job.files.values()
            keys.append(key := key_of("piece", libraries("weasyprint"), *parts))
            if stored := self._cache.get_many([key]):
                known[key] = Drawn.from_bytes(stored[key])
                continue
            jobs[key] = job
            if len(jobs) == WORTH_WORKERS:
                self._workers.start()
            if self._workers.pool:
                begun |= {
                    each: self._workers.begin(jobs[each]) for each in jobs if each not in begun
                }
        for done, (key, job) in enumerate(jobs.items()):
            self._progress("Drawing PDF pages, part", done, len(jobs))
            known[key] = begun[key].result() if begun else self._draw_here(job)
            self._cache.put_many({key: known[key].as_bytes()})
        return [known[key] for key in keys]

    def _job(self, piece: Piece) -> Job:
        paths = dict.fromkeys([*_paths_in(piece.html), *self._used_by_css])
        wanted = (path for path in paths if path in self._files and path != "assets/print.css")
        files = {path: self._files[path]() for path in wanted}
        return Job(piece, self._css, TEMPLATES / "fonts", files)

    def _draw_here(self, job: Job) -> Drawn:
        self._typesetter = self._typesetter or Typesetter(job)
        return self._typesetter.draw(job)

    def _bound(self, volume: Volume) -> bytes:
        if volume == Volume(volume.pieces[:1]):
            return volume.pieces[0].pdf

        def bind() -> bytes:
            from zidara_journal.publish.pdf.binding import bound

            return bound(volume)

        pdfs = (each.pdf for each in (*volume.pieces, *volume.folios))
        rest = repr(volume._replace(pieces=[], folios=()))
        return self._cache.remember(key_of("volume", libraries("pikepdf"), rest, *pdfs), bind)
