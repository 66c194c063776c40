"""Other tools' marks, innocent text that an answer frees, and what review shows of both."""

import json
import re

import pytest

from tests.desks import Desk, words

KANKA = """# Ana

**Visibility:** Public

---
## Entry

OPEN is a smith.

## Her debts

ZQX holds them.
"""


def ids(game, *more):
    found = json.loads(game.run("review", "--json", *more))
    return [each["id"] for each in found if not each["id"].startswith("property")]


def test_a_kanka_post_waits_for_review(game):
    public = game.write("Ana.md", KANKA).public()
    assert "OPEN" in public and "ZQX" not in public and ids(game) == ["post Her debts"]


@pytest.mark.parametrize(
    "text",
    [
        "**GM:** Ana ZQX",
        "> GM: You see a door ZQX\n\n> Jo: I open it",
        "---\nvisibility: 30 ft\n---\nZQX",
    ],
)
def test_an_answer_frees_those_very_words_and_no_others(game, text):
    assert "ZQX" not in game.write("A.md", text).public()
    [id] = ids(game, "--all")
    game.run("review", "--show", id)
    public = (
        game.write("B.md", "**GM:** LATER")
        .write("C.md", "---\nvisibility: gm\n---\nLATER")
        .public()
    )
    assert "ZQX" in public and "LATER" not in public


@pytest.mark.parametrize("text", ["%% ZQX %%", "---\nhidden: true\n---\nZQX"])
def test_no_answer_frees_what_says_so_outright(game, text):
    assert ids(game.write("A.md", text), "--all") == []


def test_one_name_is_asked_about_once(game):
    game.write("Hidden Cove.md", "---\ntitle: Hidden Cove\n---\n# Hidden Cove\n\nZQX")
    [id] = ids(game)
    game.run("review", "--show", id)
    assert "ZQX" in game.public() and ids(game) == []


def test_the_editor_and_the_build_agree_on_a_copy(game):
    game.write("Plot.md", "---\nhidden: true\n---\n").write("Plot 2.md", "ZQX")
    assert "ZQX" not in game.public()
    assert "Players don’t get this page" in words(Desk(game.root).get("/write/Plot 2.md"))


def test_earlier_answers_are_shown_as_they_were_given(game):
    game.write("Hidden Coves/A.md", "Gulls.").write("B.md", "## Hidden Valley\n\nGreen.")
    game.run("review", "--show", "folder Hidden Coves", "--hide", "heading Hidden Valley")
    page = Desk(game.root).get("/review?all")
    assert sorted(re.findall(r'value="(\w+)" checked', page.text)) == ["hidden", "public"]
    assert "probably hidden" not in words(page)
