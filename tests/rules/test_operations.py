"""The 18 operations. In `realm`, a d20 of 9 fails, 10 just succeeds, 15 is by 5, and 20 by 10."""

import pytest

from zidara_journal.campaign.campaign import load

LADDER = [(9, 0), (10, 1), (15, 2), (20, 3)]
by_degree = pytest.mark.parametrize(("roll", "points"), LADDER)
NO_INCOME = {"Ash": 0, "Birch": 0}


def order(operation, roll=None, rolled=None, faction="Ash", **more):
    dice = ({"own": roll} if roll else {}) | (rolled or {})
    return {"faction": faction, "operation": operation, "rolled": dice, **more}


def turn(realm, *orders, **plan):
    """Ash and Birch, and the board, after a turn with no income."""
    board = load(realm.play(*orders, income=NO_INCOME, **plan).root).recorded_board
    return board.factions["f1"], board.factions["f2"], board


def bonus_of(realm, kind):
    return realm.events(kind)[-1].bonus


@pytest.mark.parametrize(("roll", "gone"), [(11, False), (12, True), (17, True), (20, True)])
def test_abandon_goal_adds_the_gpp_to_the_dc(realm, roll, gone):
    ash, *_ = turn(
        realm, order("abandon goal", roll), scenes=[{"faction": "Ash", "goal": "Grow", "gpp": 2}]
    )
    assert (not ash.goals, ash.tension, ash.wp) == (gone, 5 + (not gone), 100)


@by_degree
def test_advance_goal_costs_its_dc_win_or_lose(realm, roll, points):
    ash, *_ = turn(realm, order("advance goal", roll))
    assert ([goal.gpp for goal in ash.goals.values()], ash.wp) == ([points], 85)


def test_a_finished_goal_is_a_world_change(realm):
    ash, *_ = turn(
        realm,
        order("advance goal", 10, world="The docks double."),
        scenes=[{"faction": "Ash", "goal": "Grow", "gpp": 8}],
    )
    assert not ash.goals
    assert "The docks double." in realm.page("world.html")


@by_degree
def test_aid_faction(realm, roll, points):
    ash, birch, board = turn(
        realm, order("Aid, Faction", roll, target="Birch", take=["tension", "power"])
    )
    assert (birch.tension, board.attribute(birch, "power"), ash.wp) == (
        5 - min(points, 1),
        5 + max(points - 1, 0),
        100 - 3 * points,
    )
    _, birch, board = turn(realm)
    assert board.attribute(birch, "power") == 5


@by_degree
@pytest.mark.parametrize(("operation", "sign"), [("aid nation", 1), ("Subversion, Nation", -1)])
@pytest.mark.parametrize(
    ("leader", "price", "attribute"), [("Treasurer", 5, "Economy"), ("Ruler", 7, "Loyalty")]
)
def test_aid_and_subvert_nation(realm, roll, points, operation, sign, leader, price, attribute):
    ash, *_ = turn(realm, order(operation, roll, leader=leader))
    assert (realm["nation"]["effects"][attribute], ash.wp) == (sign * points, 100 - price * points)
    turn(realm)
    assert realm["nation"]["effects"][attribute] == 0


def test_the_best_aid_and_the_worst_subversion_both_apply(realm):
    rolls = [
        ("aid nation", 20, "Ash"),
        ("aid nation", 10, "Birch"),
        ("subvert nation", 10, "Ash"),
        ("subvert nation", 15, "Birch"),
    ]
    turn(realm, *(order(name, roll, faction=who, leader="Treasurer") for name, roll, who in rolls))
    assert realm["nation"]["effects"]["Economy"] == 3 - 2


@pytest.mark.parametrize(
    ("more", "wp", "points"), [({"limit": 1}, 100, 1), ({"limit": 0}, 100, 0), ({}, 11, 2)]
)
def test_points_are_capped_by_the_limit_and_the_purse(realm, more, wp, points):
    ash, *_ = turn(
        realm,
        order("aid nation", 20, leader="Treasurer", **more),
        scenes=[{"faction": "Ash", "wp": wp}],
    )
    assert (realm["nation"]["effects"]["Economy"], ash.wp) == (points, wp - 5 * points)


