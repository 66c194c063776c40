"""`odds`."""

from collections.abc import Iterator
from pathlib import Path

from zidara_journal.audience import GM, TABLE
from zidara_journal.cli.commands.status import show_outlook
from zidara_journal.cli.terminal import heading, opened, table
from zidara_journal.downtime.odds import outlook
from zidara_journal.downtime.unhiding import players_turn
from zidara_journal.edition.shifts import View
from zidara_journal.edition.sources import Sources
from zidara_journal.rules.views.display import Odds, percent


def run(root: Path, players: bool) -> None:
    with opened(root) as campaign:
        campaign.insist_on_legal_orders()
        board = (players_turn(campaign) if players else campaign.turn()).board
        viewer = Sources(campaign, board, TABLE if players else GM).viewer
        ahead, view = outlook(campaign, viewer), viewer.view(board)
        if players:
            show_outlook(ahead, view, options=True)
            return
        for title, offers in (
            ("The plan", ahead.moves),
            ("Open to the players", ahead.options),
        ):
            if offers:
                heading(title)
                rerolls = any(
                    each.with_reroll is not None for odds in offers for each in odds.chances
                )
                columns = (
                    "Faction",
                    "Move",
                    "Dice",
                    "Chance",
                    *(["With a reroll"] if rerolls else []),
                )
                table(columns, (row[: len(columns)] for row in _rows(offers, view)))


def _rows(offers: tuple[Odds, ...], view: View) -> Iterator[tuple[str, ...]]:
    last = ""
    for odds in offers:
        chances = "\n".join(f"{percent(each.chance)} {each.label}" for each in odds.chances)
        rerolls = "\n".join(
            percent(each.with_reroll) for each in odds.chances if each.with_reroll is not None
        )
        yield (
            view[odds.side].name if odds.side != last else "",
            odds.title,
            odds.dice,
            chances,
            rerolls,
        )
        last = odds.side
