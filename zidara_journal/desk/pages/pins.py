"""Placing a pin on a note's map, by clicking."""

from flask import Blueprint, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.campaign.file_edits import is_editable
from zidara_journal.desk.context import done, live, page, reading
from zidara_journal.desk.saving import digest_of, save_file
from zidara_journal.edition.wiki.pages import natural
from zidara_journal.notes.maps.pinning import with_pin
from zidara_journal.problems import Refusal
from zidara_journal.text.files import read_text

pages = Blueprint("pins", __name__)


@pages.route("/pins/<int:map>/<path:file>", methods=["GET", "POST"])
def show(map: int, file: str) -> AnyResponse:
    with reading() as campaign:
        wiki = live().preview(gm=True).site.edition.wiki
        found = next((m for m in wiki.atlas.maps if (m.page.file, m.number) == (file, map)), None)
        if not found or not is_editable(campaign.root, file):
            abort(404, "That map has no picture yet, or is no longer in the note.")
        if request.method == "GET":
            others = {each.title for each in wiki.pages.values() if each.file not in ("", file)}
            titles = sorted(sorted(others), key=natural)
            return page("pins", map=found, file=file, titles=titles, version=digest_of(file))
        x, y = request.form.get("x", type=float), request.form.get("y", type=float)
        if x is None or y is None:
            raise Refusal("The pin has no place yet.", "Click on the map.")
        note, label = request.form.get("note", ""), request.form.get("label", "")
        text = read_text(campaign.root, file)
        save_file(
            file,
            with_pin(text, map, (x, y), note, label, "hidden" in request.form, found.detail.size),
        )
    return done("The pin is on the map.", url_for("pins.show", map=map, file=file))
