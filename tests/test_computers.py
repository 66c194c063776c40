"""On the computers that GMs have: wheels, PDFs with no Pango, the shortcut, tokens, hosts and browsers."""

import base64
import os
import plistlib
import re
import shlex
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import keyring
import pytest

from tests.browsers import address_of
from tests.desks import Desk, running, words
from tests.pdfs import MM, cards_on
from tests.tables import EXAMPLES, ROOT, Game, run, snapshot
from tests.test_book import flowing
from zidara_journal.desk import shortcut
from zidara_journal.hosts.sizes import GITHUB, MIB, where_it_fits

SYSTEMS = [
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
]


@pytest.mark.skipif(not os.getenv("CI"), reason="It asks the package index.")
def test_every_system_has_wheels_of_the_newest_versions():
    def picked(system, *more):
        command = [
            sys.executable,
            "-m",
            "uv",
            "pip",
            "compile",
            "pyproject.toml",
            "--quiet",
            "--no-header",
            "--no-annotate",
        ]
        options = ["--python-version", "3.13", "--python-platform", system, *more]
        return subprocess.run(
            [*command, *options], cwd=ROOT, check=True, capture_output=True, text=True
        ).stdout

    with ThreadPoolExecutor(len(SYSTEMS)) as pool:
        pairs = pool.map(lambda e: (picked(e), picked(e, "--only-binary", ":all:")), SYSTEMS)
    for system, (any_kind, only_wheels) in zip(SYSTEMS, pairs, strict=True):
        assert "pypdf==" in any_kind and any_kind == only_wheels, system


def test_a_browser_makes_a_numbered_book_with_its_index_and_links(without_pango, printed, game):
    game.faction("Ash", power="d8", wealth="d8", face="Old Tom", secret="Zqx").play()
    book = printed(game.root, "book", "--gm")
    cover, contents, *pages = book.pages
    pages = pages[not flowing(pages[0]) :]
    assert "Skia" not in str(book.metadata) and "Test" in flowing(cover) and contents.annots
    for number, page in enumerate(pages, 1):
        foot = page.crop((0, page.height - 25 / MM, page.width, page.height))
        assert flowing(foot) == f"{number} · The GM’s edition"
        assert abs(foot.chars[0]["x0"] + foot.chars[-1]["x1"] - page.width) < 6
    own = next(n for n, page in enumerate(pages, 1) if "Zqx" in flowing(page))
    assert re.search(rf"Ash\W+(\d+\W+)*{own}\b", flowing(pages[-1])) and re.search(
        rf"{own} Ash|Ash {own}", flowing(contents)
    )
    sheets = printed(game.root, "book", "--booklet").pages
    assert (
        len(sheets) % 2 == 0
        and sheets[0].width > sheets[0].height
        and "Zqx" not in "".join(map(flowing, sheets))
    )


def test_a_browser_makes_cards_of_their_true_size(without_pango, printed, sample):
    [sheet] = printed(sample.root, "cards").pages
    assert len(cards_on(sheet)) == len(sample.status()["factions"]) and "Vane" in flowing(sheet)
    assert all("Alegreya" in each["fontname"] for each in sheet.chars)


def test_a_page_for_a_browser_to_print_says_that_it_is_the_gms(sample):
    assert re.search(
        r"<main>\s*<p[^>]*>The GM’s edition", sample.site("--gm")["handouts/party.html"].decode()
    )


@pytest.mark.skipif(sys.platform == "win32", reason="These are a Mac's and Linux's.")
def test_a_shortcut_runs_this_python_on_that_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(shortcut, "user_data_path", lambda: tmp_path)
    folder = tmp_path / 'My "games"'
    wanted = [sys.executable, "-P", "-m", "zidara_journal", "desk", "--last", str(folder)]
    for system in ("linux", "darwin"):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            shortcut.make_shortcut(folder)
    entry = (tmp_path / "applications/zidara-journal.desktop").read_text("utf-8")
    assert shlex.split(re.search("Exec=(.*)", entry)[1].replace("\\\\", "\\")) == wanted
    [about] = tmp_path.glob("Applications/*.app/Contents/Info.plist")
    script = about.parent / "MacOS" / plistlib.loads(about.read_bytes())["CFBundleExecutable"]
    assert os.access(script, os.X_OK) and shlex.split(script.read_text("utf-8"))[2:9] == wanted


def test_the_shortcut_finds_the_desk_or_the_last_campaign_and_the_desk_can_quit(
    page, sample, tmp_path, monkeypatch
):
    monkeypatch.setenv("ZIDARA_CACHE", str(tmp_path / "cache"))
    with running(sample.root) as address:
        page.goto(address)
        again = run("desk", "--last", "--no-browser").split()[-1]
        assert again != address and again.partition("?")[0] == address.partition("?")[0]
        page.context.clear_cookies()
        page.goto(again)
        page.get_by_role("link", name="Campaigns").click()
        page.get_by_role("button", name="Quit the desk").click()
        page.get_by_text("The desk is closed").wait_for()
        for _ in range(100):
            page.wait_for_timeout(50 * bool(shortcut.running_desk()))
        assert not shortcut.running_desk()
    with running(tmp_path / "cache", "desk", "--last", "--no-browser") as address:
        page.goto(address)
        assert "Vane" in page.content()


class Remembered(keyring.backend.KeyringBackend):
    priority = 0

    def __init__(self):
        self.kept = {}

    def get_password(self, service, name):
        return self.kept.get(name)

    def set_password(self, service, name, password):
        self.kept[name] = password

    def delete_password(self, service, name):
        del self.kept[name]


