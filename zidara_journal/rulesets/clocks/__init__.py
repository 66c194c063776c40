"""Any other game: the GM's own stats, clocks, and one roll for each faction in a turn."""

from zidara_journal.rules.board import evolve
from zidara_journal.rules.contract import Ruleset
from zidara_journal.rules.events import SHARED_EVENTS, ScenePlayed
from zidara_journal.rulesets.clocks import board, moves, offers, scenes, schemas, tables, turn
from zidara_journal.rulesets.clocks.house import house_moves, misfits
from zidara_journal.rulesets.clocks.views.sheets import as_json, view

RULESET = Ruleset(
    package=__name__,
    title="Any other game",
    round="turn",
    party="party",
    party_file="party.md",
    move_key="move",
    sheet_keys=(("stats", "clocks"),),
    settings=schemas.Settings,
    plan=schemas.Plan,
    faction_sheet=schemas.FactionSheet,
    party_sheet=schemas.PartySheet,
    empty_board=board.EMPTY,
    moves=moves.MOVES,
    other_events={**SHARED_EVENTS, "scene": ScenePlayed},
    blank_faction=board.Force(),
    faction_from=schemas.faction_from,
    party_from=schemas.party_from,
    after_edit=schemas.after_edit,
    end=scenes.end,
    scenes=scenes.SCENES,
    house_moves=house_moves,
    misfits=misfits,
    tables=tables.TABLES,
    rehearse=turn.rehearse,
    play_moves=turn.resolve,
    without_the_party=lambda _, plan: evolve(plan, party=()),
    propose=turn.propose,
    view=view,
    as_json=as_json,
    reminders=turn.reminders,
    outlook=offers.outlook,
    menu=offers.menu,
)
