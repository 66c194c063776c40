"""Buy: a tag or a thing changes hands for a step of Wealth, from a faction that will sell."""

from collections.abc import Iterable, Iterator

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.grammar import mid, quoted
from zidara_journal.rules.move import Cost
from zidara_journal.rulesets.zidara.board import Act, Board
from zidara_journal.rulesets.zidara.dice import Standing
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.events import Played
from zidara_journal.rulesets.zidara.losses import check_take, hand_over, step_die
from zidara_journal.rulesets.zidara.moves.crew_move import CrewMove
from zidara_journal.rulesets.zidara.moves.faction_move import FactionMove
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder, FactionOrder, Order
from zidara_journal.text.names import lookup


class Bought(Played):
    tag: str = ""


class FactionBuy(FactionMove):
    name = "buy"
    keys = ("target", "take")
    event = Bought
    certain = True

    def candidates(self, now: Downtime, order: FactionOrder) -> Iterator[FactionOrder]:
        # It is paid for as it stands, so it has no second form.
        for seller in () if order.spend else now.board.active():
            for tag in seller.tags.values():
                yield evolve(order, target=seller.id, take=tag.name)

    def check(self, now: Downtime, order: FactionOrder) -> None:
        if order.target:
            check_take(now.board.side(order.target), order, ())

    def why_not(self, now: Downtime, order: FactionOrder) -> Refusal | None:
        return _why_not(now.board, order.faction, order)

    def title(self, now: Downtime, order: FactionOrder) -> str:
        return f"Buy from {mid(now.board.side(order.target).name)}"

    def resolve(self, act: Act, now: Downtime, order: FactionOrder) -> Bought:
        return _buy(act, order)


class CrewBuy(CrewMove):
    name = "buy"
    keys = ("target", "take")
    event = Bought
    most_slots = 0

    def candidates(self, now: Downtime, order: CrewOrder) -> Iterable[CrewOrder]:
        return (evolve(order, take=tag.name) for tag in now.faction(order.target).tags.values())

    def on_handouts(self, now: Downtime, order: CrewOrder) -> bool:
        return False

    def cost(self, now: Downtime, order: CrewOrder) -> Cost:
        return Cost(wealth=1)

    def check(self, now: Downtime, order: CrewOrder) -> None:
        check_take(now.board.side(order.target), order, ())

    def why_not(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        return _why_not(now.board, PARTY, order)

    def title(self, now: Downtime, order: CrewOrder) -> str:
        return f"Buy {quoted(order.take)}"

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> Bought:
        step_die(act.turn, PARTY, "wealth", -1)
        return _buy(act, order)


def _why_not(board: Board, buyer: str, order: Order) -> Refusal | None:
    seller = board.factions.get(order.target)
    if seller is None:
        return Refusal("Only a faction sells.", "Name one as the “target”.", ("target",))
    if seller.toward(buyer) < Standing.NEUTRAL:
        what = f"{seller.name} is {seller.toward(buyer)} toward {board.side(buyer).name}"
        rule = "and a faction sells only to a buyer that it is Neutral or better with."
        return Refusal(f"{what}, {rule}", "Find another seller.", ("target",))
    if not lookup(order.take, seller.tags):
        return Refusal(f"{seller.name} has no such tag to sell.", "Name one as “take”.", ("take",))
    return None


def _buy(act: Act, order: Order) -> Bought:
    tags = act.turn.board.factions[act.target].tags
    tag = tags[lookup(order.take, tags) or ""]
    hand_over(act.turn, tag, act.target, act.actor)
    return Bought(tag=tag.id)
