"""An edition of a campaign as it stands, with its open plan."""

from dataclasses import replace
from functools import cache

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.campaign.text import read_text
from zidara_journal.downtime.looking_ahead import forecast, outlook
from zidara_journal.downtime.resolve import shelved_plan
from zidara_journal.edition.edition import Edition, Prep, make_edition
from zidara_journal.edition.sources import ReadNotes, Sources
from zidara_journal.problems import CampaignError, Refusal

# Fewer than the command's, so that the GM's edition builds quickly.
PREP_RUNS = 200
PREP_DOWNTIMES = 10


def edition_of(
    campaign: Campaign, gm: bool, already_read: ReadNotes | None = None
) -> tuple[Edition, Sources]:
    if not gm:
        _refuse_to_unhide(campaign)
    turn = campaign.turn(latest_sheets=True)
    sources = Sources(campaign, turn.board, gm, already_read)
    if problems := campaign.illegal_orders():
        # A plan that is half written needn't hold up the site. Its scenes are sound, and count.
        sources.warnings += [problem._replace(warning=True) for problem in problems]
        campaign = replace(campaign, plan=read_plan("", campaign.plan.file, campaign.rules, []))
    ahead = outlook(campaign, sources.chronicle()) if gm or campaign.plan.plan.announced else None
    prep = None
    if gm:
        likely = cache(lambda: forecast(campaign, turn.board, PREP_RUNS, PREP_DOWNTIMES))
        prep = Prep(
            campaign.rules.reminders(turn.board), likely, PREP_RUNS, campaign.plan.plan.announced
        )
    return make_edition(sources, turn, ahead, prep), sources


def _refuse_to_unhide(campaign: Campaign) -> None:
    """After an undo, a scene that hid something may be waiting among the undone plans."""
    for number in range(campaign.number + 1, campaign.number + len(campaign.undone) + 1):
        file = shelved_plan(campaign, number)
        text = read_text(campaign.root, file) if (campaign.root / file).is_file() else ""
        plan = read_plan(text, file, campaign.rules, [])
        for scene in (scene for scene in plan.plan.scenes if scene.hide):
            what = "This hid something, and has been undone, so players would see it again."
            mend = "Resolve the reopened downtimes first, or copy this scene into next.yaml."
            raise CampaignError(plan.document.problem(Refusal(what, mend, scene.AT)))
