"""Asking for the GM's changes."""

from collections.abc import Iterator

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Asker
from zidara_journal.rules.dialogues.scenes import Kind, Ready, ask_who_was_broken, pick_side
from zidara_journal.rules.grammar import mid, quoted, signed
from zidara_journal.rulesets.operations.board import Board
from zidara_journal.rulesets.operations.dialogues.sheets import ask_goal

LABELS = {"wp": "WP"}
# How far one click moves a figure, where that is more than 1.
STEPS = {"size": 10, "wp": 5}


def ready(board: Board, id: str) -> Iterator[Ready]:
    if id == PARTY:
        for leader in filter(None, map(board.party.called, board.party.leaders)):
            for change in (1, -1):
                yield Ready(
                    "Leaders",
                    f"{leader} {signed(change)}",
                    {"leader": leader, "bonus": f"{change:+}"},
                )
        for feud in board.party.feuds.values():
            yield Ready("Feuds", f"Settle the Feud in {feud.name}", {"settle": [feud.name]})
        return
    faction = board.factions[id]
    for name in faction.figures():
        label, step = LABELS.get(name, name.title()), STEPS.get(name, 1)
        for change in (step, -step):
            yield Ready(label, f"{label} {signed(change)}", {name: f"{change:+}"})
    for goal in faction.goals.values():
        for change in (1, -1):
            scene = {"goal": goal.name, "gpp": f"{change:+}"}
            yield Ready(
                "Goals", f"{quoted(goal.name)} {signed(change)}", scene, about=(goal.id, change)
            )
    yield Ready("Goals", "Give a goal", {"new_goal": ""}, "The goal's name")
    for other in board.active():
        if other.id in faction.allies:
            label = f"End its alliance with {mid(other.name)}"
            yield Ready("Alliances", label, {"dissolve": other.name})
        if not faction.sees_through(other):
            yield Ready("Learns", f"It finds out about {mid(other.name)}", {"learns": [other.name]})


def _change(ask: Asker, key: str, words: str, default: int = 0) -> None:
    change = ask.number(key, words, default)
    ask.values[key] = f"{change:+}" if change else ""


def _figures(ask: Asker, board: Board) -> None:
    for name, value in pick_side(ask, "faction", "Whose?", board.active()).figures().items():
        _change(ask, name, f"{LABELS.get(name, name.title())}, now {value}, changes by:")


def _goal(ask: Asker, board: Board) -> None:
    goals = pick_side(ask, "faction", "Whose?", board.active()).goals.values()
    options = {goal.name: goal.name for goal in goals} | {"": "A new one"}
    if not ask.one("goal", "Which goal?", options):
        new = ask.editing({}, "new_goal/")
        ask_goal(new, new.text("name", "Name the goal:", needed=True))
        ask.values["new_goal"] = new.values
    elif not ask.yes("drop", "Is it given up?"):
        _change(ask, "gpp", "Its GPP change by:", 1)


def _leader(ask: Asker, board: Board) -> None:
    ask.one("leader", "Which leader?", filter(None, map(board.party.called, board.party.leaders)))
    _change(ask, "bonus", "The bonus changes by:", 1)


KINDS: dict[str, Kind] = {
    "A faction's figures changed": _figures,
    "A goal was gained, advanced or given up": _goal,
    "A faction found out about another": "Learns",
    "An alliance was ended": "Alliances",
    "A leader's bonus changed": _leader,
    "A Feud ended": "Feuds",
    "A faction was broken": ask_who_was_broken,
}
