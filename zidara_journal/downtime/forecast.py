"""Where the board is heading. It changes nothing, and never touches the campaign's own dice."""

from itertools import accumulate
from random import Random

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.rules.board import Board
from zidara_journal.rules.clocks import OWN, clocks_on
from zidara_journal.rules.contract import Milestone
from zidara_journal.rules.grammar import quoted
from zidara_journal.rules.table import RandomTable
from zidara_journal.rules.views.display import Forecast
from zidara_journal.text.names import unlinked


def forecast(
    campaign: Campaign, board: Board, runs: int, downtimes: int, unopposed: bool = False
) -> list[Forecast]:
    """Plays the open plan, and then lets the factions act on their own.

    `unopposed` leaves out the players' orders.
    """
    rules, table = campaign.rules, RandomTable(Random(0))
    milestones = rules.milestones(board) + [
        Milestone(side, f"{quoted(unlinked(clock.name))} is full", clock.id)
        for side, place, clock in clocks_on(board)
        if clock.is_open and place == OWN
    ]
    first_reached = {milestone.mark: [0] * downtimes for milestone in milestones}
    first = rules.without_the_party(board, campaign.plan.plan) if unopposed else campaign.plan.plan
    plans = [first, *[rules.plan()] * (downtimes - 1)]
    for _ in range(runs):
        later, waiting = board, set(first_reached)
        for ahead, plan in enumerate(plans):
            turn = campaign.spare_turn(later, table)
            turn.number += ahead
            rules.resolve(turn, plan)
            later = turn.board
            for mark in waiting.intersection(turn.reached):
                first_reached[mark][ahead] += 1
                waiting.remove(mark)
    return [
        Forecast(side, label, tuple(count / runs for count in accumulate(first_reached[mark])))
        for side, label, mark in milestones
    ]
