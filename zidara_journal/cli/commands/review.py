"""`review`."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from zidara_journal.cli.progress import working
from zidara_journal.cli.prompts import ask, at_a_terminal
from zidara_journal.cli.terminal import command_for, heading, opened, say
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import Refusal, nearest
from zidara_journal.review.answering import answer, label_named, players_sources
from zidara_journal.review.doubts import PROPERTY, Doubt, doubts_of, every_label
from zidara_journal.review.labels import labels_of
from zidara_journal.review.quotes import example_of, quotes_for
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
        _answer(root, show, hide)
    elif not (as_json or everything):
        _ask(root)
    with opened(root) as campaign, working("Reading the notes"):
        sources = players_sources(campaign)
        doubts = doubts_of(sources)
        listed = every_label(sources) if everything else doubts
    if as_json:
        click.echo(json.dumps([_as_json(each, everything) for each in listed], indent=2))
        return
    for doubt in listed if everything else ():
        say(_summary(doubt), wrap=False)
    if everything and listed:
        say("\nChange one with --show 'ID' or --hide 'ID'.")
    say(waiting(doubts, command_for(root, "review")), bold=True)


def _as_json(doubt: Doubt, everything: bool) -> dict[str, object]:
    said = {"id": doubt.id, "places": list(map(str, doubt.places)), "suggested": doubt.suggested}
    return {**said, **({"sure": doubt.mark.sure, "answer": doubt.answer} if everything else {})}


def _answer(root: Path, show: tuple[str, ...], hide: tuple[str, ...]) -> None:
    with opened(root) as campaign:
        with working("Reading the notes"):
            sources = players_sources(campaign)
            every = every_label(sources)
            parts = [part for each in every for part in each.parts]
            # A question that is several in one may have the id of one of them.
            several = [each for each in doubts_of(sources) if each.parts]
            known = {flatten(each.id): each for each in (*parts, *every, *several)}
        if unknown := next((id for id in show if flatten(id) not in known), None):
            what = f"There is no question “{unknown}”."
            raise _no_such(
                unknown, known, "--show", Refusal(what, "“zidara review --all” lists them.")
            )
        hidden = [known.get(flatten(id)) or _any_label(root, id, known) for id in hide]
        # A no also takes back each earlier yes to that id.
        earlier = [each for each in every if flatten(each.id) in map(flatten, hide)]
        answer(campaign, [known[flatten(id)] for id in show], [*hidden, *earlier])
    for doubt in (known[flatten(id)] for id in show):
        say(f"Your yes to “{doubt.id}” publishes {doubt.publishes}.")
    for doubt in hidden:
        if flatten(doubt.id) in known:
            say(f"“{doubt.id}” is for you alone.")
        else:
            _say_what_it_hides(root, doubt, sources)


def _any_label(root: Path, id: str, known: dict[str, Doubt]) -> Doubt:
    try:
        return label_named(root, id)
    except Refusal as refusal:
        raise _no_such(id, known, "--hide", refusal) from None


def _no_such(id: str, known: dict[str, Doubt], option: str, why: Refusal) -> click.BadParameter:
    # A sure mark's id has its very words, and the GM may have given only its label.
    labelled = (e.id for e in known.values() if flatten(f"{e.form} {e.mark.label}") == flatten(id))
    near = next(labelled, None) or nearest(id, (doubt.id for doubt in known.values()), 0.8)
    mend = f"Did you mean “{near}”?" if near else why.mend
    return click.BadParameter(f"{why.what} {mend}", param_hint=option)


def _say_what_it_hides(root: Path, doubt: Doubt, before: Sources) -> None:
    """A slip in a label would hide nothing, and the GM would think it safe."""
    with opened(root) as campaign:
        every = every_label(players_sources(campaign))
    places = [e.places for e in every if flatten(e.id) == flatten(doubt.id)]
    if files := {place.file for each in places for place in each}:
        say(f"“{doubt.id}” is now hidden in {counted(len(files), 'file')}, and in any later one.")
        return
    near = nearest(doubt.id, (each.id for each in labels_of(before)), 0.8)
    say(f"No note has the label “{doubt.id}”, so this hides nothing yet. It will in a later note.")
    if near:
        say(f"Did you mean “{near}”? That is still public.", bold=True)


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


def _ask(root: Path) -> None:
    """A yes may uncover more doubts, so the properties come once no mark is left to ask about."""
    asked: set[str] = set()
    while True:
        with opened(root) as campaign:
            with working("Reading the notes"):
                sources = players_sources(campaign)
                found = doubts_of(sources)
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
        if doubt.advice:
            say(doubt.advice, indent=2)
        say(f"A yes publishes {doubt.publishes}.", indent=2)
        quotes = quotes_for(sources, doubt, PLACES_SHOWN)
        others = [place for place in doubt.places if place not in quotes]
        for place in [*quotes, *others][:PLACES_LISTED]:
            say(str(place), indent=2, wrap=False)
            for line in quotes.get(place, ()):
                say(line, indent=6, dim=True)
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
    return f"{doubt.id}  ({counted(len(doubt.places), 'place')}; {doubt.standing})"


def _example(sources: Sources, doubt: Doubt) -> str:
    return f"{example_of(sources, doubt)}  ({counted(len(doubt.places), 'note')})"
