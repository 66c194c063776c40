"""Which of an SVG's labels can't be seen, found by drawing it with and without their words.

Fog, a brush stroke, a photo, a mask, a clip or a matching colour all come to the same: the words
change few pixels. Each word is switched on in its own half of a few drawings, so the drawings in
which a pixel changes tell whose it is, and a thousand words take only 13.
"""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from io import BytesIO
from itertools import combinations, count
from math import comb
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, tostring

from zidara_journal.bundled import TEMPLATES
from zidara_journal.edition.svg.drawing import REFERENCE
from zidara_journal.edition.svg.geometry import Box, view_box

if TYPE_CHECKING:
    from PIL.Image import Image

# It stands in for every font, so that each computer finds the same.
FONT, FAMILY = TEMPLATES / "fonts" / "AlegreyaSans_700Bold.ttf", "Alegreya Sans"
NOT_IN_THE_FONT = re.compile(r"[^\x00-\u052f]")
# The longest side of a drawing, and the fewest pixels by which a word is judged in it. Most
# pictures hide nothing, which the small and quick one shows.
LOOKS = ((500, 24), (1600, 1))
# A smaller change in a colour, out of 255, isn't noticed.
LEAST_CHANGE = 16
# A word is out of sight if less than this share of its pixels is seen.
LEAST_SHARE = 0.4
# By its label and its place in that. A label's outline or shadow is often a second copy of it.
Word = tuple[str, int]


def words_of(text: Element) -> str:
    """A part that has a place of its own is a new line."""
    pieces = [text.text or ""]
    for child in text:
        gap = " " if "x" in child.attrib or "y" in child.attrib else ""
        pieces += [gap, words_of(child) if len(child) else child.text or "", child.tail or ""]
    return " ".join("".join(pieces).split())


def out_of_sight(svg: Element, canvas: Box) -> list[str]:
    """`svg` is our own copy, which refers to nothing outside itself."""
    if next(svg.iter("text"), None) is None:
        return []
    for side, fewest in LOOKS:
        probe = _Probe(deepcopy(svg), canvas, side)
        if not probe.spans:
            return []
        seen = probe.pixels(background="white")
        probe.uncover()
        whole = probe.pixels(background=None)
        unseen = [
            label
            for (label, place), shown in seen.items()
            if shown < fewest or shown <= LEAST_SHARE * whole[label, place]
        ]
        if not unseen:
            break
    return list(dict.fromkeys(unseen))


class _Probe:
    def __init__(self, svg: Element, canvas: Box, side: int) -> None:
        self.svg = svg
        self.spans: dict[Word, list[Element]] = {}
        blurs = {
            each.get("id")
            for each in svg.iter("filter")
            if [step.tag for step in each] == ["feGaussianBlur"]
        }
        blurred = {
            text
            for each in svg.iter()
            if blurs.intersection(REFERENCE.findall(f"{each.get('filter')} {each.get('style')}"))
            for text in each.iter("text")
        }
        for text in list(svg.iter("text")):
            label = words_of(text)
            for place, span in enumerate(list(_wrap_words(text))):
                # What is blurred changes pixels, and still can't be read.
                self.spans.setdefault((label, place), []).extend([] if text in blurred else [span])
        scale = side / max(canvas.width, canvas.height)
        if not view_box(svg.get("viewBox")):
            svg.set("viewBox", f"0 0 {canvas.width} {canvas.height}")
        svg.set("width", str(max(round(canvas.width * scale), 1)))
        svg.set("height", str(max(round(canvas.height * scale), 1)))

    def uncover(self) -> None:
        """Leaves the words alone on the canvas, with no outline and no effect."""
        for each in self.svg.iter():
            plain = "visibility:inherit;mask:none;clip-path:none;filter:none;stroke:none"
            # resvg passes over a style that opens with a semicolon.
            each.set("style", f"{each.get('style', '')};{plain}".lstrip(";"))
            each.attrib.pop("visibility", None)
        self.svg.set("style", f"{self.svg.get('style')};visibility:hidden")

    def pixels(self, background: str | None) -> dict[Word, int]:
        """How many each word changes, other than those that it shares with another."""
        from PIL import Image, ImageChops, ImageMath

        rounds = next(n for n in count(1) if comb(n, (n + 1) // 2) >= len(self.spans))
        turns = dict(zip(self.spans, combinations(range(rounds), (rounds + 1) // 2), strict=False))
        bare = self._drawn([], background)
        codes = Image.new("I", bare.size)
        for turn in range(rounds):
            drawn = self._drawn([word for word in turns if turn in turns[word]], background)
            change, *others = ImageChops.difference(drawn, bare).split()
            for other in others:
                change = ImageChops.lighter(change, other)
            codes = ImageMath.lambda_eval(
                lambda of: of["codes"] + (of["change"] >= LEAST_CHANGE) * of["bit"],
                codes=codes,
                change=change,
                bit=2**turn,
            )
        counts = {code: number for number, code in codes.getcolors(2**rounds) or ()}
        return {word: counts.get(sum(2**turn for turn in own), 0) for word, own in turns.items()}

    def _drawn(self, words: Sequence[Word], background: str | None) -> "Image":
        import resvg_py
        from PIL import Image

        on = {span for word in words for span in self.spans[word]}
        for span in (span for spans in self.spans.values() for span in spans):
            span.set("style", f"visibility:{'visible' if span in on else 'hidden'}")
        png = resvg_py.svg_to_bytes(
            tostring(self.svg, "unicode"),
            background=background,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(FONT)],
            font_family=FAMILY,
            serif_family=FAMILY,
        )
        return Image.open(BytesIO(png))


def _wrap_words(element: Element) -> Iterator[Element]:
    """Puts each word in a span of its own, which starts hidden, and gives those spans."""
    runs = [(None, element.text), *((child, child.tail) for child in element)]
    element.text, element[:] = None, []
    for child, run in runs:
        if child is not None:
            child.tail = None
            element.append(child)
            yield from _wrap_words(child)
        for piece in filter(None, re.split(r"(\s+)", run or "")):
            span = Element("tspan", style="visibility:hidden")
            span.text = piece if piece.isspace() else NOT_IN_THE_FONT.sub("H", piece)
            element.append(span)
            if re.search(r"[^\W_]", piece):
                yield span
