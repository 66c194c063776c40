"""The arguments and the options that several commands share."""

from pathlib import Path

import click

FOLDER = click.Path(file_okay=False, path_type=Path)
campaign_argument = click.argument("root", metavar="[CAMPAIGN]", type=FOLDER, default=".")
gm_option = click.option("--gm", is_flag=True, help="The GM's edition, with every secret in it.")
players_option = click.option(
    "--players", is_flag=True, help="Only what players may see, as plain text."
)
no_pdf_option = click.option(
    "--no-pdf", is_flag=True, help="Handouts only as pages to print from a browser."
)
at_option = click.option(
    "--at", type=click.IntRange(0), metavar="N", help="As it stood after downtime N."
)
as_option = click.option(
    "--as",
    "player",
    default="",
    metavar="NAME",
    help="One player's edition, with their secrets in the clear.",
)
