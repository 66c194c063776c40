"""A turn: the party's moves, and then one for each faction."""

from collections.abc import Iterator
from contextlib import suppress

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rules.grammar import in_words
from zidara_journal.rules.move import written
from zidara_journal.rules.scenes import find_side
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rules.views.display import Fact
from zidara_journal.rulesets.clocks.board import Board, Turn
from zidara_journal.rulesets.clocks.moves import STILL, AnyMove, Now
from zidara_journal.rulesets.clocks.schemas import Order, Plan
from zidara_journal.text.names import find


def list_of(id: str) -> str:
    return "party" if id == PARTY else "factions"


def move_of(turn: Turn, order: Order) -> AnyMove:
    move: AnyMove = turn.moves[list_of(order.faction)][order.move]
    return move


def rehearse(turn: Turn, plan: Plan) -> list[Order]:
    """Gives the legal orders, aimed. Each is judged on the board as it stands before any roll."""
    legal: list[Order] = []
    for typed in (*plan.party, *plan.factions):
        with turn.refusing(typed.AT):
            order = _aimed(turn, typed)
            if refusal := no_room(turn, order.faction, legal):
                raise refusal
            legal.append(order)
    return legal


def no_room(turn: Turn, id: str, earlier: list[Order]) -> Refusal | None:
    made = sum(each.faction == id for each in earlier)
    if id == PARTY and made >= turn.settings.slots:
        what = f"The party has {in_words(turn.settings.slots, 'move')} in a turn, and this is one more."
        return Refusal(what, "Drop one, or raise “slots” in the house rules.", ("move",))
    if id != PARTY and made:
        what = f"{turn.board.side(id).name} already has a move, and a faction takes one each turn."
        return Refusal(what, "Remove one, or tick the clock in a scene.", ("faction",))
    return None


def _aimed(turn: Turn, typed: Order) -> Order:
    board, now = turn.board, Now(turn)
    if typed.AT[0] == "party":
        # In an order of the party's, a faction can only be whom it is aimed at.
        id, target = PARTY, typed.target or typed.faction
    else:
        id, target = find(typed.faction, board.factions, "faction", "faction"), typed.target
    order = evolve(typed, faction=id, target=target and find_side(board, target, "target"))
    for key, each in (("faction", id), ("target", order.target)):
        if each and board.side(each).ended:
            raise board.side(each).gone("Name another, or remove this.", key)
    if order.move == STILL:
        order.refuse_other_keys(STILL, ("faction", "move"))
        return order
    move = move_of(turn, order)
    order.refuse_other_keys(move.name, ("faction", "move", *move.keys))
    order = move.aimed(board, order)
    move.check(now, order)
    if refusal := move.why_not(now, order):
        raise refusal
    return order


def announced(turn: Turn, plan: Plan) -> list[Order]:
    """Every move of the turn. A faction that the plan leaves out advances its first open clock."""
    orders = rehearse(turn.spare(), plan)
    return [each for each in (*orders, *_left_out(turn, orders)) if each.move != STILL]


def _left_out(turn: Turn, orders: list[Order]) -> Iterator[Order]:
    moving = {each.faction for each in orders}
    for id in (each.id for each in turn.board.active() if each.id not in moving):
        with suppress(Refusal):
            order = Order(faction=id)
            yield move_of(turn, order).aimed(turn.board, order)


def resolve(turn: Turn, plan: Plan) -> None:
    now = Now(turn)
    for order in announced(turn, plan):
        move, id, target = move_of(turn, order), order.faction, order.target
        is_gone = any(each and turn.board.side(each).ended for each in (id, target))
        if is_gone or move.why_not(now, order):
            turn.pass_over("lapsed", id, target, move.name, order, move.stem(now, order))
        else:
            act = turn.begin_move(move.name, id, target, order, move.stem(now, order))
            act.end(move.resolve(act, now, order))
            turn.play_sequels()
    turn.refuse_unused_dice(*plan.scenes, *plan.party, *plan.factions)


def propose(turn: Turn, plan: Plan) -> list[tuple[Written, str]]:
    orders = _left_out(turn, rehearse(turn.spare(), plan))
    return [(as_written(turn.board, each), "its first open clock") for each in orders]


def as_written(board: Board, order: Order) -> Written:
    who, whom = (id and board.side(id).name for id in (order.faction, order.target))
    names = {"faction": "" if order.faction == PARTY else who, "move": order.move, "target": whom}
    return written(order, **names)


def reminders(board: Board) -> list[Fact]:
    idle = (e for e in board.active() if not any(clock.is_open for clock in e.clocks.values()))
    return [
        Fact("idle", f"Start a clock for {in_prose(each.name)}, who will do nothing without one.")
        for each in idle
    ]
