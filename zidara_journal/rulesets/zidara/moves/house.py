"""A house move, as a faction's move and as the crew's."""

import re
from collections.abc import Iterable
from typing import Any

from zidara_journal.problems import Refusal
from zidara_journal.rules import house as engine
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.events import Event, HousePlayed
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.house import House, Throw
from zidara_journal.rules.move import Move
from zidara_journal.rules.table import pool_name
from zidara_journal.rules.views.display import Odds
from zidara_journal.rulesets.zidara.board import Act, Board
from zidara_journal.rulesets.zidara.contest import Contest
from zidara_journal.rulesets.zidara.dice import pool
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.moves.crew_move import CrewMove
from zidara_journal.rulesets.zidara.moves.faction_move import FactionMove
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder, FactionOrder

STATS = ("power", "wealth")
DIE = re.compile(r"d(2|4|6|8|10|12)")
# What a move is rolled against if it doesn't say.
PLAIN = "d6"


def house_moves(house: House) -> dict[str, Move[Any, Any, Any]]:
    for key, word in (("own", house.rule.own), ("against", house.rule.against)):
        if word and word.casefold() not in STATS and not DIE.fullmatch(word.casefold()):
            mend = "Write power, wealth, or a die such as d8."
            raise Refusal(f"“{word}” isn't something to roll.", mend, (key,))
    return house.for_whom({"factions": FactionHouse(house)}, {"crew": CrewHouse(house)})


def _keys(house: House) -> tuple[str, ...]:
    return ("target",) if house.touches_another or house.rule.against.casefold() in STATS else ()


def _contest(house: House, board: Board, id: str, target: str) -> engine.Contest | None:
    def throw(word: str, side: str) -> Throw:
        dice = pool((board.side(side).die(word) if word in STATS else int(word[1:])) // 2)
        return Throw((dice,), pool_name(dice))

    own, against = house.rule.own.casefold(), house.rule.against.casefold() or PLAIN
    return engine.Contest(throw(own, id), throw(against, target)) if own else None


def _as_ours(contest: engine.Contest | None) -> Contest | None:
    if contest is None:
        return None
    return Contest(contest.own.pools[0], {"against": contest.against.pools[0]}, [])


class FactionHouse(FactionMove):
    event = HousePlayed

    def __init__(self, house: House) -> None:
        self.house, self.name, self.keys = house, house.name, _keys(house)

    def title(self, now: Downtime, order: FactionOrder) -> str:
        whom = f": {mid(now.board.side(order.target).name)}" if order.target else ""
        return super().title(now, order) + whom

    def candidates(self, now: Downtime, order: FactionOrder) -> Iterable[FactionOrder]:
        others = (each.id for each in (*now.board.active(), now.board.party))
        return [evolve(order, target=id) for id in others] if self.keys else [order]

    def why_not(self, now: Downtime, order: FactionOrder) -> Refusal | None:
        if self.keys and not order.target:
            return Refusal(f"“{self.name}” needs a target.", "Add “target:”.", ("move",))
        return None

    def contest(self, now: Downtime, order: FactionOrder) -> Contest | None:
        if self.why_not(now, order):
            return None
        return _as_ours(_contest(self.house, now.board, order.faction, order.target))

    def resolve(self, act: Act, now: Downtime, order: FactionOrder) -> Event:
        return self.house.resolve(act, _contest(self.house, now.board, order.faction, order.target))


class CrewHouse(CrewMove):
    event = HousePlayed

    def __init__(self, house: House) -> None:
        self.house, self.name, self.keys = house, house.name, _keys(house)

    def contest(self, now: Downtime, order: CrewOrder) -> Contest | None:
        return _as_ours(_contest(self.house, now.board, PARTY, order.target))

    def odds(self, now: Downtime, order: CrewOrder) -> Odds:
        return self.titled_odds(now, order, self.title(now, order), reroll=False)

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> Event:
        return self.house.resolve(act, _contest(self.house, now.board, PARTY, order.target))
