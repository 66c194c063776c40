"""The GM's edition, and each player's, marks whatever the table's view lacks."""

from typing import TypeVar

from zidara_journal.rules.views.display import (
    Fact,
    Held,
    Ladder,
    Odds,
    Relation,
    Sheet,
    Stat,
    Thread,
    Track,
)

Shown = TypeVar("Shown", Stat, Ladder, Fact, Relation)
Known = TypeVar("Known", Track, Odds)


def marked(values: tuple[Shown, ...], public: tuple[Shown, ...]) -> tuple[Shown, ...]:
    return tuple(each if each in public else each._replace(hidden=True) for each in values)


def marked_by_id(values: tuple[Known, ...], public: tuple[Known | Held, ...]) -> tuple[Known, ...]:
    """What players know of in less detail isn't a secret."""
    ids = {each.id for each in public if each.id}

    def mark(each: Known) -> Known:
        return each._replace(partly_hidden=True) if each.id in ids else each._replace(hidden=True)

    return tuple(each if each in public else mark(each) for each in values)


def _marked_held(held: Held, public: tuple[Held, ...]) -> Held:
    """Players may know of an alliance, and not of its terms."""
    is_known = any((each.label, each.name) == (held.label, held.name) for each in public)
    return held._replace(hidden=not is_known, partly_hidden=is_known and held not in public)


def marked_sheet(sheet: Sheet, public: Sheet | None) -> Sheet:
    if public is None:
        return sheet._replace(hidden=True)
    known = [each.text for each in public.revealed]
    return sheet._replace(
        stats=marked(sheet.stats, public.stats),
        tracks=marked_by_id(sheet.tracks, (*public.tracks, *public.held)),
        ladders=marked(sheet.ladders, public.ladders),
        facts=marked(sheet.facts, public.facts),
        held=tuple(_marked_held(each, public.held) for each in sheet.held),
        relations=marked(sheet.relations, public.relations),
        known_as="" if public.name == sheet.name else public.name,
        want_hidden=sheet.want != "" and public.want == "",
        confided=tuple(e.text for e in sheet.revealed if e.text not in known),
    )


def marked_threads(threads: list[Thread], public: list[Thread]) -> list[Thread]:
    """One that has a track is marked there."""
    return [e if e.track or e in public else e._replace(hidden=True) for e in threads]
