"""`publish`."""

from pathlib import Path

import click

from zidara_journal.cli.commands.build import report_on
from zidara_journal.cli.commands.review import waiting
from zidara_journal.cli.progress import working
from zidara_journal.cli.prompts import at_a_terminal
from zidara_journal.cli.terminal import command_for, heading, opened, say
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.publish.news import Item, News
from zidara_journal.rules.grammar import counted
from zidara_journal.sharing.publication import Publication, prepare, send

# With more new pages than this, only the start of each is shown.
PAGES_IN_FULL = 5
PASSAGES_SHOWN = 3
LETTERS_SHOWN = 160


def run(root: Path, to: str, yes: bool, everything: bool, no_pdf: bool) -> None:
    with opened(root) as campaign:
        # Git may ask for a password, so while it runs there is no line that would write over that.
        say("Looking at what players have now…", dim=True)
        with working() as progress:
            publication = prepare(campaign, to, not no_pdf, progress, Path(), at_a_terminal())
            progress("Finding what is new", 0, 0)
            news = publication.news
        target = publication.target
        report_on(publication.site)
        _show(news, publication)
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


def _show(news: News, publication: Publication) -> None:
    if publication.is_current:
        say("What is there is already up to date.")
    elif not (news.added or news.withdrawn):
        say("Players will read nothing new, and nothing is withdrawn.")
    if news.added:
        say("Players will see for the first time", bold=True)
    are_few = sum(item.kind == "page" for item in news.added) <= PAGES_IN_FULL
    for item in news.added:
        say(_line(item, "New"), indent=2, wrap=False)
        if not publication.is_first:
            _show_passages(item, "+", whole=are_few or item.kind == "passages")
    if news.withdrawn:
        heading("Withdrawn")
    for item in news.withdrawn:
        say(_line(item, "The"), indent=2, wrap=False)
        if item.kind == "passages":
            _show_passages(item, "−", whole=False)
    # These come last, where they can't scroll out of sight.
    if news.flagged:
        heading("Look again: these name something hidden")
    for item in news.flagged:
        say(f"{item.title} ({item.path}) names {', '.join(item.names)}", indent=2)
        for passage in item.naming:
            say(f"! {passage}", indent=4)
    say()


def _line(item: Item, article: str) -> str:
    if item.kind == "passages":
        return f"{counted(len(item.passages), 'passage')} in {item.title} ({item.path})"
    return f"{'Changed' if item.changed else article} {item.kind}: {item.title} ({item.path})"


def _show_passages(item: Item, sign: str, whole: bool) -> None:
    shown = item.passages if whole else item.passages[:PASSAGES_SHOWN]
    for passage in shown:
        is_cut = not whole and len(passage) > LETTERS_SHOWN
        say(f"{sign} {passage[:LETTERS_SHOWN] + '…' if is_cut else passage}", indent=4, dim=True)
    if rest := len(item.passages) - len(shown):
        say(f"and {rest:,} more", indent=4, dim=True)
