"""What can be found and previewed. A new kind of page needs only a function in `KINDS`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from zidara_journal.edition.edition import Edition
from zidara_journal.edition.story.episodes import episodes_of
from zidara_journal.records import Kept, reads
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.display import Sheet
from zidara_journal.wiki.pages import Page, stem


class Document(NamedTuple):
    url: str
    title: str
    # Shown beside the title.
    kind: str
    text: str
    # How its prose starts, where that is a better preview than the start of its text.
    opening: str = ""
    # Other names that it goes by. They rank just after titles.
    names: Sequence[str] = ()
    # Words that find it without being its name or in its text.
    keywords: Sequence[str] = ()
    # The note that it shows, whose properties are searched, and whose sections links may lead to.
    file: str = ""


def sheet_text(edition: Edition, sheet: Sheet) -> str:
    prose = edition.profiles[sheet.id].prose
    lines = [each.name for each in sheet.tracks] + [each.name for each in sheet.held]
    lines += [f"{each.label}: {each.text}" for each in sheet.facts]
    lines += [each.text for each in sheet.revealed]
    text = edition.survey.words_on(prose) if prose else ""
    return " ".join(filter(None, (sheet.want, text, " · ".join(lines), sheet.secret)))


def _sides(edition: Edition) -> Iterator[Document]:
    """A sheet's file name isn't among its names: it is in no address, and may be a secret."""
    for id, sheet in edition.board.items():
        profile = edition.profiles[id]
        kind = edition.game.party.title() if id == PARTY else "Faction"
        text = sheet_text(edition, sheet)
        yield Document(
            profile.url, sheet.name, kind, text, names=profile.aliases, file=_file_of(profile.prose)
        )


def _episodes(edition: Edition) -> Iterator[Document]:
    for each in reversed(episodes_of(edition)):
        names, words, opening = [each.label], [each.date], ""
        if page := each.page:
            names += [*page.aliases, page.title]
            words, opening = [*words, each.played, *page.tags], page.opening
        page = each.chapter.prose if each.chapter else page
        text = edition.survey.words_on(page) if page else each.text
        # An edited recap need not name all that the record under it does.
        record = [line.summary for line in each.chapter.told] if each.chapter and page else []
        text = " ".join((text, *record))
        yield Document(
            each.url, each.title, each.label, text, opening, names, words, _file_of(page)
        )


def _notes(edition: Edition) -> Iterator[Document]:
    wiki = edition.wiki
    sessions = {session.page for _, session in edition.sessions}
    for page in (each for each in wiki.notes if each not in sessions):
        names, file = list(page.aliases), stem(page.file)
        # A folder's own note has the folder's name, or one such as “index” that tells nothing.
        if page.folder and page.folder.own is page:
            file = page.folder.name
        if file != page.title:
            names.append(wiki.say(file))
        kind = page.folder.name if page.folder else ""
        text, opening = edition.survey.words_on(page), edition.survey.opening_of(page)
        yield Document(page.url, page.title, kind, text, opening, names, page.tags, page.file)


def _threads(edition: Edition) -> Iterator[Document]:
    """Those with a track are found on their sides' pages."""
    if text := " ".join(each.text for each in edition.threads if not each.track):
        yield Document("threads.html", "Open threads", "", text)


def words_in(html: bytes) -> str:
    """Those of one of our own pages, without its frame."""
    main = html.decode().partition("<main")[2].partition(">")[2].partition("</main>")[0]
    return Markup(main.replace("><", "> <")).striptags()


def _file_of(page: Page | None) -> str:
    return page.file if page else ""


KINDS = {"sides": _sides, "episodes": _episodes, "notes": _notes, "threads": _threads}


def documents_of(edition: Edition) -> list[Document]:
    def of_the_game(kind: str) -> list[Document]:
        reads("story")
        return list(KINDS[kind](edition))

    # The notes' words are kept already, in their surveys.
    kinds = KINDS.keys() - {"notes"}
    kept = Kept(edition.wiki.records, "documents", kinds, of_the_game, list[Document])
    every = (kept[kind] if kind in kinds else find(edition) for kind, find in KINDS.items())
    return [document for documents in every for document in documents]
