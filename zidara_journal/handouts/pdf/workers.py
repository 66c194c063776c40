"""Laying out pieces in other processes, since WeasyPrint can use only one core.

`print` starts them before it loads anything else, so this imports little.
"""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

from zidara_journal.handouts.pdf.layout import typesetter_for
from zidara_journal.handouts.pdf.loading import environment, load_weasyprint
from zidara_journal.handouts.pdf.pieces import Drawn, Job, NoPdfError
from zidara_journal.problems import CampaignError, Problem

# Each takes a quarter of a second to start, and about 100 MB.
MOST_WORKERS = 4
# In a worker, its own, by the styles that it holds.
_typesetters: dict[bytes, Callable[[Job], Drawn]] = {}


class Workers:
    """The processes that lay out pieces. None is started until it is wanted."""

    def __init__(self, at_the_end: ExitStack) -> None:
        self._at_the_end = at_the_end
        self.pool: ProcessPoolExecutor | None = None

    def get_ahead(self, most: int = MOST_WORKERS) -> None:
        """For a command's first act: they load WeasyPrint while it loads all else."""
        if "weasyprint" not in sys.modules:
            # Forking is quicker, but it is safe only on Linux, and while there is one thread.
            may_fork = sys.platform == "linux" and threading.active_count() == 1
            self.start(most, "fork" if may_fork else "spawn")

    def start(self, most: int = MOST_WORKERS, method: str = "spawn") -> None:
        if self.pool:
            return
        folder = self._at_the_end.enter_context(tempfile.TemporaryDirectory())
        count, context = min(os.cpu_count() or 1, most), multiprocessing.get_context(method)
        self.pool = ProcessPoolExecutor(count, context, _begin, (folder,))
        self._at_the_end.callback(self.pool.shutdown, cancel_futures=True)
        # A new Python would otherwise take a `random.py` in the campaign's folder for its own.
        with environment("PYTHONSAFEPATH", "1"):
            for _ in range(count):
                self.pool.submit(os.getpid)

    def begin(self, job: Job) -> Future[Drawn]:
        assert self.pool
        return self.pool.submit(_draw, job)


@contextmanager
def lazy_workers() -> Iterator[Workers]:
    try:
        with ExitStack() as at_the_end:
            yield Workers(at_the_end)
    except BrokenExecutor:
        what = "A process that was laying out pages was stopped, perhaps for want of memory."
        mend = "Try again: the pages that were finished are kept."
        raise CampaignError(Problem("PDF", 0, what, mend)) from None


def _draw(job: Job) -> Drawn:
    if job.css not in _typesetters:
        _typesetters[job.css] = typesetter_for(job)
    return _typesetters[job.css](job)


def _begin(folder: str) -> None:
    """A worker's entry point."""
    # The command that started us answers Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # Every piece has to be written by the command first, so it mustn't wait for a core.
    if sys.platform != "win32":
        os.nice(5)
    # WeasyPrint copies each font to a file, which it has no chance to remove.
    tempfile.tempdir = folder
    # Collecting is a fifth of the time of a layout, and tidying up on the way out is no use at all.
    gc.set_threshold(700_000, 50, 100)
    atexit.register(os._exit, 0)
    # The first job reports it.
    with suppress(NoPdfError):
        load_weasyprint()
    gc.freeze()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
