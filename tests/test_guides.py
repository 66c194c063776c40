"""Every path through the questions of `play` and `add` leaves a plan that resolves."""

from contextlib import suppress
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
            with suppress(CampaignError):
                desk.add("scenes", scene)
        desk.open()
        for questions in (guide.ask_moves, guide.ask_replies):
            with suppress(CampaignError):
                questions(desk)
        for refusal in reversed(desk.campaign.refusals()):
            desk.remove(*refusal.at[:2])
        game.run("resolve")
    assert "with 0 warnings" in game.run("check")
    assert game.site("--gm")
