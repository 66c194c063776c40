"""A house move: its contest, its exact odds, and its effects, which are the keys of scenes."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import B, evolve
from zidara_journal.rules.clocks import CLOCK_KEYS
from zidara_journal.rules.events import HousePlayed
from zidara_journal.rules.scenes import SceneRules, played
from zidara_journal.rules.schemas.plan import BaseScene
from zidara_journal.rules.schemas.settings import HouseRule
from zidara_journal.rules.table import Pool
from zidara_journal.rules.turn import Act, Turn
from zidara_journal.rules.views.display import Chance, Odds
from zidara_journal.text.names import key_form

# In a move's own words, what stands for each side's name.
US, THEM = re.compile(r"\{(?:us|who|faction)\}"), re.compile(r"\{(?:them|whom|target)\}")
# A move says whom it is about, and its own words.
NO_EFFECTS = ("faction", "why", "join", "corrects", "rolled", "hidden")


class Throw(NamedTuple):
    """One side's dice. Each pool is one roll, and the best of them counts."""

    pools: tuple[Pool, ...]
    # For people, as in “d20+3”.
    name: str
    bonus: int = 0
    takes_the_worst: bool = False

    def roll(self, act: Act[B], purpose: str) -> list[int]:
        """The GM may type each roll, or only the one that counts."""
        is_one = act.order is not None and len(act.order.rolled.get(purpose, ())) == 1
        return [act.roll(purpose, pool) for pool in self.pools[: 1 if is_one else None]]

    def result(self, rolls: list[int]) -> int:
        return self.bonus + (min if self.takes_the_worst else max)(rolls, default=0)

    def at_most(self, result: int) -> Fraction:
        face = result - self.bonus
        each = [prod(Fraction(min(max(face, 0), n), n) for n in pool) for pool in self.pools]
        if self.takes_the_worst:
            return 1 - Fraction(prod(1 - chance for chance in each))
        return Fraction(prod(each) if each else face >= 0)

    def chances(self) -> dict[int, Fraction]:
        highest = max(map(max, self.pools), default=0)
        results = range(self.bonus, self.bonus + highest + 1)
        return {each: self.at_most(each) - self.at_most(each - 1) for each in results}


def at_least(number: int) -> Throw:
    """A fixed number to reach, as the other side's throw."""
    return Throw((), str(number), number - 1)


class Contest(NamedTuple):
    """`own` has to exceed `against`."""

    own: Throw
    against: Throw

    @property
    def chance(self) -> Fraction:
        theirs = self.against.chances().items()
        return sum((odds * (1 - self.own.at_most(each)) for each, odds in theirs), Fraction())


class House:
    """What is the same of a house move in every ruleset, whose own `Move` holds one of these."""

    def __init__(
        self, name: str, rule: HouseRule, scenes: SceneRules, read: Callable[[Any], BaseScene]
    ) -> None:
        """`read` makes a scene of its keys. It raises a Refusal at the rule's own key."""
        self.name, self.rule, self._rules = name, rule, scenes
        if rule.against and not rule.own:
            what, mend = "This has nothing to roll against that.", "Add “own:” and a stat."
            raise Refusal(what, mend, ("against",))
        self._effects: dict[tuple[bool, str], list[list[BaseScene]]] = {}
        for key, outcome in (("won", rule.won), ("lost", rule.lost)):
            if re.search("[{}]", THEM.sub("", US.sub("", outcome.words))):
                what = "These words have braces that stand for nothing."
                raise Refusal(
                    what, "Write {us} for the mover, and {them} for its target.", (key, "words")
                )
            for side, keys in (("us", outcome.us), ("them", outcome.them)):
                try:
                    self._effects[key == "won", side] = list(_scenes_of(keys, read))
                except Refusal as refusal:
                    raise Refusal(
                        refusal.what, refusal.mend, (key, side, *refusal.at[2:])
                    ) from None

    @property
    def touches_another(self) -> bool:
        outcomes = self.rule.won, self.rule.lost
        return any(each.them or THEM.search(each.words) for each in outcomes)

    def for_whom(self, factions: Mapping[str, Any], party: Mapping[str, Any]) -> dict[str, Any]:
        """Those of a ruleset's two forms of it that the rule allows."""
        return {
            **(factions if self.rule.by != "party" else {}),
            **(party if self.rule.by != "factions" else {}),
        }

    def odds(self, side: str, title: str, contest: Contest | None) -> Odds:
        if contest is None:
            return Odds(side, title)
        dice = f"{contest.own.name} against {contest.against.name}"
        return Odds(side, title, dice, (Chance("win", contest.chance),))

    def resolve(self, act: Act[B], contest: Contest | None) -> HousePlayed:
        """With no contest, it is won."""
        won = True
        if contest:
            own, against = contest
            won = own.result(own.roll(act, "own")) > against.result(against.roll(act, "against"))
        for side, id in (("us", act.actor), ("them", act.target)):
            for whole, *parts in self._effects[won, side] if id else ():
                # A die that is as low as it goes spares only itself.
                for part in () if self._applies(act.turn, whole, id, act.hidden) else parts:
                    self._applies(act.turn, part, id, act.hidden)
        outcome, act.stored_as = self.rule.won if won else self.rule.lost, "house"
        return HousePlayed(move=self.name, won=won, why=outcome.words, world=outcome.world)

    def _applies(self, turn: Turn[B], scene: BaseScene, id: str, hidden: bool) -> bool:
        board, sequels = turn.board, list(turn.sequels)
        with suppress(Refusal):
            played(turn, evolve(scene, hidden=hidden), id, self._rules)
            return True
        turn.board, turn.sequels = board, sequels
        return False


def _scenes_of(
    keys: Mapping[str, Any], read: Callable[[Any], BaseScene]
) -> Iterator[list[BaseScene]]:
    """Each scene that the keys make, followed by one for each of its keys alone."""
    for key in (key for key in keys if key_form(key) in NO_EFFECTS):
        raise Refusal(f"“{key}” isn't an effect.", "Remove it.", ("scenes", 0, key))
    has_a_clock = not {"clock", "tick"}.isdisjoint(map(key_form, keys))
    on_a_clock = {k: e for k, e in keys.items() if has_a_clock and key_form(k) in CLOCK_KEYS}
    if on_a_clock:
        yield [read(on_a_clock)]
    if rest := {key: each for key, each in keys.items() if key not in on_a_clock}:
        yield [read(rest), *(read({key: each}) for key, each in rest.items() if len(rest) > 1)]
