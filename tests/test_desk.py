"""The desk's forms: who may send them, and that they lose and leak nothing."""

import re
import socket
from io import BytesIO
from random import Random
from urllib.parse import urlsplit

import pytest

from tests.desks import HOME, Desk, words
from tests.tables import snapshot
from tests.test_notes import picture
from zidara_journal import limits
from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import load
from zidara_journal.desk import app, server
from zidara_journal.desk.live import Live

NASTY = '<script>x()</script>"><img src=x onerror=x()>{{7*7}}'


@pytest.fixture
def desk(example):
    return Desk(example.root)


def every_request(desk):
    """Each route, with something in each of its blanks."""
    blanks = {
        "edition": "gm",
        "kind": "scripts",
        "name": "desk.js",
        "file": "party.md",
        "path": "index.html",
    }
    blanks |= {
        "id": "f1",
        "side": "f1",
        "mover": "f1",
        "place": "1",
        "index": "0",
        "number": "1",
        "stamp": "a",
        "key": "a",
        "map": "0",
    }
    for rule in desk.app.url_map.iter_rules():
        path = re.sub(r"<(?:[^<>]*:)?(\w+)>", lambda blank: blanks[blank[1]], rule.rule)
        yield from ((method, path) for method in rule.methods - {"OPTIONS"})


@pytest.mark.parametrize("lack", ["cookie", "host", "origin", "other port"])
def test_a_stranger_gets_nothing_and_changes_nothing(example, desk, lack):
    before, version = snapshot(example.root), desk.version()
    client = desk.app.test_client() if lack == "cookie" else desk.client
    origin = {"origin": "https://elsewhere.example", "other port": "http://127.0.0.1:9"}.get(
        lack, HOME
    )
    headers = {"Origin": origin} | ({"Host": "elsewhere.example:8420"} if lack == "host" else {})
    for method, path in every_request(desk):
        reply = client.open(
            path, HOME, method=method, headers=headers, data={"version": version, "save": ""}
        )
        assert reply.status_code == 403 and "Low Water" not in reply.text, path
    assert snapshot(example.root) == before


def test_a_change_needs_an_origin_and_the_address_works_once(desk):
    assert (
        desk.client.post(
            "/downtime/undo", base_url=HOME, data={"version": desk.version()}
        ).status_code
        == 403
    )
    assert (
        desk.app.test_client().get(f"/?{urlsplit(desk.address).query}", base_url=HOME).status_code
        == 403
    )
    reply = desk.app.test_client().get(f"/?{urlsplit(desk.guard.address()).query}", base_url=HOME)
    assert (
        "HttpOnly" in reply.headers["Set-Cookie"]
        and "SameSite=Strict" in reply.headers["Set-Cookie"]
    )


def test_looking_changes_nothing_and_an_empty_form_breaks_nothing(example, desk):
    before = snapshot(example.root)
    for method, path in every_request(desk):
        if method == "GET" and not path.endswith(".pdf"):
            assert desk.client.get(path, base_url=HOME).status_code < 500, path
    assert snapshot(example.root) == before
    for method, path in every_request(desk):
        if method == "POST" and "/file/" not in path:
            data = {"version": desk.version("/settings"), "save": ""}
            assert (
                desk.client.post(
                    path, base_url=HOME, data=data, headers={"Origin": HOME}
                ).status_code
                < 500
            ), path


@pytest.mark.parametrize(
    "file",
    [
        "../outside.md",
        "%2e%2e/outside.md",
        "link.md",
        "linked/outside.md",
        ".git/a.md",
        "a/../../outside.md",
        "..%5coutside.md",
    ],
)
def test_no_path_leaves_the_campaign(example, desk, file):
    outside = example.root.parent / "outside.md"
    outside.write_text("ZQX")
    (example.root / "link.md").symlink_to(outside)
    (example.root / "linked").symlink_to(outside.parent)
    example.write(".git/a.md", "ZQX")
    for page in ("/write/", "/file/", "/site/gm/", "/sheets/new?note="):
        assert "ZQX" not in desk.get(page + file, 404).text
    for page in ("/write/", "/file/"):
        desk.post(page + file, {"save": "", "q:body": "x", "text": "x"}, 404)
    assert outside.read_text() == "ZQX"


def test_a_new_note_and_a_zip_stay_inside(example, desk):
    desk.post("/write", {"title": "../A: b?", "folder": "../../Lore"})
    assert (example.root / "Lore/A b.md").exists()
    assert "only inside" in words(desk.post("/publish", {"to": "../site.zip"}, 422))


def test_a_stale_tab_overwrites_nothing_and_keeps_what_was_typed(example, desk):
    old_note, old_board = desk.version("/write/Places/Newground.md"), desk.version()
    example.replace("Places/Newground.md", "yellow", "purple").run(
        "record", "--why", "At the terminal."
    )
    before = snapshot(example.root)
    reply = desk.post(
        "/write/Places/Newground.md",
        {"version": old_note, "q:body": "My long draft", "save": ""},
        409,
    )
    assert "My long draft" in reply.text
    for path in (
        "/downtime/undo",
        "/downtime/commit",
        "/downtime/open",
        "/sheets/f1",
        "/scene/0/remove",
    ):
        desk.post(path, {"version": old_board, "save": ""}, 409)
    assert snapshot(example.root) == before


