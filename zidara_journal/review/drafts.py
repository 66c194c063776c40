"""Text that isn't saved yet, as players would get it."""

from typing import NamedTuple

from zidara_journal.edition.sources import Sources
from zidara_journal.notes.note import NoteFile, read_note
from zidara_journal.wiki.pages import Page


class DraftPage(NamedTuple):
    page: Page
    # Why each part that players don't get is withheld.
    withheld: list[str]


def draft_page(sources: Sources, file: str, text: str) -> DraftPage:
    """The page that unsaved text would make. `sources` is the players'."""
    answers = sources.answers
    source = NoteFile(text.encode(), answers.shown_in(file))
    read = read_note(source, sources.texts.reading)
    if hidden := sources.mentions.hidden_in(read.note, file):
        read = read_note(source._replace(hidden=hidden), sources.texts.reading)
    page, findings = sources.note_page(file, read), read.findings
    if saved := next((each for each in sources.pages if each.file == file), None):
        page.url = saved.url
        # A sheet's keys and an entry's aren't a note's, and have been judged already.
        page.hidden = page.hidden if file in sources.files else saved.hidden
    page.hidden = next((what.rstrip(".") for _, what, _ in findings.faults), page.hidden)
    parts = answers.standing(findings.parts, file)
    return DraftPage(page, list(dict.fromkeys(map(answers.reason, parts))))
