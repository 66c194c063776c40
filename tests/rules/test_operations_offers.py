"""Seeded properties: the offers are the legal orders, and the odds are those of the dice."""

import json
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from zidara_journal.audience import GM, TABLE
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.table import Table
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.operations import RULESET
from zidara_journal.rulesets.operations.board import Backing, Board, Faction, Goal, Leader, Nation
from zidara_journal.rulesets.operations.moves import OPERATIONS, battle
from zidara_journal.rulesets.operations.schemas.settings import Settings
from zidara_journal.rulesets.operations.views import outlook

NAMES = ("Ash", "Birch", "Cedar")
ROLES = {"Ruler": "Loyalty", "General": "Stability", "Treasurer": "Economy"}
SETTINGS = Settings()


def some_board(random, wp=(0, 4, 30, 500)):
    factions = {}
    for n, name in enumerate(NAMES, 1):
        subjects = random.sample(["Docks", "Docks", "Mint", *NAMES], random.randint(0, 2))
        goals = [
            Goal(id=f"g{n}{k}", name=f"Goal {n}{k}", subject=each, secret=random.random() < 0.3)
            for k, each in enumerate(subjects)
        ]
        backing = Backing(attribute=random.choice(["power", "reputation"]), bonus=3)
        factions[f"f{n}"] = Faction(
            id=f"f{n}",
            name=name,
            cover=f"Cover {n}",
            secrecy=random.choice(["open", "open", "covert", "disguised"]),
            player=n == 1,
            power=random.randint(-3, 9),
            reputation=random.randint(-3, 9),
            resources=random.randint(-3, 9),
            size=random.choice([5, 100, 300, 300, 600]),
            wp=random.choice(wp),
            tension=random.choice([0, 7]),
            goals={goal.id: goal for goal in goals},
            backing=random.choice([{}, {"b": backing}]),
        )
    if random.random() < 0.4:
        for one, other in (("f1", "f2"), ("f2", "f1")):
            factions[one] = evolve(factions[one], allies={other: 50}, knows={other: "yes"})
    leaders = {
        role: Leader(id=role, name=role, bonus=3, attribute=ROLES[role])
        for role in random.sample(list(ROLES), 2)
    }
    nation = Nation(id=PARTY, name="Land", leaders=leaders)
    return Board(party=nation, party_sheet=nation, factions=factions)


def plan_of(orders):
    problems = []
    plan = read_plan(json.dumps({"factions": orders}), "next.yaml", RULESET, problems).plan
    assert not problems
    return plan


def turn_on(board, table=None):
    return RULESET.turn(board, 1, table or Table(), SETTINGS)


def offers(board, orders, audience=GM):
    return outlook.offers(turn_on(board), plan_of(orders), Viewer(board, audience, SETTINGS))


def refusals(board, orders):
    turn = turn_on(board)
    RULESET.rehearse(turn, plan_of(orders))
    return turn.refusals


def some_orders(board, random):
    orders = []
    for _ in range(random.randint(0, 4)):
        orders += [random.choice(offers(board, orders)).order]
    return orders


@pytest.mark.parametrize("audience", [GM, TABLE])
@pytest.mark.parametrize("seed", range(20))
def test_every_order_offered_is_accepted(seed, audience):
    random = Random(seed)
    board = some_board(random)
    orders = some_orders(board, random)
    found = offers(board, orders, audience)
    assert len({offer.id for offer in found}) == len(found)
    assert [offer.order for offer in found if refusals(board, [*orders, offer.order])] == []


def every_order(board):
    """Each way to name a mover, an operation and what it is aimed at, from the manual's table."""
    goals = [goal.name for each in board.active() for goal in each.goals.values()]
    aims = {
        "abandon goal, advance goal": [{"goal": name} for name in (*goals, "A new cause")],
        "aid faction, alliance, faction conflict, subvert faction": [{"target": n} for n in NAMES],
        "spying": [{"find": True}, *({"target": name} for name in NAMES)],
        "aid nation, lobbying, subvert nation": [{"leader": role} for role in ROLES],
        "earn capital": [{"capital": kind} for kind in ("goods", "influence", "labor", "magic")],
        "earn wealth, improve secrecy, publicity, recruitment": [{}],
        "reduce upkeep, relieve tension": [{}],
        "new goal": [{"goal": "Something else"}],
    }
    named = {name: keys for names, keys in aims.items() for name in names.split(", ")}
    assert named.keys() == OPERATIONS.keys()
    for faction, name in product(NAMES, named):
        yield from ({"faction": faction, "operation": name} | keys for keys in named[name])


