"""The crew's moves, row by row, with scripted dice."""

import pytest

ADVANCES = {"faction": "Ash", "move": "advance", "rolled": {"own": 6, "agenda": 1}}


def on(target, move, **more):
    return {"move": move, "target": target, **more}


def own_dice(game, move):
    return game.events(move)[0].dice["own"].split(" on ")[1]


@pytest.mark.parametrize(
    ("power", "agenda", "die", "wealth", "standing"),
    [
        (1, 1, "d4", ("d4", "d8"), "Wary"),
        (6, 1, "d4", ("d6", "d6"), "Neutral"),
        (1, 6, "d8", ("d4", "d8"), "Wary"),
        (6, 6, "d8", ("d6", "d6"), "Neutral"),
        (3, 3, "d8", ("d6", "d6"), "Neutral"),
    ],
)
def test_the_two_halves_of_interfere(city, power, agenda, die, wealth, standing):
    city.play(
        ADVANCES,
        crew=[
            on(
                "Ash",
                "interfere",
                take="wealth",
                rolled={"own": 3, "power": power, "agenda": agenda},
            )
        ],
    )
    assert (city["Ash"]["agendas"][0]["die"], city["Ash"]["standing"]) == (die, standing)
    assert (city["Ash"]["wealth"], city["party"]["wealth"]) == wealth


@pytest.mark.parametrize(
    ("take", "resources"), [("Loud", ["Cart"]), ("Relic: Bell", ["Cart", "Relic: Bell"])]
)
def test_interfere_strips_a_tag_and_keeps_a_thing(city, take, resources):
    city.play(crew=[on("Ash", "interfere", take=take, rolled={"own": 3, "power": 1, "agenda": 6})])
    assert take not in city["Ash"]["tags"]
    assert (city["party"]["resources"], city["party"]["tags"]) == (resources, [])


def test_an_agenda_never_falls_below_d2(city):
    city.play(
        scenes=[{"faction": "Ash", "agenda": "Rise", "die": "d2"}],
        crew=[on("Ash", "interfere", rolled={"own": 2, "power": 6, "agenda": 1})],
    )
    assert city["Ash"]["agendas"][0]["die"] == "d2"


@pytest.mark.parametrize(
    ("slots", "dice"), [(1, ["own", "agenda"]), (2, ["own", "power", "agenda"])]
)
def test_one_slot_reaches_only_a_bigger_factions_agenda(city, slots, dice):
    assert (
        list(city.play(crew=[on("Birch", "interfere", slots=slots)]).events("interfere")[0].dice)
        == dice
    )


def test_with_no_agenda_only_power_is_rolled(city):
    city.faction("Ash", power="d6", wealth="d6").play(crew=[on("Ash", "interfere")])
    assert list(city.events("interfere")[0].dice) == ["own", "power"]


@pytest.mark.parametrize(("stop", "failed"), [({}, "advance"), ({"stop": "scheme"}, "scheme")])
def test_of_several_moves_the_first_fails_unless_another_is_named(city, stop, failed):
    second = {"faction": "Ash", "move": "scheme", "spend": True}
    city.play(
        ADVANCES,
        second,
        crew=[on("Ash", "interfere", rolled={"own": 2, "power": 6, "agenda": 1}, **stop)],
    )
    assert [each.move for each in city.events("failed")] == [failed]


def test_two_slots_double_every_step(city):
    city.play(scenes=[{"gain": "Quick"}], crew=[on("Ash", "strike", slots=2, using="Quick")])
    assert own_dice(city, "strike") == "d12+d4"


@pytest.mark.parametrize(("slots", "dice"), [(1, "d6"), (2, "d12")])
def test_a_character_rolls_the_slot_and_their_lines(city, slots, dice):
    assert (
        own_dice(
            city.play(
                crew=[on("Ash", "deal", by="Wren", using=["Charming", "Local"], slots=slots)]
            ),
            "deal",
        )
        == dice
    )


@pytest.mark.parametrize(("tag", "move"), [("Muscle", "strike"), ("Friends at Court", "deal")])
def test_the_tags_that_always_fit(city, tag, move):
    assert own_dice(city.play(scenes=[{"gain": tag}], crew=[on("Ash", move)]), move) == "d8"


@pytest.mark.parametrize(
    ("take", "expected"),
    [("power", ("d4", "d6", 2)), ("wealth", ("d6", "d4", 2)), ("Relic: Bell", ("d6", "d6", 1))],
)
def test_a_strike_that_wins(city, take, expected):
    city.play(crew=[on("Ash", "strike", take=take, rolled={"own": 4, "power": 3})])
    assert (city["Ash"]["power"], city["Ash"]["wealth"], len(city["Ash"]["tags"])) == expected
    assert (city["Ash"]["standing"], city["party"]["resources"]) == ("Wary", ["Cart"])


