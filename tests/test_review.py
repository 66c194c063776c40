"""`review`: one question for each doubt, asked once."""

import json
import os
import sys

import pytest

from tests.terminals import spawn
from zidara_journal.notes import read_all


def questions(game, kind=""):
    found = json.loads(game.run("review", "--json"))
    return [each for each in found if each["id"].startswith("property") == (kind == "property")]


NOTES = {
    "key DM": ("{}.md", "---\npublish: true\nDM: Ana\n---\nZQX"),
    "key Draft": ("{}.md", "---\nDraft: 12 ft\n---\nZQX"),
    "key draft: false and published: false": (
        "{}.md",
        "---\npublished: false\ndraft: false\n---\nZQX",
    ),
    "key status: draft": ("{}.md", "---\nstatus: draft\n---\nZQX"),
    "tag ShopKeeper": ("{}.md", "---\ntags: [ShopKeeper]\n---\nZQX"),
    "folder Hidden Valley": ("Hidden Valley/{}.md", "ZQX"),
    "file Hidden Cove": ("{}/Hidden Cove.md", "# Hidden Cove\n\nZQX"),
    "callout Private Jenkins": ("{}.md", "> [!quote] Private Jenkins\n> ZQX"),
    "column DM": ("{}.md", "| Session | DM |\n|-|-|\n| 1 | ZQX |\n| 2 | Bo |"),
}


@pytest.mark.parametrize(("id", "note"), NOTES.items(), ids=NOTES)
def test_one_answer_settles_every_place_and_a_new_note_asks_again(game, id, note):
    file, text = note
    for name in "ABC":
        game.write(file.format(name), text)
    [question] = questions(game)
    assert question["id"] == id and len(question["places"]) == 3
    assert "ZQX" not in game.public() and "1 question waits" in game.run("build", "--no-pdf")
    game.run("review", "--show", id)
    assert "ZQX" in game.public() and questions(game) == []
    game.write(file.format("D"), text.replace("ZQX", "LATER"))
    lasts = id.startswith(("key", "column"))
    assert ("LATER" in game.public()) == lasts and len(questions(game)) == (0 if lasts else 1)
    game.run("review", "--hide", id)
    assert "ZQX" not in game.public() and questions(game) == []


def test_a_question_has_its_place_a_suggestion_and_its_text(game):
    game.write("Light.md", "---\na: 1\n---\n%% a\nb %%\n## The Lighthouse Keeper\n\nOld Tom.")
    game.write("Inn.md", "Ale.\n\nNote to GM: he lies.")
    assert questions(game) == [
        {"id": "heading The Lighthouse Keeper", "places": ["Light.md:6"], "suggested": "public"},
        {"id": "line Note to GM", "places": ["Inn.md:3"], "suggested": "hidden"},
    ]
    assert "Old Tom." in game.run("review")


def test_no_answer_changes_a_sure_mark(game):
    game.write("A.md", "---\nDM: Ana\n---\nOPEN\n\nDM: ZQX").write(
        "B.md", "---\nDM: true\n---\nZQX"
    )
    game.write(
        "C.md", "---\nhidden: true\npublished: false\ndraft: false\n---\n## Hidden Valley\nZQX"
    )
    assert [each["id"] for each in questions(game)] == ["key DM"]
    assert "no question" in game.run("review", "--show", "line DM", code=2)
    game.write("campaign.yaml", "marks: {show: {key DM: all, line DM: all, key hidden: all}}\n")
    assert "OPEN" in game.public() and "ZQX" not in game.public()


def test_a_renamed_note_asks_again(game):
    game.write("A.md", "## Hidden Valley\n\nZQX").run("review", "--show", "heading Hidden Valley")
    (game.root / "A.md").rename(game.root / "B.md")
    assert "ZQX" not in game.public() and len(questions(game)) == 1


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("quartz.config.ts", 'x = {ignorePatterns: [\n  "Later", // mine\n  ".obsidian",\n]}'),
        (
            "quartz.config.yaml",
            "configuration:\n  ignorePatterns:\n    - private\n    - Later/**\n",
        ),
    ],
)
def test_a_folder_that_quartz_ignores(game, file, text):
    game.write(file, text).write("content/Later/Ambush.md", "ZQX").write("content/Inn.md", "OPEN")
    assert "ZQX" not in game.public() and "OPEN" in game.public()
    game.run("review", "--show", questions(game)[0]["id"])
    assert "ZQX" in game.public()


@pytest.mark.parametrize(
    "copy", ["Plot 2", "Plot (Konflikt 2027-01-02)", "Plot - old", "Copy of Plot"]
)
def test_a_copy_from_before_a_note_was_hidden(game, copy):
    game.write("Plot.md", "---\nhidden: true\n---\nZQX").write(f"{copy}.md", "ZQX")
    assert "ZQX" not in game.public()
    assert [each["id"] for each in questions(game)] == [f"copy {copy}.md"]


def test_a_tag_with_no_space_before_it(game):
    assert "ZQX" not in game.write("A.md", "Tags:#secret\n\nZQX").public()


