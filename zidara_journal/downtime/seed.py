"""Keeping the seed that was made for a campaign that had none."""

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.folder import spelled
from zidara_journal.campaign.settings import FILE
from zidara_journal.campaign.text import read_text
from zidara_journal.campaign.yaml_edits import Editable
from zidara_journal.campaign.yaml_reader import read_yaml
from zidara_journal.rules.names import key_form


def keep_seed(campaign: Campaign, files: dict[str, bytes | None], expected: dict[str, str]) -> None:
    """Adds campaign.yaml to the commit that holds the first roll."""
    if campaign.settings.seed:
        return
    file = spelled(campaign.root, FILE)
    expected[file] = disk.digest(campaign.root / file)
    text = Editable(read_text(campaign.root, file), file)
    top = {key_form(key): each for key, each in read_yaml(text.text, file).data.items()}
    nested = top.get("settings") or {}
    if blank := next((key for key in nested if key_form(key) == "seed"), None):
        text.set("settings", nested | {blank: campaign.seed})
    else:
        text.set("seed", campaign.seed)
    files[file] = text.text.encode()