def test_a_tied_strike_turns_its_move_on_the_crew(city):
    city.play(ADVANCES, crew=[on("Ash", "strike", rolled={"own": 3, "power": 3})])
    assert (city["Ash"]["standing"], city["Ash"]["agendas"][0]["die"]) == ("Wary", "d6")
    assert len(city.events("move on the crew")) == 1


def test_if_that_move_has_failed_the_next_one_is_owed(city):
    stops = on("Ash", "interfere", rolled={"own": 2, "power": 6, "agenda": 1})
    city.play(ADVANCES, crew=[stops, on("Ash", "strike", rolled={"own": 1, "power": 3})])
    assert city.reminders() == ["owed move"]
    assert "is on the crew" in city.refused(ADVANCES)
    city.play({"faction": "Ash"})
    assert len(city.events("move on the crew")) == 1
    assert "owed move" not in city.reminders()


def test_a_strike_at_its_people_takes_one_slot_and_only_a_tag(city):
    city.play(crew=[on("Birch", "strike", people=True, rolled={"own": 6, "people": 5})])
    assert (city["Birch"]["tags"], city["Birch"]["power"]) == ([], "d10")


def test_breaking_a_faction_pleases_its_enemies_and_earns_a_pick(city):
    city.faction("Ash", power="d2", wealth="d6").faction(
        "Birch", power="d10", wealth="d8", relations={"Ash": "Enemy"}
    )
    city.play(crew=[on("Ash", "strike", take="power", breaks=True, rolled={"own": 6, "power": 1})])
    assert (city["Ash"]["ended"], city["Birch"]["standing"], city.reminders()) == (
        "broken",
        "Friendly",
        ["picks"],
    )
    city.play(scenes=[{"picks": "power"}])
    assert (city["party"]["power"], city.reminders()) == ("d8", [])


@pytest.mark.parametrize(
    ("take", "standing", "crew", "reminders"),
    [
        ("standing", "Friendly", ("d6", [], ["Cart"]), []),
        ("favour", "Neutral", ("d6", [], ["Cart"]), ["favour due", "favour"]),
        ("Loud", "Neutral", ("d4", ["Loud"], ["Cart"]), []),
        ("Relic: Bell", "Neutral", ("d4", [], ["Cart", "Relic: Bell"]), []),
    ],
)
def test_a_deal_that_wins(city, take, standing, crew, reminders):
    city.play(crew=[on("Ash", "deal", take=take, rolled={"own": 4, "face": 3})])
    assert (city["Ash"]["standing"], city.reminders()) == (standing, reminders)
    assert (city["party"]["wealth"], city["party"]["tags"], city["party"]["resources"]) == crew


def test_a_deal_is_always_open_and_a_tie_raises_the_price_until_one_is_won(city):
    city.faction("Birch", power="d12", wealth="d8", standing="Enemy", challenge=7)
    city.play(crew=[on("Birch", "deal", rolled={"own": 3, "face": 3})])
    assert (city.events("deal")[0].dice["face"], city.play().reminders()) == (
        "3 on d12+d2",
        ["price"],
    )
    assert city.play(crew=[on("Birch", "deal", rolled={"own": 4, "face": 3})]).reminders() == []


@pytest.mark.parametrize(
    ("pay", "outcome", "expected"),
    [
        ("gold", "done", ("Friendly", "d6", [])),
        ("wealth", "done", ("Friendly", "d8", [])),
        ("favour", "done", ("Friendly", "d6", ["favour due"])),
        ("wealth", "failed", ("Neutral", "d6", [])),
    ],
)
def test_work_for_it(city, pay, outcome, expected):
    assert city.play(crew=[on("Ash", "work for it", job="Guard it", pay=pay)]).reminders() == [
        "job"
    ]
    city.play(scenes=[{"faction": "Ash", outcome: True}])
    assert (city["Ash"]["standing"], city["party"]["wealth"], city.reminders()) == expected


def test_a_reroll_replaces_only_the_crews_dice(city):
    city.play(
        crew=[
            on(
                "Ash",
                "deal",
                reroll=["Wren", "Wren"],
                rolled={"own": 1, "face": 4, "reroll": [2, 5]},
            )
        ]
    )
    assert list(city.events("deal")[0].dice) == ["own", "face", "reroll", "reroll 2"]
    assert city["Ash"]["standing"] == "Friendly"


