"""The time of day. Only resolving reads it: the same files always build the same site."""

import os
from datetime import UTC, datetime

from zidara_journal.problems import CampaignError, Problem

OVERRIDE = "SOURCE_DATE_EPOCH"
# Zero to the font library, and spelled so that `now` can tell it from a time that the user set.
FOR_FONTS = "000"


def stop_for_fonts() -> None:
    """The fonts in a PDF would otherwise carry the time of day."""
    os.environ[OVERRIDE] = os.environ.get(OVERRIDE) or FOR_FONTS


def now() -> datetime:
    seconds = os.environ.get(OVERRIDE, "")
    if seconds in ("", FOR_FONTS):
        return datetime.now(UTC).replace(microsecond=0)
    try:
        return datetime.fromtimestamp(int(seconds), UTC)
    except (ValueError, OverflowError, OSError):
        what = f"“{seconds}” isn't a time."
        mend = "Give the seconds since 1970, or unset it."
        raise CampaignError(Problem(OVERRIDE, 0, what, mend)) from None
