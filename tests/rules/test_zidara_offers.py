"""Offers, checking and resolution agree, on seeded boards."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from random import Random
from types import SimpleNamespace

import pytest

from tests.tables import Game
from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import load
from zidara_journal.rules.changes import plain
from zidara_journal.rules.table import DicelessTable, SeededTable, Table
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.zidara import RULESET
from zidara_journal.rulesets.zidara.events import Played
from zidara_journal.rulesets.zidara.moves.faction_move import FactionMove
from zidara_journal.rulesets.zidara.views.offers import crew_offers, faction_offers
from zidara_journal.text.yaml.reader import Document
from zidara_journal.text.yaml.schema import checked

DICE = ["d2", "d4", "d6", "d8", "d10", "d12"]
NAMES = ["Ash", "Birch", "Cedar"]
FREE = ["Informants", "Influential", "Friends at Court", "Muscle"]


def seeded_board(root, seed):
    game, random = Game(root), Random(seed)
    for n, name in enumerate(NAMES):
        game.faction(
            name,
            power=random.choice(DICE),
            wealth=random.choice(DICE[:3]),
            agendas=[f"Plot {k}, at {random.choice(DICE)}" for k in range((seed + n) % 3)],
            tags=[
                {"name": f"{name} Edge", "fits": random.sample(["advance", "attack", "defend"], 2)}
            ],
            standing=random.choice(["Enemy", "Wary", "Neutral", "Ally"]),
            relations={NAMES[n - 1]: random.choice(["Enemy", "Neutral"])},
        )
    game.sheet(
        "party.md",
        name="Us",
        power=random.choice(DICE[:3]),
        wealth=random.choice(DICE[1:4]),
        tags=random.sample(FREE, 2),
        goal="Get rich, at d4",
        projects=["Dig, at d6"],
        members=[{"name": "Kit", "resolve": 1, "aspiration": "Be free, at d4"}],
    )
    game.plan(scenes=[{"faction": name, "power": "d2"} for name in ("crew", "Cedar")[: seed % 3]])
    return load(root).turn().board


def read(plan, rules=RULESET):
    return checked(rules.plan, Document("next.yaml", plain(plan)), None, rules.readers)


def offers(board, plan):
    turn = RULESET.turn(board, 1, DicelessTable())
    return [*faction_offers(turn, read(plan)), *crew_offers(turn, read(plan))]


def accepted(board, plan):
    turn = RULESET.turn(board, 1, Table())
    RULESET.rehearse(turn, read(plan))
    return not turn.refusals


def added(plan, key, order):
    return plan | {key: [*plan.get(key, ()), order]}


def every_order(board):
    """Each way to put a move, a mover, a target and a payer together, by the manual's tables."""
    sides = [*NAMES, "Us"]
    for name in NAMES:
        moves = [{"move": move} for move in ("scheme", "recover", "move on the crew")]
        moves += [{"move": "advance", "agenda": f"Plot {k}"} for k in range(2)]
        moves += [{"move": "attack", "target": side} for side in sides]
        payers = [{}, {"spend": True}, *({"paid_by": side} for side in sides if side != name)]
        moves = [move | payer for move in moves for payer in payers]
        moves += [{"move": "buy", "target": side, "take": f"{side} Edge"} for side in NAMES]
        moves += [{"move": "none"}, {"move": "spend"}]
        yield from (("factions", {"faction": name} | move) for move in moves)
    aimed = [{"move": move} for move in ("interfere", "strike", "deal", "work for it")]
    moves = [
        move | {"target": name}
        for move in [*aimed, {"move": "strike", "people": True}]
        for name in NAMES
    ]
    moves += [{"move": "goal"}, {"move": "project", "project": "Dig"}, {"move": "win back"}]
    moves += [{"move": "aspiration", "member": "Kit"}]
    moves += [{"move": "rebuild", "take": die} for die in ("power", "wealth")]
    for move, cost in product(moves, [{}, {"slots": 2}, {"free": True}]):
        yield "crew", move | cost
    yield "crew", {"move": "ask", "free": True}
    yield from (("crew", {"move": "buy", "target": name, "take": f"{name} Edge"}) for name in NAMES)


@pytest.mark.parametrize("seed", range(4))
def test_an_order_is_offered_exactly_if_it_is_accepted(tmp_path, seed):
    board, random, plan = seeded_board(tmp_path, seed), Random(seed), {}
    for key in ("factions", "crew", "factions", "crew"):
        found = offers(board, plan)
        assert len({each.id for each in found}) == len(found)
        assert all(accepted(board, added(plan, each.key, each.order)) for each in found)
        offered = [(each.key, each.order) for each in found]
        for order in every_order(board):
            assert order in offered or not accepted(board, added(plan, *order)), order
        plan = added(plan, key, random.choice([each for each in found if each.key == key]).order)
    turn = RULESET.turn(board, 1, SeededTable(str(seed), 1))
    RULESET.resolve(turn, read(plan))
    assert not turn.refusals


