"""Guided play: asking for the GM's changes, and for each faction's operations."""

from random import Random

from zidara_journal.rules import asking
from zidara_journal.rules.asking import odds_line, pick_name, pick_side, yes
from zidara_journal.rules.audience import Audience
from zidara_journal.rules.contract import Asker, Desk, Written
from zidara_journal.rules.operations.board import AIMS, ATTRIBUTES, SCALES, Board
from zidara_journal.rules.operations.faction_turn import all_orders, written
from zidara_journal.rules.operations.generator import (
    KEY_NOTES,
    PARTY_NOTES,
    new_faction,
    new_party,
    related,
)
from zidara_journal.rules.operations.orders import Phase, with_ids
from zidara_journal.rules.operations.outlook import open_orders, order_odds
from zidara_journal.rules.operations.plan import Order, Plan
from zidara_journal.rules.operations.rehearsal import rehearse
from zidara_journal.rules.operations.sheets import CAPITAL
from zidara_journal.rules.operations.sight import Sight
from zidara_journal.rules.operations.upkeep import end_modifiers

__all__ = [
    "KEY_NOTES",
    "PARTY_NOTES",
    "PLAN_HELP",
    "ask_moves",
    "ask_replies",
    "ask_scene",
    "new_faction",
    "new_party",
    "related",
]

PLAN_HELP = """
An order names a faction and an operation, and then its target, goal or leader.
“limit: 2” takes at most 2 points of a result, and “rolled: {own: 14}” is a die rolled at the table.
Remove the # from any of these that you need:

income:
  A faction's name: 7
scenes:
  - why: A fire in the counting house.
    faction: A faction's name
    wp: -5
    tension: +2
"""


def ask_moves(desk: Desk[Board, Plan]) -> None:
    _ask_orders(desk, players=False, done="Announce these operations")


def ask_replies(desk: Desk[Board, Plan]) -> None:
    _ask_orders(desk, players=True, done="Go on to the dice")


def _ask_orders(desk: Desk[Board, Plan], players: bool, done: str) -> None:
    ask = desk.ask
    while True:
        turn = desk.turn()
        end_modifiers(turn)
        board = turn.board
        factions = {each.id: each for each in board.active() if each.player == players}
        if not factions:
            return
        sight = Sight(board, Audience(board, True, turn.settings))
        for order, _ in all_orders(turn, [with_ids(board, order) for order in desk.plan.factions]):
            if order.faction in factions and (odds := order_odds(sight, order)):
                ask.say(f"{factions[order.faction].name}: {odds_line(odds)}")
        options = {"": done} | {
            id: f"Change the operations of {each.name}" for id, each in factions.items()
        }
        id = ask.pick(
            "The players' operations:" if players else "The factions' operations:", options
        )
        if not id:
            return
        for place, old in reversed(list(enumerate(desk.plan.factions))):
            if with_ids(board, old).faction == id:
                desk.remove("factions", place)
        _ask_faction(desk, sight, id)


def _ask_faction(desk: Desk[Board, Plan], sight: Sight, id: str) -> None:
    ask, name = desk.ask, sight.board.factions[id].name
    while True:
        turn = desk.turn()
        end_modifiers(turn)
        phase: Phase = rehearse(turn, desk.plan)
        orders = list(open_orders(turn.board, phase, id))
        operations = {order.operation: order.operation.title() for order in orders}
        operation = orders and ask.pick(
            f"{name} has {phase.left(id)} left:", operations | {"": "No more"}
        )
        if not operation:
            if id not in phase.done:
                desk.add("factions", {"faction": name, "operation": "none"})
            return
        sight = Sight(turn.board, sight.audience)
        lines = {
            odds_line(odds): each
            for each in orders
            if each.operation == operation and (odds := order_odds(sight, each))
        }
        order = lines[pick_name(ask, "Which?", lines)]
        desk.add("factions", written(turn.board, order) | _details(ask, turn.board, order))


def _details(ask: Asker, board: Board, order: Order) -> Written:
    if order.operation == "new goal":
        goal = _ask_goal(ask)
        return {"goal": goal.pop("name"), **goal}
    if order.operation == "earn capital":
        kind = pick_name(ask, "Which capital?", CAPITAL)
        return {
            "capital": kind,
            "wp": max(ask.number("For how many WP?", 1), 1),
            "earn": yes(ask, "Earned by its own work, at half the price?"),
        }
    if order.operation == "faction conflict":
        sides = {
            board.factions[id].name: f"{board.factions[id].name} won it at the table"
            for id in (order.faction, order.target)
        }
        winner = ask.pick("How is it settled?", {"": "By mass combat"} | sides)
        return {"winner": winner} if winner else {"lethal": yes(ask, "Does it fight to kill?")}
    return {}


def _ask_goal(ask: Asker) -> Written:
    return {
        "name": ask.text("Name the goal:"),
        "aim": pick_name(ask, "Its aim?", AIMS),
        "scale": pick_name(ask, "Its scale?", SCALES, "group"),
        "subject": ask.text("Its subject:"),
        "secret": yes(ask, "Is it secret?"),
    }


def ask_scene(ask: Asker, board: Board) -> Written | None:
    return asking.ask_scene(ask, board, KINDS)


def _figures(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Whose?", board.active())
    if not faction:
        return None
    names = {
        name: f"{name.title()} ({getattr(faction, name)})"
        for name in (*ATTRIBUTES, "size", "wp", "tension")
    }
    changes = {
        name: f"{ask.number(f'{name.title()} changes by:'):+}"
        for name in ask.several("Which figures?", names)
    }
    return {"faction": faction.name} | changes


def _goal(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Whose?", board.active())
    if not faction:
        return None
    name = ask.pick(
        "Which goal?", {goal.name: goal.name for goal in faction.goals.values()} | {"": "A new one"}
    )
    if not name:
        return {"faction": faction.name, "new_goal": _ask_goal(ask)}
    change = (
        {"drop": True}
        if yes(ask, "Is it given up?")
        else {"gpp": f"{ask.number('GPP change by:', 1):+}"}
    )
    return {"faction": faction.name, "goal": name} | change


def _dissolve(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Who ends it?", [each for each in board.active() if each.allies])
    ally = faction and pick_side(ask, "With whom?", [board.factions[id] for id in faction.allies])
    return ally and {"faction": faction.name, "dissolve": ally.name}


def _learns(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Who found out?", board.active())
    found = faction and pick_side(
        ask, "About whom?", [e for e in board.active() if not faction.sees_through(e)]
    )
    return found and {"faction": faction.name, "learns": [found.name]}


def _leader(ask: Asker, board: Board) -> Written | None:
    role = pick_name(
        ask,
        "Which leader?",
        [(*each.aliases, each.name)[0] for each in board.party.leaders.values()],
    )
    return (
        {"leader": role, "bonus": f"{ask.number('The bonus changes by:', 1):+}"} if role else None
    )


def _feud(ask: Asker, board: Board) -> Written | None:
    place = pick_name(ask, "Where?", [feud.name for feud in board.party.feuds.values()])
    return {"settle": [place]} if place else None


def _broken(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Who was broken?", board.active())
    return faction and {"faction": faction.name, "broken": True}


KINDS: dict[str, asking.SceneAsker] = {
    "A faction's figures changed": _figures,
    "A goal was gained, advanced or given up": _goal,
    "A faction found out about another": _learns,
    "An alliance was ended": _dissolve,
    "A leader's bonus changed": _leader,
    "A Feud ended": _feud,
    "A faction joined": lambda ask, board: {
        "join": new_faction(Random(len(board.factions)), ask, [], "").front
    },
    "A faction was broken": _broken,
}
