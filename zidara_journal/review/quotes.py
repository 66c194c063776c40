"""What the GM wrote at a question's place, to be shown beside it."""

from textwrap import shorten

from zidara_journal.campaign.folder import is_note
from zidara_journal.edition.sources import Sources
from zidara_journal.media import is_media
from zidara_journal.problems import CampaignError
from zidara_journal.review.doubts import Doubt, Place
from zidara_journal.text.files import read_text

LINES, WIDTH = 3, 160


def quotes_for(sources: Sources, doubt: Doubt, most: int) -> dict[Place, list[str]]:
    """What the GM wrote at a question's places.

    For a few of its places. Of whole notes, those in which the GM has written come first.
    """
    found: dict[Place, list[str]] = {}
    for place in doubt.places:
        if len(found) < most and (lines := _at(sources, place)):
            found[place] = lines
    return found or {place: [] for place in doubt.places[:most]}


def example_of(sources: Sources, doubt: Doubt) -> str:
    """One of a property's values, as it is typed."""
    first, *more = _typed_at(sources, doubt.places[0]) or [doubt.label]
    return (f"{first} {more[0].lstrip('- ')}" if first.endswith(":") and more else first)[:70]


def _at(sources: Sources, place: Place) -> list[str]:
    if place.line > 1 or any(mark.line == 1 for mark in sources.parts_of(place.file)):
        return _typed_at(sources, place)
    # A mark in a file's name or its place is about all of its text.
    words = sources.own_words(place.file) if is_note(place.file) else ""
    return [shorten(words, LINES * WIDTH // 2, placeholder="…")] if words else []


def _typed_at(sources: Sources, place: Place) -> list[str]:
    try:
        text = "" if is_media(place.file) else read_text(sources.campaign.root, place.file)
    except CampaignError:
        return []
    said = [line.strip() for line in text.split("\n")[place.line - 1 :] if line.strip("->` \t")]
    return [line if len(line) <= WIDTH else f"{line[:WIDTH]}…" for line in said[:LINES]]
