"""Each player's link."""

from contextlib import suppress
from typing import NamedTuple

from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.players import keys_for
from zidara_journal.problems import CampaignError
from zidara_journal.site.output import FOLDERS


class Invitations(NamedTuple):
    # By each player's name.
    links: dict[str, str]
    # Whether they lead to the site on this computer, for want of an address.
    are_local: bool


def invitations(campaign: Campaign, renewed: str = "") -> Invitations:
    """The player called `renewed` gets a new key. It is in the fragment, which no browser sends."""
    keys, address = (
        keys_for(campaign.root, campaign.settings.players, renewed),
        site_address(campaign),
    )
    front = address or (campaign.root.resolve() / FOLDERS[TABLE] / "index.html").as_uri()
    return Invitations(
        {name: f"{front}#key={key.hex()}" for name, key in keys.items()}, not address
    )


def site_address(campaign: Campaign) -> str:
    """Blank if the settings don't tell."""
    settings = campaign.settings
    if settings.publish_to and not settings.url:
        from zidara_journal.hosts import target_for

        with suppress(CampaignError):
            return target_for(settings.publish_to, campaign.root, campaign.root).address
    return settings.url
