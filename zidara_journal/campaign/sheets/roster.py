"""The sheets, and who has joined, changed or left by them since the last entry."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from zidara_journal.campaign.sheets.identity import copied_sheets, identify, moved_to
from zidara_journal.campaign.sheets.sheet_files import SheetFile
from zidara_journal.campaign.sheets.undone_sheets import FirstPlayed
from zidara_journal.problems import Problem, Refusal
from zidara_journal.rules.board import PARTY, Board, Side, evolve, without
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.events import Edited, Left
from zidara_journal.rules.sheet_edits import take_in
from zidara_journal.rules.turn import Turn
from zidara_journal.text.names import find, fold, lookup, matches


@dataclass
class Roster:
    root: Path
    rules: AnyRuleset
    factions: list[SheetFile]
    party: SheetFile | None
    # Every name that each side has had in the journal.
    past_names: Mapping[str, Iterable[str]]
    # The sides that were published without the mark that once hid them.
    unmarked: tuple[str, ...]
    # The names of the sheets with mistakes, once they have been taken in.
    unreadable: list[str] = field(default_factory=list)

    def by_id(self, board: Board) -> dict[str, SheetFile]:
        return identify(self.factions, board) | ({PARTY: self.party} if self.party else {})

    def is_marked_again(self, sheet: SheetFile, live: Side) -> bool:
        """Whether a sheet's mark has been put back on a side that a scene revealed."""
        was_unmarked = any(lookup(name, {live.id: live}) for name in self.unmarked)
        return bool(sheet.hidden) and not live.hidden and was_unmarked

    def take_in(
        self, turn: Turn[Board], left: Iterable[str], first: FirstPlayed, latest: bool
    ) -> list[Problem]:
        """Records on the turn how the sheets have changed. With `latest`, no change waits."""
        sheets = self.by_id(first.last)
        doubles = self._repeated_names() or list(copied_sheets(without(sheets, PARTY), first.last))
        waiting = _sheets_of(first.last if latest else first.then)
        later = first.later - sheets.keys() if latest else first.later
        problems = [*doubles, *self._lost_party(turn.board)]
        for id, seen in turn.board.sheets.items():
            if not seen.file or (id in sheets and id not in later):
                continue
            if id not in later:
                problems += self._leave_if_meant(turn, id, left, sheets, first.last)
            elif not (waiting[id].file or latest):
                self._leave(turn, id)
        known = _every_name(turn.board, first.last, sheets, self.past_names)
        for id in dict.fromkeys([*first.last.factions, *without(sheets, PARTY), PARTY]):
            names = [*self.past_names.get(id, ())]
            if id in later:
                self._take_in_as_it_was(turn, waiting.get(id), names, latest)
            elif sheet := sheets.get(id):
                if (then := _sheets_of(first.then).get(id)) and then.file:
                    names.append(then.name)
                live = turn.board.sides().get(id)
                hide = live is not None and self.is_marked_again(sheet, live)
                try:
                    take_in(
                        turn,
                        self.rules.after_edit,
                        self._side(turn.board, id, sheet, known),
                        names,
                        hide,
                    )
                except Refusal as refusal:
                    problems += [] if doubles else [sheet.front.problem(refusal)]
                    if live is None:
                        take_in(turn, self.rules.after_edit, self._stand_in(turn.board, id, sheet))
                    sheets[id] = evolve(sheet, sheet=None)
        self.unreadable = [sheet.name for sheet in sheets.values() if sheet.sheet is None]
        return problems

    def _take_in_as_it_was(
        self, turn: Turn[Board], side: Side | None, names: list[str], latest: bool
    ) -> None:
        seen = _sheets_of(turn.board).get(side.id) if side else None
        if side and side.file and not latest:
            take_in(turn, self.rules.after_edit, side, names)
        elif side and seen and seen.file and latest:
            # It is yet to leave, and may have been hidden before it did.
            take_in(turn, self.rules.after_edit, evolve(side, file=seen.file), names)

    def _side(self, board: Board, id: str, sheet: SheetFile, known: Mapping[str, Side]) -> Side:
        if sheet.sheet is None:
            return self._stand_in(board, id, sheet)

        def id_of(name: str, key: str) -> str:
            try:
                return find(name, known, "faction")
            except Refusal as refusal:
                raise refusal.under(key, name) from None

        rules = self.rules
        side: Side = (
            rules.party_from(sheet.sheet) if id == PARTY else rules.faction_from(sheet.sheet, id_of)
        )
        return evolve(side, id=id, file=sheet.file, hidden=bool(sheet.hidden))

    def _stand_in(self, board: Board, id: str, sheet: SheetFile) -> Side:
        seen = _sheets_of(board).get(id)
        return seen or evolve(self.rules.blank_faction, id=id, name=sheet.name, hidden=True)

    def _repeated_names(self) -> list[Problem]:
        first: dict[str, SheetFile] = {}
        mend = "If one is a copy, delete it. If not, rename one."
        return [
            sheet.front.problem(Refusal(f"{other.file} has this name too.", mend, ("name",)))
            for sheet in self.factions
            if (other := first.setdefault(fold(sheet.name), sheet)) is not sheet
        ]

    def _lost_party(self, board: Board) -> list[Problem]:
        party = self.party
        is_empty = party and party.sheet and not party.front.data and _has_stats(board.party_sheet)
        if not board.party_sheet.file or (party and not is_empty):
            return []
        what = "This sheet is gone or empty, and the journal has used it."
        mend = "Put it back. To keep it from players, add “hidden: true” to it."
        return [Problem(self.rules.party_file, 1, what, mend)]

    def _leave_if_meant(
        self,
        turn: Turn[Board],
        id: str,
        left: Iterable[str],
        sheets: Mapping[str, SheetFile],
        last: Board,
    ) -> list[Problem]:
        seen, live = turn.board.sheets[id], turn.board.factions[id]
        new = [sheet for each, sheet in sheets.items() if each not in last.sides()]
        is_meant = not last.sheets[id].file or any(
            matches(name, {id: side}) for name in left for side in (seen, live, last.sheets[id])
        )
        if not is_meant and (doubt := self._doubt(seen, live, new)):
            return [doubt]
        self._leave(turn, id)
        return []

    def _leave(self, turn: Turn[Board], id: str) -> None:
        was_active = not turn.board.factions[id].ended
        if was_active:
            self.rules.end(turn, id, "left")
        turn.put(evolve(turn.board.factions[id], file=""))
        seen = evolve(turn.board.sheets[id], file="")
        turn.board = evolve(turn.board, sheets=turn.board.sheets | {id: seen})
        turn.begin("leave" if was_active else "edit", id).end(Left() if was_active else Edited())

    def _doubt(self, seen: Side, live: Side, new: list[SheetFile]) -> Problem | None:
        leaves = f"If it has left the board, add “left: {seen.name}” to next.yaml."
        hides = "To hide the faction, put its sheet back and add “hidden: true”."
        if moved := moved_to(self.root, seen):
            what = f"The sheet of {seen.name} isn't among the factions, but {moved} looks like it."
            return Problem(seen.file, 1, what, f"{hides} {leaves}")
        if new:
            what = f"The sheet of {seen.name} is gone and this one is new. Was it renamed?"
            mend = f"If so, add “aliases: {seen.name}” here. {leaves}"
            return Problem(new[0].file, 1, what, mend)
        if live.hidden:
            return None
        # The sheet may have been marked hidden before it went, and nothing is left to say so.
        what = f"The sheet of {seen.name} is gone, and players would still see its page."
        return Problem(seen.file, 1, what, f"{leaves} {hides}")


def _sheets_of(board: Board) -> dict[str, Side]:
    return {**board.sheets, PARTY: board.party_sheet}


def _has_stats(sheet: Side) -> bool:
    return sheet != type(sheet)(id=sheet.id, name=sheet.name, file=sheet.file, hidden=sheet.hidden)


def _every_name(
    board: Board, last: Board, sheets: Mapping[str, SheetFile], past: Mapping[str, Iterable[str]]
) -> dict[str, Side]:
    """The factions under each name that a sheet might call them by, old ones included."""
    known = {}
    for id in without({**last.sheets, **board.factions, **sheets}, PARTY):
        places = (board.factions, board.sheets, last.factions, last.sheets)
        names = [name for sides in places if id in sides for name in sides[id].names()]
        names += past.get(id, ())
        if each := sheets.get(id):
            aliases = each.sheet.aliases if each.sheet else ()
            names = [each.name, *aliases, Path(each.file).stem, *names]
        known[id] = Side(name=names[0], aliases=tuple(names[1:]))
    return known
