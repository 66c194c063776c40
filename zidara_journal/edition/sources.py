"""Gathering everything that could be a page: the notes, the sheets' prose and the edited recaps."""

import re
from collections.abc import Iterable
from functools import cached_property

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.entry_files import UNDONE
from zidara_journal.campaign.folder import campaign_files, is_note
from zidara_journal.campaign.journal import Played
from zidara_journal.edition.chronicle import Chronicle
from zidara_journal.edition.pages import Page, stem, title_of, why_hidden
from zidara_journal.edition.wiki import Wiki
from zidara_journal.notes.comments import without_comments
from zidara_journal.notes.note import Body, Note, Reading, read_notes
from zidara_journal.notes.slugs import Slugs
from zidara_journal.problems import Problem
from zidara_journal.rules.board import PARTY, Board
from zidara_journal.rules.display import Sheet
from zidara_journal.rules.names import mentions, names_of, unlinked

# Notes that `serve` has read and knows to be unchanged, for each way of reading them.
ReadNotes = dict[Reading, dict[str, Note]]


def recap_url(number: int) -> str:
    return f"recaps/{number:03}.html"


class Sources:
    def __init__(
        self, campaign: Campaign, now: Board, gm: bool, already_read: ReadNotes | None = None
    ) -> None:
        self.campaign, self.now, self.gm = campaign, now, gm
        self.already_read = {} if already_read is None else already_read
        self.marks = campaign.settings.marks()
        self.warnings: list[Problem] = []
        # For each side, the page of its sheet, and a bare one if players get only that.
        self.side_pages: dict[str, list[Page]] = {}

    def say(self, text: str, gm: bool) -> str:
        """Only a link needs the notes, so most commands never read them."""
        if "[" in text:
            return self.wiki.say(text, gm)
        return text if gm else without_comments(text, self.marks).strip()

    def chronicle(self) -> Chronicle:
        def address_in(text: str) -> str:
            return self.wiki.address_in(text) if "[[" in text else ""

        campaign = self.campaign
        return Chronicle(
            campaign.rules, campaign.rule_settings, self.now, self.gm, self.say, address_in
        )

    @cached_property
    def urls(self) -> dict[str, str]:
        """The page of each side that this audience may see."""
        slugs, view = Slugs("index"), self._bare(self.now, self.gm).view(self.now)
        is_played = (
            self.now != self.campaign.rules.empty_board
            or self.campaign.history
            or self.campaign.plan.text
        )
        return {
            id: "party.html" if id == PARTY else f"factions/{slugs.new(sheet.name, 'faction')}.html"
            for id, sheet in view.items()
            if is_played
        }

    @cached_property
    def wiki(self) -> Wiki:
        campaign, settings = self.campaign, self.campaign.settings
        files = campaign_files(campaign.root, settings.exclude)
        sheets = campaign.roster.by_id(self.now)
        bodies = {each.file: Body(each.body, each.body_line) for each in sheets.values()}
        entries = [played.entry for played in campaign.history]
        edited = (entry for entry in entries if not entry.is_drafted("recap"))
        bodies |= {entry.file: Body(entry.recap, entry.recap_line) for entry in edited}
        ours, undone = (
            {*bodies, *(entry.file for entry in entries)},
            f"{campaign.journal}/{UNDONE}/",
        )
        files = [file for file in files if file not in ours and not file.startswith(undone)]
        note_files = list(filter(is_note, files))
        notes = self._read(note_files, bodies)
        says_so = any(notes[file].says_publish for file in note_files)
        only_marked = settings.publish == "marked" or (not settings.publish and says_so)
        pages = [
            *self._side_pages(notes),
            *(self._recap_page(each, notes) for each in campaign.history),
        ]
        for file in note_files:
            note = notes[file]
            hidden = why_hidden(file, note, self.marks, only_marked)
            title, *aliases = map(self._words, (title_of(file, note), *note.aliases))
            note = (
                note._replace(tags=[tag for tag in map(self._words, note.tags) if tag])
                if note.tags
                else note
            )
            pages.append(Page(file, note, title or stem(file), "", hidden, tuple(aliases)))
            for line, what, mend in note.faults:
                self.warnings.append(
                    Problem(file, line, what, f"{mend} Until then it is withheld.", True)
                )
        return Wiki(campaign.root, pages, files, self.marks, self.gm, campaign.cache)

    def _words(self, text: str) -> str:
        return unlinked(without_comments(text, self.marks)).strip()

    def _read(self, files: list[str], bodies: dict[str, Body]) -> dict[str, Note]:
        root, properties = self.campaign.root, self.campaign.settings.properties
        reading = Reading(self.marks.words, self.gm, (root / ".obsidian").is_dir(), properties)
        kept = self.already_read.setdefault(reading, {})
        unread = [file for file in files if file not in kept]
        notes = read_notes(root, unread, bodies, reading, self.campaign.cache)
        kept |= {file: notes[file] for file in unread}
        return kept | notes

    def _bare(self, now: Board, gm: bool) -> Chronicle:
        """Views that need no notes, for deciding which pages there are."""

        def say(text: str, gm: bool) -> str:
            return unlinked(text) if gm else self._words(text)

        return Chronicle(self.campaign.rules, self.campaign.rule_settings, now, gm, say)

    def _side_pages(self, notes: dict[str, Note]) -> Iterable[Page]:
        public, sheets = (
            self._bare(self.now, False).view(self.now),
            self.campaign.roster.by_id(self.now),
        )
        for id, side in (
            self.now.sides().items()
            if self.urls or self.now.factions or self.now.party.file
            else ()
        ):
            file = sheets[id].file if id in sheets else ""
            mark = sheets[id].hidden if id in sheets else ""
            seen, url = public.get(id), self.urls.get(id, "withheld")
            if not seen:
                why = mark or "players don't know of this faction"
            else:
                why = mark or "players know this faction only by name" * seen.masked
            aliases = (
                *side.aliases,
                *(names_of(self.now.sheets[id]) if id in self.now.sheets else ()),
            )
            name = seen.name if seen and not why else side.name
            pages = [Page(file or f"{id}.sheet", notes.get(file, Note()), name, url, why, aliases)]
            if seen and why and not self.gm:
                # It is on the board, so its name is a link, though its sheet's prose is withheld.
                pages.append(Page(f"{id}.known", Note(), seen.name, url))
            self.side_pages[id] = pages
            yield from pages

    def _recap_page(self, played: Played, notes: dict[str, Note]) -> Page:
        entry = played.entry
        note = notes.get(entry.file, Note())
        why = ""
        if entry.file in notes:
            why = self.marks.in_front(entry.front) or self.marks.in_hash_tags(entry.recap) or ""
            why = why or ("it has a slip in a key" if self.marks.near_miss(entry.front) else "")
            public = self._public_text(played, note)
            if not why and (names := mentions(public, self.hidden_since(played))):
                why = f"it names {names[0]}, which was hidden afterwards"
                mend = "Players get the drafted recap until you reword it."
                self.warnings.append(
                    Problem(
                        entry.file,
                        entry.recap_line,
                        f"This recap names {names[0]}, which is now hidden.",
                        mend,
                        True,
                    )
                )
        return Page(
            entry.file,
            note,
            f"{self.campaign.rules.round} {entry.number}".capitalize(),
            recap_url(entry.number),
            why,
        )

    def _public_text(self, played: Played, note: Note) -> str:
        if self.gm:
            body = Body(played.entry.recap, played.entry.recap_line)
            reading = Reading(self.marks.words, False, False, ())
            note = read_notes(self.campaign.root, [], {"": body}, reading, self.campaign.cache)[""]
        return " ".join((note.text, *re.findall(r'(?:alt|title)="([^"]*)"', note.html)))

    def hidden_since(self, played: Played) -> list[str]:
        """The names and the world changes that players could see at that downtime, and can't now."""
        then, now = self._bare(played.board, False), self._bare(self.now, False)
        number = played.entry.number
        told = ((then.tell(step, number), now.tell(step, number)) for step in played.steps)
        names = [was.world.rstrip(".") for was, is_now in told if was and was.world and not is_now]
        for board in (played.opening, played.board):
            still = now.view(board)
            for id, sheet in then.view(board).items():
                if id in still:
                    kept = _named(still[id])
                    names += [name for key, name in _named(sheet).items() if key not in kept]
                if id not in still or still[id].masked > sheet.masked:
                    own = (*names_of(board.side(id)), *names_of(self.now.side(id)))
                    names += [name for name in own if id not in still or name != still[id].name]
        return names


def _named(sheet: Sheet) -> dict[str, str]:
    named = {each.id: each.name for each in sheet.tracks}
    named |= {each.id: each.name for each in sheet.held if each.id}
    return named | {each.text: each.text.rstrip(".") for each in sheet.revealed}
