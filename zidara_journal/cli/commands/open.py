"""`open`."""

from pathlib import Path

from zidara_journal.cli.commands.status import show_reminders
from zidara_journal.cli.terminal import command_for, opened, say
from zidara_journal.downtime import stage


def run(root: Path) -> None:
    with opened(root) as campaign:
        orders = [order for order, _ in stage.proposals(campaign)]
        stage.open_plan(campaign)
        name = f"{campaign.rules.round} {campaign.number}"
        if orders or not campaign.plan_digest:
            say(f"Opened {name} in {campaign.plan.file}.", bold=True)
        else:
            say(f"Every faction has its orders for {name}, in {campaign.plan.file}.", bold=True)
        for order in orders:
            faction, *rest = (key if value is True else str(value) for key, value in order.items())
            say(f"{faction}: {', '.join(rest) or 'roll for its move'}", indent=2)
        show_reminders(campaign, campaign.turn().board)
        say()
        say(f"Edit the plan, then run: {command_for(root, 'resolve')}")
