"""A house move, which any side makes in the same way."""

import re
from collections.abc import Iterable
from typing import Any

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.clocks import CLOCK_KEYS
from zidara_journal.rules.events import Event, HousePlayed
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.house import Contest, House, Throw, at_least
from zidara_journal.rules.move import Move
from zidara_journal.rules.turn import stem_of
from zidara_journal.rules.views.display import Odds
from zidara_journal.rulesets.clocks.board import Act, Force
from zidara_journal.rulesets.clocks.dice import Dice, dice_of
from zidara_journal.rulesets.clocks.moves import AnyMove, Now
from zidara_journal.rulesets.clocks.schemas import Order, Scene

DICE = re.compile(r"([0-9]?)d6?", re.IGNORECASE)
# What a move has to roll if it doesn't say.
PLAIN = "4"


def house_moves(house: House) -> dict[str, Move[Any, Any, Any]]:
    move = HouseMove(house)
    return house.for_whom({"factions": move}, {"party": move})


def _is_a_stat(word: str) -> bool:
    return bool(word) and not (word.isdecimal() or DICE.fullmatch(word))


class HouseMove(AnyMove):
    event = HousePlayed

    def __init__(self, house: House) -> None:
        self.house, self.name, rule = house, house.name, house.rule
        self.keys = ("target",) if house.touches_another or _is_a_stat(rule.against) else ()
        if rule.own.isdecimal():
            raise Refusal("This is no stat.", f"For so many dice, write “{rule.own}d6”.", ("own",))
        effects = ((e.us, e.them) for e in (rule.won, rule.lost))
        # The stats that it takes to make it, and to be its target.
        self._needs = [
            [*filter(_is_a_stat, [word]), *(stat for each in sides for stat in _stats_in(each))]
            for word, *sides in zip((rule.own, rule.against), *effects, strict=True)
        ]

    def title(self, now: Now, order: Order) -> str:
        whom = f": {mid(now.board.side(order.target).name)}" if order.target else ""
        return super().title(now, order) + whom

    def stem(self, now: Now, order: Order) -> str:
        return stem_of(order.faction, self.name, order.target)

    def candidates(self, now: Now, order: Order) -> Iterable[Order]:
        others = (each.id for each in (*now.board.active(), now.board.party))
        return [evolve(order, target=id) for id in others] if self.keys else [order]

    def why_not(self, now: Now, order: Order) -> Refusal | None:
        if self.keys and order.target in ("", order.faction):
            return Refusal(f"“{self.name}” needs another side.", "Add “target:”.", ("move",))
        for id, stats in zip((order.faction, order.target), self._needs, strict=True):
            for stat in (each for each in stats if not now.board.side(id).stat_called(each)):
                return now.board.side(id).lacks(stat, "move")
        return None

    def _contest(self, now: Now, order: Order) -> Contest | None:
        def throw(word: str, id: str) -> Throw:
            if word.isdecimal():
                return at_least(int(word))
            if count := DICE.fullmatch(word):
                return Dice("", int(count[1] or 1)).throw
            side: Force = now.board.side(id)
            return dice_of(side, now.turn.settings, word).throw

        own, against = self.house.rule.own, self.house.rule.against or PLAIN
        return Contest(throw(own, order.faction), throw(against, order.target)) if own else None

    def odds(self, now: Now, order: Order) -> Odds:
        return self.house.odds(order.faction, self.title(now, order), self._contest(now, order))

    def resolve(self, act: Act, now: Now, order: Order) -> Event:
        return self.house.resolve(act, self._contest(now, order))


def _stats_in(effects: Iterable[str]) -> list[str]:
    known = (*Scene.field_names(), *CLOCK_KEYS)
    return [key for key in effects if Scene.field_for(key) not in known]
