"""Maps: our fence, Leaflet's blocks, who holds what, and adding a pin."""

import json
import re
from random import Random

import pdfplumber
import pytest

from tests.crawl import dead_links
from tests.pdfs import box
from tests.tables import Game
from tests.test_notes import picture
from zidara_journal.audience import TABLE
from zidara_journal.marks.words import WORDS
from zidara_journal.notes.maps.pinning import with_pin
from zidara_journal.notes.note import NoteFile, read_note
from zidara_journal.notes.settings import NoteSettings
from zidara_journal.problems import Refusal

DATA = ".obsidian/plugins/obsidian-leaflet-plugin/data.json"
PIN = re.compile(r'<a class="pin[^>]*left:([\d.]+)%;top:([\d.]+)%[^>]*>(?:<span>(.*?)</span>)?')


def coast(game, text):
    game.write("art/flats.png", picture((1024, 512))).write("Places/Row.md", "## Inn\nAle.")
    return game.write("GM/Lair.md", "").write("Coast.md", text.encode())


def pins(game, *words, page="notes/coast.html"):
    site = game.site(*words)
    assert not dead_links(site)
    return [(float(x), float(y), label) for x, y, label in PIN.findall(site[page].decode())]


def ours(*lines):
    return (
        "```map\nimage: flats.png\npins:\n" + "".join(f"  - {each}\n" for each in lines) + "```\n"
    )


def leaflet(*lines):
    return "\n".join(["```leaflet", "id: coast", "image: [[flats.png]]", *lines, "```\n"])


@pytest.mark.parametrize(
    ("pin", "label"),
    [
        ('{at: [42, 61], note: "[[Row]]"}', "Row"),
        ("{at: [42, 61], note: [[Places/Row|The Row]]}", "The Row"),
        ('{at: "42%, 61%", note: Row, label: A & <b>}', "A &amp; &lt;b&gt;"),
        ("At: 42, 61\n    note: [[Row#Inn]]", "Inn"),
        ("{at: [42, 61], label: The Secret Stair, hidden: false}", "The Secret Stair"),
    ],
)
def test_a_pin(game, pin, label):
    assert pins(coast(game, ours(pin))) == [(42, 61, label)]


@pytest.mark.parametrize(
    "lines",
    [
        # North is up, so latitude 39 of 100 is 61% down, whichever corner comes first.
        ["bounds: [[0, 0], [100, 100]]", "marker: default, 39, 42, [[Row]]"],
        ["bounds:", "  - [200, 0]", "  - [0, 50]", "marker:", "  - [, 78, 21, [[Row]], , 2, 5]"],
        ["### bounds: [[0,0], [1, 1]]", "marker: default, 61, 42, [Row](Places/Row.md)"],
        # At zoom 9 a unit is 512 pixels, and the picture is 2 units by 1.
        ["marker: default,-0.61,0.84,Row"],
        ["maxZoom: 9", "marker: default, -1.22, 1.68, [[Row]]"],
    ],
)
def test_a_leaflet_marker(game, lines):
    assert pins(coast(game, leaflet(*lines))) == [(42, 61, "Row")]


@pytest.mark.parametrize(
    "line",
    [
        "markerFile: [[Mill]]",
        "markerFolder: Places",
        "markerFolder: ./Places/North",
        "markerTag: #place, #old",
        "linksTo: [[Row]]",
        "markerFolder: Places//\nfilterTag: old",
    ],
)
def test_markers_from_front_matter_need_their_key_listed(game, line):
    coast(game, leaflet("bounds: [[0, 0], [100, 100]]", line))
    front = "location: [39, 42]\nmapmarkers:\n  - [default, [10, 20], Weir, 1, 5]"
    game.write("Places/North/Mill.md", f"---\n{front}\ntags: [place/mill, old]\n---\n[[Row]]")
    game.write("Elsewhere.md", "---\nlocation: [1, 1]\ntags: place\n---\n")
    assert pins(game) == []
    assert "Coast.md:1: warning: This map takes pins from the property" in game.run("check")
    asked = {each["id"]: each["suggested"] for each in json.loads(game.run("review", "--json"))}
    assert asked["property location"] == "public"
    assert pins(game.write("campaign.yaml", "properties: location\n")) == [(42, 61, "Mill")]
    assert pins(game.write("campaign.yaml", "properties: mapmarkers\n")) == [(20, 90, "Weir")]


