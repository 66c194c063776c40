"""Publishing: what players will see for the first time, and then sending just that."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, redirect, request, send_file, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.desk.conflicts import changing
from zidara_journal.desk.context import done, live, page, reading
from zidara_journal.hosts import target_for
from zidara_journal.hosts.on_disk import Folder, Zip
from zidara_journal.hosts.tokens import keep_token
from zidara_journal.jobs.news import by_folder
from zidara_journal.jobs.publication import NotAsShownError, Publication, prepare, send_as_shown
from zidara_journal.problems import CampaignError, Refusal
from zidara_journal.review.answering import hide_labels

pages = Blueprint("publishing", __name__)
ZIP = "site.zip"
SHOWN = "zidara-news"


@dataclass
class Shown:
    """The last news. It has an address, so that its page follows changes as any other does."""

    root: Path
    to: str
    # Gone once it is out of date.
    publication: Publication | None
    # How the files stood when it was last known to be right.
    stamp: str
    key: str = field(default_factory=lambda: secrets.token_hex(4))


@pages.get("/publish")
def show() -> Response:
    with reading() as campaign:
        return page("publish", to=campaign.settings.publish_to, has_zip=bool(_zip_of(campaign)))


@pages.post("/publish")
def ask() -> AnyResponse:
    """It writes nothing in the campaign, but may ask a host what it has."""
    token, is_forgotten = request.form.get("token", "").strip(), "forget" in request.form
    if token or is_forgotten:
        campaign, to = _with_target()
        keep_token(target_for(to, campaign.root, campaign.root).name, "" if is_forgotten else token)
    if is_forgotten:
        return done("This computer has no token for that host now.", url_for("publishing.show"))
    return done("", _fresh_news())


@pages.get("/publish/news/<key>")
def news(key: str) -> AnyResponse:
    shown: Shown | None = current_app.extensions.get(SHOWN)
    if not shown or (shown.key, shown.root) != (key, live().root):
        return redirect(url_for("publishing.show"), 303)
    stamp = live().stamp
    with reading() as campaign:
        has_zip = bool(_zip_of(campaign))
    if shown.publication and shown.stamp != stamp:
        # Many a change is nothing to players.
        if not shown.publication.still_holds(campaign):
            shown.publication = None
        shown.stamp = stamp
    values = {"publication": shown.publication, "by_folder": by_folder, "has_zip": has_zip}
    return page("news", to=shown.to, stamp=stamp, **values)


@pages.post("/publish/keep")
def keep_back() -> AnyResponse:
    label = request.form["label"]
    with changing() as campaign:
        hide_labels(campaign, [label])
    form, _, words = label.partition(" ")
    return done(f"The {form} “{words}” is now for you alone, in later notes too.", _fresh_news())


@pages.post("/publish/send")
def send() -> AnyResponse:
    campaign, to = _with_target()
    # A zip on the side doesn't take the place of an address that took trouble to set up.
    remember = not (to == ZIP and campaign.settings.publish_to)
    try:
        sent = send_as_shown(campaign, to, request.form.get("fingerprint", ""), remember=remember)
    except NotAsShownError as error:
        shown = current_app.extensions[SHOWN] = Shown(live().root, to, None, "")
        return done(error.problems[0].what, url_for("publishing.news", key=shown.key))
    current_app.extensions.pop(SHOWN, None)
    target, made = sent.target, None
    if isinstance(target, Zip):
        outcome, made = "The zip is ready.", "yes"
    elif isinstance(target, Folder):
        outcome = f"The site is in the folder {target.path}."
    else:
        where = f"It will be at {target.address}" if target.address else f"It is in {target.name}."
        outcome = f"Published. {where}"
    return done(f"{outcome} {target.advice}", url_for("publishing.show", made=made))


@pages.get("/publish/site.zip")
def download() -> Response:
    with reading() as campaign:
        return send_file(_zip_of(campaign) or abort(404), as_attachment=True)


def _fresh_news() -> str:
    """Gives its address."""
    stamp = live().stamp
    campaign, to = _with_target()
    shown = current_app.extensions[SHOWN] = Shown(live().root, to, prepare(campaign, to), stamp)
    return url_for("publishing.news", key=shown.key)


def _zip_of(campaign: Campaign) -> str:
    """Only an archive that we made is offered, wherever the settings point."""
    kept = campaign.settings.publish_to
    name = kept if kept.lower().endswith(".zip") else ZIP
    try:
        target = target_for(name, campaign.root, campaign.root)
    except CampaignError:
        return ""
    return str(target.path) if isinstance(target, Zip) and target.is_ours() else ""


def _with_target() -> tuple[Campaign, str]:
    """The lock isn't held while a site is built or sent, so the rest of the desk keeps working."""
    with reading() as campaign:
        to = request.form.get("to", "").strip()
    if not to:
        raise Refusal(
            "This doesn't say where to publish.", "Give a git address, or choose the zip."
        )
    target = target_for(to, campaign.root, campaign.root)
    if to == campaign.settings.publish_to or not isinstance(target, Folder | Zip):
        return campaign, to
    if not target.path.is_relative_to(campaign.root):
        mend = "Give a name such as site.zip, or publish there once with “zidara publish --to”."
        raise Refusal("The desk writes only inside the campaign's folder.", mend)
    if isinstance(target, Folder) and not to.startswith("./"):
        mend = "Copy the whole of it from the host, as in https://github.com/you/wiki."
        raise Refusal("That isn't a repository's address.", mend)
    return campaign, to
