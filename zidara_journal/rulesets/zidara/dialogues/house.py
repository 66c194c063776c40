"""What the desk offers for a house move."""

from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rulesets.zidara.board import Board
from zidara_journal.rulesets.zidara.moves.house import STATS


def stats(board: Board) -> list[str]:
    return [*STATS, "d4", "d6", "d8", "d10", "d12"]


def effects(board: Board) -> dict[str, Written]:
    ways = {"up": "+1", "down": "-1"}
    keys = (*STATS, "standing")
    return {f"{key.title()} {way}": {key: step} for key in keys for way, step in ways.items()}