def test_saved_markers_go_on_their_own_map_and_layer(game):
    markers = [
        {"link": "Row", "layer": "art%2Fflats.png", "percent": [0.42, 0.61]},
        {"description": "Cave", "layer": "under.png", "percent": [0.1, 0.2]},
        {"link": "Open settings", "command": True, "percent": [0.5, 0.5]},
        {"link": "Row", "layer": "gone.png", "percent": [0.5, 0.5]},
        {"percent": None},
        7,
    ]
    saved = [{"id": "coast", "markers": markers}, {"id": "other", "markers": markers[:1]}, None]
    coast(game, "```leaflet\nid: coast\nimage:\n  - [[flats.png|Top]]\n  - [[under.png]]\n```")
    game.write("under.png", picture()).write(DATA, json.dumps({"mapMarkers": saved}))
    assert pins(game) == [(42, 61, "Row"), (10, 20, "Cave")]
    assert "data.json:1: warning: This can't be read" in game.write(DATA, "{").run("check")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (ours("{at: [142, 61], label: ZQX}"), "Coast.md:6: warning: This pin has no place"),
        (ours("{at: [1, 1], label: ZQX, hiden: true}"), "Coast.md:6: warning: “hiden” isn't"),
        (ours("{at: [1, 1], label: ZQX"), "Coast.md:6: warning"),
        (ours("{at: [1, 1], note: ZQX}"), "Coast.md:6: warning: A pin on this map leads to"),
        ("```map\npins: []\n```", "Coast.md:4: warning: This map has no picture"),
        ("```map\nimage: gone.png\n```", "Coast.md:4: warning: The file “gone.png” isn't"),
        ("```leaflet\nid: ZQX\n```", "Coast.md:4: warning: This map draws on a map of the real"),
        (leaflet("marker: ZQX"), "Coast.md:6: warning: This marker can't be read"),
        ("<center>\n" + ours("{at: [1, 1], label: ZQX, hidden: true}"), "Coast.md:4: warning"),
    ],
)
def test_a_mistake_is_named_and_left_out(game, text, said):
    assert said in coast(game, f"Words.\n\n{text}").run("check")
    assert "ZQX" not in game.public()


def test_a_doubtful_pin_waits_for_an_answer(game):
    coast(game, ours("{at: [1, 2], label: Hidden Valley}"))
    [asked] = json.loads(game.run("review", "--json"))
    assert (asked["id"], asked["places"], pins(game)) == ("pin Hidden Valley", ["Coast.md:4"], [])
    assert pins(game, "--gm") == [(1, 2, "Hidden Valley (GM only)")]
    game.run("review", "--show", "pin Hidden Valley")
    assert pins(game) == [(1, 2, "Hidden Valley")]


def test_a_doubtful_saved_marker_waits_for_an_answer_too(game):
    markers = [
        {"description": "Hidden Falls", "percent": [0.1, 0.2]},
        {"description": "Hidden Door", "type": "secret", "percent": [0.3, 0.3]},
        {"link": "Fish market", "percent": [0.5, 0.5]},
    ]
    coast(game, "Words.\n\n```leaflet\nid: coast\nimage: [[flats.png]]\n```")
    game.write(DATA, json.dumps({"mapMarkers": [{"id": "coast", "markers": markers}]}))
    [asked] = json.loads(game.run("review", "--json"))
    assert (asked["id"], asked["places"], pins(game)) == ("pin Hidden Falls", ["Coast.md:3"], [])
    said = game.run("check")
    assert "Coast.md:3: the pin “secret”" in said
    assert "data.json:1: warning: A pin on this map leads to “Fish market”" in said
    game.run("review", "--show", "pin Hidden Falls")
    assert pins(game) == [(10, 20, "Hidden Falls")]
    assert json.loads(game.run("review", "--json")) == []


