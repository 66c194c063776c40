"""The benchmark. It prints the tables of docs/performance.md, and is no part of the tests.

Peers are looked for on PATH (pelican, mkdocs, eleventy, hugo, chromium), and left out if missing.
"""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from functools import partial
from pathlib import Path

from commands import commands
from desk import desk
from images import images
from many_clocks import many_clocks
from players import players
from real_use import long_game, real_vault
from search import mistyped_names, search
from timing import (
    BUILD,
    HERE,
    RULESETS,
    ZIDARA,
    against,
    cold,
    edit,
    once,
    played,
    remove,
    row,
    timed,
    wiki,
)

PELICAN = ["pelican", "-q"]
PEERS = {
    "Pelican": ("pelican", PELICAN, "output"),
    "MkDocs Material": ("material", ["mkdocs", "build", "-q"], "site"),
    "Eleventy": ("eleventy", ["eleventy", "--input=content", "--quiet"], "_site"),
    "Hugo": ("hugo", ["hugo", "--quiet"], "public"),
}


def builds(work, seed):
    ours = wiki(work, "zidara", 1000, seed)
    first = timed(BUILD, ours, cold(ours))
    for name, (generator, command, output) in PEERS.items():
        if shutil.which(command[0]):
            folder = wiki(work, generator, 1000, seed)
            theirs = timed(command, folder, lambda gone=folder / output: remove(gone), runs=3)
            row("Cold build, 1,000 notes", first, against(name, first, theirs))
    again, peer = timed(BUILD, ours, lambda: edit(ours / "wiki/p00500.md")), ""
    if shutil.which("pelican"):
        folder = wiki(work, "pelican", 1000, seed)
        cached = [*PELICAN, "-e", "CACHE_CONTENT=true", "LOAD_CONTENT_CACHE=true"]
        once(cached, folder)
        theirs = timed(cached, folder, lambda: edit(folder / "content/p00500.md"), runs=3)
        peer = against("Pelican, cached,", again, theirs)
    row("Build after one edit", again, peer)


def save_to_served(command, folder, note, address):
    def wait_for(text):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            with suppress(OSError), urllib.request.urlopen(address) as reply:
                if text in reply.read().decode():
                    return
            time.sleep(0.004)
        raise SystemExit(f"{address} never changed")

    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            wait_for("<")
            waits = []
            for number in range(9):
                time.sleep(1.5)
                start = time.perf_counter()
                edit(folder / note, f"saved{number}")
                wait_for(f"saved{number}")
                waits.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return statistics.median(waits)


def serve(work, seed):
    command, address = (
        [ZIDARA, "serve", "--port", "8411"],
        "http://127.0.0.1:8411/notes/wiki/p00500.html",
    )
    ours, peer = (
        save_to_served(command, wiki(work, "zidara", 1000, seed), "wiki/p00500.md", address),
        "",
    )
    if shutil.which("eleventy"):
        command = [*PEERS["Eleventy"][1], "--serve", "--incremental", "--port=8412"]
        theirs = save_to_served(
            command,
            wiki(work, "eleventy", 1000, seed),
            "content/p00500.md",
            "http://127.0.0.1:8412/p00500/",
        )
        peer = f"Eleventy, incremental, {theirs:.2f} s"
    row("`serve`: from a save to the new page", f"{ours:.2f} s", peer)


