"""`record`."""

import re
from pathlib import Path

import click

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.yaml.reader import read_yaml
from zidara_journal.cli.commands.play import asking
from zidara_journal.cli.commands.resolve import show_steps
from zidara_journal.cli.prompts import need_a_terminal
from zidara_journal.cli.terminal import opened, report, say
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues.scenes import recorded_scenes
from zidara_journal.problems import CampaignError
from zidara_journal.rules.dialogues.asking import Written


def record(root: Path, why: str, faction: str, pairs: tuple[str, ...]) -> None:
    if not all(re.fullmatch(r"[\w -]+=.*", pair) for pair in pairs):
        raise click.BadParameter("Write each as KEY=VALUE, such as wealth=-1.", param_hint="--set")
    if not (why or pairs):
        need_a_terminal("Without one, give --why and --set.")
    with opened(root) as campaign:
        if why or pairs:
            changed = _record_as_typed(campaign, {"why": why, "faction": faction}, pairs)
        else:
            with asking(campaign, "record") as prompter:
                prompter.ask_scenes()
            changed = prompter.campaign
        report(problem._replace(warning=True) for problem in changed.illegal_orders())
        if len(changed.plan.plan.scenes) > len(campaign.plan.plan.scenes):
            say(f"It is in {campaign.plan.file}, and counts on the board from now.")


def _record_as_typed(campaign: Campaign, scene: Written, pairs: tuple[str, ...]) -> Campaign:
    try:
        scene |= read_yaml("\n".join(pair.replace("=", ": ", 1) for pair in pairs), "").data
        campaign = stage.put(
            campaign, "scenes", {key: value for key, value in scene.items() if value}
        )
    except CampaignError as error:
        # The mistake is on the command line, and not in any file.
        raise CampaignError(
            *(each._replace(file="record", line=0) for each in error.problems)
        ) from None
    show_steps(campaign, recorded_scenes(campaign)[-1][1])
    return campaign
