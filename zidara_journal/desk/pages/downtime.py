"""The downtime as one page: the factions' moves, the players', the dice, and the entry."""

from contextlib import suppress

from flask import Blueprint, Response, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.audience import GM
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.desk import forms
from zidara_journal.desk.conflicts import changing
from zidara_journal.desk.context import done, page, reading
from zidara_journal.desk.pages.board import table_of
from zidara_journal.downtime import stage, step
from zidara_journal.downtime.dialogues import orders
from zidara_journal.downtime.dialogues.orders import Planned
from zidara_journal.downtime.resolve import uses_real_dice
from zidara_journal.downtime.turning_points import say_what_is_seen, turning_points
from zidara_journal.downtime.undo import reopen_last
from zidara_journal.edition.shifts import shifts
from zidara_journal.edition.sources import Sources
from zidara_journal.jobs.chat import chat_message
from zidara_journal.jobs.choices import accept_choices, read_choices
from zidara_journal.problems import CampaignError
from zidara_journal.rules.dialogues.asking import Dialogue, Written

pages = Blueprint("downtime", __name__, url_prefix="/downtime")
# Before a turning point's handle, among the keys of the dice and the choices.
SEEN = "seen "


@pages.route("", methods=["GET", "POST"])
def show() -> Response:
    """`add` names a side whose offers are open, and `change` an order. A POST only previews."""
    with reading() as campaign:
        viewer, table = table_of(campaign)
        planned = orders.planned(campaign)
        changed = _planned_at(planned, request.args.get("change", ""))
        mover = changed.mover if changed else request.args.get("add", "")
        chat = request.form.get("chat", "")
        is_announced = campaign.plan.plan.announced
        return page(
            "downtime",
            **table,
            **_results(campaign),
            planned=planned,
            pressures=orders.outlook(campaign, GM).pressures,
            left=orders.left_to_spend(campaign),
            mover=mover,
            changed=changed,
            offers=orders.offers(campaign, mover, changed) if mover in viewer.now.sides() else [],
            details=changed and forms.filled(_details_of(campaign, changed)),
            about=forms.filled(orders.plan_dialogue(campaign)) if not changed else None,
            message=chat_message(campaign)
            if is_announced and not any(each.why_not for each in planned)
            else "",
            chat=chat,
            choices=read_choices(campaign, chat) if chat.strip() and is_announced else None,
        )


def _results(campaign: Campaign) -> dict[str, object]:
    """What the dice have given so far. Nothing is shown until the GM has chosen to roll."""
    if not step.has_begun(campaign):
        return {"progress": None}
    progress = step.step(campaign)
    before = campaign.turn().board
    after = progress.steps[-1].after if progress.steps else before
    viewer = Sources(campaign, after, GM).viewer
    lines = [viewer.line(each, campaign.number) for each in progress.steps]
    moved = shifts(viewer.view(before), viewer.view(after)) if progress.done else []
    points = turning_points(campaign, progress)
    return {"progress": progress, "lines": lines, "shifts": moved, "points": points}


def _details_of(campaign: Campaign, planned: Planned) -> Dialogue[Written]:
    return orders.order_dialogue(campaign, planned.key, planned.order, planned.index)


def _planned_at(planned: list[Planned], place: str) -> Planned | None:
    return next((each for each in planned if f"{each.key}-{each.index}" == place), None)


def _back(notice: str = "", anchor: str | None = None) -> AnyResponse:
    return done(notice, url_for("downtime.show", _anchor=anchor))


@pages.post("/open")
def open_() -> AnyResponse:
    with changing() as campaign:
        if not campaign.illegal_orders():
            stage.open_plan(campaign)
    return _back()


@pages.post("/choose/<mover>")
def choose(mover: str) -> AnyResponse:
    with changing() as campaign:
        old = _planned_at(orders.planned(campaign), request.form.get("change", ""))
        offers = (
            orders.offers(campaign, mover, old) if mover in campaign.turn().board.sides() else []
        )
        offer = next((each for each in offers if each.id == request.form.get("offer")), None)
        if not offer:
            abort(400, "That move isn't on offer.")
        order, index = (old.replaced_by(offer), old.index) if old else (offer.order, None)
        stage.put(campaign, offer.key, order, index)
    return _back(anchor=f"side-{mover}")


@pages.post("/order/<place>")
def order(place: str) -> AnyResponse:
    with changing() as campaign:
        old = _planned_at(orders.planned(campaign), place) or abort(404)
        if "remove" in request.form:
            stage.remove(campaign, old.key, old.index)
        else:
            details = forms.result_of(forms.filled(_details_of(campaign, old)))
            stage.put(campaign, old.key, details, old.index)
    return _back(anchor=f"side-{old.mover}")


@pages.post("/about")
def about() -> AnyResponse:
    with changing() as campaign:
        stage.set_keys(campaign, forms.result_of(forms.filled(orders.plan_dialogue(campaign))))
    return _back()


@pages.post("/announce")
def announce() -> AnyResponse:
    with changing() as campaign:
        stage.announce(campaign, "withdraw" not in request.form)
    return _back()


@pages.post("/choices")
def choices() -> AnyResponse:
    with changing() as campaign:
        added = accept_choices(
            campaign, request.form.get("chat", ""), request.form.getlist("pick")
        ).new
    return _back(
        f"Added to the plan: {'; '.join(each.title for each in added) or 'nothing'}.", "players"
    )


@pages.post("/dice")
def dice() -> AnyResponse:
    with changing() as campaign:
        step.use_real_dice(campaign, request.form.get("real") == "yes")
    return _back(anchor="dice")


@pages.post("/answers")
def answers() -> AnyResponse:
    with changing() as campaign:
        dice = {e.question.key for e in step.step(campaign).asked if e.question.kind == "die"}
        changes = {
            key: step.CLEARED if key in dice and not typed.strip() else typed
            for key, typed in forms.changed().items()
        }
        if key := request.form.get("roll"):
            changes[key] = ""
        seen = {
            key.removeprefix(SEEN): changes.pop(key)
            for key in list(changes)
            if key.startswith(SEEN)
        }
        campaign = step.answer(campaign, changes) if changes else campaign
        if seen:
            say_what_is_seen(campaign, seen)
    return _back()


@pages.post("/commit")
def commit() -> AnyResponse:
    with changing() as campaign:
        outcome = step.commit(campaign)
    warnings = " ".join(f"{each.what} {each.mend}" for each in outcome.warnings)
    return done(warnings, url_for("downtime.written", number=campaign.number))


@pages.get("/<int:number>")
def written(number: int) -> Response:
    with reading() as campaign:
        if not 1 <= number <= len(campaign.history):
            abort(404, "That isn't in the journal. It may have been undone.")
        viewer, table = table_of(campaign)
        played = campaign.history[number - 1]
        before = campaign.history[number - 2].board if number > 1 else played.opening
        return page(
            "written",
            **table,
            entry=played.entry,
            lines=viewer.lines(played.steps, number),
            shifts=shifts(viewer.view(before), viewer.view(played.board)),
            reminders=campaign.reminders(viewer.now),
        )


@pages.post("/undo")
def undo() -> AnyResponse:
    with changing() as campaign:
        reopen_last(campaign)
    # A plan that today's rules refuse is for the next page to show.
    with suppress(CampaignError), reading() as reopened:
        step.use_real_dice(reopened, uses_real_dice(reopened))
    later = " So does all that you had recorded after it." if campaign.plan_digest else ""
    return _back(
        f"Reopened, with the same dice. Your recap comes back when you write it again.{later}"
    )