def scale(work, seed):
    sizes = {
        "10,000 notes": lambda share: wiki(work, "zidara", 10_000 // share, seed),
        "1,000 downtimes": lambda share: played(work, "zidara", 5, 1000 // share, seed),
        "1,000 turns of operations": lambda share: played(
            work, "operations", 5, 1000 // share, seed
        ),
        "50 factions, 100 downtimes": lambda share: played(work, "zidara", 50 // share, 100, seed),
    }
    for name, make in sizes.items():
        small, large = (
            timed(BUILD, folder, cold(folder), runs=runs)
            for folder, runs in ((make(10), 3), (make(1), 1))
        )
        slower, bigger = large.seconds / small.seconds, large.megabytes / small.megabytes
        ratios = (
            f"{slower:.1f} times the time of a tenth the size, and {bigger:.1f} times the memory"
        )
        row(f"Cold build, {name}", f"{large}, {large.megabytes:.0f} MB", ratios)


def with_sessions(campaign, notes):
    """Each of these notes becomes the session before a downtime."""
    (campaign / "Sessions").mkdir()
    for number, note in enumerate(sorted(notes.iterdir()), 1):
        front = f"---\nsession: {number}\ndowntime: {number}\n"
        (campaign / "Sessions" / note.name).write_text(note.read_text().replace("---\n", front, 1))


def pdfs(work, seed):
    def printing(folder, what):
        command = [ZIDARA, "print", "--what", what, "--out", "ours.pdf"]
        once([ZIDARA, "status"], folder)
        return timed(command, folder, cold(folder), runs=3)

    def bare(what, count):
        return timed([sys.executable, HERE / "bare_weasyprint.py", what, count], work, runs=3)

    def pages(path):
        import pdfplumber

        with pdfplumber.open(path) as pdf:
            return len(pdf.pages)

    ours = printing(played(work, "zidara", 90, 0, seed), "cards")
    row(
        "90 cards, fronts only",
        ours,
        against("Bare WeasyPrint", ours, bare("cards", 90)),
    )
    for rules in RULESETS:
        folder = played(work, rules, 5, 160, seed)
        ours, count = printing(folder, "book"), pages(folder / "ours.pdf")
        theirs = bare("book", count)
        row(
            f"A book of {count} pages, {rules}",
            ours,
            against(f"Bare WeasyPrint, {pages(work / 'bare.pdf')} pages,", ours, theirs),
        )
    for sessions in (0, 100):
        folder = shutil.copytree(played(work, "zidara", 5, 100, seed), work / f"book-{sessions}")
        if sessions:
            with_sessions(folder, wiki(work, "zidara", sessions, seed) / "wiki")
        first, count = printing(folder, "book"), pages(folder / "ours.pdf")
        command = [ZIDARA, "print", "--what", "book", "--out", "ours.pdf"]
        again = timed(command, folder, partial(once, [ZIDARA, "resolve"], folder), runs=3)
        name = f"A book of 100 downtimes and {sessions} sessions, {count} pages"
        row(f"{name}, after one more downtime", again, against("Cold", again, first))
        row("The same with nothing changed", timed(command, folder, runs=3))
    example = shutil.copytree(HERE.parents[1] / "campaigns/low-water", work / "example")
    row("The example's cold build, with PDFs", once([ZIDARA, "build"], example))
    again = timed([ZIDARA, "build"], example, lambda: once([ZIDARA, "resolve"], example))
    row("The same after one more downtime", again)


def vault(work, path):
    folder = shutil.copytree(path, work / "vault")
    (folder / "campaign.yaml").write_text("title: A vault\n")
    name = f"{sum(1 for _ in folder.rglob('*.md')):,} notes of a real vault"
    row(f"Cold build, {name}", timed(BUILD, folder, cold(folder), runs=3))
    for line in ("build --no-pdf", "check", "status"):
        row(
            f"`{line}` there, with a warm cache",
            timed([ZIDARA, *line.split()], folder, runs=3),
        )


def main():
    every = (builds, serve, scale, long_game, many_clocks, commands, desk, pdfs, search, images)
    parts = {each.__name__: each for each in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Any of: {', '.join(parts)}. By default, all.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--vault", type=Path, help="A folder of notes to time as well.")
    options = parser.parse_args()
    # Installing compiles a package, as it did the peers', but an editable install doesn't.
    compileall.compile_dir(HERE.parents[1] / "zidara_journal", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        os.environ["ZIDARA_CACHE"] = str(work / "cache")
        print("CPU time is in brackets.")
        for name in options.parts or parts:
            print(f"\n{name}, at a load of {os.getloadavg()[0]:.1f}")
            parts[name](work, options.seed)
        if options.vault:
            vault(work, options.vault)
            real_vault(work, options.vault)
            mistyped_names(work / "vault")
            players(work, options.vault, options.seed)


if __name__ == "__main__":
    main()
