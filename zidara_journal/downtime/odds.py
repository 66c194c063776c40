"""The open downtime's moves and their odds, as one viewer may see them."""

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.edition.gm_marks import marked, marked_by_id
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.rules.views.display import Outlook


def outlook(campaign: Campaign, viewer: CampaignViewer) -> Outlook:
    """Players learn of the moves and the pressures only once the plan is announced."""
    plan = campaign.plan.plan
    turn = campaign.spare_turn(viewer.now)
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
