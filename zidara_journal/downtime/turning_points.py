"""The few things in a downtime that are worth the GM's own words, which then lead its recap."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.downtime import stage
from zidara_journal.downtime.step import Asked, Progress
from zidara_journal.edition.sources import Sources
from zidara_journal.rules.views.beat import Role
from zidara_journal.text.yaml.fields import as_text

if TYPE_CHECKING:
    from zidara_journal.recaps.line import Line

FEW, MOST = 3, 5
# Beyond a few, only what is this weighty is asked about.
WEIGHTY = 8


class TurningPoint(NamedTuple):
    # As the table knows it.
    line: "Line"
    handle: str
    words: str
    # The rules' own question of how the world changes, which serves where there is one.
    asked: Asked | None


def turning_points(campaign: Campaign, progress: Progress) -> list[TurningPoint]:
    """In the order in which they happen. One that has words stays, whatever else happens."""
    if not (progress.done and progress.steps):
        return []
    table, seen = Sources(campaign, progress.steps[-1].after, TABLE).viewer, campaign.plan.plan.seen
    worlds = {each.step: each for each in progress.asked if each.question.key.endswith("/world")}
    played, found = len(campaign.turn().steps), []
    for place, step in list(enumerate(progress.steps))[played:]:
        line, asked = table.line(step, campaign.number), worlds.get(place)
        is_told = line and line.weight and line.story and line.part != "pressure"
        if (
            line
            and is_told
            and line.beat.kind != "shown"
            and (asked or step.handle in seen or not _has_words(line))
        ):
            found.append(
                TurningPoint(
                    line,
                    step.handle,
                    (asked.value or line.beat.names.get("world", ""))
                    if asked
                    else seen.get(step.handle, ""),
                    asked,
                )
            )
    # The last step of a thing is part of its ending.
    ended = {each.line.beat.subject for each in found if each.line.beat.role == Role.ENDING} - {""}
    found = [
        e
        for e in found
        if e.words or e.line.beat.role == Role.ENDING or e.line.beat.subject not in ended
    ]
    ranked = sorted(found, key=lambda each: -each.line.weight - (each.line.part == "party"))
    chosen = [*ranked[:FEW], *(each for each in ranked[FEW:MOST] if each.line.weight >= WEIGHTY)]
    return [each for each in found if each in chosen or each.words]


def _has_words(line: "Line") -> bool:
    return any(line.beat.names.get(key) for key in ("world", "cost", "words"))


def say_what_is_seen(campaign: Campaign, words: Mapping[str, str]) -> Campaign:
    """By each turning point's handle. Blank words take the earlier ones back."""
    seen = campaign.plan.plan.seen | {handle: as_text(each) for handle, each in words.items()}
    return stage.set_keys(
        campaign, {"seen": {key: each for key, each in seen.items() if each} or None}
    )
