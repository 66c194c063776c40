"""Keeping the seed that was made for a campaign that had none."""

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.folder import spelled
from zidara_journal.campaign.settings import FILE
from zidara_journal.campaign.settings_edits import with_settings
from zidara_journal.text.files import read_text


def keep_seed(campaign: Campaign, files: dict[str, bytes | None], expected: dict[str, str]) -> None:
    """Adds campaign.yaml to the commit that holds the first roll."""
    if campaign.settings.seed:
        return
    file = spelled(campaign.root, FILE)
    expected[file] = disk.digest(campaign.root / file)
    text = with_settings(read_text(campaign.root, file), file, {"seed": campaign.seed})
    files[file] = text.encode()
