"""`review`."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.cli.progress import working
from zidara_journal.cli.prompts import ask, at_a_terminal
from zidara_journal.cli.terminal import command_for, heading, opened, say
from zidara_journal.downtime.review import answer, players_sources
from zidara_journal.edition.doubts import PROPERTY, Doubt, context_of, doubts_of, example_of
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import nearest
from zidara_journal.rules.dialogues.asking import Question
from zidara_journal.rules.grammar import counted
from zidara_journal.text.names import flatten

PLACES_SHOWN, PLACES_LISTED = 3, 23


def run(
    root: Path, show: tuple[str, ...], hide: tuple[str, ...], everything: bool, as_json: bool
) -> None:
    if both := set(map(flatten, show)) & set(map(flatten, hide)):
        raise click.UsageError(f"“{min(both)}” can't be both shown and hidden.")
    if show or hide:
        with opened(root) as campaign:
            sources, known = _doubts(campaign, answered=True)
            known += [doubt for doubt in doubts_of(sources) if doubt.parts]
            answer(campaign, _named(show, known, "--show"), _named(hide, known, "--hide"))
    elif not as_json:
        _ask(root)
    with opened(root) as campaign:
        _, doubts = _doubts(campaign)
    if as_json:
        listed = [
            {"id": each.id, "places": list(map(str, each.places)), "suggested": each.suggested}
            for each in doubts
        ]
        click.echo(json.dumps(listed, indent=2))
    else:
        say(waiting(doubts, command_for(root, "review")), bold=True)


def _doubts(campaign: Campaign, answered: bool = False) -> tuple[Sources, list[Doubt]]:
    with working("Reading the notes"):
        sources = players_sources(campaign)
        return sources, doubts_of(sources, answered)


def waiting(doubts: Sequence[Doubt], command: str) -> str:
    marks = sum(doubt.form != PROPERTY for doubt in doubts)
    keys = len(doubts) - marks
    said = (
        f"{counted(marks, 'question')} {'waits' if marks == 1 else 'wait'}"
        if marks
        else "No questions wait"
    )
    if keys:
        said += f", and {keys:,} {'property is' if keys == 1 else 'properties are'} not shown yet"
    return f"{said}. Run: {command}" if doubts else f"{said}."


def _named(ids: tuple[str, ...], known: list[Doubt], option: str) -> list[Doubt]:
    by_id = {flatten(doubt.id): doubt for doubt in known}
    for id in (id for id in ids if flatten(id) not in by_id):
        near = nearest(id, (doubt.id for doubt in known))
        mend = f"Did you mean “{near}”?" if near else "“zidara review --json” lists them."
        what = f"There is no question “{id}”, and no answer changes a sure mark. {mend}"
        raise click.BadParameter(what, param_hint=option)
    return [by_id[flatten(id)] for id in ids]


def _ask(root: Path) -> None:
    """A yes may uncover more doubts, so the properties come once no mark is left to ask about."""
    asked: set[str] = set()
    while True:
        with opened(root) as campaign:
            sources, found = _doubts(campaign)
            doubts = [doubt for doubt in found if doubt.id not in asked]
            marks = [doubt for doubt in doubts if doubt.form != PROPERTY]
            _describe(sources, marks)
        if not at_a_terminal():
            _say_how_to_answer(doubts)
            return
        if not marks:
            break
        say("\nWhatever you leave unticked is kept hidden, and isn't asked about again.")
        lines = {each.id: f"{n}. {_summary(each)}" for n, each in enumerate(marks, 1)}
        _tick(sources, "Tick those that players may read.", marks, lines, [])
        asked.update(lines)
    lines = {each.id: _example(sources, each) for each in doubts}
    wanted = [each.id for each in doubts if each.looks_public]
    _tick(sources, "Tick the properties that players may see.", doubts, lines, wanted)


def _describe(sources: Sources, marks: list[Doubt]) -> None:
    if marks:
        say("These may be meant for you alone, so players don't get them yet.")
    for number, doubt in enumerate(marks, 1):
        heading(f"{number}. {_summary(doubt)}")
        say(f"A yes publishes {doubt.publishes}.", indent=2)
        for place in doubt.places[:PLACES_SHOWN]:
            say(str(place), indent=2, wrap=False)
            for line in context_of(sources, place):
                say(line, indent=6, dim=True)
        for place in doubt.places[PLACES_SHOWN:PLACES_LISTED]:
            say(str(place), indent=2, wrap=False)
        if (rest := len(doubt.places) - PLACES_LISTED) > 0:
            say(f"and {rest:,} more", indent=2)


def _say_how_to_answer(doubts: list[Doubt]) -> None:
    for doubt in (doubt for doubt in doubts if doubt.form == PROPERTY):
        say(_summary(doubt))
    if doubts:
        say("\nAnswer with --show 'ID' or --hide 'ID', or run this at a terminal.")


def _tick(
    sources: Sources, question: str, doubts: list[Doubt], lines: dict[str, str], ticked: list[str]
) -> None:
    if doubts:
        public = ask(
            Question("public", "many", question, options=lines), "\n".join(ticked)
        ).splitlines()
        with opened(sources.campaign.root) as campaign:
            shown = [each for each in doubts if each.id in public]
            answer(campaign, shown, [each for each in doubts if each.id not in public])


def _summary(doubt: Doubt) -> str:
    return f"{doubt.id}  ({counted(len(doubt.places), 'place')}; probably {doubt.suggested})"


def _example(sources: Sources, doubt: Doubt) -> str:
    return f"{example_of(sources, doubt)}  ({counted(len(doubt.places), 'note')})"
