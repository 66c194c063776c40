"""The settings that decide how every note is read."""

from typing import NamedTuple

from zidara_journal.audience import Audience
from zidara_journal.marks.labels import Labels, labels_of
from zidara_journal.marks.players import PlayerNames


class NoteSettings(NamedTuple):
    words: tuple[str, ...]
    audience: Audience
    breaks: bool
    # The listed properties, each in its `key_form`.
    listed: frozenset[str]
    # The ids of any other labels that are marks in this campaign.
    own: tuple[str, ...] = ()
    players: PlayerNames = ()

    @property
    def labels(self) -> Labels:
        return labels_of(self.words, self.own, self.players)
