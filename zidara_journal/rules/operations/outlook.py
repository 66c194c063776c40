"""An open turn: the planned operations, those open to the players, and the odds of each."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache
from random import Random

from zidara_journal.problems import Refusal
from zidara_journal.rules.audience import Audience
from zidara_journal.rules.board import evolve
from zidara_journal.rules.contract import Milestone
from zidara_journal.rules.display import Chance, Odds, Outlook
from zidara_journal.rules.grammar import mid, quoted
from zidara_journal.rules.operations import battle
from zidara_journal.rules.operations.board import Board, Turn
from zidara_journal.rules.operations.checks import (
    Check,
    check_of,
    degree,
    goal_of,
    opposed_degree,
    searches,
)
from zidara_journal.rules.operations.faction_turn import NO_ORDER, OPERATIONS, all_orders
from zidara_journal.rules.operations.orders import (
    ON_A_FACTION,
    ON_A_GOAL,
    ON_A_LEADER,
    Phase,
    can_pay,
    why_not,
    with_ids,
)
from zidara_journal.rules.operations.plan import Order, Plan
from zidara_journal.rules.operations.prices import attempt_price, point_price
from zidara_journal.rules.operations.settings import Settings
from zidara_journal.rules.operations.sight import Sight
from zidara_journal.rules.operations.upkeep import end_modifiers

BATTLES = 2000
ALL_OR_NOTHING = ("abandon goal", "lobbying", "new goal", "publicity")
FACES = range(1, 21)


@cache
def check_chances(check: Check, settings: Settings) -> tuple[Chance, ...]:
    if check.opposed:
        degrees = [opposed_degree(own, theirs, check) for own in FACES for theirs in FACES]
    else:
        degrees = [degree(own, check, settings) for own in FACES]
    labels = enumerate(("succeed", "by 5", "by 10"), 1)
    return tuple(
        Chance(label, Fraction(sum(each >= n for each in degrees), len(degrees)))
        for n, label in labels
    )


@cache
def battle_chance(acr: tuple[int, int]) -> Chance:
    random = Random(0)
    wins = sum(
        battle.fight(acr, lambda _: random.randint(1, 20)).attacker_won for _ in range(BATTLES)
    )
    return Chance("win", Fraction(wins, BATTLES), sampled=True)


def order_odds(sight: Sight, order: Order) -> Odds | None:
    """None if the audience may not know of the order. Odds need the figures of both sides."""
    board, settings = sight.board, sight.audience.settings
    faction, title = board.factions[order.faction], order.operation.title()
    searching = order.operation == "spying" and searches(board, order)
    target = "" if searching else order.target
    if not all(sight.of(id) for id in (faction.id, target) if id) or (
        order.hidden and not sight.gm
    ):
        return None
    if order.operation == "alliance" and target in faction.allies:
        title = "Merger"
    if order.operation in ON_A_GOAL:
        goal = goal_of(faction, order)
        if not goal or not (name := sight.goal_name(faction.id, goal)):
            return None
        title += f": {quoted(name)}"
    elif order.leader and not (
        sight.audience.sees(board.party)
        and sight.audience.sees_item(board.party.leaders[order.leader])
    ):
        return None
    elif order.leader or target or searching:
        leader = board.party.leaders.get(order.leader)
        title += f": {leader.name if leader else mid(sight.name(target)) if target else 'look for a covert faction'}"
    check = check_of(board, settings, order)
    opposed = order.operation in ("faction conflict", "spying") or (check and check.opposed)
    secret = order.operation == "new goal" and not sight.is_ours(faction.id)
    if not sight.numbers(faction.id) or secret:
        return Odds(faction.id, title)
    attempt, point = attempt_price(board, settings, order), point_price(board, order)
    title += f", {attempt} WP" if attempt else f", {point} WP a point" if point else ""
    if opposed and not sight.gm and (searching or not sight.numbers(target)):
        return Odds(faction.id, title)
    if order.operation == "faction conflict" and not order.winner:
        acr = battle.ratings(faction, board.factions[target])
        return Odds(faction.id, title, f"ACR {acr[0]} against {acr[1]}", (battle_chance(acr),))
    if check is None:
        return Odds(faction.id, title)
    dice = f"d20{check.bonus:+} against {f'd20{check.against:+}' if check.opposed else f'DC {check.against}'}"
    chances = check_chances(check, settings)
    if order.operation == "alliance":
        chances = (
            chances[0]._replace(label="absorb it" if target in faction.allies else "be dominant"),
        )
    return Odds(
        faction.id,
        title,
        dice,
        chances[:1] if searching or order.operation in ALL_OR_NOTHING else chances,
    )


def open_orders(board: Board, phase: Phase, id: str) -> Iterator[Order]:
    """Each order that a faction could legally give now, and pay for."""
    faction, base = board.factions[id], evolve(NO_ORDER, faction=id)
    known = [each.id for each in board.active() if faction.knows_of(each)]
    for operation in OPERATIONS:
        order = evolve(base, operation=operation)
        orders = [order]
        if operation in ON_A_GOAL:
            orders = [evolve(order, goal=goal.name) for goal in faction.goals.values()]
        elif operation in ON_A_LEADER:
            orders = [evolve(order, leader=leader) for leader in board.party.leaders]
        elif operation in (*ON_A_FACTION, "spying"):
            orders = [evolve(order, target=other) for other in known]
            orders += [evolve(order, find=True)] * (operation == "spying")
        elif operation in ("new goal", "earn capital"):
            orders = [
                evolve(order, goal="…")
                if operation == "new goal"
                else evolve(order, capital="goods")
            ]
        yield from (
            each
            for each in orders
            if not why_not(board, phase, each) and can_pay(board, phase.settings, each)
        )


def outlook(turn: Turn, plan: Plan, audience: Audience[Board]) -> Outlook:
    """The odds are for the board as it stands, before upkeep and earlier operations change it."""
    end_modifiers(turn)
    board, typed = turn.board, []
    sight, phase = Sight(board, audience), Phase(board, turn.settings)
    for order in plan.factions:
        with suppress(Refusal):
            typed.append(with_ids(board, order))
    orders = [order for order, why in all_orders(turn, typed) if audience.gm or not why]
    moves = (order_odds(sight, order) for order in orders)
    options = []
    for faction in (each for each in board.active() if each.player):
        offers = list(open_orders(board, phase, faction.id))
        if not audience.gm:
            # Whether these are legal would tell of a secret goal, or that there is a faction to find.
            offers = [each for each in offers if each.operation != "alliance" and not each.find]
        options += [order_odds(sight, order) for order in offers]
    return Outlook(tuple(filter(None, moves)), (), tuple(filter(None, options)))


def milestones(board: Board) -> list[Milestone]:
    found = []
    for faction in board.active():
        id = faction.id
        found += [
            Milestone(id, f"{quoted(goal.name)} is achieved", goal.id)
            for goal in faction.goals.values()
        ]
        found.append(Milestone(id, "Splinters", f"{id} splinters"))
        found += [Milestone(id, "Is absorbed", f"{id} gone")] * bool(faction.allies)
    return found
