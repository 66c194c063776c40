"""The commands and their options. Each is loaded from commands/ when it runs, so that all start fast."""

import codecs
import gc
import sys
import warnings
from importlib import import_module
from pathlib import Path

import click

from zidara_journal import clock, limits
from zidara_journal.cli.options import (
    FOLDER,
    as_option,
    at_option,
    campaign_argument,
    gm_option,
    no_pdf_option,
    players_option,
)
from zidara_journal.cli.plain_signs import plainly
from zidara_journal.jobs.handout_choices import CHOICES
from zidara_journal.problems import CampaignError


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except CampaignError as error:
            from zidara_journal.cli.terminal import report

            report(error.problems)
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            click.echo(f"{place}{error.strerror or error}. Mend that, and try again.", err=True)
        raise click.exceptions.Exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="zidara-journal")
def zidara() -> None:
    """Run your campaign's faction game, and publish it as a wiki and handouts.

    Type “zidara” alone to do it all in your browser. CAMPAIGN is a folder, by default the one that you are in.
    """


def _run(command: str, options: dict[str, object]) -> None:
    import_module(f"{__name__}.commands.{command}").run(**options)


def main() -> None:
    # Boards and tokens are many, small and free of cycles, so the collector finds nothing in
    # them, either while we run or as Python exits.
    gc.set_threshold(100_000, 50, 100)
    clock.stop_for_fonts()
    # Pillow warns of huge and damaged images. Our own messages say which they are.
    warnings.filterwarnings("ignore", module="PIL")
    codecs.register_error("plainly", plainly)
    # With no console, as from a shortcut on Windows, there are none.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.reconfigure(errors="plainly")  # type: ignore[union-attr]
    try:
        zidara()
    finally:
        gc.freeze()


@zidara.command()
@click.argument("root", metavar="DIR", type=FOLDER)
@click.option(
    "--rules",
    default="",
    metavar="NAME",
    help="zidara, operations or clocks. [zidara, or among notes, clocks]",
)
@click.option("--factions", type=click.IntRange(0, 100), metavar="N", help="How many to roll. [4]")
@click.option("--seed", default="", help="The same seed gives the same board and the same dice.")
@click.option(
    "--publish", type=click.Choice(["all", "marked"]), help="Which existing notes are public."
)
def new(**options: object) -> None:
    """Start a campaign, with a rolled board or among your notes."""
    _run("new", options)


@zidara.command()
@campaign_argument
@click.option(
    "--from",
    "note",
    default="",
    metavar="NOTE",
    help="Give stats to a note, which is left as it is.",
)
@click.option("--name", default="", help="The faction's name.")
@click.option("--roll", is_flag=True, help="Roll everything, and ask nothing.")
def add(**options: object) -> None:
    """Add a faction, in your own words or from the tables."""
    _run("add", options)


@zidara.command()
@campaign_argument
def play(**options: object) -> None:
    """Run the next downtime, guided by prompts."""
    _run("play", options)


@zidara.command("open")
@campaign_argument
def open_(**options: object) -> None:
    """Roll each faction's move, and write the plan: next.yaml."""
    _run("open", options)


@zidara.command()
@campaign_argument
@click.option(
    "--why", default="", help="The reason, for the history. With no options, you are asked."
)
@click.option("--faction", default="", help="Whom it is about.")
@click.option(
    "--set",
    "pairs",
    multiple=True,
    metavar="KEY=VALUE",
    help="A key of the scene, such as wealth=-1.",
)
@click.option(
    "--choices",
    type=click.File(encoding="utf-8", errors="replace"),
    metavar="FILE",
    help="A copy of the group chat, with the players' lines in it. Give - to paste it.",
)
def record(**options: object) -> None:
    """Add something that happened in play, or what players chose, to the plan."""
    _run("record", options)


@zidara.command()
@campaign_argument
@click.option(
    "--count",
    type=click.IntRange(1, limits.COUNT),
    default=1,
    metavar="N",
    help="Resolve N downtimes.",
)
@click.option("--dry-run", is_flag=True, help="Show what would happen, and write nothing.")
@click.option("--format", "form", type=click.Choice(["markdown", "yaml"]), help="The entry's form.")
def resolve(**options: object) -> None:
    """Resolve the plan into a journal entry."""
    _run("resolve", options)


@zidara.command()
@campaign_argument
def undo(**options: object) -> None:
    """Reopen the last entry as the plan."""
    _run("undo", options)


@zidara.command()
@campaign_argument
@click.option(
    "--at", required=True, type=click.IntRange(1), metavar="N", help="The downtime to amend."
)
@click.option(
    "--plan",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Its new plan. By default, the old one opens in your editor.",
)
@click.option("--yes", is_flag=True, help="Write it without asking.")
def amend(**options: object) -> None:
    """Change an old downtime's plan, and play the later ones again with their dice."""
    _run("amend", options)


