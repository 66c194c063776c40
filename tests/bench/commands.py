"""Every command, in both rulesets, at one size and at ten times that."""

import os
import shutil
import time

import pexpect
from timing import LARGE, OUTPUT, RULESETS, SMALL, ZIDARA, campaign, once, remove, row, timed

LINES = (
    "--help",
    "new fresh --rules {rules}",
    "status",
    "status --players",
    "odds",
    "review --json",
    "check",
    "open",
    "record --why Rain.",
    "add --roll",
    "resolve",
    "undo",
    "forecast",
    "build --no-pdf",
    "build --no-pdf --gm",
    "publish --no-pdf --yes --to site.zip",
    "print --what cards --out site.pdf",
)
# These take long enough for one run to do.
SLOW = ("forecast", "publish", "print")


def time_each(original, rules):
    """With a warm cache, each on the same files, and with no earlier site."""
    copy = original.with_name(f"copy-of-{original.name}")

    def fresh():
        for name in ("journal", "factions", "fresh", "site", "site-gm"):
            remove(copy / name)
        for path in copy.glob("*.*"):
            path.unlink()
        shutil.copytree(original, copy, ignore=all_but_the_notes, dirs_exist_ok=True)

    shutil.copytree(original, copy, ignore=OUTPUT)
    for edition in ([], ["--gm"]):
        once([ZIDARA, "build", "--no-pdf", *edition], copy)
    for line in LINES:
        command = [ZIDARA, *line.format(rules=rules).split()]
        yield timed(command, copy, fresh, runs=1 if line.startswith(SLOW) else 3)


def time_play(original):
    """Enter at every question of a downtime. The wait for the first, and the longest after it."""
    folder = shutil.copytree(original, original.with_name(f"play-{original.name}"), ignore=OUTPUT)
    once([ZIDARA, "check"], folder)
    waits, start = [], time.perf_counter()
    env = os.environ | {"PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(ZIDARA, ["play"], cwd=folder, env=env) as child:
        child.delaybeforesend = None
        while True:
            # A question turns on bracketed paste as it is drawn.
            is_over = child.expect_exact(["\x1b[?2004h", "Wrote journal"])
            waits.append(time.perf_counter() - start)
            if is_over:
                return f"{waits[0]:.2f} s, then {max(waits[1:]):.2f} s"
            time.sleep(0.05)
            start = time.perf_counter()
            child.send("\r")


def all_but_the_notes(folder, names):
    return {"wiki", *OUTPUT(folder, names)}


def commands(work, seed):
    cases = [(rules, size) for rules in RULESETS for size in (SMALL, LARGE)]
    row("Command", *(f"{rules}, {size[0]} downtimes, {size[1]} notes" for rules, size in cases))
    columns = [list(time_each(campaign(work, rules, *size, seed), rules)) for rules, size in cases]
    growth = []
    for line, timings in zip(LINES, zip(*columns, strict=True), strict=True):
        row(f"`{line}`", *timings)
        for small, large in (timings[:2], timings[2:]):
            growth.append((large.seconds / small.seconds, large.megabytes / small.megabytes))
    row("`play`", *(time_play(campaign(work, rules, *size, seed)) for rules, size in cases))
    slower, bigger = map(max, zip(*growth, strict=True))
    row("At ten times the size, at most", f"{slower:.1f} times the time, {bigger:.1f} the memory")