def test_a_pin_wears_its_holder_at_each_downtime(game):
    coast(game, ours("{at: [1, 2], note: Row}"))
    dice = {"power": "d6", "wealth": "d6"}
    game.faction("Red", **dice, colour="#aa0000", tags=["Turf: Row"]).faction(
        "Blue", **dice, colour="#0000aa"
    )
    game.faction("Grey", **dice, colour="#555555", hidden=True, tags=["Turf: Row"])
    game.play().play(scenes=[{"faction": "Red", "give": "Turf: Row", "to": "Blue"}])
    site = game.site()
    pages = ("map/000", "map/001", "map/002", "map", "notes/coast", "notes/places/row")
    colours = [re.search(r"top:2.0%;--c:(#\w+)", site[f"{n}.html"].decode())[1] for n in pages]
    assert colours == ["#aa0000"] * 2 + ["#0000aa"] * 4
    assert "passed from" in site["map.html"].decode() and "#555555" not in game.public()
    assert not dead_links(site)


def test_a_seat_is_held(tmp_path):
    game = coast(Game(tmp_path, "operations"), ours("{at: [1, 2], note: Row}"))
    game.faction(
        "Reeds", power=1, reputation=1, resources=1, size=3, colour="#aa0000", seat="[[Row]]"
    )
    assert "top:2.0%;--c:#aa0000" in game.page("map.html")


def test_without_a_pin_the_old_address_has_the_relations(sample):
    coast(sample, ours())
    assert "Friends and enemies" in sample.page("relations.html")
    assert re.findall(r">(Map|Relations)</a>", sample.page("world.html")) == ["Relations"]


@pytest.mark.parametrize(
    "fence",
    [
        "```map\nimage: flats.png  # mine\n```\n",
        "```map\npins: []\nimage: flats.png\n```\n",
        "> [!note]\n" + re.sub("(?m)^(?=.)", "> ", ours("{at: [1, 2], label: Old}")),
        leaflet("bounds: [[-10, 5], [90, 305]]"),
        leaflet("marker:", "  - [default, 2, 1, , Old]", "maxZoom: 7"),
    ],
)
def test_added_pins_land_where_they_were_put(game, fence):
    random, first = Random(1), f"Before.\n\n{ours('{at: [5, 5], label: First}')}\n"
    text = f"{first}{fence}\nAfter.\n"
    expected = pins(coast(game, text))
    for note, label in (("Row", ""), ("", "Smoke, then: fire"), ("Row", "Home")):
        at = random.randrange(1, 1000) / 10, random.randrange(1, 1000) / 10
        text = with_pin(text, 1, at, note, label, size=(1024, 512))
        expected.append((*at, label or note))
    text = with_pin(text, 1, (3, 3), label="ZQX", hidden=True)
    assert text.startswith(first) and text.endswith("```\n\nAfter.\n")
    assert ("# mine" in text) == ("# mine" in fence)
    assert pins(coast(game, text)) == expected


@pytest.mark.parametrize("wrong", [(1, (1, 1), "A"), (0, (101, 1), "A"), (0, (1, 1), "")])
def test_a_pin_that_cant_be_added_is_refused(wrong):
    with pytest.raises(Refusal):
        with_pin(ours(), *wrong)


