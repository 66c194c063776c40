"""Earn Capital, Earn Wealth and Reduce Upkeep."""

from collections.abc import Iterable

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rulesets.operations.board import Act
from zidara_journal.rulesets.operations.checks import Checked
from zidara_journal.rulesets.operations.effects import boost
from zidara_journal.rulesets.operations.moves.operation import Operation, Phase, limited
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.rulesets.operations.schemas.sheets import CAPITAL

GP_PER_WP = 400


class CapitalEarned(Checked):
    capital: str = ""


class UpkeepReduced(Checked):
    """By 1 WP."""


class EarnCapital(Operation):
    name, event = "earn capital", CapitalEarned
    keys = ("capital", "wp", "earn")

    def candidates(self, now: Phase, order: Order) -> Iterable[Order]:
        return [evolve(order, capital=kind) for kind in CAPITAL]

    def title(self, now: Phase, order: Order) -> str:
        return f"Earn Capital: {order.capital.title()}"

    def why_not(self, now: Phase, order: Order) -> Refusal | None:
        mend = "Add “capital:” and goods, influence, labor or magic."
        return None if order.capital else Refusal("This doesn't say which capital.", mend)

    def attempt_price(self, now: Phase, order: Order) -> int:
        return order.wp

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        faction, (bought, earned) = now.faction(order.faction), CAPITAL[order.capital]
        amount = order.wp * GP_PER_WP // (earned if order.earn else bought)
        held = faction.capital.get(order.capital, 0) + amount
        act.turn.put(evolve(faction, capital=faction.capital | {order.capital: held}))
        return CapitalEarned(capital=order.capital, points=amount)


class EarnWealth(Operation):
    name = "earn wealth"
    keys, attributes = ("limit",), ("power",)

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        points = limited(order, degree + 1) if degree else 0
        boost(act.turn, order.faction, "income", points)
        return Checked(points=points)


class ReduceUpkeep(Operation):
    name, event, per_attempt = "reduce upkeep", UpkeepReduced, 10

    def why_not(self, now: Phase, order: Order) -> Refusal | None:
        if now.faction(order.faction).upkeep_cost(now.settings):
            return None
        return Refusal("Upkeep can't go below 0.", "Choose another operation.", ("operation",))

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        faction = now.faction(order.faction)
        act.turn.put(evolve(faction, upkeep_saved=faction.upkeep_saved + 1))
        return UpkeepReduced()
