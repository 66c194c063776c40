"""A recap: our short account, with the GM's own words set beside it, and the tracks that moved."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from zidara_journal.recaps.moments import Moment
from zidara_journal.recaps.passages import Passage
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.beat import Beat
from zidara_journal.rules.views.display import Track

# Over words that are about no side, so that they aren't taken for the last one's.
NOBODYS = "Meanwhile"
MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>#|~^$]|&(?=#?\w*(?:;|$))|(?<=%)%|(?<==)=|(?<=:):|^[-+=]")


class Moved(NamedTuple):
    side: str
    label: str
    track: Track
    # Where it stood before.
    was: str

    @property
    def change(self) -> str:
        return f"{self.was} → {self.track.text}"


class Section(NamedTuple):
    """One paragraph of ours, with the GM's words for it. Any of the three may be empty."""

    before: list[Moment]
    passages: list[Passage]
    after: list[Moment]

    @property
    def is_captioned(self) -> bool:
        return any(each.is_caption for each in self.passages)


class Recap(NamedTuple):
    sections: list[Section]
    # The GM's words for what our account says nothing of.
    rest: list[Moment]
    tracks: Sequence[Moved] = ()
    phrasings: Sequence[str] = ()

    @property
    def paragraphs(self) -> list[list[Passage]]:
        return [each.passages for each in self.sections if each.passages]

    @property
    def text(self) -> str:
        def said(section: Section) -> Iterator[str]:
            yield from (each.words for each in section.before)
            yield from (each.story + "." * each.is_caption for each in section.passages)
            yield from (f"{each.label}: {each.words}" for each in section.after)

        return " ".join(
            e for each in (*self.sections, Section([], [], self.rest)) for e in said(each)
        )

    def markdown(self, address: Callable[[int], str]) -> str:
        """Names stay text, whatever marks they hold, once the GM has made the draft a note."""

        def written(passage: Passage) -> Iterator[str]:
            for text, link in passage.pieces:
                yield f"[{_escaped(text)}]({address(link)})" if link else _escaped(text)

        def blocks(section: Section) -> Iterator[str]:
            yield from (f"> {_as_a_paragraph(_escaped(each.words))}" for each in section.before)
            ours = " ".join("".join(written(each)) for each in section.passages)
            yield f"*{ours}*" if section.is_captioned else _as_a_paragraph(ours)
            yield from (f"> {_labelled(each.label, each.words)}" for each in section.after)

        rest = "\n".join(f"- {_labelled(each.label, each.words)}" for each in self.rest)
        tracks = "\n".join(
            f"- {_labelled(e.label, f'“{e.track.name}”, {e.change}')}" for e in self.tracks
        )
        every = [
            *(block for each in self.sections for block in blocks(each)),
            *(("### From the table", rest) if rest else ()),
            *(("### Tracks that moved", tracks) if tracks else ()),
        ]
        return "\n\n".join(filter(None, every))


def arranged(
    paragraphs: list[list[Passage]],
    beats: Sequence[Beat],
    own_words: Callable[[Beat], tuple[list[Moment], list[Moment]]],
) -> Recap:
    """`own_words` gives what the world saw of a beat, and whatever else the GM typed for it."""
    sections = []
    for passages in paragraphs:
        told = [own_words(each.beat) for each in passages if each.beat]
        said = [each for leads, moments in told for each in (*moments, *leads)]
        sections.append(
            Section([e for e in said if not e.follows], passages, [e for e in said if e.follows])
        )
    placed = {moment for each in sections for moment in (*each.before, *each.after)}
    every = list(map(own_words, beats))
    leads = [
        e
        for found, more in every
        if found
        for e in (*more, *found)
        if e not in placed and not e.follows
    ]
    rest = [each for _, found in every for each in found if each not in (*placed, *leads)]
    # A scene about a faction came before the downtime, and may be why things happened.
    for scene in (each for each in rest if not each.follows and each.side not in ("", PARTY)):
        about = (
            e for e in sections if any(p.beat and scene.side in p.beat.sides for p in e.passages)
        )
        if section := next(about, None):
            sections.insert(sections.index(section), Section([scene], [], []))
            placed.add(scene)
    rest = [each for each in rest if each not in placed]
    # The title is of the first section, so a change to the world that we add nothing to comes next.
    place = bool(sections and sections[0].before)
    sections[place:place] = [Section(leads, [], [])] if leads else []
    return Recap(sections, [each._replace(label=each.label or NOBODYS) for each in rest])


def tracks_moved(
    before: Mapping[str, tuple[Track, ...]],
    after: Mapping[str, tuple[Track, ...]],
    labels: Mapping[str, str],
) -> list[Moved]:
    """Each side's tracks, before and after. One that is new or has ended is told in the account."""
    was = {track.id: track for tracks in before.values() for track in tracks}
    return [
        Moved(
            side,
            labels.get(side, "The world"),
            track,
            was[track.id].text,
        )
        for side, tracks in after.items()
        for track in tracks
        if track.id in was and was[track.id].text != track.text
    ]


def _escaped(text: str) -> str:
    return MARKDOWN_MARK.sub(r"\\\g<0>", text)


def _as_a_paragraph(text: str) -> str:
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)


def _labelled(label: str, words: str) -> str:
    """With no colon, since a label with a colon, such as “The Keepers:”, may read as a mark."""
    return f"*{_escaped(label)}* · {_escaped(words)}" if label else _as_a_paragraph(_escaped(words))
