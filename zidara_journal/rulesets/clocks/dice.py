"""The roll that ticks a clock. Its dice are those of Forged in the Dark."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.house import Throw
from zidara_journal.rulesets.clocks.board import Force, number_in
from zidara_journal.rulesets.clocks.schemas import Settings

MOST_DICE = 10
LOW, MIDDLING, HIGH, TWO_SIXES = range(4)


class Dice(NamedTuple):
    # Blank for a side that has no such stat.
    stat: str
    size: int

    @property
    def throw(self) -> Throw:
        """With no dice, two are rolled and the lower is kept."""
        kept = f"{self.size}d6" if self.size else "the lower of 2d6"
        name = f"{self.stat}, {kept}" if self.stat else kept.capitalize()
        return Throw(((6,),) * (self.size or 2), name, takes_the_worst=not self.size)

    def grade(self, rolls: list[int]) -> int:
        if self.size and rolls.count(6) > 1:
            return TWO_SIXES
        return (LOW, LOW, LOW, MIDDLING, MIDDLING, HIGH)[self.throw.result(rolls) - 1]

    def chances(self, settings: Settings) -> dict[int, Fraction]:
        """Of each number of ticks."""
        low, middling, size = self.throw.at_most(3), self.throw.at_most(5), self.size
        one_six = size * Fraction(5, 6) ** (size - 1) / 6 if size else 1 - middling
        found = defaultdict[int, Fraction](Fraction)
        shares = low, middling - low, one_six, 1 - middling - one_six
        for ticks, share in zip(settings.ticks, shares, strict=True):
            found[ticks] += share
        return {ticks: share for ticks, share in found.items() if share}


def dice_of(side: Force, settings: Settings, stat: str = "") -> Dice:
    """The party has stats of its own, so if it lacks the factions' usual one it rolls its first."""
    name = side.stat_called(stat or settings.roll)
    if not (name or stat) and (side.id == PARTY or not settings.roll):
        name = next((k for k, each in side.stats.items() if number_in(each) is not None), "")
    return Dice(name, min(max(number_in(side.stats.get(name, "")) or 0, 0), MOST_DICE))