def test_two_fingers_zoom_and_one_pans(browser, game):
    coast(game, ours("{at: [50, 50], note: Row}")).site()
    with browser.new_context(has_touch=True, viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto((game.root / "site/map.html").as_uri())
        fingers, pin = context.new_cdp_session(page), page.locator(".pin")
        sheet, before = page.locator(".atlas-sheet").bounding_box(), pin.bounding_box()
        x, y = before["x"] + 12, before["y"] + 12

        def touch(*steps):
            for number, places in enumerate(steps):
                points = [{"x": x + across, "y": y} for across in places]
                kind = "touchMove" if number else "touchStart"
                fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        # Two fingers seldom move at the same instant.
        touch((-30, 30), (-60, 30), (-60, 60), (-90, 90))
        wider = page.locator(".atlas-sheet").bounding_box()["width"] / sheet["width"]
        assert wider == pytest.approx(3, 0.02)
        assert pin.bounding_box() == pytest.approx(before, abs=2)
        touch((60,), (30,), (0,), (-30,))
        page.wait_for_function(
            f"document.querySelector('.pin').getBoundingClientRect().x < {x - 50}"
        )
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_labels_stay_on_the_map_and_off_each_other(browser, game):
    places = {
        "West gate": (0, 9),
        "East gate": (100, 9),
        "Old mill": (50, 50),
        "Mill pond": (54, 50),
    }
    coast(game, ours(*(f"{{at: {list(at)}, label: {name}}}" for name, at in places.items()))).site()
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto((game.root / "site/map.html").as_uri())
        sheet = page.locator(".atlas-sheet").bounding_box()
        for label in page.locator(".pin span").all():
            box = label.bounding_box()
            assert sheet["x"] - 1 <= box["x"] <= sheet["x"] + sheet["width"] - box["width"] + 1
        assert page.locator(".covered").inner_text() == "Mill pond"
        for _ in range(5):
            page.get_by_label("Zoom in").click()
        page.locator(".covered").wait_for(state="detached")


def test_a_map_on_paper_has_numbered_pins(game):
    coast(game, "").faction("Red", ours("{at: [1, 2], note: Row}"), power="d6", wealth="d6").play()
    game.run("print", "--what", "book", "--out", game.root / "book.pdf")
    with pdfplumber.open(game.root / "book.pdf") as book:
        assert any(each.images and "1 Row" in each.extract_text() for each in book.pages)


@pytest.mark.parametrize(("paper", "width"), [("a4", 210), ("letter", 215.9), ("a5", 148)])
def test_a_wide_map_takes_the_width_of_the_books_page(game, paper, width):
    coast(game, ours("{at: [1, 2], note: Row}")).faction("Red", power="d6", wealth="d6")
    game.run("print", "--what", "book", "--paper", paper, "--out", game.root / "book.pdf")
    with pdfplumber.open(game.root / "book.pdf") as book:
        [(left, _, across, _)] = map(box, book.images)
    assert (left, across) == pytest.approx((10, width - 20), abs=0.1)


def test_a_tall_drawn_map_keeps_to_its_page(game):
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 300"><path d="M0 0V9"/></svg>'
    )
    game.write("tower.svg", drawing).faction("Red", power="d6", wealth="d6")
    game.write("Tower.md", ours("{at: [50, 95], label: Cellar}").replace("flats.png", "tower.svg"))
    game.run("print", "--what", "book", "--out", game.root / "book.pdf")
    with pdfplumber.open(game.root / "book.pdf") as book:
        text = book.pages[2].extract_text()
    assert "THE MAP" in text and "1 Cellar" in text


def test_an_added_pin_keeps_windows_line_ends():
    text = with_pin(ours("{at: [1, 2], label: A}").replace("\n", "\r\n"), 0, (3, 4), "Row")
    assert text.count("\n") == text.count("\r\n") and "[[Row]]" in text


@pytest.mark.parametrize("seed", range(3))
def test_no_garbled_map_crashes_or_shows_a_hidden_pin(seed):
    random = Random(seed)
    sound = [
        ours("{at: [1, 2], note: [[Row]]}", "at: [3, 4]\n    label: ZQX\n    hidden: true"),
        leaflet("bounds: [[0, 0], [9, 9]]", "maxZoom: 5", "marker: secret, 1, 2, , ZQX"),
    ]
    slips = ["", " ", "\n", "\t", *"[]{},:#-'\"9é"]
    for _ in range(400):
        text = random.choice(sound)
        at = random.randrange(text.index("\n") + 1, len(text) - 4)
        text = text[:at] + random.choice(slips) + text[at + random.randrange(2) :]
        note = read_note(
            NoteFile(text.encode()), NoteSettings(WORDS, TABLE, False, frozenset())
        ).note
        is_still_marked = "\n    hidden: true\n" in text or "marker: secret," in text
        assert not (is_still_marked and "ZQX" in repr(note)), text
