"""Mass combat between two factions' members."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from zidara_journal.rules.operations.board import Faction
from zidara_journal.rules.operations.settings import Settings

ARMY_SIZES = (1, 10, 25, 50, 100, 200, 500, 1000, 2000)
SMALLEST_RATED = ARMY_SIZES.index(200)
MORALE_DC = 15
DICE = (("own", "morale"), ("against", "against_morale"))


class Battle(NamedTuple):
    attacker_won: bool
    rounds: int
    # The percentage of each side's hit points that it lost: the attacker's, then the target's.
    wounds: tuple[int, int]


def _rung(faction: Faction) -> int:
    return max(bisect_right(ARMY_SIZES, faction.size) - 1, 0)


def _acr(rung: int, level: int) -> int:
    return 1 + 2 * (rung - SMALLEST_RATED) + level - 1


def army_cost(faction: Faction, settings: Settings) -> int:
    acr = _acr(_rung(faction), faction.militant)
    return max(acr * settings.conflict_cost, settings.conflict_least_cost)


def ratings(attacker: Faction, target: Faction) -> tuple[int, int]:
    """Small armies move up the table together, until the smaller has an ACR."""
    lift = max(SMALLEST_RATED - min(_rung(attacker), _rung(target)), 0)
    return _acr(_rung(attacker) + lift, attacker.militant), _acr(
        _rung(target) + lift, target.militant
    )


def fight(acr: tuple[int, int], d20: Callable[[str], int]) -> Battle:
    full = [rating * 11 // 2 for rating in acr]
    left, fumbled, fallen, rounds = list(full), [False, False], [False, False], 0
    while not any(fallen):
        rounds += 1
        dealt = [0, 0]
        for side, (attack, _) in enumerate(DICE):
            roll = 0 if fumbled[side] else d20(attack)
            fumbled[side] = roll == 1
            if roll:
                dealt[side] = max(roll + acr[side] - (10 + acr[1 - side]), int(roll == 20))
        for side in (0, 1):
            left[side] -= dealt[1 - side]
        fallen = [points <= 0 for points in left]
        for side, (_, morale) in enumerate(DICE):
            shaken = dealt[1 - side] and 0 < left[side] <= acr[side]
            fallen[side] |= bool(shaken) and d20(morale) < MORALE_DC
    lost = [100 * (whole - max(now, 0)) // whole for whole, now in zip(full, left, strict=True)]
    return Battle(not fallen[0], rounds, (lost[0], lost[1]))
