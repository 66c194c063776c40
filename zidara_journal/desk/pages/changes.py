"""What has been changed and taking it back, a note's earlier versions, renaming and removing."""

import posixpath
from itertools import islice
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.audience import GM
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import is_editable
from zidara_journal.campaign.folder import is_note
from zidara_journal.desk.context import done, live, page, reading
from zidara_journal.jobs.changes import factions, notes
from zidara_journal.jobs.changes.revert import changes, revert
from zidara_journal.jobs.changes.versions import differences, restore, versions_of
from zidara_journal.jobs.changes.words import Words
from zidara_journal.rules.board import PARTY

pages = Blueprint("changes", __name__)
PAGE = 30


@pages.get("/changes")
def show() -> Response:
    """It works while the campaign can't be read, which is when it is most wanted."""
    root, only_deleted = live().root, "deleted" in request.args
    count = min(max(request.args.get("count", PAGE, int), 1), 10_000)
    found = (each for each in changes(root) if not each.change.reverts)
    if only_deleted:
        found = (each for each in found if each.deleted and not each.reverted_by)
    with live().lock:
        listed, words = list(islice(found, count + 1)), Words(root)
        rows = [
            (each, words.of(each.change), differences(root, each.change)) for each in listed[:count]
        ]
    more = count + PAGE if listed[count:] else 0
    return page("changes", rows=rows, only_deleted=only_deleted, more=more)


@pages.post("/changes/<int:number>")
def take_back(number: int) -> AnyResponse:
    """It names its change, so a second click can't take another."""
    back = request.form.get("back", "")
    is_here = back.startswith("/") and back.isprintable() and back[1:2] not in ("/", "\\")
    back = back if is_here else url_for("changes.show")
    with live().lock:
        if any(each.change.number == number and each.reverted_by for each in changes(live().root)):
            return done("That has been taken back.", back)
        reverted = revert(live().root, number)
    return done(" ".join([f"{reverted.what}.", *reverted.remarks]), back)


@pages.route("/versions/<path:file>", methods=["GET", "POST"])
def versions(file: str) -> AnyResponse:
    root = live().root
    if not is_editable(root, file):
        abort(404)
    editor = url_for("write.edit" if is_note(file) else "files.edit", file=file)
    with live().lock:
        found = versions_of(root, file)
        number = request.values.get("before", type=int)
        chosen = next((each for each in found if number in (None, each.listed.change.number)), None)
        if request.method == "POST":
            said = restore(root, file, chosen if chosen and number else abort(404))
            return done(" ".join(said), editor)
        words = Words(root)
        return page(
            "versions",
            file=file,
            stem=PurePosixPath(file).stem,
            editor=editor,
            rows=[(each, words.of(each.listed.change)) for each in found],
            chosen=chosen,
            lines=chosen.beside_today(root, file) if chosen else [],
        )


@pages.route("/rename/<path:file>", methods=["GET", "POST"])
def rename(file: str) -> AnyResponse:
    with reading() as campaign:
        folders = sorted({posixpath.dirname(each) for each in _notes(campaign, file)} - {""})
        if request.method == "GET":
            return page("rename", file=PurePosixPath(file), folders=folders)
        name = request.form.get("name", "").strip().replace("/", " ").replace("\\", " ")
        wanted = f"{request.form.get('folder', '')}/{name}" if name.strip() else ""
        new, said = notes.rename_note(campaign, file, wanted)
    return done(" ".join(said), url_for("write.edit", file=new))


@pages.route("/delete/<path:file>", methods=["GET", "POST"])
def remove_note(file: str) -> AnyResponse:
    with reading() as campaign:
        _notes(campaign, file)
        if request.method == "GET":
            linking = live().preview(GM).sources.survey.backlinks(file)
            return page("remove_note", file=PurePosixPath(file), linking=linking)
        said = notes.remove_note(campaign, file)
    return done(" ".join(said), url_for("write.index"))


@pages.route("/remove/<id>", methods=["GET", "POST"])
def remove_faction(id: str) -> AnyResponse:
    with reading() as campaign:
        side = campaign.turn().board.sides().get(id)
        # Once a faction has gone, its id may be another's.
        if not side or id == PARTY or request.form.get("name", side.name) != side.name:
            abort(404, "That faction is no longer on the board.")
        if request.method == "GET":
            return page("remove_faction", side=side, stays=factions.has_history(campaign, id))
        said = factions.remove_faction(campaign, id)
    return done(" ".join(said), url_for("board.show"))


def _notes(campaign: Campaign, file: str) -> list[str]:
    found = notes.notes_of(campaign)
    if file not in found:
        abort(404, "There is no such note. A sheet or an entry can't be renamed or deleted here.")
    return found
