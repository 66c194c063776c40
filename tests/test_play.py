"""`play`, through a real terminal."""

import os
import sys

import pytest

from tests.tables import Game, run

pexpect = pytest.importorskip("pexpect")
DOWN = "\x1b[B"


class Terminal:
    def __init__(self, *words):
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "zidara_journal", *map(str, words)],
            encoding="utf-8",
            timeout=30,
            dimensions=(60, 200),
            env=os.environ | {"PROMPT_TOOLKIT_NO_CPR": "1"},
        )
        self.child.delaybeforesend = 0.1

    def answer(self, question, keys=""):
        """Waits for the question, and then for its answer to be shown, so that it isn't met twice."""
        self.child.expect_exact(question)
        self.child.send(keys + "\r")
        self.child.expect_exact("\x1b[?2004l")
        return self

    def ends_with(self, words):
        self.child.expect_exact(words)
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert self.child.exitstatus == 0

    def escape_at(self, question):
        self.child.expect_exact(question)
        self.child.send("\x1b")
        self.child.expect_exact("\x1b[?2004l")
        return self

    def interrupt_at(self, question):
        self.child.expect_exact(question)
        self.child.sendintr()
        self.ends_with("Pick up from here")


def test_a_downtime_with_real_dice_survives_ctrl_c_and_a_kill(game, tmp_path):
    game.faction("Ash", power="d4", wealth="d6", agendas=["Rise, at d12"], tags=["Loud"]).sheet(
        "party.md", members=["Wren"]
    )
    game.write("next.yaml", "# Mine.\nfactions: [{faction: Ash, move: advance}]\n")
    by_plan = Game.copy_of(game.root, tmp_path / "by plan")

    gm = (
        Terminal("play", game.root)
        .answer("What happened in play?", DOWN)
        .answer("Whose?")
        .answer("Power, now d4")
    )
    gm.answer("Wealth, now d6", DOWN * 2).answer("Standing").answer("Why", "A fire.").answer(
        "May players"
    ).answer("What happened in play?")
    gm.answer("The factions' moves").answer("Name the personal").answer("The date", "Thaw").answer(
        "announced", DOWN
    ).ends_with("Pick up from here")
    assert "Advance “Rise”" in game.run("status", "--players")

    gm = (
        Terminal("play", game.root)
        .answer("What happened in play?")
        .answer("The crew:")
        .answer("About whom?")
    )
    gm.answer("38% take something", "").answer("Who rolls?").answer("The crew:", DOWN).answer(
        "The dice:", DOWN
    )
    gm.answer("d4 shows", "1").answer("d4 (power) shows", "3").interrupt_at("d12 (agenda) shows")

    gm = (
        Terminal("play", game.root)
        .answer("d12 (agenda) shows", "8")
        .escape_at("rolled 1 against")
        .answer("d12 (agenda) shows", "9")
        .answer("rolled 1 against", DOWN)
        .answer("(reroll) shows", "3")
    )
    gm.answer("rolled 3 against", DOWN).child.expect_exact("What does Ash lose?")
    gm.child.terminate(force=True)

    gm = (
        Terminal("play", game.root)
        .answer("What does Ash lose?", DOWN)
        .answer("advance: d4 shows", "4")
        .answer("(agenda) shows", "1")
    )
    gm.answer("How does the world change", "Ash rose.").answer("How does Ash grow?").answer(
        "d12 shows", "5"
    )
    gm.answer("Name the agenda").answer("A title", "First").ends_with("Wrote journal/001.md")

    crew = {
        "move": "interfere",
        "target": "Ash",
        "take": "Loud",
        "tie": True,
        "rolled": {"own": 1, "power": 3, "agenda": 9, "reroll": 3},
    }
    ash = {
        "faction": "Ash",
        "move": "advance",
        "world": "Ash rose.",
        "rolled": {"own": 4, "agenda": 1, "d12": 5},
    }
    by_plan.play(
        ash,
        crew=[crew],
        scenes=[{"faction": "Ash", "wealth": -1, "why": "A fire."}],
        pressure="Ash",
        title="First",
        date="Thaw",
    )
    played, planned = (each.read("journal/001.md").split("plan: |") for each in (game, by_plan))
    assert played[0] == planned[0]
    assert "# Mine." in played[1]


@pytest.mark.parametrize("rules", ["zidara", "operations"])
def test_pressing_enter_throughout_plays_a_new_campaign(tmp_path, rules):
    run("new", tmp_path, "--rules", rules, "--seed", "enter")
    child = Terminal("play", tmp_path).child
    for _ in range(60):
        if child.expect_exact(["\x1b[?2004h", "Wrote journal/001.md"]):
            break
        child.send("\r")
    assert Game(tmp_path).status()["downtime"] == 1


def test_new_among_notes_asks_what_is_public(tmp_path):
    (tmp_path / "Note.md").write_text("Mine.")
    Terminal("new", tmp_path).answer("Which of your notes", "\x1b[A").ends_with("make the site")
    assert "publish: marked" in Game(tmp_path).read("campaign.yaml")


def test_a_scene_that_is_cut_short_is_filled_in_next_time(game):
    game.faction("Ash", power="d6", wealth="d6")
    gm = (
        Terminal("record", game.root)
        .answer("What happened", DOWN * 7)
        .escape_at("Why")
        .answer("What happened", DOWN * 7)
    )
    gm.answer("Why", "They sold the map.").interrupt_at("May players")
    gm = (
        Terminal("record", game.root)
        .answer("What happened")
        .answer("Why")
        .answer("May players")
        .answer("What happened")
    )
    gm.ends_with("counts on the board")
    assert game["Ash"]["standing"] == "Enemy" and "They sold the map." in game.run("status")
    assert "unfinished" not in game.read("next.yaml")


def test_a_die_from_the_table_is_never_replaced_in_silence(game):
    game.faction("Ash", power="d6", wealth="d6").plan(
        crew=[{"move": "deal", "target": "Ash"}], answers={"party/deal/1/own": "2 on d4"}
    )
    game.run("record", "--set", "power=+1")
    assert "now calls for d6" in game.run("resolve", code=1)
