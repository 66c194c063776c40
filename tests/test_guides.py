"""Every path through the questions of `play` and `add` leaves a plan that resolves."""

from random import Random

import pytest

from tests.tables import EXAMPLES, Game
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime.desk import PlanDesk
from zidara_journal.downtime.start import add_faction
from zidara_journal.problems import CampaignError


class Whimsical:
    def __init__(self, seed):
        self.random = Random(seed)

    def pick(self, question, options, default=""):
        assert not default or default in options
        return (
            ""
            if "" in options and self.random.random() < 0.2
            else self.random.choice(list(options))
        )

    def several(self, question, options, ticked=()):
        return [each for each in options if self.random.random() < 0.5]

    def text(self, question, default=""):
        return self.random.choice([default, f"Word{self.random.randrange(999)}"])

    def number(self, question, default=0):
        return self.random.choice([default, 2, -1])

    def say(self, text):
        assert text


def record(desk, scene):
    """Typed answers can be wrong, as a blank name is. Then the GM is told, and nothing is saved."""
    before = desk.campaign.plan.text
    try:
        desk.add("scenes", scene)
    except CampaignError as error:
        assert all(each.line and each.what and each.mend for each in error.problems)
        assert load(desk.campaign.root).plan.text == before


@pytest.mark.parametrize("name", ["low-water", "the-hollin-march"])
@pytest.mark.parametrize("seed", range(6))
def test_any_answers(tmp_path, name, seed):
    game, ask = Game.copy_of(EXAMPLES / name, tmp_path), Whimsical(seed)
    (tmp_path / "next.yaml").unlink(missing_ok=True)
    add_faction(load(tmp_path), ask, "", "")
    for _ in range(3):
        desk = PlanDesk(load(tmp_path), ask)
        guide = desk.campaign.rules.guide()
        while scene := guide.ask_scene(ask, desk.turn().board):
            record(desk, scene)
        desk.open()
        guide.ask_moves(desk)
        guide.ask_replies(desk)
        game.run("resolve")
    assert "with 0 warnings" in game.run("check")
    assert game.site("--gm")
