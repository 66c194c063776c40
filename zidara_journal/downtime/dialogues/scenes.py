"""Recording what happened in play: by a dialogue, or with a scene that is ready."""

from collections.abc import Iterable

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.downtime.dialogues.sheets import other_factions
from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, Board, evolve
from zidara_journal.rules.dialogues.asking import Asker, Dialogue, Written
from zidara_journal.rules.dialogues.scenes import Ready, ask_scene, ready_for, settling
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.rules.table import Table
from zidara_journal.rules.turn import Step
from zidara_journal.text.yaml.schema import read_as


def scene_dialogue(campaign: Campaign) -> Dialogue[Written]:
    board, dialogues = campaign.turn().board, campaign.rules.dialogues()

    def joins(ask: Asker, board: Board) -> None:
        sheet = evolve(ask.editing({}, "join/"), settings=campaign.rule_settings)
        dialogues.sheets.ask_faction(sheet, other_factions(board))
        ask.values["join"] = sheet.values

    def ready() -> list[Ready]:
        ids = [*(each.id for each in board.active()), PARTY]
        return [each for id in ids for each in _ready(campaign, board, id) if not each.needs]

    def dialogue(ask: Asker) -> Written:
        kinds = {**dialogues.scenes.KINDS, "A faction joined": joins}
        scene = ask_scene(
            ask, board, kinds, ready, [each.name for each in campaign.settings.players]
        )
        if refusal := _why_not(campaign, board, scene):
            raise Refusal(refusal.what, refusal.mend, refusal.at[2:])
        return scene

    return dialogue


def ready_scenes(campaign: Campaign, side: str) -> list[Ready]:
    return _ready(campaign, campaign.turn().board, side)


def at_a_press(campaign: Campaign, board: Board, side: str) -> list[Ready]:
    """Those that move a track or settle a reminder. Whether one is legal shows when it is pressed."""
    every = _every_ready(campaign, board, side)
    return [each for each in every if each.about[0]]


def recorded_scenes(campaign: Campaign) -> list[tuple[Written, list[Step[Board]]]]:
    """Each scene of the plan, with its event and those that it set off."""
    steps: list[list[Step[Board]]] = []
    for step in campaign.turn().steps:
        if isinstance(step.event, ScenePlayed):
            steps.append([])
        if steps:
            steps[-1].append(step)
    return list(zip(campaign.plan.written("scenes"), steps, strict=True))


def _ready(campaign: Campaign, board: Board, id: str) -> list[Ready]:
    every = _every_ready(campaign, board, id)
    legal = (each for each in every if each.needs or not _why_not(campaign, board, each.scene))
    return list({each.id: each for each in legal}.values())


def _every_ready(campaign: Campaign, board: Board, id: str) -> Iterable[Ready]:
    if (side := board.side(id)).ended:
        return ()
    own = campaign.rules.dialogues().scenes.ready(board, id)
    return ready_for(side, (*own, *settling(board, id)))


def _why_not(campaign: Campaign, board: Board, scene: Written) -> Refusal | None:
    turn = campaign.spare_turn(board, Table())
    try:
        rules = campaign.rules
        rules.play_scenes(turn, read_as(rules.plan, {"scenes": [scene]}, rules.readers))
    except Refusal as refusal:
        return refusal
    return next(iter(turn.refusals), None)
