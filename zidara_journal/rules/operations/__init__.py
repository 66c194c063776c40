"""The d20 faction operations. docs/operations.md lists our rulings and our house numbers."""

from zidara_journal.rules.contract import Ruleset
from zidara_journal.rules.operations import (
    board,
    effects,
    faction_turn,
    outlook,
    plan,
    scenes,
    settings,
    sheets,
    view,
    wording,
)

RULESET = Ruleset(
    name="operations",
    title="Faction operations",
    round="turn",
    party="nation",
    party_file="nation.md",
    stats=("power", "reputation", "resources", "size", "wp"),
    settings=settings.Settings,
    plan=plan.Plan,
    faction_sheet=sheets.FactionSheet,
    party_sheet=sheets.NationSheet,
    empty_board=board.EMPTY,
    blank_faction=board.Faction(),
    faction_from=sheets.faction_from,
    party_from=sheets.party_from,
    after_edit=sheets.after_edit,
    end=effects.end,
    play_scenes=scenes.play_scenes,
    rehearse=faction_turn.rehearse,
    resolve=faction_turn.resolve,
    propose=faction_turn.propose,
    view=view.view,
    tell=wording.tell,
    as_json=view.as_json,
    reminders=view.reminders,
    outlook=outlook.outlook,
    milestones=outlook.milestones,
)