def test_resolve_runs_out_and_is_full_again_next_downtime(city):
    loses = on("Ash", "deal", reroll="Kit", rolled={"own": 1, "face": 6})
    for _ in range(2):
        city.play(crew=[loses, loses])
        assert ["reroll" in each.dice for each in city.events("deal")] == [True, False]


def test_one_step_of_wealth_takes_every_tie(city):
    city.play(
        crew=[
            on(
                "Ash",
                "interfere",
                tie=True,
                take="Loud",
                rolled={"own": 3, "power": 3, "agenda": 3},
            )
        ]
    )
    assert (city["party"]["wealth"], city["Ash"]["agendas"][0]["die"], city["Ash"]["tags"]) == (
        "d4",
        "d4",
        ["Relic: Bell"],
    )


@pytest.mark.parametrize(("wealth", "face"), [("d2", 3), ("d6", 4)])
def test_no_tie_is_bought_at_d2_or_on_a_loss(city, wealth, face):
    city.play(
        scenes=[{"wealth": wealth}],
        crew=[on("Ash", "deal", tie=True, rolled={"own": 3, "face": face})],
    )
    assert (city["party"]["wealth"], city["Ash"]["standing"]) == (wealth, "Neutral")


def test_personal_and_bought_slots_count_as_both(city):
    city.play(
        crew=[on("Ash", "deal"), on("Ash", "work"), on("Birch", "strike", given="Wren", bought=1)]
    )
    assert (own_dice(city, "strike"), city["party"]["wealth"]) == ("d12", "d4")


def test_the_crew_buys_with_no_slot(city):
    city.play(crew=[on("Ash", "deal", slots=2, rolled={"own": 1}), on("Ash", "buy", take="Loud")])
    assert (city["party"]["tags"], city["party"]["wealth"]) == (["Loud"], "d4")


def test_the_tags_that_give_a_free_move(city):
    free = [
        on("Ash", "deal", free=True, rolled={"own": 6, "face": 1}),
        on("Ash", "work", free=True),
        {"move": "ask", "question": "Who?"},
    ]
    city.play(
        scenes=[{"gain": "Friends at Court, Influential, Informants"}],
        crew=[*free, {"move": "goal", "slots": 2}],
    )
    assert (city["Ash"]["standing"], city.reminders()) == ("Friendly", ["job", "question"])


@pytest.mark.parametrize(("own", "die"), [(3, "d6"), (2, "d4")])
def test_the_goal_and_an_aspiration_climb(city, own, die):
    city.play(
        crew=[
            {"move": "goal", "rolled": {"own": own, "goal": 2}},
            {"move": "aspiration", "member": "Wren", "rolled": {"own": own, "aspiration": 2}},
        ]
    )
    assert (city["party"]["goal"]["die"], city["party"]["members"][0]["aspiration"]["die"]) == (
        die,
        die,
    )


def test_a_finished_goal(city):
    chase = {
        "move": "goal",
        "reputation": "Rich",
        "next": "Retire",
        "picks": ["power", "resource: A boat"],
        "rolled": {"own": 3, "goal": 2},
    }
    crew = city.play(scenes=[{"goal": "Get rich", "die": "d12"}], crew=[chase])["party"]
    assert (crew["reputations"], crew["goal"]) == (["Rich"], {"name": "Retire", "die": "d2"})
    assert (crew["power"], crew["wealth"], crew["resources"]) == ("d8", "d6", ["Cart", "A boat"])


def test_a_finished_project_costs_a_faction_something(city):
    city.sheet(
        "party.md",
        projects=[
            {"name": "Dig", "die": "d12", "target": "Birch", "take": "wealth", "gives": "A tunnel"}
        ],
    )
    city.play(crew=[{"move": "project", "rolled": {"own": 3, "project": 2}}])
    assert (city["Birch"]["wealth"], city["Birch"]["standing"]) == ("d6", "Wary")
    assert (city["party"]["projects"], city["party"]["resources"]) == ([], ["A tunnel"])


def test_rebuild_goes_up_to_the_crews_best(city):
    city.play(scenes=[{"wealth": "d10"}, {"wealth": "d6"}], crew=[{"move": "rebuild"}] * 2)
    assert city["party"]["wealth"] == "d10"
    assert "never goes past" in city.refused(crew=[{"move": "rebuild"}])


@pytest.mark.parametrize(("crew", "people"), [([], []), ([{"move": "win back"}], ["Mo"])])
def test_a_thread_snaps_unless_a_slot_wins_it_back(city, crew, people):
    city.play({"faction": "Ash", "move": "move on the crew", "rolled": {"d2": 1, "d12": 2}})
    assert city["party"]["people"] == ["Mo"]
    assert (city.play(crew=crew)["party"]["people"], city.reminders()) == (people, [])


