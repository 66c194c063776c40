"""New Goal, Advance Goal and Abandon Goal."""

from collections.abc import Iterable
from functools import partial

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rulesets.operations.board import OWN_SUBJECT, Act, Faction, Goal
from zidara_journal.rulesets.operations.checks import Checked
from zidara_journal.rulesets.operations.effects import add, finish_goal
from zidara_journal.rulesets.operations.moves.operation import Operation, Phase, limited
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.text.names import find, fold, lookup


class GoalEvent(Checked):
    goal: str = ""


class GoalProposed(GoalEvent):
    """It names no goal if it failed."""


class GoalAdvanced(GoalEvent):
    """Its points are the GPP gained."""


class GoalAbandoned(GoalEvent):
    """If it failed, the goal stays."""


class NewGoal(Operation):
    name, event, active = "new goal", GoalProposed, True
    keys = ("goal", "aim", "scale", "subject", "dc", "needs", "secret")
    attributes, outcomes = ("reputation",), ("succeed",)

    def candidates(self, now: Phase, order: Order) -> Iterable[Order]:
        """Whoever picks it may put a name, an aim and a scale of their own."""
        name, goals = "A new cause", now.faction(order.faction).goals
        while lookup(name, goals):
            name += " again"
        return (evolve(order, goal=name),)

    def why_not(self, now: Phase, order: Order) -> Refusal | None:
        faction = now.faction(order.faction)
        if not order.goal or lookup(order.goal, faction.goals):
            mend = "Give one after “goal:”."
            return Refusal("A New Goal needs a name of its own.", mend, ("goal",))
        if proposed(order).is_about(faction):
            return Refusal(OWN_SUBJECT, "Name another.", ("subject",))
        return None

    def dc(self, now: Phase, order: Order) -> int:
        return proposed(order).difficulty(now.settings)

    def suppose_success(self, now: Phase, order: Order) -> None:
        goal = proposed(order, f"planned-{order.faction}")
        now.turn.put(now.faction(order.faction).holding("goals", goal))

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        if not degree:
            return GoalProposed()
        faction, goal = now.faction(order.faction), proposed(order, act.turn.fresh_id())
        for queued in (each for each in faction.queued() if fold(each.name) == fold(goal.name)):
            hidden, secret = goal.hidden or queued.hidden, goal.secret or queued.secret
            goal = evolve(goal, then=queued.then, gpp=queued.gpp, hidden=hidden, secret=secret)
        act.turn.put(faction.starting(goal.name, faction.queue).holding("goals", goal))
        return GoalProposed(goal=goal.id)


def proposing(order: Order, goal: Goal) -> Order:
    """The order that takes up a goal from the queue."""
    order = evolve(order, goal=goal.name, aim=goal.aim, scale=goal.scale, subject=goal.subject)
    hidden = order.hidden or goal.hidden
    return evolve(order, dc=goal.dc, needs=goal.needs, secret=goal.secret, hidden=hidden)


def proposed(order: Order, id: str = "") -> Goal:
    return Goal(
        id=id,
        name=order.goal,
        hidden=order.hidden,
        aim=order.aim or Goal.aim,
        scale=order.scale or Goal.scale,
        subject=order.subject,
        dc=order.dc,
        needs=order.needs,
        secret=order.secret,
    )


class OnAGoal(Operation):
    active = True

    def candidates(self, now: Phase, order: Order) -> Iterable[Order]:
        return [evolve(order, goal=each.name) for each in now.faction(order.faction).goals.values()]

    def check(self, now: Phase, order: Order) -> None:
        if order.goal:
            faction = now.faction(order.faction)
            find(order.goal, faction.goals, f"goal of {faction.name}", "goal")

    def why_not(self, now: Phase, order: Order) -> Refusal | None:
        faction = now.faction(order.faction)
        if _goal_id(faction, order):
            return None
        what = f"{faction.name} has no goal to work on."
        return Refusal(what, "Give it one with New Goal.", ("goal",))

    def aimed_at(self, now: Phase, order: Order) -> Goal:
        faction = now.faction(order.faction)
        return faction.goals[_goal_id(faction, order)]


def _goal_id(faction: Faction, order: Order) -> str:
    """The one named, or else its first. The exact name is tried first, to keep forecasts quick."""
    for goal in faction.goals.values():
        if order.goal in ("", goal.name):
            return goal.id
    return lookup(order.goal, faction.goals) or ""


class AdvanceGoal(OnAGoal):
    name, event = "advance goal", GoalAdvanced
    keys = ("goal", "limit", "world")
    attributes = ("resources",)

    def why_not(self, now: Phase, order: Order) -> Refusal | None:
        if refusal := super().why_not(now, order):
            return refusal
        if self.aimed_at(now, order).is_about(now.faction(order.faction)):
            mend = "Give the goal another subject on the sheet, or abandon it."
            return Refusal(OWN_SUBJECT, mend, ("goal",))
        return None

    def dc(self, now: Phase, order: Order) -> int:
        return self.aimed_at(now, order).difficulty(now.settings)

    def attempt_price(self, now: Phase, order: Order) -> int:
        return self.dc(now, order)

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        turn, goal, points = act.turn, self.aimed_at(now, order), limited(order, degree)
        goal = evolve(goal, gpp=goal.gpp + points)
        turn.put(now.faction(order.faction).holding("goals", goal))
        if goal.gpp >= goal.needed(now.settings):
            turn.sequels.append(partial(finish_goal, turn, order.faction, goal, order, order.world))
        return GoalAdvanced(goal=goal.id, points=points)


class AbandonGoal(OnAGoal):
    name, event = "abandon goal", GoalAbandoned
    keys = ("goal",)
    attributes, outcomes = ("reputation",), ("succeed",)

    def dc(self, now: Phase, order: Order) -> int:
        goal = self.aimed_at(now, order)
        return goal.difficulty(now.settings) + goal.gpp

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        goal = self.aimed_at(now, order)
        if degree:
            act.turn.put(now.faction(order.faction).lacking("goals", goal))
        else:
            add(act.turn, order.faction, tension=1)
        return GoalAbandoned(goal=goal.id)
