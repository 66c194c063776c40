"""`record --choices` and `status --chat`."""

import sys
from pathlib import Path
from typing import TextIO

from zidara_journal.cli.terminal import heading, opened, say
from zidara_journal.rules.grammar import counted

STATES = {"new": "added", "planned": "already in the plan", "clash": "not added"}


def show_chat_message(root: Path) -> None:
    from zidara_journal.sharing.chat import chat_message

    with opened(root) as campaign:
        say(chat_message(campaign), wrap=False)


def record_choices(root: Path, chat: TextIO) -> None:
    from zidara_journal.sharing.choices import accept_choices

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
            say(f"{pick.title}: {STATES[pick.state]}", indent=2)
        for title in dropped:
            say(f"{title}: taken out, since they chose again", indent=2)
    if choices.clashes:
        heading("These clash")
    for clash in choices.clashes:
        say(clash, indent=2)
    if choices.refused:
        heading("Not accepted")
    for who, code, why in choices.refused:
        say(f"{who}, {code}: {why}", indent=2)
    added = f"Added {counted(len(choices.new), 'order')} to {campaign.plan.file}"
    instead = f", in place of {counted(choices.replaced, 'suggested one')}"
    heading(f"{added}{instead if choices.replaced else ''}.")
