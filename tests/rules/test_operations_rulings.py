"""What would do nothing costs nothing or is refused, and what is announced and marked."""

import pytest
import yaml

from tests.rules.test_operations import order, turn
from tests.tables import ROOT, Game


@pytest.mark.parametrize("operation", ["aid nation", "subvert nation"])
@pytest.mark.parametrize(
    ("roll", "more", "wp", "left"),
    [(15, {}, 100, 100), (20, {"limit": 2}, 100, 100), (20, {}, 14, 14), (20, {}, 100, 85)],
)
def test_only_a_better_result_on_a_leader_is_paid_for(realm, operation, roll, more, wp, left):
    first = order(operation, 15, leader="Treasurer")
    second = order(operation, roll, faction="Birch", leader="Treasurer", **more)
    _, birch, _ = turn(realm, first, second, scenes=[{"faction": "Birch", "wp": wp}])
    assert birch.wp == left


@pytest.mark.parametrize(
    ("first", "second", "wp", "bonuses"),
    [
        ({}, {}, 92, (4, 0)),
        ({}, {"attribute": "power"}, 84, (4, 4)),
        ({"limit": 1}, {}, 90, (4, 0)),
    ],
)
def test_only_a_better_publicity_is_paid_for(realm, first, second, wp, bonuses):
    ash, *_ = turn(realm, order("publicity", 10, **first), order("publicity", 10, **second))
    assert (ash.wp, (ash.boost("reputation"), ash.boost("power"))) == (wp, bonuses)


def test_a_negative_attribute_adds_nothing_in_a_merger(realm):
    turn(realm, order("alliance", target="Birch"))
    weak = {"faction": "Birch", "power": "=-5", "resources": "=-1"}
    ash, *_ = turn(realm, order("alliance", 20, {"against": 1}, target="Birch"), scenes=[weak])
    assert (ash.power, ash.reputation, ash.resources) == (5, 7, 5)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"keep": ["Trde"]}, "Did you mean “Trade”"),
        ({"keep": ["Beat Ash"]}, "can pass on no goal called “Beat Ash”"),
        ({"agrees": False}, "this is a merger"),
        ({"balance": "balanced"}, "this is a merger"),
    ],
)
def test_a_merger_refuses_keys_that_cannot_apply(realm, keys, said):
    turn(realm, order("alliance", target="Birch"))
    aimed = {"faction": "Birch", "new_goal": {"name": "Beat Ash", "subject": "Ash"}}
    assert said in realm.refused(order("alliance", target="Birch", **keys), scenes=[aimed])


def test_a_merger_keeps_the_goal_that_is_named(realm):
    turn(realm, order("alliance", target="Birch"))
    ash, *_ = turn(realm, order("alliance", 20, {"against": 1}, target="Birch", keep=["Trade"]))
    assert [goal.name for goal in ash.goals.values()] == ["Grow", "Trade"]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (order("alliance", target="Birch", keep=["Trade"]), "this is no merger"),
        (order("spying", find=True, learn=["power"]), "a search only"),
        (order("spying", goal="Grow"), "a search only"),
        (order("aid faction", target="Birch", take="power", attribute="power"), "already says"),
        (order("new goal", goal="Thrive", subject="ash"), "subject of its own goal"),
    ],
)
def test_an_order_refuses_keys_that_cannot_apply(realm, given, said):
    assert said in realm.refused(given)


@pytest.mark.parametrize(
    ("scene", "said"),
    [
        ({"upkeep": "-1"}, "“upkeep” is 0, and can't go below 0"),
        ({"wp": "=-3"}, "can't go below 0"),
        ({"capital": {"goods": "-1"}}, "“goods” is 0"),
        ({"goal": "Grow", "gpp": "-1"}, "“gpp” is 0"),
        ({"goal": "Grow"}, "does nothing by itself"),
        ({"leader": "Ruler"}, "does nothing by itself"),
        ({"goal": "Grow", "gpp": 2, "drop": True}, "keeps no GPP"),
        ({"cover": "The Bakers"}, "A cover does nothing"),
        ({"learns": "Birch"}, "is no secret"),
        ({"faction": "Birch", "wp": "+1"}, "no longer on the board"),
    ],
)
def test_a_scene_that_would_do_nothing_is_refused(realm, scene, said):
    realm.play(scenes=[{"faction": "Birch", "broken": True}])
    realm.write("next.yaml", yaml.safe_dump({"scenes": [{"faction": "Ash"} | scene]}))
    assert said in realm.run("resolve", code=1)


def test_a_loss_takes_what_there_is(realm):
    ash, *_ = turn(realm, scenes=[{"faction": "Ash", "tension": "-9"}])
    assert ash.tension == 0


def test_a_goal_about_its_own_faction_is_pointed_out_and_goes_nowhere(realm):
    realm.replace("factions/ash.md", "Docks", "Ash").replace("factions/birch.md", "Docks", "Ash")
    assert "has its own faction" in realm.run("status")
    assert "subject of its own goal" in realm.refused(order("advance goal"))
    assert "subject in common" in realm.refused(order("alliance", target="Birch"))
    turn(realm, {"faction": "Ash"})
    assert not realm.events("advance goal")
    assert not turn(realm, order("abandon goal", 20))[0].goals


def test_players_may_search_when_there_is_no_one_to_find(realm):
    ours = {"faction": "Ash", "player": True}
    ash, *_ = turn(realm, order("spying", 20, find=True), scenes=[ours])
    assert (ash.wp, ash.knows) == (97, {})


def announced(realm, *orders):
    realm.write("next.yaml", yaml.safe_dump({"announced": True, "factions": list(orders)}))
    return " ".join(realm.run("odds", "--players").split())


def test_an_order_that_counts_on_a_new_goal_has_odds(realm):
    """A group's DC is 13, so an 8 succeeds."""
    said = announced(realm, order("new goal", goal="Rule"), order("advance goal", goal="Rule"))
    assert said.count("d20+5 against DC 13: 65% succeed") == 2


def test_a_faction_with_no_order_is_listed_like_one_whose_orders_are_secret(realm):
    said = announced(realm, order("earn wealth"))
    assert "Birch Nothing announced" in said
    for secret in ({"operation": "advance goal"}, {"operation": "recruitment", "hidden": True}):
        assert announced(realm, order("earn wealth"), {"faction": "Birch"} | secret) == said


def test_the_gm_sees_marks_on_what_is_secret_and_only_on_that(realm):
    realm.replace("factions/ash.md", "upkeep: 0", "upkeep: 0\nplayer: true")
    realm.replace("factions/birch.md", "secret: true", "secret: false")
    stats = {"power": 1, "reputation": 1, "resources": 1, "size": 50, "want": "To kill."}
    realm.faction("Cedar", **stats, secrecy="disguised", cover="Bakers", goals=["Poison"])
    announced(realm, order("earn wealth", faction="Birch"))
    site = realm.site("--gm")
    birch, cedar = (site[f"factions/{name}.html"].decode() for name in ("birch", "cedar"))
    less, only = (f' <span class="gm-mark">{words}' for words in ("Players see less", "GM only"))
    assert f"Trade</b>{less}" in birch and "Secret name" not in birch
    assert f"Poison</b>{only}" in cedar and f"To kill.{only}" in cedar
    assert "Secret name" in cedar
    assert f"Earn Wealth{less}" in site["prep.html"].decode()


def test_a_campaign_stored_in_format_1_passes_its_audit(tmp_path):
    game = Game.copy_of(ROOT / "tests/format-1/operations", tmp_path)
    assert "with 0 warnings" in game.run("check")
