"""Publishing: what players will see for the first time, and then sending just that."""

from flask import Blueprint, Response, abort, request, send_file, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.desk.context import done, page, reading
from zidara_journal.problems import Refusal
from zidara_journal.publish.hosts import target_for
from zidara_journal.publish.hosts.on_disk import Folder, Zip
from zidara_journal.sharing.publication import prepare, send_as_shown

pages = Blueprint("publishing", __name__)
ZIP = "site.zip"


@pages.get("/publish")
def show() -> Response:
    with reading() as campaign:
        to = campaign.settings.publish_to
        return page("publish", to=to, publication=None, has_zip=bool(_zip_of(campaign)))


@pages.post("/publish")
def news() -> Response:
    """It writes nothing, but may ask a host what it has."""
    campaign, to = _with_target()
    return page("publish", to=to, publication=prepare(campaign, to), has_zip=False)


@pages.post("/publish/send")
def send() -> AnyResponse:
    campaign, to = _with_target()
    # A zip on the side doesn't take the place of an address that took trouble to set up.
    remember = not (to == ZIP and campaign.settings.publish_to)
    shown = request.form.get("fingerprint", "")
    target = send_as_shown(campaign, to, shown, remember=remember).target
    where = f"It will be at {target.address}" if target.address else f"It is in {target.name}."
    outcome = "The zip is ready." if isinstance(target, Zip) else f"Published. {where}"
    made = "yes" if isinstance(target, Zip) else None
    return done(f"{outcome} {target.advice}", url_for("publishing.show", made=made))


@pages.get("/publish/site.zip")
def download() -> Response:
    with reading() as campaign:
        return send_file(_zip_of(campaign) or abort(404), as_attachment=True)


def _zip_of(campaign: Campaign) -> str:
    kept = campaign.settings.publish_to
    path = (campaign.root / (kept if kept.endswith(".zip") else ZIP)).resolve()
    is_ours = path.suffix == ".zip" and path.is_file() and path.is_relative_to(campaign.root)
    return str(path) if is_ours else ""


def _with_target() -> tuple[Campaign, str]:
    """The lock isn't held while a site is built or sent, so the rest of the desk keeps working."""
    with reading() as campaign:
        to = request.form.get("to", "").strip()
    if not to:
        raise Refusal(
            "This doesn't say where to publish.", "Give a git address, or choose the zip."
        )
    target = target_for(to, campaign.root, campaign.root)
    is_outside = isinstance(target, Folder | Zip) and not target.path.is_relative_to(campaign.root)
    if is_outside and to != campaign.settings.publish_to:
        mend = "Give a name such as site.zip, or publish there once with “zidara publish --to”."
        raise Refusal("The desk writes only inside the campaign's folder.", mend)
    return campaign, to
