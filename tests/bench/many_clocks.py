"""A game of `rules: clocks` with 200 clocks and 2,000 dated notes, beside the same with neither."""

import json
import re
import shutil
import statistics
from random import Random

from desk import Browser
from real_use import desk_on
from timing import BUILD, ZIDARA, cold, once, row, timed, wiki

CALENDAR = (
    "calendar: {months: ours, start: 1 March 1920, downtime: 1 week}\nproperties: [in_world_date]\n"
)


def _game(work, seed, clocks_each, is_dated):
    folder, random = work / f"clocks-{clocks_each}", Random(seed)
    shutil.copytree(wiki(work, "zidara", 2000, seed) / "wiki", folder / "wiki")
    (folder / "factions").mkdir()
    settings = f"title: Clocks\nrules: clocks\nseed: {seed}\npublish: all\n"
    (folder / "campaign.yaml").write_text(settings + (CALENDAR if is_dated else ""))
    for number in range(10):
        clocks = [f"Plan {number}-{n} ({random.randint(8, 24)})" for n in range(clocks_each)]
        front = json.dumps({"name": f"House {number}", "stats": {"Tier": 2}, "clocks": clocks})
        (folder / f"factions/{number}.md").write_text(f"---\n{front}\n---\n")
    for note in (folder / "wiki").glob("*.md") if is_dated else ():
        date = f"in_world_date: {random.randint(1, 28)} May {random.randint(1800, 1920)}\n"
        text = note.read_text()
        note.write_text(
            f"---\n{date}{text[4:]}" if text.startswith("---\n") else f"---\n{date}---\n{text}"
        )
    once([ZIDARA, "resolve", "--count", "10"], folder)
    return folder


def many_clocks(work, seed):
    folders = _game(work, seed, 2, False), _game(work, seed, 20, True)
    row(
        "With 2,000 notes and 10 turns",
        "20 clocks, and no dates",
        "200 clocks, and every note dated",
    )
    for command in (["status"], ["odds"], ["check"]):
        row(f"`{command[0]}`", *(timed([ZIDARA, *command], each, runs=3) for each in folders))
    row("A cold build", *(timed(BUILD, each, cold(each), runs=1) for each in folders))
    row("Again", *(timed(BUILD, each, runs=3) for each in folders))
    waits = [list(_at_the_desk(each)) for each in folders]
    for (name, few), (_, many) in zip(*waits, strict=True):
        row(name, f"{few * 1000:.0f} ms", f"{many * 1000:.0f} ms")


def _at_the_desk(folder):
    with desk_on(folder) as address:
        browser = Browser(address)

        def median(*request):
            return statistics.median(browser.time(*request) for _ in range(3))

        yield "The board", median("/", None, None)
        yield "What is likely", median("/likely", None, None)
        tick = r'action="(/record/\w+)"(?:(?!</form>).)*?value="(\w+)" aria-label="Tick'
        path, scene = re.search(tick, browser.fetch("/"), re.DOTALL).groups()
        yield "Ticking a clock", browser.time(path, {"scene": scene}, None)
        yield "Opening a turn", browser.time("/downtime/open", {}, None)
        yield "The party's offers", median("/downtime?add=party", None, None)
