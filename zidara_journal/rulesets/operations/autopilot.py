"""What a faction does when it has no orders. It uses only what it knows."""

from collections.abc import Iterator

from zidara_journal.rules.board import evolve
from zidara_journal.rulesets.operations.board import SCALES, Faction, Goal
from zidara_journal.rulesets.operations.generator.tables import AIMS_ROLLED, GOAL_NAMES, goal_name
from zidara_journal.rulesets.operations.moves.alliance import DUES
from zidara_journal.rulesets.operations.moves.goals import GoalProposed, proposing
from zidara_journal.rulesets.operations.moves.operation import Phase, operations
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.text.names import fold

UNEASY = 4
RICH = 45
SPARE_TIME = "it has time to spare"


def own_orders(now: Phase, base: Order, earlier: list[Order]) -> list[tuple[Order, str]]:
    """Each order, and the reason for it. `base` names the faction, and may hold typed dice.

    `earlier` are the other factions' orders so far, so that no two take up the same goal.
    """
    faction = now.faction(base.faction)
    due = faction.upkeep_cost(now.settings) + DUES * len(faction.allies)
    # This turn's upkeep is still to be paid, and the next turn's is kept back.
    purse, chosen = faction.wp - due, list[tuple[Order, str]]()
    most = faction.operations(now.settings)
    for order, why in _wishes(now, faction, base, earlier):
        operation = operations(now.turn)[order.operation]
        price = operation.least_price(now, order)
        urgent = order.operation in ("relieve tension", "recruitment") and why != SPARE_TIME
        if (price and purse - price < (0 if urgent else due)) or operation.refusal(now, order):
            continue
        now.add(order)
        purse -= price
        chosen.append((order, why))
        if len(chosen) == most:
            break
    return chosen


def _wishes(
    now: Phase, faction: Faction, base: Order, earlier: list[Order]
) -> Iterator[tuple[Order, str]]:
    """The most pressing first."""
    board, settings, beat = now.board, now.settings, now.turn.number + int(faction.id[1:])
    if not faction.size_modifier(settings):
        yield evolve(base, operation="recruitment"), "it is too small for anything else"
        return
    for _ in range(min(faction.tension // UNEASY, 3)):
        yield evolve(base, operation="relieve tension"), "tension is high"
    rival = board.factions.get(faction.grudge)
    if rival and not rival.ended and rival.id not in faction.allies:
        if faction.knows_of(rival):
            yield _subvert(base, rival), "it has a score to settle"
        else:
            search = evolve(base, operation="spying", find=True)
            yield search, "someone unknown is working against it"
    if not faction.goals:
        yield _new_goal(now, faction, base, beat, earlier), "it has no goal"
    for goal in sorted(faction.goals.values(), key=lambda goal: goal.needed(settings) - goal.gpp):
        yield evolve(base, operation="advance goal", goal=goal.name), "it can afford to"
        if goal.aim in ("reduce", "eliminate") and beat % 3 == 0:
            for other in board.active():
                if goal.is_about(other) and other.id not in faction.allies:
                    yield _subvert(base, other), "its goal is aimed at them"
    usual_roll = 10 + faction.resources + faction.size_modifier(settings)
    if faction.wp >= RICH or faction.upkeep_cost(settings) * settings.income_divisor > usual_roll:
        yield evolve(base, operation="reduce upkeep"), "its upkeep is worth cutting"
    if faction.secrecy != "open" and beat % 4 == 0:
        yield evolve(base, operation="improve secrecy", limit=2), "it has something to hide"
    if faction.tension and beat % 3 == 1:
        yield evolve(base, operation="relieve tension"), SPARE_TIME
    if beat % 5 == 0:
        yield evolve(base, operation="recruitment"), SPARE_TIME
    for _ in range(faction.operations(settings)):
        yield evolve(base, operation="earn wealth"), "it is saving up"


def _subvert(base: Order, target: Faction) -> Order:
    return evolve(base, operation="subvert faction", target=target.id, limit=2)


def _new_goal(now: Phase, faction: Faction, base: Order, beat: int, earlier: list[Order]) -> Order:
    order = evolve(base, operation="new goal")
    if queued := faction.queued():
        return proposing(order, queued[0])
    aim = AIMS_ROLLED[beat % len(AIMS_ROLLED)]
    reach = min(faction.operations(now.settings), 2)
    if faction.size_modifier(now.settings) > 50:
        reach += 1
    if faction.reputation < 1:
        reach -= 1
    order = evolve(order, aim=aim, scale=SCALES[reach])
    if goal := _recorded_goal(now, faction):
        return evolve(order, goal=goal.name, subject=goal.subject)
    subjects = [*GOAL_NAMES, *now.board.party.settlements]
    subjects = [each for each in subjects if fold(each) != fold(faction.name)]
    # The board forgets what was achieved, so goals come in turn, and seldom round again.
    start = beat // len(AIMS_ROLLED) % len(subjects)
    subjects = subjects[start:] + subjects[:start]
    taken = {fold(goal.name) for each in now.board.active() for goal in each.goals.values()}
    taken |= {fold(each.goal) for each in earlier}
    ours = [(goal_name(aim, each), each) for each in subjects]
    house = now.settings.table("goals")
    own = [(row, row) for row in (*house.rows, *house.add)]
    rows = [*own, *([] if house.rows else ours)]
    rows = rows[beat % len(rows) :] + rows if own else rows
    name, subject = min(rows, key=lambda row: fold(row[0]) in taken)
    return evolve(order, goal=name, subject=subject)


def _recorded_goal(now: Phase, faction: Faction) -> Goal | None:
    """No die chose its name, so an audit takes the entry's word for that."""
    for step in now.turn.audited:
        if isinstance(step.event, GoalProposed) and step.event.actor == faction.id:
            return step.after.factions[faction.id].goals.get(step.event.goal)
    return None
