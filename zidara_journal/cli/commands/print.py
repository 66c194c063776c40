"""`print`."""

import re
from pathlib import Path
from typing import Any

import click

from zidara_journal import disk
from zidara_journal.cli.commands.build import show_progress
from zidara_journal.cli.terminal import opened, report, say
from zidara_journal.downtime.publication import edition_of
from zidara_journal.edition.edition import Edition
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.publish import handouts, output
from zidara_journal.publish.imposition import MOST_OFFSET, Layout
from zidara_journal.publish.pdf import NoPdfError, draw_all
from zidara_journal.publish.renderer import Renderer
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Sheet
from zidara_journal.rules.grammar import counted
from zidara_journal.rules.names import find


def print_handout(
    root: Path, what: str, out: Path, paper: str | None, gm: bool, at: int | None, **how: Any
) -> None:
    if out.suffix.lower() != ".pdf":
        raise click.BadParameter("Give a name that ends in .pdf.", param_hint="--out")
    layout = Layout(how["layout"], how["flip"], _offset(how["back_offset"]), how["bleed"])
    if layout.kind != "duplex" and (layout.flip != "long" or any(layout.offset)):
        raise click.UsageError("--flip and --back-offset are for --layout duplex.")
    with opened(root) as campaign:
        if gm:
            output.keep_out_of_the_players_site(out, root)
        for option, number in (("--at", at), ("--changed-since", how["changed_since"])):
            if number is not None and number > len(campaign.history):
                raise click.BadParameter(
                    f"The journal goes up to {len(campaign.history)}.", param_hint=option
                )
        whole, sources = edition_of(campaign, gm)
        renderer = Renderer(whole if at is None else whole.at(at))
        options = handouts.Options(
            paper or whole.look.paper, how["ink_saving"], how["size"], layout
        )
        if what == "cards":
            handout = handouts.cards(
                renderer, options, _chosen(whole, renderer, how["factions"], how["changed_since"])
            )
        else:
            handout = _other_handout(renderer, what, options)
        if what == "book":
            click.echo(
                f"Laying out {counted(len(renderer.edition.chapters), 'chapter')}…", err=True
            )
        warnings: list[Problem] = []
        try:
            [pdf] = draw_all(
                renderer, [handout._replace(pdf=str(out))], warnings, show_progress
            ).values()
        except NoPdfError as missing:
            page = out.with_suffix(".html")
            _save(page, renderer.self_contained(handout.html()))
            raise CampaignError(
                Problem(str(out), 0, f"{missing}\n", f"Meanwhile, open {page} and print that.")
            ) from None
        _save(out, pdf)
        report([*sources.warnings, *whole.wiki.problems, *warnings])
        say(f"Wrote {out}. Print it at 100%, or “actual size”.", wrap=False)


def _save(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    disk.commit(path.parent, {path.name: data}, {})


def _offset(text: str) -> tuple[float, float]:
    parts = [part.strip().removesuffix("mm") for part in (*text.split(","), "0")[:2]]
    if not all(
        re.fullmatch(r"[+-]?[0-9]*\.?[0-9]+", part) and abs(float(part)) <= MOST_OFFSET
        for part in parts
    ):
        raise click.BadParameter(
            f"Give mm right and down, up to {MOST_OFFSET:g}, as in 1.5,-0.5.",
            param_hint="--back-offset",
        )
    return float(parts[0]), float(parts[1])


def _nothing(what: str) -> CampaignError:
    return CampaignError(Problem("print", 0, what, "Nothing was written."))


def _chosen(
    whole: Edition, renderer: Renderer, names: tuple[str, ...], since: int | None
) -> list[Sheet]:
    sheets: list[Sheet] = renderer.context["factions"]
    try:
        wanted = [
            find(name, {each.id: each for each in sheets}, "faction in this edition")
            for name in names
        ]
    except Refusal as refusal:
        raise click.BadParameter(f"{refusal.what} {refusal.mend}", param_hint="--faction") from None
    sheets = [each for each in sheets if not names or each.id in wanted]
    if since is not None:
        then = whole.at(since).board
        sheets = [each for each in sheets if then.get(each.id) != each]
    if not sheets:
        raise _nothing(
            "No faction has changed since then."
            if since is not None
            else "There are no factions to print."
        )
    return sheets


def _other_handout(renderer: Renderer, what: str, options: handouts.Options) -> handouts.Handout:
    edition = renderer.edition
    if what == "recap":
        if not edition.chapters:
            raise _nothing(f"There is no recap before the first {edition.game.round}.")
        return handouts.recap(renderer, options, edition.chapters[-1])
    if what == "party" and PARTY not in edition.board:
        raise _nothing("That sheet is hidden from players.")
    return {"party": handouts.party, "book": handouts.book, "reference": handouts.reference}[what](
        renderer, options
    )
