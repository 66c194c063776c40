"""A clock's wheel, as the paths of a drawing that runs from -20 to 20 each way."""

from functools import cache
from math import cos, sin, tau
from typing import NamedTuple

RADIUS = 19


class Wheel(NamedTuple):
    spokes: str
    filled: str
    # To save ink: a round end in the middle of each filled segment, and how wide it is.
    dots: str
    dot: float


@cache
def wheel(size: int, filled: int) -> Wheel:
    """It fills clockwise from the top."""

    def at(segment: float, radius: float = RADIUS) -> str:
        angle = tau * segment / size
        return f"{radius * sin(angle):z.1f} {-radius * cos(angle):z.1f}"

    def arc(to: float) -> str:
        return f"A{RADIUS} {RADIUS} 0 0 1 {at(to)}"

    return Wheel(
        "".join(f"M0 0L{at(each)}" for each in range(size)),
        f"M0 0L{at(0)}{arc(filled / 2)}{arc(filled)}Z" if filled else "",
        "".join(f"M{at(each + 0.5, 11 + size / 5)}h.01" for each in range(filled)),
        round(min(5, 55 / size), 1),
    )
