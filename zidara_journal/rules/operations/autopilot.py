"""What a faction does when it has no orders. It uses only what it knows."""

from collections.abc import Iterator

from zidara_journal.rules.board import evolve
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.names import fold
from zidara_journal.rules.operations.board import SCALES, Board, Faction
from zidara_journal.rules.operations.orders import Phase, why_not
from zidara_journal.rules.operations.plan import Order
from zidara_journal.rules.operations.prices import ALLIANCE_UPKEEP, least_price
from zidara_journal.rules.operations.settings import Settings

GOAL_NAMES = {"control": "Gain a hold over {}", "boost": "Build up {}", "reduce": "Rein in {}"}
SUBJECTS = (
    *("the river tolls", "the grain market", "the town watch", "the mint", "the pilgrim road"),
    *("the salt trade", "the law courts", "the border forts", "the harvest fair", "the old quarry"),
)
UNEASY = 4
RICH = 45


def own_orders(
    board: Board, settings: Settings, base: Order, number: int
) -> list[tuple[Order, str]]:
    """Each order, and the reason for it. `base` names the faction, and may hold typed dice."""
    faction, phase = board.factions[base.faction], Phase(board, settings)
    due = faction.upkeep_cost(settings) + ALLIANCE_UPKEEP * len(faction.allies)
    # This turn's upkeep is still to be paid, and the next turn's is kept back.
    purse, chosen = faction.wp - due, list[tuple[Order, str]]()
    left = faction.operations(settings)
    for order, why in _wishes(board, settings, faction, base, number):
        price = least_price(board, settings, order)
        urgent = (
            order.operation in ("relieve tension", "recruitment") and why != "it has time to spare"
        )
        if (not price or purse - price >= (0 if urgent else due)) and not why_not(
            board, phase, order
        ):
            phase.add(order)
            purse -= price
            chosen.append((order, why))
            if len(chosen) == left:
                break
    return chosen


def _wishes(
    board: Board, settings: Settings, faction: Faction, base: Order, number: int
) -> Iterator[tuple[Order, str]]:
    """The most pressing first."""
    beat = number + int(faction.id[1:])
    if not faction.size_modifier(settings):
        yield evolve(base, operation="recruitment"), "it is too small for anything else"
        return
    for _ in range(min(faction.tension // UNEASY, 3)):
        yield evolve(base, operation="relieve tension"), "tension is high"
    rival = board.factions.get(faction.grudge)
    if rival and not rival.ended and rival.id not in faction.allies:
        if not faction.knows_of(rival):
            yield (
                evolve(base, operation="spying", find=True),
                "someone unknown is working against it",
            )
        else:
            yield (
                evolve(base, operation="subvert faction", target=rival.id, limit=2),
                "it has a score to settle",
            )
    if not faction.goals:
        yield _new_goal(board, settings, faction, base, beat), "it has no goal"
    for goal in sorted(faction.goals.values(), key=lambda goal: goal.needed(settings) - goal.gpp):
        yield evolve(base, operation="advance goal", goal=goal.name), "it can afford to"
        if goal.aim in ("reduce", "eliminate") and beat % 3 == 0:
            for other in board.active():
                if goal.is_about(other) and other.id not in faction.allies:
                    yield (
                        evolve(base, operation="subvert faction", target=other.id, limit=2),
                        "its goal is aimed at them",
                    )
    if faction.wp >= RICH or faction.upkeep_cost(
        settings
    ) * settings.income_divisor > 10 + faction.resources + faction.size_modifier(settings):
        yield evolve(base, operation="reduce upkeep"), "its upkeep is worth cutting"
    if faction.secrecy != "open" and beat % 4 == 0:
        yield evolve(base, operation="improve secrecy", limit=2), "it has something to hide"
    if faction.tension and beat % 3 == 1:
        yield evolve(base, operation="relieve tension"), "it has time to spare"
    if beat % 5 == 0:
        yield evolve(base, operation="recruitment"), "it has time to spare"
    for _ in range(faction.operations(settings)):
        yield evolve(base, operation="earn wealth"), "it is saving up"


def _new_goal(board: Board, settings: Settings, faction: Faction, base: Order, beat: int) -> Order:
    subjects = (*SUBJECTS, *board.party.settlements)
    subject = subjects[beat * 7 % len(subjects)]
    aim = tuple(GOAL_NAMES)[beat % len(GOAL_NAMES)]
    reach = (
        min(faction.operations(settings), 2)
        + (faction.size_modifier(settings) > 50)
        - (faction.reputation < 1)
    )
    name = GOAL_NAMES[aim].format(mid(subject))
    subject *= fold(subject) != fold(faction.name)
    return evolve(
        base, operation="new goal", goal=name, aim=aim, scale=SCALES[reach], subject=subject
    )
