"""What a plan asks for is done, refused, or said to have become impossible."""

import pytest

from tests.tables import ROOT, Game
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime.forecast import forecast

WIN = {"own": 6, "power": 1}
WAR = {"faction": "Ash", "war": "Birch"}


def ash(move, **keys):
    return {"faction": "Ash", "move": move, **keys}


def birch(**keys):
    return {"faction": "Birch", **keys}


def on_birch(move, **keys):
    return {"move": move, "target": "Birch", "slots": 2, **keys}


@pytest.mark.parametrize(
    ("scene", "plan", "said"),
    [
        (
            birch(wealth="d2"),
            {"factions": [ash("attack", target="Birch", take="wealth")]},
            "Wealth d2",
        ),
        (birch(wealth="d2"), {"factions": [ash("attack", take="wealth")]}, "Wealth d2"),
        (
            birch(power="d2"),
            {"factions": [ash("attack", target="Birch", take="power")]},
            "breaks: true",
        ),
        (birch(wealth="d2"), {"crew": [on_birch("strike", take="wealth")]}, "Wealth d2"),
        (birch(wealth="d2"), {"crew": [on_birch("interfere", take="wealth")]}, "Wealth d2"),
        (birch(), {"crew": [on_birch("interfere", take="wealth", slots=1)]}, "take nothing"),
        (birch(standing="Ally"), {"crew": [on_birch("deal", take="standing")]}, "can't rise"),
        (birch(power="d12"), {"factions": [birch(move="advance", grow="power")]}, "Power d12"),
        (birch(), {"factions": [birch(move="advance", grow="Old")]}, "has that tag"),
        ({"power": "d12"}, {"crew": [{"move": "goal", "picks": ["power"]}]}, "Power d12"),
        (
            birch(),
            {"factions": [birch(move="advance")], "crew": [on_birch("interfere", stop="attack")]},
            "no “attack” to stop",
        ),
        (birch(), {"factions": [ash("move on the crew", reveal=True, hidden=True)]}, "hidden move"),
    ],
)
def test_a_choice_that_cannot_apply_is_refused(city, scene, plan, said):
    plan = dict(plan)
    assert said in city.refused(*plan.pop("factions", ()), scenes=[scene], **plan)


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (birch(power="d12"), birch(power="+1")),
        (birch(power="d2"), birch(power="-1")),
        ({"wealth": "d2"}, {"wealth": "-1"}),
        (birch(standing="Ally"), birch(standing="+1")),
        (birch(standing="Enemy"), birch(standing="-1")),
        (birch(agenda="Rule", die="d2"), birch(agenda="Rule", die="-1")),
        (birch(power="d12"), birch(agenda="Rule", die="+3", grow="power")),
        ({"power": "d12"}, {"big": True, "picks": ["power"]}),
    ],
)
def test_a_step_that_cannot_be_taken_is_refused(city, first, then):
    assert "can't" in city.refused(scenes=[first, then])


def test_a_take_that_became_impossible_says_what_was_taken(city):
    attack = ash("attack", target="Birch", take="wealth", rolled=WIN)
    strike = on_birch("strike", take="wealth", rolled=WIN)
    said = city.plan(scenes=[birch(wealth="d4")], crew=[strike], factions=[attack]).run("resolve")
    said = " ".join(said.split())
    assert "could no longer be had" in said and "Birch’s Power fell to d8" in said


def test_a_stop_is_checked_against_a_typed_d6(city):
    stop = on_birch("interfere", stop="attack", rolled={"own": 2, "power": 6, "agenda": 1})
    city.write("next.yaml", f"factions: [{birch(rolled={'d6': 1})}]\ncrew: [{stop}]")
    assert "no “attack” to stop" in city.run("resolve", code=1)


def test_a_secret_to_let_out_has_to_be_on_the_sheet(city):
    city.faction("Birch", power="d4", wealth="d4", tags=[{"name": "Mole", "hidden": True}])
    assert "hidden tag" in city.refused(ash("move on the crew", reveal=True))
    city.play(ash("move on the crew", rolled={"d2": 2, "d12": 7}))
    assert city.reminders() == ["tip"]
    assert not city.play(scenes=[birch(reveal="Mole")]).reminders()


def test_the_announced_agenda_advances(city):
    advance = ash("advance", spend=True, rolled={"own": 6, "agenda": 1})
    city.play(ash("scheme", agenda="Leap", starts="d10"), advance)
    assert [each["die"] for each in city["Ash"]["agendas"]] == ["d8", "d12"]


def test_a_project_breaks_a_side_at_war(city):
    project = {"name": "Sap", "die": "d12", "target": "Birch", "take": "power"}
    city.sheet("party.md", name="Us", projects=[project])
    city.play(scenes=[WAR, birch(power="d2"), {"project": "Sap", "die": "+1"}])
    assert city["Birch"]["ended"] == "broken"


def test_a_war_agenda_starts_low(city):
    assert "d2 or d4" in city.refused(scenes=[WAR | {"their_agenda": "Rule"}])
    city.play(scenes=[birch(agenda="Rule", die="d2"), WAR | {"their_agenda": "Rule"}])
    assert city["Birch"]["agendas"] == [{"name": "Rule", "die": "d2"}]


def test_if_no_one_steps_in_leaves_out_the_crew(city):
    hired = birch(move="attack", target="Ash", take="power", paid_by="crew")
    city.faction("Ash", power="d12", wealth="d6", agendas=["Rise, at d12"])
    city.plan(
        factions=[hired, ash("advance")], crew=[{"move": "interfere", "target": "Ash", "slots": 2}]
    )
    campaign = load(city.root)
    rise = forecast(campaign, campaign.turn().board, 2000, 1, unopposed=True)[0]
    assert rise.by[0] == pytest.approx(66 / 144, abs=0.03)


def test_hiding_a_faction_has_to_say_which(city):
    assert "which faction" in city.refused(scenes=[{"hide": "faction"}])
    city.play(scenes=[{"faction": "crew", "hide": "faction"}])
    assert load(city.root).recorded_board.party.hidden


@pytest.mark.parametrize(
    ("old", "new"),
    [("won: true", "wno: true"), ("won: true", "won: [x]"), ("kind: advance", "kind: advanse")],
)
def test_a_damaged_fact_is_named_with_its_line(city, old, new):
    city.play(ash("advance", rolled={"own": 6, "agenda": 1}))
    line = city.read("journal/001.md").splitlines().index("  - kind: advance") + 1
    said = city.replace("journal/001.md", old, new).run("status", code=1)
    assert f"journal/001.md:{line}: This part of the record" in said


def test_an_entry_whose_plan_is_now_refused_stands_and_says_why(city):
    city.play(scenes=[birch(power="d12"), birch(anger=1)])
    city.replace("journal/001.md", "anger: 1\n", "power: +1\n")
    assert city["Birch"]["power"] == "d12"
    assert "Power d12, which can't rise" in " ".join(city.run("check").split())
    city.run("undo")
    line = city.read("next.yaml").splitlines().index("  power: +1") + 1
    assert f"next.yaml:{line}: Birch has Power d12" in city.run("resolve", code=1)


def test_a_format_1_campaign_passes_the_audit(tmp_path):
    assert "the rules give another" not in Game.copy_of(
        ROOT / "tests/format-1/zidara", tmp_path
    ).run("check")
