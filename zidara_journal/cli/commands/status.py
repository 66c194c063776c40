"""`status`."""

import json
from itertools import groupby
from pathlib import Path

import click

from zidara_journal.audience import GM, TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.cli.terminal import heading, opened, report, say
from zidara_journal.downtime.odds import outlook
from zidara_journal.downtime.unhiding import players_turn
from zidara_journal.edition.shifts import REVEALED, View, shifts
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.rules.board import PARTY, Board, evolve
from zidara_journal.rules.views.display import Odds, Outlook, Sheet, odds_line


def board_at(campaign: Campaign, at: int | None, now: Board) -> Board:
    """Downtime 0 is the board as it first stood."""
    if at is not None and at > len(campaign.history):
        raise click.BadParameter(
            f"The journal goes up to {len(campaign.history)}.", param_hint="--at"
        )
    if at is None or not campaign.history:
        return now
    return campaign.history[at - 1].board if at else campaign.history[0].opening


def run(root: Path, at: int | None, players: bool, as_json: bool, chat: bool) -> None:
    if not chat:
        _show_board(root, at, players, as_json)
    elif as_json or at is not None:
        raise click.UsageError("--chat goes with neither --at nor --json.")
    else:
        _show_chat_message(root)


def _show_chat_message(root: Path) -> None:
    from zidara_journal.jobs.chat import chat_message

    with opened(root) as campaign:
        say(chat_message(campaign), wrap=False)


def _show_board(root: Path, at: int | None, players: bool, as_json: bool) -> None:
    with opened(root) as campaign:
        turn = players_turn(campaign) if players else campaign.turn()
        board = board_at(campaign, at, turn.board)
        number = len(campaign.history) if at is None else at
        viewer = Sources(campaign, turn.board, TABLE if players else GM).viewer
        view = viewer.view(board)
        problems = campaign.illegal_orders() if at is None else []
        report(problem._replace(warning=True) for problem in problems)
        if as_json:
            click.echo(json.dumps(_json(campaign, viewer, board, view, number), indent=2))
            return
        when = f"after {campaign.rules.round} {number}" if number else "as it begins"
        today = campaign.dates.text(campaign.dates.after[number])
        say(f"{viewer.say(campaign.settings.title)}, {when}{today and f': {today}'}", bold=True)
        for sheet in sorted(
            view.values(), key=lambda sheet: (bool(sheet.ended), sheet.id == PARTY)
        ):
            _show_sheet(sheet, view)
        if clocks := viewer.world_clocks(board):
            _show_sheet(Sheet("", "The world", tracks=clocks), view)
        if at is not None:
            return
        if pending := [line for line in viewer.lines(turn.steps, turn.number) if line.summary]:
            heading("Since then")
            for line in pending:
                say(
                    f"• {line.story if players and line.story else line.summary}{_flag(line.hidden)}",
                    indent=2,
                )
        if not problems and (
            campaign.plan.plan.announced or (campaign.plan.plan.factions and not players)
        ):
            show_outlook(outlook(campaign, viewer), view, options=players)
        if not players:
            _show_differences(campaign, viewer, board)
            show_reminders(campaign, board)


def _flag(hidden: bool) -> str:
    return " [hidden]" if hidden else ""


def _show_sheet(sheet: Sheet, view: View) -> None:
    heading(f"{sheet.name}{_flag(sheet.hidden)}{f' ({sheet.ended})' if sheet.ended else ''}")
    if sheet.ended:
        return
    values = [f"{each.label} {each.text}" for each in sheet.stats] + [
        each.text for each in sheet.ladders
    ]
    values += [f"{each.label}: {each.text}" for each in sheet.facts]
    if values:
        say(" · ".join(values), indent=2)
    for track in sheet.tracks:
        boxes = "●" * track.filled + "○" * (len(track.steps) - track.filled)
        say(
            f"{boxes} {track.name}, {track.text}{f' ({track.note})' if track.note else ''}{_flag(track.hidden)}",
            indent=2,
        )
    for label, held in groupby(sheet.held, lambda each: each.label):
        lines = (
            f"{each.name}{f' ({each.note})' if each.note else ''}{_flag(each.hidden)}"
            for each in held
        )
        say(f"{label}: {' · '.join(lines)}", indent=2)
    toward = [
        f"{each.label}: {view[each.other].name}"
        for each in sheet.relations
        if each.other in view and each.other != PARTY
    ]
    if toward:
        say(" · ".join(toward), indent=2)
    for reveal in sheet.revealed:
        say(f"Revealed: {reveal.text}", indent=2)


def show_outlook(ahead: Outlook, view: View, options: bool) -> None:
    def show(title: str, offers: tuple[Odds, ...]) -> None:
        if offers:
            heading(title)
        for side, group in groupby(offers, lambda odds: odds.side):
            say(view[side].name, indent=2)
            for odds in group:
                say(f"{odds_line(odds)}{_flag(odds.hidden)}", indent=4)

    show("About to happen", ahead.moves)
    if ahead.pressures:
        heading("Pressures")
    for pressure in ahead.pressures:
        say(f"{pressure.label}: {pressure.text}", indent=2)
    show("What you can do", ahead.options if options else ())


def _show_differences(campaign: Campaign, viewer: CampaignViewer, board: Board) -> None:
    as_written = evolve(board, party=board.party_sheet, factions=board.factions | board.sheets)
    ids = [side.id for side in (*board.active(), board.party) if side.file]
    now = viewer.view(board, ids)
    found = [each for each in shifts(viewer.view(as_written, ids), now) if each.label != REVEALED]
    if found:
        heading("Where play has moved on from the sheets")
    for id, group in groupby(found, lambda shift: shift.side):
        say(f"{now[id].name}: {'; '.join(map(str, group))}", indent=2, dim=True)


def show_reminders(campaign: Campaign, board: Board) -> None:
    if reminders := campaign.reminders(board):
        heading("For the next game")
    for reminder in reminders:
        say(f"• {reminder.text}  ({reminder.label})", indent=2)


def _json(
    campaign: Campaign, viewer: CampaignViewer, board: Board, view: View, number: int
) -> dict[str, object]:
    rules = campaign.rules

    def written(sheet: Sheet) -> dict[str, object]:
        more: dict[str, object] = {
            "secret": sheet.secret,
            "hidden": sheet.hidden,
            "ended": sheet.ended,
        }
        more["revealed"] = [each.text for each in sheet.revealed]
        return rules.as_json(board, sheet.id, viewer.as_typed) | {
            key: each for key, each in more.items() if each
        }

    factions = sorted(
        (sheet for sheet in view.values() if sheet.id != PARTY),
        key=lambda sheet: sheet.name.casefold(),
    )
    data: dict[str, object] = {
        "downtime": number,
        Path(rules.party_file).stem: written(view[PARTY]) if PARTY in view else None,
        "factions": [written(sheet) for sheet in factions if not sheet.ended],
        "gone": [written(sheet) for sheet in factions if sheet.ended],
    }
    data["clocks"] = [
        {"name": viewer.as_typed.name_of(e.clock), "size": e.clock.size, "filled": e.clock.filled}
        | {"faction": view[e.owner].name if e.owner else None}
        for e in viewer.clocks_seen(board)
    ]
    if campaign.reckoning:
        data["today"] = campaign.dates.text(campaign.dates.after[number]) or None
    if viewer.audience.is_gm:
        data["reminders"] = [
            {"kind": each.label, "text": each.text} for each in campaign.reminders(board)
        ]
    return data
