"""The turn around the operations: modifiers ending, upkeep, splintering and income."""

from random import Random

from zidara_journal.rules.board import evolve
from zidara_journal.rules.events import Event, Expired
from zidara_journal.rules.random_names import made_up
from zidara_journal.rulesets.operations.board import Act, Faction, Turn
from zidara_journal.rulesets.operations.checks import D20, Checked, check_for
from zidara_journal.rulesets.operations.effects import add, dissolve, learn
from zidara_journal.rulesets.operations.moves.alliance import DUES
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.text.names import lookup

SPLINTER_NAMES = ("The {place} Dissenters", "The {colour} Schism", "{family}'s Breakaways")


class UpkeepPaid(Event):
    paid: int = 0
    unpaid: int = 0


class Unrest(Checked):
    """With a target, the faction splintered."""


class DuesPaid(Event):
    """Both allies paid."""


class Dissolved(Event):
    """One of the allies couldn't pay."""


class Income(Checked):
    """Its points are the WP that came in."""


EVENTS: dict[str, type[Event]] = {
    "upkeep": UpkeepPaid,
    "unrest": Unrest,
    "dues": DuesPaid,
    "dissolved": Dissolved,
    "income": Income,
}


def end_modifiers(turn: Turn) -> None:
    board = turn.board
    for faction in board.active():
        if faction.boosts:
            turn.put(evolve(faction, boosts={}))
    for leader in board.party.leaders.values():
        if leader.aid or leader.harm:
            turn.put(turn.board.party.holding("leaders", evolve(leader, aid=0, harm=0)))
    if turn.board is not board:
        turn.begin("expire").end(Expired())


def pay_upkeep(turn: Turn, id: str) -> None:
    faction = turn.board.factions[id]
    if cost := faction.upkeep_cost(turn.settings):
        paid = min(cost, faction.wp)
        add(turn, id, wp=-paid, tension=(cost - paid) * turn.settings.unpaid_tension)
        turn.begin("upkeep", id).end(UpkeepPaid(paid=paid, unpaid=cost - paid))


def check_unrest(turn: Turn, id: str, dice: Order | None) -> None:
    faction = turn.board.factions[id]
    if faction.tension >= turn.settings.splinter_tension:
        act = turn.begin("unrest", id, order=dice)
        act.hidden = False
        check = check_for(turn, faction, "reputation", turn.settings.dc)
        degree = check.roll(act, id, "upkeep")
        if not degree:
            _splinter(act)
        act.end(check.noted_in(Unrest(), degree))


def pay_for_alliances(turn: Turn) -> None:
    """An alliance that either side can't pay for dissolves, and then neither pays."""
    pairs = [
        (each.id, ally) for each in turn.board.active() for ally in each.allies if each.id < ally
    ]
    for pair in pairs:
        if all(turn.board.factions[id].wp >= DUES for id in pair):
            for id in pair:
                add(turn, id, wp=-DUES)
            turn.begin("dues", *pair).end(DuesPaid())
        else:
            dissolve(turn, *pair)
            turn.begin("dissolved", *pair).end(Dissolved())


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
    splinter = Faction(
        id=id,
        name=name,
        hidden=parent.hidden,
        size=leaving,
        secrecy="open" if parent.secrecy == "open" else "covert",
        seat=parent.seat,
        power=parent.power * settings.splinter_attributes // 100,
        reputation=parent.reputation * settings.splinter_attributes // 100,
        resources=parent.resources * settings.splinter_attributes // 100,
    )
    turn.put(splinter)
    learn(turn, id, parent.id)
    learn(turn, parent.id, id)
    act.target = id


def collect_income(turn: Turn, id: str, stated: int | None, dice: Order | None) -> None:
    faction, settings = turn.board.factions[id], turn.settings
    act = turn.begin("income", id, order=dice)
    act.hidden, bonus = False, 0
    if stated is None:
        bonus = turn.board.attribute(faction, "resources") + faction.size_modifier(settings)
        bonus += faction.boost("income")
        stated = max((act.roll("income", D20) + bonus) // settings.income_divisor, 0)
    add(turn, id, wp=stated)
    act.end(Income(bonus=bonus, points=stated))
