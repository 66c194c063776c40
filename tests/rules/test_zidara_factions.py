"""The factions' moves, row by row, with scripted dice."""

import pytest

from zidara_journal.rulesets.zidara.dice import pool
from zidara_journal.rulesets.zidara.schemas.sheets import TagLine


def ash(move, **more):
    return {"faction": "Ash", "move": move, **more}


def agendas(game, name="Ash"):
    return {each["name"]: each["die"] for each in game[name]["agendas"]}


@pytest.mark.parametrize(
    ("steps", "dice"),
    [(1, (2,)), (6, (12,)), (7, (12, 2)), (8, (12, 4)), (12, (12, 12)), (13, (12, 12, 2))],
)
def test_pools(steps, dice):
    assert pool(steps) == dice


@pytest.mark.parametrize(("own", "die", "anger"), [(4, "d8", 0), (3, "d6", 1), (2, "d6", 1)])
def test_advance_and_its_tie(city, own, die, anger):
    city.play(ash("advance", rolled={"own": own, "agenda": 3}))
    assert (agendas(city), city["Ash"]["anger"]) == ({"Rise": die}, anger)


def test_a_win_clears_anger(city):
    city.play(ash("advance", rolled={"own": 1, "agenda": 3})).play(
        ash("advance", rolled={"own": 4, "agenda": 3})
    )
    assert city["Ash"]["anger"] == 0


def test_advance_takes_the_highest_agenda_and_the_older_on_a_tie(city):
    city.faction("Ash", power="d6", wealth="d6", agendas=["One, at d6", "Two, at d6"])
    city.play(ash("advance", agenda="Two", rolled={"own": 6, "agenda": 1})).play(
        ash("advance", rolled={"own": 6, "agenda": 1})
    )
    assert agendas(city) == {"One": "d6", "Two": "d10"}
    city.play(
        ash("advance", rolled={"own": 6, "agenda": 1}),
        scenes=[{"faction": "Ash", "agenda": "One", "die": "d10"}],
    )
    assert agendas(city) == {"One": "d12", "Two": "d10"}


def test_tags_add_steps_when_named_or_when_the_sheet_says_that_they_fit(city):
    city.faction(
        "Ash",
        power="d12",
        wealth="d6",
        agendas=["Rise, at d2"],
        tags=[{"name": "Loud", "fits": ["advance"]}, "Rich"],
    )
    for using, dice in (
        ({}, "d12+d2"),
        ({"using": []}, "d12"),
        ({"using": ["Loud", "Rich"]}, "d12+d4"),
    ):
        city.play(ash("advance", rolled={"own": 1}, **using))
        assert city.events("advance")[0].dice["own"] == f"1 on {dice}"


def test_a_pool_may_be_typed_die_by_die(city):
    city.faction("Ash", power="d12", wealth="d6", agendas=["Rise, at d2"], tags=["Loud"])
    city.play(ash("advance", using="Loud", rolled={"own": [1, 9]}))
    assert city.events("advance")[0].dice["own"] == "9 on d12+d2"


@pytest.mark.parametrize(
    ("grow", "expected"),
    [
        ("power", ("d8", "d6", [])),
        ("wealth", ("d6", "d8", [])),
        ("Feared", ("d6", "d6", ["Feared"])),
    ],
)
def test_an_agenda_happens(city, grow, expected):
    city.faction("Ash", power="d6", wealth="d6", agendas=["Rise, at d12"])
    city.play(
        ash("advance", grow=grow, world="The bells ring.", rolled={"own": 2, "agenda": 1, "d12": 3})
    )
    assert (city["Ash"]["power"], city["Ash"]["wealth"], city["Ash"]["tags"]) == expected
    assert list(agendas(city).values()) == ["d10"]
    assert "The bells ring." in city.page("party.html") + city.page("world.html")


def test_growth_does_not_move_where_it_started(city):
    city.faction("Ash", power="d6", wealth="d6", agendas=["Rise, at d12"])
    city.play(ash("advance", grow="power", rolled={"own": 2, "agenda": 1}))
    assert "Recover never goes past" in city.refused(
        ash("recover"), scenes=[{"faction": "Ash", "power": -1}]
    )


@pytest.mark.parametrize(
    ("row", "starts"), list(enumerate([6, 8, 10, 4, 8, 6, 6, 4, 2, 6, 8, 2], 1))
)
def test_a_scheme_starts_a_step_above_its_row(city, row, starts):
    city.play(ash("scheme", rolled={"d12": row}))
    name, die = list(agendas(city).items())[1]
    assert die == f"d{starts + 2}"
    assert ("Birch" in name) == (row in (1, 9))


def test_with_no_agenda_an_advance_schemes(city):
    city.faction("Ash", power="d6", wealth="d6").play(ash("advance", rolled={"d12": 4}))
    assert list(agendas(city).values()) == ["d6"]


