"""The board on one screen, and recording what happened in play."""

from flask import Blueprint, Response, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal import disk
from zidara_journal.audience import GM
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.desk import forms
from zidara_journal.desk.assets import badges_of
from zidara_journal.desk.conflicts import changing, insist_on_a_fresh_form
from zidara_journal.desk.context import done, is_a_preview, page, reading
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues import scenes
from zidara_journal.downtime.forecast import forecast
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Written

pages = Blueprint("board", __name__)
# Fewer than the command's, so that the desk stays quick while they are played.
RUNS, AHEAD, MOST_LIKELY = 100, 6, 6


def table_of(campaign: Campaign) -> tuple[CampaignViewer, dict[str, object]]:
    """The GM's view of the board, and what every page that shows it needs."""
    board = campaign.turn().board
    viewer = Sources(campaign, board, GM).viewer
    view = viewer.view(board)
    recorded = [
        (scene, viewer.lines(steps, campaign.number))
        for scene, steps in scenes.recorded_scenes(campaign)
    ]
    return viewer, {"view": view, "badges": badges_of(board, view), "recorded": recorded}


@pages.get("/")
def show() -> Response:
    with reading() as campaign:
        viewer, table = table_of(campaign)
        side = request.args.get("record", "")
        at_a_press = {
            each.about: (id, each)
            for id in viewer.now.sides()
            for each in scenes.at_a_press(campaign, viewer.now, id)
        }
        return page(
            "board",
            **table,
            party=PARTY,
            clocks=viewer.world_clocks(viewer.now),
            queues={each.id: each.queued() for each in viewer.now.active()},
            recording=side,
            at_a_press=at_a_press,
            ready=scenes.ready_scenes(campaign, side) if side in viewer.now.sides() else [],
            reminders=campaign.reminders(viewer.now),
            warnings=[*campaign.warnings, *campaign.illegal_orders()],
        )


@pages.get("/likely")
def likely() -> Response:
    with reading() as campaign:
        board, is_sound = campaign.turn().board, not campaign.illegal_orders()
    found = forecast(campaign, board, RUNS, AHEAD, unopposed=True) if is_sound else []
    found = sorted((each for each in found if each.by[-1] >= 0.05), key=lambda each: -sum(each.by))
    names = {id: side.name for id, side in board.sides().items()}
    return page("likely", forecasts=found[:MOST_LIKELY], names=names, runs=RUNS)


@pages.post("/record/<side>")
def record(side: str) -> AnyResponse:
    with reading() as campaign:
        offered = (
            scenes.ready_scenes(campaign, side) if side in campaign.turn().board.sides() else []
        )
        ready = next((each for each in offered if each.id == request.form.get("scene")), None)
        if not ready:
            abort(400, "That can't happen as the board stands now. Press what did.")
        name, why = request.form.get(f"name-{ready.id}", ""), request.form.get("why", "")
        what = f"{ready.label.rstrip('.')} {name}".strip()
        with disk.action(f"{what} ({ready.scene['faction']})"):
            _record(
                campaign,
                ready.written(name, why, "hidden" in request.form, request.form.getlist("for")),
            )
    return done("Recorded.", url_for("board.show"))


@pages.route("/scene", methods=["GET", "POST"])
def scene() -> AnyResponse:
    with reading() as campaign:
        form = forms.filled(scenes.scene_dialogue(campaign), request.args.to_dict())
        if is_a_preview():
            return page("scene", form=form)
        _record(campaign, forms.result_of(form))
    return done("Recorded.", url_for("board.show"))


def _record(campaign: Campaign, scene: Written) -> None:
    """A scene is tried on the board as it stands, so an old form conflicts only if it is sent twice."""
    changed = stage.with_item(campaign, "scenes", scene, None)
    *earlier, new = changed.plan.written("scenes")
    if earlier[-1:] == [new]:
        insist_on_a_fresh_form(campaign)
    stage.put(campaign, "scenes", scene)


@pages.post("/scene/<int:index>/remove")
def remove_scene(index: int) -> AnyResponse:
    with changing() as campaign:
        if index >= len(campaign.plan.plan.scenes):
            abort(404)
        stage.remove(campaign, "scenes", index)
    return done("Taken back.", url_for("board.show"))
