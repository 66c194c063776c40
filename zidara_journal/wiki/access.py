"""All that a wiki may ask of the campaign's folder."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zidara_journal.media import Asset
from zidara_journal.problems import Refusal


class SavedMarker(NamedTuple):
    """One that the GM placed on a Leaflet map by clicking, in Obsidian. Its places are as saved."""

    layer: str
    percent: str
    location: str
    link: str
    label: str
    hidden: bool


class Access(NamedTuple):
    """Functions, so that a wiki holds nothing that was left out. Each answers for its audience."""

    # Opens a file, in its full detail if asked. None if what is in it withholds it. It raises a
    # Refusal, or hands one to the callable if the fault shows only later.
    asset: Callable[[str, bool, Callable[[Refusal], None]], Asset | None]
    # Whether a link's target, from a file, is one that players don't get.
    is_withheld: Callable[[str, str], bool]
    # Differs whenever `is_withheld` may, for the targets with one key. A blank key is for all.
    withheld_stamp: Callable[[str], bytes]
    # Whether players may read this name in a link that leads nowhere.
    shows_link_to: Callable[[str], bool]
    # Text without its comments and its marked spans.
    unmarked: Callable[[str], str]
    # Those of the Leaflet map with this id, which is in this file at this line.
    saved_markers: Callable[[str, str, int], Sequence[SavedMarker]]
    # The first line of a file that has these words.
    line_of: Callable[[str, str], int]
