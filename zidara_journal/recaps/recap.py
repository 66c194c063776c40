"""A recap: the GM's words that lead, our short account, the GM's moments, and the tracks that moved."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from zidara_journal.recaps.moments import Moment
from zidara_journal.recaps.passages import Passage
from zidara_journal.rules.views.display import Track

MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>#|~^$]|&(?=#?\w*(?:;|$))|(?<=%)%|(?<==)=|(?<=:):|^[-+=]")


class Moved(NamedTuple):
    side: str
    label: str
    track: Track
    # Where it stood before. Blank if it is new.
    was: str

    @property
    def change(self) -> str:
        return f"{self.was} → {self.track.text}" if self.was else f"new, at {self.track.text}"


class Recap(NamedTuple):
    leads: list[Moment]
    paragraphs: list[list[Passage]]
    moments: list[Moment]
    tracks: list[Moved]
    phrasings: list[str]

    @property
    def account(self) -> str:
        return " ".join(each.story for paragraph in self.paragraphs for each in paragraph)

    @property
    def text(self) -> str:
        leads, moments = (
            [f"{e.label}: {e.words}".removeprefix(": ") for e in each]
            for each in (self.leads, self.moments)
        )
        return " ".join(filter(None, (*leads, self.account, *moments)))

    def markdown(self, address: Callable[[int], str]) -> str:
        """Names stay text, whatever marks they hold, once the GM has made the draft a note."""

        def written(passage: Passage) -> Iterator[str]:
            for text, link in passage.pieces:
                yield f"[{_escaped(text)}]({address(link)})" if link else _escaped(text)

        ours = (" ".join("".join(written(e)) for e in paragraph) for paragraph in self.paragraphs)
        moments = "\n".join(f"- {_labelled(each.label, each.words)}" for each in self.moments)
        tracks = "\n".join(
            f"- {_labelled(e.label, f'“{e.track.name}”, {e.change}')}" for e in self.tracks
        )
        blocks = [
            *(_labelled(each.label, each.words) for each in self.leads),
            *map(_as_a_paragraph, ours),
            *(("### From the table", moments) if moments else ()),
            *(("### Tracks that moved", tracks) if tracks else ()),
        ]
        return "\n\n".join(blocks)


def tracks_moved(
    before: Mapping[str, tuple[Track, ...]],
    after: Mapping[str, tuple[Track, ...]],
    labels: Mapping[str, str],
) -> list[Moved]:
    """Each side's tracks, before and after. One that has ended is told in the account."""
    was = {track.id: track for tracks in before.values() for track in tracks}
    return [
        Moved(side, labels.get(side, ""), track, old.text if (old := was.get(track.id)) else "")
        for side, tracks in after.items()
        for track in tracks
        if track.id not in was or was[track.id].text != track.text
    ]


def _escaped(text: str) -> str:
    return MARKDOWN_MARK.sub(r"\\\g<0>", text)


def _as_a_paragraph(text: str) -> str:
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)


def _labelled(label: str, words: str) -> str:
    """With no colon, since a label with a colon, such as “The Keepers:”, may read as a mark."""
    return f"*{_escaped(label)}* · {_escaped(words)}" if label else _as_a_paragraph(_escaped(words))
