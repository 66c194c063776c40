"""Placing cards on sheets of paper, so that each back lands behind its own front. All in mm."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

Card = TypeVar("Card")
# A width and a height.
Size = tuple[float, float]

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a5": (148.0, 210.0),
    "half of a4": (148.5, 210.0),
    "half of letter": (139.7, 215.9),
}
# Home printers can't reach nearer to the paper's edge than this.
MARGIN = 6.0
BLEED, MARK = 3.0, 4.0
MOST_OFFSET = 10.0


class Layout(NamedTuple):
    # fronts, duplex or fold.
    kind: str = "fronts"
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)
    bleed: bool = False

    @property
    def has_backs(self) -> bool:
        return self.kind != "fronts"


class Placed(NamedTuple, Generic[Card]):
    card: Card
    is_back: bool
    x: float
    y: float
    upside_down: bool = False
    # Past the top, right, bottom and left edges.
    bleed: tuple[float, ...] = (0, 0, 0, 0)


class Mark(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fold: bool = False


class Leaf(NamedTuple, Generic[Card]):
    cards: list[Placed[Card]]
    marks: list[Mark]


def impose(cards: Sequence[Card], size: Size, paper: str, layout: Layout) -> list[Leaf[Card]]:
    page, bleed = PAPERS[paper], BLEED * layout.bleed
    folds, duplex = layout.kind == "fold", layout.kind == "duplex"
    piece = size[0] * (1 + folds), size[1]
    across, down = (
        _starts(whole, each, bleed, abs(offset) * duplex)
        for whole, each, offset in zip(page, piece, layout.offset, strict=True)
    )
    spots, leaves = [(x, y) for y in down for x in across], []
    for first in range(0, len(cards), len(spots)):
        here = list(zip(cards[first : first + len(spots)], spots, strict=False))
        fronts = [
            Placed(card, False, x, y, bleed=(bleed, 0 if folds else bleed, bleed, bleed))
            for card, (x, y) in here
        ]
        beside = [
            Placed(card, True, x + size[0], y, bleed=(bleed, bleed, bleed, 0))
            for card, (x, y) in here
        ]
        marks = _marks([spot for _, spot in here], piece, page, bleed, folds)
        leaves.append(Leaf(fronts + beside * folds, marks))
        if duplex:
            leaves.append(Leaf([_behind(each, size, page, layout) for each in fronts], []))
    return leaves


def _starts(whole: float, piece: float, bleed: float, offset: float) -> list[float]:
    """As many as fit, centred, so that the two sides of the paper mirror each other."""
    cell = piece + 2 * bleed
    count = int((whole - 2 * (MARGIN + max(offset, 1))) // cell)
    return [(whole - count * cell) / 2 + bleed + n * cell for n in range(count)]


def _behind(front: Placed[Card], size: Size, page: Size, layout: Layout) -> Placed[Card]:
    x, y = front.x, front.y
    if layout.flip == "long":
        x = page[0] - x - size[0]
    else:
        y = page[1] - y - size[1]
    right, down = layout.offset
    return front._replace(is_back=True, x=x + right, y=y + down, upside_down=layout.flip == "short")


def _marks(
    spots: list[tuple[float, float]],
    piece: tuple[float, float],
    page: tuple[float, float],
    bleed: float,
    folds: bool,
) -> list[Mark]:
    cuts = [
        sorted({round(spot[n] + edge, 2) for spot in spots for edge in (0, piece[n])})
        for n in (0, 1)
    ]

    def outside(n: int) -> list[tuple[float, float]]:
        """The start and the length of a mark on each side of the cards."""
        low, high = cuts[n][0] - bleed - 0.5, cuts[n][-1] + bleed + 0.5
        before, after = min(MARK, low - MARGIN), min(MARK, page[n] - MARGIN - high)
        return [(low - before, before), (high, after)]

    creases = sorted({x + piece[0] / 2 for x, _ in spots}) * folds
    marks = [
        Mark(x, y, 0, length, x in creases)
        for x in (*cuts[0], *creases)
        for y, length in outside(1)
    ]
    return marks + [Mark(x, y, length, 0) for y in cuts[1] for x, length in outside(0)]
