"""Guided play: asking for the factions' moves, the pressures, and the crew's slots."""

from zidara_journal.rules.asking import odds_line, pick_name, pick_side, yes
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.contract import Asker, Desk, Written
from zidara_journal.rules.grammar import sentence, series
from zidara_journal.rules.move import Offer
from zidara_journal.rules.table import DicelessTable
from zidara_journal.rules.zidara.announcement import known_moves, with_ids
from zidara_journal.rules.zidara.board import Board, Force, Turn
from zidara_journal.rules.zidara.downtime import Downtime
from zidara_journal.rules.zidara.moves import CREW_MOVES, FACTION_MOVES
from zidara_journal.rules.zidara.moves.contest import fitting
from zidara_journal.rules.zidara.pressures import likeliest_pressure
from zidara_journal.rules.zidara.rehearsal import rehearsed
from zidara_journal.rules.zidara.reminders import PAY
from zidara_journal.rules.zidara.schemas.plan import Plan
from zidara_journal.rules.zidara.views.offers import (
    OTHER_ORDERS,
    crew_offers,
    faction_offers,
    refused,
)
from zidara_journal.rules.zidara.views.outlook import move_odds

PLAN_HELP = """
A faction's move is advance, attack, scheme, recover, move on the crew, or none.
Add “spend: true” to a second move, and “rolled: {own: 7}” for dice rolled at the table.
Remove the # from any of these that you need:

pressure: A faction's name
crew:
  - move: interfere     # or strike, deal, work for it, goal, project, rebuild
    target: A faction's name
    slots: 2
scenes:
  - why: The crew burned their warehouse.
    faction: A faction's name
    wealth: -1
    standing: -1
"""


def ask_moves(desk: Desk[Board, Plan]) -> None:
    ask = desk.ask
    while True:
        turn = desk.turn(DicelessTable())
        board, moves = turn.board, known_moves(turn, desk.plan)
        for move in moves:
            ask.say(
                f"{board.factions[move.faction].name}: {odds_line(move_odds(Downtime(turn), move))}"
            )
        options = {"": "Announce these moves", "spend": "A faction spends Wealth"}
        options |= {each.id: f"Change the move of {each.name}" for each in board.active()}
        answer = ask.pick("The factions' moves:", options)
        if not answer:
            break
        if answer == "spend":
            _ask_spending(desk, turn)
        else:
            _change_move(desk, turn, answer)
    if likeliest := likeliest_pressure(board, moves):
        default = desk.plan.pressure or board.factions[likeliest].name
        desk.set(
            "pressure",
            pick_side(ask, "Which is the faction pressure?", board.active(), default).name,
        )
    if yes(ask, "Name the personal, party and world pressures too?"):
        named = {
            kind: ask.text(f"The {kind} pressure:", vars(desk.plan.pressures)[kind])
            for kind in ("personal", "party", "world")
        }
        desk.set("pressures", {kind: text for kind, text in named.items() if text})


def _change_move(desk: Desk[Board, Plan], turn: Turn, id: str) -> None:
    """Whatever counted on its old move goes with it."""
    orders = [with_ids(turn.board, order) for order in desk.plan.factions]
    gone = {order.AT for order in orders if order.faction == id and not order.payer}
    while illegal := refused(turn, desk.plan.without(gone)):
        gone |= illegal
    found = faction_offers(turn, desk.plan.without(gone), id)
    if order := _ask_move(desk.ask, turn.board, [each for each in found if not _payer(each)]):
        for key, place in sorted(gone, reverse=True):
            desk.remove(str(key), int(place))
        desk.add("factions", order)


def _payer(offer: Offer) -> str:
    """The name of whoever pays for a move that comes on top of a faction's own."""
    if offer.order["move"] == "spend" or not offer.cost.wealth:
        return ""
    return str(offer.order.get("paid_by") or offer.order["faction"])


def _ask_spending(desk: Desk[Board, Plan], turn: Turn) -> None:
    ask, board = desk.ask, turn.board
    payer = pick_side(ask, "Who spends?", [each for each in board.active() if each.can_spend()])
    question = "Who makes the move that it pays for?"
    if mover := payer and pick_side(ask, question, board.active(), payer.name):
        _hire(desk, turn, mover.id, payer.name)


def _hire(desk: Desk[Board, Plan], turn: Turn, mover: str, payer: str) -> None:
    found = [each for each in faction_offers(turn, desk.plan, mover) if _payer(each) == payer]
    if order := _ask_move(desk.ask, turn.board, found):
        desk.add("factions", order)


