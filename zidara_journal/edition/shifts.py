"""What changed between two views of the board. Being made from views, it can't leak."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.grammar import quoted
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rules.views.beat import Beat, Detail
from zidara_journal.rules.views.display import Sheet

REVEALED = "Secret revealed"
A_MEMBER_LOST = 8
View = Mapping[str, Sheet]


class Shift(NamedTuple):
    side: str
    label: str
    # One of these is blank for something gained or lost.
    old: str
    new: str
    hidden: bool
    # rose, fell, went, gained or lost.
    way: str
    # The whole of it in words, to follow its side's name.
    text: str
    # What it is, in general, and by name: “Tags” and “Brutal”, or “Agenda” and “Buy the vote”.
    sort: str
    name: str

    def __str__(self) -> str:
        return self.text


class _Value(NamedTuple):
    label: str
    text: str
    hidden: bool
    sort: str
    name: str = ""
    # Where values can be higher or lower.
    rank: int = 0
    gained: str = "{label} is now {text}"
    lost: str = "{label} is no longer known"


def shifts(before: View, after: View) -> list[Shift]:
    found = []
    for id, sheet in after.items():
        if id in before and before[id] != sheet:
            old, new = dict(_values(before[id], before)), dict(_values(sheet, after))
            for key in old | new:
                was, now = old.get(key), new.get(key)
                # A relation to a faction that has ended goes without saying.
                if (was and was.text) != (now and now.text) and not (
                    key in after and after[key].ended
                ):
                    found.append(_shift(sheet, was, now))
    return found


def _shift(sheet: Sheet, was: _Value | None, now: _Value | None) -> Shift:
    value = now or was
    assert value is not None
    if was and now:
        way = "rose" if now.rank > was.rank else "fell" if now.rank < was.rank else "went"
        text = f"{now.label} {way} from {was.text} to {now.text}"
        text = text[:1].lower() + text[1:] if value.sort == "Relation" else text
    else:
        way, words = ("gained", value.gained) if now else ("lost", value.lost)
        text = words.format(**value._asdict(), quoted=quoted(value.name))
    hidden = sheet.hidden or any(each.hidden for each in (was, now) if each)
    old, new = was.text if was else "", now.text if now else ""
    return Shift(sheet.id, value.label, old, new, hidden, way, text, value.sort, value.name)


def _values(sheet: Sheet, view: View) -> Iterator[tuple[str, _Value]]:
    for stat in sheet.stats:
        words = {"gained": "{label} is known to be {text}"}
        yield (
            stat.label,
            _Value(stat.label, stat.text, stat.hidden, stat.label, "", stat.value, **words),
        )
    for ladder in sheet.ladders:
        yield (
            ladder.label,
            _Value(ladder.label, ladder.text, ladder.hidden, "Ladder", "", ladder.at),
        )
    for track in sheet.tracks:
        value = _Value(
            quoted(track.name), track.text, track.hidden, "Track", track.name, track.filled
        )
        aims = {
            "gained": "now working toward {label}, at {text}",
            "lost": "{label} has ended" if track.wheel else "no longer working toward {label}",
        }
        yield track.id, value._replace(gained=aims["gained"], lost=aims["lost"])
    for held in (each for each in sheet.held if each.news):
        value = _Value(held.label, held.name, held.hidden, held.label, held.name)
        yield held.id or held.name, value._replace(gained=held.comes, lost=held.goes)
    for each in sheet.relations:
        if (other := view.get(each.other)) and not (sheet.ladders and other.id == PARTY):
            name = in_prose(other.name)
            value = _Value(
                f"Regard for {name}", each.label, each.hidden, "Relation", name, each.warmth
            )
            toward = "{text} toward {name}" if sheet.ladders else "{text} with {name}"
            toward = "at war with {name}" if each.label == "At war" else toward
            yield other.id, value._replace(gained=f"now {toward}", lost=f"no longer {toward}")
    for reveal in sheet.revealed:
        value = _Value(REVEALED, reveal.text, False, REVEALED)
        yield (
            reveal.text,
            value._replace(gained="its secret is out: {text}", lost="its secret is hidden"),
        )
    if sheet.ended:
        value = _Value("Off the board", sheet.ended, False, "Ended")
        yield "ended", value._replace(gained="off the board: {text}", lost="back on the board")


def shift_details(beat: Beat, found: Sequence[Shift], view: View) -> list[tuple[str, Detail]]:
    """By side, the changes that a beat doesn't tell already. Only a scene's can be news."""
    told = " ".join(text for each in beat.details for text in each.names.values())
    has_war = any(each.kind.startswith(("war", "parted")) for each in beat.details)
    said_already = (REVEALED, "Ladder", "Ended", *(["Relation"] if has_war else []))
    untold = [
        each
        for each in found
        if each.sort not in said_already
        and not (each.way in ("gained", "lost") and each.name and each.name in told)
    ]
    unmasked = {each.names["side"] for each in beat.details if each.kind == "unmasked"}
    details = []
    for each in untold:
        side = in_prose(view[each.side].name)
        # What a cover had kept from view is no gain.
        way = "seen" if side in unmasked and each.way == "gained" else each.way
        names = {"side": side, "name": each.name, "aim": each.name, "now": each.new}
        details.append((each.side, Detail(f"set.{way}.{each.sort}", names | {"text": each.text})))
        if beat.move == "scene":
            weight = A_MEMBER_LOST if (way, each.sort) == ("lost", "Members") else 0
            details.append((each.side, Detail(f"shift.{way}.{each.sort}", names, weight)))
    return details
