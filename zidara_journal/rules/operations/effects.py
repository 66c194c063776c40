"""Small changes to a faction that several operations make."""

from typing import Any

from zidara_journal.rules.board import evolve, without
from zidara_journal.rules.operations.board import Goal, Turn
from zidara_journal.rules.plan import BaseOrder

NEVER_NEGATIVE = ("size", "wp", "tension")


def add(turn: Turn, id: str, name: str, amount: int) -> None:
    if amount:
        faction = turn.board.factions[id]
        value = getattr(faction, name) + amount
        changes: dict[str, Any] = {name: max(value, 0) if name in NEVER_NEGATIVE else value}
        turn.put(evolve(faction, **changes))


def boost(turn: Turn, id: str, key: str, amount: int, stacks: bool = True) -> None:
    faction = turn.board.factions[id]
    now = faction.boosts.get(key, 0)
    if amount > 0:
        turn.put(
            evolve(
                faction, boosts=faction.boosts | {key: now + amount if stacks else max(now, amount)}
            )
        )


def learn(turn: Turn, id: str, key: str, value: object = "yes") -> None:
    faction = turn.board.factions[id]
    turn.put(evolve(faction, knows=faction.knows | {key: str(value)}))


def provoke(turn: Turn, id: str, target: str) -> None:
    """An answer in kind settles a grudge, and starts no new one."""
    faction = turn.board.factions[id]
    if faction.grudge == target:
        turn.put(evolve(faction, grudge=""))
    else:
        turn.put(evolve(turn.board.factions[target], grudge=id))


def dissolve(turn: Turn, one: str, other: str) -> None:
    for id, ally in ((one, other), (other, one)):
        faction = turn.board.factions[id]
        turn.put(evolve(faction, allies=without(faction.allies, ally)))


def end(turn: Turn, id: str, how: str) -> None:
    for ally in turn.board.factions[id].allies:
        dissolve(turn, id, ally)
    turn.put(evolve(turn.board.factions[id], ended=how, boosts={}))


def finish_goal(turn: Turn, id: str, goal: Goal, order: BaseOrder, world: str) -> None:
    act = turn.begin("finished", id, order=order)
    turn.put(turn.board.factions[id].lacking("goals", goal))
    turn.reached.append(goal.id)
    question = f"“{goal.name}” is achieved. How does the world change, in one sentence?"
    act.write("world", question, goal.then, world)
    act.end(goal=goal.id)
