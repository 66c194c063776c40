"""Zi'Dara's `Dialogues`. Only the commands that ask questions load them."""

from zidara_journal.rulesets.zidara.dialogues import orders, scenes, sheets

__all__ = ["orders", "scenes", "sheets"]
