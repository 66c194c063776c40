"""The markers that the GM placed on Leaflet maps by clicking, and which of them are hidden."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from zidara_journal.audience import Audience
from zidara_journal.campaign.obsidian import FOLDER, settings_in
from zidara_journal.campaign.vault import Vault
from zidara_journal.marks.mark import Mark
from zidara_journal.notes.maps.leaflet import DATA_FILE, marks_on_a_marker
from zidara_journal.notes.maps.spec import link_in
from zidara_journal.problems import Problem, Refusal
from zidara_journal.text.yaml.reader import scalars
from zidara_journal.wiki.access import SavedMarker


class SavedMarkers:
    def __init__(self, vault: Vault, audience: Audience, warnings: list[Problem]) -> None:
        self._vault, self._audience, self._warnings = vault, audience, warnings
        # Each with the note that has its map, which is where the GM's answer is kept.
        self.marks: dict[tuple[str, Mark], None] = {}

    def on(self, map: str, file: str, line: int) -> Iterator[SavedMarker]:
        """Those that the audience gets, of the map with that id, at that place."""
        for marker in (each for each in self._by_map.get(map, ()) if not each.get("command")):
            said = {key: " ".join(scalars(each)) for key, each in marker.items()}
            (link, alias), label = link_in(said.get("link", "")), said.get("description", "")
            marks = marks_on_a_marker(said.get("type", ""), [label, alias], self._vault.labels)
            hidden = bool(marker.get("hidden")) or self._hides(marks, file, line)
            if self._audience.may_know(not hidden):
                layer, percent, at = (said.get(key, "") for key in ("layer", "percent", "loc"))
                yield SavedMarker(layer, percent, at, link, alias or label, hidden)

    def _hides(self, marks: list[Mark], file: str, line: int) -> bool:
        for mark in [mark for mark in marks if mark.sure] or marks:
            self.marks[file, mark._replace(line=line)] = None
        return bool(marks and self._vault.answers.as_for(self._audience).standing(marks, file))

    @cached_property
    def _by_map(self) -> dict[str, list[dict[str, Any]]]:
        try:
            saved = settings_in(self._vault.root, DATA_FILE.removeprefix(f"{FOLDER}/"))
        except Refusal as refusal:
            what = "This can't be read, so its markers are left out."
            self._warnings.append(Problem(DATA_FILE, 1, what, refusal.mend, warning=True))
            return {}
        maps = _records(saved.get("mapMarkers"))
        return {str(each.get("id")): _records(each.get("markers")) for each in maps}


def _records(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
