"""The handouts that a site holds."""

from zidara_journal.handouts import sheets
from zidara_journal.handouts.faction_cards import faction_cards
from zidara_journal.handouts.handout import Handout, Options
from zidara_journal.handouts.people import met_in_play, people_cards
from zidara_journal.rules.board import PARTY
from zidara_journal.theme.renderer import Renderer

# Older recaps keep their printable page, and `print --at` makes any one's PDF.
RECAPS_AS_PDF = 40


def site_handouts(renderer: Renderer, pdf: bool) -> dict[str, Handout]:
    edition, options = renderer.edition, Options(renderer.edition.look.paper)
    found = {}
    if factions := renderer.context["factions"]:
        found["cards"] = faction_cards(renderer, options, factions)
        if people := met_in_play(edition):
            found["people"] = people_cards(renderer, options, people)
        if PARTY in edition.board:
            found["party"] = sheets.party(renderer, options)
        if edition.prep:
            found["prep"] = sheets.prep(renderer, options, edition.prep)
        found["reference"] = sheets.reference(renderer, options)
    for each in edition.chapters:
        found[f"recap-{each.number}"] = sheets.recap(renderer, options, each)
    older = {f"recap-{each.number}" for each in edition.chapters[:-RECAPS_AS_PDF]}
    return {
        name: each._replace(pdf=each.page.replace(".html", ".pdf"))
        if pdf and name not in older
        else each
        for name, each in found.items()
    }
