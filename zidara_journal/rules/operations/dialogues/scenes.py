"""Asking for the GM's changes."""

from random import Random

from zidara_journal.rules import asking
from zidara_journal.rules.asking import pick_name, pick_side, yes
from zidara_journal.rules.contract import Asker, Written
from zidara_journal.rules.operations.board import Board
from zidara_journal.rules.operations.dialogues.orders import ask_goal
from zidara_journal.rules.operations.generator.sheets import new_faction


def ask_scene(ask: Asker, board: Board) -> Written | None:
    return asking.ask_scene(ask, board, KINDS)


def _figures(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Whose?", board.active())
    if not faction:
        return None
    names = {name: f"{name.title()} ({value})" for name, value in faction.figures().items()}
    scene = {"faction": faction.name}
    for name in ask.several("Which figures?", names):
        scene[name] = f"{ask.number(f'{name.title()} changes by:'):+}"
    return scene


def _goal(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Whose?", board.active())
    if not faction:
        return None
    name = ask.pick(
        "Which goal?", {goal.name: goal.name for goal in faction.goals.values()} | {"": "A new one"}
    )
    if not name:
        return {"faction": faction.name, "new_goal": ask_goal(ask, faction)}
    if yes(ask, "Is it given up?"):
        return {"faction": faction.name, "goal": name, "drop": True}
    return {"faction": faction.name, "goal": name, "gpp": f"{ask.number('GPP change by:', 1):+}"}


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
    names = filter(None, map(board.party.called, board.party.leaders))
    if not (name := pick_name(ask, "Which leader?", names)):
        return None
    return {"leader": name, "bonus": f"{ask.number('The bonus changes by:', 1):+}"}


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
        "join": new_faction(
            Random(len(board.factions)),
            ask,
            [{"name": e.name} for e in board.factions.values()],
            "",
        ).front
    },
    "A faction was broken": _broken,
}
