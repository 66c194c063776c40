"""`build`."""

from pathlib import Path

import click

from zidara_journal.audience import GM, TABLE, Audience
from zidara_journal.campaign.campaign import load
from zidara_journal.cli.commands.review import waiting
from zidara_journal.cli.progress import working
from zidara_journal.cli.terminal import audience_of, command_for, opened, report_briefly, say
from zidara_journal.edition.edition import Edition
from zidara_journal.edition.sources import Sources
from zidara_journal.jobs.build import Rendered, build_site
from zidara_journal.problems import CampaignError
from zidara_journal.review.doubts import doubts_of
from zidara_journal.review.withheld import still_named, withheld
from zidara_journal.rules.grammar import counted
from zidara_journal.site import output


def run(root: Path, out: Path | None, gm: bool, player: str, no_pdf: bool) -> None:
    audience = audience_of(load(root), gm, player) if player else GM if gm else TABLE
    out = out or root / output.folder_for(audience)
    try:
        _build(root, out, audience, not no_pdf)
    except BrokenPipeError:
        # Whatever was reading our report has stopped, as `head` does. The site is built by then.
        raise
    except (CampaignError, OSError):
        if output.holds_a_site(out):
            click.echo(
                f"The site, in {out}, is as it was, and out of date. Don't publish it yet.",
                err=True,
            )
        raise


def _build(root: Path, out: Path, audience: Audience, pdf: bool) -> None:
    with opened(root) as campaign:
        with working() as progress:
            site, changed, now_only_marked = build_site(campaign, out, audience, pdf, progress)
        report_on(site)
        made = f"{counted(site.count('.html'), 'page')} and {counted(site.count('.pdf'), 'PDF')}"
        made += f"; {counted(changed, 'file')} changed"
        say(f"Built {out / 'index.html'}: {made}.", bold=True, wrap=False)
        if audience.is_gm:
            say("This is the GM's edition, with every secret in it. Don't publish it.")
        elif audience.player:
            say(
                f"This is what {audience.player} gets, with their secrets in the clear. Don't publish it."
            )
        else:
            _say_what_is_withheld(site.sources, site.edition)
        if now_only_marked:
            say("A note says “publish: true”, so campaign.yaml now says “publish: marked”.")


def report_on(site: Rendered) -> None:
    if site.no_pdf:
        click.echo(site.no_pdf, err=True)
    report_briefly(site.warnings)


def _say_what_is_withheld(sources: Sources, edition: Edition) -> None:
    kept = f"Withheld {counted(len(list(withheld(sources))), 'thing')} from players"
    if naming := len({each.file for each in still_named(sources, edition)}):
        verb = "names" if naming == 1 else "name"
        kept += f", and {counted(naming, 'public page')} still {verb} something hidden"
    say(f"{kept}. “zidara check” lists them.")
    say(waiting(doubts_of(sources), command_for(sources.campaign.root, "review")))
