"""The handouts that are one sheet: the party's, a recap, the GM's prep, the rules and a note.

Their lists are cut to what a page can hold, however long the campaign has run.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from zidara_journal.edition.chapter import Chapter
from zidara_journal.edition.edition import Prep
from zidara_journal.edition.shifts import View
from zidara_journal.handouts.handout import (
    Handout,
    Options,
    in_one_piece,
    note_code,
    on_paper,
    qr_code,
    render,
    side_code,
)
from zidara_journal.handouts.imposition import PAPERS
from zidara_journal.handouts.pdf.pieces import Fit
from zidara_journal.recaps.line import Line
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.display import Fact, Odds, Outlook, Sheet, Thread
from zidara_journal.theme.renderer import Renderer
from zidara_journal.wiki.pages import Page

# A note with no more letters than the first is mainly its picture, and up to the second it is one page.
CAPTION, SHORT_NOTE = 140, 300
# A forecast that is less likely than this isn't worth the GM's eye.
WORTH_A_LINE = 0.2


def _sheet(
    renderer: Renderer,
    options: Options,
    name: str,
    title: str,
    context: Callable[[], dict[str, Any]] = dict,
    fit: Fit = Fit.ONE_PAGE,
) -> Handout:
    template = name.partition("-")[0]
    return in_one_piece(
        name,
        title,
        lambda: render(renderer, options, template, **{"title": title} | context()),
        fit,
    )


def party(renderer: Renderer, options: Options) -> Handout:
    edition = renderer.edition

    def context() -> dict[str, Any]:
        return {
            "changes": edition.world_changes,
            # Those with a track are on the sheet already, under their sides.
            "threads": [each for each in edition.threads if not each.track],
            "qr": side_code(renderer, edition.board[PARTY]),
        }

    return _sheet(renderer, options, "party", f"The {edition.game.party}’s sheet", context)


def reference(renderer: Renderer, options: Options) -> Handout:
    def context() -> dict[str, Any]:
        return {"qr": qr_code(renderer, "rules.html")}

    title = f"How a {renderer.edition.game.round} works"
    return _sheet(renderer, options, "reference", title, context)


def recap(renderer: Renderer, options: Options, chapter: Chapter) -> Handout:
    def context() -> dict[str, Any]:
        return {
            "title": chapter.title,
            "chapter": chapter,
            "story": renderer.story(chapter, on_paper({}), "broadsheet"),
            "notices": _unmentioned_changes(chapter),
            "coming": _coming(chapter.board, renderer.edition.threads_after(chapter.number)),
            "qr": qr_code(renderer, chapter.url),
        }

    # Its own title takes drafting, which waits until the page is asked for.
    name = f"{renderer.edition.game.round.capitalize()} {chapter.number}"
    return _sheet(renderer, options, f"recap-{chapter.number:03}", name, context)


def _unmentioned_changes(chapter: Chapter) -> list[Line]:
    """The lines that changed the world, if the GM's own recap doesn't give their words."""
    text = chapter.prose.text if chapter.prose else ""
    return [each for each in chapter.told if text and each.world and each.world not in text]


def _coming(board: View, threads: Iterable[Thread]) -> list[Thread]:
    """The open threads and then, lest there be few, whatever else each side is working toward."""
    found = list(threads)
    listed = {each.track.id for each in found if each.track}
    active = [sheet for sheet in board.values() if not sheet.ended]
    climbs = [(sheet.id, e) for sheet in active for e in sheet.tracks if e.id not in listed]
    climbs.sort(key=lambda each: -each[1].filled / len(each[1].steps))
    found += [Thread("coming", id, track.name, track=track) for id, track in climbs]
    aims = [(sheet.id, each) for sheet in active for each in sheet.held if each.aim]
    return found + [Thread("coming", id, each.name) for id, each in aims]


def prep(renderer: Renderer, options: Options, known: Prep) -> Handout:
    def context() -> dict[str, Any]:
        likely = [each for each in known.forecast() if each.by[-1] >= WORTH_A_LINE]
        likely.sort(key=lambda each: -sum(each.by))
        edition = renderer.edition
        secrets = (
            (each, list(_secrets(each))) for each in edition.board.values() if not each.ended
        )
        hidden = [(sheet, facts) for sheet, facts in secrets if facts]
        return {
            "prep": known,
            "outlook": edition.outlook,
            "planned": _planned(edition.outlook or Outlook()),
            "likely": likely,
            "hidden": hidden,
            "known": known.by_player(),
        }

    return _sheet(renderer, options, "prep", "Prep for the next game", context)


class Planned(NamedTuple):
    moves: list[Odds]
    # The sides of which the same is said, such as “Acts on its own”, by those words.
    shared: dict[str, list[str]]


def _planned(outlook: Outlook) -> Planned:
    """The list may be cut, so the players' orders lead it, and sides that have none share a line."""
    alike: dict[str, list[str]] = {}
    for each in outlook.moves:
        if not each.chances:
            alike.setdefault(each.title, []).append(each.side)
    shared = {title: sides for title, sides in alike.items() if len(set(sides)) > 1}
    moves = [each for each in outlook.moves if each.chances or each.title not in shared]
    return Planned(sorted(moves, key=lambda each: each.side != PARTY), shared)


def _secrets(sheet: Sheet) -> Iterator[Fact]:
    if sheet.hidden:
        yield Fact("", "Players don’t know of it.")
    if sheet.known_as:
        yield Fact("Players know it as", sheet.known_as)
    if sheet.unrevealed:
        yield Fact("", sheet.unrevealed)
    if sheet.want_hidden:
        yield Fact("Wants", sheet.want)
    yield from (
        Fact(each.label, f"{each.name}, at {each.text}") for each in sheet.tracks if each.hidden
    )
    yield from (Fact(each.label, each.name) for each in sheet.held if each.hidden and each.news)


def note(renderer: Renderer, options: Options, page: Page) -> Handout:
    def context() -> dict[str, Any]:
        wiki, href, portrait = (
            renderer.edition.wiki,
            on_paper({}),
            renderer.the_story.portrait(page),
        )
        in_text = any(wiki.link(each, page.file).asset is portrait for each in page.note.hrefs)
        width, height = (portrait.drawn_size or (0, 0)) if portrait else (0, 0)
        is_a_wide_picture = width > height and len(page.text) <= CAPTION
        return {
            "page": page,
            "shape": width / height if height else 1,
            "prose": renderer.prose(page, href, "n"),
            "rows": renderer.infobox(page, href).rows,
            "portrait": None if in_text else portrait,
            "qr": note_code(renderer, page),
            "paper": sorted(PAPERS[options.paper], reverse=is_a_wide_picture),
        }

    fit = Fit.ONE_PAGE if len(page.text) <= SHORT_NOTE else Fit.SNUG
    return _sheet(renderer, options, "note", page.title, context, fit)
