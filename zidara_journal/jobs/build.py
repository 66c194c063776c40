"""Building a campaign's site."""

from pathlib import Path
from typing import NamedTuple

from zidara_journal.audience import TABLE, Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.downtime.editions import edition_of
from zidara_journal.downtime.unhiding import note_what_is_published
from zidara_journal.edition.edition import Edition
from zidara_journal.edition.sources import Sources
from zidara_journal.handouts.pdf.pieces import NoPdfError
from zidara_journal.media.making import Progress, quietly
from zidara_journal.problems import Problem
from zidara_journal.review.answering import keep_only_marked
from zidara_journal.site import output


class Rendered(NamedTuple):
    """A whole site, in memory. An image or an attachment is the path to copy it from."""

    files: dict[str, bytes | Path]
    edition: Edition
    sources: Sources
    warnings: list[Problem]
    # Why there are no PDFs, if they were wanted and this computer can't draw them.
    no_pdf: str

    def count(self, suffix: str) -> int:
        return sum(name.endswith(suffix) for name in self.files)


class Built(NamedTuple):
    site: Rendered
    changed: int
    # Whether campaign.yaml has just been given “publish: marked”.
    now_only_marked: bool


def render_site(
    campaign: Campaign, audience: Audience = TABLE, pdf: bool = True, progress: Progress = quietly
) -> Rendered:
    progress("Reading the notes", 0, 0)
    edition, sources = edition_of(campaign, audience)
    progress("Making the pages", 0, 0)
    from zidara_journal.site.site import Site

    site, no_pdf = Site(edition, pdf), ""
    try:
        files = site.render(progress)
    except NoPdfError as missing:
        site = Site(edition)
        files = site.render()
        no_pdf = f"{missing}\nUntil then, each handout is a page that prints from a browser."
    warnings = [*sources.warnings, *edition.survey.problems(), *site.warnings]
    return Rendered(files, edition, sources, warnings, no_pdf)


def build_site(
    campaign: Campaign,
    out: Path,
    audience: Audience = TABLE,
    pdf: bool = True,
    progress: Progress = quietly,
) -> Built:
    output.check_folder(out, campaign.root, audience)
    site = render_site(campaign, audience, pdf, progress)
    if not audience.is_gm:
        note_what_is_published(campaign)
    progress("Writing the files", 0, 0)
    changed = output.write_site(out, campaign.root, audience, site.files)
    return Built(site, changed, keep_only_marked(site.sources))
