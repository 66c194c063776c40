"""Aid Nation and Subvert Nation. Neither stacks, so only a better result is paid for."""

from zidara_journal.rules.board import evolve
from zidara_journal.rulesets.operations.board import Act
from zidara_journal.rulesets.operations.checks import Checked
from zidara_journal.rulesets.operations.moves.operation import Operation, Phase
from zidara_journal.rulesets.operations.schemas.orders import Order


class LeaderSwayed(Checked):
    leader: str = ""


class OnALeader(Operation):
    event = LeaderSwayed
    active, keys, attributes = True, ("leader", "limit"), ("reputation",)

    def point_price(self, now: Phase, order: Order) -> int:
        return 7 if now.board.party.leaders[order.leader].is_ruler else 5


class AidNation(OnALeader):
    name = "aid nation"

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        leader = now.board.party.leaders[order.leader]
        if points := self.buy_points(act, now, order, degree, held=leader.aid):
            act.turn.put(now.board.party.holding("leaders", evolve(leader, aid=points)))
        return LeaderSwayed(leader=leader.id, points=points)


class SubvertNation(OnALeader):
    name = "subvert nation"
    spellings = ("subversion nation",)

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        leader = now.board.party.leaders[order.leader]
        if points := self.buy_points(act, now, order, degree, held=leader.harm):
            act.turn.put(now.board.party.holding("leaders", evolve(leader, harm=points)))
        return LeaderSwayed(leader=leader.id, points=points)
