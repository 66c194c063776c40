"""The `Guide` to operations. Only the commands that ask questions load it."""

from zidara_journal.rules.operations.dialogues import orders, scenes, sheets

__all__ = ["orders", "scenes", "sheets"]
