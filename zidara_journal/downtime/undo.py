"""Reopening the last entry as the plan. Nothing is deleted: it waits in journal/undone/."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign, load
from zidara_journal.campaign.journal.entry_files import UNDONE
from zidara_journal.downtime.resolve import no_entry_yet, reopened_plan, shelved_plan
from zidara_journal.problems import CampaignError, Problem


def undo(campaign: Campaign) -> Campaign:
    """Raises, with the entry undone, if today's rules refuse one of its scenes."""
    reopen_last(campaign)
    return load(campaign.root, campaign.history[:-1])


def reopen_last(campaign: Campaign) -> None:
    root, plan = campaign.root, campaign.plan.file
    if not campaign.history:
        what = "There is nothing to undo: the journal is empty."
        raise CampaignError(Problem(campaign.journal, 0, what, ""))
    entry = campaign.history[-1].entry
    expected = {plan: campaign.plan_digest, entry.file: disk.digest(root / entry.file)}
    expected |= no_entry_yet(campaign)
    moves = {f"{campaign.journal}/{UNDONE}/{Path(entry.file).name}": entry.file}
    if campaign.plan_digest:
        moves[shelved_plan(campaign, campaign.number)] = plan
    files: dict[str, bytes | None] = {}
    # An older undoing of this downtime may be there under another name.
    older = [file for file in campaign.folder.shelved(entry.number) if file not in moves]
    for place in (place for place in (*moves, *older) if (root / place).exists()):
        spare = next(name for n in count(1) if not (root / (name := f"{place}.{n}.bak")).exists())
        files[spare] = (root / place).read_bytes()
    files |= dict.fromkeys(older)
    files |= {place: (root / file).read_bytes() for place, file in moves.items()}
    files[plan] = reopened_plan(entry).encode()
    shorter = replace(campaign, history=campaign.history[:-1], tally=campaign.new_tally())
    files[campaign.tally.file] = shorter.new_tally().text()
    disk.commit(root, files | {entry.file: None}, expected)
