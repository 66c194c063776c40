"""Recruitment and Relieve Tension."""

from zidara_journal.rulesets.operations.board import Act
from zidara_journal.rulesets.operations.checks import Checked
from zidara_journal.rulesets.operations.effects import add
from zidara_journal.rulesets.operations.moves.operation import Operation, Phase, limited
from zidara_journal.rulesets.operations.schemas.orders import Order

MOST_DICE = 200


class Recruitment(Operation):
    name, spellings = "recruitment", ("recruit",)
    keys, attributes, per_attempt = ("limit",), ("resources",), 1

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        dice = min(limited(order, degree), MOST_DICE)
        members = sum(act.roll("members", (6,)) for _ in range(dice))
        add(act.turn, order.faction, size=members)
        return Checked(points=members)


class RelieveTension(Operation):
    name = "relieve tension"
    keys, attributes, per_attempt = ("limit",), ("reputation",), 2

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        points = min(limited(order, degree), now.faction(order.faction).tension)
        add(act.turn, order.faction, tension=-points)
        return Checked(points=points)
