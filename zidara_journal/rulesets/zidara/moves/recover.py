"""Recover, and the crew's Rebuild: Power or Wealth steps back up."""

from collections.abc import Iterable

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rulesets.zidara.board import Act, Force
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.events import Played
from zidara_journal.rulesets.zidara.losses import step_die
from zidara_journal.rulesets.zidara.moves.crew_move import CrewMove
from zidara_journal.rulesets.zidara.moves.faction_move import FactionMove
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder, FactionOrder, Order
from zidara_journal.text.names import fold


class Recovered(Played):
    """Which die rose is among its choices."""


class Recover(FactionMove):
    name = "recover"
    keys = ("take",)
    event = Recovered
    certain = True

    def why_not(self, now: Downtime, order: FactionOrder) -> Refusal | None:
        rule = "Recover never goes past where a faction started"
        return _why_not(now.faction(order.faction), order, rule)

    def resolve(self, act: Act, now: Downtime, order: FactionOrder) -> Recovered:
        return _step_up(act, order)


class Rebuild(CrewMove):
    name = "rebuild"
    keys = ("take",)
    event = Recovered

    def candidates(self, now: Downtime, order: CrewOrder) -> Iterable[CrewOrder]:
        return (evolve(order, take=die) for die in now.board.party.down())

    def why_not(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        return _why_not(now.board.party, order, "Rebuild never goes past the crew's best")

    def title(self, now: Downtime, order: CrewOrder) -> str:
        return f"Rebuild {order.take.title()}".strip()

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> Recovered:
        return _step_up(act, order)


def _why_not(force: Force, order: Order, rule: str) -> Refusal | None:
    down = force.down()
    if not down or (order.take and fold(order.take) not in down):
        what = f"{rule}, and {force.name} has no {order.take or 'Power or Wealth'} to get back."
        return Refusal(what, "Choose another move.", ("move",))
    return None


def _step_up(act: Act, order: Order) -> Recovered:
    down = act.turn.board.side(act.actor).down()
    options = {name: name.title() for name in down}
    die = act.choose("take", "Which die steps back up?", options, fold(order.take))
    step_die(act.turn, act.actor, die, 1)
    return Recovered()
