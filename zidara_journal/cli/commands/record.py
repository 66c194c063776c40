"""`record`."""

import re
from pathlib import Path

import click

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.yaml_reader import read_yaml
from zidara_journal.cli.commands.play import ask_scenes, asking
from zidara_journal.cli.commands.resolve import show_event
from zidara_journal.cli.prompts import need_a_terminal
from zidara_journal.cli.terminal import opened, report, say
from zidara_journal.downtime.desk import PlanDesk
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import CampaignError
from zidara_journal.rules.contract import Defaults, Written


def record(root: Path, why: str, faction: str, pairs: tuple[str, ...]) -> None:
    if not all(re.fullmatch(r"[\w -]+=.*", pair) for pair in pairs):
        raise click.BadParameter("Write each as KEY=VALUE, such as wealth=-1.", param_hint="--set")
    if not (why or pairs):
        need_a_terminal("Without one, give --why and --set.")
    with opened(root) as campaign:
        if why or pairs:
            desk = _record_as_typed(campaign, {"why": why, "faction": faction}, pairs)
        else:
            with asking(campaign, "record") as desk:
                ask_scenes(desk)
        report(problem._replace(warning=True) for problem in desk.campaign.illegal_orders())
        if len(desk.plan.scenes) > len(campaign.plan.plan.scenes):
            say(f"It is in {campaign.plan.file}, and counts on the board from now.")


def _record_as_typed(campaign: Campaign, scene: Written, pairs: tuple[str, ...]) -> PlanDesk:
    desk = PlanDesk(campaign, Defaults())
    try:
        scene |= read_yaml("\n".join(pair.replace("=", ": ", 1) for pair in pairs), "").data
        desk.add("scenes", {key: value for key, value in scene.items() if value})
    except CampaignError as error:
        # The mistake is on the command line, and not in any file.
        raise CampaignError(
            *(each._replace(file="record", line=0) for each in error.problems)
        ) from None
    turn = desk.campaign.turn()
    viewer = Sources(desk.campaign, turn.board, gm=True).viewer
    for told in viewer.lines(turn.steps[len(campaign.turn().steps) :], turn.number):
        show_event(told)
    return desk
