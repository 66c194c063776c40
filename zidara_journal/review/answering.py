"""Keeping the GM's answers about doubtful marks and about properties."""

from collections.abc import Iterable
from pathlib import Path

from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.excluded import label_for, lost_labels, renamed
from zidara_journal.campaign.settings_edits import save_settings
from zidara_journal.edition.sources import Sources
from zidara_journal.marks.answers import EVERY_NOTE, OWN_FORMS
from zidara_journal.marks.dress import undressed
from zidara_journal.marks.mark import Mark
from zidara_journal.problems import Refusal
from zidara_journal.review.doubts import PROPERTY, Doubt
from zidara_journal.rules.grammar import series
from zidara_journal.text.names import flatten, key_form


def players_sources(campaign: Campaign) -> Sources:
    return Sources(campaign, campaign.turn(latest_sheets=True).board, TABLE)


def answer(
    campaign: Campaign, shown: Iterable[Doubt], hidden: Iterable[Doubt], forgotten: str = ""
) -> None:
    """Saves the GM's answers.

    Each answer is for the doubt's own places, and leaves those for other places as they are.
    """
    settings = campaign.settings
    spelled = {flatten(id): id for id in (*settings.marks.hide, *settings.marks.show)}
    show = {id: list(files) for id, files in settings.marks.show.items()}
    hide = [id for id in settings.marks.hide if id != forgotten]
    properties = list(settings.properties)
    for doubt, is_public in (
        *((part, True) for each in shown for part in each.parts or [each]),
        *((part, False) for each in hidden for part in each.parts or [each]),
    ):
        id, files = spelled.get(flatten(doubt.id), doubt.id), _files_of(doubt)
        hide = [each for each in hide if each != id] + (
            [] if is_public or doubt.mark.sure else [id]
        )
        if doubt.form == PROPERTY:
            properties = [each for each in properties if key_form(each) != key_form(doubt.label)]
            properties += [doubt.label] if is_public else []
        else:
            settled = {EVERY_NOTE, *map(flatten, files)}
            others = [file for file in show.get(id, ()) if flatten(file) not in settled]
            show[id] = others + files if is_public else others
    marks = {"show": {id: files for id, files in show.items() if files}, "hide": hide}
    changes: dict[str, object] = {
        "marks": {key: each for key, each in marks.items() if each} or None
    }
    if properties != list(settings.properties):
        changes["properties"] = properties or None
    save_settings(campaign.root, changes)


def label_named(root: Path, id: str) -> Doubt:
    """The question for a label that the GM typed.

    Any label can be hidden. One that isn't a name needn't be in any note yet.
    """
    form, _, typed = id.strip().partition(" ")
    form = form.casefold()
    label = typed.strip() if form == "key" else undressed(typed)
    if form not in OWN_FORMS or not label:
        mend = f"Give its form and then its words, as in “heading The Truth”. The forms are {series(list(OWN_FORMS))}."
        raise Refusal(f"“{id}” isn't a label.", mend)
    if lost_labels(root, [f"{form} {label}"]):
        raise Refusal(f"There is no {form} “{label}”.", "Give its own name, with no path or “.md”.")
    return Doubt(Mark(form, label, False, recurs=True), [])


def hide_labels(campaign: Campaign, ids: Iterable[str]) -> None:
    answer(campaign, [], [label_named(campaign.root, id) for id in ids])


def mend_lost_name(campaign: Campaign, typed: str, place: str) -> None:
    """Points a setting at what it named before a rename.

    `place` is where the folder or the file is now. Blank if it is gone.
    """
    root, settings = campaign.root, campaign.settings
    if typed in settings.exclude:
        kept = [each for each in settings.exclude if each != typed]
        save_settings(root, {"exclude": kept + [renamed(typed, place)] * bool(place) or None})
    else:
        now = [label_named(root, label_for(root, place))] if place else []
        answer(campaign, [], now, forgotten=typed)


def _files_of(doubt: Doubt) -> list[str]:
    if doubt.mark.lasts:
        return [EVERY_NOTE]
    return list(dict.fromkeys(place.file for place in doubt.places))


def keep_only_marked(sources: Sources) -> bool:
    """Saves “publish: marked” once a note implies it.

    Otherwise, deleting the last note that says “publish: true” would publish all the rest.
    """
    is_implied = sources.only_marked and not sources.settings.publish
    if is_implied:
        save_settings(sources.campaign.root, {"publish": "marked"})
    return is_implied
