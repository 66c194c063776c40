"""What a scene can change. It rolls no dice, and a key that would do nothing is refused."""

from functools import partial

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve, put, without
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.rules.scenes import SceneRules
from zidara_journal.rulesets.operations.board import OWN_SUBJECT, Faction, Reminder, Turn
from zidara_journal.rulesets.operations.effects import dissolve, end, finish_goal, learn
from zidara_journal.rulesets.operations.schemas.plan import Adjustment, Scene
from zidara_journal.rulesets.operations.schemas.sheets import as_capital, faction_from, with_cover
from zidara_journal.text.names import find, lookup

FOR_A_FACTION = (
    *("power", "reputation", "resources", "size", "wp", "tension", "upkeep", "capital"),
    *("secrecy", "cover", "seat", "militant", "player", "learns", "dissolve", "broken"),
    *("goal", "gpp", "drop", "new_goal"),
)


class SceneRecorded(ScenePlayed):
    broken: bool = False


def _effects(turn: Turn, scene: Scene, id: str) -> SceneRecorded:
    scene.refuse_lone_keys({"goal": "gpp drop", "leader": "bonus"})
    _nation(turn, scene)
    _reminders(turn, scene, id)
    if id == PARTY:
        return SceneRecorded()
    faction, ally = turn.board.factions[id], ""
    for key in scene.stated():
        if faction.ended and key in FOR_A_FACTION:
            raise faction.gone("Remove this.", key)
    if scene.hidden and (scene.secrecy == "open" or (scene.learns and faction.player)):
        what = "This shows players a faction, so a hidden scene can't do it."
        raise Refusal(what, "Leave it out until players may know.", ("hidden",))
    turn.put(_with_words(_with_figures(turn, scene, faction), scene))
    _goals(turn, scene, turn.board.factions[id])
    for name in scene.learns:
        other = turn.board.factions[find(name, turn.board.factions, "faction", "learns")]
        if other is turn.board.factions[id] or other.secrecy == "open":
            what = f"{other.name} is no secret from {faction.name}."
            raise Refusal(what, "Name a covert or disguised faction.", ("learns",))
        learn(turn, id, other.id)
    if scene.dissolve:
        allies = {each: turn.board.factions[each] for each in faction.allies}
        ally = find(scene.dissolve, allies, "ally", "dissolve")
        dissolve(turn, id, ally)
    if scene.broken:
        end(turn, id, "broken")
    return SceneRecorded(target=ally, broken=scene.broken)


def _adjusted(value: int, change: Adjustment | None) -> int:
    return change.applied(value) if change else value


def _never_negative(value: int, change: Adjustment | None, *at: str) -> int:
    """A loss takes what there is."""
    new = _adjusted(value, change)
    if change and new < 0 and not (value and change.relative):
        what = f"“{at[-1]}” is {value:,}, and can't go below 0."
        raise Refusal(what, "Remove this, or give another number.", at)
    return max(new, 0)


def _with_figures(turn: Turn, scene: Scene, faction: Faction) -> Faction:
    if scene.upkeep:
        upkeep = _never_negative(faction.upkeep_cost(turn.settings), scene.upkeep, "upkeep")
        faction = evolve(faction, upkeep=upkeep, upkeep_saved=0)
    capital = dict(faction.capital)
    for word, change in scene.capital.items():
        kind = as_capital(word)
        capital[kind] = _never_negative(capital.get(kind, 0), change, "capital", word)
    return evolve(
        faction,
        power=_adjusted(faction.power, scene.power),
        reputation=_adjusted(faction.reputation, scene.reputation),
        resources=_adjusted(faction.resources, scene.resources),
        size=_never_negative(faction.size, scene.size, "size"),
        wp=_never_negative(faction.wp, scene.wp, "wp"),
        tension=_never_negative(faction.tension, scene.tension, "tension"),
        capital=capital,
    )


def _with_words(faction: Faction, scene: Scene) -> Faction:
    faction = evolve(
        faction,
        secrecy=scene.secrecy or faction.secrecy,
        cover=scene.cover or faction.cover,
        seat=scene.seat or faction.seat,
        militant=scene.militant or faction.militant,
        player=faction.player if scene.player is None else scene.player,
    )
    return with_cover(faction, scene.cover)


def _goals(turn: Turn, scene: Scene, faction: Faction) -> None:
    if scene.new_goal:
        goal = scene.new_goal.goal()
        if goal.is_about(faction):
            raise Refusal(OWN_SUBJECT, "Name another.", ("new_goal",))
        if lookup(goal.name, faction.goals):
            raise Refusal(f"{faction.name} has that goal already.", "Name another.", ("new_goal",))
        goal = evolve(goal, id=turn.fresh_id(), hidden=goal.hidden or scene.hidden)
        faction = faction.holding("goals", goal)
        turn.put(faction)
    if not (scene.gpp or scene.drop):
        return
    goal = faction.goals[find(scene.goal, faction.goals, f"goal of {faction.name}", "goal")]
    if scene.drop and scene.gpp:
        raise Refusal("A goal that is dropped keeps no GPP.", "Remove “gpp” or “drop”.", ("gpp",))
    if scene.drop:
        turn.put(faction.lacking("goals", goal))
        return
    goal = evolve(goal, gpp=_never_negative(goal.gpp, scene.gpp, "gpp"))
    turn.put(faction.holding("goals", goal))
    if goal.gpp >= goal.needed(turn.settings):
        turn.sequels.append(partial(finish_goal, turn, faction.id, goal, scene, scene.world))


def _nation(turn: Turn, scene: Scene) -> None:
    nation = turn.board.party
    if scene.bonus:
        leader = nation.leaders[find(scene.leader, nation.leaders, "leader", "leader")]
        turn.put(nation.holding("leaders", evolve(leader, bonus=scene.bonus.applied(leader.bonus))))


def _reminders(turn: Turn, scene: Scene, id: str) -> None:
    """`settle` names the place of a Feud, or gives the words of a reminder."""
    nation, reminders = turn.board.party, turn.board.reminders
    # A list is split at its commas, which a reminder's words may have.
    whole = ", ".join(scene.settle)
    for name in [whole] if lookup(whole, reminders) else scene.settle:
        found = find(name, nation.feuds | reminders, "reminder, or Feud at a place", "settle")
        nation = evolve(nation, feuds=without(nation.feuds, found))
        reminders = without(reminders, found)
    if scene.remind:
        reminder = Reminder(
            id=lookup(scene.remind, reminders) or turn.fresh_id(),
            name=scene.remind,
            faction="" if id == PARTY else id,
            since=turn.number,
            public=scene.public,
        )
        reminders = put(reminders, reminder)
    turn.board = evolve(turn.board, party=nation, reminders=reminders)


SCENES = SceneRules(faction_from, _effects, FOR_A_FACTION)
