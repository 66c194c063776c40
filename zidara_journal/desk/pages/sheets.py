"""A faction's sheet or the party's, new or old, beside its card."""

from flask import Blueprint, Response, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import is_editable
from zidara_journal.desk import forms
from zidara_journal.desk.assets import badge_of
from zidara_journal.desk.conflicts import changing
from zidara_journal.desk.context import done, is_a_preview, live, page, reading
from zidara_journal.desk.pictures import take_picture
from zidara_journal.downtime.dialogues import sheets
from zidara_journal.downtime.dialogues.remarks import remarks
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.contract import NewSheet
from zidara_journal.rules.dialogues.asking import Form

pages = Blueprint("sheets", __name__)


@pages.route("/sheets/new", methods=["GET", "POST"])
def new() -> AnyResponse:
    """With `note`, it gives stats to a note, which is left as it is."""
    note = request.args.get("note", "")
    with reading() if is_a_preview() else changing() as campaign:
        if note and not is_editable(campaign.root, note):
            abort(404)
        given = sheets.answers_from(campaign, note) if note else {}
        form = forms.filled(sheets.sheet_dialogue(campaign), given)
        if is_a_preview():
            return _page(campaign, "", form)
        sheet = forms.result_of(form)
        sheets.save_sheet(campaign, "", sheet, note)
    after = url_for("sheets.new") if request.form["save"] == "again" else url_for("board.show")
    return done(f"Added {sheet.front['name']}.", after)


@pages.route("/sheets/<id>", methods=["GET", "POST"])
def edit(id: str) -> AnyResponse:
    with reading() if is_a_preview() else changing() as campaign:
        _insist_on_a_sheet(campaign, id)
        form = forms.filled(sheets.sheet_dialogue(campaign, id))
        if is_a_preview():
            return _page(campaign, id, form)
        sheets.save_sheet(campaign, id, forms.result_of(form))
    is_first = id == PARTY and not campaign.roster.factions
    return done(
        "Saved. Now add a faction." if is_first else "Saved.",
        url_for("sheets.new" if is_first else "board.show"),
    )


@pages.post("/sheets/<id>/picture")
def picture(id: str) -> AnyResponse:
    with changing() as campaign:
        _insist_on_a_sheet(campaign, id)
        file = None if "remove" in request.form else take_picture(campaign)
        sheets.save_sheet(campaign, id, NewSheet({"image": file}, ""))
        live().changed([file] if file else [])
    return done(
        "The picture is on the card." if file else "The emblem is back.",
        url_for("sheets.edit", id=id),
    )


def _insist_on_a_sheet(campaign: Campaign, id: str) -> None:
    if id != PARTY and id not in sheets.sheet_files(campaign):
        abort(404, "This faction has no sheet. To change it, record what happened on the board.")


def _page(campaign: Campaign, id: str, form: Form[NewSheet]) -> Response:
    board = campaign.turn().board
    side, own = board.sides().get(id), sheets.sheet_files(campaign).get(id)
    card = sheets.preview(campaign, id, form.result) if form.result else None
    look = {"colour": side.colour, "emblem": side.emblem} if side else {}
    look |= {
        key: form.answers[key] for key in ("colour", "emblem") if key in form.answers and form.ok
    }
    badge = card and badge_of(
        id or board.next_faction_id(),
        card,
        look.get("colour", ""),
        look.get("emblem", ""),
        side.image if side else "",
    )
    return page(
        "sheet",
        id=id,
        side=side,
        file=own.file if own else "",
        form=form,
        remarks=remarks(board, id, form.fields) if own else {},
        card=card,
        badge=badge,
        is_party=id == PARTY,
    )
