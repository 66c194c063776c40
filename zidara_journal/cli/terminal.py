"""Writing to the terminal. Nothing that a file holds can reach it as an escape."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from zidara_journal.audience import Audience
from zidara_journal.campaign.campaign import Campaign, load
from zidara_journal.campaign.players import audience_for
from zidara_journal.cli.progress import working
from zidara_journal.problems import Problem, Refusal
from zidara_journal.text.yaml.fields import UNPRINTABLE

# What differs between two warnings of one kind: names, files and numbers.
PARTICULARS = re.compile(r"“[^”]*”|(?<=The image ).*\.\w+(?= )|(?<=names ).*(?=, which)|U\+.*,|\d+")
PLACES_NAMED = 2


def say(
    text: str = "", indent: int = 0, bold: bool = False, dim: bool = False, wrap: bool = True
) -> None:
    text = " " * indent + UNPRINTABLE.sub("", text)
    if wrap and sys.stdout.isatty() and "\n" not in text:
        width = min(shutil.get_terminal_size().columns, 100)
        hanging = " " * (indent + 2) if indent else ""
        text = textwrap.fill(text, width, subsequent_indent=hanging, break_on_hyphens=False)
    click.secho(text, bold=bold or None, dim=dim or None)


def heading(text: str) -> None:
    say()
    say(text, bold=True)


def report(problems: Iterable[Problem]) -> None:
    for problem in dict.fromkeys(problems):
        text = UNPRINTABLE.sub("", str(problem))
        click.secho(text, err=True, fg="yellow" if problem.warning else "red")


def report_briefly(problems: Iterable[Problem]) -> None:
    report(in_brief(problems))


def in_brief(problems: Iterable[Problem]) -> Iterator[Problem]:
    """Warnings of one kind are one line, with their count and their first few places."""
    kinds: dict[str, list[Problem]] = {}
    for problem in dict.fromkeys(problems):
        kinds.setdefault(PARTICULARS.sub("", problem.what), []).append(problem)
    for first, *others in kinds.values():
        places = [each.place for each in others[:PLACES_NAMED]]
        places += ["…"] if len(others) > PLACES_NAMED else []
        more = (
            f" {len(others) + 1:,} like this, which “zidara check” lists: also {', '.join(places)}"
        )
        yield first._replace(mend=first.mend + more) if others else first


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    drawn = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for column in columns:
        drawn.add_column(column, overflow="fold")
    for row in rows:
        drawn.add_row(*(Text(UNPRINTABLE.sub("", cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 160).print(drawn)


@contextmanager
def opened(root: Path) -> Iterator[Campaign]:
    with working("Reading the campaign"):
        campaign = load(root)
    report(campaign.warnings)
    with campaign.blaming_edited_entries():
        yield campaign


def audience_of(campaign: Campaign, gm: bool = False, player: str = "") -> Audience:
    try:
        return audience_for(campaign.settings.players, gm, player)
    except Refusal as refusal:
        raise click.UsageError(f"{refusal.what} {refusal.mend}") from None


def command_for(root: Path, name: str) -> str:
    """The command to type next, with the folder if it isn't this one."""
    folder = str(root)
    return f"zidara {name}" + (
        "" if folder == "." else f' "{folder}"' if " " in folder else f" {folder}"
    )