def test_editing_a_sheet_rewrites_only_what_changed(sample):
    sheet = "factions/harbour-guild.md"
    sample.replace(sheet, "\nwealth:", "   # mine\n# A comment\nwealth:").write(
        sheet, sample.read(sheet).replace("\n", "\r\n").encode()
    )
    before = (sample.root / sheet).read_bytes().split(b"\r\n")
    Desk(sample.root).post("/sheets/f1", {"q:want": "Peace: and quiet", "save": ""})
    after = (sample.root / sheet).read_bytes().split(b"\r\n")
    assert [new for old, new in zip(before, after, strict=True) if old != new] == [
        b'want: "Peace: and quiet"'
    ]


@pytest.mark.parametrize("form", ["markdown", "yaml"])
def test_editing_a_recap_leaves_its_record(sample, form):
    sample.run("resolve", "--format", form)
    desk, board, path = (
        Desk(sample.root),
        sample.status(),
        f"/write/journal/001.{form.replace('markdown', 'md')}",
    )
    assert "events:" not in desk.get(path).text
    desk.post(
        path,
        {"q:title": "Mine: all mine", "q:body": "My words.\r\n\r\n## GM Notes\r\nZQX", "save": ""},
        drawn_at=path,
    )
    assert sample.status() == board and "No problems" in sample.run("check")
    assert (
        all(each in sample.page("recaps/001.html") for each in ("Mine: all mine", "My words."))
        and "ZQX" not in sample.public()
    )


def test_the_preview_is_the_players(desk):
    text = "OPEN [[Newground]] (GM: ZQX)\n\n## GM Notes\nZQX"
    preview = desk.post("/write/Places/Newground.md", {"q:body": text}).text.partition(
        "As players will see it"
    )[2]
    assert (
        "OPEN" in preview
        and "/site/players/notes/places/newground.html" in preview
        and "ZQX" not in preview
    )
    hidden = desk.post(
        "/write/Places/Newground.md", {"q:body": "ZQX", "q:front": "hidden: true"}
    ).text
    assert "ZQX" not in hidden.partition("As players will see it")[2]


def test_text_stays_text(game):
    game.faction(
        "Ash", power="d4", wealth="d4", want=NASTY, secret=NASTY, agendas=[NASTY], tags=[NASTY]
    )
    game.sheet("factions/b.md", name=NASTY, power="d4", wealth="d4").write(
        "A.md", f"## Hidden {NASTY}\n\n{NASTY}"
    ).run("resolve")
    desk = Desk(game.root)
    desk.post("/downtime/open")
    desk.post("/downtime/dice")
    for path in (
        "/",
        "/?record=f1",
        "/downtime",
        "/downtime?add=party",
        "/downtime/1",
        "/sheets/f1",
        "/scene",
        "/review",
        "/write/A.md",
        "/print",
        "/likely",
    ):
        text = desk.get(path).text
        assert "<script>x()" not in text and "<img src=x" not in text, path


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.png", picture(), 200),
        ("a.png", b"<html>", 422),
        ("a.html", b"<html>", 422),
        ("a.mp3", b"x", 422),
        ("a.png", picture()[:60], 422),
        ("a.png", b"x" * (limits.UPLOAD_BYTES + 1), 413),
    ],
    ids=range(6),
)
def test_uploads_are_checked_and_bounded(sample, name, data, code):
    desk, before = Desk(sample.root), snapshot(sample.root)
    desk.post("/sheets/f1/picture", {"picture": (BytesIO(data), f"../ZQX {name}")}, code)
    if code == 200:
        assert desk.get("/picture/f1").mimetype.startswith("image/")
        assert (
            any(name.startswith("media/") for name in sample.site())
            and "ZQX" not in sample.public()
        )
    else:
        assert snapshot(sample.root) == before


def test_a_mistake_is_shown_with_its_line_and_mended_at_the_desk(example, desk):
    sound = example.read("party.md")
    example.replace("party.md", "power: d6", "power: d7")
    assert all(
        each in words(desk.get("/", 409))
        for each in ("party.md:4", "power: d7", "Use d2", "Mend it here")
    )
    assert (
        "The board"
        in desk.post("/file/party.md", {"text": sound, "save": ""}, drawn_at="/file/party.md").text
    )


def test_an_answer_never_covers_a_note_that_the_gm_has_not_seen(game):
    desk = Desk(game.write("A.md", "## Hidden Valley\n\nOPEN").root)
    [field] = set(re.findall(r'name="(doubt-\w+)"', desk.get("/review").text))
    game.write("B.md", "## Hidden Valley\n\nZQX")
    desk.app.extensions["zidara"].live.changed(["B.md"])
    desk.post("/review", {field: "public"}, 409)
    [field] = set(re.findall(r'name="(doubt-\w+)"', desk.get("/review").text))
    desk.post("/review", {field: "public"})
    assert "OPEN" in game.public()


