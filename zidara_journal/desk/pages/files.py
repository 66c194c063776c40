"""Mending any file as plain text. This works even while the campaign can't be read."""

from flask import Blueprint, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.campaign.file_edits import is_editable
from zidara_journal.campaign.folder import is_note
from zidara_journal.desk.context import done, is_a_preview, live, page
from zidara_journal.desk.draft_preview import fault_in_front
from zidara_journal.desk.saving import digest_of, has_changed_elsewhere, save_file
from zidara_journal.problems import Refusal

pages = Blueprint("files", __name__)


@pages.route("/file/<path:file>", methods=["GET", "POST"])
def edit(file: str) -> AnyResponse:
    if not is_editable(live().root, file):
        abort(404, "That file isn't in the campaign, or can't be edited here.")
    if not is_a_preview():
        save_file(file, request.form.get("text", ""))
        return done(f"Saved {file}.", url_for("board.show"))
    try:
        text = (live().root / file).read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(
            "This file isn't UTF-8 text.", "Save it again as UTF-8, in the program that made it."
        ) from None
    typed = request.form.get("text", text)
    return page(
        "file",
        file=file,
        text=typed,
        fault=fault_in_front(typed, file) if is_note(file) else None,
        theirs=text if has_changed_elsewhere(file) else None,
        version=request.form.get("version") or digest_of(file),
        line=request.args.get("line", 0, int),
    )
