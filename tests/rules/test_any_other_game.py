"""`rules: clocks`."""

from fractions import Fraction
from itertools import product

import pytest

from tests.any_game import board, clock, turn, with_settings
from tests.desks import Desk
from tests.tables import Game, run
from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime.dialogues.orders import outlook
from zidara_journal.rulesets.clocks.dice import Dice
from zidara_journal.rulesets.clocks.schemas import Settings

GAS = {"name": "Seize the gasworks", "size": 8, "filled": 1, "then": "The lamps go out."}


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path / "game", "clocks")
    game.faction("Lamps", stats={"Tier": 2, "Hold": "strong", "Coin": 0}, clocks=[GAS])
    return game.faction("Moths", stats={"Tier": "I"}, clocks=["Find a flame (4)"], standing=-3)


def advance(own, **more):
    return {"faction": "Lamps", "move": "advance", "rolled": {"own": own}, **more}


@pytest.mark.parametrize(
    ("dice", "stat", "ticks"),
    [
        *[([3, 1], "Tier", 1), ([4, 2], "Tier", 2), ([5, 5], "Tier", 2), ([2, 6], "Tier", 3)],
        *[([6, 6], "Tier", 5), ([6], "Tier", 3)],
        *[([6, 6], "Coin", 3), ([6, 2], "Coin", 1), ([4, 6], "Coin", 2)],
    ],
)
def test_the_dice(game, dice, stat, ticks):
    game.play(advance(dice, stat=stat))
    assert clock(game, GAS["name"])["filled"] == 1 + ticks


@pytest.mark.parametrize("size", range(6))
def test_the_odds_are_those_of_every_way_to_fall(size):
    def ticks(faces):
        if size and faces.count(6) > 1:
            return 5
        return (1, 1, 1, 2, 2, 3)[(max if size else min)(faces) - 1]

    falls = [ticks(each) for each in product(range(1, 7), repeat=size or 2)]
    shares = {each: Fraction(falls.count(each), len(falls)) for each in set(falls)}
    assert Dice("", size).chances(Settings()) == shares


def test_what_is_announced(game):
    game.replace("factions/lamps.md", "filled: 1", "filled: 3").plan(
        factions=[{"faction": "Lamps"}]
    )
    [odds] = [each for each in outlook(load(game.root), TABLE).moves if each.chances]
    assert [each[:2] for each in odds.chances] == [
        ("to fill it", Fraction(1, 36)),
        ("for 2+ ticks", 1 - Fraction(9, 36)),
        ("for 3+ ticks", 1 - Fraction(25, 36)),
    ]


def test_settings_name_the_stat_and_the_ticks_and_change_no_history(game):
    game.play(advance([4, 2]))
    with_settings(game, roll="coin", ticks=[0, 1, 4, 6]).play(advance([6, 6]))
    assert clock(game, GAS["name"])["filled"] == 1 + 2 + 4
    with_settings(game, roll=None, ticks=None).play(advance([1, 1]))
    assert "The lamps go out." in game.page("world.html")
    assert "with 0 warnings" in game.run("check")


def test_the_party_goes_first_and_a_move_on_a_clock_that_has_since_filled_lapses(game):
    game.sheet("party.md", stats={"Nerve": 1})
    help_them = {"move": "advance", "clock": "Find a flame", "rolled": {"own": 6}}
    game.play({"faction": "Moths", "rolled": {"own": 6}}, party=[help_them, help_them])
    assert [each.kind for each in game.events() if each.kind != "join"][-4:] == [
        "advance",
        "advance",
        "full",
        "lapsed",
    ]


def test_hinder_takes_ticks_off_and_a_faction_left_out_advances(game):
    game.write(
        "next.yaml", "factions: [{faction: Moths, move: hinder, target: Lamps, rolled: {own: 6}}]"
    )
    game.run("resolve")
    hindered, advanced = game.events()[-2:]
    assert (hindered.kind, hindered.ticks, advanced.kind) == ("hinder", 1, "advance")


@pytest.mark.parametrize(
    ("orders", "said"),
    [
        ([advance([1, 2, 3])], "This gives 3 dice, and Lamps rolls 2"),
        ([advance([7, 1])], "can't show 7"),
        ([advance([1, 1]), advance([1, 1])], "already has a move"),
        ([advance([1, 1], stat="Teir")], "Did you mean “Tier”"),
        ([advance([1, 1], clock="Seize the gaswork")], "Did you mean"),
        ([{"faction": "Lamps", "move": "hinder", "clock": "Find a flame"}], "empty already"),
    ],
)
def test_an_order_that_cannot_be(game, orders, said):
    assert said in game.refused(*orders)


def test_scenes_step_and_set_stats_and_standing(game):
    turn(
        game,
        {"faction": "Moths", "tier": "+2", "standing": "+1", "relations": {"Lamps": "ally"}},
        {"faction": "Lamps", "stats": {"Hold": "weak", "Heat": 4, "Tier": "-5"}, "standing": 2},
    )
    assert (game["Moths"]["stats"], game["Moths"]["standing"]) == ({"Tier": "III"}, -2)
    assert game["Moths"]["relations"] == {"Lamps": 3}
    assert game["Lamps"]["stats"] == {"Tier": 0, "Hold": "weak", "Coin": 0, "Heat": 4}
    assert "Did you mean “Tier”" in game.refused(scenes=[{"faction": "Lamps", "teir": "+1"}])


