"""Keeping the GM's answers about doubtful marks and about properties."""

from collections.abc import Iterable

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.settings_edits import save_settings
from zidara_journal.edition.doubts import PROPERTY, Doubt
from zidara_journal.edition.sources import Sources
from zidara_journal.marks.answers import EVERY_NOTE, LASTING
from zidara_journal.text.names import flatten, key_form


def players_sources(campaign: Campaign) -> Sources:
    return Sources(campaign, campaign.turn(latest_sheets=True).board, gm=False)


def answer(campaign: Campaign, shown: Iterable[Doubt], hidden: Iterable[Doubt]) -> None:
    """Each answer is for the doubt's own places, and leaves those for other places as they are."""
    settings = campaign.settings
    spelled = {flatten(id): id for id in (*settings.marks.hide, *settings.marks.show)}
    show = {id: list(files) for id, files in settings.marks.show.items()}
    hide, properties = list(settings.marks.hide), list(settings.properties)
    for doubt, is_public in (
        *((part, True) for each in shown for part in each.parts or [each]),
        *((part, False) for each in hidden for part in each.parts or [each]),
    ):
        id, files = spelled.get(flatten(doubt.id), doubt.id), _files_of(doubt)
        hide = [each for each in hide if each != id] + ([] if is_public else [id])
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


def _files_of(doubt: Doubt) -> list[str]:
    if doubt.form in LASTING:
        return [EVERY_NOTE]
    return list(dict.fromkeys(place.file for place in doubt.places))


def keep_only_marked(sources: Sources) -> bool:
    """Otherwise, deleting the last note that says “publish: true” would publish all the rest."""
    is_implied = sources.only_marked and not sources.settings.publish
    if is_implied:
        save_settings(sources.campaign.root, {"publish": "marked"})
    return is_implied
