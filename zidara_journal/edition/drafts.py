"""Text that isn't saved yet, as players would get it."""

from typing import NamedTuple

from zidara_journal.edition.sources import Sources
from zidara_journal.edition.wiki.pages import Page, title_of
from zidara_journal.marks.files.whole import in_path
from zidara_journal.notes.note import Source, read_note


class Draft(NamedTuple):
    page: Page
    # Why each part that players don't get is withheld.
    withheld: list[str]


def draft_page(sources: Sources, file: str, text: str) -> Draft:
    """`sources` is the players'."""
    answers = sources.settings.marks
    note, findings = read_note(Source(text.encode(), answers.shown_in(file)), sources.reading)
    saved = next((page for page in sources.pages if page.file == file), None)
    if saved and file not in sources.files:
        # A sheet's keys and an entry's aren't a note's, and have been judged already.
        why = saved.hidden
    else:
        why = answers.why([*in_path(file, sources.labels), *findings.marks], file)
        if sources.only_marked and not findings.says_publish:
            why = why or "it doesn't say “publish: true”"
    why = next((what.rstrip(".") for _, what, _ in findings.faults), why)
    page = Page(file, note, title_of(file, note), saved.url if saved else "", why)
    parts = answers.standing(findings.parts, file)
    return Draft(page, list(dict.fromkeys(map(answers.reason, parts))))
