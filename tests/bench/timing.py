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


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def once(command, cwd):
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This failed in {cwd}: {command}")
    return Timing(time.perf_counter() - start, usage.ru_maxrss / 1024)


def timed(command, cwd, before=lambda: None, runs=5):
    """The median time and the greatest memory. `before` runs untimed before each run."""
    timings = []
    for _ in range(runs):
        before()
        timings.append(once(command, cwd))
    return Timing(
        statistics.median(each.seconds for each in timings), max(each.megabytes for each in timings)
    )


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


def edit(path, text=None):
    with path.open("a") as file:
        file.write(f"\n{text or time.time_ns()}\n")


def row(work, ours, peer=""):
    print(f"| {work} | {ours} | {peer} |", flush=True)


def against(name, ours, theirs):
    return f"{name} {theirs:.2f} s; ours is {ours / theirs:.2f} of it"
