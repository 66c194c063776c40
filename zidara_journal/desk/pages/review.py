"""The secrecy questions and the properties, and all that players won't get."""

from functools import partial
from hashlib import blake2b

from flask import Blueprint, Response, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.audience import TABLE
from zidara_journal.campaign.excluded import places_in
from zidara_journal.campaign.file_edits import is_editable
from zidara_journal.desk.conflicts import changing
from zidara_journal.desk.context import StaleError, done, live, page, reading
from zidara_journal.desk.errors import in_context
from zidara_journal.problems import Refusal
from zidara_journal.review.answering import answer, mend_lost_name
from zidara_journal.review.doubts import PROPERTY, Doubt, doubts_of, every_label
from zidara_journal.review.quotes import example_of, quotes_for
from zidara_journal.review.withheld import still_named, withheld

pages = Blueprint("review", __name__)
MOST_LISTED = 200


def _field(doubt: Doubt) -> str:
    """Differs once another note has the mark, so that no answer covers one that the GM hasn't seen."""
    files = () if doubt.form == PROPERTY else sorted({place.file for place in doubt.places})
    asked = doubt.id, files, [each.id for each in doubt.parts], doubt.answer
    return f"doubt-{blake2b(ascii(asked).encode(), digest_size=8).hexdigest()}"


@pages.get("/review")
def show() -> Response:
    with reading() as campaign:
        if lost := campaign.vault.lost_names():
            return page("excluded", 409, lost=list(lost), places=list(places_in(campaign.root)))
        players = live().preview(TABLE)
        sources = players.sources
        doubts = every_label(sources) if "all" in request.args else doubts_of(sources)
        hidden = sorted(withheld(sources))
        warnings = [*players.problems, *still_named(sources, players.edition)]
        return page(
            "review",
            marks=[each for each in doubts if each.form != PROPERTY and not each.mark.sure],
            sure=[each for each in doubts if each.mark.sure],
            properties=[each for each in doubts if each.form == PROPERTY],
            field=_field,
            is_editable=partial(is_editable, campaign.root),
            example=lambda doubt: example_of(sources, doubt),
            quotes=lambda doubt: quotes_for(sources, doubt, 2),
            hidden=hidden[:MOST_LISTED],
            more_hidden=len(hidden) - MOST_LISTED,
            mistakes=in_context(warnings[:20]),
            more_mistakes=len(set(warnings)) - 20,
        )


@pages.post("/review")
def settle() -> AnyResponse:
    with changing() as campaign:
        sources = live().preview(TABLE).sources
        known = {_field(each): each for each in (*every_label(sources), *doubts_of(sources))}
        said = {name: value for name, value in request.form.items() if name.startswith("doubt-")}
        if not said.keys() <= known.keys():
            raise StaleError(
                "Your notes have changed since these questions were drawn. Reload them.", ""
            )
        shown, hidden = (
            [known[name] for name in said if said[name] == way != known[name].answer]
            for way in ("public", "hidden")
        )
        if shown or hidden:
            answer(campaign, shown, hidden)
    return done(
        f"Saved: {len(shown):,} for players, and {len(hidden):,} for you alone.",
        url_for("review.show"),
    )


@pages.post("/review/excluded")
def mend_excluded() -> AnyResponse:
    typed, place = request.form["entry"], request.form.get("place", "").strip().strip("/")
    is_gone = "gone" in request.form
    with changing() as campaign:
        if not is_gone and place not in places_in(campaign.root):
            raise Refusal(f"There is no “{place}” in the campaign.", "Choose one from the list.")
        mend_lost_name(campaign, typed, "" if is_gone else place)
    return done("Saved.", url_for("review.show"))
