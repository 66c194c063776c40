"""Beats as prose: in full, in a clause, or as a title."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zidara_journal.recaps.ending import Prospect
from zidara_journal.recaps.memory import recollection
from zidara_journal.recaps.moments import has_words, is_seen
from zidara_journal.recaps.naming import Naming, Word
from zidara_journal.recaps.verbs import as_verb
from zidara_journal.recaps.wording import Phrasebook, Wording
from zidara_journal.rules.grammar import sentence
from zidara_journal.rules.views.beat import Beat, Detail, Role
from zidara_journal.rules.views.pronouns import key_for

# From this weight up, a beat or a detail is never left out.
VITAL = 7
# A verb that “also” can stand before.
TAKES_ALSO = re.compile(r" (?!(?:and|could|did|had been|never|then|was|were|will|would)\b)[a-z]")
Blanks = dict[str, str | list[Word]]


class Piece(NamedTuple):
    text: str
    # The number of the earlier downtime that it links to, if any.
    link: int = 0


class Passage(NamedTuple):
    pieces: tuple[Piece, ...]
    # What it tells, if it tells one thing in full.
    beat: Beat | None = None
    # Under the GM's own words for a step, we only say whose it was, on what, and how it went.
    is_caption: bool = False

    @property
    def story(self) -> str:
        return "".join(each.text for each in self.pieces)


class Passages:
    """Writes one downtime's passages, in the order in which they will be read."""

    def __init__(
        self, wording: Wording, number: int, round: str, short: Mapping[str, str] | None = None
    ) -> None:
        self.wording, self.round = wording, round
        self.book, self.naming = Phrasebook(wording, number), Naming(short or {})
        self._told: list[Detail] = []

    def is_vital(self, beat: Beat) -> bool:
        is_blow = beat.at_us and beat.harms and beat.weight >= VITAL - 1
        own = Detail(beat.kind, {}, beat.weight)
        return is_blow or is_seen(beat) or any(map(self._must_tell, (own, *beat.details)))

    def tellable(self, beat: Beat) -> list[Detail]:
        """Its details that we have a sentence for, and that the GM's reason doesn't make needless."""
        has, is_explained = self.wording.has, beat.names.get("why")
        return [
            each
            for each in beat.details
            if has(each.kind, "story") or (self._must_tell(each) and each.kind != "world")
            if self._must_tell(each) or not (is_explained and has(each.kind, "unless why"))
        ]

    def in_full(self, beat: Beat, most_details: int, join: str = "") -> Passage | None:
        """`join` is how it follows from the passage before."""
        link, names = self._names(beat)
        opening = self._opening(beat, join, names, link)
        if not opening and self.wording.has(beat.kind, "story"):
            if not (self.is_vital(beat) or beat.part in ("party", "scene")):
                return None
            opening = self.wording.first(beat.kind, "record", names)
        said = [opening]
        for detail in self.tellable(beat):
            own, must = names | dict(detail.names), self._must_tell(detail)
            if must:
                words = self.book.say(detail.kind, "story", own, int(detail.names.get("since", 0)))
                said.append(words or self.wording.first(detail.kind, "record", own))
            elif most_details and not (detail.names and detail in self._told):
                self._told.append(detail)
                said.append(self.book.say(detail.kind, "story", own))
                most_details -= 1 if said[-1] else 0
        passage = self._joined(said)
        return passage and passage._replace(beat=beat)

    def caption(self, beat: Beat) -> Passage | None:
        """None if there is more to say of it than a caption can."""
        aim, is_done = beat.names.get("aim"), beat.role == Role.ENDING
        if not (aim and has_words(beat) and beat.role in (Role.STEP, Role.LABOUR, Role.ENDING)):
            return None
        if any(map(self._must_tell, self.tellable(beat))) or (is_done and as_verb(aim, "did")):
            return None
        who = beat.names.get("owner") or beat.names.get("who", "")
        how = (
            "achieved" * bool(who)
            if is_done
            else "no progress"
            if beat.outcome == "lost"
            else "progress"
        )
        words = " · ".join(filter(None, (who[:1].upper() + who[1:], aim, how)))
        return Passage((Piece(words),), beat, is_caption=True)

    def in_brief(self, beats: Sequence[Beat], frame: str) -> Passage | None:
        """One sentence, of clauses for the first two that have one and share no side."""
        clauses: list[list[Word]] = []
        heard_from: set[str] = set()
        for beat in (each for each in beats if heard_from.isdisjoint(each.sides)):
            if clause := self._clause(beat):
                clauses.append(clause)
                heard_from.update(beat.sides)
            if len(clauses) == 2:
                break
        numbered: Blanks = {"round": self.round, **dict(zip("ab", clauses, strict=False))}
        return self._joined([self.book.say(f"{frame} {len(clauses)}", "story", numbered)])

    def ahead(self, prospect: Prospect, beside: Sequence[str] | None = None) -> Passage | None:
        """This downtime's move, if there was one, and what now looms.

        `beside` are the sides in the news that it follows, where it opens no paragraph.
        """
        looming, move, use = prospect.looming, prospect.move, prospect.use
        link, names = self._names(looming)
        say = self.book.say
        # What follows a clause about other business goes on with its subject.
        start = "{who} " if use == "busy" else ""
        clause = self._clause(move, start) if move and self.wording.has(looming.kind, use) else []
        words = clause and say(looming.kind, use, names | {"a": clause}, link)
        words = words or say(looming.kind, "story", names, link)
        if words and words[0].name and beside is not None and looming.actor not in beside:
            words = say("lead.elsewhere", "story", {"a": words}) or words
        return self._joined([words])

    def titles(self, beat: Beat) -> Iterator[str]:
        _, names = self._names(beat)
        weighty = [each for each in beat.details if each.weight >= beat.weight]
        own = [Detail(beat.kind, {})]
        points = [*weighty, *own] if beat.part == "scene" else own
        for point in (*points, *beat.details):
            for use in (f"title {beat.sequel}", "title"):
                for title in self.book.titles(point.kind, use, names | dict(point.names)):
                    yield title[:1].upper() + title[1:]

    def _opening(self, beat: Beat, join: str, names: Blanks, link: int) -> list[Word]:
        """The beat's own words for its join or its sequel; or else its story, with a lead-in."""
        say = self.book.say
        for use in filter(None, (join, beat.sequel)):
            if words := say(beat.kind, use, names, link):
                return words
        leads = [f"{each}.{beat.outcome}" for each in (f"lead.{beat.sequel}", f"lead.{join}")]
        leads = [each for each in leads if self.wording.has(each, "story")]
        if (leads or join == "also") and (words := say(beat.kind, "story", names, link, "{who}")):
            if leads:
                return say(leads[0], "story", names | {"a": words}, link) or words
            is_apt = TAKES_ALSO.match(words[1].text)
            return [words[0], Word(f" also{words[1].text}"), *words[2:]] if is_apt else words
        return say(beat.kind, "story", names, link)

    def _clause(self, beat: Beat, start: str = "") -> list[Word]:
        link, names = self._names(beat)
        clause = self.book.say(beat.kind, f"clause {beat.sequel}", names, link, start)
        return clause or self.book.say(beat.kind, "clause", names, start=start)

    def _names(self, beat: Beat) -> tuple[int, Blanks]:
        link, recalled = recollection(beat, self.round)
        names: Blanks = {**recalled, "round": self.round, **beat.names}
        if beat.names.get("face") in self.naming.named:
            del names["face"]
        # One person who is their own face, as Duke Aldric is of the Duke, mustn't become two.
        for name in (each for each in beat.names.values() if key_for(each) in beat.names):
            for key in ("face", "their_face"):
                if {*name.split()} & {*beat.names.get(key, "").split()} - {"the", "of"}:
                    names.pop(key, None)
        if beat.follows:
            first = beat.follows[-1]
            names["that"] = self.wording.first(first.kind, "recalled", first.names)
            names["harm"] = self.wording.first(first.kind, "harm", first.names)
        return link, names

    def _must_tell(self, detail: Detail) -> bool:
        return detail.weight >= VITAL or self.wording.has(detail.kind, "always")

    def _joined(self, said: list[list[Word]]) -> Passage | None:
        pieces: list[Piece] = []
        self.naming.new_passage()
        for words in filter(None, said):
            named = [Piece(each.text, each.link) for each in self.naming.worded(words)]
            text = "".join(each.text for each in named)
            stop = "." if text.endswith("”)") else sentence(text)[len(text.strip()) :]
            for piece in (Piece(" " if pieces else ""), *named, Piece(stop)):
                if pieces and pieces[-1].link == piece.link:
                    pieces[-1] = Piece(pieces[-1].text + piece.text, piece.link)
                elif piece.text:
                    pieces.append(piece)
        return Passage(tuple(pieces)) if pieces else None
