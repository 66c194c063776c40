"""A whole downtime, in order: the announcement, the crew's slots, then the factions' moves."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.zidara import announcement, crew_moves, faction_moves, slots
from zidara_journal.rules.zidara.board import Turn
from zidara_journal.rules.zidara.dice import D2
from zidara_journal.rules.zidara.plan import Plan
from zidara_journal.rules.zidara.pressures import name_pressures, pay_for_war, snap_threads
from zidara_journal.rules.zidara.reminders import expire, settle


def resolve(turn: Turn, plan: Plan) -> None:
    board = turn.board
    at_war = [faction.id for faction in board.active() if faction.at_war]
    crew = [slots.with_ids(board, order) for order in plan.crew]
    orders = [announcement.with_ids(board, order) for order in plan.factions]
    orders = announcement.with_everyone(board, orders)
    downtime = crew_moves.Downtime(
        [m for each in orders for m in announcement.announced(turn, each)]
    )
    name_pressures(turn, plan, crew)

    for order in crew:
        if slots.why_not(turn.board, downtime.spent, order):
            turn.pass_over("lapsed", PARTY, order.target, order.move, order)
        else:
            crew_moves.make_move(turn, downtime, order)
    snap_threads(turn)

    for place, move in enumerate(downtime.moves):
        if place in downtime.failed:
            if move.move == announcement.ON_THE_CREW:
                settle(turn, *turn.board.reminded("owed move", move.faction))
            turn.pass_over("failed", move.faction, move.target, move.move, move)
        elif faction_moves.why_not(turn.board, move):
            turn.pass_over("lapsed", move.faction, move.target, move.move, move)
        else:
            faction_moves.make_move(turn, move)

    if at_war:
        pay_for_war(turn, plan, at_war)
    expire(turn)
    turn.reached += [f"{id} at d2" for id, each in turn.board.factions.items() if each.power == D2]
    for each in (*plan.scenes, *plan.crew, *plan.factions):
        turn.refusals += turn.unused_dice(each)