def test_a_pressure_ignored_twice_becomes_a_scene(city):
    assert (
        city.play(pressure="Ash", pressures={"world": "Plague"}, ignored="world").reminders()
        == ["ignored"] * 2
    )
    assert city.play(pressure="Ash", pressures={"world": "Plague"}).reminders() == ["scene"]


@pytest.mark.parametrize(
    ("scene", "crew", "rule"),
    [
        ({}, [on("Birch", "strike")], "only with both slots"),
        ({}, [on("Ash", "deal")] * 3, "two party slots"),
        ({}, [on("Ash", "deal", slots=3, given="Wren")], "one slot or two"),
        ({}, [on("Ash", "deal", given="Wren")] * 3, "two personal slots"),
        ({"wealth": "d2"}, [on("Ash", "deal", bought=1)], "below d2"),
        ({"wealth": "d2"}, [on("Ash", "deal", take="Loud")], "below d2"),
        ({}, [on("Ash", "deal", free=True)], "only with the tag Friends at Court"),
        ({"gain": "Friends at Court"}, [on("Ash", "deal", free=True)] * 2, "one free move"),
        (
            {"faction": "Ash", "standing": "Wary"},
            [on("Ash", "buy", take="Loud")],
            "Neutral or better",
        ),
        ({}, [on("Ash", "interfere", take="power")], "can't take “power”"),
        ({}, [on("Ash", "deal", using="Cart")], "adds nothing"),
        ({}, [on("Ash", "deal", reroll=["Kit", "Kit"])], "costs 1 Resolve"),
        ({}, [{"move": "win back"}], "has been bought"),
    ],
)
def test_illegal_orders_are_refused(city, scene, crew, rule):
    assert rule in city.refused(crew=crew, scenes=[scene or {"why": "Nothing."}])


def test_stop_falls_back_to_the_first_move_and_nothing_is_said_to_fail_that_did_not(city):
    wins = on("Ash", "interfere", rolled={"own": 2, "power": 6, "agenda": 1})
    strike = on("Ash", "strike", rolled={"own": 1})
    crew = [strike, wins | {"stop": "advance"}]
    said = " ".join(city.plan(factions=[ADVANCES], crew=crew).run("resolve").split())
    assert "whose move failed" in said and "another was stopped" in said
    assert not city.events("advance") and not city.events("move on the crew")
    assert "whose move failed" not in city.plan(crew=[wins]).run("resolve")


@pytest.mark.parametrize(("own", "tags"), [(6, ["Loud"]), (1, [])])
def test_an_order_may_count_on_an_earlier_win_and_lapses_without_it(city, own, tags):
    crew = [on("Ash", "deal", rolled={"own": own, "face": 3}), on("Ash", "buy", take="Loud")]
    assert (
        city.play(scenes=[{"faction": "Ash", "standing": "Wary"}], crew=crew)["party"]["tags"]
        == tags
    )


def test_a_lost_strike_turns_its_own_move_and_not_a_purchase(city):
    buys = {"faction": "Ash", "move": "buy", "target": "Birch", "take": "Old"}
    city.play(buys, ADVANCES, crew=[on("Ash", "strike", rolled={"own": 1})])
    assert "Old" in city["Ash"]["tags"] and not city.events("advance")


@pytest.mark.parametrize(
    ("aim", "mend"),
    [({"target": "Brich"}, "Birch"), ({"target": "Birch", "take": "welth"}, "wealth")],
)
def test_a_project_aimed_at_a_slip(city, aim, mend):
    assert f"Did you mean “{mend}”" in city.sheet(
        "party.md", projects=[{"name": "Dig"} | aim]
    ).refused(crew=[{"move": "project"}])


@pytest.mark.parametrize(
    "plan",
    [
        {"crew": [{"move": "goal", "target": "Ash"}]},
        {"crew": [{"move": "goal", "picks": ["power"] * 3}]},
        {"scenes": [{"resolve": 3}]},
        {"scenes": [{"faction": "Ash", "drop": True}]},
        {"scenes": [{"standing": "Neutral"}]},
    ],
)
def test_a_key_that_would_do_nothing_is_refused(city, plan):
    assert city.refused(**plan).count("next.yaml:") == 1


def test_the_odds_show_the_crews_orders_as_planned(city):
    assert (
        "d4 against d6"
        in city.plan(crew=[on("Ash", "deal", by="Wren", using="Sly")])
        .run("odds")
        .split("Open to")[0]
    )
