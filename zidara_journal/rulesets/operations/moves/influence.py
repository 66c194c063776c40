"""Lobbying and Publicity, which borrow a leader's bonus."""

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rulesets.operations.board import ATTRIBUTES, MATCHING, Act, Backing
from zidara_journal.rulesets.operations.checks import Checked
from zidara_journal.rulesets.operations.effects import boost
from zidara_journal.rulesets.operations.moves.operation import Operation, Phase, operations
from zidara_journal.rulesets.operations.schemas.orders import Order


class Lobbied(Checked):
    leader: str = ""


class Lobbying(Operation):
    name, event, spellings = "lobbying", Lobbied, ("lobby",)
    keys = ("leader", "check", "limit")
    attributes, outcomes, per_point = ("reputation",), ("succeed",), 1

    def why_not(self, now: Phase, order: Order) -> Refusal | None:
        leader = now.board.party.leaders[order.leader]
        if leader.is_ruler:
            mend = "Use Publicity, or name another."
            return Refusal("The Ruler can't be lobbied.", mend, ("leader",))
        helps, kept_for = MATCHING[leader.attribute], operations(now.turn).get(order.check)
        if order.check and not (kept_for and helps in kept_for.attributes):
            what = f"The {leader.name} helps a {helps.title()} check, and {order.check.title()} makes none."
            return Refusal(what, "Name another leader, or another operation.", ("check",))
        return None

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        leader = now.board.party.leaders[order.leader]
        if points := self.buy_points(act, now, order, leader.providing if degree else 0):
            faction = now.faction(order.faction)
            backing = Backing(attribute=MATCHING[leader.attribute], bonus=points, check=order.check)
            act.turn.put(evolve(faction, backing=faction.backing | {act.turn.fresh_id(): backing}))
        return Lobbied(leader=leader.id, points=points)


class Publicity(Operation):
    name = "publicity"
    keys = ("attribute", "limit")
    attributes, outcomes, per_point = ("reputation",), ("succeed",), 2

    def why_not(self, now: Phase, order: Order) -> Refusal | None:
        if now.board.party.ruler():
            return None
        what = "Publicity borrows the Ruler's bonus."
        return Refusal(what, "Add a Ruler to nation.md.", ("operation",))

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        """It doesn't stack on one attribute, so only a better result is paid for."""
        ruler = now.board.party.ruler()
        if not (ruler and degree and self.affordable(now, order, ruler.providing)):
            return Checked()
        options = {name: name.title() for name in ATTRIBUTES}
        name = act.choose("attribute", "Which attribute?", options, order.attribute, "reputation")
        held = now.faction(order.faction).boosts.get(f"publicity-{name}", 0)
        points = self.buy_points(act, now, order, ruler.providing, held)
        boost(act.turn, order.faction, f"publicity-{name}", points - held)
        return Checked(points=points)
