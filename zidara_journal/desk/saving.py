"""Saving a file's whole text from a form, and noticing what has become of the file meanwhile."""

from collections.abc import Mapping

from flask import request

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import as_saved, is_a_place_for
from zidara_journal.campaign.folder import campaign_files, is_note, spelled
from zidara_journal.desk.context import StaleError, live
from zidara_journal.problems import Refusal
from zidara_journal.text.names import flatten

# A form's version, for a file that isn't there.
ABSENT = "absent"


def digest_of(file: str) -> str:
    return disk.digest(live().root / file) or ABSENT


def save_file(file: str, text: str, what: str = "", new: Mapping[str, str] = {}) -> None:
    """If it is still as it was when the form was drawn. `new` notes are part of the same change."""
    with live().lock, disk.action(what):
        if request.form.get("version") != (now := digest_of(file)):
            fate = "renamed or deleted" if now == ABSENT else "changed"
            raise StaleError(f"{file} has been {fate} elsewhere.", now)
        if now == ABSENT:
            add_notes({file: text, **new})
        else:
            _commit({file: text, **new}, {file: now})


def add_notes(notes: Mapping[str, str]) -> None:
    _commit(notes, {})


def _commit(texts: Mapping[str, str], digests: Mapping[str, str]) -> None:
    root = live().root
    for file in texts.keys() - digests.keys():
        if not is_a_place_for(root, file):
            raise Refusal("A note can't have that name.", "Start it with a letter.")
        if flatten(file) in map(flatten, campaign_files(root, ())):
            what = f"There is already a note called {file}."
            raise Refusal(what, "Open it, or choose another name.")
    files = {file: as_saved(root, file, text) for file, text in texts.items()}
    disk.commit(root, files, {file: digests.get(file, "") for file in texts})
    live().changed(texts)


def has_changed_elsewhere(file: str) -> bool:
    """Since the GM began to write in it."""
    return request.form.get("began", digest_of(file)) != digest_of(file)


def renamed_to(campaign: Campaign) -> str:
    """The one note that is, byte for byte, what the form's file was before it went."""
    if (version := request.form.get("version", ABSENT)) == ABSENT:
        return ""
    notes = filter(is_note, campaign_files(campaign.root, ()))
    twins = [file for file in notes if digest_of(file) == version]
    return twins[0] if len(twins) == 1 and (campaign.root / twins[0]).stat().st_size else ""


def has_room_for_a_note(campaign: Campaign, file: str) -> bool:
    """A sheet or an entry is more than its words, so those alone can't bring it back."""
    root = campaign.root
    ours = (campaign.journal, spelled(root, campaign.settings.factions), campaign.rules.party_file)
    is_ours = any(f"{file}/".casefold().startswith(f"{each}/".casefold()) for each in ours)
    return (
        is_note(file) and not is_ours and is_a_place_for(root, file) and not (root / file).exists()
    )
