"""Beats as prose: in full, in a clause, or as a title."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zidara_journal.edition.writer.grammar import leans_on
from zidara_journal.edition.writer.memory import recollection
from zidara_journal.edition.writer.wording import Names, Phrasebook, Piece, Wording, capitalised
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.grammar import sentence
from zidara_journal.rules.views.beat import Beat, Detail

# From this weight up, a beat or a detail is never left out.
VITAL = 7


class Passage(NamedTuple):
    pieces: tuple[Piece, ...]
    # In the GM's edition: players don't have it.
    hidden: bool = False
    partly_hidden: bool = False

    @property
    def story(self) -> str:
        return "".join(each.text for each in self.pieces)


class Passages:
    """Writes one downtime's passages, in the order in which they will be read."""

    def __init__(
        self, wording: Wording, number: int, round: str, short: Mapping[str, str] | None = None
    ) -> None:
        self.wording, self.round, self.book = wording, round, Phrasebook(wording, number, short)
        self._told: list[Detail] = []
        # Whose scene the last passage was, if it was one.
        self._scene_of = ""

    def is_vital(self, beat: Beat) -> bool:
        return beat.weight >= VITAL or any(map(self._must_tell, beat.details))

    def in_full(self, beat: Beat, most_details: int, turn: str = "") -> Passage | None:
        """`turn` is the entry for the words that lead into it from the last passage."""
        link, names = self._names(beat)
        opening = self.book.say(beat.kind, beat.sequel, names, link) if beat.sequel else []
        recalls = bool(beat.sequel) and not opening
        opening = opening or self.book.say(self._kind_of(beat), "story", names, link)
        opening = opening or self.book.say(beat.kind, "story", names, link)
        self._scene_of = beat.actor if beat.part == "scene" else ""
        if not opening and self.wording.has(beat.kind, "story"):
            if not (self.is_vital(beat) or beat.part in ("party", "scene")):
                return None
            opening = self._from_the_record(beat.kind, names)
        if opening and turn:
            opening = self.book.say(turn, "story", {"a": opening}) or opening
        # A detail may then point back at what has been said.
        said, names["cause"] = [opening], "yes" if opening else ""
        if opening and recalls:
            said.append(self.book.say(f"sequel.{beat.sequel}.{beat.outcome}", "story", names, link))
        for detail in beat.details:
            own, must = names | dict(detail.names), self._must_tell(detail)
            is_needless = names.get("why") and self.wording.has(detail.kind, "unless why")
            if must:
                words = self.book.say(detail.kind, "story", own)
                said.append(words or self._from_the_record(detail.kind, own))
            elif most_details and not is_needless and not (detail.names and detail in self._told):
                self._told.append(detail)
                said.append(self.book.say(detail.kind, "story", own))
                most_details -= 1 if said[-1] else 0
        return _joined(said)

    def in_brief(self, beats: Sequence[Beat], frame: str) -> Passage | None:
        """One sentence, with a clause for each of the first two that have one left, and no side in common."""
        clauses: list[list[Piece]] = []
        heard_from: set[str] = set()
        for beat in (each for each in beats if heard_from.isdisjoint(each.sides)):
            link, names = self._names(beat)
            clause = self.book.say(beat.kind, f"clause {beat.sequel}", names, link)
            if clause := clause or self.book.say(beat.kind, "clause", names):
                clauses.append(clause)
                heard_from.update(beat.sides)
            if len(clauses) == 2:
                break
        numbered: Names = {"round": self.round, **dict(zip("ab", clauses, strict=False))}
        return _joined([self.book.say(f"{frame} {len(clauses)}", "story", numbered)])

    def titles(self, beat: Beat) -> Iterator[str]:
        _, names = self._names(beat)
        weighty = [each for each in beat.details if each.weight >= beat.weight]
        own = [Detail(beat.kind, {})]
        points = [*weighty, *own] if beat.part == "scene" else own
        for point in (*points, *beat.details):
            for use in (f"title {beat.sequel}", "title"):
                for title in self.book.titles(point.kind, use, names | dict(point.names)):
                    yield title[:1].upper() + title[1:]

    def _kind_of(self, beat: Beat) -> str:
        """A scene is introduced if nothing else would say whom its “they” means."""
        if beat.kind != "scene" or beat.actor in ("", PARTY, self._scene_of):
            return beat.kind
        return "scene.about" if leans_on(beat.names["why"], beat.names["who"]) else beat.kind

    def _names(self, beat: Beat) -> tuple[int, dict[str, str]]:
        link, names = recollection(beat, self.round)
        if beat.follows:
            first = beat.follows[-1]
            names["that"] = self.wording.plain(first.kind, "recalled", first.names)
        return link, names | {"round": self.round, **beat.names}

    def _must_tell(self, detail: Detail) -> bool:
        return detail.weight >= VITAL or self.wording.has(detail.kind, "always")

    def _from_the_record(self, kind: str, names: Mapping[str, str]) -> list[Piece]:
        text = self.wording.plain(kind, "record", names)
        return [Piece(text)] if text else []


def _joined(said: list[list[Piece]]) -> Passage | None:
    pieces: list[Piece] = []
    for words in filter(None, said):
        text = "".join(each.text for each in words)
        stop = sentence(text)[len(text.strip()) :]
        for piece in (Piece(" " if pieces else ""), *capitalised(words), Piece(stop)):
            if pieces and pieces[-1].link == piece.link:
                pieces[-1] = Piece(pieces[-1].text + piece.text, piece.link)
            elif piece.text:
                pieces.append(piece)
    return Passage(tuple(pieces)) if pieces else None
