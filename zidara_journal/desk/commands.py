"""`desk` and `serve`. Flask is imported only when one of them runs."""

from pathlib import Path

import click

DESK_PORT = 8420
campaign_argument = click.argument(
    "root", metavar="[CAMPAIGN]", type=click.Path(file_okay=False, path_type=Path), default="."
)


@click.command()
@campaign_argument
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="By default, a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--last", is_flag=True, help="Open the desk that is running, or else your last campaign."
)
def desk(root: Path, port: int | None, no_browser: bool, last: bool) -> None:
    """Open the desk in your browser. So does “zidara” alone."""
    import webbrowser

    from zidara_journal.desk import app, server, shortcut
    from zidara_journal.desk.campaigns import last_opened
    from zidara_journal.desk.guard import Guard

    if last and (address := shortcut.running_desk()):
        click.echo(f"Your desk is at {address}")
        if not no_browser:
            webbrowser.open(address)
        return
    root = (last and last_opened()) or root
    with server.listening(port, preferred=DESK_PORT) as socket, shortcut.findable() as keep:
        guard = Guard(socket.getsockname()[1], click.echo, keep)
        address = guard.address()
        click.echo(f"Your desk is at {address}")
        click.echo("Keep this window open while you use it. Ctrl-C closes the desk.")
        server.run(app.desk(root, guard), socket, "" if no_browser else address)


@click.command()
@campaign_argument
@click.option("--gm", is_flag=True, help="The GM's edition, with every secret in it.")
@click.option("--as", "player", default="", metavar="NAME", help="One player's edition.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="[8000]")
def serve(root: Path, gm: bool, player: str, port: int) -> None:
    """Preview the site on this computer, reloading when you save."""
    from zidara_journal.campaign.players import audience_for
    from zidara_journal.campaign.settings import read_settings
    from zidara_journal.desk import app, server
    from zidara_journal.problems import CampaignError, Problem, Refusal

    if not root.is_dir():
        what = "There is no such folder."
        raise CampaignError(Problem(str(root), 0, what, "Give the campaign's."))
    try:
        audience = audience_for(read_settings(root).shared.players if player else (), gm, player)
    except Refusal as refusal:
        raise click.UsageError(f"{refusal.what} {refusal.mend}") from None
    with server.listening(port) as socket:
        preview = app.preview(root, audience, say=lambda text: click.echo(text, err=True))
        whose = f"{audience.player}'s" if player else audience.gets("the GM's", "the players'")
        edition = f"{whose} edition"
        address = f"http://127.0.0.1:{socket.getsockname()[1]}/"
        click.echo(f"Serving {edition} at {address} until you press Ctrl-C.")
        server.run(preview, socket)
