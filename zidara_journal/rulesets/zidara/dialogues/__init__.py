"""Zi'Dara's `Dialogues`. Only the commands that ask questions load them."""

from zidara_journal.rulesets.zidara.dialogues import house, orders, scenes, sheets

__all__ = ["house", "orders", "scenes", "sheets"]
