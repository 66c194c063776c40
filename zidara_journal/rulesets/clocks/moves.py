"""Advancing a clock and hindering one, for factions and the party alike."""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.clocks import Placed, clocks_on, find_clock, put_clock
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import counted, quoted
from zidara_journal.rules.move import Cost, Move, Moves, SoFar
from zidara_journal.rules.turn import stem_of
from zidara_journal.rules.views.display import Chance, Odds
from zidara_journal.rulesets.clocks.board import Act, Board, Force
from zidara_journal.rulesets.clocks.dice import Dice, dice_of
from zidara_journal.rulesets.clocks.schemas import Order
from zidara_journal.text.names import unlinked

Now = SoFar[Board, Force]
STILL = "none"


class Rolled(Event):
    clock: str = ""
    stat: str = ""
    # Which of the four results it was, from 0, and how far the clock moved.
    grade: int = 0
    ticks: int = 0


class AnyMove(Move[Board, Now, Order]):
    """Its orders hold ids in `faction` and `target`, and a clock's name in `clock`."""

    def aimed(self, board: Board, order: Order) -> Order:
        """With whatever it leaves to the defaults."""
        return order

    def cost(self, now: Now, order: Order) -> Cost:
        return Cost(slots=1 if order.faction == PARTY else 0)


class OnAClock(AnyMove):
    keys = ("clock", "target", "stat")
    event = Rolled
    # Which way it turns the clock.
    way: int

    def aimed(self, board: Board, order: Order) -> Order:
        found = self._meant(board, order)
        target = "" if found.owner == order.faction else found.owner
        return evolve(order, clock=found.clock.name, target=target)

    def _meant(self, board: Board, order: Order) -> Placed:
        """A name is first looked for where it is likeliest: its own to advance, and not to hinder."""
        if order.clock:
            with suppress(Refusal):
                if self.way > 0 and not order.target:
                    return find_clock(board, order.clock, order.faction)
            return find_clock(board, order.clock, order.target)
        if self.way > 0 and not order.target:
            return find_clock(board, "", order.faction)
        others = [each for each in clocks_on(board) if each.owner != order.faction]
        # What it does by default gives away no secret.
        for each in others:
            is_known = not each.clock.hidden and (order.target or not board.side(each.side).hidden)
            if each.clock.is_open and is_known and order.target in ("", each.owner):
                return each
        raise Refusal("This doesn't say which clock.", "Add “clock:” and its name.", ("move",))

    def clock(self, now: Now, order: Order) -> Placed:
        """Of an order that has been aimed, which with no target is its own or the world's."""
        with suppress(Refusal):
            return find_clock(now.board, order.clock, order.target or order.faction)
        return find_clock(now.board, order.clock, PARTY)

    def dice(self, now: Now, order: Order) -> Dice:
        return dice_of(now.board.side(order.faction), now.turn.settings, order.stat)

    def title(self, now: Now, order: Order) -> str:
        return f"{self.name.capitalize()} {quoted(unlinked(order.clock))}"

    def stem(self, now: Now, order: Order) -> str:
        with suppress(Refusal):
            return stem_of(order.faction, self.name, self.clock(now, order).clock.id)
        return stem_of(order.faction, self.name)

    def candidates(self, now: Now, order: Order) -> Iterable[Order]:
        """A side is offered its own clocks to advance, and the rest to hinder."""
        for each in clocks_on(now.board):
            is_own = each.owner == order.faction
            if is_own == (self.way > 0) or not each.owner:
                yield evolve(order, clock=each.clock.name, target="" if is_own else each.owner)

    def check(self, now: Now, order: Order) -> None:
        side, typed = now.board.side(order.faction), len(order.rolled.get("own", ()))
        if order.stat and not side.stat_called(order.stat):
            raise side.lacks(order.stat, "stat")
        if typed not in (0, 1, rolled := len((throw := self.dice(now, order).throw).pools)):
            what = f"This gives {typed} dice, and {side.name} rolls {rolled} ({throw.name})."
            raise Refusal(what, "Give each die, or only the one that counts.", ("rolled",))

    def why_not(self, now: Now, order: Order) -> Refusal | None:
        try:
            clock = self.clock(now, order).clock
        except Refusal as refusal:
            return refusal
        if not clock.is_open or (self.way < 0 and not clock.filled):
            what = f"“{clock.name}” is {'full' if clock.filled else 'empty'} already."
            return Refusal(what, "Choose another clock.", ("clock",))
        return None

    def odds(self, now: Now, order: Order) -> Odds:
        clock, dice = self.clock(now, order).clock, self.dice(now, order)
        shares = dice.chances(now.turn.settings)
        room, all_of_it = (
            (clock.size - clock.filled, "to fill it")
            if self.way > 0
            else (clock.filled, "to empty it")
        )

        def at_least(ticks: int) -> Fraction:
            return sum((each for n, each in shares.items() if n >= ticks), Fraction())

        # The fewest that it can get go without saying.
        labels = {n: f"for {n}+ ticks" for n in sorted(shares)[1:] if n < room}
        labels = ({room: all_of_it} if at_least(room) else {}) | labels
        sure = {(least := min(shares)): f"for {counted(least, 'tick')}"}
        chances = [Chance(label, at_least(n)) for n, label in (labels or sure).items()]
        return Odds(order.faction, self.title(now, order), dice.throw.name, tuple(chances))

    def resolve(self, act: Act, now: Now, order: Order) -> Event:
        was, dice = self.clock(now, order), self.dice(now, order)
        grade, clock = dice.grade(dice.throw.roll(act, "own")), was.clock
        room = clock.size - clock.filled if self.way > 0 else clock.filled
        ticks = min(now.turn.settings.ticks[grade], room)
        put_clock(now.turn, was, evolve(clock, filled=clock.filled + self.way * ticks))
        return Rolled(clock=clock.id, stat=dice.stat, grade=grade, ticks=ticks)


class Advance(OnAClock):
    name, way = "advance", 1
    spellings = ("progress", "pursue", "help")


class Hinder(OnAClock):
    name, way = "hinder", -1
    spellings = ("oppose", "interfere", "sabotage")


MOVES = {
    "factions": Moves[AnyMove]("a faction's move", (Advance(), Hinder()), (STILL,)),
    "party": Moves[AnyMove]("a move of the party's", (Advance(), Hinder())),
}
