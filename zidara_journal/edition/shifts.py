"""What changed between two views of the board. Being made from views, it can't leak."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from zidara_journal.rules.display import Ladder, Sheet, Stat
from zidara_journal.rules.grammar import quoted

REVEALED = "Secret revealed"
View = Mapping[str, Sheet]


class Shift(NamedTuple):
    side: str
    label: str
    # One of these is blank for something gained or lost.
    old: str
    new: str
    hidden: bool = False

    def __str__(self) -> str:
        if self.old and self.new:
            return f"{self.label} {self.old} → {self.new}"
        return f"{self.label} + {self.new}" if self.new else f"{self.label} − {self.old}"


def shifts(before: View, after: View) -> list[Shift]:
    found = []
    for id, sheet in after.items():
        if id in before and before[id] != sheet:
            old, new = dict(_values(before[id], before)), dict(_values(sheet, after))
            for key in old | new:
                label, was, hid = old.get(key, ("", "", False))
                label, now, hides = new.get(key, (label, "", hid))
                # A relation to a faction that has ended goes without saying.
                if was != now and not (key in after and after[key].ended):
                    found.append(Shift(id, label, was, now, hid or hides or sheet.hidden))
    return found


def _values(sheet: Sheet, view: View) -> Iterator[tuple[str, tuple[str, str, bool]]]:
    values: tuple[Stat | Ladder, ...] = (*sheet.stats, *sheet.ladders)
    for value in values:
        yield value.label, (value.label, value.text, value.hidden)
    for track in sheet.tracks:
        yield track.id, (quoted(track.name), track.text, track.hidden)
    for held in (each for each in sheet.held if each.news):
        yield held.id or held.name, (held.label, held.name, held.hidden)
    for relation in sheet.relations:
        if (other := view.get(relation.other)) and not (sheet.ladders and other.id == "party"):
            yield other.id, (f"Toward {other.name}", relation.label, relation.hidden)
    for reveal in sheet.revealed:
        yield reveal.text, (REVEALED, reveal.text, False)
    if sheet.ended:
        yield "ended", ("Off the board", sheet.ended, False)
