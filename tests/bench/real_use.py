"""The work that a GM with a large campaign waits for: on a real vault, and on a very long game."""

import json
import re
import shutil
import statistics
import subprocess
import sys
import time
from html import unescape
from pathlib import Path
from urllib.parse import quote

from desk import Browser
from timing import BUILD, HERE, OUTPUT, ZIDARA, cold, edit, once, played, row, timed, wiki

SAVES = 70


def with_its_properties(work, path):
    """A copy, with each property shown that review suggests showing."""
    folder = shutil.copytree(path, work / "vault-with-properties", ignore=OUTPUT)
    (folder / "campaign.yaml").write_text("title: A vault\n")
    asked = subprocess.run([ZIDARA, "review", "--json"], cwd=folder, capture_output=True).stdout
    wanted = (e["id"] for e in json.loads(asked) if e["suggested"] == "public")
    once(
        [ZIDARA, "review", *(f"--show={id}" for id in wanted if id.startswith("property"))], folder
    )
    return folder


def builds_of(name, folder, note, runs):
    first = timed(BUILD, folder, cold(folder), runs=runs)
    row(f"{name}, cold", first)
    for what, before in (("nothing changed", lambda: None), ("one edit", lambda: edit(note))):
        again = timed(BUILD, folder, before, runs=3)
        row(f"{name}, {what}", again, f"{again.seconds / first.seconds:.2f} of cold")


def desk_on(folder):
    sys.path.append(str(HERE.parent))
    from desks import running

    return running(folder)


def saving(browser, file, part, words):
    """Gives the seconds from the press of Save to the editor again."""
    address = f"/write/{quote(file)}"
    drawn = browser.fetch(address)
    typed = unescape(re.search(rf'name="q:{part}"[^>]*>\n?(.*?)</textarea>', drawn, re.DOTALL)[1])
    return browser.time(address, {f"q:{part}": f"{typed}\n{words}", "save": ""}, None)


def real_vault(work, path):
    folder = with_its_properties(work, path)
    asking = [each for each in sorted(folder.rglob("*.md")) if "dataview" in each.read_text()]
    notes = asking[:: max(len(asking) // 9, 1)]
    builds_of("The vault", folder, notes[len(notes) // 2], runs=3)
    with desk_on(folder) as address:
        browser, files = Browser(address), [e.relative_to(folder).as_posix() for e in notes]
        for what, part, words in (("text", "body", "More."), ("properties", "front", "tag: more")):
            waits = [saving(browser, file, part, words) for file in files]
            row(f"The editor there, after saving a note's {what}", _spread(waits))
        waits = []
        for _ in range(5):
            field = re.search(r'name="(doubt-\w+)"', browser.fetch("/review"))[1]
            waits.append(browser.time("/review", {field: "hidden"}, None))
        row("Saving one of review's answers there", _spread(waits))


def long_game(work, seed):
    folder = shutil.copytree(played(work, "zidara", 50, 300, seed), work / "long", ignore=OUTPUT)
    shutil.copytree(wiki(work, "zidara", 5000, seed) / "wiki", folder / "wiki")
    name = "5,000 notes, 300 downtimes and 50 factions"
    builds_of(name, folder, folder / "wiki/p00500.md", runs=1)
    with desk_on(folder) as address:
        browser, sizes, start = Browser(address), [], time.perf_counter()
        for number in range(SAVES):
            saving(browser, f"wiki/p{number:05}.md", "body", "More.")
            browser.fetch(f"/site/players/notes/wiki/p{number:05}.html")
            sizes.append(_megabytes_of_the_desk())
        each = (time.perf_counter() - start) / SAVES
    marks = ", ".join(f"{max(sizes[n : n + 10]):.0f}" for n in range(0, SAVES, 10))
    row(f"The desk's memory there, at most, in each ten of {SAVES} saves", f"{marks} MB")
    row("Opening a note, saving it and seeing its page", f"{each:.2f} s")


def _spread(waits):
    return f"{statistics.median(waits):.2f} s, and at most {max(waits):.2f}"


def _megabytes_of_the_desk():
    """It is our only child. This needs Linux."""
    [child] = (pid for each in Path("/proc/self/task").iterdir() for pid in (each / "children").read_text().split())  # fmt: skip
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{child}/status").read_text())[1]) / 1024
