"""Finding every illegal order before any die is rolled.

The plan is walked through on a board that is thrown away, so that an order can count on those
before it: once with no roll changing anything, and once with every roll won. An order is refused
only if it is illegal both ways. One that hangs on a roll lapses if the roll goes wrong.
"""

from contextlib import suppress

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.table import DicelessTable, PendingMove, Pool, Table
from zidara_journal.rulesets.zidara.announcement import ON_THE_CREW, known_moves, with_ids
from zidara_journal.rulesets.zidara.board import Board, Turn
from zidara_journal.rulesets.zidara.contest import check_tags
from zidara_journal.rulesets.zidara.dice import D2
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.losses import step_die
from zidara_journal.rulesets.zidara.moves import crew_moves, faction_moves
from zidara_journal.rulesets.zidara.moves.faction_move import why_not_any
from zidara_journal.rulesets.zidara.pressures import named_pressures
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder, FactionOrder, Plan


class Winning(Table):
    def roll(self, move: PendingMove, purpose: str, pool: Pool) -> int:
        return max(pool) if purpose == "own" else 1


def rehearse(turn: Turn, plan: Plan) -> Downtime:
    """Adds to the turn's refusals, and gives the downtime as the plan is sure to leave it."""
    lucky, stops = turn.spare(Winning()), any(order.stop for order in plan.crew)
    moves = known_moves(turn.spare(DicelessTable()), plan) if stops else []
    now = Downtime(turn, moves)
    _walk_through(now, plan, rolls=False)
    if turn.refusals:
        _walk_through(Downtime(lucky, moves), plan, rolls=True)
        still = {refusal.at[:2] for refusal in lucky.refusals}
        turn.refusals = [each for each in turn.refusals if each.at[:2] in still]
    return now


def rehearsed(turn: Turn, plan: Plan) -> Downtime:
    return rehearse(turn.spare(Table()), plan)


def unaffordable(turn: Turn, plan: Plan) -> list[Refusal]:
    return Ending(turn, plan).sure.turn.refusals


class Ending:
    """Where a plan's orders end, both ways, so that many can be tried as its next."""

    def __init__(self, turn: Turn, plan: Plan) -> None:
        moves = known_moves(turn.spare(DicelessTable()), plan)
        self.sure = Downtime(turn.spare(Table()), moves)
        self.lucky = Downtime(turn.spare(Winning()), moves)
        _walk_through(self.sure, plan, rolls=False)
        _walk_through(self.lucky, plan, rolls=True)

    def after(self, order: CrewOrder | FactionOrder) -> Board | None:
        """The board that the order would leave, or None if it is illegal both ways."""
        for end, rolls in ((self.sure, False), (self.lucky, True)):
            with suppress(Refusal):
                now = end.fork()
                if isinstance(order, CrewOrder):
                    _try_crew_order(now, order, rolls)
                else:
                    _try_faction_order(now, order, rolls)
                return now.board
        return None


def _walk_through(now: Downtime, plan: Plan, rolls: bool) -> None:
    turn = now.turn
    with turn.refusing():
        named_pressures(turn.board, plan)
    if plan.cost and not any(faction.at_war for faction in turn.board.active()):
        turn.refusals.append(Refusal("There is no war to have a cost.", "Remove it.", ("cost",)))
    for crew_order in plan.crew:
        with turn.refusing(crew_order.AT):
            _try_crew_order(now, crew_order, rolls)
    for typed in plan.factions:
        with turn.refusing(typed.AT):
            _try_faction_order(now, typed, rolls)


def _try_crew_order(now: Downtime, typed: CrewOrder, rolls: bool) -> None:
    move = crew_moves(now.turn)[typed.move]
    typed.refuse_other_keys(move.name, ("move", "slots", "given", "bought", "free", *move.keys))
    order = evolve(move.with_ids(now.board, typed), rolled={})
    move.check(now, order)
    if refusal := move.refusal(now, order):
        raise refusal
    if rolls or not move.contest(now, order):
        move.make(now, order)
    else:
        move.spend(now, order)


def _try_faction_order(now: Downtime, typed: FactionOrder, rolls: bool) -> None:
    order = evolve(with_ids(now.board, typed), rolled={})
    if not order.payer:
        _one_move_each(now, order)
    faction, move = now.faction(order.faction), faction_moves(now.turn).get(order.move)
    if move or order.move == "none":
        keys = move.keys if move else ()
        order.refuse_other_keys(order.move, ("faction", "move", "spend", "paid_by", *keys))
    check_tags(order.using, faction, "using")
    if order.move == "spend" and not faction.can_spend():
        raise Refusal(f"{faction.name} has Wealth {D2}, which can't be spent.", "Choose a move.")
    if move:
        move.check(now, order)
        order = move.aimed(now.opening, order)
    if order.move == "none":
        return
    if refusal := move.refusal(now, order) if move else why_not_any(now.board, order):
        raise refusal
    if move and (move.certain or (rolls and move.contest(now, order))):
        move.make(now, order)
    elif order.payer:
        step_die(now.turn, order.payer, "wealth", -1)


def _one_move_each(now: Downtime, order: FactionOrder) -> None:
    faction, earlier = now.faction(order.faction), now.own_moves.get(order.faction, ())
    owes = now.board.reminded("owed move", faction.id)
    if owes and not earlier and order.move not in ("", "none", ON_THE_CREW):
        what = f"After the crew's lost Strike, the next move by {faction.name} is on the crew."
        mend = "Write “move: move on the crew”, or record a scene with “settle: owed move”."
        raise Refusal(what, mend, ("move",))
    earlier = now.own_moves[faction.id] = (*earlier, order.move)
    war_pair = len(earlier) == 2 and earlier.count("attack") == 1
    war_pair &= not {"advance", ON_THE_CREW}.isdisjoint(earlier)
    if len(earlier) > 1 and not (faction.at_war and war_pair):
        what = f"{faction.name} already has a move, and a faction takes one each downtime."
        raise Refusal(what, "Add “spend: true” to buy a second with a step of Wealth.", ("move",))
