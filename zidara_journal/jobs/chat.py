"""The announcement, as a message for the group chat."""

from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.downtime.announcement import players_menu
from zidara_journal.downtime.odds import outlook
from zidara_journal.downtime.unhiding import players_turn
from zidara_journal.edition.choice_form import PAGE
from zidara_journal.edition.shifts import View
from zidara_journal.edition.sources import Sources
from zidara_journal.jobs.invitations import site_address
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.rules.grammar import counted
from zidara_journal.rules.views.display import Odds, percent
from zidara_journal.text.names import mentions

MOVE_LINES = 6


def chat_message(campaign: Campaign) -> str:
    """The announcement, for the group chat. At most 10 lines, all from the players' view."""
    plan = campaign.plan.plan
    if not plan.announced:
        mend = "Announce the moves first, or write “announced: true”."
        raise CampaignError(Problem(campaign.plan.file, 0, "Nothing is announced yet.", mend))
    campaign.insist_on_legal_orders()
    players = Sources(campaign, players_turn(campaign).board, TABLE).viewer
    say, board = players.say, players.view(players.now)
    ahead, (_, form) = outlook(campaign, players), players_menu(campaign, players)
    lines = [f"{say(campaign.settings.title)}, {campaign.rules.round} {campaign.number}"]
    if pressures := [each.text.rstrip(".") for each in ahead.pressures]:
        lines.append(f"Needs your attention: {'; '.join(pressures)}")
    ours = [f"the {campaign.rules.party}", *(board[id].name for id in form.purses)]
    lines += _moves([each for each in ahead.moves if each.side not in form.purses], board, ours)
    address = site_address(campaign)
    if form.options:
        where = (
            f": {address}{'#/' * campaign.settings.locked}{PAGE}" if address else " on the site."
        )
        lines += [form.allowance(board), f"Choose your moves{where}"]
    elif address:
        lines.append(address)
    return "\n".join(" ".join(line.split()) for line in lines)


def _moves(moves: list[Odds], board: View, ours: list[str]) -> list[str]:
    """A line for each side. Those that are aimed at one of `ours` come first."""
    by_side: dict[str, list[str]] = {}
    for odds in moves:
        by_side.setdefault(odds.side, []).append(_briefly(odds))
    said = [(board[side].name, "; ".join(each)) for side, each in by_side.items()]
    said.sort(key=lambda each: not mentions(each[1], ours))
    lines = [f"• {name}: {text}" for name, text in said]
    if len(lines) > MOVE_LINES:
        rest = counted(len(lines) - MOVE_LINES + 1, "more faction")
        return [*lines[: MOVE_LINES - 1], f"• And {rest}, on the site."]
    return lines


def _briefly(odds: Odds) -> str:
    if not odds.chances:
        return odds.title
    first = odds.chances[0]
    return f"{odds.title} ({percent(first.chance)} {first.label})"
