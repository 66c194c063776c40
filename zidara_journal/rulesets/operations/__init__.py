"""The d20 faction operations. docs/operations.md lists our rulings and our house numbers."""

from zidara_journal.rules.contract import Ruleset
from zidara_journal.rules.events import SHARED_EVENTS
from zidara_journal.rulesets.operations import board, effects, rehearsal, turn, upkeep
from zidara_journal.rulesets.operations.generator.tables import TABLES
from zidara_journal.rulesets.operations.moves import OPERATIONS
from zidara_journal.rulesets.operations.moves.house import house_moves
from zidara_journal.rulesets.operations.scenes import changes
from zidara_journal.rulesets.operations.schemas import plan, settings, sheets
from zidara_journal.rulesets.operations.views import menu, outlook
from zidara_journal.rulesets.operations.views.sheets import as_json, reminders, view
from zidara_journal.rulesets.operations.views.threads import threads

RULESET = Ruleset(
    package=__name__,
    title="Faction operations",
    round="turn",
    party="nation",
    party_file="nation.md",
    move_key="operation",
    sheet_keys=(("power",), ("reputation", "resources", "size", "wp")),
    settings=settings.Settings,
    plan=plan.Plan,
    faction_sheet=sheets.FactionSheet,
    party_sheet=sheets.NationSheet,
    empty_board=board.EMPTY,
    moves={"factions": OPERATIONS},
    other_events={
        **SHARED_EVENTS,
        **upkeep.EVENTS,
        "finished": effects.GoalFinished,
        "scene": changes.SceneRecorded,
    },
    blank_faction=board.Faction(),
    faction_from=sheets.faction_from,
    party_from=sheets.party_from,
    after_edit=sheets.after_edit,
    end=effects.end,
    scenes=changes.SCENES,
    rehearse=rehearsal.rehearse,
    unaffordable=rehearsal.unaffordable,
    play_moves=turn.resolve,
    house_moves=house_moves,
    tables=TABLES,
    without_the_party=turn.without_the_players,
    propose=turn.propose,
    view=view,
    as_json=as_json,
    reminders=reminders,
    threads=threads,
    outlook=outlook.outlook,
    menu=menu.menu,
    milestones=outlook.milestones,
)
