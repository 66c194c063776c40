"""Renaming and removing notes and factions."""

import pytest

from tests.desks import Desk, words
from tests.tables import snapshot
from tests.test_notes import picture

FOLLOWS = {
    "[[Inn]] ![[Inn#Rooms]] [[inn|the pub]]": "[[Old Mill]] ![[Old Mill#Rooms]] [[Old Mill|the pub]]",
    "[a](Inn.md) [b](<Inn.md#Rooms>)": "[a](Old%20Mill.md) [b](<Old Mill.md#Rooms>)",
    '---\nhome: "[[Inn]]"\n---\n': '---\nhome: "[[Old Mill]]"\n---\n',
    "| a |\n|-|\n| [[Inn\\|pub]] |": "| a |\n|-|\n| [[Old Mill\\|pub]] |",
    "a\r\n[[Inn]]\r\n": "a\r\n[[Old Mill]]\r\n",
    "```map\nimage: m.png\npins:\n  - {at: [1, 1], note: Inn}\n```": "```map\nimage: m.png\npins:\n  - {at: [1, 1], note: Old Mill}\n```",
}
STAYS = ["`[[Inn]]`", "```\n[[Inn]]\n```", "Inn, and [[Inn Road]]", "[a](https://a.b/Inn.md)"]


@pytest.mark.parametrize(("old", "new"), [*FOLLOWS.items(), *zip(STAYS, STAYS, strict=True)])
def test_links_follow_and_code_is_left_alone(game, old, new):
    game.write("Inn.md", "## Rooms\n").write("A.md", old.encode()).write("m.png", picture())
    before = snapshot(game.root)
    game.run("rename", "Inn", "Old Mill")
    assert (game.root / "A.md").read_bytes() == new.encode()
    game.run("revert")
    assert snapshot(game.root) == before


def test_a_face_and_an_answer_follow(game):
    game.write("Hidden Ana.md", "OPEN").faction(
        "Ash", power="d6", wealth="d6", face="[[Hidden Ana]]"
    )
    game.play().run("review", "--show", "file Hidden Ana")
    game.run("rename", "Hidden Ana", "People/")
    assert "OPEN" in game.page("notes/people/hidden-ana.html")
    game.run("rename", "Hidden Ana", "Ana")
    assert "[[Ana]]" in game.read("factions/ash.md") and "No problems" in game.run("check")


@pytest.mark.parametrize(
    ("file", "to"),
    [
        ("GM/Plot.md", "Places/"),
        ("Plot (secret).md", "Plot"),
        ("Act Three/Plot.md", "/Plot"),
        ("Out/Plot.md", "/Plot"),
    ],
)
def test_a_rename_never_unhides(game, file, to):
    game.write(file, "ZQX").write("Act Three/A.md", "").write("Out/B.md", "")
    game.write("campaign.yaml", "seed: a\nexclude: [Out]\nmarks: {hide: [folder Act Three]}\n")
    game.run("rename", file, to)
    assert "ZQX" not in game.public()


def test_a_note_hidden_by_its_name_in_review_stays_so(game):
    game.write("Plot.md", "ZQX").run("review", "--hide", "file Plot")
    game.run("rename", "Plot", "Story")
    assert "ZQX" not in game.public()
    game.write("Act Three/End.md", "ZQX").run("review", "--hide", "file End")
    game.run("remove", "End")
    assert "ZQX" not in game.public()


def test_a_bookmark_leads_to_the_new_page(game):
    game.write("Inn.md", "Ale.").run("rename", "Inn", "Pub")
    game.run("rename", "Pub", "Places/Tavern")
    assert "places/tavern.html" in game.page("notes/inn.html")
    game.write("Places/Tavern.md", "---\nhidden: true\n---\nAle.")
    assert "tavern" not in game.public().lower()


def test_deleting_a_hidden_note_doesnt_publish_its_name(game):
    game.write("ZQX.md", "---\nhidden: true\n---\n").write("A.md", "See [[ZQX]].")
    game.run("remove", "ZQX")
    assert "ZQX" not in game.public() and not (game.root / "ZQX.md").exists()


def test_a_faction_that_no_entry_knows_leaves_no_trace(game):
    game.faction("Ash", power="d6", wealth="d6").play()
    game.faction("Zqx", power="d6", wealth="d6")
    game.faction("Elm", power="d6", wealth="d6", relations={"Zqx": "Enemy"}).run("open")
    assert "leaves no trace" in game.run("remove", "Zqx")
    game.run("resolve")
    assert "zqx" not in game.public().lower()
    assert not any(b"Zqx" in data for data in snapshot(game.root).values())


def test_a_faction_in_the_journal_keeps_its_past(game):
    game.faction("Ash", power="d6", wealth="d6").faction("Elm", power="d6", wealth="d6").play()
    game.run("remove", "Elm")
    game.run("resolve")
    assert [each["name"] for each in game.status()["gone"]] == ["Elm"]


def test_at_the_desk_a_deleted_note_and_an_earlier_version_come_back(game):
    desk = Desk(game.write("Inn.md", "First.\n").root)
    desk.post("/write/Inn.md", {"q:body": "Second.\n", "save": ""}, drawn_at="/write/Inn.md")
    assert "Renamed “Inn” to “Pub”. " in words(desk.post("/rename/Inn.md", {"name": "Pub"}))
    assert "First." in words(desk.get("/versions/Pub.md"))
    assert "Deleted the note “Pub”. Undo" in words(desk.post("/delete/Pub.md"))
    desk.post("/changes/3")
    assert "has been taken back" in words(desk.post("/changes/3"))
    desk.post("/versions/Pub.md", {"before": "1"})
    assert game.read("Pub.md") == "First.\n"


def test_an_earlier_version_stays_hidden_and_its_links_follow(game):
    game.write("GM/Spy.md", "ZQX").write("Row.md", "").write("Inn.md", "Old, by [[Row]].\n")
    game.run("rename", "Spy", "People/")
    game.run("rename", "Row", "Lane")
    game.run("rename", "Lane", "Places/Street")
    desk = Desk(game.root)
    desk.post("/write/Inn.md", {"q:body": "New.\n", "save": ""}, drawn_at="/write/Inn.md")
    desk.post("/versions/People/Spy.md", {"before": "1"})
    desk.post("/versions/Inn.md", {"before": "2"})
    assert "ZQX" not in game.public() and game.read("Inn.md") == "Old, by [[Street]].\n"


def test_taking_back_a_move_names_what_it_unhides(game):
    game.write("Isaude.md", "A pilot.").run("rename", "Isaude", "GM/")
    assert "what was hidden: Isaude." in game.run("revert")


def test_a_notes_property_follows_a_faction(game):
    game.faction("Ash", power="d6", wealth="d6").write("Ana.md", '---\nside: "[[Ash]]"\n---\n')
    game.run("rename", "Ash", "Elm")
    assert "[[Elm]]" in game.read("Ana.md")
