"""The desk's styles, scripts and fonts, and each side's colour and picture."""

import mimetypes

from flask import Blueprint, Response, abort, request, send_from_directory, url_for

from zidara_journal.bundled import TEMPLATES
from zidara_journal.campaign.folder import campaign_files
from zidara_journal.desk.context import reading
from zidara_journal.desk.pictures import thumbnail
from zidara_journal.media import is_media
from zidara_journal.rules.board import Board, place_of
from zidara_journal.rules.schemas.sheets import EMBLEMS, as_colour
from zidara_journal.rules.views.display import Sheet
from zidara_journal.text.names import WIKILINK
from zidara_journal.theme import colours
from zidara_journal.theme.emblems import Badge, draw_emblem
from zidara_journal.theme.templates import Theme
from zidara_journal.wiki.index import Index

pages = Blueprint("assets", __name__)
KEEP = {"Cache-Control": "private, max-age=600"}


@pages.get("/assets/desk.css")
def styles() -> Response:
    accent = as_colour(request.args.get("accent") or colours.ACCENT)
    css = Theme({}).render("desk/assets/desk.css", font_type="woff2", **colours.accents(accent))
    return Response(css, mimetype="text/css", headers=KEEP)


@pages.get("/assets/<any(fonts, vendor, scripts):kind>/<name>")
def file(kind: str, name: str) -> Response:
    folder = TEMPLATES / ("fonts" if kind == "fonts" else f"desk/{kind}")
    response = send_from_directory(
        folder, name, mimetype="text/javascript" if name.endswith(".js") else None
    )
    response.headers.update(KEEP)
    return response


@pages.get("/emblem/<int:place>.svg")
def emblem(place: int) -> Response:
    charge = request.args.get("charge", "")
    if charge not in ("", *EMBLEMS):
        abort(404)
    svg = draw_emblem(Theme({}), place, as_colour(request.args.get("colour", "")), charge)
    return Response(svg, mimetype="image/svg+xml", headers=KEEP)


@pages.get("/picture/<id>")
def picture(id: str) -> Response:
    with reading() as campaign:
        side = campaign.turn().board.sides().get(id) or abort(404)
    name = link[1] if (link := WIKILINK.search(side.image)) else side.image
    files = filter(is_media, campaign_files(campaign.root, campaign.settings.exclude))
    found = Index(files, {}).find(name, side.file) or abort(404)
    url, data = thumbnail(campaign.root, found, campaign.cache)
    return Response(data, mimetype=mimetypes.guess_type(url)[0], headers=KEEP)


def badges_of(board: Board, view: dict[str, Sheet]) -> dict[str, Badge]:
    """These need no notes, so that the board opens at once however large the wiki is."""
    found = {}
    for id, sheet in view.items():
        side = board.side(id)
        found[id] = badge_of(id, sheet, side.colour, side.emblem, side.image)
    return found


def badge_of(id: str, sheet: Sheet, colour: str = "", charge: str = "", image: str = "") -> Badge:
    colour = colour or colours.colour_at(place_of(id))
    drawn = url_for("assets.emblem", place=place_of(id), colour=colour, charge=charge or None)
    address = url_for("assets.picture", id=id, name=image) if image else drawn
    return Badge(sheet.name, url_for("sheets.edit", id=id), colour, address, sheet.hidden)
