"""Mass combat between two factions' members."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from zidara_journal.rules.table import read_roll
from zidara_journal.rulesets.operations.board import Faction
from zidara_journal.rulesets.operations.checks import FACES
from zidara_journal.rulesets.operations.schemas.settings import Settings

ARMY_SIZES = (1, 10, 25, 50, 100, 200, 500, 1000, 2000)
SMALLEST_RATED = ARMY_SIZES.index(200)
MORALE_DC = 15
DICE = (("own", "morale"), ("against", "against_morale"))
# A battle has no last round, so its odds are summed until no more than this is left.
NEGLIGIBLE = 1e-12


class Battle(NamedTuple):
    attacker_won: bool
    rounds: int
    # The percentage of each side's hit points that it lost: the attacker's, then the target's.
    wounds: tuple[int, int]


class Blow(NamedTuple):
    """One side's attack in one round, and what it did to the other. A roll of 0 wasn't made."""

    roll: int
    damage: int
    left: int
    full: int
    morale: int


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
    ours, theirs = (_acr(_rung(each) + lift, each.militant) for each in (attacker, target))
    return ours, theirs


def _hit_points(acr: int) -> int:
    return acr * 11 // 2


def _damage(roll: int, acr: int, their_acr: int) -> int:
    return max(roll + acr - (10 + their_acr), 1 if roll == 20 else 0)


def _is_shaken(damage: int, left: int, acr: int) -> bool:
    return damage > 0 and 0 < left <= acr


def fight(
    acr: tuple[int, int], d20: Callable[[str], int], log: list[list[Blow]] | None = None
) -> Battle:
    full = [_hit_points(rating) for rating in acr]
    left, fumbled, fallen, rounds = list(full), [False, False], [False, False], 0
    while not any(fallen):
        rounds += 1
        taken, rolls, morales = [0, 0], [0, 0], [0, 0]
        for side, (attack, _) in enumerate(DICE):
            roll = rolls[side] = 0 if fumbled[side] else d20(attack)
            fumbled[side] = roll == 1
            taken[1 - side] = _damage(roll, acr[side], acr[1 - side]) if roll else 0
        for side, (_, morale) in enumerate(DICE):
            left[side] -= taken[side]
            if _is_shaken(taken[side], left[side], acr[side]):
                morales[side] = d20(morale)
            fallen[side] = 0 < morales[side] < MORALE_DC or left[side] <= 0
        if log is not None:
            log.append(
                [Blow(rolls[1 - n], taken[n], max(left[n], 0), full[n], morales[n]) for n in (1, 0)]
            )
    lost = [100 * (whole - max(now, 0)) // whole for whole, now in zip(full, left, strict=True)]
    return Battle(not fallen[0], rounds, (lost[0], lost[1]))


def replayed(acr: tuple[int, int], dice: Mapping[str, str]) -> list[list[Blow]]:
    """The rounds of a recorded battle, or none if its dice don't make one."""
    rolls: dict[str, list[int]] = defaultdict(list)
    for name, text in dice.items():
        if roll := read_roll(text):
            rolls[name.split()[0]].append(roll[1])
    log: list[list[Blow]] = []
    try:
        fight(acr, lambda purpose: rolls[purpose].pop(0), log)
    except IndexError:
        return []
    return log


@cache
def chance_to_win(acr: tuple[int, int]) -> Fraction:
    """How long one army stands doesn't hang on the other's wounds, so each is followed alone."""
    chance, stood = 0.0, 1.0
    for attacker, target in zip(_still_standing(*acr), _still_standing(*acr[::-1]), strict=True):
        chance += attacker * (stood - target)
        stood = target
        if attacker * target < NEGLIGIBLE:
            break
    return Fraction(min(max(chance, NEGLIGIBLE), 1 - NEGLIGIBLE))


def _still_standing(acr: int, their_acr: int) -> Iterator[float]:
    """The chance of it after each round. A state is its hit points, and whether they fumbled."""
    blows = [(_damage(roll, their_acr, acr), roll == 1) for roll in FACES]
    rallies = sum(roll >= MORALE_DC for roll in FACES) / len(FACES)
    states = {(_hit_points(acr), False): 1.0}
    while True:
        after: dict[tuple[int, bool], float] = defaultdict(float)
        for (left, fumbled), chance in states.items():
            possible = [(0, False)] if fumbled else blows
            for damage, fumbles in possible:
                if left > damage:
                    holds = rallies if _is_shaken(damage, left - damage, acr) else 1
                    after[left - damage, fumbles] += chance * holds / len(possible)
        states = after
        yield sum(states.values())
