"""Making one handout."""

import re
from contextlib import nullcontext
from typing import NamedTuple

from zidara_journal.audience import Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.players import audience_for
from zidara_journal.downtime.editions import edition_of
from zidara_journal.edition.edition import Edition
from zidara_journal.edition.sources import Sources
from zidara_journal.handouts import sheets
from zidara_journal.handouts.book import book
from zidara_journal.handouts.faction_cards import faction_cards
from zidara_journal.handouts.handout import Handout, Options
from zidara_journal.handouts.imposition import MOST_OFFSET, Layout
from zidara_journal.handouts.pdf.pieces import NoPdfError
from zidara_journal.handouts.pdf.printer import Printer
from zidara_journal.handouts.pdf.workers import Workers, lazy_workers
from zidara_journal.handouts.people import met_in_play, people_cards, people_of
from zidara_journal.jobs.handout_choices import CHOICES
from zidara_journal.media.making import Progress, quietly
from zidara_journal.problems import CampaignError, Problem, Refusal, suggest
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.display import Sheet
from zidara_journal.text.names import find, fold
from zidara_journal.theme.renderer import Renderer
from zidara_journal.wiki.drawing.infobox import PORTRAITS
from zidara_journal.wiki.pages import Page, stem

__all__ = ["CHOICES", "ON_A5", "Made", "Wanted", "handout_page", "make_handout"]

ON_A5 = ("book", "note")
# With more downtimes or cards than these, workers are worth starting before anything is read.
LONG_STORY, LARGE_DECK = 20, 36


class Wanted(NamedTuple):
    """The options of `print`, under the same names."""

    what: str
    paper: str | None = None
    gm: bool = False
    at: int | None = None
    ink_saving: bool = False
    size: str = "poker"
    layout: str = "fronts"
    flip: str = "long"
    back_offset: str = "0,0"
    bleed: bool = False
    factions: tuple[str, ...] = ()
    changed_since: int | None = None
    note: str = ""
    booklet: bool = False
    player: str = ""

    @property
    def is_the_gms(self) -> bool:
        """The GM's prep has no players' edition."""
        return self.gm or self.what == "prep"

    def audience(self, campaign: Campaign) -> Audience:
        return audience_for(campaign.settings.players, self.is_the_gms, self.player)


class Made(NamedTuple):
    data: bytes
    warnings: list[Problem]
    # Why `data` is a page to print from a browser, if it isn't a PDF.
    no_pdf: str = ""


def make_handout(
    campaign: Campaign,
    wanted: Wanted,
    name: str = "handout.pdf",
    progress: Progress = quietly,
    ready: Workers | None = None,
) -> Made:
    """Makes one handout, as a PDF if it can.

    An option that can't stand is a Refusal at its name. Warnings call the PDF `name`.
    """
    with nullcontext(ready) if ready else lazy_workers() as workers:
        if _is_long(campaign, wanted):
            workers.start()
        whole, sources = edition_of(campaign, wanted.audience(campaign))
        renderer, handout = _handout(whole, wanted)
        try:
            pdfs, warnings = Printer(renderer, workers, progress).print(
                [handout._replace(pdf=name)]
            )
        except NoPdfError as missing:
            return Made(renderer.self_contained(handout.html()), [], str(missing))
    unshown = _unlisted_portraits(sources, _portrayed(renderer.edition, wanted))
    return Made(pdfs[name], [*sources.warnings, *whole.survey.problems(), *unshown, *warnings])


def handout_page(edition: Edition, wanted: Wanted) -> bytes:
    """The handout as a page that needs no other file. The edition decides whose it is."""
    renderer, handout = _handout(edition, wanted)
    return renderer.self_contained(handout.html())


def _portrayed(edition: Edition, wanted: Wanted) -> list[Page]:
    if wanted.what == "note":
        return [_note(edition, wanted.note)]
    people = people_of(edition) if wanted.what in ("people", "book") else []
    return [each.page for each in people if each.page]


def _unlisted_portraits(sources: Sources, pages: list[Page]) -> list[Problem]:
    """A picture in front matter is a property like any other, which is easily overlooked."""
    unlisted = set(PORTRAITS) - sources.wiki.catalogue.listed.keys()
    for page in pages:
        for key, line in sources.read[page.file].findings.keys:
            if key in unlisted:
                what = f"“{key}” isn't a listed property, so its pictures aren't printed."
                mend = f"Run “zidara review”, or add {key} to “properties” in campaign.yaml."
                return [Problem(page.file, line, what, mend, warning=True)]
    return []


def _is_long(campaign: Campaign, wanted: Wanted) -> bool:
    if wanted.what == "book":
        return len(campaign.history[: wanted.at]) > LONG_STORY
    is_a_deck = wanted.what in ("cards", "people") and not wanted.factions
    return is_a_deck and len(campaign.roster.factions) > LARGE_DECK


def _handout(whole: Edition, wanted: Wanted) -> tuple[Renderer, Handout]:
    _check(whole, wanted)
    renderer = Renderer(whole if wanted.at is None else whole.at(wanted.at))
    paper = wanted.paper or whole.look.paper
    options = Options(
        paper,
        wanted.ink_saving,
        wanted.size,
        _layout(wanted),
        wanted.booklet,
        whole.audience.player,
    )
    if wanted.what in ("cards", "people"):
        return renderer, _deck(whole, renderer, wanted, options)
    return renderer, _other_handout(renderer, wanted, options)


