"""Every page of the desk, and a downtime's actions, over HTTP from a desk in its own process."""

import re
import shutil
import statistics
import sys
import time
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from timing import HERE, LARGE, OUTPUT, RULESETS, SMALL, ZIDARA, campaign, once, row

NOTE = "wiki/p00050.md"
# A path, and for a POST, its form. An action's time includes the page that it leads to.
STEPS = {
    "The board": ("/", None),
    "What is likely (fetched after the board)": ("/likely", None),
    "A faction's ready scenes": ("/?record=f1", None),
    "The form for a scene": ("/scene", None),
    "A sheet": ("/sheets/f1", None),
    "A new sheet": ("/sheets/new", None),
    "Settings": ("/settings", None),
    "A file as text": ("/file/campaign.yaml", None),
    "Print": ("/print", None),
    "A preview of the cards": ("/print/preview?what=cards", None),
    "Publish": ("/publish", None),
    "Review": ("/review", None),
    "The list of notes": ("/write", None),
    "Names for a link": ("/names?start=p0", None),
    "The editor": (f"/write/{NOTE}", None),
    "The editor's preview": (f"/write/{NOTE}", {"q:body": "Draft {round}."}),
    "Saving a note": (f"/write/{NOTE}", {"q:body": "Saved {round}.", "save": ""}),
    "That note in the site": ("/site/players/notes/wiki/p00050.html", None),
    "The site's home page": ("/site/players/", None),
    "The GM's home page": ("/site/gm/", None),
    "Opening a downtime": ("/downtime/open", {}),
    "The downtime": ("/downtime", None),
    "A faction's offers": ("/downtime?add=f1", None),
    "Rolling the dice": ("/downtime/dice", {}),
    "Writing the entry": ("/downtime/commit", {}),
    "An entry": ("/downtime/5", None),
    "Undo": ("/downtime/undo", {}),
}
# These make PDFs, so each runs once.
SLOW = {
    "The cards, as a PDF": ("/print/handout.pdf?what=cards", None),
    "The book, as a PDF": ("/print/handout.pdf?what=book", None),
    "What a first publish would send": ("/publish", {"to": "site.zip"}),
    "Sending it": ("/publish/send", {"to": "site.zip"}),
}
ROUNDS = 3


class Browser:
    def __init__(self, address):
        self.opener = build_opener(HTTPCookieProcessor(), ProxyHandler({}))
        self.home = f"http://{urlsplit(address).netloc}"
        self.opener.open(address).close()

    def fetch(self, path, form=None):
        data = None if form is None else urlencode(form).encode()
        with self.opener.open(Request(self.home + path, data, {"Origin": self.home})) as reply:
            return reply.read().decode(errors="replace")

    def time(self, path, form, round):
        if form is not None:
            drawn = self.fetch(path if path.startswith("/write") else "/settings")
            form = {key: value.replace("{round}", str(round)) for key, value in form.items()}
            form["version"] = re.search(r'name="version" value="(\w*)"', drawn)[1]
        if path == "/publish/send":
            form["fingerprint"] = re.search(r'name="fingerprint" value="(\w*)"', self.shown)[1]
        start = time.perf_counter()
        self.shown = self.fetch(path, form)
        seconds = time.perf_counter() - start
        if form is not None:
            # The desk hears of its own writes from the watcher too, as it would between clicks.
            time.sleep(0.15)
        return seconds


def time_each(original):
    """The time to open, and each step's first time and its median."""
    sys.path.append(str(HERE.parent))
    from desks import running

    folder = shutil.copytree(original, original.with_name(f"desk-{original.name}"), ignore=OUTPUT)
    once([ZIDARA, "check"], folder)
    start = time.perf_counter()
    with running(folder) as address:
        browser = Browser(address)
        yield f"{time.perf_counter() - start:.2f} s"
        rounds = [[browser.time(*step, n) for step in STEPS.values()] for n in range(ROUNDS)]
        slow = [browser.time(*step, 0) for step in SLOW.values()]
    for times in zip(*rounds, strict=True):
        yield f"{statistics.median(times) * 1000:.0f} ms (first {times[0] * 1000:.0f})"
    yield from (f"{seconds:.2f} s" for seconds in slow)


def desk(work, seed):
    cases = [(rules, size) for rules in RULESETS for size in (SMALL, LARGE)]
    row("Desk", *(f"{rules}, {size[0]} downtimes, {size[1]} notes" for rules, size in cases))
    columns = [list(time_each(campaign(work, rules, *size, seed))) for rules, size in cases]
    for name, *cells in zip(
        ("From the command to the board", *STEPS, *SLOW), *columns, strict=True
    ):
        row(name, *cells)
