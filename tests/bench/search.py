"""Search, in Chromium, from a double-clicked file."""

import json
import random
import shutil
import statistics
import string
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from timing import ZIDARA, once, row, wiki

BUILD = [ZIDARA, "build", "--no-pdf"]
# Gives how long each query took to be answered, and the titles listed.
ASK = """async (queries) => {
  const [input, status] = ["input", "p"].map((tag) => document.querySelector(`dialog ${tag}`));
  const answers = [];
  for (const query of queries) {
    const start = performance.now();
    await new Promise((done) => {
      const watcher = new MutationObserver(() => /found|typing/.test(status.textContent) && done(watcher.disconnect()));
      watcher.observe(status, { childList: true });
      input.value = query;
      input.dispatchEvent(new Event("input"));
    });
    document.body.offsetHeight;
    answers.push([performance.now() - start, [...document.querySelectorAll("dialog b")].map((b) => b.textContent)]);
  }
  return answers;
}"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()


def open_search(page, folder):
    """Gives a list that gathers the size of each file that is loaded from now on."""
    page.goto((folder / "site/index.html").as_uri())
    sizes = []
    page.on("request", lambda each: sizes.append(size_of(each.url)))
    page.click("#zj-find")
    page.locator("dialog p", has_text="Search").wait_for()
    return sizes


def size_of(url):
    return Path(url2pathname(urlsplit(url).path)).stat().st_size if url.endswith(".js") else 0


def titles_in(folder):
    pieces = sorted((folder / "site/assets/search").glob("pages-*"))
    pages = (json.loads(each.read_bytes().partition(b"=")[2][:-2]) for each in pieces)
    return [page[1] for piece in pages for page in piece.values()]


def mistyped(name, rng):
    at = rng.choice([at for at, letter in enumerate(name) if letter.isalpha()])
    other = rng.choice([each for each in string.ascii_lowercase if each != name[at].lower()])
    return name[:at] + other + name[at + 1 :]


def keystrokes(folder):
    with chromium() as page:
        open_search(page, folder)
        page.evaluate(ASK, ["warm"])
        queries = ("gorwyn silbra", "ashelom dor", "rendorxwyn", "the ka")
        typed = [query[: end + 1] for query in queries for end in range(len(query))]
        times = [time for time, _ in page.evaluate(ASK, typed)]
    row(
        "Search of 1,000 notes, from a keystroke to all its results",
        f"{statistics.median(times):.0f} ms",
        f"The slowest took {max(times):.0f} ms",
    )


def weights(folder, seed):
    rng = random.Random(seed)
    names = rng.sample(titles_in(folder), 15)
    ways = {
        "a name": lambda name: [name],
        "a name with a wrong letter": lambda name: [mistyped(name, rng)],
        "a name, with a wait after each letter": lambda name: [
            name[: end + 1] for end in range(len(name))
        ],
    }
    with chromium() as page:
        for way, queries in ways.items():
            loaded = []
            for name in names:
                sizes = open_search(page, folder)
                assert name in page.evaluate(ASK, queries(name))[-1][1], name
                loaded.append(sum(sizes) / 1000)
            row(
                f"Search of 10,000 notes: loaded for {way}",
                f"{statistics.median(loaded):.0f} KB",
                f"The most was {max(loaded):.0f} KB",
            )


def search(work, seed):
    small, large = (wiki(work, "zidara", pages, seed) for pages in (1000, 10_000))
    for folder in (small, large):
        once(BUILD, folder)
    keystrokes(small)
    weights(large, seed)


def mistyped_names(folder):
    names = [name for name in titles_in(folder) if any(map(str.isalpha, name))]
    rng = random.Random(0)
    with chromium() as page:
        open_search(page, folder)
        answers = page.evaluate(ASK, [mistyped(name, rng) for name in names])
    listed = [(name, titles) for name, (_, titles) in zip(names, answers, strict=True)]
    row(
        f"Its {len(names):,} titles, each with one wrong letter",
        f"{sum(name in titles for name, titles in listed):,} are in the first ten",
        f"{sum(titles[:1] == [name] for name, titles in listed):,} come first",
    )
