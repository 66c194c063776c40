"""What `exclude` names stays from players when it is renamed or moved."""

import pytest

from tests.desks import Desk, words


def excluding(game, entry):
    game.write("campaign.yaml", f"# exclude the Plots\nexclude:\n  - '*.wip.md'\n  - '{entry}'\n")
    return game.write("Plots/Plots.md", "ZQX").write("Plots/Heist.md", "ZQX").write("A.md", "OPEN")


@pytest.mark.parametrize("entry", ["Plots", "plots/", "./Plots/*", "Plots/*.md", "**/Plots/**"])
@pytest.mark.parametrize("command", ["build --no-pdf", "check", "status --players", "resolve"])
def test_renaming_an_excluded_folder_stops_what_is_for_players(sample, entry, command):
    excluding(sample, entry).write(".gitignore", "Plots\n").write(".trash/Plots/Old.md", "")
    assert "ZQX" not in sample.run("check")
    (sample.root / "Plots").rename(sample.root / "Schemes")
    said = sample.run(*command.split(), code=1)
    assert "campaign.yaml:4" in said and f"“{entry}”" in said and "wip" not in said
    assert not (sample.root / "site").exists()


def test_the_gm_can_still_work_and_the_mend_is_enough(game):
    assert "ZQX" not in excluding(game, "**/Plots/**").public()
    (game.root / "Plots").rename(game.root / "Schemes")
    assert "OPEN" in game.public("--gm") and game.run("status")
    assert "ZQX" not in game.replace("campaign.yaml", "/Plots/", "/Schemes/").public()


def test_moving_an_excluded_note(game):
    excluding(game, "Plots/Heist.md")
    (game.root / "Plots/Heist.md").rename(game.root / "Heist.md")
    assert "campaign.yaml:4" in game.run("build", "--no-pdf", code=1)


def test_a_folder_of_a_built_site_is_not_the_one_that_was_excluded(game):
    game.write("A.md", "OPEN").site()
    game.write("campaign.yaml", "exclude: Notes")
    assert "“Notes”" in game.run("build", "--no-pdf", code=1)


def test_what_may_well_be_absent(game):
    (game.root / "Elsewhere").mkdir()
    entries = "[.obsidian, site, node_modules, '*.draft.md', 'Old*', 'Elsewhere/*']"
    game.write("campaign.yaml", f"exclude: {entries}").write("A.md", "OPEN")
    assert "OPEN" in game.public() and "No problems" in game.run("check")


def test_the_desk_asks_where_it_has_gone(game):
    excluding(game, "Plots/*").replace("campaign.yaml", "*.wip.md", "Gone")
    (game.root / "Plots").rename(game.root / "Schemes")
    desk = Desk(game.root)
    assert "Where has this gone?" in words(desk.get("/review", 409))
    desk.post("/review/excluded", {"entry": "Plots/*", "place": "Shcemes"}, 422)
    desk.post("/review/excluded", {"entry": "Plots/*", "place": "Schemes"}, 409)
    desk.post("/review/excluded", {"entry": "Gone", "gone": ""})
    assert "ZQX" not in game.public() and "Schemes/*" in game.read("campaign.yaml")
