"""Which notes are sessions, and the order in which they were played."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import NamedTuple

from zidara_journal.edition.sources import Sources
from zidara_journal.edition.story.dates import real_day
from zidara_journal.text.names import flatten
from zidara_journal.wiki.pages import FOLDER_NOTES, Page, natural, stem

NUMBER = r"0*([0-9]{1,5}(?:\.[0-9]{1,2})?)(?![0-9]|[-./][0-9]{1,2}[-./][0-9])"
KINDS = r"(?:[\s_-]*(?:note|log|journal|recap|report|summar(?:y|ie))s?)?"
TYPE = re.compile(rf"(?:game[\s_-]*)?session{KINDS}", re.IGNORECASE)
FOLDER = re.compile(rf"[\W\d_]*sessions?{KINDS}\W*", re.IGNORECASE)
# A date or a place in a list may come first, as in “2026-03-05 Session 12”.
NAMED = re.compile(rf"[\W\d_]*session[\s_#.-]*{NUMBER}", re.IGNORECASE)
# Enough, for a note that is known to be a session: “12 The heist”, “S12”, “Episode 12”.
NUMBERED = re.compile(rf"(?:(?:.*\b)?(?:session|episode)|ep|s)?[\s_#.-]*{NUMBER}", re.IGNORECASE)
NOT_PLAYED = re.compile(r"(?<![a-z])(?:prep|preparation|planning|template)s?(?![a-z])")
# Kinds of note in general, which don't say that one in Sessions is anything else.
PLAIN_TYPES = ("", "note", "notes", "log", "journal", "recap")


class Session(NamedTuple):
    page: Page
    # Blank if it has none. It may be a half, as in 12.5.
    number: str
    day: date | None
    # Its date in the world.
    date: str
    # The downtime that it says it came just before, or 0.
    downtime: int

    @property
    def folder(self) -> str:
        return self.page.file.rpartition("/")[0]


def sessions_of(sources: Sources) -> list[Session]:
    """Those that the viewer may see, in the order of play."""

    def say(text: str) -> str:
        return sources.say(text, sources.audience)

    found = []
    for page in sources.wiki.notes:
        keys = dict(sources.read[page.file].findings.story_keys)
        if session := _session(page, keys, say):
            found.append(session)
    return _in_order(found)


def _session(page: Page, keys: Mapping[str, str], say: Callable[[str], str]) -> Session | None:
    if "session" not in f"{page.file} {keys.get('type', '')}".casefold():
        return None
    name = stem(page.file)
    if flatten(name) in FOLDER_NOTES:
        name = page.title
    stated = [say(keys.get(key, "")) for key in ("session", "sessionnumber")]
    numbers = filter(None, map(NUMBERED.match, (*stated, name, page.title)))
    number = next((found[1] for found in numbers), "")
    dates = [say(keys.get(key, "")) for key in ("sessiondate", "date")]
    day = next(filter(None, map(real_day, (*dates, name))), None)
    if not _is_session(page.file, name, say(keys.get("type", "")), bool(number or day)):
        return None
    # A date that isn't of our calendar is taken to be of the world's.
    unreal = (each for each in dates if each and not real_day(each))
    in_world = say(keys.get("inworlddate", "")) or next(unreal, "")
    downtime = re.fullmatch(r"[^\d-]*([0-9]{1,6})", say(keys.get("downtime", "")))
    return Session(page, number, day, in_world, max(int(downtime[1]), 1) if downtime else 0)


def _is_session(file: str, name: str, kind: str, is_dated_or_numbered: bool) -> bool:
    if TYPE.fullmatch(kind):
        return True
    if NOT_PLAYED.search(f"{file} {kind}".casefold()):
        return False
    if NAMED.match(name):
        return True
    *above, folder, _ = f"/{file}".split("/")
    if kind.casefold() not in PLAIN_TYPES or flatten(name) in (*FOLDER_NOTES, "sessions"):
        return False
    if FOLDER.fullmatch(folder):
        return not FOLDER.fullmatch(name)
    return is_dated_or_numbered and any(map(FOLDER.fullmatch, above))


def _in_order(sessions: Iterable[Session]) -> list[Session]:
    """By number. One without follows the last that is dated before it, or else comes first."""
    by_name = sorted(sessions, key=lambda each: (each.day or date.min, natural(each.page.file)))
    numbered = sorted((each for each in by_name if each.number), key=lambda e: float(e.number))
    if _starts_again(numbered):
        numbered.sort(key=lambda each: natural(each.folder))
    dated = sorted((each.day, place) for place, each in enumerate(numbered) if each.day)
    placed = [(place, 0, each) for place, each in enumerate(numbered)]
    for each in (each for each in by_name if not each.number):
        earlier = bisect_right(dated, (each.day, len(numbered))) if each.day else 0
        if earlier:
            placed.append((dated[earlier - 1][1], 1, each))
        else:
            placed.append((len(numbered) if each.day and not dated else -1, 1, each))
    return [each for _, _, each in sorted(placed, key=lambda each: each[:2])]


def _starts_again(numbered: list[Session]) -> bool:
    """Whether each season, in a folder of its own, counts from 1."""
    firsts = Counter(each.folder for each in numbered if each.number == "1")
    return len(firsts) > 1
