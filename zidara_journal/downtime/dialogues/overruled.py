"""The edits to a sheet that wouldn't reach the board, since a scene has the last word."""

from collections.abc import Iterator

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.rules.board import PARTY, Board, Side
from zidara_journal.rules.changes import plain
from zidara_journal.rules.dialogues.asking import Written


def overruled(
    campaign: Campaign, changed: Campaign, id: str, wanted: Written
) -> dict[str, Written]:
    """A scene that gives each such value, by its key on the sheet or its track's id."""
    board = changed.turn().board
    side, sheet = board.side(id), _sheet(board, id)
    figures = {
        k: e for k, e in vars(side).items() if isinstance(e, int) and not isinstance(e, bool)
    }
    found: dict[str, Written] = {
        key: {key: wanted[key]}
        for key in wanted
        if key in figures and figures[key] != vars(sheet)[key]
    }
    if "hidden" in wanted and side.hidden != (hides := wanted["hidden"] is True):
        found["hidden"] = (
            {"hide": ["faction"], "hidden": True} if hides else {"reveal": ["faction"]}
        )
    return found | dict(_tracks(campaign, board, id))


def _tracks(campaign: Campaign, board: Board, id: str) -> Iterator[tuple[str, Written]]:
    """The scene that moves a track a step also says how to set it."""
    was, wanted = (
        {item.name: vars(item) for _, item in _sheet(each, id).items()}
        for each in (campaign.turn().board, board)
    )
    items = {item.id: item for _, item in board.side(id).items()}
    for clock in (each for each in board.side(id).clocks.values() if each.name in was):
        value = wanted.get(clock.name, was[clock.name])["filled"]
        if was[clock.name]["filled"] != value != clock.filled:
            yield clock.id, {"clock": clock.name, "filled": value}
    for ready in campaign.rules.dialogues().scenes.ready(board, id):
        item = items.get(ready.about[0])
        if item and item.name in was and item.name in wanted:
            field = next(key for key, each in ready.scene.items() if each in ("+1", "-1"))
            if was[item.name][field] != (value := wanted[item.name][field]) != vars(item)[field]:
                yield item.id, ready.scene | {field: plain(value)}


def _sheet(board: Board, id: str) -> Side:
    sheet: Side = board.party_sheet if id == PARTY else board.sheets[id]
    return sheet
