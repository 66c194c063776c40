"""Small changes to a faction that several operations make."""

from zidara_journal.rules.board import evolve, without
from zidara_journal.rules.events import Event
from zidara_journal.rules.schemas.plan import BaseOrder
from zidara_journal.rulesets.operations.board import Goal, Turn


class GoalFinished(Event):
    goal: str = ""


def add(turn: Turn, id: str, *, size: int = 0, wp: int = 0, tension: int = 0) -> None:
    if size or wp or tension:
        old = turn.board.factions[id]
        turn.put(evolve(old, size=old.size + size, wp=old.wp + wp, tension=old.tension + tension))


def boost(turn: Turn, id: str, key: str, amount: int) -> None:
    if amount > 0:
        faction = turn.board.factions[id]
        total = faction.boosts.get(key, 0) + amount
        turn.put(evolve(faction, boosts=faction.boosts | {key: total}))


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
    faction = turn.board.factions[id]
    turn.put(faction.starting(goal.name, faction.queue).lacking("goals", goal))
    turn.reached.append(goal.id)
    question = f"“{goal.name}” is achieved. How does the world change, in one sentence?"
    act.write("world", question, goal.then, world)
    act.end(GoalFinished(goal=goal.id))
