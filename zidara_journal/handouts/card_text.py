"""Fitting a card's text: it shrinks to a legible least, and then goes on to another card.

The text is measured with the fonts' own widths, so a card comes out the same from a browser as
from a PDF. Lengths are in mm. print.css sets the same heights.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple
from unicodedata import combining

from zidara_journal.bundled import TEMPLATES

MM_PER_POINT = 25.4 / 72
LEADING, GAP = 1.2, 0.45
LEAST_POINTS = 6.5
# The width of a die's outline, in ems.
DIE = 3.1
# Kerning and rounding make real lines differ a little from the sum of their letters.
SAFETY = 1.02
FONTS = {
    "body": "Alegreya_400Regular",
    "italic": "Alegreya_400Regular_Italic",
    "bold": "Alegreya_700Bold",
    "sans": "AlegreyaSans_400Regular",
    "label": "AlegreyaSans_700Bold",
}


class Block(NamedTuple):
    kind: str
    label: str = ""
    text: str = ""
    font: str = "body"
    # What is drawn under the text, and its height in lines.
    drawing: Any = None
    lines: float = 0
    hidden: bool = False


class Face(NamedTuple):
    points: float
    blocks: list[Block]


@cache
def _font(name: str) -> Any:
    from PIL import ImageFont

    return ImageFont.truetype(
        TEMPLATES / "fonts" / f"{FONTS[name]}.ttf", 1000, layout_engine=ImageFont.Layout.BASIC
    )


@cache
def _letter(font: str, letter: str) -> float:
    """A letter that our fonts may lack is taken to be as wide as any."""
    if combining(letter):
        return 0
    ours = letter < "\u0500" or "\u1e00" <= letter < "\u2027"
    return (
        float(_font(font).getlength(letter)) / 1000 if ours else 1.3 if letter > "\uffff" else 1.05
    )


@cache
def _ems(font: str, word: str) -> float:
    return sum(_letter(font, letter) for letter in word) * SAFETY


def centred(labels: Iterable[str], ems: float) -> str:
    """One line for tab stops that are `ems` apart, with spaces before each label to centre it."""
    space = _letter("sans", " ")
    return "\t".join(
        " " * max(round((ems - _ems("sans", each)) / 2 / space), 0) + each for each in labels
    )


def beside_dice(stats: Iterable[tuple[str, str]]) -> str:
    """One line with a tab between stats: each die's name in the middle of its outline, then its label."""
    space, cells = _letter("label", " "), []
    for die, label in stats:
        margin = (DIE - _ems("label", die) / SAFETY) / 2
        cells.append(
            " " * round(margin / space) + die + " " * round((margin + GAP) / space) + label
        )
    return "\t".join(cells)


def line_starts(block: Block, ems: float) -> list[int]:
    """Where each line starts in the text, for lines that are `ems` wide."""
    used = _ems("label", block.label + " ") if block.label else 0
    starts, at = [0] * (int(used // ems) + 1), 0
    used %= ems
    for word in block.text.split(" "):
        width = _ems(block.font, word)
        if used and used + width > ems:
            starts.append(at)
            used = 0
        if width > ems:
            for offset, letter in enumerate(word):
                if used + _ems(block.font, letter) > ems:
                    starts.append(at + offset)
                    used = 0
                used += _ems(block.font, letter)
        else:
            used += width
        used += _ems(block.font, " ")
        at += len(word) + 1
    return starts if block.text or block.label else []


def _height(block: Block, ems: float) -> float:
    return (len(line_starts(block, ems)) + block.lines) * LEADING + GAP


class Room(NamedTuple):
    """A face's room for text. Its bottom right corner may be taken, to this width and height."""

    width: float
    height: float
    corner: tuple[float, float] = (0, 0)

    def holds(self, blocks: list[Block], em: float) -> bool:
        used, (across, up) = 0.0, self.corner
        for block in blocks:
            used += _height(block, self.width / em) * em
            if used > self.height - up and (
                block.drawing or line_starts(block, (self.width - across) / em)[1:]
            ):
                return False
        return used <= self.height


def fitted(versions: list[list[Block]], room: Room, points: float) -> list[Face]:
    """Sets a card's text on as few faces as will hold it.

    A shorter version is taken before the type shrinks, and that before a second card.
    """
    while True:
        em = points * MM_PER_POINT
        for blocks in versions:
            if room.holds(blocks, em):
                return [Face(points, blocks)]
        if points <= LEAST_POINTS:
            faces = _continued(versions[-1], room.width / em, (room.height - room.corner[1]) / em)
            return [Face(points, each) for each in faces]
        points = max(points - 0.5, LEAST_POINTS)


def _continued(blocks: list[Block], ems: float, height: float) -> Iterator[list[Block]]:
    face: list[Block] = []
    left, waiting = height, blocks[::-1]
    while waiting:
        block = waiting.pop()
        if (needed := _height(block, ems)) <= left:
            face.append(block)
            left -= needed
            continue
        starts = line_starts(block, ems)
        room = min(int((left - GAP) / LEADING), len(starts) - 1)
        if room >= 2 and starts[room] and (not block.drawing or not face):
            face.append(
                block._replace(text=block.text[: starts[room]].rstrip(), drawing=None, lines=0)
            )
            block = block._replace(label="", text=block.text[starts[room] :])
        elif not face:
            raise ValueError(f"{block.kind} can't fit on any card")
        yield face
        face, left = [], height
        waiting.append(block)
    yield face
