"""Building a campaign's site."""

from pathlib import Path
from typing import NamedTuple

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.downtime.editions import edition_of
from zidara_journal.downtime.review import keep_only_marked
from zidara_journal.downtime.unhiding import note_what_is_published
from zidara_journal.edition.edition import Edition
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import Problem
from zidara_journal.publish import output
from zidara_journal.publish.media_files import Progress, quietly
from zidara_journal.publish.pdf.pieces import NoPdfError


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
    campaign: Campaign, gm: bool = False, pdf: bool = True, progress: Progress = quietly
) -> Rendered:
    progress("Reading the notes", 0, 0)
    edition, sources = edition_of(campaign, gm, meanwhile=_load_the_theme)
    progress("Making the pages", 0, 0)
    from zidara_journal.publish.site import Site

    site, no_pdf = Site(edition, pdf), ""
    try:
        files = site.render(progress)
    except NoPdfError as missing:
        site = Site(edition)
        files = site.render()
        no_pdf = f"{missing}\nUntil then, each handout is a page that prints from a browser."
    warnings = [*sources.warnings, *edition.wiki.problems, *site.warnings]
    return Rendered(files, edition, sources, warnings, no_pdf)


def _load_the_theme() -> None:
    from zidara_journal.publish import site, theme  # noqa: F401 (loading it is the point)

    theme.compile_ahead()


def build_site(
    campaign: Campaign, out: Path, gm: bool = False, pdf: bool = True, progress: Progress = quietly
) -> Built:
    output.check_folder(out, campaign.root, gm)
    site = render_site(campaign, gm, pdf, progress)
    if not gm:
        note_what_is_published(campaign)
    progress("Writing the files", 0, 0)
    changed = output.write_site(out, campaign.root, gm, site.files)
    return Built(site, changed, keep_only_marked(site.sources))
