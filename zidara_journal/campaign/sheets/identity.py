"""Which sheet is which faction, and which is only a copy of another."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path, PurePosixPath

from zidara_journal.campaign.folder import is_note
from zidara_journal.campaign.journal import strays
from zidara_journal.campaign.sheets.sheet_files import SheetFile
from zidara_journal.copies import original_of
from zidara_journal.problems import Problem
from zidara_journal.rules.board import Board, Side
from zidara_journal.rules.schemas.sheets import BaseFactionSheet
from zidara_journal.text.names import fold, key_form

NAME_LINE = re.compile(r"(?im)^(?:name|title) *: *[\"']?(.*?)[\"']?\s*$")
POWER_LINE = re.compile(rb"(?im)^\W*power\W*:")


def _names(sheet: SheetFile) -> set[str]:
    aliases = sheet.sheet.aliases if sheet.sheet else ()
    return {fold(name) for name in (sheet.name, *aliases)}


SAME_FACTION: tuple[Callable[[SheetFile, Side, Side], bool], ...] = (
    lambda sheet, seen, live: fold(sheet.name) in (fold(seen.name), fold(live.name)),
    lambda sheet, seen, _: sheet.file == seen.file,
    lambda sheet, seen, _: fold(Path(sheet.file).name) == fold(Path(seen.file).name),
    lambda sheet, seen, live: any(
        fold(name) in _names(sheet) for name in (*seen.names(), *live.names())
    ),
)


def identify(sheets: Sequence[SheetFile], board: Board) -> dict[str, SheetFile]:
    """A sheet is the same faction while its name, its file name or an alias matches."""
    found: dict[str, SheetFile] = {}
    waiting = sorted(sheets, key=_joining_order)
    for same in SAME_FACTION:
        for sheet in list(waiting):
            for id, faction in board.factions.items():
                if id not in found and same(sheet, board.sheets.get(id) or faction, faction):
                    found[id] = sheet
                    waiting.remove(sheet)
                    break
    free = (id for n in count(1) if (id := f"f{n}") not in board.factions)
    known = {id: found[id] for id in board.factions if id in found}
    return known | dict(zip(free, waiting, strict=False))


def _joining_order(each: SheetFile) -> tuple[bool, tuple[int, str], str]:
    """Public ones first, so that their ids, and so their colours, owe nothing to a secret."""
    own = each.sheet.joining_order() if isinstance(each.sheet, BaseFactionSheet) else (0, "")
    return bool(each.hidden), own, each.file


def copied_sheets(sheets: Mapping[str, SheetFile], board: Board) -> Iterator[Problem]:
    """A copy must never become a second faction, least of all a public twin of a hidden one."""
    by_name = {PurePosixPath(sheet.file).name: id for id, sheet in sheets.items()}
    secret = {
        id: sheet
        for id, sheet in sheets.items()
        if sheet.hidden or (id in board.factions and board.factions[id].concealed)
    }
    played = {seen.file for seen in board.sheets.values()}
    for id, sheet in sheets.items():
        name, is_played = PurePosixPath(sheet.file).name, sheet.file in played
        has_name = not {"name", "title"}.isdisjoint(map(key_form, sheet.front.data))
        original = None
        if (copied := original_of(name, by_name)) and not (is_played and has_name):
            other = by_name[copied]
            is_its_own = is_played or (has_name and id not in board.factions)
            original = sheets[other] if other in secret or not is_its_own else None
        if not (original or has_name or is_played or sheet.hidden):
            others = (each for each in secret.values() if each is not sheet)
            original = next((each for each in others if _is_like(sheet, each)), None)
        if original:
            mend = "Keep one of the two. If it is another faction, give it a “name” and a file name of its own."
            yield Problem(sheet.file, 1, f"This looks like a copy of {original.file}.", mend)


def _is_like(sheet: SheetFile, other: SheetFile) -> bool:
    name, original = PurePosixPath(sheet.file).name, PurePosixPath(other.file).name
    if name == original or original_of(name, {original}, loosely=True):
        return True
    # Two factions may well have the same stats, but not the same words.
    return not _words(sheet).isdisjoint(_words(other))


def _words(sheet: SheetFile) -> set[str]:
    own = (each for key, each in sheet.front.data.items() if key_form(key) in ("want", "secret"))
    return {text.strip() for text in (sheet.body, *own) if isinstance(text, str)} - {""}


def passes_for(file: str, head: bytes, sides: Sequence[Side]) -> Side | None:
    """The side whose sheet a file outside the factions' folder seems to be, by its first bytes."""
    if not POWER_LINE.search(head):
        return None
    text, name = head.decode(errors="replace"), PurePosixPath(file).name.lstrip("._")
    named = NAME_LINE.search(text)
    calls_itself = {fold(PurePosixPath(name).stem), fold(named[1] if named else name)}
    for side in sides:
        own = PurePosixPath(side.file)
        if not calls_itself.isdisjoint(map(fold, (own.stem, *side.names()))):
            return side
        has_its_words = any(words and words in text for words in (side.want, side.secret))
        if not named and (has_its_words or original_of(name, {own.name}, loosely=True)):
            return side
    return None


def moved_to(root: Path, seen: Side) -> str | None:
    """Looks in excluded folders too, since moving a sheet there is a way of hiding it."""
    if (root / seen.file).is_symlink() or (root / seen.file).exists():
        return seen.file
    for file in strays.every_file(root):
        in_cloud = strays.PLACEHOLDER.fullmatch(PurePosixPath(file).name)
        if in_cloud and in_cloud[1] == PurePosixPath(seen.file).name:
            return file
        is_kept = is_note(file) and not file.startswith(".trash/")
        if is_kept and passes_for(file, strays.head_of(root, file), [seen]):
            return file
    return None
