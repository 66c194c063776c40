"""Scenes that move what climbs, that start and end wars, and that break factions."""

from functools import partial

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.scenes import find_side
from zidara_journal.rulesets.zidara.board import MOST_AGENDAS, Climb, Turn
from zidara_journal.rulesets.zidara.climbs import (
    agenda_happens,
    check_goal_picks,
    check_growth,
    check_project,
    crew_finishes,
    step_climb,
)
from zidara_journal.rulesets.zidara.dice import D2, D4, D12, Die, Standing
from zidara_journal.rulesets.zidara.losses import fall, make_peace
from zidara_journal.rulesets.zidara.schemas.plan import Scene
from zidara_journal.text.names import called, find, fold, lookup


def climbs(turn: Turn, scene: Scene, id: str) -> None:
    named = {
        "agendas": "" if scene.war else scene.agenda,
        "goals": scene.goal,
        "projects": scene.project,
        "aspirations": scene.aspiration,
    }
    for place, name in named.items():
        if name:
            _move(turn, scene, id if place == "agendas" else PARTY, place, name)


def _move(turn: Turn, scene: Scene, id: str, place: str, name: str) -> None:
    side, key = turn.board.side(id), place.removesuffix("s")
    held = side.climbs_in(place)
    if found := lookup(name, held):
        if scene.drop:
            turn.put(side.lacking(place, held[found]))
        elif isinstance(scene.die, Die):
            turn.put(side.holding(place, evolve(held[found], die=scene.die)))
        else:
            _step(turn, scene, id, place, held[found], scene.die or 0)
        return
    if scene.drop or not isinstance(scene.die, Die):
        mend = f"{suggest(name, (each.name for each in held.values()))} A new one needs a “die”."
        raise Refusal(f"{side.name} has no {key} called “{name}”.", mend, (key,))
    member = ""
    if place == "aspirations":
        members = turn.board.party.members
        member = members[find(scene.member, members, "member", "member")].name
    for old in held.values() if place in ("goals", "aspirations") else ():
        if fold(old.member) == fold(member):
            turn.put(turn.board.side(id).lacking(place, old))
    _add(turn, id, place, Climb(name=name, die=scene.die, member=member, hidden=scene.hidden))


def _add(turn: Turn, id: str, place: str, climb: Climb) -> None:
    side = turn.board.side(id)
    if place == "agendas" and len(side.climbs_in(place)) >= MOST_AGENDAS:
        mend = "Drop one in an earlier scene, with “agenda:” and “drop: true”."
        raise Refusal(f"{side.name} already has two agendas.", mend, ("agenda",))
    turn.put(side.holding(place, evolve(climb, id=turn.fresh_id())))


def _step(turn: Turn, scene: Scene, id: str, place: str, climb: Climb, steps: int) -> None:
    if steps < 0 and climb.die == D2:
        mend = "Remove this, or give it up with “drop: true”."
        raise Refusal(f"“{climb.name}” is at d2, and can't fall.", mend, ("die",))
    step_climb(turn, id, place, climb, steps)
    if climb.die + 2 * steps <= D12:
        return
    check_goal_picks(turn.board.party, scene.picks)
    check_growth(turn.board.side(id), scene.grow)
    check_project(turn.board, climb)
    if id == PARTY:
        turn.sequels.append(partial(crew_finishes, turn, place, climb, scene))
    else:
        turn.sequels.append(partial(agenda_happens, turn, id, climb, scene, rolls=False))


def falls(turn: Turn, scene: Scene, id: str) -> None:
    by = scene.by and find_side(turn.board, scene.by, "by")
    if id == PARTY:
        return
    faction = turn.board.factions[id]
    steps = 0 if isinstance(scene.power, Die) else scene.power or 0
    if scene.broken and faction.ended:
        raise faction.gone("Remove this.", "broken")
    if scene.broken or (faction.at_war and faction.power + 2 * steps < D2):
        turn.sequels.append(partial(fall, turn, id, by, scene))


def war(turn: Turn, scene: Scene, id: str) -> tuple[str, str]:
    """What became of a war, if anything, and the other side's id."""
    if scene.war:
        return "declared", _declare(turn, scene, id)
    if not (scene.won or scene.peace):
        return "", ""
    faction = turn.board.factions[id]
    agenda = faction.war_agenda()
    if not faction.at_war or (scene.won and not agenda):
        key = "won" if scene.won else "peace"
        raise Refusal(f"{faction.name} isn't at war.", "Start one with “war:”.", (key,))
    if scene.won and agenda:
        _step(turn, scene, id, "agendas", agenda, 1)
    else:
        make_peace(turn, id)
    return "won" if scene.won else "peace", faction.at_war


def _declare(turn: Turn, scene: Scene, id: str) -> str:
    enemy = find(scene.war, turn.board.factions, "faction", "war")
    if scene.starts not in (None, D2, D4):
        raise Refusal("A war agenda starts at d2 or d4.", "Change “starts”.", ("starts",))
    for side, other, name in ((id, enemy, scene.agenda), (enemy, id, scene.their_agenda)):
        faction = turn.board.factions[side]
        if faction.at_war or faction.ended or side == other:
            what = f"{faction.name} can't take this side: a war needs two factions at peace."
            raise Refusal(what, "End its other war first, or name another.", ("war",))
        relations = faction.relations | {other: Standing.ENEMY}
        turn.put(evolve(faction, at_war=other, relations=relations))
        name = name or f"Defeat {mid(turn.board.factions[other].name)}"
        if known := called(name, faction.agendas):
            if known.die > D4:
                what = f"A war agenda starts at d2 or d4, and “{known.name}” is at {known.die}."
                key = "agenda" if side == id else "their_agenda"
                raise Refusal(what, "Name a new one.", (key,))
            agenda = evolve(known, war=True, die=scene.starts or known.die)
            turn.put(turn.board.factions[side].holding("agendas", agenda))
        else:
            agenda = Climb(name=name, die=scene.starts or D4, war=True, hidden=scene.hidden)
            _add(turn, side, "agendas", agenda)
    return enemy
