"""A whole downtime, in order: the announcement, the crew's slots, then the factions' moves."""

from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rulesets.zidara.announcement import (
    ON_THE_CREW,
    announced,
    with_everyone,
    with_ids,
)
from zidara_journal.rulesets.zidara.board import Board, Turn
from zidara_journal.rulesets.zidara.dice import D2
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.moves import crew_moves, faction_moves
from zidara_journal.rulesets.zidara.pressures import name_pressures, pay_for_war, snap_threads
from zidara_journal.rulesets.zidara.reminders import expire, settle
from zidara_journal.rulesets.zidara.schemas.plan import Plan


def resolve(turn: Turn, plan: Plan) -> None:
    board = turn.board
    at_war = [faction.id for faction in board.active() if faction.at_war]
    crew = [crew_moves(turn)[order.move].with_ids(board, order) for order in plan.crew]
    orders = with_everyone(board, [with_ids(board, order) for order in plan.factions])
    now = Downtime(turn, [move for order in orders for move in announced(turn, order)])
    name_pressures(turn, plan, crew)

    for order in crew:
        ours = crew_moves(turn)[order.move]
        if ours.refusal(now, order):
            turn.pass_over("lapsed", PARTY, order.target, order.move, order, ours.stem(now, order))
        else:
            ours.make(now, order)
    snap_threads(turn)

    for place, move in enumerate(now.moves):
        theirs = faction_moves(turn)[move.move]
        stem = theirs.stem(now, move)
        if place in now.failed:
            if move.move == ON_THE_CREW:
                settle(turn, *turn.board.reminded("owed move", move.faction))
            turn.pass_over("failed", move.faction, move.target, move.move, move, stem)
        elif theirs.refusal(now, move):
            turn.pass_over("lapsed", move.faction, move.target, move.move, move, stem)
        else:
            theirs.make(now, move)

    if at_war:
        pay_for_war(turn, plan, at_war)
    expire(turn)
    turn.reached += [f"{id} at d2" for id, each in turn.board.factions.items() if each.power == D2]
    turn.refuse_unused_dice(*plan.scenes, *plan.crew, *plan.factions)


def without_the_crew(board: Board, plan: Plan) -> Plan:
    """The plan if no one steps in: without the crew's orders, or any move that it pays for."""
    factions = tuple(each for each in plan.factions if with_ids(board, each).paid_by != PARTY)
    return evolve(plan, crew=(), factions=factions)
