"""Placing, moving and removing the pins on a note's map, by clicking."""

from typing import NamedTuple

from flask import Blueprint, Response, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.audience import GM
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import is_editable
from zidara_journal.campaign.vault import Vault
from zidara_journal.desk.context import done, live, page, reading
from zidara_journal.desk.new_notes import new_note
from zidara_journal.desk.saving import add_notes, digest_of, save_file
from zidara_journal.notes.maps.pinning import with_pin
from zidara_journal.notes.maps.placed import GONE, Placed, pins_in, with_pin_at
from zidara_journal.notes.maps.spec import Point
from zidara_journal.problems import Refusal, nearest, suggest
from zidara_journal.text.files import read_text
from zidara_journal.text.names import last_name, unlinked
from zidara_journal.wiki.links import Destination
from zidara_journal.wiki.maps.atlas import Map, Pin, leads_nowhere, pin_for
from zidara_journal.wiki.pages import natural
from zidara_journal.wiki.wiki import Wiki

pages = Blueprint("pins", __name__)


class Shown(NamedTuple):
    pin: Pin
    # Blank for one that isn't in the map's fence, and so can't be changed here.
    key: str = ""
    # What keeps it off the site's map.
    lost: Destination | None = None


@pages.route("/pins/<int:map>/<path:file>", methods=["GET", "POST"])
def show(map: int, file: str) -> AnyResponse:
    with reading() as campaign:
        wiki = live().preview(GM).edition.wiki
        found = next((m for m in wiki.atlas.maps if (m.page.file, m.number) == (file, map)), None)
        if not found or not is_editable(campaign.root, file):
            abort(404, "That map has no picture yet, or is no longer in the note.")
        text = read_text(campaign.root, file)
        if request.method == "GET":
            return _page(wiki, found, text)
        if "pin" in request.form:
            return _change(campaign, wiki, found, text)
        return _add(campaign, wiki, found, text)


def _add(campaign: Campaign, wiki: Wiki, map: Map, text: str) -> AnyResponse:
    form, file, size = request.form, map.page.file, map.detail.size
    note = form.get("instead") or form.get("note", "").strip().removeprefix("[[").removesuffix("]]")
    old = [each.key for each in pins_in(text, map.number, _vault().labels, size)]
    new = with_pin(text, map.number, _place(), note, form.get("label", ""), "hidden" in form, size)
    placed = [
        each for each in pins_in(new, map.number, _vault().labels, size) if each.key not in old
    ]
    if not placed:
        raise Refusal("That pin is on the map already, or can't be read.", "Change its words.")
    shown = _shown(wiki, map, placed[0])
    what = f"Placed the pin “{shown.pin.label}” on {map.title}"
    if not (lost := shown.lost):
        save_file(file, new, what)
        is_mine = shown.pin.hidden or map.hidden
        return done(f"The pin is on the map{', for you alone' * is_mine}.", _address(map))
    if lost.page:
        headings = [each.title for each in lost.page.anchors if each.title]
        what = f"“{lost.page.title}” has no heading “{lost.heading}”."
        raise Refusal(what, suggest(lost.heading, headings))
    if lost.target != note or lost.asset or wiki.leads_to_a_secret(lost.target, file):
        what = f"“{lost.target}” isn't a note that a pin can lead to."
        raise Refusal(what, "Mend its name, or give the pin a plain label.")
    if "write" not in form:
        return _page(wiki, map, text, unwritten=note)
    written, front = _note_for(campaign, map, shown)
    save_file(file, new, f"{what}, and started its note", {written: front})
    return done("The pin is on the map. Now write its note.", url_for("write.edit", file=written))


def _change(campaign: Campaign, wiki: Wiki, map: Map, text: str) -> AnyResponse:
    key = request.form["pin"]
    if not (shown := next((each for each in _pins(wiki, map, text) if each.key == key), None)):
        raise Refusal(*GONE)
    if "write" in request.form:
        if not shown.lost:
            raise Refusal("That pin has its note already.")
        written, front = _note_for(campaign, map, shown)
        add_notes({written: front})
        return done("", url_for("write.edit", file=written))
    at = None if "remove" in request.form else _place()
    new = with_pin_at(text, map.number, key, at, _vault().labels, map.detail.size)
    what = f"{'Moved' if at else 'Removed'} the pin “{shown.pin.label}” on {map.title}"
    save_file(map.page.file, new, what)
    return done("The pin is moved." if at else "The pin is off the map.", _address(map))


def _vault() -> Vault:
    return live().preview(GM).sources.campaign.vault


def _note_for(campaign: Campaign, map: Map, shown: Shown) -> tuple[str, str]:
    """It is as hidden as its pin, or else its name would be published."""
    folder, _, title = (shown.lost.target if shown.lost else "").rpartition("/")
    return new_note(campaign, title, folder, shown.pin.hidden or map.hidden)


def _page(wiki: Wiki, map: Map, text: str, unwritten: str = "") -> Response:
    pins, key = _pins(wiki, map, text), request.args.get("pin")
    others = {each.title for each in wiki.pages.values() if each.file not in ("", map.page.file)}
    titles = sorted(sorted(others), key=natural)
    return page(
        "pins",
        map=map,
        file=map.page.file,
        here=_address(map),
        pins=sorted(pins, key=lambda each: natural(each.pin.label)),
        chosen=next((each for each in pins if each.key and each.key == key), None),
        titles=titles,
        version=request.form.get("version") or digest_of(map.page.file),
        at=_place() if unwritten else (None, None),
        unwritten=unwritten,
        near=nearest(unwritten, titles) if unwritten else None,
    )


def _pins(wiki: Wiki, map: Map, text: str) -> list[Shown]:
    placed = pins_in(text, map.number, _vault().labels, map.detail.size)
    own = [_shown(wiki, map, each) for each in placed if each.at]
    typed = {each.pin[:3] for each in own}
    return own + [Shown(pin) for pin in map.pins if pin[:3] not in typed]


def _shown(wiki: Wiki, map: Map, placed: Placed) -> Shown:
    at, is_marked = (
        placed.at or (0, 0),
        bool(_vault().answers.standing(placed.marks, map.page.file)),
    )
    wanted = placed.wanted._replace(hidden=is_marked)
    links = wiki.atlas.links_of(wanted, map.page)
    if lost := next(filter(leads_nowhere, links), None):
        label = unlinked(wanted.label) or last_name(lost.target)
        return Shown(Pin(at[0], at[1], label, hidden=is_marked), placed.key, lost)
    return Shown(pin_for(at, wanted, links), placed.key)


def _place() -> Point:
    x, y = request.form.get("x", type=float), request.form.get("y", type=float)
    if x is None or y is None:
        raise Refusal("The pin has no place yet.", "Click on the map.")
    return x, y


def _address(map: Map) -> str:
    return url_for("pins.show", map=map.number, file=map.page.file)
