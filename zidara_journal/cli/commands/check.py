"""`check`."""

from itertools import groupby
from pathlib import Path

from zidara_journal.campaign.excluded import idle_excludes
from zidara_journal.cli.commands.review import waiting
from zidara_journal.cli.progress import working
from zidara_journal.cli.terminal import command_for, heading, opened, report, say
from zidara_journal.downtime.audit import audit
from zidara_journal.downtime.editions import edition_of
from zidara_journal.downtime.resolve import play_out, seeded
from zidara_journal.edition.doubts import doubts_of
from zidara_journal.edition.unshown import unshown
from zidara_journal.edition.wiki.page_html import try_all
from zidara_journal.edition.withheld import still_named, withheld
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.rules.grammar import counted


def check(root: Path) -> None:
    with opened(root) as campaign:
        with working("Checking"):
            errors: list[Problem] = []
            try:
                # Only a real run can tell whether the typed dice fit. Its results are never shown.
                play_out(campaign, seeded(campaign))
            except CampaignError as error:
                errors += error.problems
            edition, sources = edition_of(campaign, gm=False)
            if edition.theme:
                from zidara_journal.publish.site import Site

                try:
                    Site(edition).pages()
                except CampaignError as error:
                    errors += error.problems
            try_all(edition.wiki)
            edition.wiki.assets()
            differences = list(audit(campaign))
            warnings = [
                *idle_excludes(root, campaign.settings.exclude),
                *sources.warnings,
                *edition.wiki.problems,
                *unshown(sources),
                *differences,
                *still_named(sources, edition),
            ]
            doubts = doubts_of(sources)
        warnings = [
            each for each in dict.fromkeys(warnings) if each._replace(warning=False) not in errors
        ]

        if hidden := list(withheld(sources)):
            say("Players won't see", bold=True)
        for file, group in groupby(sorted(hidden), lambda each: each.file):
            for each in group:
                say(
                    f"{file}{f':{each.line}' if each.line else ''}: {each.what}",
                    indent=2,
                    wrap=False,
                )
        dice = sum(len(event.dice) for played in campaign.history for event in played.entry.events)
        heading("The dice audit")
        replayed = (
            f"{counted(len(campaign.history), campaign.rules.round)} and {counted(dice, 'roll')}"
        )
        say(f"Replayed {replayed}, with {counted(len(differences), 'warning')}.", indent=2)
        say()
        report(warnings)
        say(waiting(doubts, command_for(root, "review")))
        if errors:
            raise CampaignError(*errors)
        total = len(warnings) + len(campaign.warnings)
        say(
            f"No mistakes, and {counted(total, 'warning')}." if total else "No problems.", bold=True
        )