@pytest.mark.parametrize(
    ("own", "take", "expected"),
    [
        (5, "power", ("d8", "d8", ["Old"])),
        (5, "wealth", ("d10", "d6", ["Old"])),
        (5, "old", ("d10", "d8", [])),
        (4, "power", ("d10", "d8", ["Old"])),
    ],
)
def test_attack_and_its_tie(city, own, take, expected):
    city.play(ash("attack", target="Birch", take=take, rolled={"own": own, "power": 4}))
    assert (city["Birch"]["power"], city["Birch"]["wealth"], city["Birch"]["tags"]) == expected


@pytest.mark.parametrize(("own", "power"), [(4, "d4"), (3, "d6")])
def test_the_crew_defends_and_wins_ties(city, own, power):
    city.play(ash("attack", target="the crew", take="power", rolled={"own": own, "power": 3}))
    assert city["party"]["power"] == power


@pytest.mark.parametrize("breaks", [False, True])
def test_power_stays_at_d2_unless_the_gm_breaks_the_faction(city, breaks):
    city.faction("Birch", power="d4", wealth="d8")
    attack = ash("attack", target="Birch", take="power", rolled={"own": 3, "power": 1})
    city.play(attack, attack | {"spend": True, "breaks": breaks})
    assert (city["Birch"]["power"], city["Birch"]["wealth"], city["Birch"].get("ended")) == (
        "d2",
        "d8",
        "broken" if breaks else None,
    )


def test_recover(city):
    city.play(ash("recover", take="wealth"), scenes=[{"faction": "Ash", "power": -1, "wealth": -2}])
    assert (city["Ash"]["power"], city["Ash"]["wealth"]) == ("d4", "d4")


def test_spending_on_a_second_move(city):
    win = {"own": 6, "agenda": 1}
    city.play(ash("advance", rolled=win), ash("advance", spend=True, rolled=win))
    assert (agendas(city), city["Ash"]["wealth"]) == ({"Rise": "d10"}, "d4")


@pytest.mark.parametrize(("payer", "wealth"), [("Ash", ("d4", "d6")), ("crew", ("d6", "d4"))])
def test_a_bought_move_uses_the_hired_dice_and_hands_nothing_over(city, payer, wealth):
    city.play(
        {
            "faction": "Birch",
            "move": "advance",
            "paid_by": payer,
            "rolled": {"own": 10, "agenda": 1},
        }
    )
    assert (city["Ash"]["wealth"], city["party"]["wealth"]) == wealth
    assert (agendas(city, "Birch"), city["Birch"]["wealth"]) == ({"Rule": "d10"}, "d8")


def test_a_bought_thing_changes_hands(city):
    city.play({"faction": "Birch", "move": "buy", "target": "Ash", "take": "Relic: Bell"})
    assert (city["Ash"]["tags"], city["Ash"]["wealth"]) == (["Loud"], "d6")
    assert (city["Birch"]["tags"], city["Birch"]["wealth"]) == (["Old", "Relic: Bell"], "d6")


@pytest.mark.parametrize(
    ("sheet", "d6", "moves"),
    [
        ({}, [1], ["advance"]),
        ({}, [2], ["advance"]),
        ({}, [3], ["scheme"]),
        ({"agendas": ["One", "Two"]}, [3], ["advance"]),
        ({}, [4], ["attack"]),
        ({}, [5], ["move on the crew"]),
        ({}, [6, 6, 1, 4], ["advance", "attack"]),
        ({}, [6, 3, 3], ["scheme", "advance"]),
        ({"wealth": "d2"}, [6, 4], ["attack"]),
    ],
)
def test_the_d6(city, sheet, d6, moves):
    city.faction("Ash", **{"power": "d6", "wealth": "d6", "agendas": ["Rise"]} | sheet)
    city.play({"faction": "Ash", "rolled": {"d6": d6}})
    assert [each.kind for each in city.events() if each.actor == "f1"][2:] == moves
    assert city["Ash"]["wealth"] == ("d4" if len(moves) == 2 else sheet.get("wealth", "d6"))


def test_a_6_recovers_when_something_is_down(city):
    city.play({"faction": "Ash", "rolled": {"d6": 6}}, scenes=[{"faction": "Ash", "power": -1}])
    assert (city["Ash"]["power"], city["Ash"]["wealth"]) == ("d6", "d6")


