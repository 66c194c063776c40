"""Six players with a dozen secrets each, beside the same notes with no players."""

import shutil
import statistics
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from random import Random

from timing import BUILD, ZIDARA, cold, edit, row, timed

PLAYERS = ("Mags", "Odile", "Kesh", "Tamsin", "Ivo", "Bruna")
SHOWN_AT = """new Promise((resolve) => (function look() {
  const isShown = document.querySelector("h1:not(:has(+ #zj-said))") && getComputedStyle(document.body).visibility === "visible";
  isShown ? resolve(performance.now()) : setTimeout(look);
})())"""


def with_secrets(folder, seed):
    """Of each dozen, four are notes of their own and eight are passages."""
    random = Random(seed)
    notes = sorted(e for e in folder.rglob("*.md") if "GM Notes" not in e.read_text()[:400])
    for name in PLAYERS:
        for n, note in enumerate(random.sample(notes, 12)):
            if n < 4:
                own = note.with_name(f"Letter {random.randrange(10**6)}.md")
                own.write_text(f"---\nfor: {name}\n---\nAbout [[{note.stem}]].\n")
            else:
                head, rule, body = note.read_text().partition("\n---\n")
                note.write_text(f"{head}{rule}> [!for] {name}\n> Word {n}.\n\n{body}")
    return notes[0]


def players(work, path, seed):
    folder = shutil.copytree(path, work / "players")
    note, first = with_secrets(folder, seed), None
    named = f"players: [{', '.join(PLAYERS)}]\n"
    for label, settings in (
        ("No players", ""),
        ("Six players", named),
        ("Locked", f"{named}locked: true\n"),
    ):
        (folder / "campaign.yaml").write_text(f"title: A vault\n{settings}")
        time = timed(BUILD, folder, cold(folder), runs=3).seconds
        size = sum(each.stat().st_size for each in (folder / "site").rglob("*") if each.is_file())
        first = first or (time, size)
        again = timed(BUILD, folder, partial(edit, note), runs=3)
        shown = _shown_after(folder, bool(settings))
        row(
            label,
            f"{time:.2f} s, {time / first[0]:.2f}",
            f"{size / 1e6:.1f} MB, {size / first[1]:.2f}",
            again,
            f"{shown:.0f} ms",
        )


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def _shown_after(folder, has_players):
    """Milliseconds until the front page is shown, with a warm cache."""
    from playwright.sync_api import sync_playwright

    invite = [ZIDARA, "invite", folder, PLAYERS[0]]
    link = subprocess.run(invite, capture_output=True, text=True).stdout if has_players else ""
    handler = partial(Quiet, directory=folder / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_init_script(f"window.shownAt = {SHOWN_AT}")
        home, times = f"http://127.0.0.1:{server.server_port}/", []
        for address in (f"{home}#{link.strip().partition('#')[2]}", *[home] * 9):
            page.goto("about:blank")
            page.goto(address)
            times.append(page.evaluate("shownAt"))
        server.shutdown()
    return statistics.median(times)
