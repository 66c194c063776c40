"""One line that says what a slow command is doing, and goes when it is done."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

# Work that is over by then needs no line.
QUIET_SECONDS = 0.7
TICK_SECONDS = 0.2
# Where there is no terminal, a long count is told at every tenth step.
LONG_COUNT, EVERY = 15, 10


class _Line:
    def __init__(self) -> None:
        self.doing, self.ended = "", threading.Event()
        self.ticker = threading.Thread(target=self._tick, daemon=True)

    def say(self, doing: str, done: int, total: int) -> None:
        has_begun = bool(self.doing)
        self.doing = _counted(doing, done, total)
        if not has_begun:
            self.ticker.start()

    def end(self) -> None:
        self.ended.set()
        if self.doing:
            self.ticker.join()

    def _tick(self) -> None:
        start, width, wait = time.monotonic(), 0, QUIET_SECONDS
        while not self.ended.wait(wait):
            text = f"{self.doing} ({time.monotonic() - start:.0f} s)".ljust(width)
            _overwrite(text)
            width, wait = len(text), TICK_SECONDS
        if width:
            _overwrite(" " * width)


@contextmanager
def working(doing: str = "") -> Iterator[Callable[[str, int, int], None]]:
    """Nothing else may be printed inside it. With no `doing`, it waits to be told of progress."""
    if not sys.stderr.isatty():
        yield _log
        return
    line = _Line()
    try:
        if doing:
            line.say(doing, 0, 0)
        yield line.say
    finally:
        line.end()


def _counted(doing: str, done: int, total: int) -> str:
    return f"{doing} {done + 1} of {total}" if total > 1 else doing


def _log(doing: str, done: int, total: int) -> None:
    if total > LONG_COUNT and done % EVERY == 0:
        click.echo(_counted(doing, done, total), err=True)


def _overwrite(text: str) -> None:
    # Not through the stream, whose lock a forked worker could inherit while we hold it.
    os.write(sys.stderr.fileno(), f"{text}\r".encode())
