"""Words that were typed before a faction took a new name."""

import re

from zidara_journal.rules.board import PARTY, Board
from zidara_journal.rules.grammar import mid


def with_todays_names(text: str, board: Board) -> str:
    """Players may know the old name of a concealed faction, and mustn't learn its new one."""
    sides = board.sides().values()
    for side in (each for each in sides if each.names()[1:] and not each.concealed):
        # A scene's renaming leaves an alias, but those on its sheet are still in use.
        sheet = board.party_sheet if side.id == PARTY else board.sheets.get(side.id)
        old = set(side.names()) - set(sheet.aliases if sheet else ())
        # Today's names are matched too, so that one which holds an old name is left whole.
        today = {each.name.removeprefix("The ") for each in sides}
        names = today | {name.removeprefix("The ") for name in old}
        pattern = rf"\b(?:[Tt]he )?({'|'.join(map(re.escape, sorted(names, key=len)[::-1]))})\b"

        def now(found: re.Match[str], name: str = side.name, kept: set[str] = today) -> str:
            is_inside = found.start() and name.startswith("The ")
            return found[0] if found[1] in kept else mid(name) if is_inside else name

        text = re.sub(pattern, now, text)
    return text
