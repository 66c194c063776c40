"""The editor's preview, its pictures, and the names and files that it can't use."""

from io import BytesIO
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.desks import HOME, Desk, words
from tests.tables import snapshot
from tests.test_desk_in_a_browser import press
from tests.test_desk_keeps_words import PNG, add, desk, opened  # noqa: F401 (a fixture)
from tests.test_desk_pins import OURS, coast
from tests.test_notes import picture

ODD = [
    "a" * 300,
    "é" * 200,
    "a/" * 3000 + "a",
    "A.md/b",
    "a\0b",
    "a\nb",
    "Folder",
    "%",
    "a//b",
    "🏰",
]


def test_a_map_in_a_draft_is_drawn_without_its_hidden_pins(game):
    pins = "pins: [{at: [1, 2], label: Mill}, {at: [3, 4], label: ZQX, hidden}, {at: [5, 6], note: No}]"
    at = Desk(coast(game, OURS.format(pins)).root)
    reply = at.post("/write/Coast.md", {"q:body": f"Above.\n\n{OURS.format(pins)}"})
    seen = reply.text.partition("As players will see it")[2]
    assert "Mill" in seen and "ZQX" not in seen


@pytest.mark.parametrize("name", ODD, ids=range(len(ODD)))
def test_an_odd_path_gets_a_plain_message(game, name):
    at = Desk(game.write("A.md", "a").write("Folder.md/B.md", "b").root)
    for start in (
        "/write/",
        "/file/",
        "/pins/0/",
        "/sheets/new?note=",
        "/site/gm/",
        "/see/gm?file=",
    ):
        path = f"{start}{quote(name)}.md"
        form = {"version": "absent", "save": "", "q:body": "Mine"}
        for method in ("GET", "POST"):
            reply = at.client.open(
                path,
                HOME,
                method=method,
                data=form,
                headers={"Origin": HOME},
                follow_redirects=True,
            )
            assert reply.status_code < 500 and str(game.root) not in reply.text, (method, start)
    reply = at.client.post(
        "/write", HOME, data={"title": name, "folder": name}, headers={"Origin": HOME}
    )
    assert reply.status_code < 500


def test_unclosed_front_matter_is_explained(game):
    at, text = Desk(game.write("A.md", "a").root), "---\nhidden: true\nZQX"
    mend = "never closed. End it with a line of three dashes"
    assert mend in words(at.post("/write/A.md", {"q:body": text}))
    assert mend in words(
        at.post("/write/A.md", {"q:body": text, "save": ""}, drawn_at="/write/A.md")
    )
    assert mend in words(at.get("/write/A.md")) and "ZQX" in game.read("A.md")
    assert mend not in words(at.post("/file/A.md", {"text": "---\nhidden: true\n---\nZQX"}))
    # A redirect would tell the browser that these words were saved.
    assert "Mine" in words(at.post("/write/A.md", {"q:body": "Mine", "save": ""}, 422))


def test_properties_may_be_pasted_with_their_rules(game):
    form = {"q:front": "---\nhidden: true\n---\n", "save": ""}
    Desk(game.write("A.md", "a\n").root).post("/write/A.md", form, drawn_at="/write/A.md")
    assert game.read("A.md") == "---\nhidden: true\n---\na\n"


def test_a_cover_is_taken_off(game):
    at = Desk(game.root)
    at.post("/settings", {"picture": (BytesIO(picture()), "a.png")})
    assert "Take the cover off" in words(at.get("/settings"))
    at.post("/settings", {"no_cover": "yes"})
    assert "cover" not in game.read("campaign.yaml")


def test_a_new_session_takes_a_title(game):
    Desk(game.root).post("/write", {"session": "", "title": "Low tide"})
    assert "Sessions/Session 1 - Low tide.md" in snapshot(game.root)


@pytest.mark.parametrize("has_clicked", [False, True])
def test_a_picture_at_the_end_goes_above_gm_notes(desk, sample, has_clicked):  # noqa: F811
    sample.write("A.md", "Ale (GM: sour).\n\n## GM Notes\nZQX\n")
    box = opened(desk, "A.md")
    if has_clicked:
        box.press("Control+End")
    desk.get_by_label("Add a picture").set_input_files(PNG)
    expect(desk.locator(".paper img")).to_be_visible()
    above, below = box.input_value().split("![[")
    assert above == "Ale (GM: sour).\n\n" and below.endswith("]]\n\n## GM Notes\nZQX\n")
    press(desk, "Keep it for me")
    expect(desk.locator(".paper img")).to_have_count(0)
    assert box.input_value().startswith("Ale (GM: sour).\n\n## GM Notes\nZQX\n\n![[")


def test_a_picture_stays_in_gm_notes_that_are_being_written(desk):  # noqa: F811
    box = opened(desk)
    add(box, "\n## GM Notes\nThe lair: ")
    desk.get_by_label("Add a picture").set_input_files(PNG)
    expect(desk.locator("#notices")).to_contain_text("players won’t see it")
    assert "The lair: ![[" in box.input_value()
    press(desk, "Let them see it")
    expect(desk.locator(".paper img")).to_be_visible()
