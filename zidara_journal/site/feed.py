"""The feed's times. Chat bots post only what is recent, so they are real wherever we know them."""

from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta

from zidara_journal.edition.story.episodes import Episode

# An entry that records no time keeps the one that it has always had, so no bot takes it for new.
LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
MOMENT, DAY = timedelta(seconds=1), timedelta(days=1)


def times_of(episodes: Sequence[Episode]) -> list[datetime]:
    """When each episode came out.

    A session has its own day, or else the moment after whatever came before it.
    """
    times, last, is_real = [], LONG_AGO, False
    for each, limit in zip(episodes, _limits(episodes), strict=True):
        if each.chapter:
            is_real = each.chapter.resolved_at is not None
            last = each.chapter.resolved_at or LONG_AGO + each.chapter.number * DAY
        elif (noon := _noon(each)) and not (limit and noon > limit + DAY):
            # It may have been played later on the same day as the downtime before it.
            last, is_real = last + MOMENT if noon <= last < noon + DAY else noon, True
        elif limit and not is_real:
            last = limit
        else:
            last += MOMENT
        last = min(last, limit or last)
        times.append(last)
    return times


def _noon(episode: Episode) -> datetime | None:
    day = episode.session.day if episode.session else None
    return datetime.combine(day, time(12), UTC) if day else None


def _limits(episodes: Sequence[Episode]) -> list[datetime | None]:
    """The latest time that each can have, if the downtime that follows it records one."""
    limits: list[datetime | None] = []
    limit = None
    for each in reversed(episodes):
        limit = each.chapter.resolved_at if each.chapter else limit and limit - MOMENT
        limits.append(limit)
    return limits[::-1]
