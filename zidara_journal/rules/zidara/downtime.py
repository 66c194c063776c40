"""A downtime so far: what was announced, and what the crew has spent."""

from collections.abc import Iterable

from zidara_journal.rules.zidara.board import Board, Turn
from zidara_journal.rules.zidara.schemas.plan import FactionOrder

PARTY_SLOTS = PERSONAL_SLOTS = 2


class Downtime:
    def __init__(self, turn: Turn, moves: Iterable[FactionOrder] = ()) -> None:
        self.turn = turn
        # The board on which the factions' moves were announced.
        self.opening = turn.board
        self.moves = list(moves)
        self.failed: set[int] = set()
        # Slots and Resolve are full again after each downtime, so they aren't on the board.
        self.party_slots = PARTY_SLOTS
        self.given: list[str] = []
        self.rerolled: list[str] = []
        self.free_moves: set[str] = set()

    @property
    def board(self) -> Board:
        return self.turn.board

    def pending(self, faction: str) -> list[int]:
        """Its own move comes first, then any that it paid for, then any that it was paid for."""
        places = [n for n, move in enumerate(self.moves) if move.faction == faction]
        places.sort(key=lambda n: (bool(self.moves[n].paid_by), bool(self.moves[n].payer)))
        return [n for n in places if n not in self.failed]

    def can_reroll(self) -> list[str]:
        members = self.board.party.members
        return [id for id, each in members.items() if self.rerolled.count(id) < each.resolve]
