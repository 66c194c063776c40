"""What the record of an operation holds, and the rules that all operations share."""

from collections.abc import Iterable
from typing import ClassVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import counted
from zidara_journal.rules.move import Cost, Move, Moves, SoFar
from zidara_journal.rules.turn import stem_of
from zidara_journal.rules.views.display import Chance, Odds
from zidara_journal.rulesets.operations.board import Act, Board, Faction, Goal, Leader, Turn
from zidara_journal.rulesets.operations.checks import Check, Checked, bonus, chance_of, check_for
from zidara_journal.rulesets.operations.effects import add
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.rulesets.operations.schemas.settings import Settings
from zidara_journal.text.names import fold
from zidara_journal.text.slugs import slug

STAYS_IN_VIEW = "What comes of this stays on the board for players to see, so it can't be hidden."


class Phase(SoFar[Board, Faction]):
    """The operations of a turn so far. Sizes are fixed when they begin."""

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self.settings: Settings = turn.settings
        self.done: dict[str, list[Order]] = {}

    def add(self, order: Order) -> None:
        self.done.setdefault(order.faction, []).append(order)

    def left(self, id: str) -> int:
        return self.opening.factions[id].operations(self.settings) - len(self.done.get(id, ()))


class Operation(Move[Board, Phase, Order]):
    event: ClassVar[type[Event]] = Checked
    # An Active operation is made once a turn. The rest are Maintenance.
    active: ClassVar[bool] = False
    # Those that its check may use, the usual one first. With none, it makes no check.
    attributes: ClassVar[tuple[str, ...]] = ()
    # What each degree of success is called in the odds.
    outcomes: ClassVar[tuple[str, ...]] = (
        "succeed",
        "succeed by 5 or more",
        "succeed by 10 or more",
    )
    # In WP: what is paid win or lose, and for each point of the result that is taken.
    per_attempt: ClassVar[int] = 0
    per_point: ClassVar[int] = 0
    needs_target: bool = False
    # Whether its target rolls against it, or fights it.
    opposed: bool = False

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        """What comes of it, once the attempt is paid for and its check is rolled."""
        return Checked()

    def title(self, now: Phase, order: Order) -> str:
        return self.name.title()

    def stem(self, now: Phase, order: Order) -> str:
        has_a_choice = len(now.opening.factions[order.faction].goals) > 1
        goal = slug(fold(order.goal)) if has_a_choice else ""
        about = () if self.active else (order.target, order.leader, order.attribute, goal)
        return stem_of(order.faction, self.name, *about)

    def aimed_at(self, now: Phase, order: Order) -> Faction | Goal | Leader | None:
        """Only those who know of this may know of the order."""
        return now.board.factions.get(order.target) or now.board.party.leaders.get(order.leader)

    def opponent(self, now: Phase, order: Order) -> Faction | None:
        """Whose figures it is rolled against."""
        return now.faction(order.target) if self.opposed else None

    def dc(self, now: Phase, order: Order) -> int:
        return now.settings.dc

    def attribute(self, now: Phase, order: Order) -> str:
        return self.attributes[0]

    def check_rolled(self, now: Phase, order: Order) -> Check | None:
        if not self.attributes:
            return None
        attribute, faction = self.attribute(now, order), now.faction(order.faction)
        check = check_for(now.turn, faction, attribute, self.dc(now, order), self.name)
        if opponent := self.opponent(now, order):
            return check._replace(against=bonus(now.turn, opponent, attribute), opposed=True)
        return check

    def attempt_price(self, now: Phase, order: Order) -> int:
        return self.per_attempt

    def point_price(self, now: Phase, order: Order) -> int:
        return self.per_point

    def suppose_success(self, now: Phase, order: Order) -> None:
        """Puts on the board whatever a later order may count on. If this fails, that one lapses."""
        return

    def least_price(self, now: Phase, order: Order) -> int:
        return self.attempt_price(now, order) or self.point_price(now, order)

    def cost(self, now: Phase, order: Order) -> Cost:
        return Cost(slots=1, wealth=self.least_price(now, order))

    def can_pay(self, now: Phase, order: Order) -> bool:
        return now.faction(order.faction).wp >= self.least_price(now, order)

    def candidates(self, now: Phase, order: Order) -> Iterable[Order]:
        if "target" in self.keys:
            own = now.board.factions[order.faction]
            known = (
                e for e in now.board.active() if not e.hidden or e.id in (*own.knows, *own.allies)
            )
            return [evolve(order, target=each.id) for each in known]
        if "leader" in self.keys:
            leaders = now.board.party.leaders
            return [evolve(order, leader=id) for id in leaders if now.board.party.called(id)]
        return (order,)

    def refusal(self, now: Phase, order: Order) -> Refusal | None:
        """The rule that it would break, money apart: one that all share, or else its own."""
        factions, at = now.board.factions, ("operation",)
        faction, target = factions[order.faction], factions.get(order.target)
        for each in (faction, target):
            if each and each.ended:
                return each.gone("Remove this order.")
        opening, done = now.opening.factions[faction.id], now.done.get(faction.id, ())
        modifier = opening.size_modifier(now.settings)
        if done and now.left(faction.id) < 1:
            most = counted(opening.operations(now.settings), "operation")
            what = f"A size modifier of +{modifier} gives {faction.name} {most} a turn."
            return Refusal(what, "Remove one of its orders.", at)
        if not modifier and self.name != "recruitment":
            what = f"{faction.name} has a size modifier of +0, which allows only Recruitment."
            return Refusal(what, "Write “operation: recruitment”.", at)
        if done and self.active and any(each.operation == self.name for each in done):
            what = f"{self.name.title()} is Active, and each Active operation is made once a turn."
            return Refusal(what, "Choose another operation.", at)
        if target is faction:
            return Refusal(f"{faction.name} can't be its own target.", "Name another.", ("target",))
        if target and self.needs_target and not faction.knows_of(target):
            what = f"{target.name} is covert, and {faction.name} doesn't know that it exists."
            mend = "Find it by Spying first, or add it under “knows:” on the sheet."
            return Refusal(what, mend, ("target",))
        return self.why_not(now, order)

    def odds(self, now: Phase, order: Order) -> Odds:
        title, check = self.title(now, order), self.check_rolled(now, order)
        if check is None:
            return Odds(order.faction, title)
        first, *better = (
            Chance(label, chance_of(check, now.settings, degree))
            for degree, label in enumerate(self.outcomes, 1)
        )
        possible = (each for each in better if each.chance)
        return Odds(order.faction, title, str(check), (first, *possible))

    def resolve(self, act: Act, now: Phase, order: Order) -> Event:
        purse, check = now.faction(order.faction).wp, self.check_rolled(now, order)
        add(act.turn, order.faction, wp=-self.attempt_price(now, order))
        degree = check.roll(act, order.faction) if check else 1
        event = self.effect(act, now, order, degree)
        if not act.turn.keeps_events:
            # A forecast keeps no events, and comes here a million times.
            return event
        event = evolve(event, cost=purse - now.faction(order.faction).wp)
        return check.noted_in(event, degree) if check else event

    def affordable(self, now: Phase, order: Order, result: int) -> int:
        """As much of a result as the limit and the WP in hand allow."""
        most = now.faction(order.faction).wp // self.point_price(now, order)
        return max(limited(order, min(result, most)), 0)

    def buy_points(self, act: Act, now: Phase, order: Order, result: int, held: int = 0) -> int:
        """Takes and pays for a result, or part of it. Up to `held`, points would do nothing."""
        price, points = self.point_price(now, order), self.affordable(now, order, result)
        if points <= held:
            return 0
        if order.limit is None and points > 1:
            amounts = [*range(points, held, -1), 0][:20]
            options = {str(n): f"{n}, for {n * price} WP" for n in amounts}
            points = int(act.choose("limit", "How many points does it take?", options))
        add(act.turn, order.faction, wp=-points * price)
        return points


def limited(order: Order, points: int) -> int:
    return points if order.limit is None else min(points, order.limit)


def refuse_keys(order: Order, keys: Iterable[str], because: str) -> None:
    for key in keys:
        if key in order.stated():
            raise Refusal(f"“{key}” can't apply: {because}.", "Remove it.", (key,))


def operations(turn: Turn) -> Moves[Operation]:
    moves: Moves[Operation] = turn.moves["factions"]
    return moves