@pytest.mark.parametrize(
    "typed",
    [
        "Dig 3/8",
        "Dig (3/8)",
        "Dig, 3 of 8",
        "3/8 Dig",
        "Dig - 3/8, then it caves in",
        {"Dig": "3/8"},
        {"clock": "Dig", "segments": 8, "progress": 3},
    ],
)
def test_a_clock_as_people_type_it(game, typed):
    game.faction("Moles", stats="Tier 2, Hold: weak", clocks=[typed])
    assert game["Moles"]["clocks"] == [{"name": "Dig", "size": 8, "filled": 3}]
    assert game["Moles"]["stats"] == {"Tier": 2, "Hold": "weak"}


def test_hidden_stats_clocks_and_factions_leave_no_byte(game):
    stats = {"Xylo might (secret)": 7, "Tier": 1, "Lair": "%%Xylo cave%%"}
    game.faction("Moles", stats=stats, clocks=["Dig (24)", {"name": "Xylo plot", "hidden": True}])
    game.faction(
        "Xylo", stats={"Tier": 3}, clocks=["Rise (24)"], hidden=True, relations={"Lamps": -3}
    )
    game.write("next.yaml", "").run("resolve")
    game.play(
        {"faction": "Moles", "clock": "Xylo plot"},
        {"faction": "Xylo", "move": "hinder", "clock": "Dig"},
    )
    game.plan(announced=True, factions=[{"faction": "Moles"}, {"faction": "Xylo"}])
    public = game.public()
    assert "xylo" not in public.casefold()
    assert "7d6" not in public
    assert 'class="roll' not in game.page("factions/moles.html")


@pytest.mark.parametrize(
    "typed", ["Heat (secret): 3", "Heat: 3 (secret)", "Heat: 3 # GM only", "Heat: '%%3%%'"]
)
def test_a_marked_stat_keeps_its_name_its_number_and_its_secret(game, typed):
    with_settings(
        game, roll="heat", moves={"spy": {"own": "Heat", "won": {"them": {"Luck": "-1"}}}}
    )
    game.write(
        "factions/ants.md",
        f"---\nname: Ants\nstats:\n  Tier: 1\n  {typed}\nclocks: [Dig (24)]\n---\n",
    )
    game.play({"faction": "Ants", "rolled": {"own": [1, 1, 4]}})
    scenes = [{"faction": "Ants", "stats": {"Heat": 1}}, {"faction": "Ants", "heat": "+1"}]
    game.play(
        {"faction": "Ants", "move": "spy", "target": "Lamps", "rolled": {"own": [6, 1]}},
        scenes=scenes,
    )
    ants = next(e for e in game.status("--players")["factions"] if e["name"] == "Ants")
    assert (ants["stats"], ants["clocks"][0]["filled"]) == ({"Tier": 1}, 2)
    assert "Heat" not in game.page("factions/ants.html")
    assert 'class="roll' not in game.page("factions/ants.html")
    assert "No side has a stat called “Luck”" in game.run("check")


def test_a_stat_that_is_marked_later_has_no_past_and_a_hidden_scene_shows_no_words(game):
    turn(game, {"faction": "Lamps", "Hold": "xylo"})
    turn(game, {"faction": "Lamps", "Hold": "xylo (secret)"})
    assert "xylo" not in game.public()
    assert "show on the board at once" in game.refused(
        scenes=[{"faction": "Lamps", "stats": {"Spy": 1}, "hidden": True}]
    )


def test_notes_are_adopted_as_any_other_game_and_show_no_game_until_one_is_a_faction(tmp_path):
    (tmp_path / "factions").mkdir()
    (tmp_path / "factions/Lamps.md").write_text(
        "---\nforce: 4\ncunning: 2\n---\nThey light the lamps."
    )
    run("new", tmp_path)
    game = Game(tmp_path)
    assert "rules: clocks" in game.read("campaign.yaml")
    assert "factions/Lamps.md:2: " in (said := game.run("check"))
    assert "a sheet of another game" in said
    assert "party.html" not in game.public()
    game.run("add", "--from", "Lamps", "--roll")
    assert "another game" not in game.run("check")
    game.run("resolve")
    assert "They light the lamps." in game.page("factions/lamps.html")


def test_a_sheet_is_made_and_changed_at_the_desk(tmp_path):
    desk = Desk((game := board(tmp_path, "clocks")).root)
    answers = {
        "q:name": "Moles",
        "q:stats": "Tier: 3, Hold: weak",
        "q:clocks/0/name": "Dig 0/8",
    }
    desk.post("/sheets/new", answers | {"save": ""})
    game.play({"faction": "Moles", "rolled": {"own": 6}})
    desk.post("/sheets/f3", {"q:stats": "Tier: 4", "q:standing": "Hostile", "save": ""})
    assert game["Moles"]["clocks"] == [{"name": "Dig", "size": 8, "filled": 3}]
    assert (game["Moles"]["stats"], game["Moles"]["standing"]) == ({"Tier": 4}, -2)
