"""Laying a piece out again, a little differently, until it falls well on its pages; and what fell where."""

from collections.abc import Callable, Sequence
from typing import Any

from zidara_journal.handouts.pdf.pieces import Anchor, Fit

POINTS_PER_PIXEL = 0.75
# The id of an empty block that follows all else, to show how far the last page is filled.
END = "zj-end"
# A sheet shrinks a little, then does without what it can spare, and then shrinks further. Any
# smaller is too hard to read, so it then takes a second page.
A_LITTLE, FURTHER = (0.94, 0.88), (0.94, 0.88, 0.82, 0.76, 0.7)
AT_FIRST = {Fit.ONE_PAGE: A_LITTLE, Fit.SNUG: A_LITTLE, Fit.TRIMMED: A_LITTLE[:1]}
WHEN_SPARING = {Fit.ONE_PAGE: FURTHER, Fit.TRIMMED: (*A_LITTLE, 0.82)}
SPARING = ".spare { display: none !important } .when-spared { display: block !important }"
# Text that ends above this share of a page's height is a few stray lines.
STRAY = 0.28
# Closer lines win back about this share of each page.
TIGHTER, WON_BACK = "body { line-height: 1.3 !important }", 0.05
TOP_MARGIN = 0.09

# Gives the document, with some more styles.
LayOut = Callable[[str], Any]


def fitted(lay_out: LayOut, fit: Fit) -> tuple[Any, float]:
    """The document, and the zoom at which to print it."""
    document = lay_out("")
    if len(document.pages) == 1 or fit is Fit.AS_IT_FALLS:
        return document, 1
    if fit in AT_FIRST and (shrunk := _on_one_page(lay_out, document, AT_FIRST[fit])):
        return shrunk
    if fit in WHEN_SPARING:

        def sparing(changes: str) -> Any:
            return lay_out(SPARING + changes)

        if shrunk := _on_one_page(sparing, sparing(""), WHEN_SPARING[fit]):
            return shrunk
    return _without_strays(lay_out, document), 1


def _filled(document: Any) -> float:
    """How far down its last page it ends."""
    last = document.pages[-1]
    return float(last.anchors[END][1] / last.height) if END in last.anchors else 1


def _on_one_page(
    lay_out: LayOut, document: Any, zooms: Sequence[float]
) -> tuple[Any, float] | None:
    """It is laid out on larger paper, which is then scaled down."""
    if len(document.pages) == 1:
        return document, 1
    first, length = document.pages[0], len(document.pages) - 1 + _filled(document) - TOP_MARGIN
    # Larger paper is wider too, so at best the room grows with the square.
    hopeful = [each for each in zooms if length * each**2 < 1.1]
    # A block that was kept whole may have made it seem longer than it is.
    for zoom in hopeful or (zooms[-1:] if len(document.pages) == 2 else ()):
        size = f"{first.width / zoom}px {first.height / zoom}px"
        shrunk = lay_out(f"@page {{ size: {size} !important }}")
        if len(shrunk.pages) == 1:
            return shrunk, zoom
    return None


def _without_strays(lay_out: LayOut, document: Any) -> Any:
    """The lines are pulled back or, failing that, the pages before run short to give them company."""
    filled, full_pages = _filled(document), len(document.pages) - 1
    if filled >= STRAY:
        return document
    if filled - TOP_MARGIN < WON_BACK * full_pages:
        tighter = lay_out(TIGHTER)
        if len(tighter.pages) == full_pages:
            return tighter
    wanted = (STRAY + 0.1 - filled) * document.pages[0].height
    return lay_out(f"@page {{ padding-bottom: {wanted / full_pages}px !important }}")


def anchors_on(pages: list[Any]) -> dict[str, Anchor]:
    found: dict[str, Anchor] = {}
    for number, page in enumerate(pages):
        for name, (left, top, right, _) in page.anchors.items():
            sizes = (
                round(each * POINTS_PER_PIXEL, 2) for each in (page.height - top, right - left)
            )
            found.setdefault(name, Anchor(number, *sizes))
    return found


def links_on(pages: list[Any]) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for number, page in enumerate(pages):
        for name in sorted({target for kind, target, *_ in page.links if kind == "internal"}):
            found.setdefault(name, []).append(number)
    return found
