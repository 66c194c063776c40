"""A link to a note that isn't there may be one to a hidden note that has gone."""

import json

import pytest
from PIL import Image

HIDDEN = "---\nhidden: true\n---\nA spy."
USES = [
    '---\nboss: "[[Zqx]]"\n---\n',
    '---\nboss: ["[[People/Zqx|zqx]] (zqx)", Al]\n---\nIs `= this.boss`, `VIEW[{boss}]`',
    '---\nboss: [{who: "[[Zqx]]", is: zqx}]\n---\n',
    "---\nboss: People/Zqx\n---\n",
    "---\nboss: People/Zqx.md\n---\n",
    '---\nboss: "Under [zqx](People/Zqx.md)"\n---\n',
    "boss:: [[Zqx]]",
    '---\nboss: "[[Zqx]]"\n---\n```dataview\nTABLE file.outlinks GROUP BY boss\n```',
]


def questions(game):
    return {each["id"]: each["places"] for each in json.loads(game.run("review", "--json"))}


@pytest.fixture
def town(game):
    game.write("campaign.yaml", "properties: [boss]").write("People/Zqx.md", HIDDEN)
    return game.write("People/Al.md", "A smith.")


@pytest.mark.parametrize("text", USES)
def test_deleting_a_hidden_note_shows_nothing_more(town, text):
    before = town.write("A.md", text).site()
    assert "zqx" not in town.public().lower() and not questions(town)
    (town.root / "People/Zqx.md").unlink()
    assert town.site() == before and list(questions(town)) == ["link Zqx"]


@pytest.mark.parametrize(
    "fence",
    [
        'map\nimage: map.png\npins:\n- {at: [5, 5], note: "[[Zqx]]", label: zqx}',
        'map\nimage: map.png\npins:\n- {at: [5, 5], label: "Home of [[Zqx]]"}',
        "leaflet\nimage: [[map.png]]\nbounds: [[0, 0], [9, 9]]\nmarker: default, 5, 5, [[Zqx]]",
    ],
)
def test_a_pin_for_a_deleted_note_stays_off_the_map(town, fence):
    Image.new("RGB", (9, 9)).save(town.root / "map.png")
    before = town.write("A.md", f"```{fence}\n```").site()
    (town.root / "People/Zqx.md").unlink()
    assert town.site() == before and "zqx" not in town.public().lower()


def test_renaming_a_hidden_note_that_a_sheet_and_a_scene_name(town):
    town.faction("Ash", power="d6", wealth="d6", face="[[Zqx]]", want="To serve [[Zqx]]")
    town.run("record", "--why", "They met [[Zqx]].", "--faction", "Ash", "--set", "power=d8")
    before = town.site()
    assert "zqx" not in town.public().lower()
    (town.root / "People/Zqx.md").rename(town.root / "People/Other.md")
    assert town.site() == before and "Zqx" not in town.run("status", "--players")
    town.run("review", "--show", "link Zqx")
    assert "To serve Zqx" in town.public()


def test_deleting_a_hidden_file(town):
    town.write("GM/zqx.pdf", "%PDF").write("A.md", "---\nboss: zqx.pdf\n---\n")
    before = town.site()
    (town.root / "GM/zqx.pdf").unlink()
    assert town.site() == before and "“zqx.pdf” isn't in the campaign" in town.run("check")


def test_many_unwritten_notes_are_one_question_whose_answer_is_for_those_names(town):
    links = ", ".join(f'"[[{name}]]"' for name in ("Bo", "Cy", "Di", "Ed", "Zqx"))
    town.write("A.md", f"---\ntitle: A\nboss: [{links}, and/or]\n---\n")
    assert questions(town) == {"link to missing notes": ["A.md:3"]}
    assert "“Bo”, “Cy”, “Di”, “Ed” in" in " ".join(town.run("review").split())
    town.run("review", "--show", "link to missing notes")
    (town.root / "People/Zqx.md").unlink()
    assert "Bo, Cy, Di, Ed, and/or" in town.public() and "Zqx" not in town.public()
    assert list(questions(town)) == ["link Zqx"]