def test_a_sheet_with_a_doubtful_key_and_one_with_only_a_doubtful_name(sample):
    sample.faction("Hidden Hand", power="d4", wealth="d4").faction(
        "Zqx", power="d4", wealth="d4", DM="Ana"
    )
    assert "Hidden Hand" in sample.public() and "Zqx" not in sample.public()
    sample.run("review", "--show", "key DM")
    assert "Zqx" in sample.public()


def test_the_crew_may_have_a_secret(sample):
    public = sample.replace("party.md", "power:", "secret: ZQX\npower:").public()
    assert "Open the gallery" in public and "ZQX" not in public


def test_properties_are_offered_and_join_the_one_list(game):
    game.write("campaign.yaml", "# Mine\nsettings:\n    seed: s\n    properties: [age]  # Kept\n")
    game.write("A.md", "---\nage: 4\ntrade: Smith\ncult: ZQX\n---\nA `= this.trade`.")
    game.write("GM/B.md", "---\nplot: ZQX\n---\n`= this.cult`")
    assert [(each["id"], each["suggested"]) for each in questions(game, "property")] == [
        ("property cult", "hidden"),
        ("property trade", "public"),
    ]
    game.run("review", "--show", "property trade", "--hide", "property cult")
    assert "Smith" in game.public() and "ZQX" not in game.public()
    assert questions(game, "property") == []
    assert all(
        each in game.read("campaign.yaml")
        for each in ("# Mine", "# Kept", "    properties: [age, trade]")
    )


def test_losing_the_only_note_that_says_publish_publishes_nothing(game):
    game.write("A.md", "---\npublish: true\n---\nOPEN").write("B.md", "ZQX").site()
    (game.root / "A.md").unlink()
    assert "ZQX" not in game.public()


def test_a_fault_in_the_only_note_that_says_publish_publishes_nothing(game):
    game.write("A.md", "---\npublish: true\na: [\n---\nOPEN").write("B.md", "ZQX")
    assert "ZQX" not in game.public()


def test_build_gives_warnings_of_one_kind_as_one_line(game):
    for number in range(9):
        game.write(f"N{number}.md", f"![[gone{number}.png]]")
    [line] = [each for each in game.run("build", "--no-pdf").splitlines() if "warning:" in each]
    assert "9 like this" in line and "N0.md:1" in line and "N1.md:1" in line
    assert game.run("check").count("isn't in the campaign") == 9


def die(*_):
    os._exit(9)


def test_a_worker_that_is_killed(game, monkeypatch):
    parent, encoded = os.getpid(), read_all.read_note
    monkeypatch.setattr(read_all, "WORTH_A_POOL", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(
        read_all, "read_note", lambda *a: encoded(*a) if os.getpid() == parent else die()
    )
    assert "cut short" in game.write("A.md", "A note of its own.").run("build", code=1)


def test_at_a_terminal_it_is_one_list_to_tick(game):
    game.write("A.md", "## Hidden Valley\n\nOPEN").write("B.md", "Note to GM: ZQX")
    review = spawn(
        sys.executable,
        ["-m", "zidara_journal", "review", str(game.root)],
        encoding="utf-8",
        timeout=60,
    )
    review.expect("Tick those")
    review.send(" \r")
    review.expect("No questions wait")
    assert "OPEN" in game.public() and "ZQX" not in game.public()


def test_a_yes_goes_on_to_what_it_uncovers(game):
    game.write("A.md", "---\nDM: Ana\ntrade: Smith\n---\nA `= this.trade`.")
    arguments = ["-m", "zidara_journal", "review", str(game.root)]
    review = spawn(sys.executable, arguments, encoding="utf-8", timeout=60)
    review.expect("A yes publishes the whole of each note")
    review.expect("Tick those")
    review.send(" \r")
    review.expect("Tick the properties")
    review.send("\r")
    review.expect("No questions wait")
    assert "Smith" in game.public()


@pytest.mark.parametrize(
    ("why", "id"),
    [
        ("They meet (hidden door: ZQX).", "words (hidden door: ZQX)"),
        ("They meet. GM: ZQX", "words GM: ZQX"),
        ("They meet. GM note: ZQX", None),
        ("They meet (GM: ZQX).", None),
    ],
)
def test_a_scenes_reason_is_asked_about_by_its_words(sample, why, id):
    sample.run("record", "--why", why, "--faction", "The Quiet Order", "--set", "power=d12")
    for _ in range(2):
        assert "They meet" in sample.public() and "ZQX" not in sample.public()
        assert [each["id"] for each in questions(sample)] == ([id] if id else [])
        sample.run("resolve")
    if id:
        sample.run("review", "--show", id)
        assert "ZQX" in sample.public()


def test_a_sheets_words_are_asked_about(sample):
    sample.faction("Hidden Hand", power="d4", wealth="d4", want="Peace. Note to GM ZQY: ZQX")
    public = sample.public()
    assert "Hidden Hand" in public and "Peace." in public and "ZQ" not in public
    assert [each["id"] for each in questions(sample)] == ["words Note to GM ZQY: ZQX"]
