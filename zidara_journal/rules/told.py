"""What only some players have been told, and the board as they know it."""

from collections.abc import Iterable, Iterator
from typing import Any

from zidara_journal.rules.board import B, Board, Item, Side, Told, evolve, put
from zidara_journal.rules.turn import Turn


def tell(turn: Turn[B], told: Told) -> None:
    turn.board = evolve(turn.board, told={**turn.board.told, turn.fresh_id("k"): told})


def forget(turn: Turn[B], side: str, about: str) -> None:
    """What is hidden again is hidden from those who were told of it, too."""
    kept = {id: e for id, e in turn.board.told.items() if (e.side, e.about) != (side, about)}
    if len(kept) < len(turn.board.told):
        turn.board = evolve(turn.board, told=kept)


def reminders_on(board: Board) -> Iterator[tuple[str, Item]]:
    """Each with the board's field that holds it. A ruleset may keep its own."""
    for place, held in vars(board).items():
        if isinstance(held, dict):
            yield from ((place, each) for each in held.values() if hasattr(each, "public"))


def knowing(board: B, told: Iterable[Told]) -> B:
    """The board as if all of that had been revealed."""
    for each in (each for each in told if each.side in board.sides()):
        side: Side = board.side(each.side)
        if each.secret:
            others = (e for e in side.revealed if e.text != each.secret.text)
            side = evolve(side, revealed=(*others, each.secret))
        elif each.about == side.id:
            side = side.uncovered()
        for place, item in [pair for pair in side.items() if pair[1].id == each.about]:
            side = side.holding(place, item.uncovered())
        board = board.with_side(side).veiling(each.about, False)
        for place, item in [pair for pair in reminders_on(board) if pair[1].id == each.about]:
            opened: dict[str, Any] = {"public": True, "hidden": False}
            held: dict[str, Any] = {place: put(vars(board)[place], evolve(item, **opened))}
            board = evolve(board, **held)
    return board
