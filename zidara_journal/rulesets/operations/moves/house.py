"""A house move, as a Maintenance operation: a d20 and an attribute, against a DC or another's."""

from typing import Any

from zidara_journal.problems import Refusal
from zidara_journal.rules.events import Event, HousePlayed
from zidara_journal.rules.house import Contest, House, Throw, at_least
from zidara_journal.rules.move import Move
from zidara_journal.rules.views.display import Odds
from zidara_journal.rulesets.operations.board import Act
from zidara_journal.rulesets.operations.checks import bonus
from zidara_journal.rulesets.operations.moves.operation import Operation, Phase
from zidara_journal.rulesets.operations.schemas.orders import Order

STATS = ("power", "reputation", "resources")


def house_moves(house: House) -> dict[str, Move[Any, Any, Any]]:
    own, against = house.rule.own.casefold(), house.rule.against.casefold()
    if own and own not in STATS:
        raise Refusal(
            f"“{own}” isn't an attribute.", f"Write one of: {', '.join(STATS)}.", ("own",)
        )
    if against and against not in STATS and not _dc(against).isdecimal():
        mend = f"Write a DC, or one of: {', '.join(STATS)}."
        raise Refusal(f"“{against}” isn't something to roll against.", mend, ("against",))
    if house.rule.by == "party":
        raise Refusal("Only factions make operations.", "Remove “by”.", ("by",))
    return {"factions": HouseOperation(house)}


def _dc(typed: str) -> str:
    return typed.removeprefix("dc").strip()[:4]


class HouseOperation(Operation):
    event = HousePlayed

    def __init__(self, house: House) -> None:
        self.house, self.name = house, house.name
        self.opposed = house.rule.against.casefold() in STATS
        self.needs_target = self.opposed or house.touches_another
        self.keys = ("target",) if self.needs_target else ()

    def contest(self, now: Phase, order: Order) -> Contest | None:
        def throw(id: str, attribute: str) -> Throw:
            added = bonus(now.turn, now.faction(id), attribute)
            return Throw(((20,),), f"d20{added:+}", added)

        own, against = self.house.rule.own.casefold(), self.house.rule.against.casefold()
        if not own:
            return None
        if self.opposed:
            return Contest(throw(order.faction, own), throw(order.target, against))
        dc = int(_dc(against) or now.settings.dc)
        return Contest(throw(order.faction, own), at_least(dc)._replace(name=f"DC {dc}"))

    def odds(self, now: Phase, order: Order) -> Odds:
        return self.house.odds(order.faction, self.title(now, order), self.contest(now, order))

    def resolve(self, act: Act, now: Phase, order: Order) -> Event:
        return self.house.resolve(act, self.contest(now, order))
