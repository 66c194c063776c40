"""Alliance. Between allies, it is a merger."""

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.events import Event
from zidara_journal.rules.views.display import Odds
from zidara_journal.rulesets.operations.board import Act, Faction
from zidara_journal.rulesets.operations.checks import Check, Checked
from zidara_journal.rulesets.operations.effects import add, learn
from zidara_journal.rulesets.operations.moves import merger
from zidara_journal.rulesets.operations.moves.operation import (
    STAYS_IN_VIEW,
    Operation,
    Phase,
    refuse_keys,
)
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.text.names import fold

SHARES = {"balanced": (50, 50), "unbalanced": (75, 25)}
# What each ally pays in every later turn.
DUES = 2


class Allied(Checked):
    refused: bool = False
    # The partner couldn't pay.
    unable: bool = False
    dominant: str = ""
    absorbed: str = ""


class Alliance(Operation):
    name, event, active = "alliance", Allied, True
    keys, needs_target, opposed = ("target", "agrees", "balance", "keep"), True, True
    attributes, outcomes, per_attempt = ("reputation", "power"), ("be dominant",), 10

    def check(self, now: Phase, order: Order) -> None:
        if order.hidden:
            raise Refusal(STAYS_IN_VIEW, "Remove this, or hide the faction.", ("hidden",))
        if merges(now, order):
            refuse_keys(order, ["agrees", "balance"], "these two are allies, so this is a merger")
            merger.check_keep(now, order)
        else:
            refuse_keys(order, ["keep"], "these two aren't allies yet, so this is no merger")

    def why_not(self, now: Phase, order: Order) -> Refusal | None:
        faction, target = now.faction(order.faction), now.faction(order.target)
        if not merges(now, order) and not subjects(faction) & subjects(target):
            what = f"An alliance needs a goal subject in common, and {faction.name} and {target.name} have none."
            return Refusal(what, "Give one of them such a goal first.", ("target",))
        # A second Alliance between the same two would be a merger, which no one means by it.
        for theirs in now.done.get(target.id, ()):
            if (theirs.operation, theirs.target) == (self.name, faction.id):
                what = "These two already have an Alliance order, and it takes only one."
                return Refusal(what, "Remove this one.", ("operation",))
        return None

    def attribute(self, now: Phase, order: Order) -> str:
        return "power" if merges(now, order) else "reputation"

    def check_rolled(self, now: Phase, order: Order) -> Check | None:
        check = super().check_rolled(now, order)
        return check and check._replace(wins_ties=not merges(now, order))

    def odds(self, now: Phase, order: Order) -> Odds:
        odds = super().odds(now, order)
        if merges(now, order):
            chance = odds.chances[0]._replace(label="absorb it")
            return odds._replace(title="Merger", chances=(chance,))
        return odds

    def resolve(self, act: Act, now: Phase, order: Order) -> Event:
        if merges(now, order):
            # The loser's WP go to the winner, so the purse doesn't show what it cost.
            merged = super().resolve(act, now, order)
            assert isinstance(merged, Checked)
            return evolve(merged, cost=0)
        unable = now.faction(order.target).wp < self.per_attempt
        if unable or not _agrees(act, now, order):
            act.turn.excuse(order)
            return Allied(refused=True, unable=unable)
        return super().resolve(act, now, order)

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        sides = order.faction, order.target
        higher, lower = sides if degree > 0 else sides[::-1]
        if merges(now, order):
            merger.absorb(act, now, order, higher, lower)
            return Allied(absorbed=lower)
        add(act.turn, order.target, wp=-self.per_attempt)
        options = {name: name.title() for name in SHARES}
        question = f"{now.faction(higher).name} is dominant. Which kind of alliance?"
        balance = act.choose("balance", question, options, order.balance)
        for id, ally, share in zip((higher, lower), (lower, higher), SHARES[balance], strict=True):
            faction = now.faction(id)
            act.turn.put(evolve(faction, allies=faction.allies | {ally: share}))
            if not faction.knows_of(now.faction(ally)):
                learn(act.turn, id, ally)
        return Allied(dominant=higher)


def merges(now: Phase, order: Order) -> bool:
    return order.target in now.faction(order.faction).allies


def subjects(faction: Faction) -> set[str]:
    goals = faction.goals.values()
    return {fold(goal.subject) for goal in goals if goal.subject and not goal.is_about(faction)}


def _agrees(act: Act, now: Phase, order: Order) -> bool:
    partner = now.faction(order.target)
    opposed = any(goal.is_about(now.faction(order.faction)) for goal in partner.goals.values())
    stated = {None: "", True: "yes", False: "no"}[order.agrees]
    question, options = f"Does {partner.name} agree?", {"yes": "It agrees", "no": "It refuses"}
    return act.choose("agrees", question, options, stated, "no" if opposed else "yes") == "yes"
