"""Renaming, moving and deleting a note."""

import posixpath
import re

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import file_name, is_a_place_for, with_front
from zidara_journal.campaign.folder import campaign_files, is_note, spelled
from zidara_journal.campaign.journal.entry_files import UNDONE
from zidara_journal.jobs.changes.draft import TrialChange
from zidara_journal.jobs.changes.following import after_a_move, followed, pointed_at
from zidara_journal.jobs.changes.seen import seen_in
from zidara_journal.marks.words import WORDS
from zidara_journal.problems import Refusal
from zidara_journal.rules.grammar import counted
from zidara_journal.rules.schemas.sheets import BaseFactionSheet
from zidara_journal.text.names import flatten, last_name
from zidara_journal.wiki.pages import stem

LONGEST_NAME, LONGEST_PATH = 240, 900


def notes_of(campaign: Campaign) -> list[str]:
    """The campaign's notes. Excluded ones too, but no sheet and no entry."""
    sheets = filter(None, (*campaign.roster.factions, campaign.roster.party))
    ours = {*(each.file for each in sheets), *(each.entry.file for each in campaign.history)}
    notes = filter(is_note, campaign_files(campaign.root, ()))
    return [f for f in notes if f not in ours and not f.startswith(f"{campaign.journal}/{UNDONE}/")]


def rename_note(campaign: Campaign, old: str, wanted: str) -> tuple[str, list[str]]:
    """Renames or moves a note.

    Gives its new path, and what was done. With a / in it, `wanted` is a path from the top.
    """
    new, draft = _new_path(campaign, old, wanted), TrialChange(seen_in(campaign))
    draft.put_all(followed(draft.before, after_a_move(draft.before, old, new)))
    others = len(draft.files.keys() - {old})
    draft.move(old, new)
    after = draft.tried()
    if after.board.sides().keys() != draft.before.board.sides().keys():
        raise Refusal(
            f"In {posixpath.dirname(new)}/, it would be a faction's sheet.",
            "Choose another folder.",
        )
    was, now = draft.before.pages.get(old), after.pages.get(new)
    if was and now and stem(old) != stem(new) and was.title == now.title != stem(new):
        draft.remarks.append(f"Its page is still titled “{now.title}”, as the note itself says.")
    what = f"Renamed “{stem(old)}” to “{stem(new)}”"
    if (folder := posixpath.dirname(new)) != posixpath.dirname(old):
        place = f"{folder}/" if folder else "the top folder"
        what = (
            f"Moved “{stem(old)}” to {place}" if stem(old) == stem(new) else f"{what}, in {place}"
        )
    links = [f"Links in {counted(others, 'other file')} follow it."] if others else []
    return new, [f"{what}.", *links, *draft.commit(what, after)]


def remove_note(campaign: Campaign, file: str) -> list[str]:
    """Deletes a note. Gives what was done."""
    draft = TrialChange(seen_in(campaign))
    page = draft.before.pages.get(file)
    if page and page.hidden:
        withhold_links(draft, file)
    for each in campaign.roster.factions:
        if isinstance(each.sheet, BaseFactionSheet) and each.sheet.note == file:
            embed = re.compile(
                rf"^!\[\]\(</[^<>\n]*{re.escape(posixpath.basename(file))}>\)\n?", re.M
            )
            text = with_front(draft.text(each.file), each.file, {"note": None})
            draft.put(each.file, embed.sub("", text))
            draft.remarks.append(f"{each.name} stays on the board, without it.")
    draft.move(file, None)
    what = f"Deleted the note “{stem(file)}”"
    return [f"{what}.", *draft.commit(what, draft.tried())]


def withhold_links(draft: TrialChange, file: str) -> None:
    """Keeps the links to a deleted hidden note secret.

    A link to nothing is plain text. One into a marked folder is still a link to a secret.
    """
    words = draft.before.campaign.settings.secret_words
    folder = "Secret" if "secret" in words else file_name((words or WORDS)[0]).capitalize()

    def target(typed: str) -> str:
        return f"{folder}/{last_name(typed)}{'.md' if typed.endswith('.md') else ''}"

    changed = dict(followed(draft.before, pointed_at(draft.before, file, target)))
    changed.pop(file, None)
    draft.put_all(changed.items())
    if changed:
        draft.remarks.append(
            f"It was hidden. So that its name stays hidden, links to it now read [[{folder}/…]]."
        )


def _new_path(campaign: Campaign, old: str, wanted: str) -> str:
    root, path = campaign.root, wanted.strip().replace("\\", "/")
    folder, slash, name = path.rpartition("/")
    name = name.strip() or (posixpath.basename(old) if slash else "")
    name, suffix = posixpath.splitext(name) if is_note(name) else (name, posixpath.splitext(old)[1])
    if not name:
        raise Refusal("A note needs a name.", "Type one.")
    parts = [each.strip() for each in folder.split("/") if each.strip() not in ("", ".")]
    folder = "/".join(parts) if slash else posixpath.dirname(old)
    for part in (*parts, name):
        if len(part) > 100 or len(part.encode(errors="replace")) > LONGEST_NAME:
            raise Refusal("That name is too long for a file.", "Shorten it.")
        if part not in old.removesuffix(suffix).split("/") and (
            part != file_name(part) or not part.isprintable()
        ):
            mend = (
                f"Try “{file_name(part)}”."
                if file_name(part) not in ("", part)
                else "Choose another."
            )
            raise Refusal(
                f"“{part}” can't be a file's name on every computer, or stand in a link.", mend
            )
    if len(folder) > LONGEST_PATH:
        raise Refusal("That folder's path is too long.", "Shorten it.")
    new = posixpath.join(spelled(root, folder) if folder else "", name + suffix)
    if new == old:
        raise Refusal("That is its name already.", "Type another, or another folder.")
    is_ours = new.casefold() == campaign.rules.party_file or new.startswith(
        f"{campaign.journal}/{UNDONE}/"
    )
    is_blocked = any(each.is_file() for each in (root / new).parents)
    if is_ours or is_blocked or not is_a_place_for(root, new):
        raise Refusal(f"A note can't be kept at {new}.", "Choose another name or folder.")
    here = (root / new).parent
    names = (
        [posixpath.join(posixpath.dirname(new), e.name) for e in here.iterdir()]
        if here.is_dir()
        else []
    )
    if taken := next(
        (each for each in names if each != old and flatten(each) == flatten(new)), None
    ):
        raise Refusal(f"There is already a note called {taken}.", "Choose another name.")
    return new
