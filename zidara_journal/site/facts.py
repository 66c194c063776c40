"""The facts that a site's pages read, beside the wiki's own. records.py says what they are for."""

from collections.abc import Mapping

from zidara_journal.edition.edition import Look
from zidara_journal.handouts.handout import Handout
from zidara_journal.theme import templates
from zidara_journal.theme.renderer import Renderer


def tell_of_the_site(renderer: Renderer, handouts: Mapping[str, Handout]) -> None:
    edition, story, context = renderer.edition, renderer.the_story, renderer.context
    pages, records = edition.wiki.pages, edition.wiki.records
    sessions = [each for _, each in edition.sessions]

    def frame(_: str) -> object:
        """What is round every page."""
        round_it = (context[key] for key in ("menu", "has_tags", "has_clocks"))
        return _plain(edition.look), *round_it, templates.fingerprint()

    def game(_: str) -> object:
        """Its words may link to any page, and its lists run among the sessions."""
        placed = [(before, each.page.file, each[1:]) for before, each in edition.sessions]
        pictures = [each.image and each.image.face for each in edition.profiles.values()]
        pdfs = {name: each.pdf for name, each in handouts.items()}
        chooser = edition.choice_form and edition.choice_form.chooser
        return edition.game_stamp(), records.digest("pages "), placed, pictures, pdfs, chooser

    records.know("frame", frame)
    records.know("game", game)
    records.know("known", lambda _: edition.prep and edition.prep.known())
    records.know("story", lambda _: (records.digest("game "), [e.page.whole for e in sessions]))
    records.know("share", lambda file: file in pages and story.has_a_share(pages[file]))


def _plain(look: Look) -> object:
    return look._replace(cover=None), look.cover and look.cover.face