@zidara.command()
@click.argument("words", nargs=-1, metavar="[CAMPAIGN] OLD NEW")
def rename(**options: object) -> None:
    """Rename a note or a faction. Links to it follow.

    To move a note, give NEW a folder, as in “People/Ana” or “People/”.
    """
    _run("rename", options)


@zidara.command()
@click.argument("words", nargs=-1, metavar="[CAMPAIGN] NAME")
def remove(**options: object) -> None:
    """Delete a note, or take a faction off the board."""
    _run("remove", options)


@zidara.command()
@campaign_argument
def changes(**options: object) -> None:
    """List what has been changed through zidara, the latest last."""
    _run("changes", options)


@zidara.command()
@click.argument("words", nargs=-1, metavar="[CAMPAIGN] [NUMBER]")
def revert(**options: object) -> None:
    """Take back the last change, or the one with that number."""
    _run("revert", options)


@zidara.command()
@campaign_argument
@at_option
@players_option
@click.option("--json", "as_json", is_flag=True, help="As JSON, with the sheets' own keys.")
@click.option("--chat", is_flag=True, help="The announcement, as a message for the group chat.")
def status(**options: object) -> None:
    """Show the board, and what is owed to the next game."""
    _run("status", options)


@zidara.command()
@campaign_argument
@players_option
def odds(**options: object) -> None:
    """Show the exact chances of the moves on offer."""
    _run("odds", options)


@zidara.command()
@campaign_argument
@click.option(
    "--runs",
    type=click.IntRange(1, 10_000),
    default=1000,
    metavar="N",
    help="How many futures. [1000]",
)
@click.option(
    "--downtimes", type=click.IntRange(1, 100), default=10, metavar="N", help="How far ahead. [10]"
)
def forecast(**options: object) -> None:
    """Show where the board is heading if the crew does nothing."""
    _run("forecast", options)


@zidara.command()
@campaign_argument
def check(**options: object) -> None:
    """Find every problem, audit the dice, and list what players won't see."""
    _run("check", options)


@zidara.command()
@campaign_argument
@click.option("--show", multiple=True, metavar="ID", help="Players may see it. May be repeated.")
@click.option("--hide", multiple=True, metavar="ID", help="It is for the GM. May be repeated.")
@click.option("--all", "everything", is_flag=True, help="List answered and sure marks too.")
@click.option("--json", "as_json", is_flag=True, help="List the open questions as JSON.")
def review(**options: object) -> None:
    """Say which doubtful passages, and which properties, players may see."""
    _run("review", options)


@zidara.command()
@campaign_argument
@click.option("--out", type=FOLDER, metavar="DIR", help="By default site/, or with --gm, site-gm/.")
@gm_option
@as_option
@no_pdf_option
def build(**options: object) -> None:
    """Build the site and its handouts."""
    _run("build", options)


@zidara.command()
@campaign_argument
@click.option(
    "--to", default="", metavar="TARGET", help="A git URL, a .zip or a folder. It is remembered."
)
@click.option("--yes", is_flag=True, help="Send it without asking.")
@click.option("--all", "everything", is_flag=True, help="List all of the news, however long.")
@no_pdf_option
def publish(**options: object) -> None:
    """Show what is new to players, and then send them the site."""
    _run("publish", options)


@zidara.command()
@click.argument("words", nargs=-1, metavar="[CAMPAIGN] NAME")
@click.option("--new", is_flag=True, help="Replace their key, so that the old link stops working.")
def invite(**options: object) -> None:
    """Print a player's own link to the site."""
    _run("invite", options)


@zidara.command("print")
@campaign_argument
@click.option("--what", required=True, type=click.Choice(CHOICES["what"]))
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The PDF to write.",
)
@click.option("--paper", type=click.Choice(CHOICES["paper"], case_sensitive=False))
@gm_option
@as_option
@at_option
@click.option("--ink-saving", is_flag=True, help="Black lines on white, with no fills.")
@click.option("--size", type=click.Choice(CHOICES["size"]), default="poker", help="Of the cards.")
@click.option(
    "--layout",
    type=click.Choice(CHOICES["layout"]),
    default="fronts",
    help="Of the cards.",
)
@click.option(
    "--flip",
    type=click.Choice(CHOICES["flip"]),
    default="long",
    help="The edge that a duplex sheet turns on.",
)
@click.option(
    "--back-offset", default="0,0", metavar="X,Y", help="Move the backs right and down, in mm."
)
@click.option("--bleed", is_flag=True, help="Print 3 mm past each card's edge.")
@click.option(
    "--faction",
    "factions",
    multiple=True,
    metavar="NAME",
    help="Only this one's card. May be repeated.",
)
@click.option(
    "--changed-since",
    type=click.IntRange(0),
    metavar="N",
    help="Only cards changed since downtime N.",
)
@click.option("--note", default="", metavar="NAME", help="The note to print.")
@click.option("--booklet", is_flag=True, help="Order the book's pages for folding.")
def print_(**options: object) -> None:
    """Make one handout as a PDF."""
    _run("print", options)
