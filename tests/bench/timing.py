"""Timing whole processes."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
ZIDARA = str(Path(sys.executable).with_name("zidara"))
BUILD = [ZIDARA, "build", "--no-pdf"]
OUTPUT = shutil.ignore_patterns("site*")
RULESETS = ("zidara", "operations")
# Downtimes and notes.
SMALL, LARGE = (10, 100), (100, 1000)


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    # User and system time, with that of any workers.
    cpu: float

    def __str__(self):
        return f"{self.seconds:.2f} s ({self.cpu:.2f})"


def once(command, cwd):
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)),
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This failed in {cwd}: {command}")
    cpu = usage.ru_utime + usage.ru_stime
    return Timing(time.perf_counter() - start, usage.ru_maxrss / 1024, cpu)


def timed(command, cwd, before=lambda: None, runs=5):
    """The median time and the greatest memory. `before` runs untimed before each run."""
    timings = []
    for _ in range(runs):
        before()
        timings.append(once(command, cwd))
    seconds, megabytes, cpu = zip(*timings, strict=True)
    return Timing(statistics.median(seconds), max(megabytes), statistics.median(cpu))


def remove(*paths):
    for path in paths:
        shutil.rmtree(path, ignore_errors=True)


def cold(campaign):
    """No cache and no earlier output."""
    return lambda: remove(os.environ["ZIDARA_CACHE"], campaign / "site")


def wiki(work, generator, pages, seed):
    folder = work / f"{generator}-{pages}"
    if not folder.exists():
        once(
            [sys.executable, HERE / "make_wiki.py", generator, pages, folder, "--seed", seed], work
        )
    return folder


def played(work, rules, factions, downtimes, seed):
    folder = work / f"{rules}-{factions}-{downtimes}"
    if not folder.exists():
        once(
            [
                ZIDARA,
                "new",
                folder,
                "--rules",
                rules,
                "--factions",
                factions,
                "--seed",
                f"bench-{seed}",
            ],
            work,
        )
        if downtimes:
            once([ZIDARA, "resolve", "--count", downtimes], folder)
    return folder


def campaign(work, rules, downtimes, notes, seed):
    """Five factions with a history, among notes."""
    folder = work / f"{rules}-{downtimes}-with-{notes}"
    if not folder.exists():
        shutil.copytree(played(work, rules, 5, downtimes, seed), folder, ignore=OUTPUT)
        shutil.copytree(wiki(work, "zidara", notes, seed) / "wiki", folder / "wiki")
    return folder


def edit(path, text=None):
    with path.open("a") as file:
        file.write(f"\n{text or time.time_ns()}\n")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def against(name, ours, theirs):
    return f"{name} {theirs}; ours is {ours.seconds / theirs.seconds:.2f} of it"
