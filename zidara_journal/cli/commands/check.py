"""`check`."""

from pathlib import Path

from zidara_journal.cli.commands.review import waiting
from zidara_journal.cli.progress import working
from zidara_journal.cli.terminal import command_for, heading, opened, report, say
from zidara_journal.jobs.check import check
from zidara_journal.problems import CampaignError
from zidara_journal.review.doubts import doubts_of
from zidara_journal.review.withheld import withheld
from zidara_journal.rules.grammar import counted


def run(root: Path) -> None:
    with opened(root) as campaign:
        with working("Checking"):
            errors, warnings, differences, sources = check(campaign)
            doubts = doubts_of(sources)
        if hidden := list(withheld(sources)):
            say(
                "The whole table won't see" if campaign.settings.players else "Players won't see",
                bold=True,
            )
        for each in sorted(hidden):
            place = f"{each.file}:{each.line}" if each.line else each.file
            say(f"{place}: {each.what}", indent=2, wrap=False)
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
