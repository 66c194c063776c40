"""What the desk tells a GM who is writing a note or a sheet."""

import pytest

from tests.desks import Desk, words


def test_a_new_note_keeps_the_name_that_was_typed(sample):
    Desk(sample.root).post("/write", {"title": 'Café d\'Or: "back/room"?', "folder": "Places"})
    assert "back/room" in sample.page("notes/places/cafe-dor-back-room.html")


def test_the_preview_says_when_words_name_something_hidden(sample):
    sample.faction("The Red Veil", power="d6", wealth="d6", hidden=True)
    desk = Desk(sample.write("Inn.md", "Ale.").write("Plot.md", "---\nhidden: true\n---\n").root)

    def preview(text):
        return words(desk.post("/write/Inn.md", {"q:body": text}, drawn_at="/write/Inn.md"))

    assert "a link to “Plot”, a hidden note" in preview("See [[Plot]].")
    assert "name something hidden: The Red Veil." in preview("See The Red Veil.")
    assert "name something hidden" not in preview("See (GM: The Red Veil).")


def test_a_sheet_says_where_play_has_moved_on(game):
    sheet = "---\npower: d6\nwealth: d6\nagendas: [Dig]\nqueue: [Build, Rule]\ntags: [Sly]\n---\n"
    game.write("campaign.yaml", "seed: a\n").write("factions/Moles.md", sheet)
    scene = {"faction": "Moles", "power": "+1", "lose": "Sly"}
    game.plan(scenes=[scene], factions=[{"faction": "Moles", "move": "scheme"}]).run("resolve")
    said = words(Desk(game.root).get("/sheets/f1"))
    assert "Its Power Now: d8" in said and "Its Wealth Now" not in said
    assert "Tag 1 Finished or lost since." in said and "Agenda 1 Finished" not in said
    assert "Queued agenda 1 Taken up already." in said and "Queued agenda 2 Taken" not in said


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("/sheets/f1", {"q:face": "Ana", "was:face": "", "q:hidden": "no", "was:hidden": "no"}),
        ("/write/factions/Moles.md", {"q:body": "Ana"}),
    ],
)
def test_an_older_form_never_takes_off_a_mark(game, path, typed):
    game.write("campaign.yaml", "seed: a\n")
    game.write("factions/Moles.md", "---\npower: d6\nwealth: d6\nhidden: true\n---\n")
    Desk(game.root).post(path, typed | {"save": ""}, drawn_at=path)
    assert "Ana" in game.read("factions/Moles.md") and "Moles" not in game.public()
