"""Drafting our account of a downtime, and its title, from the beats that players perceived."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import cached_property

from zidara_journal.recaps.ending import PRESSING, Prospect, prospects
from zidara_journal.recaps.joins import alongside, join_of
from zidara_journal.recaps.moments import has_words, is_seen
from zidara_journal.recaps.outline import NEWS, Storyline, outline, remoteness, strand_of, weight_of
from zidara_journal.recaps.passages import VITAL, Passage, Passages
from zidara_journal.recaps.wording import Wording
from zidara_journal.rules.views.beat import Beat, Role

# In characters. A short paragraph may take another storyline, and a long one is broken.
STUB, SHORT_PARAGRAPH, LONG_PARAGRAPH = 130, 240, 420
# With no more beats than this to tell, a recap has room for lesser news.
THIN = 2
# How many details a beat may have, beyond those that must be told.
MOST_DETAILS = {"party": 2, "world": 2, "scene": 3}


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
        self._is_eventful = any(is_seen(each) or each.part == "party" for each in beats)
        passages = Passages(wording, number, round)
        # Of the rest, we have nothing to say: all of it is in the GM's words, or on a track.
        ours = [
            e
            for e in beats
            if wording.has(e.kind, "story") or wording.has(e.kind, "clause") or passages.tellable(e)
        ]
        self._others = [each for each in beats if each not in ours and each.weight >= NEWS]
        self.outline = outline(ours, passages.is_vital)

    def title(self, taken: Container[str]) -> str:
        """From the weightiest beat that has one left."""
        passages = Passages(self.wording, self.number, self.round)
        titles = (title for beat in self._by_weight() for title in passages.titles(beat))
        plain = f"{self.round.capitalize()} {self.number}"
        # The GM's own words are about to be read, just below it.
        told = [
            beat.names.get(key, "").casefold() for beat in self._told for key in ("world", "why")
        ]
        fresh = (each for each in titles if not any(e.startswith(each.casefold()) for e in told))
        return next((title for title in fresh if title not in taken), plain)

    def _by_weight(self) -> Iterator[Beat]:
        """A title is of something that the recap tells."""
        lines = self.outline.storylines
        news = [
            (remoteness(line) - e.weight, e) for line in lines for e in line if e.weight >= NEWS
        ]
        # What is told only at the foot gives the title only if nothing else can.
        news += [(-e.weight if e.names.get("world") else 0, e) for e in self._others]
        yield from (beat for _, beat in sorted(news, key=lambda each: each[0]))
        for each in self._ending:
            move = each.move if each.use != "busy" else None
            is_news = move and move.sequel in ("streak", "at last")
            yield from filter(None, (is_news and move, each.looming, move))
        yield Beat("quiet", self.number, "world", 0, {})

    def account(self, short_names: Mapping[str, str]) -> tuple[list[list[Passage]], list[str]]:
        """Its paragraphs, and the phrasings that they use."""
        passages = Passages(self.wording, self.number, self.round, short_names)
        paragraphs = self._news(passages)
        if not paragraphs:
            return list(filter(None, [self._quiet(passages)])), passages.book.used
        news = paragraphs.pop() if len(paragraphs) > 1 and self._opens_close(paragraphs[-1]) else []
        if not news:
            passages.naming.new_paragraph()
        is_thin = len(self._told) + len(self._ending) <= THIN
        lesser = [e for e in self._lesser() if e.hostile or (e.outcome != "lost" and e.weight > 1)]
        rest = passages.in_brief(lesser if is_thin else [], "rest")
        beside = self._told[-1].sides if news else None
        paragraphs.append(_some(*news, rest))
        for place, each in enumerate(self._ending[::-1]):
            if place and each.looming.move != self._ending[-1].looming.move:
                paragraphs.append([])
                passages.naming.new_paragraph()
            paragraphs[-1] += _some(passages.ahead(each, beside))
        return list(filter(None, paragraphs)), passages.book.used

    def _opens_close(self, last: list[Passage]) -> bool:
        """A lone piece of others' news needs no paragraph to itself, nor does a grudge's cause."""
        if len(self._ending) != 1 or any(e.beat and has_words(e.beat) for e in last):
            return False
        looming, line = self._ending[0].looming, self.outline.storylines[-1]
        if looming.kind == "grudge":
            return looming.sides == line[-1].sides
        return strand_of(line) == "others" and bool(looming.subject) and len(last) == 1

    def _quiet(self, passages: Passages) -> list[Passage]:
        """Two sentences."""
        if len(self._ending) > 1:
            return _some(*map(passages.ahead, self._ending[::-1]))
        if self._others or self._is_eventful:
            # It wasn't quiet, though we have little to add.
            lesser = (passages.in_full(each, 0) for each in self._lesser()[:2])
            return _some(*lesser, *map(passages.ahead, self._ending))
        opening = passages.in_brief(self._lesser(), "quiet")
        if not self._ending:
            return _some(opening, passages.in_brief([], "calm"))
        return _some(opening, passages.ahead(self._ending[0]))

    def _lesser(self) -> list[Beat]:
        """Without what the ending tells. One more failure like the last has to wait for room."""
        moves = [each.move for each in self._ending]
        minor = [each for each in self.outline.minor if each.weight and each not in moves]
        return sorted(minor, key=lambda each: (each.sequel, each.outcome) == ("again", "lost"))

    def _news(self, passages: Passages) -> list[list[Passage]]:
        paragraphs: list[list[Passage]] = []
        last: Storyline = []
        for line in self.outline.storylines:
            is_shared = (
                bool(last)
                and not has_words(line[0])
                and _may_share(last, line, _length(paragraphs[-1]))
            )
            for place, beat in enumerate(line):
                # The GM's words come between it and the last, so only an answer is still called one.
                join = join_of(line[:place], beat)
                join = "" if has_words(beat) and join != "in return" else join
                if is_shared and not place:
                    is_apart = strand_of(line) == "others"
                    join = alongside(last[-1], beat) or ("elsewhere" if is_apart else "")
                elif not place or has_words(beat) or _length(paragraphs[-1]) > LONG_PARAGRAPH:
                    paragraphs.append([])
                    passages.naming.new_paragraph()
                if caption := passages.caption(beat):
                    paragraphs[-1:] = [[caption], []]
                    continue
                follows_a_caption = not paragraphs[-1] and place and not has_words(beat)
                most = MOST_DETAILS.get(beat.part, 1)
                paragraphs[-1] += _some(
                    passages.in_full(beat, most, "" if follows_a_caption else join)
                )
            last = line
        return list(filter(None, paragraphs))

    @cached_property
    def _told(self) -> list[Beat]:
        return [beat for line in self.outline.storylines for beat in line]

    @cached_property
    def _ending(self) -> list[Prospect]:
        """The most pressing, and the next if that is pressing too, or is news in a thin recap."""
        found = prospects(self.outline, self.looming(), self.number)
        told = len(self._told)
        # After enough news, only what is pressing is worth a close, and never what has just been told.
        found = [
            each for each in found if each.urgency >= (PRESSING if told > THIN else 0) or not told
        ]
        others = [each for each in found if each.looming.actor != found[0].looming.actor]
        bar = PRESSING + 1 if told > 2 * THIN else PRESSING
        due = [e for e in others if e.urgency >= bar or (e.use == "won" and told <= THIN)]
        return [*found[:1], *due[:1]]


def _may_share(last: Storyline, line: Storyline, length: int) -> bool:
    """A storyline of one beat needs no paragraph to itself, if it can follow a short one like it."""
    strands = {strand_of(last), strand_of(line)}
    if any(map(has_words, last)):
        return False
    if strands == {"ours"}:
        is_alike = last[-1].part == "party" and last[-1].actor == line[0].actor
    elif strands == {"scene"}:
        is_alike = length < STUB
    elif strands == {"scene", "ours"}:
        is_alike = last[-1].actor == line[0].actor and weight_of(last) < VITAL
    elif strand_of(line) == "others":
        is_stub = length < STUB and weight_of(last) < VITAL and not line[0].sequel
        is_alike = is_stub or (strands == {"others"} and last[-1].harms == line[0].harms)
    else:
        is_alike = strands == {"at us"} or all(
            (each.role, each.part) == (Role.ENDING, "world") for each in (last[-1], line[0])
        )
    return is_alike and length < SHORT_PARAGRAPH and len(line) == 1


def _some(*passages: Passage | None) -> list[Passage]:
    return list(filter(None, passages))


def _length(paragraph: list[Passage]) -> int:
    return sum(len(each.story) for each in paragraph)
