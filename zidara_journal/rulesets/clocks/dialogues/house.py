"""What the desk offers for a house move."""

from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rulesets.clocks.board import ASIDE, Board, number_in, stat_key


def figures(board: Board) -> list[str]:
    """The stats that any side has a number for."""
    every = (pair for side in (*board.active(), board.party) for pair in side.stats.items())
    found = {stat_key(name): name for name, each in every if number_in(each) is not None}
    return [ASIDE.sub("", name).strip() or name for name in found.values()]


def stats(board: Board) -> list[str]:
    return [*figures(board), "1d6", "2d6", "3d6"]


def effects(board: Board) -> dict[str, Written]:
    ways = {"up": "+1", "down": "-1"}
    keys = {
        **{name: name for name in figures(board)},
        "Standing": "standing",
        "First clock": "tick",
    }
    return {
        f"{name} {way}": {key: step} for name, key in keys.items() for way, step in ways.items()
    }
