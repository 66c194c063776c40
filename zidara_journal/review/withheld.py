"""For the GM's eyes: what players won't see and why, and where a secret is still named."""

from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.edition.edition import Edition
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import Problem
from zidara_journal.review.found_marks import beside_the_notes
from zidara_journal.rules.clocks import WORLD
from zidara_journal.text.names import mentions
from zidara_journal.wiki.pages import Page


class Withheld(NamedTuple):
    file: str
    line: int
    what: str


def withheld(sources: Sources) -> Iterator[Withheld]:
    """Everything that players don't get, and why. `sources` is the players'."""
    for side in sources.now.sides().values():
        file = side.file or side.name
        if side.unrevealed:
            yield Withheld(file, 0, f"the secret of {side.name}")
        for place, item in side.items():
            if item.concealed:
                among = "the world's clocks" if place == WORLD else f"its {place}"
                yield Withheld(file, 0, f"“{item.name}”, among {among}: it is marked hidden")
    hidden = [page for page in sources.pages if page.hidden]
    on_the_board = {pages[0].file for pages in sources.side_pages.values() if len(pages) > 1}
    for page in hidden:
        yield Withheld(
            page.file if "/" in page.file or page.file.endswith(".md") else page.title,
            0,
            f"{'its prose' if page.file in on_the_board else 'all of it'}: {page.hidden}",
        )
    answers = sources.settings.marks
    for file in (file for file in sources.wiki.pages if file in sources.read):
        for mark in answers.standing(sources.parts_of(file), file):
            yield Withheld(file, mark.line, answers.reason(mark))
    for file, mark in beside_the_notes(sources):
        if answers.standing([mark], file):
            yield Withheld(file, mark.line, answers.reason(mark))


def still_named(sources: Sources, edition: Edition) -> Iterator[Problem]:
    """Warns where public text names something hidden.

    The GM's own words aren't changed, but the GM should know.
    """
    wiki, names = sources.wiki, hidden_names(sources, edition)
    mend = "Reword it, or put it inside (GM: …), if players shouldn't know."
    has_secrets = any(page.hidden for page in sources.pages)

    def found(file: str, name: str) -> Problem:
        what = f"This public text names “{name}”, which is hidden."
        return Problem(file, wiki.access.line_of(file, name), what, mend, warning=True)

    for page in wiki.pages.values() if names or has_secrets else ():
        yield from (found(page.file, name) for name in named_on(page, sources, names))
    if not names:
        return
    files = [
        *(played.entry.file for played in sources.campaign.history),
        sources.campaign.plan.file,
    ]
    for file, (_, events) in zip(files, edition.by_chapter(), strict=True):
        said = " ".join(f"{told.story} {told.summary}" for told in events)
        yield from (found(file, name) for name in mentions(said, names))
    for id, sheet in edition.board.items():
        said = " ".join((sheet.want, *(fact.text for fact in sheet.facts)))
        yield from (found(sources.now.side(id).file, name) for name in mentions(said, names))


def named_on(page: Page, sources: Sources, names: list[str]) -> list[str]:
    """Those of the hidden names that a page uses, and the hidden notes that its links name."""
    wiki = sources.wiki
    words = f"{page.title} {page.note.text} {wiki.catalogue.words_of(page)}" if names else ""
    named = mentions(words, names)
    for href in page.note.hrefs:
        link = wiki.link(href, page.file)
        unlabelled = href.startswith("wiki:") and link.target and not (link.page or link.asset)
        if unlabelled and wiki.leads_to_a_secret(link.target, page.file):
            named.append(link.target.rpartition("/")[2])
    return list(dict.fromkeys(named))


def hidden_names(sources: Sources, edition: Edition) -> list[str]:
    if sources.now == sources.campaign.rules.empty_board:
        # A wiki with no game has no page for its party, but the party's name is no secret.
        return []
    names: list[str] = []
    for id, side in sources.now.sides().items():
        shown = edition.board[id].name if id in edition.board else ""
        if not shown or edition.board[id].masked:
            names += [name for name in side.names() if name != shown]
        # A name of one word is too likely to be meant in its everyday sense.
        names += [item.name for _, item in side.items() if item.hidden and " " in item.name]
    return list(dict.fromkeys(names))
