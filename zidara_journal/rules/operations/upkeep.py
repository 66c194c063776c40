"""The turn around the operations: modifiers ending, upkeep, splintering and income."""

from random import Random
from typing import Any

from zidara_journal.rules.board import evolve
from zidara_journal.rules.names import lookup
from zidara_journal.rules.operations.board import ATTRIBUTES, Act, Faction, Turn
from zidara_journal.rules.operations.checks import D20, check_for, roll
from zidara_journal.rules.operations.effects import add, dissolve
from zidara_journal.rules.operations.plan import Order
from zidara_journal.rules.operations.prices import ALLIANCE_UPKEEP, pay
from zidara_journal.rules.random_names import made_up

SPLINTER_NAMES = ("The {place} Dissenters", "The {colour} Schism", "{family}'s Breakaways")


def end_modifiers(turn: Turn) -> None:
    board = turn.board
    for faction in board.active():
        if faction.boosts:
            turn.put(evolve(faction, boosts={}))
    for leader in board.party.leaders.values():
        if leader.aid or leader.harm:
            turn.put(turn.board.party.holding("leaders", evolve(leader, aid=0, harm=0)))
    if turn.board is not board:
        turn.begin("expire").end()


def pay_upkeep(turn: Turn, id: str, dice: Order | None) -> None:
    faction, settings = turn.board.factions[id], turn.settings
    if cost := faction.upkeep_cost(settings):
        paid = min(cost, faction.wp)
        pay(turn, id, paid)
        add(turn, id, "tension", (cost - paid) * settings.unpaid_tension)
        turn.begin("upkeep", id).end(paid=paid, unpaid=cost - paid)
    faction = turn.board.factions[id]
    if faction.tension >= settings.splinter_tension:
        act = turn.begin("unrest", id, order=dice)
        act.hidden = False
        held, facts = roll(
            act, check_for(turn.board, settings, faction, "reputation", settings.dc), "upkeep"
        )
        if not held:
            _splinter(act)
        act.end(**facts)


def pay_for_alliances(turn: Turn) -> None:
    """An alliance that either side can't pay for dissolves, and then neither pays."""
    pairs = [
        (each.id, ally) for each in turn.board.active() for ally in each.allies if each.id < ally
    ]
    for pair in pairs:
        paid = all(turn.board.factions[id].wp >= ALLIANCE_UPKEEP for id in pair)
        for id in pair if paid else ():
            pay(turn, id, ALLIANCE_UPKEEP)
        if not paid:
            dissolve(turn, *pair)
        turn.begin("dues" if paid else "dissolved", *pair).end()


def _splinter(act: Act) -> None:
    turn, settings = act.turn, act.turn.settings
    parent = turn.board.factions[act.actor]
    leaving = parent.size * settings.splinter_members // 100
    tension = parent.tension * settings.splinter_tension_left // 100
    turn.put(evolve(parent, size=parent.size - leaving, tension=tension))
    turn.reached.append(f"{parent.id} splinters")
    if not leaving:
        return
    id = turn.board.next_faction_id()
    # Its name owes nothing to the parent's, or to any other, which may be secret.
    default = made_up(Random(id), SPLINTER_NAMES)
    name = act.write("name", f"{parent.name} splinters. Name the new faction:", default) or default
    while lookup(name, turn.board.sides()):
        name += " Reborn"
    shares: dict[str, Any] = {
        each: getattr(parent, each) * settings.splinter_attributes // 100 for each in ATTRIBUTES
    }
    secrecy = "open" if parent.secrecy == "open" else "covert"
    splinter = Faction(
        id=id,
        name=name,
        hidden=parent.hidden,
        size=leaving,
        secrecy=secrecy,
        seat=parent.seat,
        **shares,
    )
    turn.put(evolve(splinter, knows={parent.id: "yes"}))
    parent = turn.board.factions[parent.id]
    turn.put(evolve(parent, knows=parent.knows | {id: "yes"}))
    act.target = id


def collect_income(turn: Turn, id: str, stated: int | None, dice: Order | None) -> None:
    faction, settings = turn.board.factions[id], turn.settings
    act = turn.begin("income", id, order=dice)
    act.hidden, bonus = False, 0
    if stated is None:
        bonus = (
            turn.board.attribute(faction, "resources")
            + faction.size_modifier(settings)
            + faction.boost("income")
        )
        stated = max((act.roll("income", D20) + bonus) // settings.income_divisor, 0)
    add(turn, id, "wp", stated)
    act.end(bonus=bonus, points=stated)
