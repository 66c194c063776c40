"""What the desk offers for a house move."""

from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rulesets.operations.board import Board
from zidara_journal.rulesets.operations.moves.house import STATS

STEPS = {**dict.fromkeys(STATS, 1), "tension": 1, "wp": 5, "size": 10}


def stats(board: Board) -> list[str]:
    return list(STATS)


def effects(board: Board) -> dict[str, Written]:
    changes = ((key, f"{sign}{step}") for key, step in STEPS.items() for sign in "+-")
    return {f"{'WP' if key == 'wp' else key.title()} {by}": {key: by} for key, by in changes}
