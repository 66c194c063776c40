"""The secrecy questions and the properties, and all that players won't get."""

from hashlib import blake2b

from flask import Blueprint, Response, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.desk.context import StaleError, changing, done, live, page, reading
from zidara_journal.desk.errors import in_context
from zidara_journal.downtime.review import answer
from zidara_journal.edition.doubts import PROPERTY, Doubt, context_of, doubts_of, example_of
from zidara_journal.edition.withheld import still_named, withheld

pages = Blueprint("review", __name__)
MOST_LISTED = 200


def _field(doubt: Doubt) -> str:
    """Differs once another note has the mark, so that no answer covers one that the GM hasn't seen."""
    files = () if doubt.form == PROPERTY else sorted({place.file for place in doubt.places})
    return f"doubt-{blake2b(ascii((doubt.id, files)).encode(), digest_size=8).hexdigest()}"


@pages.get("/review")
def show() -> Response:
    with reading():
        site, sources = live().preview(gm=False)
        doubts = doubts_of(sources, answered="all" in request.args)
        hidden = sorted(withheld(sources))
        warnings = [
            *sources.warnings,
            *still_named(sources, site.edition),
            *site.edition.wiki.problems,
        ]
        return page(
            "review",
            marks=[each for each in doubts if each.form != PROPERTY],
            properties=[each for each in doubts if each.form == PROPERTY],
            field=_field,
            example=lambda doubt: example_of(sources, doubt),
            context=lambda place: context_of(sources, place),
            hidden=hidden[:MOST_LISTED],
            more_hidden=len(hidden) - MOST_LISTED,
            mistakes=in_context(warnings[:20]),
            more_mistakes=len(set(warnings)) - 20,
        )


@pages.post("/review")
def settle() -> AnyResponse:
    with changing() as campaign:
        sources = live().preview(gm=False).sources
        known = {
            _field(each): each for each in (*doubts_of(sources, answered=True), *doubts_of(sources))
        }
        said = {name: value for name, value in request.form.items() if name.startswith("doubt-")}
        if not said.keys() <= known.keys():
            raise StaleError(
                "Your notes have changed since these questions were drawn. Reload them.", ""
            )
        shown, hidden = (
            [known[name] for name in said if said[name] == way] for way in ("public", "hidden")
        )
        if shown or hidden:
            answer(campaign, shown, hidden)
    return done(
        f"Saved: {len(shown):,} for players, and {len(hidden):,} for you alone.",
        url_for("review.show"),
    )
