"""A deck of cards, all in one size of type, and the sheets that it is printed on."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from zidara_journal.handouts.card_text import MM_PER_POINT, Block, Face, Room, fitted, line_starts
from zidara_journal.handouts.handout import FOLDER, Handout, Options, render
from zidara_journal.handouts.imposition import Leaf, impose
from zidara_journal.handouts.pdf.pieces import Piece
from zidara_journal.rules.views.display import Sheet
from zidara_journal.theme.renderer import Renderer


class Size(NamedTuple):
    width: float
    height: float
    points: float

    @property
    def head(self) -> float:
        return round(self.width * 0.235, 1)


SIZES = {"poker": Size(63, 88, 9), "tarot": Size(70, 120, 11), "index": Size(76.2, 127, 11.5)}
# From the card's edge to its text, the height of its foot, and the side of its QR code.
INSET, FOOT, QR = 4.0, 4.0, 12.0
# A card that needs smaller type than this has it alone, and doesn't shrink the rest.
LEAST_SHARED_POINTS = 7
NAME_LEADING = 1.05


class CardContent(NamedTuple):
    """What a card has to say. Each face has versions, from the fullest to the least that will do."""

    # The side whose colour and emblem it wears.
    sheet: Sheet
    name: str
    fronts: list[list[Block]]
    backs: list[list[Block]]
    qr: str


class Card(NamedTuple):
    sheet: Sheet
    # With its lines broken.
    name: str
    name_points: float
    # From the top of the card, so that the name is in the middle of its band.
    name_top: float
    front: Face
    back: Face
    # Such as “2 of 3”, when one card isn't enough.
    part: str
    qr: str


def cards(
    renderer: Renderer,
    options: Options,
    name: str,
    title: str,
    drafts: Callable[[], list[CardContent]],
) -> Handout:
    size = SIZES[options.size]

    @cache
    def leaves() -> list[Leaf[Card]]:
        return impose(deck(drafts(), size), size[:2], options.paper, options.layout)

    def page(some: list[Leaf[Card]]) -> bytes:
        measures = {"size": size, "inset": INSET, "foot": FOOT, "qr_side": QR}
        pending = bool(renderer.edition.pending)
        return render(
            renderer, options, "cards", title=title, leaves=some, pending=pending, **measures
        )

    def pieces() -> Iterator[Piece]:
        return (Piece(page([leaf])) for leaf in leaves())

    return Handout(title, f"{FOLDER}{name}.html", lambda: page(leaves()), pieces)


def deck(drafts: list[CardContent], size: Size) -> list[Card]:
    """Sets each card's text.

    The type is the largest at which every card fits, but for any that are far too full.
    """
    needed = [_cards(each, size, size.points) for each in drafts]
    needs = (face.points for card, *_ in needed for face in (card.front, card.back))
    points = min((each for each in needs if each >= LEAST_SHARED_POINTS), default=size.points)
    return [card for each in drafts for card in _cards(each, size, points)]


def _cards(draft: CardContent, size: Size, points: float) -> list[Card]:
    name, name_points, is_whole = _heading(draft.name, size)
    top = (size.head + 1.5 - len(name.split("\n")) * name_points * MM_PER_POINT * NAME_LEADING) / 2
    in_full = [] if is_whole else [Block("name", text=draft.name, font="bold")]
    room = Room(size.width - 2 * INSET, size.height - size.head - INSET - FOOT - 1.5)
    # The QR code goes on the back, if there is one, with a clear margin.
    with_qr = room._replace(corner=(QR + 2, QR + 1.5 - FOOT)) if draft.qr else room
    versions = [in_full + each for each in draft.fronts]
    fronts = fitted(versions, room if draft.backs else with_qr, points)
    backs = fitted(draft.backs, with_qr, points) if draft.backs else []
    pairs = list(zip_longest(fronts, backs, fillvalue=Face(points, [])))
    parts = [f"{n} of {len(pairs)}" for n in range(1, len(pairs) + 1)] if pairs[1:] else [""]
    return [
        Card(draft.sheet, name, name_points, top, front, back, part, draft.qr)
        for (front, back), part in zip(pairs, parts, strict=True)
    ]


def _heading(name: str, size: Size) -> tuple[str, float, bool]:
    """Its lines, its size, and whether all of it fits. If not, it is given again below."""
    width, points = size.width - INSET - size.head - 2, size.points + 4
    while True:
        em = points * MM_PER_POINT
        starts = line_starts(Block("name", text=name, font="bold"), width / em)
        lines = [name[start:end].strip() for start, end in zip_longest(starts, starts[1:])]
        most = int((size.head - 3.5) / (em * NAME_LEADING))
        if len(lines) <= most:
            return "\n".join(lines), points, True
        if points <= 7:
            return "\n".join(lines[:most])[:-2].rstrip() + "…", points, False
        points -= 0.5