@pytest.mark.parametrize("seed", range(20))
def test_every_order_accepted_was_offered(seed):
    """With WP to spare: an order that can't be paid for is legal, but lapses, and isn't offered."""
    random = Random(seed)
    board = some_board(random, wp=[5000])
    orders = some_orders(board, random)
    ids = {name: e.id for e in board.active() for name in (e.name, e.cover)}

    def gist(order):
        keys = order | {"target": ids.get(order.get("target"))}
        if order["operation"] == "new goal":
            keys["goal"] = "its own choice"
        return frozenset(keys.items())

    offered = {gist(offer.order) for offer in offers(board, orders)}
    for order in every_order(board):
        if not refusals(board, [*orders, order]) and gist(order) not in offered:
            # To spy on a faction that it doesn't know of is another way to write a search.
            spy, target = (board.factions[ids[order[key]]] for key in ("faction", "target"))
            assert order["operation"] == "spying" and not spy.knows_of(target)
            assert gist({"faction": spy.name, "operation": "spying", "find": True}) in offered


class Loaded(Table):
    """Gives one move these dice. Any other is rolled as a 1, and every partner agrees."""

    def __init__(self, dice):
        self.dice = dice

    def roll(self, move, purpose, pool):
        return self.dice.get(purpose, 1)

    def choose(self, move, purpose, question):
        return "yes" if purpose == "agrees" else question.default


def degrees_of(board, offer):
    """Through a whole turn, once for each way that the dice can fall."""
    others = [{"faction": name, "operation": "none"} for name in NAMES]
    plan, opposed = plan_of([offer.order, *others]), offer.odds.dice.count("d20") == 2
    for own, against in product(range(1, 21), range(1, 21) if opposed else [1]):
        turn = turn_on(board, Loaded({"own": own, "against": against}))
        RULESET.resolve(turn, plan)
        [event] = [e.event for e in turn.steps if e.event.kind == offer.order["operation"]]
        assert event.dice.keys() >= ({"own", "against"} if opposed else {"own"})
        yield event.degree


@pytest.mark.parametrize("name", [name for name, each in OPERATIONS.items() if each.attributes])
def test_each_chance_is_what_the_dice_give(name):
    random, tried = Random(name), 0
    while tried < 4:
        board = some_board(random, wp=[30, 500] if name == "alliance" else [4, 30, 500])
        found = [each for each in offers(board, []) if each.order["operation"] == name]
        if not (found := [each for each in found if each.odds.chances]):
            continue
        offer, tried = random.choice(found), tried + 1
        degrees = list(degrees_of(board, offer))
        viewer = Viewer(board, GM, SETTINGS)
        announced = RULESET.outlook(turn_on(board), plan_of([offer.order]), viewer).moves[0]
        assert announced.chances == offer.odds.chances
        for least, chance in enumerate(announced.chances, 1):
            assert chance.chance == Fraction(sum(each >= least for each in degrees), len(degrees))


@pytest.mark.parametrize("seed", range(10))
def test_every_operation_that_rolls_has_odds(seed):
    random = Random(seed)
    board = some_board(random, wp=[5000])
    for offer in offers(board, some_orders(board, random)):
        order, mover = offer.order, board.factions[offer.mover]
        no_one_to_find = order.get("find") and mover.player
        rolls = order["operation"] not in ("earn capital", "reduce upkeep", "none")
        assert no_one_to_find or bool(offer.odds.chances) == rolls


def test_the_chance_of_a_battle_between_the_smallest_armies():
    """Each falls to any blow of 5 or more, is shaken at 1 hit point, and is hit from an 11."""

    @cache
    def standing(left, fumbled, rounds):
        if left <= 0 or not rounds:
            return Fraction(left > 0)
        if fumbled:
            return standing(left, False, rounds - 1)
        total = 0
        for roll in range(1, 21):
            damage = max(roll - 10, 0)
            holds = Fraction(6, 20) if damage and left - damage == 1 else 1
            total += holds * standing(left - damage, roll == 1, rounds - 1) / 20
        return total

    stands = [standing(5, False, rounds) for rounds in range(60)]
    exact = sum(stands[n] * (stands[n - 1] - stands[n]) for n in range(1, 60))
    assert battle.chance_to_win((1, 1)) == pytest.approx(exact, abs=1e-11)


@pytest.mark.parametrize("acr", [(1, 1), (3, 1), (4, 5), (7, 7)])
def test_battles_are_won_as_often_as_the_odds_say(acr):
    """A battle has no last round, so its dice can't all be listed. This is 4 standard errors."""
    random = Random(0)
    wins = sum(battle.fight(acr, lambda _: random.randint(1, 20)).attacker_won for _ in range(4000))
    assert wins / 4000 == pytest.approx(float(battle.chance_to_win(acr)), abs=0.032)
