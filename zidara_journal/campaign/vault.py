"""What decides the marks in one campaign's folder: its settings, and those of its other tools."""

import json
import os
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from zidara_journal.cache import Cache, key_of
from zidara_journal.campaign.excluded import NearMisses, lost_excludes, lost_labels
from zidara_journal.campaign.folder import exclude_patterns, is_excluded, is_inside, is_note
from zidara_journal.campaign.obsidian import enabled_snippets
from zidara_journal.campaign.players import names_of, read_keys
from zidara_journal.campaign.settings import Settings
from zidara_journal.marks.files import whole
from zidara_journal.marks.files.quartz import Quartz
from zidara_journal.marks.files.verdict import Said, Verdicts
from zidara_journal.marks.labels import Labels, labels_of
from zidara_journal.marks.mark import Mark
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.text.files import read_text, split_front
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.reader import read_yaml


class Vault:
    def __init__(self, root: Path, settings: Settings, cache: Cache) -> None:
        self.root, self.settings, self._cache = root, settings, cache
        self.answers = settings.marks
        self._player_names = names_of(settings.players, read_keys(root))
        self.listed = frozenset(map(key_form, settings.properties))
        self._quartz, self._near_misses = Quartz(root), NearMisses(settings.exclude)

    @cached_property
    def labels(self) -> Labels:
        words = self.settings.secret_words
        own = [*self.answers.own_labels(labels_of(words, ())), *self._quartz.locking_keys]
        for sheet in enabled_snippets(self.root):
            own += json.loads(self._cache.remember(key_of("snippet", sheet), _hidden_by(sheet)))
        return labels_of(words, tuple(sorted(set(own))), self._player_names)

    def lost_names(self) -> dict[str, Problem]:
        """What the settings keep from players by a name that nothing has now."""
        own = self.answers.own_labels(labels_of(self.settings.secret_words, ()))
        return lost_excludes(self.root, self.settings.exclude) | lost_labels(self.root, own)

    def verdicts(self, in_text: Callable[[str], Said] | None = None) -> Verdicts:
        """`in_text` is for a caller that has read the files already."""
        return Verdicts(self.answers, self.in_place, in_text or self._in_text, self._names_in)

    def in_place(self, file: str) -> list[Mark]:
        in_path = whole.in_path(file, self.labels)
        return [*in_path, *self._quartz.marks_on(file), *self._near_misses.marks_on(file)]

    def _in_text(self, file: str) -> Said:
        if not is_note(file) or is_excluded(file, exclude_patterns(self.settings.exclude)):
            return Said()
        with suppress(CampaignError):
            if is_inside(self.root, file):
                parts = split_front(read_text(self.root, file), file)
                front = read_yaml(parts.front, file, parts.front_line)
                marks = whole.in_file(front, parts, self.labels, self.listed)
                return Said(marks, whole.says_publish(front.data))
        return Said(is_faulty=True)

    def _names_in(self, folder: str) -> Collection[str]:
        with suppress(OSError):
            return frozenset(os.listdir(self.root / folder))  # noqa: PTH208 (only the names)
        return ()


def _hidden_by(sheet: str) -> Callable[[], bytes]:
    def made() -> bytes:
        from zidara_journal.marks.spans.snippets import hidden_by

        return json.dumps(list(hidden_by(sheet))).encode()

    return made
