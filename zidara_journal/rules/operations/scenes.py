"""The GM's own changes between turns. A scene can set any value, and rolls no dice."""

from functools import partial
from typing import Any

from zidara_journal.problems import Refusal
from zidara_journal.rules import scenes
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.names import find, lookup
from zidara_journal.rules.operations.board import ATTRIBUTES, Turn
from zidara_journal.rules.operations.effects import (
    NEVER_NEGATIVE,
    add,
    dissolve,
    end,
    finish_goal,
    learn,
)
from zidara_journal.rules.operations.plan import Plan, Scene
from zidara_journal.rules.operations.sheets import as_capital, faction_from, with_cover
from zidara_journal.rules.scenes import Facts

WORDS = ("secrecy", "cover", "seat", "militant")
FOR_A_FACTION = (
    *(*ATTRIBUTES, *NEVER_NEGATIVE, *WORDS),
    *(
        "upkeep",
        "capital",
        "player",
        "goal",
        "gpp",
        "drop",
        "new_goal",
        "learns",
        "dissolve",
        "broken",
    ),
)


def play_scenes(turn: Turn, plan: Plan) -> None:
    scenes.play_scenes(turn, plan.scenes, faction_from, _effects, FOR_A_FACTION)


def _effects(turn: Turn, scene: Scene, id: str) -> Facts:
    _nation(turn, scene)
    if id == PARTY:
        return {}
    if scene.hidden and (
        scene.secrecy == "open" or (scene.learns and turn.board.factions[id].player)
    ):
        what = "This shows players a faction, so a hidden scene can't do it."
        raise Refusal(what, "Leave it out until players may know.", ("hidden",))
    _figures(turn, scene, id)
    facts = _goals(turn, scene, id)
    for name in scene.learns:
        learn(turn, id, find(name, turn.board.factions, "faction", "learns"))
    if scene.dissolve:
        allies = {ally: turn.board.factions[ally] for ally in turn.board.factions[id].allies}
        facts["target"] = find(scene.dissolve, allies, "ally", "dissolve")
        dissolve(turn, id, facts["target"])
    if scene.broken:
        end(turn, id, "broken")
    return facts | {"broken": scene.broken}


def _figures(turn: Turn, scene: Scene, id: str) -> None:
    for name in (*ATTRIBUTES, *NEVER_NEGATIVE):
        if change := getattr(scene, name):
            now = getattr(turn.board.factions[id], name)
            add(turn, id, name, change.applied(now) - now)
    faction = turn.board.factions[id]
    changes: dict[str, Any] = {name: getattr(scene, name) for name in WORDS if getattr(scene, name)}
    if scene.player is not None:
        changes["player"] = scene.player
    if scene.upkeep:
        changes |= {
            "upkeep": max(scene.upkeep.applied(faction.upkeep_cost(turn.settings)), 0),
            "upkeep_saved": 0,
        }
    kinds = {as_capital(kind): change for kind, change in scene.capital.items()}
    capital = {
        kind: max(change.applied(faction.capital.get(kind, 0)), 0) for kind, change in kinds.items()
    }
    turn.put(with_cover(evolve(faction, capital=faction.capital | capital, **changes)))


def _goals(turn: Turn, scene: Scene, id: str) -> Facts:
    faction = turn.board.factions[id]
    if scene.new_goal:
        goal = scene.new_goal.goal()
        if goal.is_about(faction):
            raise Refusal(
                "A faction can't be the subject of its own goal.", "Name another.", ("new_goal",)
            )
        if lookup(goal.name, faction.goals):
            raise Refusal(f"{faction.name} has that goal already.", "Name another.", ("new_goal",))
        faction = faction.holding(
            "goals", evolve(goal, id=turn.fresh_id(), hidden=goal.hidden or scene.hidden)
        )
        turn.put(faction)
    if not (scene.goal or scene.gpp or scene.drop):
        return {}
    goal = faction.goals[find(scene.goal, faction.goals, f"goal of {faction.name}", "goal")]
    if scene.drop:
        turn.put(faction.lacking("goals", goal))
    elif scene.gpp:
        goal = evolve(goal, gpp=max(scene.gpp.applied(goal.gpp), 0))
        turn.put(faction.holding("goals", goal))
        if goal.gpp >= goal.needed(turn.settings):
            turn.sequels.append(partial(finish_goal, turn, id, goal, scene, scene.world))
            return {"world": ""}
    return {}


def _nation(turn: Turn, scene: Scene) -> None:
    nation = turn.board.party
    if scene.leader or scene.bonus:
        leader = nation.leaders[find(scene.leader, nation.leaders, "leader", "leader")]
        bonus = scene.bonus.applied(leader.bonus) if scene.bonus else leader.bonus
        nation = nation.holding("leaders", evolve(leader, bonus=bonus))
    for place in scene.settle:
        nation = nation.lacking(
            "feuds", nation.feuds[find(place, nation.feuds, "Feud at a place", "settle")]
        )
    turn.put(nation)
