"""Bringing the GM's edits of a sheet onto the board, without undoing what play has changed."""

from collections.abc import Callable, Iterable

from zidara_journal.rules.board import PARTY, B, Item, Side, SideT, evolve
from zidara_journal.rules.changes import apply, diff
from zidara_journal.rules.events import Edited, Joined
from zidara_journal.rules.turn import Turn
from zidara_journal.text.names import fold


def take_in(
    turn: Turn[B],
    after_edit: Callable[[Side, Side], Side],
    sheet: Side,
    past_names: Iterable[str] = (),
    hide: bool = False,
) -> None:
    """Records how `sheet` differs from when the journal last saw it, if it does.

    With `hide`, its mark counts as new, although the journal has never seen it without one.
    """
    board = turn.board
    live = board.sides().get(sheet.id)
    seen = board.party_sheet if sheet.id == PARTY else board.sheets.get(sheet.id, live)
    sheet = identified(turn, sheet, seen, live)
    returns = live is not None and live.ended == "left"
    names = list(past_names)
    if live and sheet == seen and not (returns or hide) and _remembering(live, names) == live:
        return
    act = turn.begin("join" if live is None or returns else "edit", sheet.id)
    if sheet.id == PARTY:
        turn.board = evolve(board, party_sheet=sheet)
    else:
        turn.board = evolve(board, sheets={**board.sheets, sheet.id: sheet})
    if live is None or seen is None:
        turn.put(_remembering(sheet, names))
    else:
        if sheet.id != PARTY and sheet.id not in board.sheets:
            # It joined in play, and has only now been given a sheet. Its past in play stays.
            seen = _only_what_is_stated(live, sheet)
        edited = evolve(live, ended="") if returns else live
        for change in diff(seen, sheet):
            edited = apply(edited, change, force=True)
        edited = evolve(edited, hidden=edited.hidden or hide)
        if live.file or sheet.id != PARTY:
            edited = _remembering(edited, [*names, live.name, seen.name])
        turn.put(after_edit(live, _still_hidden(edited, live, seen)))
        _veil(turn, seen, live, sheet)
    act.end(Joined() if act.kind == "join" else Edited())


def _remembering(side: SideT, names: Iterable[str]) -> SideT:
    """A name that a side has ever had keeps working."""
    for name in names:
        if name and fold(name) not in map(fold, side.names()):
            side = evolve(side, former=(*side.former, name))
    return side


def identified(
    turn: Turn[B], sheet: SideT, seen: Side | None, live: Side | None, prefix: str = "s"
) -> SideT:
    """The sheet with an id on each of its items: the one that it has had, or else a new one."""
    for place in dict(sheet.items()):
        before, now = (side.held_in(place) if side else {} for side in (seen, live))
        items = list(sheet.held_in(place).values())
        ids = [id or turn.fresh_id(prefix) for id in _ids(items, before, now)]
        held = {id: evolve(item, id=id) for id, item in zip(ids, items, strict=True)}
        sheet = sheet.with_held(place, held)
    return sheet


def _ids(items: list[Item], before: dict[str, Item], now: dict[str, Item]) -> list[str]:
    known: dict[str, list[str]] = {}
    for id, item in (*before.items(), *now.items()):
        same_name = known.setdefault(fold(item.name), [])
        if id not in same_name:
            same_name.append(id)
    ids = [(known.get(fold(item.name)) or [""]).pop(0) for item in items]
    for place, (item, old) in enumerate(zip(items, before.values(), strict=False)):
        # Only its words differ, it stands in the same place, and play hasn't finished it.
        # Where either is hidden, they are taken for one, so that it stays hidden.
        alike = evolve(item, id=old.id, name=old.name) == old
        reworded = old.id in now and (
            alike or item.concealed > old.concealed or now[old.id].concealed > old.concealed
        )
        if reworded and not ids[place] and old.id not in ids and item.CLIMBS:
            ids[place] = old.id
    return ids


def _only_what_is_stated(live: Side, sheet: Side) -> Side:
    blank = type(sheet)(id=sheet.id)
    stated = (name for name, value in vars(sheet).items() if value != vars(blank)[name])
    return evolve(blank, **{name: vars(live)[name] for name in stated})


def _still_hidden(edited: Side, live: Side, seen: Side) -> Side:
    """What play has hidden is shown only by a reveal, and never by copying it onto the sheet."""
    on_the_sheet = {item.id for _, item in seen.items()}
    for place, item in live.items():
        copy = edited.held_in(place).get(item.id)
        if copy and item.hidden and item.id not in on_the_sheet:
            edited = edited.holding(place, evolve(copy, hidden=True))
    return edited


def _veil(turn: Turn[B], seen: Side, live: Side, sheet: Side) -> None:
    was = {item.id: item.uncovered() for _, item in live.items()}
    was |= {item.id: item for _, item in seen.items()}
    for _, item in sheet.items():
        old = was.get(item.id, item)
        if (old.hidden, old.concealed) != (item.hidden, item.concealed):
            turn.board = turn.board.veiling(item.id, item.concealed)
