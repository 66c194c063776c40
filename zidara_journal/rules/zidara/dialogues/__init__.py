"""Zi'Dara's `Dialogues`. Only the commands that ask questions load them."""

from zidara_journal.rules.zidara.dialogues import orders, scenes, sheets

__all__ = ["orders", "scenes", "sheets"]
