"""A house move, which any side makes in the same way."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from zidara_journal.problems import KeyPath, Refusal, suggest
from zidara_journal.rules.board import evolve
from zidara_journal.rules.clocks import CLOCK_KEYS
from zidara_journal.rules.events import Event, HousePlayed
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.house import Contest, House, Throw, at_least
from zidara_journal.rules.move import Move
from zidara_journal.rules.turn import stem_of
from zidara_journal.rules.views.display import Odds
from zidara_journal.rulesets.clocks.board import Act, Board, Force
from zidara_journal.rulesets.clocks.dice import Dice, dice_of
from zidara_journal.rulesets.clocks.moves import AnyMove, Now
from zidara_journal.rulesets.clocks.schemas import Order, Scene, Settings

DICE = re.compile(r"([0-9]?)d6?", re.IGNORECASE)
# What a move has to roll if it doesn't say.
PLAIN = "4"
NO_STATS = (*Scene.field_names(), *CLOCK_KEYS)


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
        for id, stat in (
            (order.faction, self.house.rule.own),
            (order.target, self.house.rule.against),
        ):
            if _is_a_stat(stat) and not now.board.side(id).stat_called(stat):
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


def misfits(board: Board, settings: Settings) -> Iterator[Refusal]:
    """The stats that the settings name and that no side has, once there are factions to tell by."""
    named: list[tuple[str, KeyPath]] = [(settings.roll, ("roll",))]
    for name, rule in settings.moves.items():
        named += [(rule.own, ("moves", name, "own")), (rule.against, ("moves", name, "against"))]
        for key, outcome in (("won", rule.won), ("lost", rule.lost)):
            others = (e for e in (*outcome.us, *outcome.them) if Scene.field_for(e) not in NO_STATS)
            named += [(each, ("moves", name, key)) for each in others]
    sides = board.sides().values()
    for stat, at in named if board.factions else ():
        if _is_a_stat(stat) and not any(side.stat_called(stat) for side in sides):
            mend = suggest(stat, dict.fromkeys(name for side in sides for name in side.stats))
            yield Refusal(f"No side has a stat called “{stat}”.", mend, at)
