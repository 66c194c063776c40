"""`amend`."""

from pathlib import Path

import click

from zidara_journal.cli.progress import working
from zidara_journal.cli.prompts import at_a_terminal
from zidara_journal.cli.terminal import command_for, heading, opened, report, say
from zidara_journal.downtime.amend import Amendment, amend, reopened
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.text.files import decoded


def run(root: Path, at: int, plan: Path | None, yes: bool) -> None:
    with opened(root) as campaign:
        old = reopened(campaign, at).plan.text
    if not (plan or at_a_terminal()):
        raise click.UsageError("There is no terminal for an editor. Give the new plan with --plan.")
    typed = decoded(plan.read_bytes(), str(plan)) if plan else click.edit(old, extension=".yaml")
    text = old if typed is None else typed
    try:
        _amend(root, at, text, str(plan or ""), yes)
    except CampaignError:
        if not plan:
            say(f"This is the plan as you typed it:\n\n{text}", wrap=False)
        raise


def _amend(root: Path, number: int, text: str, file: str, yes: bool) -> None:
    with opened(root) as campaign, working("Playing it again"):
        amendment = amend(campaign, number, text, file)
    if amendment.changes_nothing:
        say("That is the plan as it was played, so nothing was written.")
        return
    _show(amendment, campaign.rules.round)
    if not (yes or at_a_terminal()):
        what = "Nothing was written, since there is no terminal to ask at."
        raise CampaignError(Problem("amend", 0, what, "To write this, add --yes."))
    if not (yes or click.confirm("Write this?")):
        say("Nothing was written.")
        return
    with opened(root):
        amendment.save()
    say(f"{amendment.what}. To take that back: {command_for(root, 'revert')}", bold=True)


def _show(amendment: Amendment, round: str) -> None:
    for each in amendment.differences:
        heading(f"{round.capitalize()} {each.number}")
        for sign, lines in (("Was:", each.was), ("Now:", each.now), ("Left out:", each.dropped)):
            for line in lines:
                say(f"{sign} {line}", indent=2, dim=sign == "Was:")
    if amendment.shifts:
        heading("On today's board")
    for line in amendment.shifts:
        say(line, indent=2)
    if not (amendment.differences or amendment.shifts):
        say("Everything turns out as it did.")
    report(amendment.outcome.warnings)
    say()
