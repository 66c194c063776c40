"""The start of a downtime: each faction's move is picked or rolled, and said aloud."""

from collections.abc import Iterator
from contextlib import suppress

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rules.scenes import find_side
from zidara_journal.rules.table import UNDECIDED, UndecidedError
from zidara_journal.rulesets.zidara.board import Act, Board, Faction, Turn
from zidara_journal.rulesets.zidara.events import Undecided
from zidara_journal.rulesets.zidara.moves import faction_moves
from zidara_journal.rulesets.zidara.moves.move_on_the_crew import MoveOnTheCrew
from zidara_journal.rulesets.zidara.moves.scheme import Scheme
from zidara_journal.rulesets.zidara.schemas.plan import FactionOrder, Plan
from zidara_journal.text.names import find

ON_THE_CREW = MoveOnTheCrew.name
OTHER_STANDING_ORDER = {"advance": "attack", ON_THE_CREW: "attack", "attack": "advance"}
NO_ORDER = FactionOrder(faction="")


def with_ids(board: Board, order: FactionOrder) -> FactionOrder:
    faction = find(order.faction, board.factions, "faction", "faction")
    target = order.target and find_side(board, order.target, "target")
    paid_by = order.paid_by and find_side(board, order.paid_by, "paid_by")
    move = "buy" if order.move == "spend" and order.take else order.move
    spend = order.spend or paid_by == faction
    paid_by = "" if paid_by == faction else paid_by
    if not move and (spend or paid_by):
        raise Refusal("A move that is paid for has to be named.", "Add “move:”.", ("move",))
    if paid_by and move in ("spend", "buy", "none"):
        raise Refusal(f"“{move}” can't be paid for by another.", "Remove “paid_by”.", ("paid_by",))
    return evolve(order, faction=faction, target=target, paid_by=paid_by, move=move, spend=spend)


def with_everyone(board: Board, orders: list[FactionOrder]) -> list[FactionOrder]:
    """A faction with no move of its own in the plan gets a blank order, for the d6 to fill."""
    has_move = {order.faction for order in orders if not order.payer}
    left_out = [each.id for each in board.active() if each.id not in has_move]
    blanks = [evolve(NO_ORDER, faction=id) for id in left_out]
    for faction in (each for each in board.active() if each.at_war):
        # Stating one of its two standing orders, to give it dice or a choice, leaves the other.
        stated = [order.move for order in orders if order.faction == faction.id and not order.payer]
        if len(stated) == 1 and stated[0] in OTHER_STANDING_ORDER:
            other = OTHER_STANDING_ORDER[stated[0]]
            blanks.append(evolve(NO_ORDER, faction=faction.id, move=other))
    return [*orders, *blanks]


def announced(turn: Turn, order: FactionOrder) -> list[FactionOrder]:
    """The moves that an order comes to, each with its target."""
    board = turn.board
    faction = board.factions[order.faction]
    if order.move == "none":
        return []
    owes = board.reminded("owed move", faction.id)
    if order.move not in ("", "spend"):
        moves = [order]
    elif not order.move and faction.at_war:
        moves = [evolve(order, move=e) for e in (ON_THE_CREW if owes else "advance", "attack")]
    elif not order.move and owes:
        moves = [evolve(order, move=ON_THE_CREW)]
    else:
        act = turn.begin(UNDECIDED, faction.id, order=order)
        names = list(_rolled_moves(act, faction, spends=order.move == "spend"))
        act.end(Undecided(moves=tuple(names)))
        moves = [evolve(order, move=name, spend=place > 0) for place, name in enumerate(names)]
    return [faction_moves(turn)[move.move].aimed(board, move) for move in moves]


def known_moves(turn: Turn, plan: Plan) -> list[FactionOrder]:
    """The moves that are settled. One that waits on the d6 has a blank `move`."""
    orders, moves = [], []
    for order in plan.factions:
        with suppress(Refusal):
            orders.append(with_ids(turn.board, order))
    for order in with_everyone(turn.board, orders):
        try:
            moves += announced(turn, order)
        except UndecidedError:
            moves.append(evolve(order, move=""))
    return moves


def _rolled_moves(act: Act, faction: Faction, spends: bool) -> Iterator[str]:
    by_face = {face: move for move in faction_moves(act.turn).values() for face in move.faces}
    agendas = len(faction.agendas)
    wanted = 2 if spends else 1
    while wanted:
        roll = act.roll("d6", (6,))
        if roll in by_face:
            move = by_face[roll].instead(agendas)
            if move == Scheme.name:
                agendas += 1
            wanted -= 1
            yield move
        elif not spends and faction.down():
            yield "recover"
            return
        elif not spends and faction.can_spend():
            spends, wanted = True, 2


def propose(turn: Turn, plan: Plan) -> list[tuple[Written, str]]:
    board, proposals = turn.board, list[tuple[Written, str]]()
    for order in with_everyone(board, [with_ids(board, order) for order in plan.factions]):
        if order.AT:
            continue
        faction, events = board.factions[order.faction], len(turn.steps)
        try:
            moves = announced(turn, order)
        except UndecidedError:
            proposals.append(({"faction": faction.name}, "add its “move:”, or “rolled: {d6: …}”"))
            continue
        rolls = [e.split()[0] for step in turn.steps[events:] for e in step.event.dice.values()]
        why = f"rolled {', '.join(rolls)}" if rolls else "at war" if faction.at_war else "owed"
        for place, move in enumerate(moves):
            written: Written = {"faction": faction.name, "move": move.move}
            leading = faction.leading_agenda()
            # A later move may find its agenda done, so only the first names one.
            if move.move == "advance" and leading and not place:
                written["agenda"] = move.agenda or leading.name
            if move.target:
                written["target"] = board.side(move.target).name
            proposals.append((written | ({"spend": True} if move.spend else {}), why))
    return proposals
