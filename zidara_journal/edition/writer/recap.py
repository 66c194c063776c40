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
CHAT_LINES = 5
# How many details a beat may have, beyond those that must be told.
MOST_DETAILS = {"party": 2, "world": 2, "scene": 3}
# A second thing to look out for has to be at least this pressing.
PRESSING = 6
MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>#|~^&$]|(?<=%)%|(?<==)=|(?<=:):|^[-+=]")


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
        is_quiet = not told
        ahead = self._ahead[:1] if is_quiet else self._ahead[:2]
        ahead = [*ahead[:1], *(each for each in ahead[1:] if _is_fresh(each))]
        # What a move has brought near is told once, at the close.
        subjects = {each.subject for each in ahead} - {""}
        minor = [each for each in self.outline.minor if each.subject not in subjects]
        minor = minor or (self.outline.minor if is_quiet else [])
        # One more failure like the last is worth a word only when there is little else.
        stale = [each for each in minor if (each.sequel, each.outcome) == ("again", "lost")]
        minor = [each for each in minor if each not in stale] + (stale if len(told) < 3 else [])
        rest = passages.in_brief(minor, "quiet" if is_quiet else "rest")
        close = [passage for each in ahead if (passage := passages.in_full(each, 0))]
        if is_quiet and not close:
            close = list(filter(None, [passages.in_brief([], "calm")]))
        if is_quiet:
            paragraphs = [[*filter(None, [rest]), *close]]
        else:
            paragraphs = list(filter(None, paragraphs))
            if (
                strand_of(self.outline.stories[-1]) not in ("others", "at us")
                or _length(paragraphs[-1]) > LONG_PARAGRAPH
            ):
                paragraphs.append([])
            paragraphs[-1] += filter(None, [rest])
            paragraphs.append(close)
        chosen = sorted(told, key=lambda each: -each[0])[: CHAT_LINES - 1]
        chat = [passage for _, passage in told if any(passage is each for _, each in chosen)]
        chat += close[:1] if told else paragraphs[-1]
        return Recap(
            list(filter(None, paragraphs)), [each.story for each in chat], passages.book.used
        )

    def _news(self, passages: Passages) -> tuple[list[list[Passage]], list[tuple[int, Passage]]]:
        """The paragraphs, and each of their passages with its weight."""
        paragraphs: list[list[Passage]] = []
        told, last, previous = [], "", None
        for story in self.outline.stories:
            strand = strand_of(story)
            length = _length(paragraphs[-1]) if paragraphs else 0
            is_alike = strand == last != "world" and length < LONG_PARAGRAPH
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
        return paragraphs, told

    @cached_property
    def _ahead(self) -> list[Beat]:
        """The most pressing first. Equals take turns, and what has just been told can wait."""
        told = {beat.subject for story in self.outline.stories for beat in story} - {""}
        looming = self.looming()
        turn = self.number % len(looming) if looming else 0
        in_turn = looming[turn:] + looming[:turn]

        def rank(beat: Beat) -> int:
            # Without news, the near count as equals, and so do the far.
            weight = beat.weight if _is_fresh(beat) else beat.weight // 4 * 4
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
