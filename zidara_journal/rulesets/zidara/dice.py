"""The die ladder, pools past d12, and the ladder of Standing."""

import re
from enum import IntEnum
from typing import Annotated

from zidara_journal.problems import Refusal
from zidara_journal.rules.table import Pool
from zidara_journal.text.names import flatten
from zidara_journal.text.yaml.fields import as_text, one_of


class Die(IntEnum):
    D2 = 2
    D4 = 4
    D6 = 6
    D8 = 8
    D10 = 10
    D12 = 12

    def __str__(self) -> str:
        return f"d{int(self)}"

    def stepped(self, steps: int) -> "Die":
        """Nothing rises past d12 or falls below d2."""
        return DICE[min(max(self // 2 + steps, 1), 6) - 1]


class Standing(IntEnum):
    ENEMY = -2
    WARY = -1
    NEUTRAL = 0
    FRIENDLY = 1
    ALLY = 2

    def __str__(self) -> str:
        return self.name.title()

    def stepped(self, steps: int) -> "Standing":
        return Standing(min(max(self + steps, -2), 2))


DICE = D2, D4, D6, D8, D10, D12 = tuple(Die)
STANDINGS = tuple(map(str, Standing))


def pool(steps: int) -> Pool:
    """Each full six steps is a d12, and the remainder is one more die."""
    twelves, rest = divmod(steps, 6)
    return (12,) * twelves + (rest * 2,) if rest else (12,) * twelves


def as_die(value: object) -> Die:
    text = as_text(value)
    found = re.fullmatch(r"(?:1? ?d ?)?(2|4|6|8|10|12)\.?", text, re.IGNORECASE)
    if not found:
        raise Refusal(f"“{text}” isn't a die in this game.", "Use d2, d4, d6, d8, d10 or d12.")
    return Die(int(found[1]))


_standing = one_of("a Standing", STANDINGS, {"allied": "Ally", "friend": "Friendly"})


def as_standing(value: object) -> Standing:
    return Standing[_standing(value).upper()]


def _steps(value: object) -> int | None:
    text = flatten(as_text(value)).replace(" ", "")
    if re.fullmatch(r"[+-][0-9]", text):
        return int(text)
    return {"up": 1, "down": -1}.get(text)


def _die_or_steps(value: object) -> Die | int:
    return as_die(value) if (steps := _steps(value)) is None else steps


def _standing_or_steps(value: object) -> Standing | int:
    return as_standing(value) if (steps := _steps(value)) is None else steps


TypedDie = Annotated[Die, as_die]
TypedStanding = Annotated[Standing, as_standing]
# A scene either sets a value, or moves it by some steps.
DieOrSteps = Annotated[int | None, _die_or_steps]
StandingOrSteps = Annotated[int | None, _standing_or_steps]
