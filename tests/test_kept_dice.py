"""An order keeps its dice, whatever becomes of the others."""

from pathlib import Path

import pytest

from tests.desks import Desk
from tests.tables import Game
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import step

STORED = sorted(each.parent for each in (Path(__file__).parent / "format-1").rglob("campaign.yaml"))


def two_deals(game, first="Ash"):
    for name in ("Ash", "Elm"):
        game.faction(name, power="d12", wealth="d12")
    game.sheet("party.md", power="d12", wealth="d12")
    return game.plan(crew=[{"move": "deal", "target": first}, {"move": "deal", "target": "Elm"}])


@pytest.mark.parametrize("first", ["Ash", "Elm"])
@pytest.mark.parametrize("typed", [[], ["12", "1", "2", "11"]], ids=["generated", "typed"])
def test_the_second_deal_keeps_its_dice_when_the_first_is_taken_out(game, first, typed):
    desk = Desk(two_deals(game, first).root)
    desk.post("/downtime/dice", {"real": "yes" if typed else "no"})
    for number in typed:
        key = step.step(load(game.root)).waiting.question.key
        desk.post("/downtime/answers", {f"q:{key}": number})
    desk.post("/downtime/commit")
    dice = [each.dice for each in game.events("deal")]
    assert dice[0] != dice[1]
    desk.post("/downtime/undo")
    desk.post("/downtime/order/crew-0", {"remove": ""})
    desk.post("/downtime/commit")
    assert [each.dice for each in game.events("deal")] == dice[1:]
    assert "No problems" in game.run("check")


def test_an_order_in_front_moves_no_generated_die(game):
    two_deals(game).run("resolve")
    second = game.events("deal")[1].dice
    game.run("revert")
    game.plan(crew=[{"move": "deal", "target": "Elm"}]).run("resolve")
    assert game.events("deal")[0].dice == second


def test_a_die_saved_under_a_count_still_counts(game):
    two_deals(game)
    asked = [each.question.key.rpartition("/")[2] for each in step.step(load(game.root)).asked]
    game.write("next.yaml", f"{game.read('next.yaml')}answers: {{party/deal/2/{asked[0]}: 7}}\n")
    game.run("resolve")
    assert game.events("deal")[1].dice[asked[0]] == "7 on d12"


@pytest.mark.parametrize("folder", STORED, ids=lambda each: each.name)
def test_stored_entries_are_written_again_with_their_dice(tmp_path, folder):
    def dice():
        return [[each.dice for each in played.entry.events] for played in load(game.root).history]

    game = Game.copy_of(folder, tmp_path)
    before = dice()
    for _ in before:
        game.run("undo")
    game.run("resolve", "--count", len(before))
    assert dice() == before


def test_a_move_bought_with_wealth_keeps_dice_stored_under_a_count(game):
    game.faction("Ash", power="d6", wealth="d10", standing="Enemy", agendas=["Dig"])
    bought = {"faction": "Ash", "move": "move on the crew", "spend": True}
    dice = (
        game.play({"faction": "Ash", "move": "advance"}, bought).events("move on the crew")[0].dice
    )
    game.replace("journal/001.md", "the crew/spent/1", "the crew/1").run("undo")
    game.replace("campaign.yaml", "fixed", "other").run("resolve")
    assert game.events("move on the crew")[0].dice == dice
