"""The turn around the operations, and who knows what."""

from fractions import Fraction

import pytest

from tests.rules.test_operations import order, turn
from tests.tables import Game, run
from zidara_journal.campaign.campaign import load
from zidara_journal.rulesets.operations.board import Faction
from zidara_journal.rulesets.operations.checks import Check, chance_of
from zidara_journal.rulesets.operations.schemas.settings import Settings

BOUNDARIES = {
    0: 1,
    1: 1,
    10: 1,
    11: 2,
    25: 2,
    26: 3,
    50: 3,
    51: 4,
    100: 4,
    101: 5,
    200: 5,
    201: 7,
    300: 7,
    301: 9,
    400: 9,
    401: 11,
}


@pytest.mark.parametrize(("modifier", "operations"), BOUNDARIES.items())
def test_the_size_table(modifier, operations):
    assert [Faction(size=modifier * 10 + odd).operations(Settings()) for odd in (0, 9)] == [
        operations
    ] * 2


@pytest.mark.parametrize(
    ("scene", "orders", "rule"),
    [
        ({}, [order("earn wealth")] * 3, "gives Ash 2 operations"),
        ({"size": 109}, [order("recruitment", 20), order("earn wealth")], "gives Ash 1 operation"),
        ({"size": 9}, [order("earn wealth")], "allows only Recruitment"),
        ({}, [order("advance goal")] * 2, "once a turn"),
        ({}, [order("lobbying", leader="Ruler")], "can't be lobbied"),
        ({}, [order("reduce upkeep")], "below 0"),
        ({"goal": "Grow", "drop": True}, [order("alliance", target="Birch")], "subject in common"),
        (
            {"faction": "Birch", "secrecy": "covert"},
            [order("subvert faction", target="Birch")],
            "doesn't know",
        ),
        ({}, [order("aid nation", leader="Tresurer")], "Did you mean “Treasurer”"),
        (
            {},
            [order("alliance", target="Birch"), order("alliance", faction="Birch", target="Ash")],
            "takes only one",
        ),
        ({}, [order("lobbying", leader="Treasurer", check="earn wealth")], "makes none"),
        ({}, [order("publicity", take="power")], "means nothing"),
        ({}, [order("conflict", target="Birch", settlement="Twon")], "Did you mean “Town”"),
        ({}, [order("aid faction")], "doesn't say which faction"),
    ],
)
def test_illegal_orders_are_refused(realm, scene, orders, rule):
    assert rule in realm.refused(*orders, scenes=[{"faction": "Ash"} | scene])


def test_an_order_that_cannot_be_paid_for_lapses(realm):
    ash, *_ = turn(realm, order("advance goal", 20), scenes=[{"faction": "Ash", "wp": 14}])
    assert (len(realm.events("lapsed")), ash.wp) == (1, 14)


def test_upkeep_follows_size_and_what_is_unpaid_is_tension(realm):
    realm.faction("Ash", power=0, reputation=0, resources=0, size=260, wp=2)
    ash, *_ = turn(realm)
    assert (realm["Ash"]["upkeep"], ash.wp, ash.tension) == (5, 0, 3)


@pytest.mark.parametrize(("tension", "bonus"), [(9, 5), (10, 4), (19, 4)])
def test_tension_weighs_on_checks(realm, tension, bonus):
    turn(realm, order("earn wealth"), scenes=[{"faction": "Ash", "tension": tension}])
    assert realm.events("earn wealth")[0].bonus == bonus


@pytest.mark.parametrize(("roll", "splits"), [(11, True), (12, False)])
def test_splintering(realm, roll, splits):
    ash, _, board = turn(
        realm, order("none", rolled={"upkeep": roll}), scenes=[{"faction": "Ash", "tension": 21}]
    )
    assert (ash.size, ash.tension) == ((150, 10) if splits else (200, 21))
    assert [(each.size, each.power) for each in board.active()[2:]] == [(50, 2)] * splits


def test_income_is_never_negative(realm):
    realm.play(
        order("none", rolled={"income": 1}), scenes=[{"faction": "Ash", "resources": "=-40"}]
    )
    assert realm["Ash"]["wp"] == 100


def test_house_numbers_are_settings_and_the_audit_remembers_the_old_ones(realm):
    turn(realm, order("relieve tension", 10))
    realm.write("campaign.yaml", realm.read("campaign.yaml") + "settings:\n  dc: 16\n")
    ash, *_ = turn(realm, order("relieve tension", 10))
    assert ash.tension == 4
    assert "with 0 warnings" in realm.run("check")


def test_odds_are_exact():
    assert [chance_of(Check(5, 15), Settings(), degree) for degree in (1, 2, 3)] == [
        Fraction(11, 20),
        Fraction(6, 20),
        Fraction(1, 20),
    ]
    assert chance_of(Check(5, 5, opposed=True), Settings(), 1) == Fraction(190, 400)


