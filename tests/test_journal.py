"""Entries, undo, the plan's comments, and sheets that are edited in play."""

import pytest

from tests.tables import EXAMPLES, ROOT, Game, run, snapshot
from zidara_journal.campaign.campaign import load

ESTATE, NAME = "factions/vane-estate.md", "The Vane Estate"


@pytest.fixture
def played(sample):
    sample.run("resolve")
    return sample


def test_a_dry_run_writes_nothing(sample):
    before = snapshot(sample.root)
    assert "“Vane comes home” fell to d8" in sample.run("resolve", "--dry-run")
    assert snapshot(sample.root) == before


def test_status_at_an_earlier_downtime(played):
    played.run("resolve", "--count", 2)
    dice = [played.status("--at", at)["factions"][2]["agendas"][0]["die"] for at in (0, 1)]
    assert dice == ["d10", "d8"]


@pytest.mark.parametrize("form", ["markdown", "yaml"])
def test_three_undos_and_three_resolves_lose_nothing(sample, form):
    suffix = {"markdown": "md", "yaml": "yaml"}[form]
    sample.replace("campaign.yaml", "seed:", f"entries: {form}\nseed:").run("resolve", "--count", 2)
    sample.replace(ESTATE, "wealth: d10", "wealth: d4").faction(
        "Late", power="d4", wealth="d4"
    ).run("resolve")
    opening = " ".join(load(sample.root).history[0].entry.recap.split()[:5])
    sample.replace(f"journal/001.{suffix}", opening, "My own words.")
    sample.replace(
        f"journal/001.{suffix}",
        "title: The carriage turns back\ndate",
        "title: Renamed\nmood: grim\ndate",
    )
    sample.write("next.yaml", "# Half planned.\ntitle: Fourth\n")
    status = sample.status()
    for _ in range(3):
        sample.run("undo")
    assert "# no move given, so the d6 picks one" in sample.read("next.yaml")
    sample.replace("campaign.yaml", "lantern", "another")
    sample.run("resolve", "--count", 3)
    assert sample.status() == status
    assert sample.status("--at", 2)["factions"][-1]["wealth"] != "d4"
    assert len(sample.status("--at", 2)["factions"]) == 3
    assert sample.read("next.yaml") == "# Half planned.\ntitle: Fourth\n"
    assert all(
        words in sample.read(f"journal/001.{suffix}")
        for words in ("My own words.", "title: Renamed", "mood: grim")
    )
    assert not snapshot(sample.root / "journal/undone")


def test_prose_comes_back_flagged_if_the_results_changed(played):
    played.replace("journal/001.md", "\n## GM record", "Mine.\n\n## GM record").replace(
        "journal/001.md", "events:", "# Check this.\nevents:"
    )
    played.run("undo")
    assert "results have changed" in played.replace("next.yaml", "own: 7", "own: 1").run("resolve")
    assert all(
        words in played.read("journal/001.md")
        for words in ("Mine.", "# Check this.", "%% The results changed")
    )
    assert "since changed" in played.run("check")
    assert "results changed" not in played.public()


def test_there_is_nothing_to_undo_at_first(sample):
    assert "nothing to undo" in sample.run("undo", code=1)


@pytest.mark.parametrize(
    "scenes",
    [
        "",
        "scenes: []  # none yet\n",
        "scenes:\n- why: Old.  # mine\n",
        "Scenes: Old.\n",
        "scenes:\n    -\n      why: |\n        Old.\n",
    ],
)
def test_recording_keeps_every_comment_and_scene(sample, scenes):
    typed = sample.replace("next.yaml", "crew:", f"{scenes}# The crew.\ncrew:").read("next.yaml")
    sample.run("record", "--why", "New: a fire, #2.")
    comments = [line[line.index("#") :] for line in typed.splitlines() if "#" in line]
    assert all(each in sample.read("next.yaml") for each in comments)
    assert [words in sample.run("status") for words in ("Old.", "New: a fire, #2.")] == [
        "Old." in scenes,
        True,
    ]


def test_open_adds_only_what_is_missing_and_lists_the_reminders(played):
    assert "The law has" in played.run("open")
    opened = played.read("next.yaml")
    assert "The law has" in opened
    played.run("open")
    assert played.read("next.yaml") == opened


@pytest.mark.parametrize(
    ("old", "new", "key", "value"),
    [
        ("power: d12", "power: d6", "power", "d6"),
        ("standing: Wary", "standing: Ally", "standing", "Ally"),
        ("  - Old\n", "  - New\n", "tags", ["Wealthy", "Relic: The Inkwell", "New"]),
        ("Guild: Wary", "Guild: Enemy", "relations", {"The Harbour Guild": "Enemy"}),
        ("want:", "challenge: 9\nwant:", "challenge", 9),
        ("die: d10", "die: d4", "agendas", [{"name": "Vane comes home", "die": "d4"}]),
        ("Vane comes home", "Vane returns", "agendas", [{"name": "Vane returns", "die": "d8"}]),
        ("  - {name: Vane comes home, die: d10}\n", "", "agendas", []),
    ],
)
def test_an_edit_counts_from_now_on_and_undoes_nothing(played, old, new, key, value):
    before = played[NAME]
    assert played.replace(ESTATE, old, new)[NAME][key] == value
    assert played.play()[NAME][key] == value
    if key != "agendas":
        assert played[NAME]["agendas"] == before["agendas"]
        assert played.status("--at", 1)["factions"][2][key] == before[key]
    assert "with 0 warnings" in played.run("check")


