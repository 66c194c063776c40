"""`new`."""

from pathlib import Path

import click

from zidara_journal.campaign.campaign import load
from zidara_journal.cli import prompts
from zidara_journal.cli.commands.add import ask_for_sheet
from zidara_journal.cli.progress import working
from zidara_journal.cli.terminal import command_for, heading, say
from zidara_journal.downtime.start import (
    FOR_NOTES,
    PUBLISH,
    USUAL,
    has_notes,
    is_campaign,
    new_campaign,
    not_read,
    suggested_publish,
)
from zidara_journal.rules.board import PARTY
from zidara_journal.rulesets import load_ruleset, ruleset_names

ROLLED_FACTIONS = 4


def run(root: Path, rules: str, factions: int | None, seed: str, publish: str | None) -> None:
    rules = rules or (FOR_NOTES if has_notes(root) or not_read(root) else USUAL)
    if rules.casefold() not in ruleset_names():
        raise click.BadParameter(f"Use one of: {', '.join(ruleset_names())}.", param_hint="--rules")
    has_files = root.is_dir() and any(root.iterdir())
    ruleset = load_ruleset(rules.casefold())
    own_words = False
    if prompts.at_a_terminal() and not is_campaign(root):
        with working("Reading the notes"):
            suggested = suggested_publish(root)
        if suggested:
            publish = publish or prompts.pick(
                "Which of your notes may players read?", PUBLISH, suggested
            )
        elif factions is None and not (seed or not_read(root)):
            ways = {
                "": "Roll them for me",
                "own": "I'll describe them, with a roll for anything I leave",
            }
            own_words = bool(prompts.pick(f"The {ruleset.party} and the factions:", ways))
    if factions is None:
        factions = 0 if own_words else ROLLED_FACTIONS
    with working("Starting the campaign"):
        files = new_campaign(root, ruleset, factions, seed, publish or "")
    say(
        f"Started a campaign in {root}:"
        if files
        else f"{root} is a campaign already, and lacks nothing.",
        bold=True,
    )
    for file in files:
        say(file, indent=2)
    campaign = load(root)
    if own_words:
        campaign = ask_for_sheet(campaign, PARTY, {})
        while prompts.pick("Next:", {"add": "Add a faction", "": "That's all for now"}, "add"):
            campaign = ask_for_sheet(campaign, "", {})
    say()
    say("This folder holds your secrets. Share only the site/ folder that “zidara build” makes.")
    if has_files and campaign.settings.publish:
        say(f"{PUBLISH[campaign.settings.publish]} will be public. “zidara check” lists the rest.")
    if unread := not_read(root):
        say(unread)
    heading("Next")
    steps = {
        "status": "see the board",
        "play": f"run the first {ruleset.round}",
        "build": "make the site",
    }
    if not campaign.roster.factions:
        steps = {"add": "add a faction; with --from NOTE, from one of your notes"} | steps
    width = max(len(command_for(root, name)) for name in steps)
    for name, does in steps.items():
        say(f"{command_for(root, name):{width}}  {does}", indent=2, wrap=False)
