"""What goes on a faction's card, front and back."""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import NamedTuple

from zidara_journal.edition.edition import Edition
from zidara_journal.publish.card_text import MM_PER_POINT, Block, Face, fitted, line_starts
from zidara_journal.rules.views.display import Sheet


class Size(NamedTuple):
    width: float
    height: float
    points: float

    @property
    def head(self) -> float:
        return round(self.width * 0.235, 1)


SIZES = {"poker": Size(63, 88, 9), "tarot": Size(70, 120, 11), "index": Size(76.2, 127, 11.5)}
# From the card's edge to its text, and the height of its foot.
INSET, FOOT = 4.0, 4.0
RECENT_EVENTS = 4


class Card(NamedTuple):
    sheet: Sheet
    name: str
    name_points: float
    front: Face
    back: Face
    # Such as “2 of 3”, when one card isn't enough.
    part: str


def cards_for(edition: Edition, sheet: Sheet, size: Size, backs: bool) -> list[Card]:
    name, name_points = _heading(sheet.name, size)
    in_full = [Block("name", text=sheet.name, font="bold")] * (name != sheet.name)
    room = size.width - 2 * INSET, size.height - size.head - INSET - FOOT - 1.5, size.points
    fronts = fitted([*in_full, *_front(sheet)], *room)
    rears: list[Face] = []
    for count in range(RECENT_EVENTS, 0, -1) if backs else ():
        # Older history gives way before anything needs a second card.
        rears = fitted(list(_back(edition, sheet, count)), *room)
        if len(rears) == 1 and (rears[0].points > 7 or count == 1):
            break
    pairs = list(zip_longest(fronts, rears, fillvalue=Face(size.points, [])))
    return [
        Card(
            sheet, name, name_points, front, back, f"{n} of {len(pairs)}" if len(pairs) > 1 else ""
        )
        for n, (front, back) in enumerate(pairs, 1)
    ]


def _heading(name: str, size: Size) -> tuple[str, float]:
    """A name too long for the heading is given again in full below it."""
    width, points = size.width - INSET - size.head - 2, size.points + 4
    while True:
        starts = line_starts(Block("name", text=name, font="bold"), width / (points * MM_PER_POINT))
        most = int((size.head - 3.5) / (points * MM_PER_POINT * 1.05))
        if len(starts) <= most:
            return name, points
        if points <= 7:
            return name[: starts[most] - 3].rstrip() + "…", points
        points -= 0.5


def _front(sheet: Sheet) -> Iterator[Block]:
    for start in range(0, len(sheet.stats), 3):
        stats = sheet.stats[start : start + 3]
        yield Block("stats", drawing=stats, lines=2.7 if stats[0].is_die else 2)
    if sheet.known_as:
        yield Block("line", "Players know it as", sheet.known_as, hidden=True)
    if sheet.want:
        yield Block("want", text=sheet.want, font="italic", hidden=sheet.want_hidden)
    for track in sheet.tracks:
        text = f"{track.name} ({track.note})" if track.note else track.name
        yield Block("track", track.label, text, drawing=track, lines=1.5, hidden=track.hidden)
    for ladder in sheet.ladders:
        yield Block("ladder", ladder.label, ladder.text, drawing=ladder, lines=1.5)
    for (label, hidden), held in groupby(sheet.held, lambda each: (each.label, each.hidden)):
        names = (f"{each.name} ({each.note})" if each.note else each.name for each in held)
        yield Block("line", label, " · ".join(names), hidden=hidden)
    for fact in sheet.facts:
        yield Block("line", fact.label, fact.text, hidden=fact.hidden)


def _back(edition: Edition, sheet: Sheet, count: int) -> Iterator[Block]:
    recent: list[Block] = []
    for chapter, events in reversed(edition.histories[sheet.id]):
        label = f"{edition.game.round.title()} {chapter.number}" if chapter else "Since then"
        news = [told for told in events if told.story and told.part != "pressure"]
        if news:
            told = max(news, key=lambda each: each.weight)
            recent.append(Block("line", label, told.world or told.story, hidden=told.hidden))
        if len(recent) == count:
            break
    yield from reversed(recent)
    for reveal in sheet.revealed[-1:]:
        yield Block("secret", "Revealed", reveal.text)
    if sheet.unrevealed:
        yield Block("secret", "Secret", sheet.secret, hidden=True)
