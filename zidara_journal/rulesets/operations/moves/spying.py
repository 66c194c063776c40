"""Spying, which finds a faction or learns about one, and Improve Secrecy, which hinders it."""

from collections.abc import Iterable

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve, without
from zidara_journal.rules.views.display import Odds
from zidara_journal.rulesets.operations.board import PIECES, Act, Faction
from zidara_journal.rulesets.operations.checks import Check, Checked
from zidara_journal.rulesets.operations.effects import boost, learn
from zidara_journal.rulesets.operations.moves.operation import (
    STAYS_IN_VIEW,
    Operation,
    Phase,
    refuse_keys,
)
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.text.names import find, lookup

# What a search is rolled against when there is no faction to find.
NO_ONE = Faction()


class Spied(Checked):
    search: bool = False
    learned: tuple[str, ...] = ()


class ImproveSecrecy(Operation):
    name = "improve secrecy"
    keys, attributes, per_point = ("limit",), ("resources",), 1

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        points = self.buy_points(act, now, order, degree)
        boost(act.turn, order.faction, "secrecy", points)
        return Checked(points=points)


class Spying(Operation):
    name, event, active, spellings = "spying", Spied, True, ("spy",)
    keys = ("target", "goal", "learn", "find", "limit")
    attributes, per_point = ("resources", "power"), 3

    def candidates(self, now: Phase, order: Order) -> Iterable[Order]:
        known = [each for each in super().candidates(now, order) if not searches(now, each)]
        return [*known, evolve(order, find=True)]

    def check(self, now: Phase, order: Order) -> None:
        if order.hidden and now.faction(order.faction).player:
            raise Refusal(STAYS_IN_VIEW, "Remove this, or hide the faction.", ("hidden",))
        if searches(now, order):
            refuse_keys(order, ["goal", "learn"], "a search only finds out that a faction exists")
        elif order.goal:
            target = now.faction(order.target)
            find(order.goal, target.goals, f"goal of {target.name}", "goal")

    def why_not(self, now: Phase, order: Order) -> Refusal | None:
        faction = now.faction(order.faction)
        if faction.player and not order.learn and not (order.find and order.target):
            # To refuse the players would tell them that there is nothing to find.
            return None
        if searches(now, order):
            what = f"{faction.name} has no such faction to find."
            return None if _quarry(now, order) else Refusal(what, "Name a “target” to spy on.")
        what = f"{faction.name} has nothing left to learn there."
        return None if _left_to_learn(now, order) else Refusal(what, "Name another.", ("target",))

    def aimed_at(self, now: Phase, order: Order) -> Faction | None:
        return None if searches(now, order) else now.faction(order.target)

    def opponent(self, now: Phase, order: Order) -> Faction | None:
        return (_quarry(now, order) or NO_ONE) if searches(now, order) else None

    def attribute(self, now: Phase, order: Order) -> str:
        return "power" if searches(now, order) else "resources"

    def check_rolled(self, now: Phase, order: Order) -> Check | None:
        check = super().check_rolled(now, order)
        watched = self.opponent(now, order) or now.faction(order.target)
        return check and check._replace(against=check.against + watched.boost("secrecy"))

    def attempt_price(self, now: Phase, order: Order) -> int:
        return self.per_point if searches(now, order) else 0

    def odds(self, now: Phase, order: Order) -> Odds:
        odds = super().odds(now, order)
        if searches(now, order):
            chances = odds.chances[:1] if _quarry(now, order) else ()
            return odds._replace(title="Spying: look for a covert faction", chances=chances)
        return odds

    def suppose_success(self, now: Phase, order: Order) -> None:
        if searches(now, order) and (found := _quarry(now, order)):
            learn(now.turn, order.faction, found.id)

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        if searches(now, order):
            found = _quarry(now, order)
            act.target = found.id if found and degree > 0 else ""
            if act.target:
                learn(act.turn, order.faction, act.target)
            return Spied(search=True)
        target, pieces, learned = now.faction(order.target), _left_to_learn(now, order), []
        for _ in range(self.buy_points(act, now, order, min(degree, len(pieces)))):
            stated = next(iter(pieces)) if order.learn else ""
            key = act.choose("learn", "What do the spies learn?", pieces, stated)
            name = key.rpartition("-")[2]
            learn(act.turn, order.faction, key, "yes" if name in PIECES else target.own(name))
            pieces = without(pieces, key)
            learned.append(key)
        return Spied(points=len(learned), learned=tuple(learned))


def searches(now: Phase, order: Order) -> bool:
    """Whether it looks for a faction, and not into one."""
    if order.find or not order.target:
        return True
    return not now.faction(order.faction).knows_of(now.faction(order.target))


def _quarry(now: Phase, order: Order) -> Faction | None:
    unknown = (e for e in now.board.active() if not now.faction(order.faction).sees_through(e))
    named = [each for each in unknown if order.target in ("", each.id)]
    return min(named, key=lambda each: (each.secrecy != "covert", each.power), default=None)


def _left_to_learn(now: Phase, order: Order) -> dict[str, str]:
    """Each piece's key and label, in the order of learning: only those asked for, if any are."""
    spy, target = now.faction(order.faction), now.faction(order.target)
    named = lookup(order.goal, target.goals) if order.goal else None
    pieces = {
        f"{goal.id}-{piece}": f"The {piece} of “{goal.name}”"
        for goal in sorted(target.goals.values(), key=lambda goal: goal.id != named)
        for piece in PIECES
        if (goal.secret or target.secrecy != "open")
        and not goal.hidden
        and f"{goal.id}-{piece}" not in spy.knows
    }
    for name in ("power", "resources"):
        if spy.knows.get(f"{target.id}-{name}") != str(target.own(name)):
            pieces[f"{target.id}-{name}"] = f"Its {name.title()}"
    if not order.learn:
        return pieces
    wanted: dict[str, str] = {}
    for word in order.learn:
        key = next((key for key in pieces if key.endswith(f"-{word}") and key not in wanted), "")
        wanted |= {key: pieces[key]} if key else {}
    return wanted
