"""Every name that the sheets have ever held, as it was typed."""

from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.edition.edition import NamedNote
from zidara_journal.edition.sources import Sources
from zidara_journal.rules.board import Item, Side
from zidara_journal.wiki.note_names import NoteNames


class TypedName(NamedTuple):
    side: str
    # The id of the item that has this name, if any.
    item: str
    text: str
    # The address of the note that it links to.
    link: str


def typed_names(sources: Sources) -> list[TypedName]:
    """It says only where to look. Whether a viewer may know of a name is for their views to say."""
    boards = (*(played.opening for played in sources.campaign.history), sources.now)
    seen: set[tuple[str, int]] = set()
    names = dict.fromkeys(
        (id, item, text)
        for board in boards
        for id, side in board.sides().items()
        for item, text in _names_on(side, seen)
    )
    viewer = sources.viewer
    return [
        TypedName(side, item, viewer.say(text), viewer.address_in(text))
        for side, item, text in names
        if text
    ]


def notes_named(names: list[TypedName], notes: NoteNames) -> list[NamedNote]:
    pages = ((each, notes.find(each.text, each.link)) for each in names)
    return [NamedNote(each.side, each.item, page) for each, page in pages if page]


def _names_on(side: Side, seen: set[tuple[str, int]]) -> Iterator[tuple[str, str]]:
    """Boards share whatever a downtime left unchanged, and that is read once."""
    for value in vars(side).values():
        if not isinstance(value, str | tuple | dict) or (side.id, id(value)) in seen:
            continue
        seen.add((side.id, id(value)))
        if isinstance(value, dict):
            items = (each for each in value.values() if isinstance(each, Item) and not each.CLIMBS)
            yield from ((each.id, name) for each in items for name in each.names())
        else:
            texts = value if isinstance(value, tuple) else (value,)
            yield from (("", each) for each in texts if isinstance(each, str))
