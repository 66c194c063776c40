"""What every faction's move has in common: who pays, and how it is rolled."""

from typing import ClassVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.move import Cost, Move
from zidara_journal.rules.table import Pool
from zidara_journal.rules.turn import stem_of
from zidara_journal.rules.views.display import Odds
from zidara_journal.rulesets.zidara.board import Act, Board, Faction
from zidara_journal.rulesets.zidara.contest import Contest, contest_odds, fitting
from zidara_journal.rulesets.zidara.dice import Standing, pool
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.events import Played
from zidara_journal.rulesets.zidara.losses import step_die
from zidara_journal.rulesets.zidara.schemas.plan import FactionOrder
from zidara_journal.text.names import fold
from zidara_journal.text.slugs import slug


class FactionMove(Move[Board, Downtime, FactionOrder]):
    event: ClassVar[type[Event]] = Played
    # The faces of the d6 that pick it.
    faces: ClassVar[tuple[int, ...]] = ()
    # Whether the plan's later orders can count on what it does.
    certain: ClassVar[bool] = False

    def aimed(self, board: Board, order: FactionOrder) -> FactionOrder:
        """The order as it is announced, with whatever it left open filled in."""
        return order

    def stem(self, now: Downtime, order: FactionOrder) -> str:
        if order.paid_by:
            return stem_of(f"{order.paid_by}-buys", self.name, order.faction, order.target)
        # A faction has one move of its own, but may buy any number.
        bought = ("spent", order.target, slug(fold(order.agenda))) if order.payer else ()
        return stem_of(order.faction, self.name, *bought)

    def instead(self, agendas: int) -> str:
        """The move that a faction with so many agendas makes when it rolls this one."""
        return self.name

    def contest(self, now: Downtime, order: FactionOrder) -> Contest | None:
        return None

    def cost(self, now: Downtime, order: FactionOrder) -> Cost:
        return Cost(wealth=1 if order.payer else 0)

    def odds(self, now: Downtime, order: FactionOrder) -> Odds:
        title = self.title(now, order)
        if order.paid_by:
            title += f", paid by {mid(now.board.side(order.paid_by).name)}"
        elif order.spend:
            title += ", for a step of Wealth"
        return contest_odds(order.faction, title, self.contest(now, order), {}, reroll=False)

    def refusal(self, now: Downtime, order: FactionOrder) -> Refusal | None:
        """The rules for every move, and then its own."""
        return why_not_any(now.board, order) or self.why_not(now, order)

    def make(self, now: Downtime, order: FactionOrder) -> None:
        turn, paying = now.turn, order.payer
        target = order.target if "target" in self.keys else ""
        act = turn.begin_move(self.name, order.faction, target, order, self.stem(now, order))
        if paying:
            step_die(turn, paying, "wealth", -1)
        event = self.resolve(act, now, order)
        if (paying or act.overruled) and isinstance(event, Played):
            event = evolve(event, paid_by=paying, overruled=act.overruled)
        act.end(event)
        turn.play_sequels()


def why_not_any(board: Board, order: FactionOrder) -> Refusal | None:
    paying = order.payer
    for id in (order.faction, order.target, paying):
        if id and board.side(id).ended:
            return board.side(id).gone("Remove this order.")
    faction = board.factions[order.faction]
    if paying and not board.side(paying).can_spend():
        what = f"{board.side(paying).name} has Wealth d2, which can't be spent."
        return Refusal(what, "Recover it first, or drop the order.")
    if order.paid_by and faction.toward(order.paid_by) == Standing.ENEMY:
        payer = board.side(paying).name
        what = f"{faction.name} sees {payer} as an Enemy, and won't be paid by one."
        return Refusal(what, "Hire another faction.", ("paid_by",))
    if order.target == order.faction:
        return Refusal(f"{faction.name} can't be its own target.", "Name another.", ("target",))
    return None


def own_dice(faction: Faction, order: FactionOrder) -> tuple[Pool, list[str]]:
    tags = fitting(faction, order.using, order.move)
    return pool(faction.power // 2 + len(tags)), tags


def wins(act: Act, contest: Contest, hidden: bool) -> bool:
    """Rolls it. A loss makes the faction angrier, and a win calms it."""
    [(purpose, theirs)] = contest.against.items()
    won = act.roll("own", contest.own) > act.roll(purpose, theirs)
    faction = act.turn.board.factions[act.actor]
    anger, open_anger = (0, 0) if won else (faction.anger + 1, faction.open_anger + 1)
    if hidden or act.hidden or faction.hidden:
        open_anger = faction.open_anger
    if anger != faction.anger or open_anger != faction.open_anger:
        act.turn.put(evolve(faction, anger=anger, open_anger=open_anger))
    return won
