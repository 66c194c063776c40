"""The table's own rules, and its calendar."""

from flask import Blueprint, Response, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.settings_edits import save_settings
from zidara_journal.desk import forms
from zidara_journal.desk.conflicts import changing, insist_on_a_fresh_form
from zidara_journal.desk.context import done, is_a_preview, page, reading
from zidara_journal.downtime.dialogues import house
from zidara_journal.rules.dialogues.asking import Dialogue, Written

pages = Blueprint("house", __name__)


@pages.get("/house")
def show() -> Response:
    with reading():
        return page("house")


@pages.route("/house/move", methods=["GET", "POST"])
def move() -> AnyResponse:
    with reading() as campaign:
        name = request.args.get("name", "")
        if name and name not in campaign.rule_settings.moves:
            abort(404)
        return _ask(
            campaign, name.capitalize() or "A house move", house.move_dialogue(campaign, name)
        )


@pages.post("/house/move/remove")
def remove_move() -> AnyResponse:
    with changing() as campaign:
        save_settings(campaign.root, house.without_move(campaign, request.form.get("name", "")))
    return done("Removed. The journal keeps every time that it was made.", url_for("house.show"))


@pages.route("/house/numbers", methods=["GET", "POST"])
def numbers() -> AnyResponse:
    with reading() as campaign:
        return _ask(campaign, "Numbers and tables", house.numbers_dialogue(campaign))


@pages.route("/house/calendar", methods=["GET", "POST"])
def calendar() -> AnyResponse:
    with reading() as campaign:
        return _ask(campaign, "The calendar", house.calendar_dialogue(campaign))


def _ask(campaign: Campaign, title: str, dialogue: Dialogue[Written]) -> AnyResponse:
    form = forms.filled(dialogue)
    if is_a_preview():
        return page("house_form", form=form, heading=title)
    insist_on_a_fresh_form(campaign)
    save_settings(campaign.root, forms.result_of(form))
    return done("Saved.", url_for("house.show"))
