"""Where play has moved on from what a sheet says, so that no one edits a value blind."""

from collections.abc import Iterable

from zidara_journal.rules.board import PARTY, Board, Side
from zidara_journal.rules.dialogues.asking import Field
from zidara_journal.text.names import fold


def remarks(board: Board, id: str, fields: Iterable[Field]) -> dict[str, str]:
    """By the key of each question that has one."""
    sheet, now = board.party_sheet if id == PARTY else board.sheets[id], board.side(id)
    found = {}
    for question, value, _ in fields:
        if value != question.default:
            continue
        if question.text == question.group:
            found[question.key] = _of_a_row(sheet, now, question.key, fold(value))
        elif isinstance(figure := vars(now).get(question.key), int | str):
            has_moved = figure != vars(sheet)[question.key] and not isinstance(figure, bool)
            found[question.key] = f"Now: {figure}" if has_moved else ""
    return found


def _of_a_row(sheet: Side, now: Side, key: str, name: str) -> str:
    if key.startswith("queue/"):
        is_waiting = not name or name in (fold(each.name) for each in now.queued())
        return "" if is_waiting else "Taken up already. Queue the next one below."
    had, has = ({fold(item.name) for _, item in side.items()} for side in (sheet, now))
    return "Finished or lost since." if name in had - has else ""
