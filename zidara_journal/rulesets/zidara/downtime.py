"""A downtime so far: what was announced, and what the crew has spent."""

from collections.abc import Iterable

from zidara_journal.rules.move import SoFar
from zidara_journal.rulesets.zidara.board import Board, Faction, Turn
from zidara_journal.rulesets.zidara.schemas.plan import FactionOrder
from zidara_journal.rulesets.zidara.schemas.settings import Settings


class Downtime(SoFar[Board, Faction]):
    def __init__(self, turn: Turn, moves: Iterable[FactionOrder] = ()) -> None:
        super().__init__(turn)
        self.settings: Settings = turn.settings
        self.moves = list(moves)
        self.failed: set[int] = set()
        # Slots and Resolve are full again after each downtime, so they aren't on the board.
        self.party_slots = self.settings.slots
        self.given: list[str] = []
        self.rerolled: list[str] = []
        self.free_moves: set[str] = set()
        # In a rehearsal, the moves that each faction has been given without paying.
        self.own_moves: dict[str, tuple[str, ...]] = {}

    def fork(self) -> "Downtime":
        """A copy to try an order on, which keeps no events."""
        other = Downtime(self.turn.spare(), self.moves)
        other.opening, other.party_slots = self.opening, self.party_slots
        other.failed, other.free_moves = set(self.failed), set(self.free_moves)
        other.given, other.rerolled = list(self.given), list(self.rerolled)
        other.own_moves = dict(self.own_moves)
        # Ids that the copy makes must differ from those on the board.
        other.turn.counts = dict(self.turn.counts)
        return other

    def pending(self, faction: str) -> list[int]:
        """Its own move comes first, then any that it paid for, then any that it was paid for."""
        places = [n for n, move in enumerate(self.moves) if move.faction == faction]
        places.sort(key=lambda n: (bool(self.moves[n].paid_by), bool(self.moves[n].payer)))
        return [n for n in places if n not in self.failed]

    def can_reroll(self) -> list[str]:
        members = self.board.party.members
        return [id for id, each in members.items() if self.rerolled.count(id) < each.resolve]