@pytest.fixture
def guarded_repository(tmp_path, monkeypatch):
    """Git's own server, on this computer, which wants the password “zqtoken”."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    subprocess.run(["git", "init", "-q", "--bare", "-b", "main", tmp_path / "wiki.git"], check=True)

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def body(self):
            if "Content-Length" in self.headers or self.command == "GET":
                return self.rfile.read(int(self.headers.get("Content-Length", 0)))
            sizes = iter(lambda: int(self.rfile.readline(), 16), 0)
            return b"".join(
                [*(self.rfile.read(size + 2)[:-2] for size in sizes), self.rfile.readline()[:0]]
            )

        def do_GET(self):
            given = base64.b64decode(self.headers.get("Authorization", " ").split(" ")[1])
            (path, _, query), body = self.path.partition("?"), self.body()
            if not given.endswith(b":zqtoken"):
                self.wfile.write(b"HTTP/1.0 401 No\r\nWWW-Authenticate: Basic\r\n\r\n")
                return
            about = {
                "GIT_PROJECT_ROOT": str(tmp_path),
                "GIT_HTTP_EXPORT_ALL": "1",
                "REMOTE_USER": "gm",
                "PATH_INFO": path,
                "QUERY_STRING": query,
            }
            about |= {
                "REQUEST_METHOD": self.command,
                "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            }
            reply = subprocess.run(
                ["git", "http-backend"], input=body, env=os.environ | about, capture_output=True
            ).stdout
            self.wfile.write(b"HTTP/1.0 200 OK\r\n" + reply)

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/wiki.git"
        server.shutdown()


def test_a_token_that_is_given_at_the_desk_is_kept_only_in_the_keyring(
    game, guarded_repository, monkeypatch
):
    ring = Remembered()
    monkeypatch.setattr(keyring.core, "_keyring_backend", ring)
    desk, to = Desk(game.write("Inn.md", "Warm.").root), {"to": guarded_repository}
    assert "give it at the desk" in words(desk.post("/publish", to, code=422))
    news = desk.post("/publish", to | {"token": "zqtoken"})
    fingerprint = re.search(r'name="fingerprint" value="(\w+)"', news.text)[1]
    assert "Published." in words(desk.post("/publish/send", to | {"fingerprint": fingerprint}))
    assert list(ring.kept.values()) == ["zqtoken"] and "zqtoken" not in news.text
    assert not any(b"zqtoken" in data for data in snapshot(game.root).values())
    assert "up to date" in game.run("publish", "--yes")
    assert "only for an address" in words(
        desk.post("/publish", {"to": "http://example.invalid/a", "token": "x"}, code=422)
    )
    desk.post("/publish", to | {"forget": "yes"})
    assert ring.kept == {}


@pytest.mark.parametrize(
    ("sizes", "host", "said"),
    [
        ([1] * 1000, None, "1,000 files, and 1 MB. It fits Netlify, Cloudflare's drop, GitHub"),
        (
            [1] * 1001,
            None,
            "too large for Cloudflare's drop, which takes at most 1,000 files. It fits Netlify, GitHub",
        ),
        ([25 * MIB + 1], None, "Cloudflare's drop, which takes no file over 25 MB"),
        ([100 * MIB], GITHUB, "It fits GitHub Pages."),
        (
            [100 * MIB + 1],
            GITHUB,
            "too large for GitHub Pages, which takes no file over 100 MB. It fits Netlify",
        ),
    ],
)
def test_which_hosts_a_site_fits(sizes, host, said):
    assert said in where_it_fits(sizes, host)


@pytest.fixture(scope="module")
def announced(tmp_path_factory):
    game = Game.copy_of(EXAMPLES / "low-water", tmp_path_factory.mktemp("engines") / "game")
    game.site()
    for address in address_of(game.root / "site", "host"):
        yield game, address


def test_a_player_in_each_browser(engine, announced):
    _, site = announced
    engine.go(f"{site}recaps/001.html")
    engine.press("#zj-find")
    engine.type("#zj-search input", "orow")
    assert "Orrow" in engine.until("document.querySelector('#zj-search li a')?.textContent")
    engine.go(f"{site}index.html")
    engine.sees("Not yet read")
    engine.press(".unread button")
    engine.until("document.querySelector('.unread').hidden")
    engine.go(f"{site}map.html")
    engine.press(".atlas-zoom:not([hidden]) button", "+")
    engine.until(
        "document.querySelector('.atlas-sheet').offsetWidth > 1.5 * document.querySelector('.atlas-view').clientWidth"
    )
    engine.go(f"{site}choose.html")
    engine.run("const who = document.getElementById('zj-player'); who.selectedIndex = 1")
    engine.press("[name=move]:enabled")
    engine.press(".tray button")
    assert re.search(r"chooses: .*\[ZD-", engine.until("document.getElementById('zj-line').value"))
    engine.until("/Copied|Copy the selected/.test(document.body.innerText)")


def test_saving_in_the_editor_in_each_browser(engine, game):
    with running(game.write("Inn.md", "Warm.").root) as address:
        engine.go(address)
        engine.press("nav a", "Write")
        engine.press("main a", "Inn")
        engine.type("#body", "Cold.")
        engine.press("main button", "Save")
        engine.sees("Saved")
        engine.go("about:blank")
    assert Path(game.root, "Inn.md").read_text("utf-8").strip() == "Cold."
