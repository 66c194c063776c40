"""Finding every problem in a campaign. Nothing is written."""

from typing import NamedTuple

from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.downtime.audit import audit
from zidara_journal.downtime.editions import edition_of, players_editions
from zidara_journal.downtime.resolve import play_out, seeded
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.review.strangers import strangers_in_scenes
from zidara_journal.review.unshown import unshown
from zidara_journal.review.withheld import still_named


class CheckResult(NamedTuple):
    errors: list[Problem]
    warnings: list[Problem]
    # The warnings that come from the dice audit.
    differences: list[Problem]
    # The players'.
    sources: Sources


def check(campaign: Campaign) -> CheckResult:
    errors: list[Problem] = []
    try:
        # Only a real run can tell whether the typed dice fit. Its results are never shown.
        play_out(campaign, seeded(campaign))
    except CampaignError as error:
        errors += error.problems
    edition, sources = edition_of(campaign, TABLE)
    if edition.theme:
        from zidara_journal.site.site import Site

        try:
            Site(edition).pages()
        except CampaignError as error:
            errors += error.problems
    editions = [edition, *(each for each, _ in players_editions(sources))]
    in_the_wiki = [problem for each in editions for problem in each.survey.problems()]
    differences = list(audit(campaign))
    found = [
        *sources.warnings,
        *in_the_wiki,
        *unshown(sources),
        *strangers_in_scenes(campaign),
        *differences,
        *still_named(sources, edition),
    ]
    warnings = [each for each in dict.fromkeys(found) if each._replace(warning=False) not in errors]
    return CheckResult(errors, warnings, differences, sources)
