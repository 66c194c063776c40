"""Gathering everything that could be a page: the notes, the sheets' prose and the edited recaps."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property, lru_cache

from zidara_journal.audience import TABLE, Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal.entry import Entry
from zidara_journal.campaign.journal.history import Played
from zidara_journal.edition.access import access_for
from zidara_journal.edition.chapter import recap_url
from zidara_journal.edition.game_pages import side_pages, why_outdated
from zidara_journal.edition.mentions import Mentions
from zidara_journal.edition.saved_markers import SavedMarkers
from zidara_journal.edition.texts import ReadNotes, Texts
from zidara_journal.edition.viewer import CampaignViewer, bare_viewer
from zidara_journal.marks.answers import EVERY_NOTE, for_whom
from zidara_journal.marks.files import whole
from zidara_journal.marks.files.verdict import Said, Verdicts
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.plain import without_marks
from zidara_journal.marks.spans.spans import without_spans
from zidara_journal.media import is_media
from zidara_journal.notes.note import Note, ParsedNote
from zidara_journal.problems import Problem
from zidara_journal.records import Records
from zidara_journal.rules.board import PARTY, Board
from zidara_journal.text.files import Parts
from zidara_journal.text.names import unlinked
from zidara_journal.text.slugs import Slugs
from zidara_journal.text.yaml.reader import Document
from zidara_journal.wiki.index import Index, index_of
from zidara_journal.wiki.pages import Page, stem, title_of
from zidara_journal.wiki.survey import Survey
from zidara_journal.wiki.wiki import Wiki

OPENING = 300


class Sources:
    """It knows what is withheld, and why. Of that, the wiki that it makes holds nothing."""

    def __init__(
        self,
        campaign: Campaign,
        now: Board,
        audience: Audience,
        already_read: ReadNotes | None = None,
        table: "Sources | None" = None,
    ) -> None:
        """A player's stand on the `table`'s, and share its work."""
        self.campaign, self.now, self.audience = campaign, now, audience
        self.settings, self.labels = campaign.settings, campaign.vault.labels
        self.answers = self.settings.marks.as_for(audience)
        self.table = table or (
            Sources(campaign, now, TABLE, already_read) if audience.player else None
        )
        if self.table:
            self.texts: Texts = self.table.texts
            self.verdicts: Verdicts = self.table.verdicts.as_for(audience)
        else:
            self.texts = Texts(
                campaign, now, audience, {} if already_read is None else already_read
            )
            self.verdicts = campaign.vault.verdicts(self.said_by)
        self.warnings: list[Problem] = []
        self.saved_markers = SavedMarkers(campaign.vault, audience, self.warnings)
        # For each side, the page of its sheet, and a bare one if players get only that.
        self.side_pages: dict[str, list[Page]] = {}

    def say(self, text: str, audience: Audience) -> str:
        """Only a link needs the notes, so most commands never read them."""
        if self.table and audience == TABLE:
            return self.table.say(text, audience)
        said = text if audience.is_gm else self.public(text)
        return self.wiki.without_links(said, audience) if "[" in said else said

    def public(self, text: str) -> str:
        return without_marks(text, self.labels, self.shown_everywhere).strip()

    @cached_property
    def shown_everywhere(self) -> frozenset[str]:
        return self.answers.shown_in(EVERY_NOTE)

    @cached_property
    def viewer(self) -> CampaignViewer:
        def address_in(text: str) -> str:
            if "[[" not in text:
                return ""
            public = without_marks(text, self.labels, frozenset())
            return self.wiki.address_in(self.audience.gets(text, public))

        return CampaignViewer(self.campaign, self.now, self.audience, self.say, address_in)

    @cached_property
    def urls(self) -> dict[str, str]:
        """The page of each side that this viewer may see."""
        slugs, view = (
            Slugs("index"),
            bare_viewer(self.campaign, self.now, self.audience).view(self.now),
        )
        return {
            id: "party.html" if id == PARTY else f"factions/{slugs.new(sheet.name, 'faction')}.html"
            for id, sheet in view.items()
            if self._is_played
        }

    @property
    def _is_played(self) -> bool:
        """A folder of notes, with only the blank sheet that it was given for the party, is not."""
        campaign, party = self.campaign, self.now.party
        is_named = party.name != campaign.rules.empty_board.party.name
        has_prose = campaign.roster.party and campaign.roster.party.body.strip()
        is_filled_in = is_named or has_prose or any(party.items())
        return bool(self.now.factions or campaign.history or campaign.plan.text or is_filled_in)

    @cached_property
    def wiki(self) -> Wiki:
        audience, settings = self.audience, self.settings
        pages = [page for page in self.pages if audience.may_know(not page.hidden)]
        media = audience.gets(list(filter(is_media, self.files)), self._public_media)
        basis = self.texts.reading, settings.properties
        shared = self.table.wiki.records if self.table else None
        records = Records(self.campaign.cache, audience.name, basis, shared)
        access = access_for(
            self.campaign, audience, self._is_withheld, self.withheld_index, self.saved_markers
        )
        return Wiki(pages, media, audience, access, records, settings.properties)

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.wiki)

    @cached_property
    def pages(self) -> list[Page]:
        """Those that players don't get, too."""
        for page in self._pages:
            if read := self._reread.get(page.file):
                page.note = self._unmarked(read.note)
                page.title = page.title if page.url else self._title_of(page.file, read.note)
        return self._pages

    @cached_property
    def _pages(self) -> list[Page]:
        """As they are before the names of hidden notes are taken out of their links."""
        for file, read in self.read.items():
            for line, what, mend in read.findings.faults:
                mend = f"{mend} Until then it is withheld."
                self.warnings.append(Problem(file, line, what, mend, warning=True))
        return [
            *self._side_pages(),
            *map(self._recap_page, self.campaign.history),
            *(self._page_of(file) for file in self.notes if not self.is_drawing(file)),
        ]

    def _is_shared(self, file: str) -> bool:
        """Whether it is a plain note of the table's, with nothing in it for one player."""
        page = self.table.wiki.pages.get(file) if self.table else None
        is_plain = page and page.folder and page.folder.own is not page
        return bool(is_plain) and file not in self.texts.readers

    def _page_of(self, file: str) -> Page:
        """A player's starts from the table's where it can, with all that has been worked out for it."""
        if not (self.table and self._is_shared(file)) or file in self.table._reread:
            return self.note_page(file, self.read[file])
        page = copy(self.table.wiki.pages[file])
        page.url, page.folder = "", None
        return page

    @cached_property
    def _reread(self) -> dict[str, ParsedNote]:
        """The public pages that link to a hidden note, which only reading them all can tell."""
        public = [page for page in self._pages if not page.hidden and page.file in self.read]
        if self.table:
            # Less is hidden from one player, so a page that they share with the table has no more.
            public = [
                e for e in public if e.file in self.table._reread or not self._is_shared(e.file)
            ]
        linking = {page.file: self.mentions.hidden_in(page.note, page.file) for page in public}
        return self.texts.read_for(self.audience, {file: e for file, e in linking.items() if e})

    @cached_property
    def mentions(self) -> Mentions:
        public = index_of((page for page in self._pages if not page.hidden), self._public_media)
        return Mentions(public, self._is_withheld, self.settings.marks)

    @cached_property
    def _public_media(self) -> list[str]:
        withheld = set(self.withheld_media)
        return [file for file in self.files if is_media(file) and file not in withheld]

    def parts_of(self, file: str) -> Sequence[Mark]:
        """The marks on parts of it, answered or not."""
        return (self._reread.get(file) or self.read.get(file, ParsedNote())).findings.parts

    def own_words(self, file: str) -> str:
        """How its prose starts, unless that is its template's."""
        note = self.read.get(file, ParsedNote()).note
        opening = note.opening or note.text[:OPENING]
        return opening if self._openings[opening] <= 2 or len(self._openings) == 1 else ""

    @cached_property
    def _openings(self) -> Counter[str]:
        return Counter(note.opening or note.text[:OPENING] for note, _ in self.read.values())

    def is_drawing(self, file: str) -> bool:
        """Excalidraw keeps a drawing's data in a note."""
        return file.lower().endswith(".excalidraw.md") or self.read[file].findings.is_drawing

    @property
    def files(self) -> list[str]:
        return self.texts.files

    @property
    def notes(self) -> list[str]:
        return self.texts.notes

    @cached_property
    def read(self) -> dict[str, ParsedNote]:
        texts, player = self.texts, self.audience.player
        own = [file for file, names in texts.readers.items() if player in names] if player else ()
        return texts.read | texts.read_for(self.audience, dict.fromkeys(own, frozenset()))

    def marks_on(self, file: str) -> list[Mark]:
        """Those on all of it, answered or not. A sheet's or an entry's name is ours to judge."""
        ours = self._ours.get(file)
        return self.verdicts.marks_on(file) if ours is None else list(ours.marks)

    def said_by(self, file: str) -> Said:
        return self._ours.get(file) or self.read.get(file, ParsedNote()).findings.said

    @cached_property
    def _ours(self) -> dict[str, Said]:
        """What the sheets and the entries say of themselves."""
        sheets = self.campaign.roster.by_id(self.now).values()
        entries = (played.entry for played in self.campaign.history)
        return {e.file: Said(e.marks) for e in sheets} | {
            e.file: Said(self.marks_in(e)) for e in entries
        }

    def marks_in(self, entry: Entry) -> list[Mark]:
        front, parts = (
            Document(entry.file, dict(entry.front)),
            Parts("", 1, entry.recap, entry.recap_line),
        )
        return whole.in_file(front, parts, self.labels, self.campaign.vault.listed)

    @cached_property
    def only_marked(self) -> bool:
        """Whether a note has to say “publish: true”."""
        says_so = (read.findings.says_publish for read in self.read.values())
        return self.settings.publish == "marked" or (not self.settings.publish and any(says_so))

    @cached_property
    def withheld_media(self) -> list[str]:
        return [file for file in self.files if is_media(file) and self.verdicts.why_marked(file)]

    @cached_property
    def withheld_index(self) -> Index:
        return index_of((page for page in self._pages if page.hidden), self.withheld_media)

    def _is_withheld(self, target: str, source: str) -> bool:
        """A link to nothing may still spell out a secret folder."""
        if self.withheld_index.find(target, source):
            return True
        return any(
            mark.sure or mark.form == "folder"
            for mark in whole.in_path(f"{target}.md", self.labels)
        )

    def note_page(self, file: str, read: ParsedNote) -> Page:
        note, findings = read
        why = self.verdicts.why_hidden(file, self.only_marked, findings.said)
        aliases = tuple(_plain(each, self.labels) for each in note.aliases)
        page = Page(file, self._unmarked(note), self._title_of(file, note), "", why, aliases)
        return self._addressed(page, self.verdicts.marks_on(file, findings.said))

    def _addressed(self, page: Page, marks: Sequence[Mark]) -> Page:
        if self.labels.players.names and any(mark.readers for mark in marks):
            page.for_whom = for_whom(marks, self.answers.shown_in(page.file), self.audience)
        return page

    def _unmarked(self, note: Note) -> Note:
        tags = [tag for each in note.tags if (tag := _plain(each, self.labels))]
        return note._replace(tags=tags) if note.tags else note

    def _title_of(self, file: str, note: Note) -> str:
        return _plain(title_of(file, note), self.labels) or stem(file)

    def _side_pages(self) -> Iterable[Page]:
        for id, page, known in (
            side_pages(self.campaign, self.now, self.audience, self.urls) if self._is_played else ()
        ):
            page.note = self.read.get(page.file, ParsedNote()).note
            self._addressed(page, self.marks_on(page.file) if page.file in self._ours else ())
            self.side_pages[id] = [page, *known]
            yield from self.side_pages[id]

    def _recap_page(self, played: Played) -> Page:
        entry = played.entry
        note, why = self.read.get(entry.file, ParsedNote()).note, ""
        if entry.file in self.read:
            why = self.answers.why(self.marks_on(entry.file), entry.file)
            why = why or why_outdated(
                self.campaign,
                played,
                self.now,
                self.texts.as_the_table_reads(entry.file),
                self.warnings,
            )
        title = f"{self.campaign.rules.round} {entry.number}".capitalize()
        return Page(entry.file, note, title, recap_url(entry.number), why)


@lru_cache(maxsize=1 << 15)
def _plain(name: str, labels: Labels) -> str:
    """The desk asks for every title and tag again after each save."""
    return unlinked(without_spans(name, labels)).strip()
