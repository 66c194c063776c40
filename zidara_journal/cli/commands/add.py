"""`add`."""

from pathlib import Path

from zidara_journal.cli.prompts import asker
from zidara_journal.cli.terminal import opened, say
from zidara_journal.downtime.start import add_faction


def add(root: Path, note: str, name: str, roll: bool) -> None:
    with opened(root) as campaign:
        name, file = add_faction(campaign, asker(not roll), name, note)
        say(f"Added {name}. Its sheet is {file}, and you can edit any of it.")
