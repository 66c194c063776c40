"""Zi'Dara's `Guide`. Only the commands that ask questions load it."""

from zidara_journal.rules.zidara.dialogues import orders, scenes, sheets

__all__ = ["orders", "scenes", "sheets"]
