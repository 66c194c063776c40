"""The odds and the forecast. Neither changes anything, nor touches the campaign's own dice."""

from itertools import accumulate
from random import Random
from typing import Any

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.edition.gm_marks import marked, marked_by_id
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.rules.board import Board
from zidara_journal.rules.display import Forecast, Outlook
from zidara_journal.rules.table import DicelessTable, RandomTable
from zidara_journal.rules.turn import Turn


def outlook(campaign: Campaign, viewer: CampaignViewer) -> Outlook:
    """Players learn of the moves and the pressures only once the plan is announced."""
    plan = campaign.plan.plan
    turn = Turn(viewer.now, campaign.number, DicelessTable(), campaign.rule_settings)
    turn.record = None
    found = campaign.rules.outlook(
        turn, plan if viewer.may_know(plan.announced) else campaign.rules.plan(), viewer
    )
    if viewer.players is None:
        return found if plan.announced else found._replace(moves=())
    public = outlook(campaign, viewer.players)
    if not plan.announced:
        return found
    return Outlook(
        marked_by_id(found.moves, public.moves),
        marked(found.pressures, public.pressures),
        marked_by_id(found.options, public.options),
    )


def forecast(
    campaign: Campaign, board: Board, runs: int, downtimes: int, unopposed: bool = False
) -> list[Forecast]:
    """Plays the open plan, and then lets the factions act on their own.

    `unopposed` leaves out the players' orders.
    """
    rules, table = campaign.rules, RandomTable(Random(0))
    milestones = rules.milestones(board)
    first_reached = {milestone.mark: [0] * downtimes for milestone in milestones}
    first = rules.without_the_party(board, campaign.plan.plan) if unopposed else campaign.plan.plan
    plans: list[Any] = [first, *[rules.plan()] * (downtimes - 1)]
    for _ in range(runs):
        later, waiting = board, set(first_reached)
        for ahead, plan in enumerate(plans):
            turn = Turn(later, campaign.number + ahead, table, campaign.rule_settings)
            turn.record = None
            rules.resolve(turn, plan)
            later = turn.board
            for mark in waiting.intersection(turn.reached):
                first_reached[mark][ahead] += 1
                waiting.remove(mark)
    return [
        Forecast(side, label, tuple(count / runs for count in accumulate(first_reached[mark])))
        for side, label, mark in milestones
    ]
