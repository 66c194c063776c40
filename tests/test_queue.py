"""A faction's queue: the GM's own ideas, each used once and in order."""

import pytest

from tests.tables import Game, snapshot
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime.forecast import forecast

QUEUE = [
    "Open the sluice, at d6",
    {"name": "Poison the well", "hidden": True, "then": "All thirst."},
]
DONE = {"faction": "Ash", "agenda": "Rise", "die": "+1"}


def names(game, key="agendas"):
    return [each["name"] for each in game["Ash"][key]]


def published(game):
    game.run("build", "--no-pdf")
    return b"".join(snapshot(game.root / "site").values()).decode(errors="ignore").lower()


@pytest.fixture
def ash(game):
    return game.faction("Ash", power="d6", wealth="d6", agendas=["Rise, at d12"], queue=QUEUE)


def test_a_finished_agenda_and_a_scheme_take_the_queue_in_order(ash):
    assert "sluice" not in published(ash)
    ash.play({"faction": "Ash", "move": "advance", "rolled": {"own": 6, "agenda": 1}})
    assert [(e["name"], e["die"]) for e in ash["Ash"]["agendas"]] == [("Open the sluice", "d6")]
    ash.play({"faction": "Ash", "move": "scheme"})
    assert names(ash) == ["Open the sluice", "Poison the well"]
    site = published(ash)
    assert "sluice" in site and "poison" not in site and "thirst" not in site
    entry = ash.read("journal/002.md")
    ash.run("undo")
    ash.run("resolve")
    assert ash.read("journal/002.md") == entry
    assert "another result" not in ash.run("check")


def test_each_is_used_once_however_the_queue_is_edited(ash):
    ash.play(scenes=[DONE, {"faction": "Ash", "agenda": "Open the sluice", "drop": True}])
    queue = [QUEUE[0], "Ring the bell", QUEUE[1]]
    ash.faction("Ash", power="d6", wealth="d6", agendas=["Rise, at d12"], queue=queue)
    ash.plan(factions=[{"faction": "Ash", "move": "scheme"}], announced=True)
    assert "ring the bell" not in published(ash)
    ash.run("resolve")
    assert names(ash) == ["Ring the bell"]


def test_a_key_of_the_gms_own_is_no_slip_for_it(game):
    assert game.faction("Ash", power="d6", wealth="d6", queen="Maud")["Ash"]


def test_operations_proposes_the_next_goal_until_it_is_taken_up(tmp_path):
    queue = [{"name": "Dam the river", "aim": "control", "hidden": True}, "Mint a coin"]
    game = Game(tmp_path, "operations")
    game.faction("Ash", power=1, reputation=1, resources=1, size=50, wp=30, queue=queue)
    for face, expected in ((1, []), (20, ["Dam the river"])):
        game.write("next.yaml", f"factions: [{{faction: Ash, rolled: {{own: {face}}}}}]")
        game.run("resolve")
        assert names(game, "goals") == expected
    site = published(game)
    assert "dam the river" not in site and "mint a coin" not in site
    game.run("record", "--faction", "Ash", "--set", "goal=Dam the river", "--set", "gpp=+99")
    assert "Mint a coin" in game.run("open")
    assert "another result" not in game.run("check")


def test_if_no_one_steps_in_the_players_factions_hold_still(tmp_path):
    game = Game(tmp_path, "operations")
    goals = [{"name": "Win", "needs": 1, "dc": 1}]
    game.faction(
        "Ash", power=1, reputation=1, resources=9, size=50, wp=30, player=True, goals=goals
    )
    game.write("next.yaml", "factions: [{faction: Ash, operation: advance goal}]")
    campaign = load(tmp_path)
    for unopposed, happens in ((False, True), (True, False)):
        [won, *_] = forecast(campaign, campaign.turn().board, 20, 1, unopposed)
        assert bool(won.by[0]) == happens
