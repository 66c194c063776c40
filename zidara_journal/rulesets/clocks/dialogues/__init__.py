"""The `Dialogues` of any other game. Only the commands that ask questions load them."""

from zidara_journal.rulesets.clocks.dialogues import house, orders, scenes, sheets

__all__ = ["house", "orders", "scenes", "sheets"]
