"""Which sheet is which faction, and who has joined or left since the last entry."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zidara_journal.campaign.entry import Entry
from zidara_journal.campaign.folder import is_note
from zidara_journal.campaign.sheet_files import SheetFile
from zidara_journal.problems import Problem, Refusal
from zidara_journal.rules.board import PARTY, Board, Side, evolve, without
from zidara_journal.rules.changes import apply
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.events import Edited, Left
from zidara_journal.rules.names import find, fold, matches, names_of
from zidara_journal.rules.plan import BaseFactionSheet
from zidara_journal.rules.sheets import SHEET_EVENTS, take_in
from zidara_journal.rules.turn import Turn


@dataclass
class Roster:
    root: Path
    rules: AnyRuleset
    factions: list[SheetFile]
    party: SheetFile | None
    # The names of the sheets with mistakes, once they have been taken in.
    unreadable: list[str] = field(default_factory=list)

    def by_id(self, board: Board) -> dict[str, SheetFile]:
        """A sheet is the same faction while its name, its file name or an alias matches."""
        found: dict[str, SheetFile] = {}
        waiting = sorted(self.factions, key=_joining_order)
        for same in SAME_FACTION:
            for sheet in list(waiting):
                for id, faction in board.factions.items():
                    if id not in found and same(sheet, board.sheets.get(id) or faction, faction):
                        found[id] = sheet
                        waiting.remove(sheet)
                        break
        found = {id: found[id] for id in board.factions if id in found}
        found |= {f"f{n}": sheet for n, sheet in enumerate(waiting, len(board.factions) + 1)}
        return found | ({PARTY: self.party} if self.party else {})

    def take_in(
        self, turn: Turn[Any], left: Iterable[str], undone: Mapping[int, Entry]
    ) -> list[Problem]:
        """Records on the turn how the sheets have changed."""
        earlier, later_ids, later_files = _as_first_played(turn, undone)
        here = [sheet for sheet in self.factions if sheet.file not in later_files]
        sheets = evolve(self, factions=here).by_id(turn.board)
        repeated = self._repeated_names()
        problems = list(repeated)
        gone = [id for id, seen in turn.board.sheets.items() if seen.file and id not in sheets]
        new = [sheet for id, sheet in sheets.items() if id not in turn.board.sides()]
        for id in (id for id in gone if id not in later_ids):
            confirmed = any(matches(name, {id: turn.board.factions[id]}) for name in left)
            if doubt := None if confirmed else self._doubt(turn.board.sheets[id], new):
                problems.append(doubt)
            else:
                self._leave(turn, id)
        is_lost = not self.party or (
            self.party.sheet and not self.party.front.data and _has_stats(turn.board.party_sheet)
        )
        if turn.board.party_sheet.file and is_lost:
            what = "This sheet is gone or empty, and the journal has used it."
            mend = "Put it back. To keep it from players, add “hidden: true” to it."
            problems.append(Problem(self.rules.party_file, 1, what, mend))
        known = _every_name(turn.board, sheets)
        for id, sheet in sheets.items():
            try:
                side = earlier.get(id) if id in later_ids else None
                take_in(turn, self.rules, side or self._side(turn.board, id, sheet, known))
            except Refusal as refusal:
                problems += [] if repeated else [sheet.front.problem(refusal)]
                if id not in turn.board.sides():
                    take_in(turn, self.rules, self._stand_in(turn.board, id, sheet))
                sheets[id] = evolve(sheet, sheet=None)
        self.unreadable = [sheet.name for sheet in sheets.values() if sheet.sheet is None]
        return problems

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
        seen: Side | None = board.party_sheet if id == PARTY else board.sheets.get(id)
        return seen or evolve(self.rules.blank_faction, id=id, name=sheet.name, hidden=True)

    def _repeated_names(self) -> list[Problem]:
        first: dict[str, SheetFile] = {}
        return [
            sheet.front.problem(
                Refusal(f"{other.file} has this name too.", "Rename one.", ("name",))
            )
            for sheet in self.factions
            if (other := first.setdefault(fold(sheet.name), sheet)) is not sheet
        ]

    def _leave(self, turn: Turn[Any], id: str) -> None:
        was_active = not turn.board.factions[id].ended
        if was_active:
            self.rules.end(turn, id, "left")
        turn.put(evolve(turn.board.factions[id], file=""))
        seen = evolve(turn.board.sheets[id], file="")
        turn.board = evolve(turn.board, sheets=turn.board.sheets | {id: seen})
        turn.begin("leave" if was_active else "edit", id).end(Left() if was_active else Edited())

    def _doubt(self, seen: Side, new: list[SheetFile]) -> Problem | None:
        leaves = f"If it has left the board, add “left: {seen.name}” to next.yaml."
        if moved := _moved_to(self.root, seen):
            what = f"The sheet of {seen.name} isn't among the factions, but {moved} looks like it."
            mend = f"To hide the faction, put its sheet back and add “hidden: true”. {leaves}"
            return Problem(seen.file, 1, what, mend)
        if new:
            what = f"The sheet of {seen.name} is gone and this one is new. Was it renamed?"
            return Problem(
                new[0].file, 1, what, f"If so, add “aliases: {seen.name}” here. {leaves}"
            )
        return None


def _has_stats(sheet: Side) -> bool:
    return sheet != type(sheet)(id=sheet.id, name=sheet.name, file=sheet.file, hidden=sheet.hidden)


def _joining_order(each: SheetFile) -> tuple[bool, tuple[int, str], str]:
    """Public ones first, so that their ids, and so their colours, owe nothing to a secret."""
    own = each.sheet.joining_order() if isinstance(each.sheet, BaseFactionSheet) else (0, "")
    return bool(each.hidden), own, each.file


def _every_name(board: Board, sheets: Mapping[str, SheetFile]) -> dict[str, Side]:
    """The factions under each name that a sheet might call them by, old ones included."""
    known: dict[str, Side] = dict(board.factions)
    for id, each in sheets.items():
        former = [
            name
            for sides in (board.factions, board.sheets)
            if id in sides
            for name in names_of(sides[id])
        ]
        aliases = (*getattr(each.sheet, "aliases", ()), Path(each.file).stem, *former)
        known[id] = Side(name=each.name, aliases=aliases)
    return without(known, PARTY)


def _names(sheet: SheetFile) -> set[str]:
    return {fold(name) for name in (sheet.name, *getattr(sheet.sheet, "aliases", ()))}


SAME_FACTION: tuple[Callable[[SheetFile, Side, Side], bool], ...] = (
    lambda sheet, seen, live: fold(sheet.name) in (fold(seen.name), fold(live.name)),
    lambda sheet, seen, _: sheet.file == seen.file,
    lambda sheet, seen, _: fold(Path(sheet.file).name) == fold(Path(seen.file).name),
    lambda sheet, seen, live: any(
        fold(name) in _names(sheet) for name in (*names_of(seen), *names_of(live))
    ),
)


def _moved_to(root: Path, seen: Side) -> str | None:
    """Looks in excluded folders too, since moving a sheet there is a way of hiding it."""
    stems = {fold(Path(seen.file).stem), fold(seen.name)}
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name not in (".git", ".trash")]
        for path in (Path(folder, name) for name in names if is_note(name)):
            if path.is_symlink() and path != root / seen.file:
                continue
            start = b"" if path.is_symlink() else path.read_bytes()[:4000]
            named = re.search(
                r"(?im)^name *: *[\"']?(.*?)[\"']?\s*$", start.decode(errors="replace")
            )
            if path == root / seen.file or (
                b"power" in start.lower()
                and (fold(path.stem.lstrip("._")) in stems or (named and fold(named[1]) in stems))
            ):
                return path.relative_to(root).as_posix()
    return None


def _as_first_played(
    turn: Turn[Any], undone: Mapping[int, Entry]
) -> tuple[dict[str, Side], set[str], set[str]]:
    """After going back several downtimes, a later edit of a sheet waits for its own downtime.

    Gives the sheets as this downtime first saw them, the ids edited later, and the files that
    joined later.
    """
    board, ids, files = turn.board, set(), set()
    for number, entry in undone.items():
        for event in (event for event in entry.events if event.kind in SHEET_EVENTS):
            for change in event.changes if number >= turn.number else ():
                if number == turn.number:
                    board = apply(board, change, force=True)
                elif change.path == f"sheets.{event.actor}":
                    files.add(change.new.get("file"))
            if number > turn.number:
                ids.add(event.actor)
    return {**board.sheets, PARTY: board.party_sheet}, ids, files
