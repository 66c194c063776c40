"""What marks each side wherever it is shown: its colour, and its emblem or picture."""

from typing import NamedTuple

from zidara_journal.rules.schemas.sheets import EMBLEMS
from zidara_journal.theme import colours
from zidara_journal.theme.templates import Theme


class Badge(NamedTuple):
    name: str
    url: str
    colour: str
    emblem: str
    hidden: bool

    @property
    def ink(self) -> str:
        return colours.ink_on(self.colour)

    @property
    def style(self) -> str:
        return f"--c:{self.colour};--on:{self.ink}"


def draw_emblem(theme: Theme, place: int, colour: str, charge: str, lines: bool = False) -> bytes:
    charge = charge or EMBLEMS[place % len(EMBLEMS)]
    drawing = {"place": place, "colour": colour, "ink": colours.ink_on(colour), "charge": charge}
    return theme.render("drawings/emblem.svg", lines=lines, **drawing).encode()