@pytest.mark.parametrize(
    ("scene", "first"),
    [
        ({"size": 5}, "recruitment"),
        ({"tension": 8}, "relieve tension"),
        ({"tension": 0}, "advance goal"),
        ({"tension": 0, "wp": 0}, "earn wealth"),
        ({"tension": 0, "goal": "Grow", "drop": True}, "new goal"),
    ],
)
def test_a_faction_with_no_orders_sees_to_what_is_pressing(realm, scene, first):
    turn(realm, {"faction": "Ash"}, scenes=[{"faction": "Ash"} | scene])
    assert next(each.kind for each in realm.events() if each.actor == "f1" and each.dice) == first


@pytest.mark.parametrize(("secrecy", "answer"), [("open", "subvert faction"), ("covert", "spying")])
def test_it_answers_a_rival_only_if_it_knows_who(realm, secrecy, answer):
    calm = [{"faction": "Ash", "tension": 0}, {"faction": "Birch", "secrecy": secrecy}]
    turn(
        realm,
        order("subvert faction", 11, {"against": 10}, faction="Birch", target="Ash"),
        scenes=calm,
    )
    turn(realm, {"faction": "Ash"})
    assert next(each.kind for each in realm.events() if each.actor == "f1" and each.dice) == answer


@pytest.mark.parametrize("seed", range(3))
def test_two_hundred_unattended_turns(tmp_path, seed):
    run("new", tmp_path, "--rules", "operations", "--factions", 5, "--seed", seed)
    run("resolve", tmp_path, "--count", 200)
    steps = [step for played in load(tmp_path).history for step in played.steps]
    assert min(faction.wp for step in steps for faction in step.after.factions.values()) >= 0
    assert sum(step.event.kind == "finished" for step in steps[len(steps) // 2 :]) >= 10
    assert "No problems" in Game(tmp_path).run("check")


def players_see(realm, name):
    return next(
        (each for each in realm.status("--players")["factions"] if each["name"] == name), None
    )


def test_with_no_player_faction_open_figures_are_public_and_secret_goals_are_not(realm):
    assert (players_see(realm, "Birch")["power"], players_see(realm, "Birch")["goals"]) == (5, [])


def test_a_player_faction_learns_a_piece_at_a_time(realm):
    realm.faction(
        "Birch",
        power=77,
        reputation=5,
        resources=5,
        size=200,
        goals=[{"name": "Trade", "subject": "Zinc", "secret": True}],
    )
    turn(realm, scenes=[{"faction": "Ash", "player": True}])
    assert not {"power", "wp", "size"} & players_see(realm, "Birch").keys()
    assert not any(word in realm.public() for word in ("+77", "Zinc"))
    turn(realm, order("spying", 15, target="Birch", learn=["power", "subject"]))
    assert (
        players_see(realm, "Birch")["power"],
        players_see(realm, "Birch")["goals"][0]["subject"],
    ) == (77, "Zinc")
    assert "Zinc" in realm.public()
    assert "Trade" not in realm.public()
    assert "the subject of “Trade”" in realm.public("--gm")


def test_an_unknown_actor_shows_only_by_its_effect(realm):
    realm.replace("factions/birch.md", "upkeep: 0", "upkeep: 0\nsecrecy: covert")
    turn(
        realm,
        order("subvert faction", 20, {"against": 1}, faction="Birch", target="Ash"),
        order("earn wealth", faction="Birch"),
    )
    assert "Birch" not in realm.public()
    assert "ersons unknown" in realm.page("factions/ash.html")
    turn(realm, order("spying", 20, {"against": 1}), scenes=[{"faction": "Ash", "player": True}])
    assert "Birch" in realm.page("recaps/002.html")
    assert "Birch" not in realm.page("recaps/001.html").split('<nav class="turns')[0]


def test_a_disguised_faction_shows_its_cover(realm):
    realm.faction(
        "Birch",
        "We are assassins.",
        power=1,
        reputation=1,
        resources=1,
        size=50,
        wp=9,
        secrecy="disguised",
        cover="The Bakers",
        want="To kill.",
    )
    turn(realm, order("earn wealth", faction="Birch"))
    assert "factions/the-bakers.html" in realm.site()
    assert not any(
        word in realm.public().lower() for word in ("birch", "assassins", "to kill", "disguised")
    )


def test_a_later_disguise_is_not_credited_with_the_past(realm):
    turn(realm, order("recruitment", faction="Birch"))
    turn(
        realm,
        scenes=[
            {"faction": "Birch", "hidden": True, "secrecy": "disguised", "cover": "The Bakers"}
        ],
    )
    assert "Bakers" not in realm.page("recaps/001.html")


def test_places_may_hold_comments_and_hidden_links(realm):
    realm.write("GM/Lair.md", "").sheet(
        "nation.md", settlements=["Ford %%Lair%%", "[[Lair]]"]
    ).replace("factions/ash.md", "upkeep:", "seat: '[[Lair]]'\nupkeep:")
    realm.play(order("conflict", faction="Birch", target="Ash"))
    assert "Ford" in realm.public() and "Lair" not in realm.public() + realm.run(
        "status", "--players", "--json"
    )
