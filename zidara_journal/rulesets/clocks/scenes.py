"""What happened in play. A scene can set any value, and rolls no dice."""

import re

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import evolve
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.rules.scenes import SceneRules
from zidara_journal.rulesets.clocks.board import (
    ASIDE,
    BEST,
    Force,
    Turn,
    as_marked,
    number_in,
    standing_name,
    with_number,
)
from zidara_journal.rulesets.clocks.schemas import Scene, as_standing, faction_from
from zidara_journal.text.names import find

STEP = re.compile(r"[+-][0-9]{1,9}")


def end(turn: Turn, id: str, how: str) -> None:
    turn.put(evolve(turn.board.factions[id], ended=how))


def _effects(turn: Turn, scene: Scene, id: str) -> ScenePlayed:
    side = turn.board.side(id)
    if side.ended and not set(scene.stated()) <= {
        "faction",
        "why",
        "world",
        "reveal",
        "hide",
        "corrects",
        "hidden",
    }:
        raise side.gone("Name another.", "faction")
    for name in (name for name in scene.own_stats if not side.stat_called(name)):
        what = f"“{name}” is neither a key of a scene nor a stat of {side.name}."
        mend = suggest(name, [*side.stats, *(e for e in Scene.field_names() if e != "own_stats")])
        raise Refusal(what, f"{mend} A new stat goes under “stats:”.", (name,))
    for name, typed in (scene.stats | scene.own_stats).items():
        if scene.hidden and _tells(side, name, typed):
            what = (
                f"“{name}” would show on the board at once, so a hidden scene can't give it that."
            )
            raise Refusal(what, f"To keep it from players, write “{typed} (secret)”.", (name,))
        side = _with_stat(side, name, typed)
    if scene.standing:
        side = evolve(side, standing=_standing(side, scene.standing))
    for name, standing in scene.relations.items():
        other = find(name, turn.board.factions, "faction", "relations")
        side = evolve(side, relations=side.relations | {other: standing})
    turn.put(side)
    if scene.broken:
        end(turn, id, "broken")
    return ScenePlayed()


def _tells(side: Force, name: str, typed: str) -> bool:
    """Whether it gives a new stat, or new words, with nothing that may mark them."""
    own = side.stat_called(name)
    is_a_figure = own and re.fullmatch(r"[+-]?[0-9]+|[IVX]+", typed)
    return not (
        is_a_figure
        or side.hidden
        or ASIDE.search(f"{own or name} {typed} {side.stats.get(own, '')}")
    )


def _with_stat(side: Force, name: str, typed: str) -> Force:
    """A step takes no stat below 0 that wasn't there already."""
    name = side.stat_called(name) or name
    if STEP.fullmatch(typed) and name in side.stats:
        if (old := number_in(side.stats[name])) is None:
            what = f"{name} is “{side.stats[name]}”, which can't be added to."
            raise Refusal(what, "Give its new value.", (name,))
        typed = with_number(side.stats[name], max(old + int(typed), min(old, 0)))
        if typed == side.stats[name]:
            raise Refusal(f"{name} can go no lower.", "Remove this.", (name,))
    return evolve(side, stats=side.stats | {name: as_marked(side.stats.get(name, ""), typed)})


def _standing(side: Force, typed: str) -> int:
    try:
        if not STEP.fullmatch(typed):
            return as_standing(typed)
    except Refusal as refusal:
        raise refusal.under("standing") from None
    if (new := min(max(side.standing + int(typed), -BEST), BEST)) == side.standing:
        what = f"{side.name} stands at {standing_name(new)} already."
        raise Refusal(what, "Remove this.", ("standing",))
    return new


SCENES = SceneRules(
    faction_from, _effects, ("standing", "relations", "broken"), has_reminders=False
)
