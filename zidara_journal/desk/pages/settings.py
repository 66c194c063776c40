"""The settings that most GMs change."""

from flask import Blueprint, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.campaign.folder import spelled
from zidara_journal.campaign.settings import FILE, Settings
from zidara_journal.campaign.settings_edits import save_settings
from zidara_journal.desk.conflicts import changing
from zidara_journal.desk.context import done, live, page, reading
from zidara_journal.desk.pictures import take_picture
from zidara_journal.downtime.start import PUBLISH
from zidara_journal.text.yaml.reader import Document
from zidara_journal.text.yaml.schema import checked

pages = Blueprint("settings", __name__)
IMPLIED = {"": "Those that say “publish: true”, if any note does"}
KEYS = ("title", "description", "url", "accent", "paper", "dice", "publish")


@pages.route("/settings", methods=["GET", "POST"])
def edit() -> AnyResponse:
    if request.method == "GET":
        with reading() as campaign:
            ways = PUBLISH if campaign.settings.publish else IMPLIED | PUBLISH
            return page("settings", ways=ways, settings_file=spelled(campaign.root, FILE))
    with changing() as campaign:
        typed = {
            key: request.form[key]
            for key in KEYS
            if request.form.get(key, "") != request.form.get(f"was:{key}", "")
            and key in request.form
        }
        read = vars(checked(Settings, Document(FILE, typed)))
        changes: dict[str, object] = {
            key: read[key] if each.strip() else None for key, each in typed.items()
        }
        if request.files.get("picture"):
            changes["cover"] = take_picture(campaign)
            live().changed([str(changes["cover"])])
        elif "no_cover" in request.form:
            changes["cover"] = None
        save_settings(campaign.root, changes)
    return done("Saved.", url_for("settings.edit"))
