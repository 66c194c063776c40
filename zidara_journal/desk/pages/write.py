"""Writing a recap, a session or a note, beside what players will see of it."""

import re
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, jsonify, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal import clock
from zidara_journal.audience import GM, TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import is_editable
from zidara_journal.campaign.folder import campaign_files, is_note
from zidara_journal.campaign.journal.entry_files import UNDONE
from zidara_journal.campaign.players import audiences_of
from zidara_journal.campaign.prose_edits import Prose, prose_of, with_prose
from zidara_journal.desk import forms
from zidara_journal.desk.context import done, is_a_preview, live, page, reading
from zidara_journal.desk.draft_preview import lines_above_the_gms_part, preview
from zidara_journal.desk.new_notes import new_note
from zidara_journal.desk.pictures import take_picture
from zidara_journal.desk.saving import (
    ABSENT,
    add_notes,
    digest_of,
    has_changed_elsewhere,
    has_room_for_a_note,
    renamed_to,
    save_file,
)
from zidara_journal.edition.story.new_session import new_session
from zidara_journal.media import is_media
from zidara_journal.notes.maps.typed import map_fences
from zidara_journal.problems import CampaignError, Refusal
from zidara_journal.text.names import flatten
from zidara_journal.wiki.pages import natural, stem

pages = Blueprint("write", __name__)
MOST_LISTED, MOST_NAMES, RECENT_RECAPS = 60, 8, 8
RULES = re.compile(r"\A\s*---[ \t]*\n|\n---\s*\Z")


@pages.get("/write")
def index() -> Response:
    wanted = flatten(request.args.get("find", ""))
    with reading() as campaign:
        notes = _notes(campaign)
        found = [file for file in notes if wanted in flatten(file)]
        if len(found) > MOST_LISTED:
            found.sort(key=lambda file: -(campaign.root / file).stat().st_mtime)
        recaps = [
            each.entry
            for each in campaign.history[::-1]
            if wanted in flatten(f"{each.entry.number} {each.entry.title}")
        ]
        return page(
            "notes",
            notes=[PurePosixPath(file) for file in sorted(found[:MOST_LISTED], key=natural)],
            total=len(found),
            recaps=recaps[: MOST_LISTED if wanted else RECENT_RECAPS],
            folders=sorted({file.rpartition("/")[0] for file in notes} - {""}),
        )


@pages.post("/write")
def new() -> AnyResponse:
    title, folder = request.form.get("title", ""), request.form.get("folder", "")
    with reading() as campaign:
        if "session" in request.form:
            file, text = new_session(live().preview(GM).sources, title, clock.now().date())
        else:
            file, text = new_note(campaign, title, folder, "hidden" in request.form)
        add_notes({file: text})
    return done("", url_for("write.edit", file=file))


@pages.route("/write/<path:file>", methods=["GET", "POST"])
def edit(file: str) -> AnyResponse:
    """A note that has gone keeps its editor, so that what was typed can still be saved."""
    with reading() as campaign:
        asked_for = file
        is_gone = has_room_for_a_note(campaign, file)
        if is_gone and (moved := renamed_to(campaign)):
            file, is_gone = moved, False
        entry = next((each.entry for each in campaign.history if each.entry.file == file), None)
        if not (is_gone or ((entry or is_note(file)) and is_editable(campaign.root, file))):
            abort(404, "That isn't in the campaign. It may have been renamed, deleted or undone.")
        try:
            text, saved = ("", Prose("")) if is_gone else prose_of(campaign.root, file, entry)
        except CampaignError as error:
            if request.method == "POST":
                raise Refusal(f"{error.problems[0]}", "Your words are kept meanwhile.") from None
            return done("", url_for("files.edit", file=file, line=error.problems[0].line))
        prose = _as_typed(saved, is_gone)
        if not is_a_preview():
            save_file(file, with_prose(text, file, prose, entry))
            return done("Saved.", url_for("write.edit", file=file))
        sheets = (*campaign.roster.factions, campaign.roster.party)
        has_changed = not is_gone and prose != saved and has_changed_elsewhere(file)
        theirs = "\n".join(filter(None, (saved.title, saved.front, saved.body)))
        seen_by = (
            e
            for e in audiences_of(campaign.settings.players)
            if e.player == request.form.get("seen_by")
        )
        reader = next(seen_by, TABLE)
        return page(
            "editor",
            404 if is_gone and request.method == "GET" else 200,
            file=file,
            asked_for=asked_for,
            is_gone=is_gone,
            stem=stem(file),
            entry=entry,
            is_a_sheet=any(each and each.file == file for each in sheets),
            prose=prose,
            saved=saved,
            theirs=theirs if has_changed else None,
            maps=map_fences(prose.body),
            version=ABSENT if is_gone else request.form.get("version") or digest_of(file),
            seen_by=reader.player,
            **preview(file, text, prose, bool(entry), reader),
        )


def _as_typed(saved: Prose, is_gone: bool) -> Prose:
    typed = forms.changed()
    if is_gone:
        # Its properties may hide it, and now only the form has them.
        typed["front"] = request.form.get("q:front", "").replace("\r\n", "\n")
    if "front" in typed:
        # They may have been pasted with their rules, which we add.
        typed["front"] = RULES.sub("", typed["front"])
    return saved._replace(**{part: typed[part] for part in Prose._fields if part in typed})


@pages.get("/names")
def names() -> Response:
    """What `[[` may be completed with: those that start with the letters, and then the rest."""
    wanted = flatten(request.args.get("start", ""))
    with reading() as campaign:
        files = campaign_files(campaign.root, campaign.settings.exclude)
        known = [side.name for side in campaign.turn().board.sides().values()]
        known += [
            *map(stem, _notes(campaign, files)),
            *(f.rpartition("/")[2] for f in files if is_media(f)),
        ]
    found = sorted({name for name in known if wanted in flatten(name)}, key=natural)
    found.sort(key=lambda name: not flatten(name).startswith((wanted, f"the {wanted}")))
    return jsonify(found[:MOST_NAMES])


@pages.post("/pictures")
def picture() -> Response:
    with reading() as campaign:
        file = take_picture(campaign)
        live().changed([file])
        line = lines_above_the_gms_part(request.form.get("file", ""), request.form.get("body", ""))
    name, is_a_map = file.rpartition("/")[2], request.form.get("kind") == "map"
    return jsonify(
        text=f"\n```map\nimage: {name}\n```\n" if is_a_map else f"![[{name}]]", line=line
    )


def _notes(campaign: Campaign, files: list[str] | None = None) -> list[str]:
    sheets = (*campaign.roster.factions, campaign.roster.party)
    ours = {each.file for each in sheets if each} | {each.entry.file for each in campaign.history}
    undone = f"{campaign.journal}/{UNDONE}/"
    files = campaign_files(campaign.root, campaign.settings.exclude) if files is None else files
    return [f for f in files if is_note(f) and f not in ours and not f.startswith(undone)]
