"""Making one handout."""

import re
from typing import NamedTuple

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.downtime.editions import edition_of
from zidara_journal.edition.edition import Edition
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.publish import handouts
from zidara_journal.publish.imposition import MOST_OFFSET, Layout
from zidara_journal.publish.media_files import Progress, quietly
from zidara_journal.publish.pdf import NoPdfError, draw_all
from zidara_journal.publish.renderer import Renderer
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.names import find
from zidara_journal.rules.views.display import Sheet
from zidara_journal.sharing.handout_choices import CHOICES

__all__ = ["CHOICES", "Made", "Wanted", "handout_page", "make_handout"]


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


class Made(NamedTuple):
    data: bytes
    warnings: list[Problem]
    # Why `data` is a page to print from a browser, if it isn't a PDF.
    no_pdf: str = ""


def make_handout(
    campaign: Campaign, wanted: Wanted, name: str = "handout.pdf", progress: Progress = quietly
) -> Made:
    """An option that can't stand is a Refusal at its name. Warnings call the PDF `name`."""
    whole, sources = edition_of(campaign, wanted.gm)
    renderer, handout = _handout(whole, wanted)
    warnings: list[Problem] = []
    try:
        [pdf] = draw_all(renderer, [handout._replace(pdf=name)], warnings, progress).values()
    except NoPdfError as missing:
        return Made(renderer.self_contained(handout.html()), [], str(missing))
    return Made(pdf, [*sources.warnings, *whole.wiki.problems, *warnings])


def handout_page(edition: Edition, wanted: Wanted) -> bytes:
    """The handout as a page that needs no other file. The edition decides whose it is."""
    renderer, handout = _handout(edition, wanted)
    return renderer.self_contained(handout.html())


def _handout(whole: Edition, wanted: Wanted) -> tuple[Renderer, handouts.Handout]:
    layout = _layout(wanted)
    for option, number in (("at", wanted.at), ("changed_since", wanted.changed_since)):
        if number is not None and not 0 <= number <= len(whole.chapters):
            raise Refusal(f"The journal goes up to {len(whole.chapters)}.", at=(option,))
    renderer = Renderer(whole if wanted.at is None else whole.at(wanted.at))
    paper = wanted.paper or whole.look.paper
    options = handouts.Options(paper, wanted.ink_saving, wanted.size, layout)
    if wanted.what == "cards":
        return renderer, handouts.cards(renderer, options, _chosen(whole, renderer, wanted))
    return renderer, _other_handout(renderer, wanted.what, options)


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


def _chosen(whole: Edition, renderer: Renderer, wanted: Wanted) -> list[Sheet]:
    sheets: list[Sheet] = renderer.context["factions"]
    by_id = {each.id: each for each in sheets}
    try:
        named = [find(name, by_id, "faction in this edition") for name in wanted.factions]
    except Refusal as refusal:
        raise Refusal(refusal.what, refusal.mend, ("factions",)) from None
    sheets = [each for each in sheets if not named or each.id in named]
    if wanted.changed_since is not None:
        then = whole.at(wanted.changed_since).board
        sheets = [each for each in sheets if then.get(each.id) != each]
        if not sheets:
            raise _nothing("No faction has changed since then.")
    if not sheets:
        raise _nothing("There are no factions to print.")
    return sheets


def _other_handout(renderer: Renderer, what: str, options: handouts.Options) -> handouts.Handout:
    edition = renderer.edition
    if what == "recap":
        if not edition.chapters:
            raise _nothing(f"There is no recap before the first {edition.game.round}.")
        return handouts.recap(renderer, options, edition.chapters[-1])
    if what == "party" and PARTY not in edition.board:
        raise _nothing("That sheet is hidden from players.")
    return {"party": handouts.party, "book": handouts.book, "reference": handouts.reference}[what](
        renderer, options
    )
