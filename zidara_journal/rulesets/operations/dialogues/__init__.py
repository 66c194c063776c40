"""The `Dialogues` of operations. Only the commands that ask questions load them."""

from zidara_journal.rulesets.operations.dialogues import house, orders, scenes, sheets

__all__ = ["house", "orders", "scenes", "sheets"]
