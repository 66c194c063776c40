"""A beat as a line of the record."""

from zidara_journal.rules.display import Concern
from zidara_journal.rules.display import Told as Line

__all__ = ["Concern", "Line"]
