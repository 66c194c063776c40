"""The one table that the rules ask for everything uncertain: a roll, or a choice."""

from collections.abc import Mapping
from hashlib import blake2b
from random import Random
from typing import NamedTuple, Protocol

from zidara_journal.problems import KeyPath

# The sides of each die that is rolled together. The highest counts.
Pool = tuple[int, ...]
# A saved answer that says that the question was asked, and passed over.
LEFT_BLANK = "-"
# The kind of event in which a side rolls for which move to make.
UNDECIDED = "undecided"
# Ends a saved die that the GM left to us.
ROLLED_FOR_US = ", rolled for us"


class PendingMove(Protocol):
    """The move that wants an answer."""

    kind: str
    actor: str
    target: str
    at: KeyPath
    results: dict[str, tuple[Pool, int]]

    def key(self, purpose: str) -> str: ...


class Choice(NamedTuple):
    text: str
    default: str
    # Each answer and its label. With none, any text will do.
    options: Mapping[str, str] | None = None


def pool_name(pool: Pool) -> str:
    return "+".join(f"d{sides}" for sides in pool)


def roll_text(pool: Pool, result: int) -> str:
    return f"{result} on {pool_name(pool)}"


def read_roll(text: str) -> tuple[Pool, int] | None:
    """The reverse of `roll_text`. A bare number has an empty pool."""
    result, _, dice = text.partition(" on ")
    numbers = [result, *(die.removeprefix("d") for die in dice.split("+") if dice)]
    if not all(each.isascii() and each.isdigit() and len(each) < 5 for each in numbers):
        return None
    return tuple(map(int, numbers[1:])), int(result)


class Table:
    """Takes the default for every choice, and stands in for every die with a 1."""

    def roll(self, move: PendingMove, purpose: str, pool: Pool) -> int:
        return 1

    def choose(self, move: PendingMove, purpose: str, choice: Choice) -> str:
        return choice.default


class SeededTable(Table):
    """Each die follows from its own key, so editing one order changes no other roll."""

    def __init__(self, seed: str, downtime: int) -> None:
        self.prefix = f"{seed}/{downtime}"

    def roll(self, move: PendingMove, purpose: str, pool: Pool) -> int:
        return self.roll_for(move.key(purpose), pool)

    def roll_for(self, key: str, pool: Pool) -> int:
        def die(place: int, sides: int) -> int:
            text = f"{self.prefix}/{key}/{place}"
            return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) % sides + 1

        return max(die(place, sides) for place, sides in enumerate(pool))


class RandomTable(Table):
    """Dice that have nothing to do with the campaign's, for looking ahead."""

    def __init__(self, random: Random) -> None:
        self.random = random.random

    def roll(self, move: PendingMove, purpose: str, pool: Pool) -> int:
        if len(pool) == 1:
            return int(self.random() * pool[0]) + 1
        return max(int(self.random() * sides) + 1 for sides in pool)


class AnsweredTable(Table):
    """Repeats earlier answers wherever they still fit, and passes the rest on."""

    def __init__(self, answers: Mapping[str, str], otherwise: Table) -> None:
        self.answers, self.otherwise = answers, otherwise
        # The keys whose answer was rolled on other dice, and the dice that they now call for.
        self.misfits: dict[str, Pool] = {}

    def roll(self, move: PendingMove, purpose: str, pool: Pool) -> int:
        saved = self.answers.get(move.key(purpose), "")
        earlier = read_roll(saved.removesuffix(ROLLED_FOR_US))
        if earlier and earlier[0] in (pool, ()) and 1 <= earlier[1] <= max(pool):
            return earlier[1]
        if earlier and not saved.endswith(ROLLED_FOR_US):
            self.misfits[move.key(purpose)] = pool
        return self.otherwise.roll(move, purpose, pool)

    def choose(self, move: PendingMove, purpose: str, choice: Choice) -> str:
        earlier = self.answers.get(move.key(purpose))
        if earlier is not None and (choice.options is None or earlier in choice.options):
            return "" if earlier == LEFT_BLANK else earlier
        return self.otherwise.choose(move, purpose, choice)


class UndecidedError(Exception):
    """What happens next hangs on a die that hasn't been rolled."""


class DicelessTable(Table):
    """For showing what is already certain, without a glimpse of the dice to come."""

    def roll(self, move: PendingMove, purpose: str, pool: Pool) -> int:
        raise UndecidedError
