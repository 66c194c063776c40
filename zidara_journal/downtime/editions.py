"""An edition of a campaign as it stands, with its open plan."""

from dataclasses import replace
from functools import cache

from zidara_journal.audience import Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.downtime.announcement import players_menu
from zidara_journal.downtime.forecast import forecast
from zidara_journal.downtime.odds import outlook
from zidara_journal.downtime.unhiding import insist_on_no_copies, players_turn
from zidara_journal.edition.edition import Edition, Prep
from zidara_journal.edition.making import make_edition
from zidara_journal.edition.sources import ReadNotes, Sources

# Fewer than the command's, so that the GM's edition builds quickly.
PREP_RUNS = 200
PREP_DOWNTIMES = 10


def edition_of(
    campaign: Campaign, audience: Audience, already_read: ReadNotes | None = None
) -> tuple[Edition, Sources]:
    gm = audience.is_gm
    turn = campaign.turn(latest_sheets=True) if gm else players_turn(campaign)
    sources = Sources(campaign, turn.board, audience, already_read)
    if not gm:
        unchanged = {file for notes in (already_read or {}).values() for file in notes}
        insist_on_no_copies(campaign, turn.board, (e for e in sources.notes if e not in unchanged))
    if problems := campaign.illegal_orders():
        # A plan that is half written needn't hold up the site. The rest of it counts.
        sources.warnings += [problem._replace(warning=True) for problem in problems]
        campaign = _without_illegal_orders(campaign)
    ahead = (
        outlook(campaign, sources.viewer)
        if audience.may_know(campaign.plan.plan.announced)
        else None
    )
    prep = None
    if gm:
        likely = cache(
            lambda: forecast(campaign, turn.board, PREP_RUNS, PREP_DOWNTIMES, unopposed=True)
        )
        prep = Prep(campaign.reminders(turn.board), likely, PREP_RUNS, campaign.plan.plan.announced)
    edition = make_edition(sources, turn, ahead, prep)
    if campaign.plan.plan.announced and not gm:
        _, form = players_menu(campaign, sources.viewer)
        edition = replace(edition, choice_form=form if form.options else None)
    return edition, sources


def _without_illegal_orders(campaign: Campaign) -> Campaign:
    """With one order gone, another that counted on it may have to go too."""
    while refused := {refusal.at[:2] for refusal in campaign.refusals()}:
        plan = campaign.plan.plan
        rest = plan.without(refused) if all(len(at) == 2 for at in refused) else plan
        if rest.lists_of_orders() == plan.lists_of_orders():
            return replace(campaign, plan=read_plan("", campaign.plan.file, campaign.rules, []))
        campaign = replace(campaign, plan=replace(campaign.plan, plan=rest))
    return campaign
