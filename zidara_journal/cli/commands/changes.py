"""`changes`."""

from pathlib import Path

from zidara_journal.campaign.settings import read_settings
from zidara_journal.cli.terminal import command_for, say
from zidara_journal.jobs.changes.revert import changes
from zidara_journal.jobs.changes.words import Words


def run(root: Path) -> None:
    found, words = list(changes(root)), Words(root)
    if not found:
        read_settings(root)
        say("No changes have been kept yet.")
        return
    width = len(str(found[0].change.number))
    for each in reversed(found):
        change, is_gone = each.change, bool(each.reverted_by)
        what = words.of(change) + (" (taken back)" if is_gone else "")
        say(
            f"{change.number:>{width}}  {each.time:%Y-%m-%d %H:%M}  {what}", dim=is_gone, wrap=False
        )
    say()
    say(f"To take back the last: {command_for(root, 'revert')}. For another, add its number.")
