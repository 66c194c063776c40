"""`remove`."""

from zidara_journal.cli.named import named, tell
from zidara_journal.jobs.changes.factions import remove_faction
from zidara_journal.jobs.changes.notes import remove_note


def run(words: tuple[str, ...]) -> None:
    with named(words, 1) as (campaign, id, file, _):
        done = remove_faction(campaign, id) if id else remove_note(campaign, file)
    tell(campaign, done)
