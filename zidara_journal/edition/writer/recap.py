"""Drafting a recap and its title from the beats that players perceived."""

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from zidara_journal.edition.writer.outline import NEWS, Outline, outline, strand_of
from zidara_journal.edition.writer.passages import Passage, Passages
from zidara_journal.edition.writer.wording import Wording
from zidara_journal.rules.views.beat import Beat

# In characters.
SHORT_PARAGRAPH, LONG_PARAGRAPH = 110, 300
# How long the last paragraph may be, by its strand, for the lesser news to join it.
ROOM_FOR_THE_REST = {"others": LONG_PARAGRAPH, "at us": LONG_PARAGRAPH, "ours": SHORT_PARAGRAPH}
CHAT_LINES = 5
# How many details a beat may have, beyond those that must be told.
MOST_DETAILS = {"party": 2, "world": 2, "scene": 3}
# A second thing to look out for has to be at least this pressing.
PRESSING = 6
MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>#|~^$]|&(?=#?\w*(?:;|$))|(?<=%)%|(?<==)=|(?<=:):|^[-+=]")


class Recap(NamedTuple):
    paragraphs: list[list[Passage]]
    # The few passages that matter most, and then what is about to happen.
    chat: list[str]
    phrasings: list[str]

    @property
    def text(self) -> str:
        return " ".join(each.story for paragraph in self.paragraphs for each in paragraph)

    def markdown(self, address: Callable[[int], str]) -> str:
        """Names stay text, whatever marks they hold, once the GM has made the draft a note."""

        def written(passage: Passage) -> Iterator[str]:
            for text, link in passage.pieces:
                text = MARKDOWN_MARK.sub(r"\\\g<0>", text)
                yield f"[{text}]({address(link)})" if link else text

        texts = (" ".join("".join(written(e)) for e in paragraph) for paragraph in self.paragraphs)
        return "\n\n".join(re.sub(r"^(\d+)([.)])", r"\1\\\2", text) for text in texts)


class Draft:
    """One downtime's beats, and the beats of what looms at its end."""

    def __init__(
        self,
        wording: Wording,
        round: str,
        number: int,
        beats: Sequence[Beat],
        looming: Callable[[], list[Beat]],
    ) -> None:
        self.wording, self.round, self.number, self.looming = wording, round, number, looming
        self.outline: Outline = outline(beats, Passages(wording, number, round).is_vital)

    def title(self, taken: Container[str]) -> str:
        """From the weightiest beat that has one left."""
        passages = Passages(self.wording, self.number, self.round)
        titles = (title for beat in self._by_weight() for title in passages.titles(beat))
        plain = f"{self.round.capitalize()} {self.number}"
        return next((title for title in titles if title not in taken), plain)

    def _by_weight(self) -> Iterator[Beat]:
        beats = [each for story in self.outline.stories for each in story if each.weight >= NEWS]
        yield from sorted(beats, key=lambda each: -each.weight)
        yield from filter(_is_fresh, self._ahead)
        yield from (*self.outline.minor, *self._ahead, Beat("quiet", self.number, "world", 0, {}))

    def recap(self, short_names: Mapping[str, str]) -> Recap:
        passages = Passages(self.wording, self.number, self.round, short_names)
        paragraphs, told = self._news(passages)
        if not told:
            return self._quiet(passages)
        ahead = [*self._ahead[:1], *filter(_is_fresh, self._ahead[1:2])]
        ahead.sort(key=lambda each: -each.weight)
        if rest := passages.in_brief(self._minor(ahead, has_room=len(told) < 3), "rest"):
            if _length(paragraphs[-1]) > ROOM_FOR_THE_REST.get(
                strand_of(self.outline.stories[-1]), 0
            ):
                paragraphs.append([])
            paragraphs[-1].append(rest)
        close = [passage for each in ahead if (passage := passages.in_full(each, 0))]
        weightiest = sorted(told, key=lambda each: -each[0])[: CHAT_LINES - 1]
        chat = [passage for weight, passage in told if (weight, passage) in weightiest] + close[:1]
        paragraphs = list(filter(None, [*paragraphs, close]))
        return Recap(paragraphs, [each.story for each in chat], passages.book.used)

    def _quiet(self, passages: Passages) -> Recap:
        ahead = self._ahead[:1]
        minor = self._minor(ahead, has_room=True) or self.outline.minor
        opening = passages.in_brief(minor, "quiet")
        close = passages.in_full(ahead[0], 0) if ahead else passages.in_brief([], "calm")
        both = list(filter(None, (opening, close)))
        return Recap([both], [each.story for each in both], passages.book.used)

    def _minor(self, ahead: list[Beat], has_room: bool) -> list[Beat]:
        """Without what the close tells. One more failure like the last has to wait for room."""
        subjects = {each.subject for each in ahead} - {""}
        minor = [each for each in self.outline.minor if each.subject not in subjects]
        stale = [each for each in minor if (each.sequel, each.outcome) == ("again", "lost")]
        return [each for each in minor if each not in stale] + (stale if has_room else [])

    def _news(self, passages: Passages) -> tuple[list[list[Passage]], list[tuple[int, Passage]]]:
        """The paragraphs, and each of their passages with its weight."""
        paragraphs: list[list[Passage]] = []
        told, last, previous = [], "", None
        for story in self.outline.stories:
            strand = strand_of(story)
            length = _length(paragraphs[-1]) if paragraphs else 0
            room = SHORT_PARAGRAPH if strand == "world" else LONG_PARAGRAPH
            is_alike = strand == last and length < room
            is_brief = length < SHORT_PARAGRAPH and {strand, last} <= {"ours", "at us", "others"}
            if not (is_alike or is_brief or (story[0].part == "pressure" and last == "ours")):
                paragraphs.append([])
            for beat in story:
                most_details = MOST_DETAILS.get(beat.part, 1)
                if passage := passages.in_full(
                    beat, most_details, _turn(previous, beat) if paragraphs[-1] else ""
                ):
                    paragraphs[-1].append(passage)
                    told.append((beat.weight, passage))
                    previous = beat
            last = strand
        return list(filter(None, paragraphs)), told

    @cached_property
    def _ahead(self) -> list[Beat]:
        """The most pressing first. Equals take turns, and what has just been told can wait."""
        told = {beat.subject for story in self.outline.stories for beat in story} - {""}
        looming = self.looming()
        turn = self.number % len(looming) if looming else 0
        in_turn = looming[turn:] + looming[:turn]
        # For two downtimes in four, what is stuck gives way, or it would close every recap.
        is_resting = self.number % 4 > 1

        def rank(beat: Beat) -> int:
            # Without news, the near count as equals, and so do the far.
            weight = beat.weight if _is_fresh(beat) else beat.weight // 4 * 4
            if is_resting and beat.kind.endswith(".still") and beat.weight < PRESSING:
                weight = 0
            return (5 if beat.subject in told else 0) - weight

        return sorted(in_turn, key=rank)


def _turn(previous: Beat | None, beat: Beat) -> str:
    """The players' second move is told in the light of their first."""
    if not (previous and previous.part == beat.part == "party" and previous.actor == beat.actor):
        return ""
    if (previous.outcome == "lost") == (beat.outcome == "lost"):
        return "turn.likewise"
    return "turn.worse" if beat.outcome == "lost" else "turn.better"


def _length(paragraph: list[Passage]) -> int:
    return sum(len(each.story) for each in paragraph)


def _is_fresh(looming: Beat) -> bool:
    return looming.weight >= PRESSING and not looming.kind.endswith(".still")
