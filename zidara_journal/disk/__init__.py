"""Changing a campaign's files: all of them or none, and so that the change can be taken back."""

from zidara_journal.disk.commits import action, commit, fitted, overwrite, take_back
from zidara_journal.disk.renames import Renames
from zidara_journal.disk.staging import STAGE, digest, digest_of, locked, recover, trying

# Every site that we build holds this list of its files.
OUTPUT_LIST = ".zidara-files"

__all__ = [
    "OUTPUT_LIST",
    "STAGE",
    "Renames",
    "action",
    "commit",
    "digest",
    "digest_of",
    "fitted",
    "locked",
    "overwrite",
    "recover",
    "take_back",
    "trying",
]
