"""`rename`."""

from zidara_journal.cli.named import named, tell
from zidara_journal.jobs.changes.factions import rename_faction
from zidara_journal.jobs.changes.notes import rename_note


def run(words: tuple[str, ...]) -> None:
    with named(words, 2) as (campaign, id, file, [new]):
        done = rename_faction(campaign, id, new) if id else rename_note(campaign, file, new)[1]
    tell(campaign, done)
