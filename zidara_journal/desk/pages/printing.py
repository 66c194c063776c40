"""Any handout, with its options and a preview."""

from urllib.parse import quote

from flask import Blueprint, Response, abort, request

from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.desk.context import live, page, reading
from zidara_journal.jobs.handout import CHOICES, ON_A5, Wanted, handout_page, make_handout
from zidara_journal.problems import CampaignError, Refusal
from zidara_journal.wiki.pages import natural

pages = Blueprint("printing", __name__)


@pages.get("/print")
def show() -> Response:
    with reading() as campaign:
        wanted = _wanted(campaign)
        notes = (
            live().preview(wanted.audience(campaign)).edition.wiki.notes
            if wanted.what == "note"
            else []
        )
        return page(
            "print",
            wanted=wanted,
            choices=CHOICES,
            factions=campaign.turn().board.active(),
            on_a5=ON_A5,
            notes=sorted(notes, key=lambda each: natural(each.title)),
        )


@pages.get("/print/preview")
def preview() -> Response:
    """The page that the PDF is drawn from. It is ready at once, and a browser can print it too."""
    with reading() as campaign:
        wanted = _wanted(campaign)
        try:
            return Response(
                handout_page(live().preview(wanted.audience(campaign)).edition, wanted),
                mimetype="text/html",
            )
        except (CampaignError, Refusal) as error:
            what = error.what if isinstance(error, Refusal) else error.problems[0].what
            return page("nothing", what=what)


@pages.get("/print/handout.pdf")
def pdf() -> Response:
    with reading() as campaign:
        wanted = _wanted(campaign)
    made = make_handout(campaign, wanted)
    if made.no_pdf:
        raise Refusal(made.no_pdf, "Until then, open the preview and print that.")
    audience = wanted.audience(campaign)
    name = quote(f"{wanted.what}{'' if audience == TABLE else f'-{audience.name}'}.pdf")
    return Response(
        made.data,
        mimetype="application/pdf",
        headers={"Content-Disposition": f'inline; filename="{name}"'},
    )


def _wanted(campaign: Campaign) -> Wanted:
    asked = request.args

    def one_of(option: str, default: str = "") -> str:
        value = asked.get(option) or default or next(iter(CHOICES[option]))
        return value if value in CHOICES[option] else abort(404)

    is_duplex = one_of("layout") == "duplex"
    # The form still holds the last handout's options when another is chosen.
    what, paper = one_of("what"), one_of("paper", campaign.settings.paper)
    player = asked.get("player", "") if what != "prep" else ""
    return Wanted(
        what=what,
        paper=paper if paper != "a5" or what in ON_A5 else campaign.settings.paper,
        note=asked.get("note", "") if what == "note" else "",
        booklet="booklet" in asked and what == "book",
        gm="gm" in asked and not player,
        player=player,
        at=asked.get("at", type=int) if what != "prep" else None,
        ink_saving="ink_saving" in asked,
        size=one_of("size"),
        layout=one_of("layout"),
        flip=one_of("flip") if is_duplex else "long",
        back_offset=(asked.get("back_offset") if is_duplex else "") or "0,0",
        bleed="bleed" in asked,
        factions=tuple(asked.getlist("factions")),
        changed_since=asked.get("changed_since", type=int),
    )
