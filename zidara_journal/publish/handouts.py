"""The handouts, each as a page that a browser or WeasyPrint can print."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from zidara_journal.edition.chapter import Chapter
from zidara_journal.publish.card_text import centred
from zidara_journal.publish.cards import FOOT, INSET, SIZES, cards_for
from zidara_journal.publish.charts import charts
from zidara_journal.publish.imposition import PAPERS, Layout, impose
from zidara_journal.publish.renderer import Renderer, from_page, line_drawing
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.display import Sheet

# Older recaps keep their printable page, and `print --at` makes any one's PDF.
RECAPS_AS_PDF = 40


class Options(NamedTuple):
    paper: str
    ink_saving: bool = False
    size: str = "poker"
    layout: Layout = Layout()


class Ruling(NamedTuple):
    """The room for a row of boxes: its width in mm, and the size of the text around it."""

    width: float
    points: float
    ink_saving: bool

    def labels(self, labels: Sequence[str], pixels: int) -> str:
        return centred(labels, pixels * 0.75 / (self.points * 0.8))


class Handout(NamedTuple):
    title: str
    page: str
    html: Callable[[], bytes]
    # Where its PDF goes in the site, if it has one.
    pdf: str = ""
    # For a PDF with a table of contents: its body alone, and then the pages that go before it,
    # given the page on which each anchor fell. That saves laying the body out twice.
    body: Callable[[], bytes] | None = None
    front_matter: Callable[[Mapping[str, int]], bytes] | None = None


def site_handouts(renderer: Renderer, pdf: bool) -> dict[str, Handout]:
    edition, options = renderer.edition, Options(renderer.edition.look.paper)
    found = {}
    if factions := renderer.context["factions"]:
        found["cards"] = cards(renderer, options, factions)
        if PARTY in edition.board:
            found["party"] = party(renderer, options)
        found["reference"] = reference(renderer, options)
    found |= {f"recap-{each.number}": recap(renderer, options, each) for each in edition.chapters}
    older = {f"recap-{each.number}" for each in edition.chapters[:-RECAPS_AS_PDF]}
    return {
        name: each._replace(pdf=each.page.replace(".html", ".pdf"))
        if pdf and name not in older
        else each
        for name, each in found.items()
    }


def _page(
    renderer: Renderer, options: Options, template: str, url: str, title: str, **context: Any
) -> bytes:
    def emblem(id: str) -> str:
        drawing = renderer.badges[id].emblem
        return from_page(url)(line_drawing(drawing) if options.ink_saving else drawing) or ""

    shared: dict[str, Any] = {
        "title": title,
        "options": options,
        "paper": PAPERS[options.paper],
        "emblem": emblem,
    }
    shared["ruling"] = partial(Ruling, ink_saving=options.ink_saving)
    return renderer.render(f"print/{template}.html", url, **shared, **context)


def _handout(
    renderer: Renderer,
    options: Options,
    template: str,
    name: str,
    title: str,
    context: Callable[[], dict[str, Any]] = dict,
) -> Handout:
    url = f"handouts/{name}.html"
    return Handout(
        title,
        url,
        cache(lambda: _page(renderer, options, template, url, **{"title": title} | context())),
    )


def _on_paper(anchors: Mapping[str, str]) -> Callable[[str], str | None]:
    """A link works on paper only if it leads to another page of the same handout."""

    def href(url: str) -> str | None:
        is_picture = url.startswith("media/") and url.endswith((".webp", ".svg"))
        return from_page("handouts/")(url) if is_picture else anchors.get(url.partition("#")[0])

    return href


def cards(renderer: Renderer, options: Options, sheets: Sequence[Sheet]) -> Handout:
    def context() -> dict[str, Any]:
        size, backs = SIZES[options.size], options.layout.kind != "fronts"
        deck = [
            card for sheet in sheets for card in cards_for(renderer.edition, sheet, size, backs)
        ]
        leaves = impose(deck, size, options.paper, options.layout)
        return {
            "leaves": leaves,
            "size": size,
            "inset": INSET,
            "foot": FOOT,
            "pending": bool(renderer.edition.pending),
        }

    return _handout(renderer, options, "cards", "cards", "Faction cards", context)


def party(renderer: Renderer, options: Options) -> Handout:
    title = f"The {renderer.edition.game.party}’s sheet"
    return _handout(
        renderer,
        options,
        "party",
        "party",
        title,
        lambda: {"changes": renderer.edition.world_changes},
    )


def reference(renderer: Renderer, options: Options) -> Handout:
    return _handout(
        renderer, options, "reference", "reference", f"How a {renderer.edition.game.round} works"
    )


def recap(renderer: Renderer, options: Options, chapter: Chapter) -> Handout:
    def context() -> dict[str, Any]:
        story = renderer.story(chapter, _on_paper({}), "r")
        return {"chapter": chapter, "story": story, "title": chapter.title}

    # Its own title takes drafting, which waits until the page is asked for.
    name = f"{renderer.edition.game.round.capitalize()} {chapter.number}"
    return _handout(renderer, options, "recap", f"recap-{chapter.number:03}", name, context)


def book(renderer: Renderer, options: Options) -> Handout:
    edition, url = renderer.edition, "handouts/book.html"
    anchors = {each.url: f"#zj-chapter-{each.number}" for each in edition.chapters}
    anchors |= {edition.profiles[id].url: f"#zj-side-{n}" for n, id in enumerate(edition.board)}
    href = _on_paper(anchors)
    context = {
        "anchors": anchors,
        "chapters": edition.chapters,
        "story": lambda chapter: renderer.story(chapter, href, f"c{chapter.number}"),
        "prose": lambda id: renderer.prose(
            edition.profiles[id].prose, href, anchors[renderer.badges[id].url][4:]
        ),
        "charts": partial(charts, edition),
        "histories": edition.histories,
        "changes": edition.world_changes,
    }
    part = partial(_page, renderer, options, "book", url, "The book", **context)
    return Handout(
        title="The book",
        page=url,
        html=partial(part, part="whole", pages={}),
        body=partial(part, part="body", pages={}),
        front_matter=lambda pages: part(part="front", pages=pages),
    )
