"""Which dice a move rolls against which, and its exact odds."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from zidara_journal.problems import Refusal
from zidara_journal.rules.table import Pool, pool_name
from zidara_journal.rules.views.display import Chance, Odds
from zidara_journal.rulesets.zidara.board import Crew, Force
from zidara_journal.rulesets.zidara.dice import pool
from zidara_journal.rulesets.zidara.schemas.plan import Order
from zidara_journal.text.names import find, fold, lookup


class Contest(NamedTuple):
    """`own` has to exceed a die to beat it: ties go to the defender."""

    own: Pool
    against: dict[str, Pool]
    # The tags that added a step, on either side.
    tags: list[str]


def fitting(force: Force, named: Iterable[str] | None, move: str) -> list[str]:
    tags = force.edges()
    if named is None:
        return [tag.id for tag in tags.values() if move in tag.fits]
    return list(dict.fromkeys(id for name in named if (id := lookup(name, tags))))


def opposing(
    force: Force, order: Order, steps: int, move: str = "defend"
) -> tuple[Pool, list[str]]:
    """The dice that a side defends with, and the tags that add to them."""
    tags = fitting(force, order.target_using, move)
    return pool(steps + len(tags)), tags


def check_tags(names: Iterable[str] | None, force: Force, key: str) -> None:
    for name in names or ():
        if force.secret and fold(name) in ("secret", fold(force.secret)):
            what = "Using a secret costs Aura, and there is none in downtime."
            raise Refusal(what, "Remove it.", (key,))
        if isinstance(force, Crew) and lookup(name, force.resources):
            raise Refusal("A party resource adds nothing to a downtime roll.", "Remove it.", (key,))
        find(name, force.edges(), f"tag of {force.name}", key)


def _at_most(pool: Pool, result: int) -> int:
    """In how many ways the highest die of a pool is at most `result`."""
    return prod(min(result, sides) for sides in pool)


@cache
def chance_to_beat(own: Pool, against: tuple[Pool, ...], place: int) -> tuple[Fraction, Fraction]:
    """Against one of the opposing dice: on one roll, and rolling again if it beat none of them."""
    ways, total = prod(own), prod(map(prod, against))
    once = twice = 0
    for results in product(*(range(1, max(dice) + 1) for dice in against)):
        weight = prod(
            _at_most(p, r) - _at_most(p, r - 1) for p, r in zip(against, results, strict=True)
        )
        wins = weight * (ways - _at_most(own, results[place]))
        once += wins
        twice += wins * (ways + _at_most(own, min(results)))
    return Fraction(once, ways * total), Fraction(twice, ways * ways * total)


def contest_odds(
    side: str, title: str, contest: Contest | None, wins: Mapping[str, str], reroll: bool
) -> Odds:
    """`wins` says what beating each die does, where that is more than “win”."""
    if contest is None:
        return Odds(side, title)
    against, chances = tuple(contest.against.values()), []
    for place, name in enumerate(contest.against):
        once, twice = chance_to_beat(contest.own, against, place)
        label = wins.get(name, "win")
        chances.append(Chance(label, once, twice if reroll else None))
    dice = f"{pool_name(contest.own)} against {' and '.join(map(pool_name, against))}"
    return Odds(side, title, dice, tuple(chances))
