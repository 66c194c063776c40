"""Gathering everything that could be a page: the notes, the sheets' prose and the edited recaps."""

from collections.abc import Iterable
from functools import cached_property

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.folder import campaign_files, is_note
from zidara_journal.campaign.journal.entry import Entry
from zidara_journal.campaign.journal.entry_files import UNDONE
from zidara_journal.campaign.journal.history import Played
from zidara_journal.campaign.obsidian import keeps_line_breaks
from zidara_journal.edition.marked_files import marks_on_files
from zidara_journal.edition.media import is_media
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.edition.wiki.index import Index, index_of
from zidara_journal.edition.wiki.pages import Page, stem, title_of
from zidara_journal.edition.wiki.wiki import Wiki
from zidara_journal.edition.writer.grammar import other_forms, short_names
from zidara_journal.marks.answers import EVERY_NOTE
from zidara_journal.marks.files import whole
from zidara_journal.marks.labels import Mark
from zidara_journal.marks.plain import without_marks
from zidara_journal.marks.spans.spans import without_spans
from zidara_journal.notes.body import slots_in
from zidara_journal.notes.note import Note, Read, Reading, Source, faulty
from zidara_journal.notes.read_all import Meanwhile, read_all
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.rules.board import PARTY, Board
from zidara_journal.rules.views.display import Sheet
from zidara_journal.text.files import read_bytes
from zidara_journal.text.names import mentions, unlinked
from zidara_journal.text.slugs import Slugs
from zidara_journal.text.yaml.reader import Document

# Notes that `serve` has read and knows to be unchanged, for each way of reading them.
ReadNotes = dict[tuple[Reading, str], dict[str, Read]]


def recap_url(number: int) -> str:
    return f"recaps/{number:03}.html"


