"""Reading the notes, the sheets' prose and the edited recaps, for one audience."""

from collections.abc import Mapping
from functools import cached_property

from zidara_journal.audience import TABLE, Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.folder import campaign_files, is_note
from zidara_journal.campaign.journal.entry_files import UNDONE
from zidara_journal.campaign.obsidian import keeps_line_breaks
from zidara_journal.notes.note import Note, NoteFile, ParsedNote, faulty
from zidara_journal.notes.read_all import read_all
from zidara_journal.notes.settings import NoteSettings
from zidara_journal.problems import CampaignError
from zidara_journal.rules.board import Board
from zidara_journal.text.files import read_bytes
from zidara_journal.text.obsidian import is_a_view

# Notes that `serve` has read and knows to be unchanged, for each way of reading them.
ReadNotes = dict[tuple[NoteSettings, str], dict[str, ParsedNote]]


class Texts:
    """As the GM or the table reads them. A player reads only a few of them otherwise."""

    def __init__(
        self, campaign: Campaign, now: Board, audience: Audience, already_read: ReadNotes
    ) -> None:
        self._campaign, self._now, self._already_read = campaign, now, already_read
        self._audience = audience.gets(audience, TABLE)
        self._again: dict[tuple[str, Audience, frozenset[str]], ParsedNote] = {}

    @cached_property
    def files(self) -> list[str]:
        """The notes and their images: all but the sheets and the journal."""
        campaign = self._campaign
        ours = {*self.bodies, *(played.entry.file for played in campaign.history)}
        undone = f"{campaign.journal}/{UNDONE}/"
        files = campaign_files(campaign.root, campaign.settings.exclude)
        return [file for file in files if file not in ours and not file.startswith(undone)]

    @cached_property
    def notes(self) -> list[str]:
        return [file for file in self.files if is_note(file) or is_a_view(file)]

    @cached_property
    def bodies(self) -> dict[str, NoteFile]:
        """The prose of the sheets and of the edited recaps."""
        sheets = self._campaign.roster.by_id(self._now).values()
        bodies = [(each.file, each.body, each.body_line) for each in sheets]
        entries = (played.entry for played in self._campaign.history)
        bodies += [(e.file, e.recap, e.recap_line) for e in entries if not e.is_drafted("recap")]
        shown_in = self._campaign.settings.marks.shown_in
        return {file: NoteFile(text.encode(), shown_in(file), line) for file, text, line in bodies}

    @cached_property
    def reading(self) -> NoteSettings:
        vault, breaks = self._campaign.vault, keeps_line_breaks(self._campaign.root)
        labels = vault.labels
        return NoteSettings(
            labels.words, self._audience, breaks, vault.listed, labels.own, labels.players.names
        )

    @cached_property
    def read(self) -> dict[str, ParsedNote]:
        answers, reading = self._campaign.settings.marks, self.reading
        kept = self._already_read.setdefault((reading, repr(answers.show)), {})
        notes, unread = self.notes, dict(self.bodies)
        for file in (file for file in notes if file not in kept):
            try:
                unread[file] = self._source(file)
            except CampaignError as error:
                kept[file] = faulty(error)
        fresh = read_all(unread, reading, self._campaign.cache)
        kept |= {file: read for file, read in fresh.items() if file not in self.bodies}
        return {file: kept[file] for file in notes} | fresh

    @cached_property
    def readers(self) -> dict[str, set[str]]:
        """For each file that has anything for some players only, those players."""
        found = (
            (file, {name for mark in (*findings.marks, *findings.parts) for name in mark.readers})
            for file, (_, findings) in self.read.items()
        )
        return {file: names for file, names in found if names} if self.reading.players else {}

    def read_for(
        self, audience: Audience, hidden: Mapping[str, frozenset[str]]
    ) -> dict[str, ParsedNote]:
        """These files again, each without the names in its links to those hidden targets."""
        keys = {
            file: (
                file,
                audience if audience.player in self.readers.get(file, ()) else TABLE,
                targets,
            )
            for file, targets in hidden.items()
        }
        unread = {
            file: self._source(file, reader)._replace(hidden=targets)
            for file, reader, targets in keys.values()
            if (file, reader, targets) not in self._again
        }
        for file, read in read_all(unread, self.reading, self._campaign.cache).items():
            self._again[keys[file]] = read
        return {file: self._again[key] for file, key in keys.items()}

    def as_the_table_reads(self, file: str) -> Note:
        if self._audience == TABLE:
            return self.read[file].note
        reading = self.reading._replace(audience=TABLE)
        return read_all({file: self._source(file)}, reading, self._campaign.cache)[file].note

    def _source(self, file: str, audience: Audience = TABLE) -> NoteFile:
        kind = file.rpartition(".")[2].casefold() * is_a_view(file)
        source = self.bodies.get(file) or NoteFile(read_bytes(self._campaign.root, file), kind=kind)
        return source._replace(shown=self._campaign.settings.marks.as_for(audience).shown_in(file))
