"""What forms and cards say, where a GM once misread them."""

import pytest

from tests.tables import Game
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime.dialogues.scenes import ready_scenes
from zidara_journal.downtime.dialogues.sheets import sheet_dialogue
from zidara_journal.rules.dialogues.asking import fill


@pytest.fixture
def nation(tmp_path):
    return Game(tmp_path, "operations")


def test_a_goal_of_ones_own_has_no_rolled_subject(nation):
    form = fill(sheet_dialogue(load(nation.root)), {"goals/0/name": "Corner the wool trade"})
    assert "subject" not in form.result.front["goals"][0]
    unfolded = {each.question.key for each in form.fields if not each.question.detail}
    assert unfolded >= {"want", "face", "secret"}


def test_a_number_out_of_range_is_told_the_range(nation):
    form = fill(sheet_dialogue(load(nation.root)), {"size": "-5"})
    [why] = [each.refused for each in form.fields if each.refused]
    assert "0 or more" in why


def test_buttons_and_cards_agree_on_names_and_signs(nation):
    goal = {"name": "Coin", "aim": "control", "subject": "the mint"}
    nation.faction("Mill", power=-1, reputation=0, resources=0, size=50, goals=[goal])
    campaign = load(nation.root)
    [id] = campaign.turn().board.factions
    scenes = {each.label: each.scene for each in ready_scenes(campaign, id)}
    assert scenes["Size −10"]["size"] == "-10"
    page = nation.page("factions/mill.html")
    assert "−1" in page and "to control the mint, affecting a group" in page


@pytest.mark.parametrize(("name", "drafted"), [("Rats & Kings",) * 2, ("R&amp;K", r"R\&amp;K")])
def test_a_draft_escapes_only_an_ampersand_that_needs_it(game, name, drafted):
    game.sheet("factions/rats.md", name=name, power="d6", wealth="d6")
    game.play({"faction": name, "move": "scheme"})
    assert drafted in load(game.root).history[0].entry.recap
