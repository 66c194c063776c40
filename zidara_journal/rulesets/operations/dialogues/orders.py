"""The details of an order, and of the plan."""

from zidara_journal.audience import GM
from zidara_journal.rules.dialogues.asking import Asker, Written
from zidara_journal.rules.grammar import mid, quoted
from zidara_journal.rules.move import Offer
from zidara_journal.rules.views.display import Fact, Odds
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.operations.board import Board, Turn
from zidara_journal.rulesets.operations.dialogues.sheets import ask_goal
from zidara_journal.rulesets.operations.moves import with_ids, with_names
from zidara_journal.rulesets.operations.moves.goals import proposing
from zidara_journal.rulesets.operations.moves.operation import operations
from zidara_journal.rulesets.operations.rehearsal import after_upkeep, suppose
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.rulesets.operations.schemas.plan import Plan
from zidara_journal.rulesets.operations.views.outlook import offers
from zidara_journal.text.names import fold
from zidara_journal.text.yaml.fields import as_mapping, as_name

PLAN_HELP = """
An order names a faction and an operation, and then its target, goal or leader.
“limit: 2” takes at most 2 points of a result, and “rolled: {own: 14}” is a die rolled at the table.
Remove the # from any of these that you need:

income:
  A faction's name: 7
scenes:
  - why: A fire in the counting house.
    faction: A faction's name
    wp: -5
    tension: +2
"""


def menu(turn: Turn, plan: Plan, mover: str) -> list[Offer]:
    found = offers(turn, plan, Viewer(turn.board, GM, turn.settings), mover)
    return [_from_the_queue(turn.board, offer) for offer in found]


def _from_the_queue(board: Board, offer: Offer) -> Offer:
    queued = board.factions[offer.mover].queued()
    if offer.order["operation"] != "new goal" or not queued:
        return offer
    order = proposing(Order(faction=offer.mover, operation="new goal"), queued[0])
    odds = Odds(offer.mover, f"New Goal: {quoted(queued[0].name)}")
    return offer._replace(order=with_names(board, order), odds=odds)


def ask_order(ask: Asker, turn: Turn, mover: str) -> None:
    match fold(ask.old.get("operation", "")):
        case "new goal":
            ask.text("goal", "Name the goal:", needed=True)
            ask_goal(ask, "")
        case "earn capital":
            ask.number("wp", "For how many WP?", 1)
            ask.yes("earn", "Earned by its own work, at half the price?")
        case "faction conflict":
            names = (as_name(ask.old.get(key, "")) for key in ("faction", "target"))
            sides = {name: f"{name} won it at the table" for name in names}
            if ask.one("winner", "How is it settled?", {"": "By mass combat"} | sides):
                ask.values.pop("lethal", None)
            else:
                ask.yes("lethal", "Does it fight to kill?")
        case name if name in operations(turn) and "limit" in operations(turn)[name].keys:
            ask.details.text("limit", "Stop at how many points of success? (blank for no limit)")
    ask.details.yes("hidden", "Hide it from players?")


def ask_plan(ask: Asker, board: Board) -> None:
    with ask.details.within("income", as_mapping(ask.old.get("income"))) as income:
        for name in {**income.old, **{each.name: "" for each in board.active()}}:
            income.text(name, f"The income of {mid(name)} (blank to roll it):")


def left_to_spend(turn: Turn, plan: Plan) -> dict[str, list[Fact]]:
    now = after_upkeep(turn)
    for order in (each for each in plan.factions if each.operation in operations(turn)):
        suppose(now, with_ids(turn, order))
    return {
        each.id: [Fact("Operations", str(now.left(each.id))), Fact("WP", str(each.wp))]
        for each in now.board.active()
        if each.player
    }


def can_replace(old: Written, new: Written) -> bool:
    return True
