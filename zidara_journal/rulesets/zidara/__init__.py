"""Zi'Dara's faction turn. docs/zidara.md lists our rulings where its text is silent."""

from zidara_journal.rules.contract import Ruleset
from zidara_journal.rulesets.zidara import (
    announcement,
    board,
    events,
    losses,
    rehearsal,
    reminders,
    turn,
)
from zidara_journal.rulesets.zidara.generator.tables import TABLES
from zidara_journal.rulesets.zidara.moves import MOVES
from zidara_journal.rulesets.zidara.moves.house import house_moves
from zidara_journal.rulesets.zidara.scenes import changes
from zidara_journal.rulesets.zidara.schemas import plan, sheets
from zidara_journal.rulesets.zidara.schemas.settings import Settings
from zidara_journal.rulesets.zidara.views import menu, outlook
from zidara_journal.rulesets.zidara.views.sheets import as_json, view
from zidara_journal.rulesets.zidara.views.threads import threads

RULESET = Ruleset(
    package=__name__,
    title="Zi’Dara",
    round="downtime",
    party="crew",
    party_file="party.md",
    move_key="move",
    sheet_keys=(("power",), ("wealth", "standing", "agendas", "want")),
    settings=Settings,
    plan=plan.Plan,
    faction_sheet=sheets.FactionSheet,
    party_sheet=sheets.PartySheet,
    empty_board=board.EMPTY,
    moves=MOVES,
    other_events=events.EVENTS,
    blank_faction=board.Faction(),
    faction_from=sheets.faction_from,
    party_from=sheets.party_from,
    after_edit=sheets.after_edit,
    end=losses.end,
    scenes=changes.SCENES,
    rehearse=rehearsal.rehearse,
    play_moves=turn.resolve,
    house_moves=house_moves,
    tables=TABLES,
    unaffordable=rehearsal.unaffordable,
    without_the_party=turn.without_the_crew,
    propose=announcement.propose,
    view=view,
    as_json=as_json,
    reminders=reminders.reminders,
    threads=threads,
    outlook=outlook.outlook,
    menu=menu.menu,
    milestones=outlook.milestones,
)