@pytest.mark.parametrize(
    ("roll", "balance", "powers"),
    [
        (9, "unbalanced", (7, 11)),
        (10, "unbalanced", (11, 9)),
        (15, "unbalanced", (11, 9)),
        (20, "balanced", (9, 10)),
    ],
)
def test_alliance(realm, roll, balance, powers):
    """Ash has Power 5 and Birch 8. Shares round down, and the initiator is dominant on a tie."""
    allies = order("alliance", roll, {"against": 10}, target="Birch", balance=balance)
    ash, birch, board = turn(realm, allies, scenes=[{"faction": "Birch", "power": 8}])
    assert (board.attribute(ash, "power"), board.attribute(birch, "power")) == powers
    assert (ash.wp, birch.wp) == (90, 90)


def test_an_alliance_costs_two_a_turn_and_dissolves_unpaid(realm):
    turn(realm, order("alliance", target="Birch"))
    ash, birch, _ = turn(realm)
    assert (ash.wp, birch.wp, list(ash.allies)) == (88, 88, ["f2"])
    ash, birch, _ = turn(realm, scenes=[{"faction": "Birch", "wp": 1}])
    assert (ash.wp, birch.wp, ash.allies, birch.allies) == (88, 1, {}, {})


@pytest.mark.parametrize(
    ("scene", "more"),
    [
        ({"wp": 9}, {}),
        ({"new_goal": {"name": "Beat", "subject": "Ash"}}, {}),
        ({}, {"agrees": False}),
    ],
)
def test_a_partner_refuses(realm, scene, more):
    ash, *_ = turn(
        realm, order("alliance", target="Birch", **more), scenes=[{"faction": "Birch"} | scene]
    )
    assert (ash.allies, ash.wp) == ({}, 100)


@pytest.mark.parametrize(
    ("roll", "kept"), [(8, []), (7, ["individual"]), (4, ["individual"]), (3, ["group"])]
)
def test_a_merger_and_its_goal_checks(realm, roll, kept):
    """After the merger Reputation is 5 + 2, so an 8 meets DC 15."""
    turn(realm, order("alliance", target="Birch"))
    aimed = [
        {"faction": one, "new_goal": {"name": f"Beat {other}", "subject": other}}
        for one, other in (("Ash", "Birch"), ("Birch", "Ash"))
    ]
    ash, birch, _ = turn(
        realm, order("alliance", 11, {"against": 10, "goal": roll}, target="Birch"), scenes=aimed
    )
    assert (ash.power, ash.reputation, ash.resources, ash.size, ash.wp) == (
        7,
        7,
        7,
        400,
        88 - 10 + 88,
    )
    assert (birch.ended, ash.allies, [goal.scale for goal in ash.goals.values()]) == (
        "merged",
        {},
        ["group", *kept],
    )


def test_a_tied_merger_goes_to_the_target(realm):
    turn(realm, order("alliance", target="Birch"))
    ash, birch, _ = turn(realm, order("alliance", 10, {"against": 10}, target="Birch"))
    assert (ash.ended, birch.size) == ("merged", 400)


@pytest.mark.parametrize(
    ("kind", "bought", "earned"),
    [("goods", 40, 80), ("influence", 26, 53), ("labor", 40, 80), ("magic", 8, 16)],
)
def test_earn_capital(realm, kind, bought, earned):
    ash, *_ = turn(
        realm,
        order("earn capital", capital=kind, wp=2),
        order("earn capital", capital=kind, wp=2, earn=True),
    )
    assert (ash.capital, ash.wp) == ({kind: bought + earned}, 96)


@pytest.mark.parametrize(("roll", "bonus"), [(9, 0), (10, 2), (15, 3), (20, 4)])
def test_earn_wealth_adds_to_the_income_roll(realm, roll, bonus):
    realm.play(order("earn wealth", roll, {"income": 6}))
    assert realm["Ash"]["wp"] == 100 + (6 + 5 + 20 + bonus) // 3


