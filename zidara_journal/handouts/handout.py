"""What every handout is, and what they share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from zidara_journal.handouts.card_text import beside_dice, centred
from zidara_journal.handouts.imposition import PAPERS, Layout
from zidara_journal.handouts.pdf.pieces import Draw, Drawn, Fit, Piece, Volume
from zidara_journal.rules.views.display import Sheet, Stat
from zidara_journal.theme.renderer import Renderer, from_page, line_drawing, quoted
from zidara_journal.wiki.drawing.pen import Href
from zidara_journal.wiki.pages import Page

FOLDER = "handouts/"


class Options(NamedTuple):
    paper: str
    ink_saving: bool = False
    size: str = "poker"
    layout: Layout = Layout()
    booklet: bool = False
    # The player whose name is printed on it.
    for_whom: str = ""


class Ruling(NamedTuple):
    """The room for a row of boxes: its width in mm, and the size of the text around it."""

    width: float
    points: float
    ink_saving: bool

    def labels(self, labels: Sequence[str], pixels: int) -> str:
        return centred(labels, pixels * 0.75 / (self.points * 0.8))

    def dice(self, stats: Sequence[Stat]) -> str:
        return beside_dice((each.text, each.label) for each in stats)


def _as_they_are(drawn: Iterator[Drawn], draw: Draw) -> Volume:
    return Volume(list(drawn))


class Handout(NamedTuple):
    title: str
    page: str
    html: Callable[[], bytes]
    pieces: Callable[[], Iterable[Piece]]
    # Is given those pieces, drawn. It may draw more, which can then give their page numbers.
    complete: Callable[[Iterator[Drawn], Draw], Volume] = _as_they_are
    # Where its PDF goes in the site, if it has one.
    pdf: str = ""


def render(renderer: Renderer, options: Options, template: str, /, **context: Any) -> bytes:
    def emblem(id: str) -> str:
        drawing = renderer.badges[id].emblem
        return from_page(FOLDER)(line_drawing(drawing) if options.ink_saving else drawing) or ""

    shared: dict[str, Any] = {
        "options": options,
        "paper": PAPERS[options.paper],
        "emblem": emblem,
        "ruling": partial(Ruling, ink_saving=options.ink_saving),
    }
    return renderer.render(f"print/{template}.html", FOLDER, **shared | context)


def in_one_piece(name: str, title: str, html: Callable[[], bytes], fit: Fit) -> Handout:
    once = cache(html)
    return Handout(title, f"{FOLDER}{name}.html", once, lambda: [Piece(once(), fit)])


def on_paper(anchors: Mapping[str, str]) -> Href:
    """Gives the addresses for a handout's links.

    A link works on paper only if it leads to another page of the same handout.
    """

    def href(url: str) -> str | None:
        is_picture = url.startswith("media/") and url.endswith(".webp")
        return from_page(FOLDER)(url) if is_picture else anchors.get(url.partition("#")[0])

    return href


def qr_code(renderer: Renderer, url: str) -> str:
    """A picture of a page's address, as a data URI. Blank if the site has no address."""
    if not (url and renderer.edition.look.url):
        return ""
    import segno

    # Trying all eight masks takes longer than the rest of a card, and any of them can be read.
    code = segno.make_qr(renderer.edition.look.address_of(quoted(url)), mask=2)
    return code.svg_data_uri(border=0, omitsize=True, svgclass=None, lineclass=None)


def side_code(renderer: Renderer, sheet: Sheet) -> str:
    """The QR code for a side's page.

    What only the GM knows has no page at the site's address, or has one by another name.
    """
    is_public = not (sheet.hidden or sheet.known_as)
    return qr_code(renderer, renderer.badges[sheet.id].url if is_public else "")


def note_code(renderer: Renderer, page: Page | None) -> str:
    return qr_code(renderer, page.url if page and not (page.hidden or page.for_whom) else "")
