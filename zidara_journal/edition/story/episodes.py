"""Sessions and downtimes as one list."""

import re
from typing import NamedTuple

from zidara_journal.edition.chapter import Chapter
from zidara_journal.edition.edition import Edition
from zidara_journal.edition.story.dates import in_words
from zidara_journal.edition.story.sessions import NUMBER, Session
from zidara_journal.wiki.pages import Page

GAP = r"[\s:.,_·|–—-]"
DAY = re.compile(rf"^[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}(?:{GAP}+|$)")
LABEL = re.compile(rf"(?:session|s)[\s_#.-]*{NUMBER}(?:{GAP}+|$)", re.IGNORECASE)
# “3 Wise Men” keeps its number, and “03 Wise Men” and “3 - Wise Men” don't.
COUNT = re.compile(rf"(?=0[0-9]|[0-9]+\s*(?:[:._–—-]|$)){NUMBER}(?:{GAP}+|$)")


class Episode(NamedTuple):
    """A session, which has a `page`, or a downtime, which has a `chapter`."""

    label: str
    number: str
    url: str
    # In the world.
    date: str
    chapter: Chapter | None = None
    session: Session | None = None

    @property
    def title(self) -> str:
        if not self.session:
            return self.chapter.title if self.chapter else ""
        typed = self.session.page.title
        return _without_label(typed, self.number) or (self.label if self.number else typed)

    @property
    def page(self) -> Page | None:
        return self.session.page if self.session else None

    @property
    def played(self) -> str:
        return in_words(self.session.day) if self.session and self.session.day else ""

    @property
    def hidden(self) -> bool:
        return bool(self.page and self.page.hidden)

    @property
    def full_title(self) -> str:
        return f"{self.label}: {self.title}" if self.label != self.title else self.title

    @property
    def text(self) -> str:
        page = self.chapter.prose if self.chapter else self.page
        if page:
            return page.text
        return self.chapter.draft.text if self.chapter else ""


def episodes_of(edition: Edition) -> list[Episode]:
    round = edition.game.round.capitalize()
    placed = [(before, 0, _of_session(session)) for before, session in edition.sessions]
    for each in edition.chapters:
        label, number = f"{round} {each.number}", str(each.number)
        placed.append((each.number, 1, Episode(label, number, each.url, each.date, each)))
    return [episode for _, _, episode in sorted(placed, key=lambda each: each[:2])]


def _of_session(session: Session) -> Episode:
    page, label = session.page, f"Session {session.number}".strip()
    return Episode(label, session.number, page.url, session.date, session=session)


def _without_label(title: str, number: str) -> str:
    """“Session 12 - The heist” is shown as “The heist”, under its label."""
    title = DAY.sub("", title)
    found = LABEL.match(title) or COUNT.match(title)
    return DAY.sub("", title[found.end() :]) if found and found[1] == number else title
