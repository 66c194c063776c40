"""The “Choose your moves” form: a menu's words, odds and ids, and none of its orders."""

from collections.abc import Mapping
from typing import NamedTuple

from zidara_journal.edition.choice_codes import ANNOUNCEMENT, item_id, short_hash
from zidara_journal.rules.grammar import counted
from zidara_journal.rules.move import Cost, Offer
from zidara_journal.rules.views.display import Odds, Sheet
from zidara_journal.rules.views.menu import Menu, Purse
from zidara_journal.text.names import mentions

PAGE = "choose.html"


class Option(NamedTuple):
    id: str
    # The side that makes it, and the one that it is listed under.
    mover: str
    side: str
    odds: Odds
    # Its title, as it reads away from that list.
    words: str
    cost: Cost
    once: str


class ChoiceForm(NamedTuple):
    announcement: str
    number: int
    options: list[Option]
    purses: dict[str, Purse]
    members: tuple[str, ...]
    own_slots: int
    # In one player's edition, who they are.
    chooser: str = ""

    def allowance(self, board: Mapping[str, Sheet]) -> str:
        """What there is to spend, as a sentence or two."""
        said = [
            f"{board[id].name}: {counted(purse.slots, purse.slot_name)}."
            for id, purse in self.purses.items()
        ]
        own = [f"Each of you has {self.own_slots} more of your own."] if self.members else []
        return " ".join([*said, *own])


def form_of(menu: Menu, number: int, board: Mapping[str, Sheet]) -> ChoiceForm:
    """`menu` and `board` are the players'."""
    options = []
    for offer, once in menu.items:
        side = offer.about if offer.about in board else offer.mover
        words = _words(offer, board, several_movers=len(menu.purses) > 1)
        options.append(
            Option(item_id(offer.id), offer.mover, side, offer.odds, words, offer.cost, once)
        )
    movers, sides = list(dict(menu.purses)), list(board)
    options.sort(
        key=lambda each: (movers.index(each.mover), each.side != each.mover, sides.index(each.side))
    )
    return ChoiceForm(
        announcement=short_hash("\n".join([str(number), *menu.announced]), ANNOUNCEMENT),
        number=number,
        options=options,
        purses=dict(menu.purses),
        members=menu.members.names if menu.members else (),
        own_slots=menu.members.slots if menu.members else 0,
    )


def _words(offer: Offer, board: Mapping[str, Sheet], several_movers: bool) -> str:
    words = offer.title
    if offer.about in board and not mentions(words, [board[offer.about].name]):
        words += f" ({board[offer.about].name})"
    return f"{board[offer.mover].name}: {words}" if several_movers else words
