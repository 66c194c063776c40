"""Scenes, war, and whole campaigns."""

from dataclasses import replace
from random import Random

import pytest

from tests.tables import Game, run, snapshot
from zidara_journal.audience import GM, TABLE
from zidara_journal.campaign.campaign import load
from zidara_journal.rules.changes import apply
from zidara_journal.rules.table import SeededTable
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.zidara import RULESET
from zidara_journal.rulesets.zidara.rehearsal import rehearsed
from zidara_journal.rulesets.zidara.schemas.plan import Plan

WAR = {
    "faction": "Ash",
    "war": "Birch",
    "agenda": "Take the docks",
    "their_agenda": "Hold the docks",
    "starts": "d4",
}


def test_at_war_each_side_advances_and_attacks_for_free(city):
    city.play({"faction": "Ash"}, {"faction": "Birch"}, scenes=[WAR], cost="Cart")
    assert [(each.actor, each.kind) for each in city.events() if each.dice] == [
        ("f1", "advance"),
        ("f1", "attack"),
        ("f2", "advance"),
        ("f2", "attack"),
    ]
    assert (city["Ash"]["wealth"], city["party"]["resources"], city.reminders()) == ("d6", [], [])
    assert city.play().reminders() == ["war cost"]


def test_a_war_is_won_by_the_agenda(city):
    city.play(scenes=[WAR, *[{"faction": "Ash", "won": True}] * 4])
    assert city["Ash"]["agendas"][1] == {"name": "Take the docks", "die": "d12"}
    city.play(scenes=[{"faction": "Ash", "won": True}])
    assert [(city[name]["at_war"], len(city[name]["agendas"])) for name in ("Ash", "Birch")] == [
        (None, 1)
    ] * 2
    assert "Ash won the war" in city.page("recaps/002.html")


def test_a_war_is_won_by_breaking_the_other_side(city):
    attack = {
        "faction": "Birch",
        "move": "attack",
        "target": "Ash",
        "rolled": {"own": 9, "power": 1},
    }
    city.play(attack, {"faction": "Ash"}, scenes=[WAR, {"faction": "Ash", "power": "d2"}])
    assert (city["Ash"]["ended"], city["Birch"]["at_war"], len(city.events("lapsed"))) == (
        "broken",
        None,
        3,
    )
    assert "Birch won the war" in city.page("factions/ash.html")


def test_a_war_agenda_counts_toward_the_two(city):
    assert "already has two agendas" in city.refused(
        scenes=[{"faction": "Ash", "agenda": "More", "die": "d2"}, WAR]
    )


def test_a_scene_counts_at_once(city):
    city.run(
        "record",
        "--why",
        "A fire.",
        "--faction",
        "ash",
        "--set",
        "wealth=-1",
        "--set",
        "betrayal=true",
    )
    assert (city["Ash"]["wealth"], city["Ash"]["standing"], city.status()["downtime"]) == (
        "d4",
        "Enemy",
        0,
    )
    assert "A fire." in city.page("factions/ash.html")


