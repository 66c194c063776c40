"""Who is looking: the one place that says what they know."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from zidara_journal.audience import Audience
from zidara_journal.rules.board import PARTY, B, Item, Reveal, Side
from zidara_journal.text.names import mentions, unlinked

T = TypeVar("T")


class Viewer(Generic[B]):
    """The rules say what is public, and never ask who is looking.

    A thing from the past is public only if it was then, and still is `now`.
    """

    def __init__(
        self,
        now: B,
        audience: Audience,
        settings: Any = None,
        say: Callable[[str], str] = unlinked,
        address_in: Callable[[str], str] = lambda _: "",
    ) -> None:
        self.now, self.audience, self.settings = now, audience, settings
        # Turns what the GM typed into plain text, without its comments or its hidden links.
        self.say = say
        # Gives the address of the note that such text links to, if any.
        self.address_in = address_in
        self._gives_away: dict[str, bool] = {}

    def may_know(self, is_public: bool) -> bool:
        return self.audience.may_know(is_public)

    def believes(self, truth: T, public: T) -> T:
        return self.audience.gets(truth, public)

    def sees(self, side: Side) -> bool:
        return self.may_know(not (side.hidden or self.latest(side).hidden))

    def sees_item(self, item: Item) -> bool:
        return self.audience.is_gm or not (
            item.hidden
            or item.id in self.now.veiled
            # All of its name is marked, as in “Kill the duke (secret)”.
            or bool(item.name and not self.name_of(item))
            or (item.may_name_a_faction and self.names_a_hidden_faction(item.name))
        )

    def latest(self, side: Side) -> Side:
        """Words apply at once, to the past as well."""
        found: Side = self.now.party if side.id == PARTY else self.now.factions.get(side.id, side)
        return found

    def name_of(self, item: Item) -> str:
        return self.say(self.typed_name(item))

    def typed_name(self, item: Item) -> str:
        return self._item_names.get(item.id, item.name)

    def words_of(self, board: B, id: str) -> tuple[str, str]:
        """Its face and its want as they were then, unless its sheet has since been reworded."""
        side: Side = board.side(id)
        then, now, latest = board.sheets.get(id, side), self.now.sheets.get(id), self.latest(side)
        face = latest.face if now and now.face != then.face else side.face
        return face, latest.want if now and now.want != then.want else side.want

    def secret_of(self, side: Side) -> str:
        return self.believes(self.latest(side).secret, "")

    def revealed(self, side: Side) -> tuple[Reveal, ...]:
        """Without any that has been hidden again."""
        return tuple(each for each in side.revealed if each in self.latest(side).revealed)

    def names_a_hidden_faction(self, text: str) -> bool:
        """Agendas and things are often named after a faction, which may be hidden later."""
        if text not in self._gives_away:
            self._gives_away[text] = bool(self._secret_names and mentions(text, self._secret_names))
        return self._gives_away[text]

    @cached_property
    def _item_names(self) -> dict[str, str]:
        sides = self.now.sides().values()
        return {item.id: item.name for side in sides for _, item in side.items()}

    @cached_property
    def _secret_names(self) -> list[str]:
        hidden = (side for side in self.now.factions.values() if side.hidden)
        return [name for side in hidden for name in side.names()]
