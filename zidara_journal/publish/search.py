"""The search index and the link previews: scripts, because a page on disk can't fetch data."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.edition.edition import Chapter, Edition
from zidara_journal.publish.renderer import quoted
from zidara_journal.rules.display import Sheet

SUMMARY = 220


class Document(NamedTuple):
    url: str
    title: str
    kind: str
    # Other names that it goes by.
    names: str
    text: str


def summary(text: str) -> str:
    if len(text) <= SUMMARY:
        return text
    start = text[:SUMMARY]
    return (start.rpartition(" ")[0] or start).rstrip(",;:.") + "…"


def story_text(chapter: Chapter) -> str:
    if chapter.prose:
        return chapter.prose.text
    return " ".join(told.story for paragraph in chapter.draft for told in paragraph)


def sheet_text(edition: Edition, sheet: Sheet) -> str:
    prose = edition.profiles[sheet.id].prose
    lines = [each.name for each in sheet.tracks] + [each.name for each in sheet.held]
    lines += [f"{each.label}: {each.text}" for each in sheet.facts]
    lines += [each.text for each in sheet.revealed]
    return " ".join(
        filter(None, (sheet.want, prose.text if prose else "", " · ".join(lines), sheet.secret))
    )


def _documents(edition: Edition) -> Iterator[Document]:
    for id, sheet in edition.board.items():
        kind = edition.game.party.title() if id == "party" else "Faction"
        yield Document(edition.profiles[id].url, sheet.name, kind, "", sheet_text(edition, sheet))
    for chapter in reversed(edition.chapters):
        kind = f"{edition.game.round.title()} {chapter.number}"
        yield Document(chapter.url, chapter.title, kind, chapter.date, story_text(chapter))
    for page in edition.wiki.notes:
        names = " ".join((*page.aliases, *page.tags))
        yield Document(
            page.url, page.title, page.folder.name if page.folder else "", names, page.text
        )


def _script(name: str, data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"window.{name}={text};\n".encode(errors="replace")


def search_index(edition: Edition) -> bytes:
    return _script("zidaraIndex", [(quoted(each.url), *each[1:]) for each in _documents(edition)])


def previews(edition: Edition) -> bytes:
    found = {quoted(each.url): (each.title, summary(each.text)) for each in _documents(edition)}
    return _script("zidaraPreviews", found)
