"""Amending an old downtime, beside what would then turn out differently."""

from flask import Blueprint, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.audience import GM
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.desk import forms
from zidara_journal.desk.context import done, is_a_preview, page, reading
from zidara_journal.desk.errors import without_keys
from zidara_journal.downtime import stage, step
from zidara_journal.downtime.amend import amend, reopened
from zidara_journal.downtime.dialogues import orders, scenes
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import CampaignError, Refusal

pages = Blueprint("amend", __name__)
OUT = "out"


@pages.route("/downtime/<int:number>/amend", methods=["GET", "POST"])
def show(number: int) -> AnyResponse:
    with reading() as campaign:
        if not 1 <= number <= len(campaign.history):
            abort(404, "That isn't in the journal. It may have been undone.")
        old, amendment, refused = reopened(campaign, number), None, ""
        asked: list[step.Asked] = []
        try:
            typed = request.form.get("text", old.plan.text).replace("\r\n", "\n")
            is_retyped = typed.strip() != old.plan.text.strip()
            new = reopened(campaign, number, typed) if is_retyped else _with_choices(old)
            new, asked = _with_dice(new)
            amendment = amend(campaign, number, new.plan.text)
        except CampaignError as error:
            said = " ".join(f"{each.what} {each.mend}" for each in error.problems)
            refused = said if is_retyped else without_keys(said)
        if is_a_preview() or not amendment or request.form.get("shown") != amendment.fingerprint:
            viewer = Sources(old, old.turn().board, GM).viewer
            return page(
                "amend",
                number=number,
                text=old.plan.text,
                scenes=[
                    (e, viewer.lines(steps, number)) for e, steps in scenes.recorded_scenes(old)
                ],
                orders=[(each, orders.offers(old, replacing=each)) for each in orders.planned(old)],
                sides=viewer.now.sides(),
                asked=asked,
                amendment=amendment,
                refused=refused,
            )
        if amendment.changes_nothing:
            raise Refusal("Nothing is changed yet.", "Change a scene, a move or a die.")
        amendment.save()
    return done(f"{amendment.what}.", url_for("downtime.written", number=number))


def _with_choices(old: Campaign) -> Campaign:
    """From the last, so that the others keep their places."""
    new = old
    for each in reversed(orders.planned(old)):
        chosen = request.form.get(f"{each.key}-{each.index}")
        offers = orders.offers(old, replacing=each) if chosen else []
        if offer := next((offer for offer in offers if offer.id == chosen), None):
            new = stage.with_item(new, each.key, each.replaced_by(offer), each.index)
        elif chosen == OUT:
            new = stage.without_item(new, each.key, each.index)
    for index in reversed(range(len(old.plan.plan.scenes))):
        if request.form.get(f"scenes-{index}") == OUT:
            new = stage.without_item(new, "scenes", index)
    return new


def _with_dice(new: Campaign) -> tuple[Campaign, list[step.Asked]]:
    """Also gives each die as it stood before any was retyped."""
    asked = [e for e in step.step(new, rolls_the_rest=True).asked if e.question.kind == "die"]
    keys = {each.question.key for each in asked}
    typed = {key: each for key, each in forms.changed().items() if key in keys}
    return step.with_answers(new, typed, asked) if typed else new, asked