def test_twenty_downtimes(city):
    def ash(move, **more):
        return {"faction": "Ash", "move": move, **more}

    def comes(row, d2=None):
        return ash("move on the crew", rolled={"d12": row} | ({"d2": d2} if d2 else {}))

    win = {"own": 6, "agenda": 1}
    city.play(
        comes(1, d2=1),
        pressure="Ash",
        crew=[{"move": "work", "target": "Ash", "job": "Guard the barge", "pay": "wealth"}],
    )
    assert city.reminders() == ["job", "hunted"]
    city.play(scenes=[{"faction": "Ash", "done": True, "why": "The barge got through."}])
    assert (city["Ash"]["standing"], city["party"]["wealth"], city.reminders()) == (
        "Friendly",
        "d8",
        [],
    )
    city.play(comes(4), scenes=[{"faction": "Birch", "job": "Rob Ash"}])
    city.play(
        scenes=[
            {"faction": "Birch", "failed": True},
            {"faction": "Ash", "betrayal": True, "settle": "favour"},
        ]
    )
    assert (city["Ash"]["standing"], city.reminders()) == ("Enemy", [])
    city.play(comes(8))
    assert (city["party"]["wealth"], city.reminders()) == ("d6", ["prices"])
    city.play(comes(2), crew=[{"move": "rebuild"}])
    city.play(comes(6), crew=[{"move": "win back", "person": "Mo"}])
    city.play(scenes=[{"faction": "Ash", "reveal": ["hunter", "secret"], "settle": "hunter"}])
    city.play(
        scenes=[
            {"faction": "Ash", "give": "Relic: Bell", "to": "crew"},
            {"big": True, "picks": "tag: Muscle"},
        ]
    )
    assert (city["party"]["resources"], city["party"]["tags"]) == (
        ["Cart", "Relic: Bell"],
        ["Muscle"],
    )
    city.play(
        scenes=[
            {"join": {"name": "Cedar", "power": "d4", "wealth": "d4"}, "why": "They came by sea."}
        ]
    )
    city.play(scenes=[{"faction": "Cedar", "rename": "Driftwood"}, {"world": "The river froze."}])
    city.play(
        scenes=[
            {"corrects": 9, "faction": "Ash", "wealth": "d4", "why": "The Bell was their fortune."}
        ]
    )
    city.replace("factions/birch.md", "power: d10", "power: d12")
    assert "board d10, now d12" in city.plan(scenes=[{"project": "Dig", "die": "d12"}]).run(
        "resolve"
    )
    city.play(
        crew=[
            {
                "move": "project",
                "slots": 2,
                "world": "There is a tunnel.",
                "rolled": {"own": 9, "project": 2},
            }
        ]
    )
    goal = {
        "move": "goal",
        "given": "Kit",
        "picks": ["power", "wealth"],
        "next": "Retire",
        "rolled": {"own": 1, "goal": 4, "reroll": 5},
    }
    city.play(
        scenes=[{"goal": "Get rich", "die": "d12"}],
        crew=[
            goal,
            {
                "move": "aspiration",
                "member": "Wren",
                "bought": 1,
                "rolled": {"own": 4, "aspiration": 1},
            },
        ],
    )
    assert (city["party"]["power"], city["party"]["wealth"], city["party"]["goal"]["name"]) == (
        "d8",
        "d8",
        "Retire",
    )
    city.play(
        ash("advance", agenda="Take the docks", rolled=win), scenes=[WAR], cost="The old bridge"
    )
    city.play(
        scenes=[{"faction": "Ash", "won": True}],
        cost="Mo",
        pressures={"personal": "Wren's debts"},
        ignored="personal",
    )
    city.play(
        scenes=[
            {
                "faction": "Ash",
                "agenda": "Take the docks",
                "die": "+3",
                "world": "Ash holds the docks.",
            }
        ],
        ignored="personal",
    )
    city.play(scenes=[{"faction": "Driftwood", "broken": True}])
    city.play(ash("advance", rolled=win), scenes=[{"settle": "scene"}])

    status = city.status()
    assert (status["downtime"], status["reminders"], status["party"]["people"]) == (20, [], [])
    assert [each["name"] for each in status["gone"]] == ["Driftwood"]
    assert "with 0 warnings" in city.run("check")
    world = city.page("world.html")
    assert all(
        line in world
        for line in (
            "The river froze.",
            "There is a tunnel.",
            "The cost of the war: The old bridge.",
            "Ash holds the docks.",
        )
    )
    assert "The Bell was their fortune." in city.page("recaps/009.html")
    assert "since downtime 8" in city.page("factions/ash.html")


@pytest.mark.parametrize("seed", range(6))
def test_no_bound_is_ever_broken(tmp_path, seed):
    run("new", tmp_path, "--seed", seed, "--factions", 3 + seed % 3)
    Game(tmp_path).replace("party.md", "members:", "members: [Wren, Kit]")
    board, random = load(tmp_path).turn().board, Random(seed)
    for number in range(1, 101):
        crew = []
        for _ in range(2):
            now = rehearsed(
                RULESET.turn(board, number, SeededTable("", number)), Plan(crew=tuple(crew))
            )
            legal = [
                order
                for move in RULESET.moves["crew"].values()
                for order in move.open_orders(now)
                if not move.refusal(now, order)
            ]
            if legal:
                order = random.choice(legal)
                target = board.factions[order.target].name if order.target else ""
                crew.append(replace(order, target=target))
        crew = [
            replace(each, tie=random.random() < 0.5, reroll=("Wren",), breaks=random.random() < 0.1)
            for each in crew
        ]
        turn = RULESET.turn(board, number, SeededTable(str(seed), number))
        RULESET.resolve(turn, Plan(crew=tuple(crew)))
        assert not turn.refusals
        for step in turn.steps:
            for change in step.event.changes:
                board = apply(board, change)
            assert board == step.after
            for audience in (TABLE, GM):
                RULESET.beats().beat(step, number, Viewer(turn.board, audience))
            for id, side in board.sides().items():
                assert 2 <= side.power <= 12 and 2 <= side.wealth <= 12
                assert len(getattr(side, "agendas", ())) <= 2
                if step.event.kind in ("recover", "rebuild") and step.event.actor == id:
                    die = step.event.choices["take"]
                    assert getattr(side, die) <= getattr(side, f"full_{die}")
        assert board == turn.board


