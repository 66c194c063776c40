"""Clocks, in every ruleset."""

import html
import re

import pytest

from tests.any_game import RULESETS, board, clock, turn
from tests.desks import Desk, words
from tests.tables import snapshot
from zidara_journal.theme.wheels import wheel

DROUGHT = {"clock": "The drought", "size": 3, "each": 1, "then": "The river is gone."}


@pytest.fixture(params=RULESETS)
def game(tmp_path, request):
    return board(tmp_path / "game", request.param)


def test_one_that_runs_by_itself_ticks_from_the_first_downtime_and_changes_the_world(game):
    turn(game, DROUGHT)
    assert clock(game, "The drought") == {
        "name": "The drought",
        "size": 3,
        "filled": 1,
        "faction": None,
    }
    turn(game)
    threads = game.page("threads.html")
    assert re.findall(r"\d: <b>(\d)</b>", threads.partition("The drought")[2])[:2] == ["1", "2"]
    assert "The river is gone" not in game.public()
    turn(game)
    turn(game)
    assert clock(game, "The drought")["filled"] == 3
    assert game.page("world.html").count("The river is gone.") == 1
    assert "The drought" not in game.page("threads.html")
    assert "with 0 warnings" in game.run("check")


def test_ticks_go_both_ways_and_stop_at_the_ends_and_it_can_be_dropped(game):
    name = {"clock": "Rust"}
    turn(
        game,
        name | {"size": 6, "filled": 2, "faction": "Ash"},
        name | {"tick": 3},
        name | {"tick": -1},
    )
    assert clock(game, "Rust") == {"name": "Rust", "size": 6, "filled": 4, "faction": "Ash"}
    turn(game, name | {"tick": -9})
    assert clock(game, "Rust")["filled"] == 0
    turn(game, name | {"drop": True})
    assert clock(game, "Rust") is None


@pytest.mark.parametrize(
    ("scene", "said"),
    [
        ({"clock": "Rust", "size": 1}, "from 2 to 24"),
        ({"clock": "Rust", "size": 25}, "from 2 to 24"),
        ({"clock": "Rust", "size": 4, "filled": 5}, "5 can't be filled"),
        ({"clock": "The drougt", "tick": 1}, "Did you mean “The drought”"),
        ({"clock": "The drought"}, "does nothing"),
    ],
)
def test_a_mistake_has_its_line_and_loses_nothing(game, scene, said):
    turn(game, DROUGHT)
    game.plan(scenes=[scene])
    before, refusal = snapshot(game.root), game.run("resolve", code=1)
    assert said in refusal
    assert re.search(r"next.yaml:\d", refusal)
    assert snapshot(game.root) == before


@pytest.mark.parametrize("owner", [{}, {"faction": "Ash"}])
@pytest.mark.parametrize("mark", [{"hidden": True}, {"clock": "Xylo plot (secret)"}])
def test_a_hidden_one_leaves_no_byte(tmp_path, game, owner, mark):
    secret = {"clock": "Xylo plot", "size": 9, "each": 1, "then": "Xylo wins."} | owner | mark
    turn(game, secret)
    turn(game, {"clock": secret["clock"], "tick": 2})
    assert "xylo" not in game.public().casefold()
    assert "xylo" not in game.run("status", "--json", "--players").casefold()
    assert "4 of 9" not in game.public()
    assert "Xylo plot" in game.site("--gm")["factions/index.html"].decode()


def test_one_that_is_revealed_shows_no_history_from_before_and_one_hidden_later_none_at_all(game):
    turn(game, {"clock": "Xylo plot", "size": 9, "each": 1, "hidden": True})
    turn(game, {"clock": "Xylo plot", "reveal": True})
    assert re.findall(r"(\d): <b>(\d)</b>", game.page("threads.html").partition("Xylo")[2])[0] == (
        "2",
        "2",
    )
    turn(game, {"clock": "Xylo plot", "hide": True, "hidden": True})
    assert "xylo" not in game.public().casefold()


def test_the_gms_own_recap_does_not_give_away_one_that_is_hidden_later(game):
    turn(game, {"clock": "Xylo plot", "size": 9})
    game.replace("journal/001.md", "## GM record", "We all fear the Xylo plot.\n\n## GM record")
    assert "We all fear the Xylo plot." in game.public()
    turn(game, {"clock": "Xylo plot", "hide": True, "hidden": True})
    assert "xylo" not in game.public().casefold()


def test_the_gm_starts_one_and_ticks_it_with_no_yaml(game):
    desk = Desk(game.root)
    assert "How many segments" in words(desk.get("/scene?kind=A clock starts"))
    desk.post("/scene", {"q:kind": "A clock starts", "q:clock": "Rust", "q:size": "4", "save": ""})
    for label, filled in (("Tick “Rust”", 1), ("Tick “Rust”", 2), ("Take a tick off “Rust”", 1)):
        form = rf'action="(/record/\w+)"(?:(?!</form>).)*?value="(\w+)" aria-label="{label}'
        address, scene = re.search(form, html.unescape(desk.get("/").text), re.DOTALL).groups()
        desk.post(address, {"scene": scene})
        assert clock(game, "Rust")["filled"] == filled


@pytest.mark.parametrize("size", range(2, 25))
def test_a_wheel_has_a_spoke_for_each_segment_and_a_dot_for_each_that_is_filled(size):
    drawn = wheel(size, size // 2)
    assert (drawn.spokes.count("L"), drawn.dots.count("M")) == (size, size // 2)
    assert size % 2 or drawn.filled.endswith("0.0 19.0Z")
