"""Who is looking, and what is hidden from them in every ruleset."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from zidara_journal.rules.board import PARTY, Board, Item, Side
from zidara_journal.rules.names import mentions, names_of, unlinked
from zidara_journal.rules.turn import Step

B = TypeVar("B", bound=Board)


class Audience(Generic[B]):
    """A thing from the past is shown only if it was public then and is public `now`."""

    def __init__(
        self, now: B, gm: bool, settings: Any = None, say: Callable[[str], str] = unlinked
    ) -> None:
        self.now, self.gm, self.settings = now, gm, settings
        # Turns what the GM typed into plain text, without its comments or its hidden links.
        self.say = say
        self._names_hidden: dict[str, bool] = {}

    def sees(self, side: Side) -> bool:
        return self.gm or not (side.hidden or self.latest(side).hidden)

    def sees_item(self, item: Item) -> bool:
        if self.gm:
            return True
        return not (
            item.hidden
            or item.id in self.now.veiled
            or (item.may_name_a_faction and self.gives_away(item.name))
        )

    def sees_all_touched(self, step: Step[B]) -> bool:
        """Whether every item that an event changed is open to this audience."""
        touched = {part for change in step.event.changes for part in change.path.split(".")}
        items = {
            item.id: item
            for board in (step.before, step.after)
            for id, side in board.sides().items()
            if id in touched
            for _, item in side.items()
        }
        return all(self.sees_item(item) for item in items.values() if item.id in touched)

    def gives_away(self, text: str) -> bool:
        """Agendas and things are often named after a faction, which may be hidden later."""
        if text not in self._names_hidden:
            self._names_hidden[text] = bool(
                self._secret_names and mentions(text, self._secret_names)
            )
        return self._names_hidden[text]

    def latest(self, side: Side) -> Side:
        """Words apply at once, to the past as well."""
        found: Side = self.now.party if side.id == PARTY else self.now.factions.get(side.id, side)
        return found

    def name_of(self, item: Item) -> str:
        return self.say(self._item_names.get(item.id, item.name))

    @cached_property
    def _item_names(self) -> dict[str, str]:
        return {
            item.id: item.name for side in self.now.sides().values() for _, item in side.items()
        }

    @cached_property
    def _secret_names(self) -> list[str]:
        return [
            name for side in self.now.factions.values() if side.hidden for name in names_of(side)
        ]
