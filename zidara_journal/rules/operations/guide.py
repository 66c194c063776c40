"""What `new`, `add` and `play` need. No other command loads it."""

from zidara_journal.rules.operations.dialogues.orders import ask_moves, ask_replies
from zidara_journal.rules.operations.dialogues.scenes import ask_scene
from zidara_journal.rules.operations.generator.sheets import (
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

PLAN_HELP = """
An order names a faction and an operation, and then its target, goal or leader.
“limit: 2” takes at most 2 points of a result, and “rolled: {own: 14}” is a die rolled at the table.
Remove the # from any of these that you need:

income:
  A faction's name: 7
scenes:
  - why: A fire in the counting house.
    faction: A faction's name
    wp: -5
    tension: +2
"""
