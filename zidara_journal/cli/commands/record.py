"""`record`."""

import re
import sys
from pathlib import Path
from typing import TextIO

import click

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.cli.commands.play import asking
from zidara_journal.cli.commands.resolve import show_steps
from zidara_journal.cli.prompts import need_a_terminal
from zidara_journal.cli.terminal import heading, opened, report, say
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues.scenes import recorded_scenes
from zidara_journal.problems import CampaignError
from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rules.grammar import counted
from zidara_journal.text.yaml.reader import read_yaml

STATES = {"new": "added", "planned": "already in the plan", "clash": "not added"}


def run(root: Path, why: str, faction: str, pairs: tuple[str, ...], choices: TextIO | None) -> None:
    if not choices:
        _record_scenes(root, why, faction, pairs)
    elif why or faction or pairs:
        raise click.UsageError("--choices goes with no other option.")
    else:
        _record_choices(root, choices)


def _record_scenes(root: Path, why: str, faction: str, pairs: tuple[str, ...]) -> None:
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


def _record_choices(root: Path, chat: TextIO) -> None:
    from zidara_journal.jobs.choices import accept_choices

    if chat.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        say(f"Paste the chat. Then press Enter, and {end}.")
    pasted = chat.read()
    with opened(root) as campaign:
        choices = accept_choices(campaign, pasted)
    if not (choices.answers or choices.refused):
        say("There is no choice in this. A player's line ends in a code that starts with ZD-.")
        say("If the chat is in a file, it has to be saved as UTF-8.")
        return
    for who, picks, dropped in choices.answers:
        say(who if picks else f"{who} chooses nothing", bold=True)
        for pick in picks:
            state = f"the same as {pick.same_as}" if pick.same_as else STATES[pick.state]
            say(f"{pick.title}: {state}", indent=2)
        for title in dropped:
            say(f"{title}: taken out, since they chose again", indent=2)
    if choices.clashes:
        heading("These clash")
    for clash in choices.clashes:
        say(clash, indent=2)
    if choices.refused:
        heading("Not accepted")
    for who, code, why in choices.refused:
        say(why if code in why else f"{who}, {code}: {why}", indent=2)
    added = f"Added {counted(len(choices.new), 'order')} to {campaign.plan.file}"
    instead = f", in place of {counted(choices.replaced, 'suggested one')}"
    heading(f"{added}{instead if choices.replaced else ''}.")