def _check(whole: Edition, wanted: Wanted) -> None:
    for option, number in (("at", wanted.at), ("changed_since", wanted.changed_since)):
        if number is not None and not 0 <= number <= len(whole.chapters):
            raise Refusal(f"The journal goes up to {len(whole.chapters)}.", at=(option,))
    if wanted.paper == "a5" and wanted.what not in ON_A5:
        raise Refusal("Only the book and a note can be printed on A5.", at=("paper",))
    if wanted.booklet and wanted.what != "book":
        raise Refusal("Only the book can be folded as a booklet.", at=("booklet",))
    if wanted.note and wanted.what != "note":
        raise Refusal("This is for “--what note”.", at=("note",))
    if wanted.at is not None and wanted.what == "prep":
        raise Refusal("Prep is always for the next game.", at=("at",))


def _layout(wanted: Wanted) -> Layout:
    layout = Layout(wanted.layout, wanted.flip, _offset(wanted.back_offset), wanted.bleed)
    if layout.kind != "duplex" and (layout.flip != "long" or any(layout.offset)):
        raise Refusal("A flip and a back offset are for the duplex layout.", at=("layout",))
    return layout


def _offset(text: str) -> tuple[float, float]:
    parts = [part.strip().removesuffix("mm") for part in (*text.split(","), "0")[:2]]
    if not all(
        re.fullmatch(r"[+-]?[0-9]*\.?[0-9]+", part) and abs(float(part)) <= MOST_OFFSET
        for part in parts
    ):
        what = f"Give mm right and down, up to {MOST_OFFSET:g}, as in 1.5,-0.5."
        raise Refusal(what, at=("back_offset",))
    return float(parts[0]), float(parts[1])


def _nothing(what: str) -> CampaignError:
    return CampaignError(Problem("print", 0, what, "Nothing was written."))


def _deck(whole: Edition, renderer: Renderer, wanted: Wanted, options: Options) -> Handout:
    board = renderer.edition.board
    sides: list[Sheet] = renderer.context["factions"]
    if wanted.what == "people" and PARTY in board:
        sides = [*sides, board[PARTY]]
    by_id = {each.id: each for each in sides}
    try:
        named = [find(name, by_id, "faction in this edition") for name in wanted.factions]
    except Refusal as refusal:
        raise Refusal(refusal.what, refusal.mend, ("factions",)) from None
    sides = [each for each in sides if not named or each.id in named]
    if wanted.changed_since is not None:
        then = whole.at(wanted.changed_since).board
        sides = [each for each in sides if then.get(each.id) != each]
        if not sides:
            raise _nothing("No faction has changed since then.")
    if wanted.what == "people":
        ids = {each.id for each in sides}
        people = [each for each in met_in_play(renderer.edition) if each.part.side in ids]
        if not people:
            raise _nothing("No face, contact or leader is named yet.")
        return people_cards(renderer, options, people)
    if not sides:
        raise _nothing("There are no factions to print.")
    return faction_cards(renderer, options, sides)


def _other_handout(renderer: Renderer, wanted: Wanted, options: Options) -> Handout:
    edition = renderer.edition
    match wanted.what:
        case "recap":
            if not edition.chapters:
                raise _nothing(f"There is no recap before the first {edition.game.round}.")
            return sheets.recap(renderer, options, edition.chapters[-1])
        case "party":
            if PARTY not in edition.board:
                raise _nothing("That sheet is hidden from players.")
            return sheets.party(renderer, options)
        case "prep":
            if not edition.prep:
                raise _nothing("Prep is only in the GM's edition.")
            return sheets.prep(renderer, options, edition.prep)
        case "note":
            return sheets.note(renderer, options, _note(edition, wanted.note))
        case "book":
            if not (edition.board or edition.chapters or edition.sessions):
                raise _nothing("There is no session or faction to make a book of yet.")
            return book(renderer, options)
    return sheets.reference(renderer, options)


def _note(edition: Edition, typed: str) -> Page:
    """By its path, its file's name, its title, an alias, or as “Session 4”.

    A hidden note is as one that isn't there.
    """
    name, pages = typed.strip().strip("[]").replace("\\", "/"), edition.wiki.pages
    if not name:
        raise Refusal("Say which note.", at=("note",))
    if name in pages:
        return pages[name]
    notes = edition.wiki.notes
    called = [e for e in notes if fold(name) in (fold(e.title), fold(stem(e.file)))]
    found = called or [each for each in notes if fold(name) in map(fold, each.aliases)]
    found = found or [
        e.page for _, e in edition.sessions if e.number and fold(name) == f"session {e.number}"
    ]
    if found[1:]:
        paths = " or ".join(f"“{each.file}”" for each in found[:5])
        raise Refusal(f"“{name}” could mean {paths}.", "Give its path.", ("note",))
    if page := found[0] if found else pages.get(edition.wiki.file_of(name, "") or ""):
        return page
    mend = suggest(name, (each.title for each in notes))
    kind = edition.audience.gets("note", "public note")
    raise Refusal(f"There is no {kind} called “{name}”.", mend, ("note",))
