"""`forecast`."""

from pathlib import Path

from zidara_journal.cli.progress import working
from zidara_journal.cli.terminal import opened, say, table
from zidara_journal.downtime.forecast import forecast
from zidara_journal.rules.grammar import counted
from zidara_journal.rules.views.display import percent


def run(root: Path, runs: int, downtimes: int) -> None:
    with opened(root) as campaign:
        campaign.insist_on_legal_orders()
        board, name = campaign.turn().board, campaign.rules.round
        with working("Playing out the futures"):
            found = forecast(campaign, board, runs, downtimes)
        say(
            f"The next {counted(downtimes, name)}, played {counted(runs, 'time')} with other dice",
            bold=True,
        )
        say("After the open plan, the factions act on their own.", dim=True)
        marks = sorted({1, min(3, downtimes), downtimes})
        rows = [
            (
                board.side(each.side).name,
                each.label,
                f"{name} {campaign.number + each.even_odds - 1}" if each.even_odds else "–",
                *(percent(each.by[mark - 1]) for mark in marks),
            )
            for each in sorted(found, key=lambda each: -sum(each.by))
            if each.by[-1]
        ]
        table(("Faction", "What", "Likely by", *(f"Within {mark}" for mark in marks)), rows)
        if never := len(found) - len(rows):
            say(f"{counted(never, 'other outcome')} never came about.", dim=True)
