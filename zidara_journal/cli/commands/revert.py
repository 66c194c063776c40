"""`revert`."""

from pathlib import Path

import click

from zidara_journal.campaign.settings import read_settings
from zidara_journal.cli.progress import working
from zidara_journal.cli.terminal import command_for, say
from zidara_journal.disk.kept import numbers_in
from zidara_journal.jobs.changes.revert import revert


def run(words: tuple[str, ...]) -> None:
    has_number = bool(words) and words[-1].isdecimal() and len(words[-1]) < 13
    # A campaign's folder may be called “2027”.
    has_number &= len(words) != 1 or not numbers_in(Path(words[0]))
    folders = words[:-1] if has_number else words
    if len(folders) > 1:
        raise click.UsageError("Name the change by its number, which “zidara changes” gives.")
    root = Path(*folders)
    if not numbers_in(root):
        read_settings(root)
    with working("Reading the campaign"):
        done = revert(root, int(words[-1]) if has_number else None)
    say(f"{done.what}.", bold=True)
    for remark in done.remarks:
        say(remark)
    if done.change:
        say(f"If that was a slip: {command_for(root, 'revert')} {done.change.number}")
