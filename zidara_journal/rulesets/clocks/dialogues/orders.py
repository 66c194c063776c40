"""The details of an order, and of the plan."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Asker, Written
from zidara_journal.rules.views.display import Fact
from zidara_journal.rulesets.clocks.board import Board, Turn, number_in
from zidara_journal.rulesets.clocks.offers import offers
from zidara_journal.rulesets.clocks.schemas import Plan
from zidara_journal.rulesets.clocks.turn import list_of
from zidara_journal.text.names import fold

PLAN_HELP = """
A faction's move is advance, hinder or none. Add “rolled: {own: [4, 2]}” for dice rolled at the table.
Remove the # from any of these that you need:

party:
  - move: advance       # or hinder
    clock: The drought
scenes:
  - why: The party burned their warehouse.
    faction: A faction's name
    standing: -1
  - {clock: The drought, size: 6, each: 1, then: The river is gone.}
"""
menu = offers


def can_replace(old: Written, new: Written) -> bool:
    return True


def ask_order(ask: Asker, turn: Turn, mover: str) -> None:
    move = turn.moves[list_of(mover)].get(fold(ask.old.get("move", "advance")))
    stats = turn.board.side(mover).stats
    options = {k: f"{k} {each}" for k, each in stats.items() if number_in(each) is not None}
    if move and "stat" in move.keys and len(options) > 1:
        ask.details.one("stat", "Which stat is rolled?", {"": "The usual one"} | options)
    ask.details.yes("hidden", "Hide it from players?")


def ask_plan(ask: Asker, board: Board) -> None:
    """A plan has no keys but the shared ones."""


def left_to_spend(turn: Turn, plan: Plan) -> dict[str, list[Fact]]:
    slots = turn.settings.slots
    return {PARTY: [Fact("Moves", f"{max(slots - len(plan.party), 0)} of {slots}")]}
