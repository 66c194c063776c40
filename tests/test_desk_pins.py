"""Placing, moving and removing pins at the desk."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from tests.desks import Desk, running, words
from tests.tables import snapshot
from tests.test_desk_in_a_browser import press, sees
from tests.test_notes import picture

PINS = "/pins/0/Coast.md"
OURS = "```map\nimage: flats.png\n{}\n```\n"
LEAFLET = "```leaflet\nid: a\nimage: [[flats.png]]\nbounds: [[0, 0], [100, 200]]\n{}\n```\n"
BARE = OURS.format("pins: []")
# In each, “Mill” is at 10, 20. What it says of that, moved to 30.5, 40; and what goes with it.
FENCES = [
    (
        OURS.format(
            "pins:\n  - {at: [1, 2], label: Café}\n  - {at: [10, 20], label: Mill}  # GM only\n"
            "  - {at: [5, 6], label: Ford}"
        ),
        ("[10, 20]", "[30.5, 40]"),
        "  - {at: [10, 20], label: Mill}  # GM only\n",
    ),
    (
        OURS.format(
            "pins:\n- {label: Unplaced}\n- label: Mill\n  at:\n    - 10\n    - 20\n  hidden: true\n"
            "# The river\n- {at: [5, 6], label: Ford}"
        ),
        ("- 10\n    - 20", "[30.5, 40]"),
        "- label: Mill\n  at:\n    - 10\n    - 20\n  hidden: true\n",
    ),
    (
        OURS.format("pins: [{label: 🏰, at: [1, 2]}, {label: Mill, at: [10, 20], hidden}]"),
        ("[10, 20]", "[30.5, 40]"),
        "{label: Mill, at: [10, 20], hidden}",
    ),
    (
        "> [!note]\n"
        + re.sub(
            "(?m)^(?=.)",
            "> ",
            OURS.format("pins:\n  - at: 10, 20\n    label: Mill\n    hidden: true"),
        ),
        ("10, 20", "[30.5, 40]"),
        ">   - at: 10, 20\n>     label: Mill\n>     hidden: true\n",
    ),
    (
        LEAFLET.format(
            "%%\nmarker: default, 1, 1, , Old\n%%\nmarker: broken\nmarker: secret, 80, 20, , Mill\n"
            "marker: default, 5, 6, , Ford"
        ),
        ("80, 20", "60, 61"),
        "marker: secret, 80, 20, , Mill\n",
    ),
    (
        LEAFLET.format(
            "marker:\n  - [default, 5, 6, , Ford]\n  - [default, 80, 20, , Mill] # GM only"
        ),
        ("80, 20", "60, 61"),
        "  - [default, 80, 20, , Mill] # GM only\n",
    ),
]


def coast(game, text=BARE):
    game.write("flats.png", picture((400, 200))).write("Wreck Row.md", "## Quay\n\nBoats.")
    return game.write("Coast.md", text.encode())


def send(desk, code=200, **form):
    return desk.post(PINS, form, code, drawn_at=PINS)


def key_of(desk, label):
    return re.search(rf'\?pin=(\w+)" data-here>{label}<', unescape(desk.get(PINS).text))[1]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(("fence", "move", "whole"), FENCES, ids=range(len(FENCES)))
def test_only_that_pin_is_moved_or_removed(game, fence, move, whole, end):
    def is_now(text):
        return (game.root / "Coast.md").read_bytes() == text.replace("\n", end).encode()

    text = f"Above.\n\n{fence}\nBelow.\n"
    desk = Desk(coast(game, text.replace("\n", end)).root)
    assert re.search(r'class="placed secret[^>]*left:10.0%;top:20.0%', desk.get(PINS).text)
    old = key_of(desk, "Mill")
    send(desk, pin=old, x="30.5", y="40")
    assert is_now(text.replace(*move))
    assert "already" in words(send(desk, 422, pin=old, remove=""))
    assert "Mill (GM only)" in words(desk.get(PINS))
    send(desk, pin=key_of(desk, "Mill"), remove="")
    assert is_now(text.replace(whole, ""))
    assert "Dock" in words(send(desk, x="1", y="1", label="Dock"))


def test_a_misspelt_note_is_asked_about(game):
    desk, before = Desk(coast(game).root), snapshot(game.root)
    said = words(send(desk, x="1", y="2", note="Wrek Row"))
    assert "Use “Wreck Row”" in said and "is on the map" not in said
    assert "Did you mean “Quay”" in words(send(desk, 422, x="1", y="2", note="Wreck Row#Quai"))
    send(desk, 422, x="1", y="2", label="Near [[Nowhere]]")
    assert snapshot(game.root) == before
    send(desk, x="1", y="2", note="Wrek Row", instead="Wreck Row")
    assert "Wreck Row" in game.page("notes/coast.html")


@pytest.mark.parametrize("name", ["Old Mill", "Places/Old Mill", "Old Mill?"])
def test_an_unwritten_note_is_started_with_its_pin(game, name):
    desk = Desk(coast(game).root)
    assert "Your words" in words(send(desk, x="1", y="2", note=name, write=""))
    send(desk, x="3", y="4", note="ZQX", hidden="yes", write="")
    assert "Old Mill" in game.page("notes/coast.html") and "ZQX" not in game.public()
    assert "leads nowhere" not in words(desk.get(PINS))


def test_a_pin_that_leads_nowhere_is_shown_and_can_be_given_its_note(game):
    desk = Desk(coast(game, OURS.format('pins: [{at: [1, 2], note: "[[Mill]]"}]')).root)
    assert "leads nowhere" in words(desk.get(PINS))
    send(desk, pin=key_of(desk, "Mill"), write="")
    assert "Mill" in game.page("notes/coast.html")


def test_a_pin_to_a_hidden_note_says_so(game):
    desk = Desk(coast(game).write("Lair.md", "---\nhidden: true\n---\n").root)
    said = words(send(desk, x="1", y="2", note="Lair"))
    assert "for you alone" in said and "Lair (GM only)" in said


def test_a_layer_isnt_named_after_its_picture(game):
    fence = "```leaflet\nimage: [[[flats.png]], [[gone.png]], [[ZQX lair.png]]]\n```\n"
    page = coast(game, fence).write("ZQX lair.png", picture((40, 20))).page("notes/coast.html")
    assert re.findall('alt="A map of (.*?)"', page) == ["Coast", "Coast, layer 2"]


def test_a_map_is_added_and_its_pin_placed_dragged_and_removed(page, game):
    with running(coast(game, "The shore.\n").root) as address:
        page.goto(address)
        page.goto(f"{address.partition('?')[0]}write/Coast.md")
        page.get_by_label("Add a map").set_input_files(game.root / "flats.png")
        expect(page.locator(".paper .atlas img")).to_be_visible()
        press(page, "Place a pin", "link")
        image = page.locator("#pinning img")
        expect(image).to_have_js_property("complete", True)
        box = image.bounding_box()
        image.click(position={"x": box["width"] / 4, "y": box["height"] / 2})
        page.keyboard.type("Wrek Row\n")
        press(page, "Use “Wreck Row”")
        sees(page, "The pin is on the map")
        page.locator(".placed b").click()
        expect(page.get_by_role("button", name="Move it")).to_be_visible()
        page.locator("#new-pin").drag_to(image, target_position={"x": box["width"] * 0.75, "y": 20})
        press(page, "Move it")
        sees(page, "The pin is moved")
        assert re.search(
            r'\[7[45](\.\d)?, \d(\.\d)?\]\s+note: "\[\[Wreck Row', game.read("Coast.md")
        )
        press(page, "Wreck Row", "link")
        press(page, "Remove this pin")
        sees(page, "The pin is off the map")
        assert game.read("Coast.md").startswith("The shore.\n\n```map\n")
        assert "Wreck" not in game.read("Coast.md") and page.errors == []
        page.close()
