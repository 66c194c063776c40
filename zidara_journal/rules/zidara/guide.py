"""What `new`, `add` and `play` need. No other command loads it."""

from zidara_journal.rules.zidara.dialogues.orders import PLAN_HELP, ask_moves, ask_replies
from zidara_journal.rules.zidara.dialogues.scenes import ask_scene
from zidara_journal.rules.zidara.generator.sheets import (
    KEY_NOTES,
    PARTY_NOTES,
    new_faction,
    new_party,
    related,
)

__all__ = [
    "KEY_NOTES",
    "PARTY_NOTES",
    "PLAN_HELP",
    "ask_moves",
    "ask_replies",
    "ask_scene",
    "new_faction",
    "new_party",
    "related",
]