def _ask_move(ask: Asker, board: Board, found: list[Offer]) -> Written | None:
    if not found:
        ask.say("It can't make such a move.")
        return None
    faction = board.factions[found[0].mover]
    names = [str(each.order["move"]) for each in found]
    move = ask.pick(
        f"{faction.name}:", {name: OTHER_ORDERS.get(name, name.capitalize()) for name in names}
    )
    lines = {_line(each): each for each in found if each.order["move"] == move}
    order: Written = dict(lines[pick_name(ask, "Which?", lines)].order)
    if move == "scheme" and (agenda := ask.text("Its new agenda (blank to roll one):")):
        order["agenda"] = agenda
    if move in FACTION_MOVES and "using" in FACTION_MOVES[move].keys:
        order |= _ask_tags(ask, faction, move)
    return order


def _line(offer: Offer) -> str:
    take = offer.order.get("take") if offer.key == "factions" else ""
    return f"{odds_line(offer.odds)}: {take}" if take else odds_line(offer.odds)


def _ask_tags(ask: Asker, side: Force, move: str) -> Written:
    tags = side.edges()
    usual = [tags[each].name for each in fitting(side, None, move)]
    options = {tag.name: tag.name for tag in tags.values()}
    chosen = ask.several(f"Which tags of {side.name} fit?", options, usual) if tags else usual
    return {} if set(chosen) == set(usual) else {"using": chosen}


def ask_replies(desk: Desk[Board, Plan]) -> None:
    """The crew spends its slots."""
    ask = desk.ask
    while True:
        turn = desk.turn(DicelessTable())
        now = rehearsed(turn.board, turn.number, desk.plan)
        left, board = now.party_slots, now.board
        options = {"move": f"Choose a move ({left} of 2 party slots left)"} if left else {}
        options[""] = "Go on to the dice"
        options |= {"move": "Choose a move that needs no party slot"} if not left else {}
        options |= (
            {"wealth": "Spend Wealth on a faction's move or a tag"}
            if board.party.can_spend()
            else {}
        )
        options |= {"undo": "Take back the crew's last move"} if desk.plan.crew else {}
        answer = ask.pick("The crew:", options)
        if not answer:
            break
        if answer == "undo":
            desk.remove("crew", len(desk.plan.crew) - 1)
        elif answer == "wealth":
            _ask_purchase(desk, turn)
        elif order := _ask_crew_move(ask, board, list(crew_offers(turn, desk.plan))):
            desk.add("crew", order)
    named = {
        kind: text for kind, text in vars(desk.plan.pressures).items() if text and kind != "faction"
    }
    if named:
        desk.set(
            "ignored", ask.several("Which pressures did the crew ignore?", named, desk.plan.ignored)
        )


def _ask_crew_move(ask: Asker, board: Board, found: list[Offer]) -> Written | None:
    found = [each for each in found if each.order["move"] != "buy"]
    about = {each.odds.side for each in found}
    sides = {
        id: "Its own affairs" if id == PARTY else side.name
        for id, side in board.sides().items()
        if id in about
    }
    side = ask.pick("About whom?", sides | {"": "Back"})
    lines: dict[str, dict[str, Offer]] = {}
    for offer in (each for each in found if each.odds.side == side):
        extra = _extra_slots(offer.order)
        lines.setdefault(_line(offer) + (" [extra slot]" if extra else ""), {})[extra] = offer
    ways = lines.get(pick_name(ask, "Which move?", [*lines, "Back"]))
    if ways is None:
        return None
    order: Written = dict(ways[pick_name(ask, "Where do the extra slots come from?", ways)].order)
    keys = CREW_MOVES[order["move"]].keys
    if "pay" in keys:
        order["pay"] = ask.pick("What will it pay?", PAY)
    if "agenda" in keys and len(agendas := board.factions[side].agendas) > 1:
        order["agenda"] = pick_name(
            ask, "Against which agenda?", [each.name for each in agendas.values()]
        )
    return order | (_ask_roller(ask, board, order["move"]) if "by" in keys else {})


def _extra_slots(order: Written) -> str:
    sources = [f"a personal slot from {name}" for name in order.get("given", ())]
    sources += ["a step of Wealth" for _ in range(order.get("bought", 0))]
    return sentence(series(sources)).removesuffix(".")


def _ask_roller(ask: Asker, board: Board, move: str) -> Written:
    members = {
        each.name: f"{each.name}, with their own lines" for each in board.party.members.values()
    }
    if members and (by := ask.pick("Who rolls?", {"": "The crew, with its Power"} | members)):
        lines = ask.text("Which of their lines fit? Separate them with commas:")
        return {"by": by} | ({"using": lines} if lines else {})
    return _ask_tags(ask, board.party, move)


def _ask_purchase(desk: Desk[Board, Plan], turn: Turn) -> None:
    faction = pick_side(desk.ask, "From whom?", turn.board.active())
    if not faction:
        return
    found = [each for each in crew_offers(turn, desk.plan) if each.about == faction.id]
    for_sale = {str(each.order["take"]): each for each in found if each.order["move"] == "buy"}
    bought = pick_name(desk.ask, "Buy what?", ["A move", *for_sale])
    if bought in for_sale:
        desk.add("crew", for_sale[bought].order)
    else:
        _hire(desk, turn, faction.id, turn.board.party.name)
