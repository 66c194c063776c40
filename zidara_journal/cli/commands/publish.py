"""`publish`."""

import sys
from pathlib import Path

import click

from zidara_journal.campaign.campaign import load
from zidara_journal.cli.commands.review import waiting
from zidara_journal.cli.news import show
from zidara_journal.cli.progress import working
from zidara_journal.cli.prompts import at_a_terminal
from zidara_journal.cli.terminal import command_for, in_brief, report, say
from zidara_journal.jobs.publication import Publication, prepare, send
from zidara_journal.media.making import quietly
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.rules.grammar import counted

# Nobody reads more lines than these, of which some go to warnings and to our own remarks.
MOST_LINES, MOST_WARNINGS, REMARKS = 200, 8, 20


def run(root: Path, to: str, yes: bool, everything: bool, no_pdf: bool) -> None:
    with working("Reading the campaign"):
        campaign = load(root)
    with campaign.blaming_edited_entries():
        # Git may ask for a password, so while it runs there is no line that would write over that.
        say("Looking at what players have now…", dim=True)
        with working() as tell:
            # With no terminal, each step would take a line.
            progress = tell if everything or sys.stderr.isatty() else quietly
            publication = prepare(campaign, to, not no_pdf, progress, Path(), at_a_terminal())
            progress("Finding what is new", 0, 0)
            news, own = publication.news, publication.own_news
        target = publication.target
        used = _warn(publication, everything)
        if publication.is_current:
            say("What is there is already up to date.")
        elif not (news.added or news.withdrawn or own):
            say("Players will read nothing new, and nothing is withdrawn.")
        show(news, own, None if everything else MOST_LINES - REMARKS - used)
        for caveat in (publication.size, *publication.caveats):
            say(caveat)
        if publication.doubts:
            say(waiting(publication.doubts, command_for(root, "review")))
        if not (yes or at_a_terminal()):
            what = "Nothing was sent, since there is no terminal to ask at."
            raise CampaignError(Problem("publish", 0, what, "To send this, add --yes."))
        if not (yes or click.confirm(f"Publish to {target.name}?")):
            say("Nothing was sent.")
            return
        say("Sending…", dim=True)
        send(campaign, publication)
    say(f"Published to {target.name}.", bold=True, wrap=False)
    if publication.is_first or target.name.lower().endswith(".zip"):
        say(target.advice)
    if address := campaign.settings.url or target.address:
        say(f"Players find it at {address}", wrap=False)


def _warn(publication: Publication, everything: bool) -> int:
    """Gives how many warnings it showed."""
    site = publication.site
    if site.no_pdf:
        click.echo(site.no_pdf, err=True)
    warnings = list(in_brief([*site.sources.campaign.warnings, *site.warnings]))
    shown = warnings if everything else warnings[:MOST_WARNINGS]
    report(shown)
    if rest := len(warnings) - len(shown):
        click.echo(f"“zidara check” lists {counted(rest, 'other warning')}.", err=True)
    return len(shown)
