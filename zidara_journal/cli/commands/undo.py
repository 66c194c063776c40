"""`undo`."""

from pathlib import Path

from zidara_journal.cli.terminal import command_for, opened, say
from zidara_journal.downtime.undo import reopen_last


def run(root: Path) -> None:
    with opened(root) as campaign:
        reopen_last(campaign)
        number = campaign.number - 1
        say(f"Reopened {campaign.rules.round} {number} in {campaign.plan.file}.", bold=True)
        say(f"Its dice and whatever you wrote in it come back with: {command_for(root, 'resolve')}")
        if campaign.plan_digest:
            say("So does the plan that was open.")
