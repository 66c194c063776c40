"""What players may choose from, once a plan is announced."""

from collections.abc import Callable
from typing import NamedTuple

from zidara_journal.rules.move import Offer


class Purse(NamedTuple):
    """What one side has to spend, before any of its orders."""

    slots: int
    slot_name: str
    wealth: int
    wealth_name: str


class MenuItem(NamedTuple):
    offer: Offer
    # A side takes at most one of the items that share this, unless it is blank.
    once: str = ""


class Members(NamedTuple):
    """Those who can pay for a move with slots of their own."""

    names: tuple[str, ...]
    slots: int
    # The offer's order, as the member with this place in `names` would pay for it.
    order_from: Callable[[Offer, int], dict[str, object]]


class Menu(NamedTuple):
    """It leaves out the players' own orders, so it stays the same as their choices come in."""

    # The moves that they are answering.
    announced: tuple[str, ...] = ()
    items: tuple[MenuItem, ...] = ()
    # By the id of each side that they move.
    purses: tuple[tuple[str, Purse], ...] = ()
    members: Members | None = None
    # What `open` writes for their sides, by each one's id. It makes way for what they choose.
    stand_ins: tuple[tuple[str, dict[str, object]], ...] = ()