@pytest.mark.parametrize("rules", ["zidara", "operations"])
def test_the_same_seed_gives_the_same_journal_however_it_is_run(tmp_path, rules):
    games = [tmp_path / name / "game" for name in ("at once", "one by one", "other")]
    for root, seed in zip(games, "aab", strict=True):
        run("new", root, "--seed", seed, "--rules", rules)
    run("resolve", games[0], "--count", 12)
    run("resolve", games[2], "--count", 12)
    for _ in range(12):
        run("resolve", games[1])
    assert snapshot(games[0]) == snapshot(games[1]) != snapshot(games[2])


@pytest.mark.parametrize("rules", ["zidara", "operations"])
def test_opening_first_changes_no_result(tmp_path, rules):
    for name in "ab":
        run("new", tmp_path / name, "--seed", "s", "--rules", rules)
    for _ in range(15):
        run("open", tmp_path / "a")
        run("resolve", tmp_path / "a")
    run("resolve", tmp_path / "b", "--count", 15)
    assert Game(tmp_path / "a").status() == Game(tmp_path / "b").status()


def test_a_seeds_rolls_are_pinned():
    """A die is the first 8 bytes of BLAKE2b of “seed/downtime/key/place”, modulo its sides, plus 1."""
    from hashlib import blake2b

    act = RULESET.turn(RULESET.empty_board, 3, SeededTable("salt", 3)).begin("advance", "f2")
    expected = int(blake2b(b"salt/3/f2/advance/1/own/0", digest_size=8).hexdigest(), 16) % 12 + 1
    assert act.roll("own", (12,)) == expected


def test_editing_one_order_changes_no_other_roll(city):
    birch = {"faction": "Birch", "move": "advance"}
    rolls = city.play(birch).events("advance")[0].dice
    city.run("undo")
    (city.root / "journal/undone/001.md").unlink()
    city.play(
        {"faction": "Ash", "move": "advance"}, birch, crew=[{"move": "deal", "target": "Ash"}]
    )
    assert city.events("advance")[1].dice == rolls


def test_five_hundred_downtimes_leave_a_living_board(tmp_path):
    run("new", tmp_path, "--seed", "long", "--factions", 5)
    game = Game(tmp_path)
    game.run("resolve", "--count", 500)
    assert "No problems" in game.run("check")
    recent = [event for played in load(tmp_path).history[-50:] for event in played.entry.events]
    assert sum(event.kind == "happens" for event in recent) >= 3
    assert [
        each["power"] != "d2" and bool(each["agendas"]) for each in game.status()["factions"]
    ].count(True) >= 4


def test_odds_and_forecasts_change_nothing_and_ignore_the_seed(city):
    before, said = snapshot(city.root), (city.run("odds"), city.run("forecast", "--runs", 50))
    assert snapshot(city.root) == before
    city.replace("campaign.yaml", "fixed", "another")
    assert (city.run("odds"), city.run("forecast", "--runs", 50)) == said


def test_the_forecast_agrees_with_the_odds(city):
    from zidara_journal.downtime.forecast import forecast

    city.faction("Ash", power="d12", wealth="d6", agendas=["Rise, at d12"]).plan(
        factions=[{"faction": "Ash", "move": "advance"}]
    )
    campaign = load(city.root)
    rise = forecast(campaign, campaign.turn().board, 2000, 1)[0]
    assert rise.by[0] == pytest.approx(66 / 144, abs=0.04)


def test_stating_one_standing_order_of_a_war_leaves_the_other(city):
    city.play(
        {"faction": "Ash", "move": "advance", "rolled": {"own": 6, "agenda": 1}}, scenes=[WAR]
    )
    assert [each["die"] for each in city["Ash"]["agendas"]] == ["d6", "d6"]
    assert [each.target for each in city.events("attack")] == ["f2"]


def test_a_scene_is_told_in_the_gms_words_alone(city):
    city.play(scenes=[{"world": "The river froze."}], pressures={"world": "Winter"})
    draft = city.read("journal/001.md").split("---\n")[2]
    lead, *_, pressure = draft.split("## GM")[0].strip().split("\n")
    assert (lead, pressure) == ("> The river froze.", "- *In the wider world* · Winter.")