@pytest.mark.parametrize(
    ("dice", "attacker_wins"),
    [
        ({"own": 15, "against": 10}, True),
        ({"own": 10, "against": 15}, False),
        ({"own": 15, "against": 15}, False),
        ({"own": 14, "against": 10, "against_morale": 14}, True),
        ({"own": [14, 10], "against": [10, 20], "against_morale": 15}, False),
        ({"own": [1], "against": [10, 15]}, False),
    ],
)
def test_faction_conflict(realm, dice, attacker_wins):
    """200 warriors are ACR 1: 5 hit points, Defense 11, Offense +1."""
    ash, birch, board = turn(realm, order("faction conflict", rolled=dice, target="Birch"))
    winner, loser = (ash, birch) if attacker_wins else (birch, ash)
    assert (board.attribute(winner, "reputation"), winner.reputation, loser.reputation) == (7, 5, 4)
    assert (ash.wp, ash.size, realm["nation"]["feuds"]) == (90, 200, {"Town": 1})


@pytest.mark.parametrize(
    ("ash", "birch", "acr", "cost"),
    [
        ({"size": 30}, 100, (1, 5), 5),
        ({"size": 2000}, 100, (9, 1), 70),
        ({"size": 500, "militant": 3}, 200, (5, 1), 50),
    ],
)
def test_armies_move_up_the_table_together_and_cost_their_real_size(realm, ash, birch, acr, cost):
    after, *_ = turn(
        realm,
        order("conflict", target="Birch"),
        scenes=[{"faction": "Ash"} | ash, {"faction": "Birch", "size": birch}],
    )
    assert (realm.events("faction conflict")[0].acr, after.wp) == (acr, 100 - cost)


def test_lethal_damage_and_a_typed_result(realm):
    ash, birch, _ = turn(realm, order("conflict", 15, {"against": 10}, target="Birch", lethal=True))
    assert (ash.size, birch.size) == (200, 150)
    ash, *_ = turn(realm, order("conflict", target="Birch", winner="Birch", settlement="Port"))
    assert (ash.reputation, realm.events("faction conflict")[0].dice, realm["nation"]["feuds"]) == (
        4,
        {},
        {"Town": 1, "Port": 1},
    )


@by_degree
def test_improve_secrecy_raises_the_dc_of_spying(realm, roll, points):
    ash, *_ = turn(
        realm, order("improve secrecy", roll), order("spying", faction="Birch", target="Ash")
    )
    assert (realm.events("spying")[0].dc, ash.wp) == (15 + points, 100 - points)


@by_degree
def test_lobbying_is_kept_for_one_check_of_the_matching_attribute(realm, roll, points):
    bonus = 3 * bool(points)
    ash, *_ = turn(realm, order("lobbying", roll, leader="Treasurer"), order("earn wealth"))
    assert (ash.wp, bonus_of(realm, "earn wealth")) == (100 - bonus, 5)
    turn(realm, order("recruitment"), order("recruitment"))
    assert [each.bonus for each in realm.events("recruitment")] == [5 + bonus, 5]


def test_lobbying_waits_for_the_check_that_is_named(realm):
    turn(
        realm,
        order("lobbying", 10, leader="Treasurer", check="advance goal"),
        order("recruitment", 2),
    )
    assert bonus_of(realm, "recruitment") == 5
    turn(realm, order("advance goal"))
    assert bonus_of(realm, "advance goal") == 8


@pytest.mark.parametrize(("roll", "gained"), [(9, False), (10, True), (15, True), (20, True)])
def test_new_goal(realm, roll, gained):
    """A group (13) to control (+2) is DC 15."""
    ash, *_ = turn(realm, order("new goal", roll, goal="Rule", aim="control", scale="group"))
    assert [goal.name for goal in ash.goals.values()] == ["Grow", *["Rule"] * gained]


