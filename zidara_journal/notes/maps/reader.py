"""Making slots of a note's maps, with nothing in them that their viewer may not see."""

import json
from collections.abc import Sequence

from zidara_journal.audience import Audience
from zidara_journal.marks.answers import for_whom, withholds
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.notes.body import HREFS, Slot
from zidara_journal.notes.maps.leaflet import markers_in, read_leaflet
from zidara_journal.notes.maps.ours import read_map
from zidara_journal.notes.maps.spec import MapSpec
from zidara_journal.notes.maps.typed import UNCLOSED, MapFence, map_fences, without_comments
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.reader import Document

# The keys of other notes' front matter that a Leaflet block gathers its pins from.
PLACING_KEYS = ("location", "mapmarkers")


READERS = {"map": read_map, "leaflet": read_leaflet}


class MapReader:
    def __init__(
        self, listed: frozenset[str], labels: Labels, shown: frozenset[str], audience: Audience
    ) -> None:
        self.listed, self.labels = listed, labels
        self.shown, self.audience = shown, audience
        self.marks: list[Mark] = []
        self.displayed: Sequence[str] = ()
        # By the words that stand in for it: each fence's number, its line, and the fence.
        self._aside: dict[str, tuple[int, int, MapFence]] = {}
        self._read = 0
        self._unclosed: list[int] = []

    def set_aside(self, text: str) -> str:
        """The text with a stand-in on each line of a map.

        Cutting “hidden: true” out of a pin, as out of prose, would publish the rest of that pin.
        """
        fences = map_fences(text)
        lines = text.split("\n") if fences else [text]
        for number, fence in enumerate(fences):
            stand_in, line = f"(map {number + 1})", fence.first
            if fence.sound:
                self._aside[stand_in] = number, line, fence
                count = len(fence.lines)
                lines[fence.first : fence.first + count] = [fence.lead + stand_in] * count
            else:
                self._unclosed.append(line)
        return "\n".join(lines)

    def slot(self, content: str) -> Slot:
        """`content` is that of a fence that is still there once the hidden text has been cut."""
        self._read += 1
        found = self._aside.pop(content.partition("\n")[0].strip(), None)
        if not found:
            return _slot(MapSpec(faults=[(line, *UNCLOSED) for line in self._unclosed]))
        number, line, fence = found
        typed = READERS[fence.name](without_comments("\n".join(fence.lines)), self.labels)
        hidden = self._hides(typed.marks, line)
        if not self.audience.may_know(not hidden):
            return _slot(MapSpec())
        pins = [
            pin._replace(
                hidden=self._hides(marks, line), for_whom=for_whom(marks, self.shown, self.audience)
            )
            for pin, marks in typed.pins
        ]
        faults = [
            (line + n, what, f"{mend} Until then it is left out.") for n, what, mend in typed.faults
        ]
        if typed.plan.gathers:
            self.displayed = PLACING_KEYS
            if self.listed.isdisjoint(PLACING_KEYS):
                what = (
                    "This map takes pins from the property “location”, which players aren't shown."
                )
                faults.append((line, what, "Add it to “properties”, or run “zidara review”."))
        pins = [pin for pin in pins if self.audience.may_know(not pin.hidden)]
        plan = typed.plan._replace(pins=pins, hidden=hidden, number=number)
        for layer, marks in enumerate(typed.layer_marks):
            if not self.audience.may_know(not self._hides(marks, line)):
                images, names = list(plan.images), list(plan.names)
                images[layer] = names[layer] = ""
                plan = plan._replace(
                    images=images, names=names, pins=[e for e in plan.pins if e.layer != layer]
                )
        return _slot(plan._replace(faults=faults, line=line))

    def check_all_read(self, parsed: str) -> None:
        """A fence that Markdown took for text is no map, and may hold hidden pins."""
        if (self._aside or self._unclosed) and len(map_fences(parsed)) > self._read:
            unread = (line for name, (_, line, _) in self._aside.items() if name in parsed)
            line = next(unread, min(self._unclosed, default=1))
            what = "This map is indented, or straight under a line of HTML, so it would be shown as text."
            raise CampaignError(
                Problem("", line, what, "Put a blank line above it, and no indent.")
            )

    def markers(self, front: Document) -> list[tuple[Sequence[float], str, bool]]:
        values = {key_form(key): each for key, each in front.data.items()}
        line = front.line(("mapmarkers" if "mapmarkers" in values else "location",)) - 1
        found = markers_in(values, self.listed, self.labels)
        markers = [(pin.at, pin.label, self._hides(marks, line)) for pin, marks in found]
        return [
            (at, label, hidden)
            for at, label, hidden in markers
            if self.audience.may_know(not hidden)
        ]

    def _hides(self, marks: Sequence[Mark], line: int) -> bool:
        self.marks += [mark._replace(line=line + mark.line) for mark in dict.fromkeys(marks)]
        return any(withholds(mark, self.shown) for mark in marks)


def _slot(plan: MapSpec) -> Slot:
    return Slot("map", {"plan": json.dumps(plan), HREFS: "\n".join(plan.images)})
