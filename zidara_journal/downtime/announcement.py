"""An announced plan, as players are asked to answer it."""

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.edition.choice_form import ChoiceForm, form_of
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.rules.views.menu import Menu


def players_menu(campaign: Campaign, players: CampaignViewer) -> tuple[Menu, ChoiceForm]:
    """Both are empty until the plan is announced."""
    menu = Menu()
    if campaign.plan.plan.announced:
        turn = campaign.spare_turn(players.now)
        menu = campaign.rules.menu(turn, campaign.plan.plan, players)
    return menu, form_of(menu, campaign.number, players.view(players.now))
