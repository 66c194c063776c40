"""`resolve`."""

from collections.abc import Sequence
from pathlib import Path

from zidara_journal.audience import GM
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal.history import Played
from zidara_journal.cli.commands.status import show_reminders
from zidara_journal.cli.progress import working
from zidara_journal.cli.terminal import command_for, opened, report, say
from zidara_journal.downtime.resolve import Outcome, resolve
from zidara_journal.edition.shifts import shifts
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.recaps.line import Line
from zidara_journal.rules.board import Board
from zidara_journal.rules.table import pool_name
from zidara_journal.rules.turn import Step


def run(root: Path, count: int, dry_run: bool, form: str | None) -> None:
    with opened(root) as campaign:
        with working("Resolving"):
            outcome = resolve(campaign, count, form or "")
            if not dry_run:
                outcome.save()
        finish(outcome, dry_run)


def finish(outcome: Outcome, dry_run: bool = False, shown_already: bool = False) -> None:
    campaign, last = outcome.campaign, outcome.played[-1]
    viewer = Sources(campaign, last.board, GM).viewer
    for played in outcome.played:
        title = f"{campaign.rules.round} {played.entry.number}".capitalize()
        say(f"{title}: {viewer.say(played.entry.title)}", bold=played is last)
        _show_sheet_edits(played, viewer)
    for line in () if shown_already else viewer.lines(last.steps, last.entry.number):
        show_event(line)
    show_reminders(campaign, last.board)
    report(outcome.warnings)
    say()
    _say_where(campaign, outcome, dry_run)


def show_steps(campaign: Campaign, steps: Sequence[Step[Board]]) -> None:
    if steps:
        viewer = Sources(campaign, steps[-1].after, GM).viewer
        for line in viewer.lines(steps, campaign.number):
            show_event(line)


def show_event(line: Line) -> None:
    flag = (
        f"  [only for {line.for_whom}]"
        if line.for_whom
        else "  [hidden from players]" * line.hidden
    )
    flag += "  [players see less]" if line.partly_hidden else ""
    say(f"• {line.summary}{flag}", indent=2)
    if line.rolls:
        rolls = (
            f"{each.label} {each.result} on {pool_name(each.pool)} {each.note}".strip()
            for each in line.rolls
        )
        say("; ".join(rolls), indent=4, dim=True)


def _show_sheet_edits(played: Played, viewer: CampaignViewer) -> None:
    for step in (step for step in played.steps if step.event.kind == "edit"):
        ids = [step.event.actor]
        after = viewer.view(step.after, ids)
        for shift in (
            shifts(viewer.view(step.before, ids), after) if played.entry.number > 1 else ()
        ):
            change = f"{shift.label}: board {shift.old or 'none'}, now {shift.new or 'none'}"
            say(f"From the sheet of {after[shift.side].name}. {change}", indent=2)


def _say_where(campaign: Campaign, outcome: Outcome, dry_run: bool) -> None:
    first, last = outcome.played[0].entry.file, outcome.played[-1].entry.file
    files = first if first == last else f"{first} to {last}"
    if dry_run:
        say(f"This was a dry run: {files} wasn't written.")
    elif campaign.plan.text:
        say(f"Wrote {files}. The next plan that you undid is back in {campaign.plan.file}.")
    else:
        say(
            f"Wrote {files}. Edit any recap that you like, then run: {command_for(campaign.root, 'build')}"
        )
