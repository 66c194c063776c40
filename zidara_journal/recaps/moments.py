"""The GM's own words in a beat. Each stands by itself, under a label, and is never in our sentences."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from zidara_journal.recaps.wording import Wording
from zidara_journal.rules.grammar import sentence
from zidara_journal.rules.views.beat import Beat, Detail, Role


class Moment(NamedTuple):
    # The id of whom it is about, if it is about any side.
    side: str
    label: str
    words: str
    # The table doesn't have it.
    hidden: bool = False
    # A secret or a cost, which follows the news of it. A scene's own words go before.
    follows: bool = False


def is_seen(beat: Beat) -> bool:
    """Whether the GM has said what the world saw of it. Then it is always told."""
    return bool(beat.names.get("seen"))


def has_words(beat: Beat) -> bool:
    """Whether the GM has said what was seen of it, how it changed the world, or why it happened."""
    return any(map(beat.names.get, ("seen", "world", "why")))


def leads_of(beat: Beat, labels: Mapping[str, str]) -> list[Moment]:
    """What the world saw, and how it changed. `labels` has each side's name."""
    said = dict.fromkeys(filter(None, (beat.names.get("seen"), beat.names.get("world"))))
    words = " ".join(map(sentence, said))
    return [Moment(beat.actor, labels.get(beat.actor, ""), words)] if words else []


def moments_of(
    beat: Beat, wording: Wording, round: str, labels: Mapping[str, str]
) -> Iterator[Moment]:
    """A scene's reason, and then whatever the wording sets `apart`."""
    names = {**beat.names, "then": f"{round} {beat.corrects}"}
    own = Detail(beat.kind, {})
    for point in (own, *beat.details):
        blanks = names | dict(point.names)
        typed = wording.tiers(point.kind, "apart")
        words = (
            typed[0][0].format_map(blanks)
            if typed
            else beat.names.get("why")
            if point is own
            else ""
        )
        if words:
            label = wording.plain(point.kind, "label", blanks)
            side = blanks.get(
                "side_id", "" if beat.part == "pressure" or beat.role == Role.TOLL else beat.actor
            )
            yield Moment(
                side,
                label[:1].upper() + label[1:] or labels.get(side, ""),
                sentence(words),
                follows=bool(label),
            )
