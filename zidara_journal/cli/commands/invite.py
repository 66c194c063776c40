"""`invite`."""

import click

from zidara_journal.cli.named import folder_and_names
from zidara_journal.cli.terminal import audience_of, command_for, opened
from zidara_journal.jobs.invitations import invitations


def run(words: tuple[str, ...], new: bool) -> None:
    root, [name] = folder_and_names(words, 1)
    with opened(root) as campaign:
        player = audience_of(campaign, player=name).player
        links, are_local = invitations(campaign, renewed=player * new)
    click.echo(links[player])
    said = [f"Send this to {player}, and to nobody else. It works once the site is published."]
    if new:
        said.append(
            f"The old link opens what is there now, until you run “{command_for(root, 'publish')}”."
        )
    if are_local:
        said.append(
            "It leads to the site on this computer. To send it, give the site's address as “url” in campaign.yaml."
        )
    click.echo("\n".join(said), err=True)
