"""An edition of a campaign as it stands, with its open plan."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from zidara_journal.audience import Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.campaign.players import audiences_of
from zidara_journal.downtime.announcement import players_menu
from zidara_journal.downtime.forecast import forecast
from zidara_journal.downtime.odds import outlook
from zidara_journal.downtime.unhiding import insist_on_no_copies, players_turn
from zidara_journal.edition.edition import Edition, Prep
from zidara_journal.edition.making import make_edition
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.texts import ReadNotes
from zidara_journal.edition.who_knows import who_knows
from zidara_journal.rules.board import Board
from zidara_journal.rules.turn import Turn
from zidara_journal.text.names import mentions

# Fewer than the command's, so that the GM's edition builds quickly.
PREP_RUNS = 200
PREP_DOWNTIMES = 10


def edition_of(
    campaign: Campaign, audience: Audience, already_read: ReadNotes | None = None
) -> tuple[Edition, Sources]:
    gm = audience.is_gm
    turn = campaign.turn(latest_sheets=True) if gm else players_turn(campaign)
    sources = Sources(campaign, turn.board, audience, already_read)
    if not gm:
        unchanged = {file for notes in (already_read or {}).values() for file in notes}
        insist_on_no_copies(campaign, turn.board, (e for e in sources.notes if e not in unchanged))
    return _edition(sources, turn), sources


def players_editions(table: Sources) -> Iterator[tuple[Edition, Sources]]:
    """Each player's. They stand on the table's, whose work serves wherever they don't differ."""
    campaign = table.campaign
    for audience in audiences_of(campaign.settings.players):
        turn = campaign.turn(latest_sheets=True)
        sources = Sources(campaign, turn.board, audience, table=table)
        yield _edition(sources, turn), sources


def _edition(sources: Sources, turn: Turn[Board]) -> Edition:
    campaign, audience = sources.campaign, sources.audience
    if problems := campaign.illegal_orders():
        # A plan that is half written needn't hold up the site. The rest of it counts.
        sources.warnings += [problem._replace(warning=True) for problem in problems]
        campaign = _without_illegal_orders(campaign)
    announced = campaign.plan.plan.announced
    # What is announced, and what may be chosen, is the same for the whole table.
    viewer = (sources.table or sources).viewer
    ahead = outlook(campaign, viewer) if audience.may_know(announced) else None
    if audience.is_gm:
        likely = cache(
            lambda: forecast(campaign, turn.board, PREP_RUNS, PREP_DOWNTIMES, unopposed=True)
        )
        known = cache(lambda: who_knows(sources))
        prep = Prep(campaign.reminders(turn.board), likely, PREP_RUNS, announced, known)
        return make_edition(sources, turn, ahead, prep)
    edition = make_edition(sources, turn, ahead)
    if announced and (form := players_menu(campaign, viewer)[1]).options:
        return replace(edition, choice_form=form._replace(chooser=_chooser(sources, form.members)))
    return edition


def _chooser(sources: Sources, members: tuple[str, ...]) -> str:
    """The name under which one player chooses: their crew member's, where the rules ask for that."""
    player, called = sources.audience.player, sources.labels.players.called
    if not (player and members):
        return player
    own = next(each for each in sources.settings.players if each.name == player)
    return next((e for e in members if called(e) == player or mentions(e, own.names())), "")


def _without_illegal_orders(campaign: Campaign) -> Campaign:
    """With one order gone, another that counted on it may have to go too."""
    while refused := {refusal.at[:2] for refusal in campaign.refusals()}:
        plan = campaign.plan.plan
        rest = plan.without(refused) if all(len(at) == 2 for at in refused) else plan
        if rest.lists_of_orders() == plan.lists_of_orders():
            return replace(campaign, plan=read_plan("", campaign.plan.file, campaign.rules, []))
        campaign = replace(campaign, plan=replace(campaign.plan, plan=rest))
    return campaign
