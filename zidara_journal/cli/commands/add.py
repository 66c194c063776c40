"""`add`."""

from pathlib import Path

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.cli import prompts
from zidara_journal.cli.terminal import opened, say
from zidara_journal.downtime.dialogues.sheets import find_note, save_sheet, sheet_dialogue
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.rules.dialogues.asking import fill


def run(root: Path, note: str, name: str, roll: bool) -> None:
    with opened(root) as campaign:
        if note:
            note, title = find_note(campaign, note)
            name = name or title
        ask_for_sheet(campaign, "", {"name": name} if name else {}, note, roll)


def ask_for_sheet(
    campaign: Campaign, id: str, answers: dict[str, str], note: str = "", roll: bool = False
) -> Campaign:
    dialogue = sheet_dialogue(campaign, id)
    seed = f"{campaign.seed}/{len(campaign.turn().board.factions)}"
    if prompts.at_a_terminal() and not roll:
        say("Enter keeps each suggestion, and typing takes its place.", dim=True)
        prompts.run(dialogue, answers, seed)
    form = fill(dialogue, answers, seed)
    if form.result is None or not form.ok:
        what = form.refused or next(each.refused for each in form.fields if each.refused)
        raise CampaignError(
            Problem(campaign.settings.factions, 0, what, "Give another with --name.")
        )
    before = {each.file for each in campaign.roster.factions}
    campaign = save_sheet(campaign, id, form.result, note)
    for sheet in (each for each in campaign.roster.factions if each.file not in before):
        say(f"Added {sheet.name}. Its sheet is {sheet.file}, and you can edit any of it.")
    return campaign
