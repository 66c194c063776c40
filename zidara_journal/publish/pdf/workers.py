"""Laying out pieces in other processes, since WeasyPrint can use only one core."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

from zidara_journal.publish.pdf.layout import Job, Typesetter, load_weasyprint
from zidara_journal.publish.pdf.pieces import Drawn, NoPdfError

# Each takes half a second to start, and about 100 MB.
MOST_WORKERS = 4
# In a worker, its own, by the styles that it holds.
_typesetters: dict[bytes, Typesetter] = {}


def start_workers() -> ProcessPoolExecutor:
    """One starts at once, to be ready while we read the campaign, and the rest when work waits."""
    # Windows and macOS can't fork, and the desk, which has threads, shouldn't.
    spawning = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, MOST_WORKERS), spawning, _begin)
    pool.submit(os.getpid)
    return pool


def draw(job: Job) -> Drawn:
    if job.css not in _typesetters:
        _typesetters[job.css] = Typesetter(job)
    return _typesetters[job.css].draw(job)


def _begin() -> None:
    """A worker's entry point."""
    # The command that started us answers Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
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