class Sources:
    """It knows what is withheld, and why. Of that, the wiki that it makes holds nothing."""

    def __init__(
        self,
        campaign: Campaign,
        now: Board,
        gm: bool,
        already_read: ReadNotes | None = None,
        meanwhile: Meanwhile = None,
    ) -> None:
        self.campaign, self.now, self.gm, self._meanwhile = campaign, now, gm, meanwhile
        self.already_read = {} if already_read is None else already_read
        self.settings, self.labels = campaign.settings, campaign.settings.labels()
        self.warnings: list[Problem] = []
        # For each side, the page of its sheet, and a bare one if players get only that.
        self.side_pages: dict[str, list[Page]] = {}

    def say(self, text: str, gm: bool) -> str:
        """Only a link needs the notes, so most commands never read them."""
        said = text if gm else self.public(text)
        return self.wiki.without_links(said, gm) if "[" in said else said

    def public(self, text: str) -> str:
        return without_marks(text, self.labels, self._shown_everywhere).strip()

    @cached_property
    def _shown_everywhere(self) -> frozenset[str]:
        return self.settings.marks.shown_in(EVERY_NOTE)

    @cached_property
    def viewer(self) -> CampaignViewer:
        def address_in(text: str) -> str:
            return self.wiki.address_in(text) if "[[" in text else ""

        return CampaignViewer(self.campaign, self.now, self.gm, self.say, address_in)

    @cached_property
    def urls(self) -> dict[str, str]:
        """The page of each side that this viewer may see."""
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
        pages = [page for page in self.pages if self.gm or not page.hidden]
        withheld = set() if self.gm else set(self.withheld_media)
        media = [file for file in self.files if is_media(file) and file not in withheld]
        root, cache = self.campaign.root, self.campaign.cache
        return Wiki(
            root,
            pages,
            media,
            self._is_withheld,
            self.labels,
            self.gm,
            cache,
            self.settings.properties,
            self.settings.marks,
        )

    @cached_property
    def pages(self) -> list[Page]:
        """Those that players don't get, too."""
        for file, read in self.read.items():
            for line, what, mend in read.findings.faults:
                mend = f"{mend} Until then it is withheld."
                self.warnings.append(Problem(file, line, what, mend, warning=True))
        return [
            *self._side_pages(),
            *map(self._recap_page, self.campaign.history),
            *(self._note_page(f) for f in self.files if is_note(f) and not self.is_drawing(f)),
        ]

    def is_drawing(self, file: str) -> bool:
        """Excalidraw keeps a drawing's data in a note."""
        return file.lower().endswith(".excalidraw.md") or self.read[file].findings.is_drawing

    @cached_property
    def files(self) -> list[str]:
        """The notes and their images: all but the sheets and the journal."""
        campaign = self.campaign
        ours = {*self._bodies, *(played.entry.file for played in campaign.history)}
        undone = f"{campaign.journal}/{UNDONE}/"
        files = campaign_files(campaign.root, self.settings.exclude)
        return [file for file in files if file not in ours and not file.startswith(undone)]

    @cached_property
    def marks(self) -> dict[str, list[Mark]]:
        """The marks on each whole file, answered or not."""
        found = {
            sheet.file: list(sheet.marks) for sheet in self.campaign.roster.by_id(self.now).values()
        }
        found |= {
            played.entry.file: self.marks_on(played.entry) for played in self.campaign.history
        }
        own = {file: read.findings.marks for file, read in self.read.items()}
        files = [file for file in self.files if is_note(file) or is_media(file)]
        return marks_on_files(self.campaign, files, own, found)

    def marks_on(self, entry: Entry) -> list[Mark]:
        return [
            *whole.in_front(Document(entry.file, dict(entry.front)), self.labels),
            *whole.in_text(entry.recap, self.labels, entry.recap_line),
            *whole.in_body(entry.recap, self.labels, entry.recap_line),
        ]

    @cached_property
    def only_marked(self) -> bool:
        """Whether a note has to say “publish: true”."""
        says_so = (read.findings.says_publish for read in self.read.values())
        return self.settings.publish == "marked" or (not self.settings.publish and any(says_so))

    @cached_property
    def withheld_media(self) -> list[str]:
        return [file for file in self.files if is_media(file) and self._why_marked(file)]

    @cached_property
    def withheld_index(self) -> Index:
        return index_of((page for page in self.pages if page.hidden), self.withheld_media)

    def _is_withheld(self, target: str, source: str) -> bool:
        """A link to nothing may still spell out a secret folder."""
        if self.withheld_index.find(target, source):
            return True
        return any(
            mark.sure or mark.form == "folder"
            for mark in whole.in_path(f"{target}.md", self.labels)
        )

    def _why_marked(self, file: str) -> str:
        return self.settings.marks.why(self.marks[file], file) if self.marks.get(file) else ""

    def _note_page(self, file: str) -> Page:
        note, findings = self.read[file]
        why = "it has a fault" if findings.faults else self._why_marked(file)
        if self.only_marked and not findings.says_publish:
            why = why or "it doesn't say “publish: true”"
        title, *aliases = map(self._words, (title_of(file, note), *note.aliases))
        if note.tags:
            note = note._replace(tags=[tag for tag in map(self._words, note.tags) if tag])
        return Page(file, note, title or stem(file), "", why, tuple(aliases))

    def _words(self, text: str) -> str:
        return unlinked(without_spans(text, self.labels)).strip()

    @cached_property
    def _bodies(self) -> dict[str, Source]:
        """The prose of the sheets and of the edited recaps."""
        sheets = self.campaign.roster.by_id(self.now).values()
        bodies = [(each.file, each.body, each.body_line) for each in sheets]
        entries = (played.entry for played in self.campaign.history)
        bodies += [(e.file, e.recap, e.recap_line) for e in entries if not e.is_drafted("recap")]
        shown_in = self.settings.marks.shown_in
        return {file: Source(text.encode(), shown_in(file), line) for file, text, line in bodies}

    @cached_property
    def reading(self) -> Reading:
        breaks = keeps_line_breaks(self.campaign.root)
        return Reading(self.labels.words, self.gm, breaks, self.settings.properties)

    @cached_property
    def read(self) -> dict[str, Read]:
        root, answers, reading = self.campaign.root, self.settings.marks, self.reading
        kept = self.already_read.setdefault((reading, repr(answers.show)), {})
        notes, unread = list(filter(is_note, self.files)), dict(self._bodies)
        for file in (file for file in notes if file not in kept):
            try:
                unread[file] = Source(read_bytes(root, file), answers.shown_in(file))
            except CampaignError as error:
                kept[file] = faulty(error)
        fresh = read_all(unread, reading, self.campaign.cache, self._meanwhile)
        kept |= {file: read for file, read in fresh.items() if file not in self._bodies}
        return {file: kept[file] for file in notes} | fresh

    def _bare(self, now: Board, gm: bool) -> CampaignViewer:
        """Views that need no notes, for deciding which pages there are."""

        def say(text: str, gm: bool) -> str:
            return unlinked(text) if gm else unlinked(self.public(text)).strip()

        return CampaignViewer(self.campaign, now, gm, say)

    def _side_pages(self) -> Iterable[Page]:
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
                why = mark or ("players know this faction only by name" if seen.masked else "")
            aliases = (
                *side.aliases,
                *(self.now.sheets[id].names() if id in self.now.sheets else ()),
            )
            name = seen.name if seen and not why else side.name
            note = self.read.get(file, Read()).note
            pages = [Page(file or f"{id}.sheet", note, name, url, why, aliases, former=side.former)]
            if seen and why and not self.gm:
                # It is on the board, so its name is a link, though its sheet's prose is withheld.
                former = () if seen.masked else side.former
                pages.append(Page(f"{id}.known", Note(), seen.name, url, former=former))
            self.side_pages[id] = pages
            yield from pages

    def _recap_page(self, played: Played) -> Page:
        entry = played.entry
        note = self.read.get(entry.file, Read()).note
        why = ""
        if entry.file in self.read:
            why = self._why_marked(entry.file)
            if whole.near_miss(entry.front, self.labels):
                why = why or "it has a slip in a key"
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
            body = {"": self._bodies[played.entry.file]}
            reading = Reading(self.labels.words, False, False, ())
            note = read_all(body, reading, self.campaign.cache)[""].note
        slots = slots_in(note.body)
        captions = (slot.values.get(name, "") for slot in slots for name in ("alt", "title"))
        return " ".join((note.text, *captions))

    def hidden_since(self, played: Played) -> list[str]:
        """The names and the world changes that players could see at that downtime, and can't now."""
        then, now = self._bare(played.board, False), self._bare(self.now, False)
        number = played.entry.number
        told = ((then.line(step, number), now.line(step, number)) for step in played.steps)
        names = [
            was.world.rstrip(".")
            for was, is_now in told
            if was and was.world and not (is_now and is_now.world)
        ]
        for board in (played.opening, played.board):
            still = now.view(board)
            for id, sheet in then.view(board).items():
                if id in still:
                    kept = _named(still[id])
                    names += [name for key, name in _named(sheet).items() if key not in kept]
                if id not in still or still[id].masked > sheet.masked:
                    own = (*board.side(id).names(), *self.now.side(id).names())
                    own += tuple(short_names([sheet.name]).values()) if id not in still else ()
                    names += [name for name in own if id not in still or name != still[id].name]
        forms = [form for name in names for form in other_forms(name)]
        return [*names, *forms]


def _named(sheet: Sheet) -> dict[str, str]:
    named = {each.id: each.name for each in sheet.tracks}
    named |= {each.id: each.name for each in sheet.held if each.id}
    return named | {each.text: each.text.rstrip(".") for each in sheet.revealed}