def test_the_party_sheet_can_be_edited_too(played):
    played.replace("party.md", "resolve: 2", "resolve: 3").replace(
        "party.md", "Open the gallery", "Open it"
    ).replace("party.md", "A horse and cart", "A boat")
    crew = played.play()["party"]
    assert (crew["members"][0]["resolve"], crew["goal"]["name"], crew["resources"]) == (
        3,
        "Open it",
        ["A boat"],
    )


def test_an_agenda_copied_from_the_board_to_the_sheet_is_the_same_one(played):
    played.replace("factions/quiet-order.md", "agendas: []", "agendas: Find the painted box, at d6")
    assert played["The Quiet Order"]["agendas"] == [{"name": "Find the painted box", "die": "d6"}]


def test_status_shows_where_sheet_and_board_differ(played):
    assert "“Vane comes home” fell from d10 to d8" in played.run("status")


def test_a_sheet_is_the_same_faction_by_file_name_or_alias(played):
    played.replace(ESTATE, f"name: {NAME}", "name: The Manor")
    assert played.play()["The Manor"]["agendas"][0]["die"] == "d8"
    (played.root / ESTATE).rename(played.root / "factions/manor.md")
    played.play()
    (played.root / "factions/manor.md").rename(played.root / "factions/ruin.md")
    assert "Was it renamed?" in played.replace("factions/ruin.md", "The Manor", "The Ruin").run(
        "status", code=1
    )
    played.replace("factions/ruin.md", "power:", "aliases: The Manor\npower:")
    assert played["The Ruin"]["agendas"][0]["die"] == "d8"
    assert "The Ruin" in played.page("recaps/001.html")


def test_a_removed_sheet_leaves_the_board_and_keeps_its_page(played):
    (played.root / ESTATE).unlink()
    assert f"add “left: {NAME}”" in played.run("build", code=1)
    played.write("next.yaml", f"left: {NAME}\n").run("resolve")
    assert played[NAME]["ended"] == "left"
    assert "Vane comes home" in played.page("factions/the-vane-estate.html")


@pytest.mark.parametrize("place", ["GM/vane-estate.md", ".hidden/other.md"])
def test_a_sheet_that_was_moved_away_may_have_been_hidden(played, place):
    played.write(place, played.read(ESTATE))
    (played.root / ESTATE).unlink()
    assert "looks like it" in played.run("build", code=1)
    assert played.write("next.yaml", f"left: {NAME}\n")[NAME]["ended"] == "left"


def test_new_among_notes_rolls_nothing_and_add_leaves_the_note_alone(tmp_path):
    (tmp_path / "The Watch (old).md").write_text("---\npublish: true\n---\nThey watch.")
    (tmp_path / "Plot.md").write_text("The butler.")
    before = snapshot(tmp_path)
    assert "holds your secrets" in run("new", tmp_path)
    game = Game(tmp_path)
    assert (game.status()["factions"], "publish: marked" in game.read("campaign.yaml")) == (
        [],
        True,
    )
    game.run("add", "--from", "the watch (old)")
    assert before.items() <= snapshot(tmp_path).items()
    assert "They watch." in game.page("factions/the-watch-old.html")
    assert "butler" not in game.public()
    game.replace("The Watch (old).md", "publish: true", "secret: true")
    assert "Watch" not in game.public()


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
@pytest.mark.parametrize("seed", range(8))
def test_a_new_board_is_playable(tmp_path, rules, seed):
    run("new", tmp_path, "--rules", rules, "--seed", seed, "--factions", 3 + seed % 3)
    game = Game(tmp_path)
    for command in ("add", "open", "odds", "resolve"):
        game.run(command)
    assert len({each["name"] for each in game.status()["factions"]}) == 4 + seed % 3
    assert "No problems" in game.run("check")


@pytest.mark.parametrize("name", ["low-water", "the-hollin-march", "ninefold-ferry"])
def test_the_examples_replay_without_a_warning(name):
    assert "No problems" in run("check", EXAMPLES / name)


@pytest.mark.parametrize(
    "rules", ["zidara", "operations", "zidara-queued", "operations-queued", "clocks"]
)
def test_format_1_opens_whole(tmp_path, rules):
    """These folders are frozen: never change them, and never make them again."""
    import json

    game = Game.copy_of(ROOT / "tests/format-1" / rules, tmp_path)
    expected = json.loads((ROOT / "tests/format-1" / f"{rules}.json").read_text("utf-8"))
    status = game.status()
    assert status["downtime"] == expected["downtime"]
    assert {
        each["name"]: {key: each[key] for key in expected["keys"]} for each in status["factions"]
    } == expected["factions"]
    assert all(words in game.public() for words in expected["public"])
    game.run("resolve")
    game.run("undo")
