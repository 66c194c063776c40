"""Amending an old downtime."""

import re

import pytest
import yaml

from tests.desks import Desk, words
from tests.long_games import long_game
from tests.tables import Game, snapshot
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import stage


def attack(own, against, **more):
    rolled = {"own": own, "power": against}
    return {"faction": "Ash", "move": "attack", "target": "Elm", "rolled": rolled, **more}


@pytest.fixture
def played(game):
    """Ash loses, and then wins with an 8 on its d8."""
    game.faction("Ash", power="d8", wealth="d6").faction("Elm", power="d6", wealth="d6")
    return game.play(attack(1, 5)).play(attack(8, 2)).play()


def amend(game, number, old, new, *more, code=0):
    plan = load(game.root).history[number - 1].entry.plan
    assert old in plan
    (game.root.parent / "plan.yaml").write_text(plan.replace(old, new, 1))
    return game.run(
        "amend", "--at", number, "--plan", game.root.parent / "plan.yaml", *more, code=code
    )


def wins(game):
    return [e.won for p in load(game.root).history for e in p.entry.events if e.kind == "attack"]


def test_differences_are_listed_before_anything_is_written(played):
    before = snapshot(played.root)
    said = amend(played, 1, "own: 1", "own: 7", code=1)
    assert "Was:" in said and "Now:" in said and "--yes" in said
    assert snapshot(played.root) == before
    amend(played, 1, "own: 1", "own: 7", "--yes")
    assert wins(played) == [True, True] and "No problems" in played.run("check")
    played.run("revert")
    assert snapshot(played.root) == before


def test_a_number_that_the_new_die_cant_show_is_named(played):
    said = amend(played, 1, "factions:", "scenes: [{faction: Ash, power: d4}]\nfactions:", "--yes")
    assert re.search(r"Downtime 2.*Left out: the typed dice of", said, re.DOTALL)
    assert played["Ash"]["power"] == "d4" and len(load(played.root).history) == 3


def test_an_order_of_a_faction_that_is_now_gone_is_named(played):
    old = "- faction: Elm\n  move: none\n"
    said = amend(played, 2, old, "scenes: [{faction: Ash, wealth: d10}]\n", "--yes")
    assert "Ash: " in said.partition("On today's board")[2]
    plan = "downtime: 1\nscenes: [{faction: Ash, broken: true}]\n"
    said = amend(played, 1, load(played.root).history[0].entry.plan, plan, "--yes")
    assert "Left out: the move attack by Ash." in said and wins(played) == []


def test_a_mistake_in_the_new_plan_is_refused(played):
    before = snapshot(played.root)
    assert "plan.yaml:" in amend(played, 1, "target: Elm", "target: Oak", "--yes", code=1)
    assert "no downtime 9" in played.run("amend", "--at", 9, code=1)
    assert snapshot(played.root) == before


def test_a_recap_the_open_plan_and_a_new_sheet_stay_as_they_are(played):
    played.faction("Oak", power="d6", wealth="d6").plan(title="Later")
    address = "/write/journal/002.md"
    Desk(played.root).post(address, {"q:body": "My own words.", "save": ""}, drawn_at=address)
    plan = played.read("next.yaml")
    amend(played, 1, "own: 1", "own: 7", "--yes")
    assert played.read("next.yaml") == plan and "My own words." in played.read("journal/002.md")
    assert [each.name for each in load(played.root).recorded_board.active()] == ["Ash", "Elm"]


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
@pytest.mark.parametrize("seed", range(3))
def test_a_new_title_changes_no_event(tmp_path, rules, seed):
    game = long_game(tmp_path / "game", rules, seed, downtimes=6)
    before = [each.entry.events for each in load(game.root).history]
    plan = load(game.root).history[seed].entry.plan
    new = re.sub(r"(?m)^title:.*\n", "", plan) + "title: Anew\n"
    assert "Everything turns out as it did" in amend(game, seed + 1, plan, new, "--yes")
    after = load(game.root).history
    assert [each.entry.events for each in after] == before and after[seed].entry.title == "Anew"


def test_undoing_and_writing_again_says_what_went_otherwise(game):
    game.faction("Ash", power="d8", wealth="d6").faction("Elm", power="d6", wealth="d6")
    game.play(attack(8, 2)).run("undo")
    said = game.replace("next.yaml", "own: 8", "own: 1").run("resolve")
    assert "turned out otherwise than before you undid it: Ash, attack" in said


def test_at_the_desk_only_what_was_shown_is_written(played):
    desk, address, before = Desk(played.root), "/downtime/2/amend", snapshot(played.root)
    shown = desk.post(address, {"factions-0": "out", "save": "", "shown": "stale"})
    assert "Write it so" in words(shown) and snapshot(played.root) == before
    fingerprint = re.search(r'name="shown" value="(\w+)"', shown.text)[1]
    done = desk.post(address, {"factions-0": "out", "save": "", "shown": fingerprint})
    assert "Amended downtime 2. Undo" in words(done)
    assert "own: 8" not in load(played.root).history[1].entry.plan


def test_an_order_is_changed_beside_a_battle(tmp_path):
    game = Game(tmp_path, "operations")
    for name in ("Ash", "Elm"):
        game.faction(name, power=4, resources=4, reputation=4, size=200, wp=200)
    battle = {"faction": "Ash", "operation": "faction conflict", "target": "Elm"}
    orders = [battle, {"faction": "Elm", "operation": "recruitment"}]
    game.write("next.yaml", yaml.safe_dump({"factions": orders}))
    assert stage.remove(load(game.root), "factions", 1).plan.written("factions") == [battle]
