"""`play`, through a real terminal."""

import os
import sys

import pexpect
import pytest

from tests.tables import Game, run
from tests.terminals import spawn
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import stage
from zidara_journal.downtime.step import commit

UP, DOWN = "\x1b[A", "\x1b[B"


class Terminal:
    def __init__(self, *words):
        self.child = spawn(
            sys.executable,
            ["-m", "zidara_journal", *map(str, words)],
            encoding="utf-8",
            timeout=15,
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

    gm = Terminal("play", game.root).answer("What happened in play?", DOWN).answer("Whose?")
    gm.answer("Power, now d4").answer("Wealth, now d6", DOWN * 2).answer("Standing")
    gm.answer("in a line for the recap", "A fire.").answer("May players").answer(
        "What happened in play?"
    )
    gm.answer("What next?", UP).answer("A title", "First").answer("The date", "Thaw")
    gm.answer("The faction pressure", DOWN).answer("personal").answer("party").answer(
        "world pressure"
    )
    gm.answer("What next?", DOWN).ends_with("Pick up from here")
    assert "Advance “Rise”" in game.run("status", "--players")

    gm = Terminal("play", game.root).answer("What happened in play?").answer("What next?", DOWN)
    gm.answer("38% take something").answer("Who rolls?").answer("What next?", DOWN * 2)
    gm.answer("Roll (d4) shows", "1").answer("Power (d4) shows", "3").interrupt_at(
        "Agenda (d12) shows"
    )

    gm = (
        Terminal("play", game.root)
        .answer("Agenda (d12) shows", "8")
        .escape_at("rolled 1 against")
        .answer("Agenda (d12) shows", "9")
        .answer("rolled 1 against", DOWN)
        .answer("Reroll (d4) shows", "3")
    )
    gm.answer("rolled 3 against", DOWN).child.expect_exact("What does Ash lose?")
    gm.child.terminate(force=True)

    gm = (
        Terminal("play", game.root)
        .answer("What does Ash lose?", DOWN)
        .answer("advance: Roll (d4) shows", "4")
        .answer("Agenda (d12) shows", "1")
    )
    gm.answer("How does the world change", "Ash rose.").answer("How does Ash grow?").answer(
        "What it does (d12) shows", "5"
    )
    gm.answer("Name the agenda").ends_with("Wrote journal/001.md")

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


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
def test_enter_throughout_gives_the_entry_that_the_runner_does(tmp_path, rules, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1")
    run("new", tmp_path / "asked", "--rules", rules, "--seed", "enter")
    unasked = Game.copy_of(tmp_path / "asked", tmp_path / "unasked")
    commit(stage.announce(stage.open_plan(load(unasked.root))))
    child = Terminal("play", tmp_path / "asked").child
    for _ in range(60):
        if child.expect_exact(["\x1b[?2004h", "Wrote journal/001.md"]):
            break
        child.send("\r")
    assert Game(tmp_path / "asked").read("journal/001.md") == unasked.read("journal/001.md")


def test_esc_leaves_an_order_as_it_was_typed_and_a_hidden_one_is_marked(tmp_path):
    game = Game(tmp_path, "operations").faction(
        "Ash", power=1, reputation=1, resources=1, size=50, wp=30
    )
    typed = "factions:\n  - {faction: Ash, operation: earn wealth, hidden: true}  # Mine.\n"
    gm = Terminal("play", game.write("next.yaml", typed).root).answer("What happened in play?")
    gm.child.expect_exact("[hidden from players]")
    gm.answer("What next?", DOWN * 2).answer("Change what?").escape_at("Which")
    gm.interrupt_at("What next?")
    assert game.read("next.yaml") == typed


def test_add_takes_the_gms_own_words_in_place_of_a_suggestion(game):
    gm = Terminal("add", game.root).answer("What is it?").answer("Its name:", "The Tin Choir")
    while not gm.child.expect_exact(["\x1b[?2004h", "Added The Tin Choir."]):
        gm.child.send("\r")
    assert game["The Tin Choir"]["standing"] == "Neutral"


def test_new_among_notes_asks_what_is_public(tmp_path):
    (tmp_path / "Note.md").write_text("Mine.")
    Terminal("new", tmp_path).answer("Which of your notes", UP).ends_with("make the site")
    assert "publish: marked" in Game(tmp_path).read("campaign.yaml")


def test_a_scene_that_is_cut_short_is_filled_in_next_time(game):
    game.faction("Ash", power="d6", wealth="d6")
    gm = (
        Terminal("record", game.root)
        .answer("What happened", DOWN * 8)
        .escape_at("in a line for the recap")
        .answer("What happened", DOWN * 8)
    )
    gm.answer("in a line for the recap", "They sold the map.").interrupt_at("May players")
    gm = (
        Terminal("record", game.root)
        .answer("What happened")
        .answer("in a line for the recap")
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
