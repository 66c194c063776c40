"""Aid Faction and Subvert Faction."""

from zidara_journal.rulesets.operations.board import ATTRIBUTES, Act
from zidara_journal.rulesets.operations.checks import Checked
from zidara_journal.rulesets.operations.effects import add, boost, provoke
from zidara_journal.rulesets.operations.moves.operation import Operation, Phase, refuse_keys
from zidara_journal.rulesets.operations.schemas.orders import Order

MOST_POINTS = 200


class FactionAided(Checked):
    uses: tuple[str, ...] = ()


class FactionSubverted(Checked):
    """Its points are the tension that the loser gained."""


class AidFaction(Operation):
    name, event, active = "aid faction", FactionAided, True
    keys, needs_target = ("target", "take", "attribute", "limit"), True
    attributes, per_point = ("power",), 3

    def check(self, now: Phase, order: Order) -> None:
        if order.take:
            refuse_keys(order, ["attribute"], "“take” already says where the points go")

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        """Points go as `take` lists them, and the last kind listed takes any that are left."""
        wanted = order.take or (order.attribute,)
        if wanted[-1] == "tension":
            others = sum(use != "tension" for use in wanted)
            degree = min(degree, others + now.faction(order.target).tension)
        uses = []
        for place in range(self.buy_points(act, now, order, min(degree, MOST_POINTS))):
            options = {"tension": "1 less tension"} if now.faction(order.target).tension else {}
            options |= {name: f"+1 {name.title()}" for name in ATTRIBUTES}
            question, stated = "What does this point go on?", wanted[min(place, len(wanted) - 1)]
            use = act.choose("take", question, options, stated)
            if use == "tension":
                add(act.turn, order.target, tension=-1)
            else:
                boost(act.turn, order.target, f"aid-{use}", 1)
            uses.append(use)
        return FactionAided(points=len(uses), uses=tuple(uses))


class SubvertFaction(Operation):
    name, event, active = "subvert faction", FactionSubverted, True
    spellings = ("subversion faction",)
    keys, needs_target, opposed = ("target", "limit"), True, True
    attributes, per_point = ("power",), 2

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        provoke(act.turn, order.faction, order.target)
        points = self.buy_points(act, now, order, degree) if degree > 0 else -degree
        add(act.turn, order.target if degree > 0 else order.faction, tension=points)
        return FactionSubverted(points=points)