class Unrolled(Exception):
    pass


class Ended(Exception):
    pass


class Scripted(Table):
    def __init__(self, results):
        self.results = list(results)

    def roll(self, move, purpose, pool):
        if not self.results:
            raise Unrolled(pool)
        return self.results.pop(0)


def outcomes(board, plan, results=(), chance=Fraction(1)):
    """Every way that the dice of the first event can fall, through the real rules."""

    def stop(step):
        raise Ended(step.event)

    turn = RULESET.turn(board, 1, Scripted(results))
    turn.steps = SimpleNamespace(append=stop)
    try:
        RULESET.resolve(turn, plan)
    except Ended as ended:
        yield ended.args[0], chance
    except Unrolled as unrolled:
        [pool] = unrolled.args
        faces = list(map(max, product(*(range(1, sides + 1) for sides in pool))))
        for face in set(faces):
            share = Fraction(faces.count(face), prod(pool))
            yield from outcomes(board, plan, (*results, face), chance * share)


@pytest.mark.parametrize("seed", range(3))
def test_each_chance_is_the_share_of_rolls_that_win(tmp_path, seed):
    board = seeded_board(tmp_path, seed)
    # One of each set of dice for each move is enough.
    rolled = {
        (each.order["move"], each.odds.dice): each
        for each in offers(board, {})
        if each.odds.chances
    }
    assert {"attack", "advance", "interfere", "strike", "deal", "goal"} <= {
        move for move, _ in rolled
    }
    still = {"factions": [{"faction": name, "move": "none"} for name in NAMES]}
    for offer in rolled.values():
        plan, chances = read(added(still, offer.key, offer.order)), offer.odds.chances
        found = list(outcomes(board, plan))
        if offer.key == "factions":
            assert chances[0].chance == sum(chance for event, chance in found if event.won)
            continue
        against = list(found[0][0].dice)[1:]
        assert [each.chance for each in chances] == [share(found, name) for name in against]
        if offer.cost.slots == 1:
            again = list(
                outcomes(board, replace(plan, crew=(replace(plan.crew[0], reroll=("Kit",)),)))
            )
            assert [each.with_reroll for each in chances] == [
                share(again, name) for name in against
            ]


def share(found, die):
    return sum(chance for event, chance in found if die in event.beat)


def test_players_offers_tell_of_nothing_hidden(city):
    city.faction("Shade", power="d4", wealth="d8", hidden=True)
    city.faction(
        "Birch",
        power="d4",
        wealth="d8",
        agendas=[{"name": "Veil", "hidden": True}],
        tags=[{"name": "Mole", "hidden": True}],
    )
    board = load(city.root).turn().board
    plan = {"factions": [{"faction": "Shade", "move": "attack", "target": "Ash"}]}
    menu = RULESET.menu(
        RULESET.turn(board, 1, DicelessTable()), read(plan), Viewer(board, audience=TABLE)
    )
    ours, theirs = offers(board, plan), [item.offer for item in menu.items]
    assert theirs and not [each for each in menu.announced if "attack" in each]
    for word in ("Shade", "Veil", "Mole"):
        assert word in str(ours) and word not in str(theirs)
    assert {each.id for each in theirs if each.key == "crew"} <= {each.id for each in ours}


def test_a_slot_past_the_second_says_where_it_comes_from(city):
    board = load(city.root).turn().board
    found = offers(board, {"crew": [{"move": "goal", "slots": 2}]})
    work = [each for each in found if each.title == "Work for it" and each.about == "f1"]
    assert [(each.order.get("given"), each.cost) for each in work] == [
        (["Wren"], (1, 0)),
        (["Kit"], (1, 0)),
        (None, (1, 1)),
    ]


def test_every_move_has_its_beat():
    from zidara_journal.rulesets.zidara.views.beats import beat_of

    for move in (each for moves in RULESET.moves.values() for each in moves.values()):
        assert RULESET.events[move.name] is move.event and move.event in beat_of.registry


class LieLow(FactionMove):
    name = "lie low"

    def resolve(self, act, now, order):
        return Played()


@pytest.mark.parametrize("hidden", [False, True])
def test_a_new_move_needs_only_its_record(city, hidden):
    longer = RULESET.moves["factions"].with_move(LieLow())
    rules = replace(RULESET, moves=RULESET.moves | {"factions": longer})
    board = load(city.root).turn().board
    menu = rules.dialogues().orders.menu(rules.turn(board, 1, DicelessTable()), read({}), "")
    offer = next(each for each in menu if each.title == "Lie low")
    assert "Lie low" not in [each.title for each in offers(board, {})]
    turn = rules.turn(board, 1, Table())
    rules.resolve(turn, read(added({}, offer.key, offer.order | {"hidden": hidden}), rules))
    [step] = [each for each in turn.steps if each.event.kind == "lie low"]
    beat = RULESET.beats().beat(step, 1, Viewer(turn.board, audience=TABLE))
    assert beat is None if hidden else (beat.kind, beat.actor) == ("lie low", offer.mover)