def test_a_folder_of_notes_is_adopted_and_an_example_copied(tmp_path):
    (tmp_path / "Vault").mkdir()
    (tmp_path / "Vault/A.md").write_text("OPEN")
    desk = Desk(tmp_path)
    assert "Vault" in desk.get("/start/adopt").text
    desk.post(
        "/start/adopt", {"version": "", "folder": "..", "rules": "zidara", "publish": "all"}, 404
    )
    desk.post(
        "/start/adopt", {"version": "", "folder": "Vault", "rules": "zidara", "publish": "all"}
    )
    assert "OPEN" in desk.get("/site/players/notes/a.html").text
    assert (
        "House Orrow"
        in Desk(tmp_path).post("/start/example", {"version": "", "example": "low-water"}).text
    )
    assert (tmp_path / "low-water/journal/001.md").exists()


class Served:
    def __init__(self, game):
        self.app = app.preview(game.root, TABLE, say=lambda _: None)
        self.client = self.app.test_client()

    def after(self, *files):
        self.app.extensions["zidara"].live.changed(files)
        return self.client


def test_serve_is_only_the_preview_and_answers_head_and_range(example):
    client = Served(
        example.write("Song.md", "![[song.mp3]]").write("song.mp3", b"0123456789")
    ).client
    assert [
        client.get(path).status_code for path in ("/downtime", "/file/party.md", "/site/gm/")
    ] == [404] * 3
    head, song = (
        client.head("/"),
        "/" + re.search(r'media/[^"]*\.mp3', client.get("/notes/song.html").text)[0],
    )
    assert head.status_code == 200 and not head.data and head.content_length
    part = client.get(song, headers={"Range": "bytes=2-4"})
    assert (part.status_code, part.data) == (206, b"234")


def test_serve_shows_a_fault_follows_a_rename_and_names_a_bad_order(sample):
    served = Served(sample.write("Inn.md", "Good ale.").write("Bad.md", "---\na: [\n---\n"))
    assert "Good ale" in served.client.get("/notes/inn.html").text
    assert "Bad.md:3" in served.client.get("/notes/bad.html").text
    (sample.root / "Inn.md").rename(sample.root / "Tavern.md")
    assert (
        served.after("Inn.md", "Tavern.md").get("/notes/inn.html").location == "/notes/tavern.html"
    )
    orders = [
        {"faction": "The Quiet Order", "move": "attack", "target": "Nobody"},
        {"faction": "Harbour Guild", "move": "attack", "target": "The Quiet Order"},
    ]
    home = served.after(sample.plan(factions=orders, announced=True) and "next.yaml").get("/").text
    assert "no faction called" in home and "Attack the Quiet Order" in home


def test_two_servers_never_share_a_port(example):
    with server.listening(0) as first:
        assert not first.getsockopt(
            socket.SOL_SOCKET, getattr(socket, "SO_REUSEPORT", socket.SO_REUSEADDR)
        )
        assert "can't be used" in example.run("serve", "--port", first.getsockname()[1], code=2)


@pytest.mark.parametrize("seed", range(3))
def test_the_desk_holds_what_the_files_say_after_any_run_of_changes(sample, seed):
    random, live = Random(seed), Live(sample.root)
    sample.run("resolve", "--count", 3)

    def retitle():
        entry = random.choice(load(sample.root).history).entry
        text = re.sub("(?m)^title: .*", f"title: Part {random.random()}", sample.read(entry.file))
        sample.write(entry.file, text)

    def rename():
        entry = random.choice(load(sample.root).history).entry
        (sample.root / entry.file).rename(
            sample.root / f"journal/{entry.number:03} Part {random.randrange(99)}.md"
        )

    def again():
        sample.run("undo")
        assert len(live.campaign().history) == 2
        sample.run("record", "--why", f"Rain {random.random()}.")
        sample.run("resolve")

    for change in random.sample([retitle, rename, again] * 2, 6):
        live.campaign()
        change()
        now, fresh = live.campaign().history, load(sample.root).history
        assert [(each.entry, each.board) for each in now] == [
            (each.entry, each.board) for each in fresh
        ]


def test_making_a_zip_keeps_the_usual_target(sample):
    sample.write("campaign.yaml", sample.read("campaign.yaml") + "publish_to: online\n")
    desk = Desk(sample.root)
    news = desk.post("/publish", {"to": "site.zip"}).text
    shown = re.search(r'name="fingerprint" value="(\w+)"', news)[1]
    made = desk.post("/publish/send", {"to": "site.zip", "fingerprint": shown})
    assert "Download the zip" in made.text and desk.get("/publish/site.zip").data[:2] == b"PK"
    assert "publish_to: online" in sample.read("campaign.yaml")
