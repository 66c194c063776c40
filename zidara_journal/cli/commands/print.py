"""`print`."""

from io import BytesIO
from pathlib import Path
from typing import Any

import click

from zidara_journal.audience import TABLE
from zidara_journal.handouts.pdf.folding import how_to_fold
from zidara_journal.handouts.pdf.workers import MOST_WORKERS, Workers, lazy_workers
from zidara_journal.problems import CampaignError, Problem, Refusal

IN_PIECES = ("book", "cards", "people")


def run(root: Path, out: Path, **options: Any) -> None:
    if out.suffix.lower() != ".pdf":
        raise click.BadParameter("Give a name that ends in .pdf.", param_hint="--out")
    with lazy_workers() as workers:
        workers.get_ahead(MOST_WORKERS if options["what"] in IN_PIECES else 1)
        _print(root, out, options, workers)


def _print(root: Path, out: Path, options: dict[str, Any], workers: Workers) -> None:
    # Only now, so that the workers load meanwhile.
    from zidara_journal.cli.progress import working
    from zidara_journal.cli.terminal import audience_of, opened, report_briefly, say
    from zidara_journal.jobs.handout import Wanted, make_handout
    from zidara_journal.site import output

    wanted = Wanted(**options)
    with opened(root) as campaign:
        audience = audience_of(campaign, wanted.is_the_gms, wanted.player)
        if audience != TABLE:
            output.keep_out_of_the_players_site(out, root)
        if wanted.what == "book":
            click.echo("Laying out the book…", err=True)
        try:
            with working("Laying out the pages") as progress:
                made = make_handout(campaign, wanted, str(out), progress, workers)
        except Refusal as refusal:
            raise _as_bad_option(refusal) from None
    if made.no_pdf:
        page = out.with_suffix(".html")
        _save(page, made.data)
        mend = f"Meanwhile, open {page} and print that."
        raise CampaignError(Problem(str(out), 0, f"{made.no_pdf}\n", mend))
    _save(out, made.data)
    report_briefly(made.warnings)
    say(f"Wrote {out}. Print it at 100%, or “actual size”.", wrap=False)
    if wanted.booklet:
        say(f"Print on both sides, turning on the short edge. {_how_to_fold(made.data)}")
    if audience.is_gm:
        say("It holds the secrets, so keep it from the players.")
    elif audience.player:
        say(f"It holds what only {audience.player} knows, so keep it from the others.")


def _how_to_fold(booklet: bytes) -> str:
    from pypdf import PdfReader

    return how_to_fold(sheets=len(PdfReader(BytesIO(booklet)).pages) // 2)


def _as_bad_option(refusal: Refusal) -> click.BadParameter:
    options = click.get_current_context().command.params
    option = next((each for each in options if (each.name,) == refusal.at), None)
    return click.BadParameter(f"{refusal.what} {refusal.mend}".strip(), param=option)


def _save(path: Path, data: bytes) -> None:
    from zidara_journal import disk

    path.parent.mkdir(parents=True, exist_ok=True)
    disk.overwrite(path, data)
