"""A house move is a move like any other, in every ruleset."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tests.any_game import RULESETS, STATS, board, house_move, move_key, with_settings
from tests.desks import Desk, words
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues import orders
from zidara_journal.rules.table import Table

EVERY = pytest.mark.parametrize("rules", RULESETS)
UNDERCUT = {
    "own": "wealth",
    "against": "wealth",
    "won": {"them": {"wealth": -1}},
    "lost": {"us": {"wealth": -1}},
}


class Scripted(Table):
    """Gives the house move's dice the faces of `script`, and notes their sides."""

    def __init__(self, script=()):
        self.script, self.sides = list(script), []

    def roll(self, move, purpose, pool):
        if move.kind != "gamble":
            return 1
        self.sides += pool
        return max(self.script.pop(0) if self.script else 1 for _ in pool)


def gamble(rules, **more):
    return {"faction": "Ash", move_key(rules): "gamble", "target": "Birch", **more}


@EVERY
@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_offered_is_accepted_and_audits_clean(tmp_path, rules, seed):
    game, random = (
        board(tmp_path, rules, seed, moves={"gamble": house_move(rules, seed)}),
        Random(seed),
    )
    for _ in range(3):
        for _ in range(3):
            campaign = load(game.root)
            offers = orders.offers(campaign)
            own = [each for each in offers if "gamble" in each.order.values()]
            for each in (*own[:12], *random.sample(offers, min(len(offers), 6))):
                assert not stage.with_item(campaign, each.key, each.order, None).illegal_orders()
            if offers:
                chosen = random.choice(own or offers)
                stage.put(campaign, chosen.key, chosen.order)
        game.run("resolve")
    assert any(e.kind == "house" for each in load(game.root).history for e in each.entry.events)
    with_settings(game, moves={"gamble": house_move(rules, seed + 9)}).run("resolve")
    with_settings(game, moves=None).run("resolve")
    assert "with 0 warnings" in game.run("check")
    assert "gamble" in game.public().casefold()


@EVERY
@pytest.mark.parametrize("seed", range(4))
def test_announced_odds_are_those_of_every_way_to_fall(tmp_path, rules, seed):
    campaign = load(board(tmp_path, rules, seed, moves={"gamble": house_move(rules, seed)}).root)
    offer = next(e for e in orders.offers(campaign, "f1") if "gamble" in e.order.values())
    planned = stage.with_item(campaign, offer.key, offer.order, None)
    start = planned.turn().board

    def is_won(table):
        turn = planned.rules.turn(start, 1, table, planned.rule_settings)
        planned.rules.resolve(turn, planned.plan.plan)
        return next(each.event.won for each in turn.steps if each.event.kind == "house")

    is_won(first := Scripted())
    falls = [is_won(Scripted(each)) for each in product(*(range(1, n + 1) for n in first.sides))]
    assert offer.odds.chances[0].chance == Fraction(sum(falls), len(falls))


@pytest.mark.parametrize(("own", "against", "wealth"), [(5, 2, ("d6", "d6")), (4, 4, ("d4", "d8"))])
def test_its_effects_are_a_scenes_keys_and_a_tie_is_lost(game, own, against, wealth):
    with_settings(game, moves={"undercut": UNDERCUT})
    game.faction("Ash", power="d6", wealth="d6").faction("Birch", power="d6", wealth="d8")
    game.play(
        {
            "faction": "Ash",
            "move": "Undercut",
            "target": "Birch",
            "rolled": {"own": own, "against": against},
        }
    )
    assert (game["Ash"]["wealth"], game["Birch"]["wealth"]) == wealth


@EVERY
def test_its_own_words_tell_it_and_a_hidden_one_leaves_no_byte(tmp_path, rules):
    rule = {"won": {"words": "{us} sang the xylo song at {them}.", "them": {STATS[rules][0]: "+1"}}}
    game = board(tmp_path, rules, moves={"gamble": rule})
    game.play(gamble(rules, hidden=True))
    assert "xylo" not in game.public()
    game.play(gamble(rules))
    assert "Ash sang the xylo song at Birch." in game.read("journal/002.md").partition("## GM")[0]


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("  advance: {own: power}", ":5: A house move can't be called"),
        ("  bribe:\n    own: charm", ":6: “charm” isn't something to roll"),
        ("  bribe:\n    won:\n      them: {welth: -1}", ":7: "),
    ],
)
def test_a_mistake_has_its_line(game, rule, said):
    game.write("campaign.yaml", f"title: T\nseed: s\nrules: zidara\nmoves:\n{rule}\n".encode())
    assert f"campaign.yaml{said}" in game.run("status", code=1)


def test_tables_are_replaced_and_slots_are_changed(game):
    with_settings(game, slots=3, tables={"agendas": ["Crown a {fool}"]})
    game.faction("Ash", power="d6", wealth="d6").sheet("party.md", goal="Win")
    game.play({"faction": "Ash", "move": "scheme"}, crew=[{"move": "goal"}] * 3)
    assert [each["name"] for each in game["Ash"]["agendas"]] == ["Crown a {fool}"]
    assert "three party slots" in game.page("rules.html")
    with_settings(game, slots=None, tables=None)
    assert "with 0 warnings" in game.run("check")
    assert "two party slots" in game.refused(crew=[{"move": "goal"}] * 3)


def test_a_faction_of_operations_takes_its_goals_from_the_gms_table(tmp_path):
    game = board(tmp_path, "operations", tables={"goals": ["Drain the marsh", "Crown a fool"]})
    game.run("resolve")
    taken = {goal["name"] for each in game.status()["factions"] for goal in each["goals"]}
    assert taken == {"Drain the marsh", "Crown a fool"}
    assert "with 0 warnings" in with_settings(game, tables=None).run("check")


@EVERY
def test_all_of_it_is_set_at_the_desk(tmp_path, rules):
    desk = Desk((game := board(tmp_path, rules)).root)
    campaign, stat = load(game.root), STATS[rules][0]
    effect = next(iter(campaign.rules.dialogues().house.effects(campaign.turn().board)))
    desk.post("/house/move", {"q:name": "Gamble", "q:own": stat, "q:won/them": effect, "save": ""})
    assert f"the other side’s {stat.capitalize()} +1" in words(desk.get("/house"))
    desk.post("/house/move?name=Gamble", {"q:lost/words": "{us} fell over.", "save": ""})
    rule = load(game.root).rule_settings.moves["Gamble"]
    assert (rule.won.them, rule.lost.words) == ({stat: "+1"}, "{us} fell over.")
    table, number = next(iter(campaign.rules.tables)), "dc" if rules == "operations" else "slots"
    desk.post("/house/numbers", {f"q:{number}": "3", f"q:{table}/0/name": "Ours", "save": ""})
    settings = load(game.root).rule_settings
    assert (vars(settings)[number], settings.table(table).add) == (3, ("Ours",))
    game.plan(factions=[gamble(rules)])
    assert "The open plan has that move" in words(
        desk.post("/house/move/remove", {"name": "Gamble"}, 422)
    )
    game.run("resolve")
    desk.post("/house/move/remove", {"name": "Gamble"})
    assert not load(game.root).rule_settings.moves
