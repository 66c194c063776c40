"""Building a campaign's site."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from zidara_journal.audience import TABLE, Audience
from zidara_journal.cache import Kept
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.players import keys_for
from zidara_journal.campaign.settings import FILE as SETTINGS_FILE
from zidara_journal.downtime.editions import edition_of, players_editions
from zidara_journal.downtime.unhiding import note_what_is_published
from zidara_journal.edition.edition import Edition
from zidara_journal.edition.sources import Sources
from zidara_journal.handouts.pdf.pieces import NoPdfError
from zidara_journal.media.making import Progress, quietly
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.review.answering import keep_only_marked
from zidara_journal.review.strangers import strangers_in_scenes
from zidara_journal.site import output
from zidara_journal.text.files import line_with

if TYPE_CHECKING:
    from zidara_journal.site.site import Site


class InTheClear(NamedTuple):
    """One audience's site, in memory. An image or an attachment is the path to copy it from."""

    files: dict[str, Kept]
    edition: Edition
    sources: Sources


class Rendered(NamedTuple):
    # As they are published. With players, some are sealed.
    files: dict[str, Kept]
    edition: Edition
    sources: Sources
    warnings: list[Problem]
    # Why there are no PDFs, if they were wanted and this computer can't draw them.
    no_pdf: str
    # By each player's name. This audience's own is under a blank one.
    clear: dict[str, InTheClear]
    keys: dict[str, bytes]

    def count(self, suffix: str) -> int:
        return sum(name.endswith(suffix) for name in self.clear[""].files)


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
    warnings += strangers_in_scenes(campaign)
    made = Rendered(
        files, edition, sources, warnings, no_pdf, {"": InTheClear(files, edition, sources)}, {}
    )
    if audience == TABLE:
        made = _with_players(made, site, pdf and not no_pdf, progress)
    in_use = (made.files, *(each.files for each in made.clear.values()))
    edition.cache.trim_files(
        data for each in in_use for data in each.values() if isinstance(data, Path)
    )
    return made


def _with_players(table: Rendered, site: "Site", pdf: bool, progress: Progress) -> Rendered:
    campaign = table.sources.campaign
    players = campaign.settings.players
    if campaign.settings.locked and not players:
        what, mend = (
            "The site is locked, and there is no player to open it.",
            "Name the players, or take out “locked”.",
        )
        raise CampaignError(
            Problem(SETTINGS_FILE, line_with(campaign.root, SETTINGS_FILE, "locked"), what, mend)
        )
    keys = keys_for(campaign.root, players)
    if not players:
        return table
    from zidara_journal.site.sealed.overlay import with_players
    from zidara_journal.site.site import Site

    own, warnings = {}, list(table.warnings)
    for done, (edition, sources) in enumerate(players_editions(table.sources)):
        progress("Making each player's pages", done, len(players))
        theirs = Site(edition, pdf)
        own[edition.audience.player] = InTheClear(theirs.render(), edition, sources)
        warnings += [*edition.survey.problems(), *theirs.warnings]
    progress("Sealing", 0, 0)
    sites = {name: each.files for name, each in own.items()}
    return table._replace(
        files=with_players(site.renderer, table.files, site.furniture, sites, keys),
        warnings=list(dict.fromkeys(warnings)),
        clear=table.clear | own,
        keys=keys,
    )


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
