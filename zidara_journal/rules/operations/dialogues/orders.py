"""Asking for each faction's operations."""

from zidara_journal.rules.asking import odds_line, pick_name, yes
from zidara_journal.rules.contract import Asker, Desk, Written
from zidara_journal.rules.move import Offer
from zidara_journal.rules.names import lookup
from zidara_journal.rules.operations.board import AIMS, SCALES, Board, Faction, Goal
from zidara_journal.rules.operations.moves.goals import OWN_SUBJECT
from zidara_journal.rules.operations.moves.table import with_ids
from zidara_journal.rules.operations.schemas.plan import Plan
from zidara_journal.rules.operations.views.outlook import offers, outlook
from zidara_journal.rules.viewer import Viewer


def ask_moves(desk: Desk[Board, Plan]) -> None:
    _ask_orders(desk, players=False, done="Announce these operations")


def ask_replies(desk: Desk[Board, Plan]) -> None:
    _ask_orders(desk, players=True, done="Go on to the dice")


def _ask_orders(desk: Desk[Board, Plan], players: bool, done: str) -> None:
    while True:
        turn = desk.turn()
        board = turn.board
        factions = {each.id: each for each in board.active() if each.player == players}
        if not factions:
            return
        for odds in outlook(turn, desk.plan, Viewer(board, True, turn.settings)).moves:
            if odds.side in factions:
                desk.ask.say(f"{factions[odds.side].name}: {odds_line(odds)}")
        options = {id: f"Change the operations of {each.name}" for id, each in factions.items()}
        question = "The players' operations:" if players else "The factions' operations:"
        if not (id := desk.ask.pick(question, {"": done} | options)):
            return
        for place, old in reversed(list(enumerate(desk.plan.factions))):
            if with_ids(board, old).faction == id:
                desk.remove("factions", place)
        _ask_faction(desk, board, factions[id])


def _ask_faction(desk: Desk[Board, Plan], board: Board, faction: Faction) -> None:
    given = 0
    while True:
        turn = desk.turn()
        every = offers(turn, desk.plan, Viewer(turn.board, True, turn.settings))
        own = [each for each in every if each.mover == faction.id and each.cost.slots]
        names = {str(each.order["operation"]): str(each.order["operation"]).title() for each in own}
        question = f"{faction.name} has {faction.operations(turn.settings) - given} left:"
        if not (name := own and desk.ask.pick(question, names | {"": "No more"})):
            break
        lines = {odds_line(each.odds): each for each in own if each.order["operation"] == name}
        offer = lines[pick_name(desk.ask, "Which?", lines)]
        desk.add("factions", offer.order | _details(desk.ask, board, offer))
        given += 1
    if not given:
        desk.add("factions", {"faction": faction.name, "operation": "none"})


def _details(ask: Asker, board: Board, offer: Offer) -> Written:
    match offer.order["operation"]:
        case "new goal":
            goal = ask_goal(ask, board.factions[offer.mover])
            return {"goal": goal.pop("name"), **goal}
        case "earn capital":
            wp = max(ask.number("For how many WP?", 1), 1)
            return {"wp": wp, "earn": yes(ask, "Earned by its own work, at half the price?")}
        case "faction conflict":
            names = (board.factions[id].name for id in (offer.mover, offer.about))
            sides = {name: f"{name} won it at the table" for name in names}
            winner = ask.pick("How is it settled?", {"": "By mass combat"} | sides)
            return {"winner": winner} if winner else {"lethal": yes(ask, "Does it fight to kill?")}
    return {}


def ask_goal(ask: Asker, faction: Faction) -> Written:
    while not (name := ask.text("Name the goal:").strip()) or lookup(name, faction.goals):
        ask.say("A new goal needs a name of its own.")
    aim, scale = pick_name(ask, "Its aim?", AIMS), pick_name(ask, "Its scale?", SCALES, "group")
    while Goal(subject=(subject := ask.text("Its subject:"))).is_about(faction):
        ask.say(OWN_SUBJECT)
    secret = yes(ask, "Is it secret?")
    return {"name": name, "aim": aim, "scale": scale, "subject": subject, "secret": secret}