@by_degree
def test_publicity(realm, roll, points):
    ash, _, board = turn(realm, order("publicity", roll, attribute="power"))
    assert (board.attribute(ash, "power"), ash.wp) == ((9, 92) if points else (5, 100))
    ash, _, board = turn(realm)
    assert board.attribute(ash, "power") == 5


def test_reduce_upkeep(realm):
    ash, *_ = turn(
        realm,
        order("reduce upkeep"),
        order("reduce upkeep"),
        scenes=[{"faction": "Ash", "upkeep": 3}],
    )
    assert (realm["Ash"]["upkeep"], ash.wp) == (1, 100 - 3 - 20)


@by_degree
def test_recruitment(realm, roll, points):
    ash, *_ = turn(realm, order("recruitment", roll, {"members": [4] * points}))
    assert (ash.size, ash.wp) == (200 + 4 * points, 99)


@by_degree
def test_relieve_tension(realm, roll, points):
    ash, *_ = turn(realm, order("relieve tension", roll))
    assert (ash.tension, ash.wp) == (5 - points, 98)


@by_degree
def test_spying(realm, roll, points):
    ash, *_ = turn(realm, order("spying", roll, target="Birch", learn=["subject", "power", "aim"]))
    assert [key.rpartition("-")[2] for key in ash.knows] == ["subject", "power", "aim"][:points]
    assert ash.wp == 100 - 3 * points


@pytest.mark.parametrize(("roll", "found"), [(10, False), (11, True)])
def test_finding_a_covert_faction(realm, roll, found):
    ash, *_ = turn(
        realm,
        order("spying", roll, {"against": 10}),
        scenes=[{"faction": "Birch", "secrecy": "covert"}],
    )
    assert ("f2" in ash.knows, ash.wp) == (found, 97)


@pytest.mark.parametrize(
    ("roll", "own", "theirs"),
    [(20, 0, 3), (15, 0, 2), (11, 0, 1), (10, 1, 0), (9, 1, 0), (5, 2, 0)],
)
def test_subvert_faction(realm, roll, own, theirs):
    ash, birch, _ = turn(realm, order("Subversion, Faction", roll, {"against": 10}, target="Birch"))
    assert (ash.tension, birch.tension, ash.wp) == (5 + own, 5 + theirs, 100 - 2 * theirs)


def test_an_opposed_tie_goes_to_the_higher_modifier(realm):
    _, birch, _ = turn(
        realm,
        order("subvert faction", 9, {"against": 10}, target="Birch"),
        scenes=[{"faction": "Ash", "power": 6}],
    )
    assert birch.tension == 6


@pytest.mark.parametrize(("reputation", "roll", "tension"), [("30", 1, 5), ("=-30", 20, 4)])
def test_natural_rolls(realm, reputation, roll, tension):
    ash, *_ = turn(
        realm, order("relieve tension", roll), scenes=[{"faction": "Ash", "reputation": reputation}]
    )
    assert ash.tension == tension


def test_two_lobbyings_are_kept_apart(realm):
    turn(
        realm,
        *(
            order("lobbying", 10, leader="Treasurer", check=each)
            for each in ("advance goal", "recruitment")
        ),
    )
    turn(realm, order("recruitment"), order("advance goal"))
    assert (bonus_of(realm, "recruitment"), bonus_of(realm, "advance goal")) == (8, 8)


def test_spying_pays_only_for_what_is_asked_and_reaches_other_goals(realm):
    second = {"faction": "Birch", "new_goal": {"name": "Plot", "secret": True}}
    ash, *_ = turn(
        realm, order("spying", 20, target="Birch", learn=["aim", "aim"]), scenes=[second]
    )
    assert ([key.rpartition("-")[2] for key in ash.knows], ash.wp) == (["aim", "aim"], 94)


def test_a_faction_that_is_found_can_be_acted_on_at_once(realm):
    acts = (
        order("spying", 20, {"against": 1}),
        order("subvert faction", 11, {"against": 10}, target="Birch"),
    )
    assert turn(realm, *acts, scenes=[{"faction": "Birch", "secrecy": "covert"}])[1].tension == 6
