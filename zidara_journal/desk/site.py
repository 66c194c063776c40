"""The site, from memory. A page is made when it is asked for."""

from pathlib import Path, PurePosixPath

from flask import Blueprint, Response, abort, redirect, request, send_file, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.audience import GM, TABLE, Audience
from zidara_journal.campaign.players import audiences_of
from zidara_journal.desk.context import live, page, state
from zidara_journal.desk.live import Preview
from zidara_journal.media import Asset
from zidara_journal.media.kinds import media_type
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.text.slugs import slug
from zidara_journal.theme.templates import Theme

RELOAD = "/__reload/"
pages = Blueprint("site", __name__)
switch = Blueprint("switch", __name__)


def news(stamp: str) -> Response:
    """Answers when any file has changed."""
    return Response(live().wait_for_news(stamp), mimetype="text/plain")


def audience_named(edition: str) -> Audience:
    players = audiences_of(live().campaign().settings.players)
    return next((each for each in (TABLE, GM, *players) if each.name == edition), None) or abort(
        404
    )


@pages.get("/", defaults={"path": ""})
@pages.get("/<path:path>")
def show(edition: str, path: str) -> AnyResponse:
    name = f"{path}index.html" if path.endswith("/") or not path else path
    stamp = live().stamp
    try:
        with live().lock:
            preview = live().preview(audience_named(edition))
            live().report([*preview.sources.campaign.warnings, *preview.problems])
            if asset := _asset_at(preview, name):
                return _send(asset, name)
            if name not in preview.site.files:
                return _missing(preview, edition, name, stamp)
            body = preview.site.files[name]()
            if name.endswith(".html"):
                return _with_bar(body, 200, edition, name, stamp, preview)
    except CampaignError as error:
        live().report(error.problems)
        return _mistakes(error.problems, edition, name, stamp)
    except OSError as error:
        # A file went while we read it. Its going is a change, and brings the page back.
        problem = Problem(str(error.filename), 0, f"{error.strerror}.", "Save again.")
        return _mistakes((problem,), edition, name, stamp)
    return _whole_or_in_part(body, name)


def _asset_at(preview: Preview, name: str) -> Asset | None:
    """A draft at the desk may show a picture that no saved page has."""
    if not name.startswith("media/"):
        return None
    assets = (*preview.edition.survey.assets(), *preview.edition.wiki.opened.values())
    return next((each for each in assets if each and name in each.urls), None)


def _send(asset: Asset, name: str) -> Response:
    if isinstance(asset.source, Path):
        return send_file(asset.source, media_type(name))
    return _whole_or_in_part(asset.load(name), name)


def _whole_or_in_part(body: bytes, name: str) -> Response:
    response = Response(body, mimetype=media_type(name))
    response.make_conditional(request, accept_ranges=True, complete_length=len(body))
    return response


@switch.get("/see/<edition>")
def see(edition: str) -> AnyResponse:
    """The page that a file makes, or else the one at an address, in that edition."""
    file, path = request.args.get("file", ""), request.args.get("path", "")
    with live().lock:
        preview = live().preview(audience_named(edition))
        own = next((each for each in preview.sources.pages if each.file == file), None)
        found = preview.edition.wiki.pages.get(file)
        path = found.url if found else "" if own else path
        if path in preview.site.files:
            return redirect(url_for("site.show", edition=edition, path=path))
    return page(
        "withheld",
        404,
        why=own.hidden if own else "",
        file=file,
        player=preview.edition.audience.player,
    )


def _missing(preview: Preview, edition: str, name: str, stamp: str) -> AnyResponse:
    """A page may be missing because its note has a fault, or because it has been renamed."""
    was, pages = live().former.get((edition, name)), preview.edition.wiki.pages
    for file, read in preview.sources.read.items():
        is_meant = (
            file == was.file if was else slug(PurePosixPath(file).stem) == PurePosixPath(name).stem
        )
        if is_meant and read.findings.faults:
            problems = tuple(Problem(file, *fault) for fault in read.findings.faults)
            return _mistakes(problems, edition, name, stamp)
    if was:
        is_gone = not (live().root / was.file).exists()
        twins = [each for each in pages.values() if is_gone and each.note.text == was.text]
        if moved := pages.get(was.file) or (twins[0] if len(twins) == 1 else None):
            return redirect(url_for("site.show", edition=edition, path=moved.url))
    return _with_bar(preview.site.files["404.html"](), 404, edition, name, stamp, preview)


def _mistakes(problems: tuple[Problem, ...], edition: str, name: str, stamp: str) -> Response:
    html = Theme({}).render("site/mistake.html", problems=problems)
    return _with_bar(html.encode(errors="replace"), 500, edition, name, stamp, None)


def _with_bar(
    body: bytes, status: int, edition: str, name: str, stamp: str, preview: Preview | None
) -> Response:
    """Adds what only a preview has: reloading, the plan's mistakes, and the way to the desk."""
    was = live().former.get((edition, name))
    plan = preview.sources.campaign.plan.file if preview else ""
    bar = Theme({}).render(
        "parts/preview_bar.html",
        address=RELOAD,
        stamp=stamp,
        url_for=url_for,
        is_a_desk=state().is_a_desk,
        edition=edition,
        players=audiences_of(preview.sources.settings.players) if preview else [],
        path=name,
        file=was.file if was and (live().root / was.file).is_file() else "",
        problems=[each for each in preview.sources.warnings if each.file == plan]
        if preview
        else [],
    )
    return Response(body + bar.encode(errors="replace"), status, mimetype="text/html")
