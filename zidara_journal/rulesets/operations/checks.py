"""How a d20 is read. Resolving and the odds both start here."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeVar

from zidara_journal.rules.board import evolve, without
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import signed
from zidara_journal.rulesets.operations.board import Act, Faction, Turn
from zidara_journal.rulesets.operations.schemas.settings import Settings

D20 = (20,)
FACES = range(1, 21)


class Checked(Event):
    """The facts of a check, and of whatever it won and cost."""

    bonus: int = 0
    dc: int = 0
    their_bonus: int = 0
    degree: int = 0
    points: int = 0
    cost: int = 0


CheckedT = TypeVar("CheckedT", bound=Checked)


class Check(NamedTuple):
    bonus: int
    # A DC, or for an opposed check the other side's bonus.
    against: int
    opposed: bool = False
    # Which backing, won by Lobbying, it spends.
    backer: str = ""
    # Whoever starts an alliance is dominant on a tie.
    wins_ties: bool = False

    def __str__(self) -> str:
        against = f"d20{signed(self.against)}" if self.opposed else f"DC {self.against}"
        return f"d20{signed(self.bonus)} against {against}"

    def degree(self, roll: int, settings: Settings) -> int:
        """0 for a failure, 1 for a success, and 1 more for every 5 by which it beats the DC."""
        margin = roll + self.bonus - self.against
        if settings.natural_rolls and roll in (1, 20):
            return 0 if roll == 1 else 1 + max(margin, 0) // 5
        return 1 + margin // 5 if margin >= 0 else 0

    def opposed_degree(self, roll: int, their_roll: int) -> int:
        """Below 0 for a loss. A tie goes to the higher bonus, and then to the target."""
        margin = roll + self.bonus - their_roll - self.against
        won = margin > 0 or (margin == 0 and (self.wins_ties or self.bonus > self.against))
        return (1 + abs(margin) // 5) * (1 if won else -1)

    def roll(self, act: Act, roller: str, purpose: str = "own") -> int:
        """Gives its degree."""
        own = act.roll(purpose, D20)
        self.spend_backing(act.turn, roller)
        if self.opposed:
            return self.opposed_degree(own, act.roll("against", D20))
        return self.degree(own, act.turn.settings)

    def spend_backing(self, turn: Turn, roller: str) -> None:
        if self.backer:
            faction = turn.board.factions[roller]
            turn.put(evolve(faction, backing=without(faction.backing, self.backer)))

    def noted_in(self, event: CheckedT, degree: int) -> CheckedT:
        if self.opposed:
            return evolve(event, bonus=self.bonus, their_bonus=self.against, degree=degree)
        return evolve(event, bonus=self.bonus, dc=self.against, degree=degree)


def bonus(turn: Turn, faction: Faction, attribute: str) -> int:
    penalty: int = faction.tension // turn.settings.tension_per_penalty
    return turn.board.attribute(faction, attribute) - penalty


def check_for(turn: Turn, faction: Faction, attribute: str, dc: int, operation: str = "") -> Check:
    total = bonus(turn, faction, attribute)
    if not faction.backing:
        return Check(total, dc)
    fitting = {
        id: each
        for id, each in faction.backing.items()
        if each.attribute == attribute and each.check in ("", operation)
    }
    backer = max(fitting, key=lambda id: (bool(fitting[id].check), fitting[id].bonus), default="")
    return Check(total + fitting[backer].bonus, dc, backer=backer) if backer else Check(total, dc)


@cache
def chance_of(check: Check, settings: Settings, degree: int) -> Fraction:
    """Of that degree, or better."""
    if check.opposed:
        degrees = [check.opposed_degree(own, theirs) for own in FACES for theirs in FACES]
    else:
        degrees = [check.degree(own, settings) for own in FACES]
    return Fraction(sum(each >= degree for each in degrees), len(degrees))