@pytest.mark.parametrize(
    ("relations", "attacked_by_cedar", "rival"),
    [
        ({"Birch": "Wary", "Cedar": "Enemy"}, False, "Cedar"),
        ({}, True, "Cedar"),
        ({}, False, "Birch"),
        ({"Birch": "Friendly"}, False, "Cedar"),
        ({"Birch": "Friendly", "Cedar": "Ally"}, False, "Us"),
    ],
)
def test_the_worst_rival(city, relations, attacked_by_cedar, rival):
    city.faction("Cedar", power="d4", wealth="d4").faction(
        "Ash", power="d6", wealth="d6", relations=relations
    )
    city.play(
        *[{"faction": "Cedar", "move": "attack", "target": "Ash", "rolled": {"own": 1}}]
        * attacked_by_cedar
    )
    assert f"Ash attacked {rival}" in city.plan(factions=[ash("attack")]).run("resolve")


HOSTILE = [
    "hunted",
    "thread",
    None,
    "framed",
    "talk",
    "hunter",
    "law",
    "prices",
    "rumour",
    "taken",
    "trap",
    "fight",
]
FRIENDLY = [
    "job",
    "warning",
    "gift",
    "favour",
    "introduction",
    None,
    "tip",
    "debt",
    "muscle",
    "invitation",
    "choice",
    "rescue",
]


@pytest.mark.parametrize("row", range(1, 13))
@pytest.mark.parametrize(
    ("standing", "d2"),
    [
        ("Enemy", {}),
        ("Wary", {}),
        ("Neutral", {"d2": 1}),
        ("Neutral", {"d2": 2}),
        ("Friendly", {}),
        ("Ally", {}),
    ],
)
def test_coming_for_the_crew(city, standing, d2, row):
    city.faction("Ash", power="d6", wealth="d6", standing=standing)
    city.play(ash("move on the crew", rolled={"d12": row} | d2))
    hostile = standing in ("Enemy", "Wary") or d2 == {"d2": 1}
    kind, status = (HOSTILE if hostile else FRIENDLY)[row - 1], city.status()
    assert [each["kind"] for each in status["reminders"]] == [kind] * bool(kind)
    assert all("Ash" in each["text"] for each in status["reminders"])
    assert status["party"]["wealth"] == ("d4" if kind == "prices" else "d6")
    assert len(status["party"]["resources"]) == (1 if kind else 0 if hostile else 2)


def test_a_rivals_secret_waits_for_the_gm(city):
    city.faction("Ash", power="d6", wealth="d6", standing="Ally")
    assert "Birch is dying" not in city.play(ash("move on the crew", rolled={"d12": 7})).public()
    assert (
        "Birch is dying"
        in city.play(ash("move on the crew", reveal=True, rolled={"d12": 7})).public()
    )


def test_a_move_that_has_become_impossible_lapses(city):
    city.play(
        {
            "faction": "Birch",
            "move": "attack",
            "target": "Ash",
            "take": "wealth",
            "rolled": {"own": 9, "power": 1},
        },
        ash("none"),
        ash("advance", spend=True, rolled={"own": 6, "agenda": 1}),
        scenes=[{"faction": "Ash", "wealth": "d4"}],
    )
    assert (len(city.events("lapsed")), city["Ash"]["wealth"], agendas(city)) == (
        1,
        "d2",
        {"Rise": "d6"},
    )


@pytest.mark.parametrize(
    ("scene", "orders", "rule"),
    [
        ({}, [ash("advance"), ash("advance")], "takes one each downtime"),
        ({"agenda": "More", "die": "d2"}, [ash("scheme")], "already has two agendas"),
        ({}, [ash("recover")], "never goes past"),
        ({"wealth": "d2"}, [ash("advance", spend=True)], "can't be spent"),
        ({"wealth": "d4"}, [ash("advance", spend=True)] * 2, "can't be spent"),
        ({"relations": {"Birch": "Enemy"}}, [ash("advance", paid_by="Birch")], "as an Enemy"),
        (
            {"relations": {"Birch": "Wary"}},
            [{"faction": "Birch", "move": "buy", "target": "Ash", "take": "Loud"}],
            "Neutral or better",
        ),
        ({}, [ash("attack", paid_by="Birch")], "says where it goes"),
        ({}, [ash("advance", take="power")], "means nothing"),
        ({}, [ash("attack", target="Ash")], "its own target"),
        ({}, [ash("attack", target="Brich")], "Did you mean “Birch”"),
        ({}, [ash("advance", using="Lowd")], "Did you mean “Loud”"),
        ({"broken": True}, [ash("advance")], "no longer on the board"),
    ],
)
def test_illegal_orders_are_refused(city, scene, orders, rule):
    assert rule in city.refused(*orders, scenes=[{"faction": "Ash"} | scene])


@pytest.mark.parametrize(
    ("name", "is_a_thing"), [("Relic: A peg (GM: fake)", True), ("Sly (GM: spies)", False)]
)
def test_only_a_colon_outside_an_aside_makes_a_thing(name, is_a_thing):
    assert TagLine(name=name).tag().thing is is_a_thing
