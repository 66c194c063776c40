"""Guided play: asking for the factions' moves, the pressures, and the crew's slots."""

from zidara_journal.rules.asking import odds_line, pick_name, pick_side, yes
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.contract import Asker, Desk, Written
from zidara_journal.rules.table import DicelessTable, Table
from zidara_journal.rules.zidara import announcement, faction_moves, slots
from zidara_journal.rules.zidara.ask_scenes import ask_scene
from zidara_journal.rules.zidara.board import Board, Faction
from zidara_journal.rules.zidara.contests import defence
from zidara_journal.rules.zidara.generator import (
    KEY_NOTES,
    PARTY_NOTES,
    new_faction,
    new_party,
    related,
)
from zidara_journal.rules.zidara.outlook import crew_options, known_moves, move_odds
from zidara_journal.rules.zidara.plan import CrewOrder, FactionOrder, Plan
from zidara_journal.rules.zidara.pressures import likeliest_pressure
from zidara_journal.rules.zidara.rehearsal import rehearse_crew
from zidara_journal.rules.zidara.reminders import PAY

__all__ = [
    "KEY_NOTES",
    "PARTY_NOTES",
    "PLAN_HELP",
    "ask_moves",
    "ask_replies",
    "ask_scene",
    "new_faction",
    "new_party",
    "related",
]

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
MOVE_LABELS = {
    "advance": "Advance an agenda",
    "attack": "Attack",
    "scheme": "Scheme",
    "recover": "Recover",
    "move on the crew": "Move on the crew",
    "buy": "Buy a tag or a thing",
    "none": "Hold still",
}


def ask_moves(desk: Desk[Board, Plan]) -> None:
    ask = desk.ask
    while True:
        turn = desk.turn(DicelessTable())
        board, moves = turn.board, known_moves(turn, desk.plan)
        for move in moves:
            ask.say(f"{board.factions[move.faction].name}: {odds_line(move_odds(board, move))}")
        options = {"": "Announce these moves", "spend": "A faction spends Wealth"}
        options |= {each.id: f"Change the move of {each.name}" for each in board.active()}
        answer = ask.pick("The factions' moves:", options)
        if not answer:
            break
        if answer == "spend":
            _ask_spending(desk, board)
        elif order := _ask_move(ask, board, FactionOrder(faction=answer)):
            for place, old in reversed(list(enumerate(desk.plan.factions))):
                old = announcement.with_ids(board, old)
                if old.faction == answer and not faction_moves.payer(old):
                    desk.remove("factions", place)
            desk.add("factions", order)
    if likeliest := likeliest_pressure(board, moves):
        default = desk.plan.pressure or board.factions[likeliest].name
        desk.set(
            "pressure",
            pick_side(ask, "Which is the faction pressure?", board.active(), default).name,
        )
    if yes(ask, "Name the personal, party and world pressures too?"):
        named = {
            kind: ask.text(f"The {kind} pressure:", getattr(desk.plan.pressures, kind))
            for kind in ("personal", "party", "world")
        }
        desk.set("pressures", {kind: text for kind, text in named.items() if text})


def _ask_spending(desk: Desk[Board, Plan], board: Board) -> None:
    ask = desk.ask
    payer = pick_side(ask, "Who spends?", [each for each in board.active() if each.can_spend()])
    mover = payer and pick_side(
        ask, "Who makes the move that it pays for?", board.active(), payer.name
    )
    if mover:
        order = FactionOrder(
            faction=mover.id, spend=mover is payer, paid_by=payer.id * (mover is not payer)
        )
        if written := _ask_move(ask, board, order):
            desk.add("factions", written)


def _ask_move(ask: Asker, board: Board, base: FactionOrder) -> Written | None:
    """Offers only what `why_not` allows."""
    faction = board.factions[base.faction]
    legal = [
        each
        for each in _faction_orders(board, faction, base)
        if not faction_moves.why_not(board, each)
    ]
    if not legal:
        ask.say(f"{faction.name} can't make such a move.")
        return None
    move = ask.pick(f"{faction.name}:", {each.move: MOVE_LABELS[each.move] for each in legal})
    orders = {
        f"{odds_line(move_odds(board, each))}{f': {each.take}' * bool(each.take)}": each
        for each in legal
        if each.move == move
    }
    order = orders[pick_name(ask, "Which?", orders)]
    written: Written = {
        "faction": faction.name,
        "move": move,
        "agenda": order.agenda,
        "take": order.take,
    }
    written |= {
        "target": order.target and board.side(order.target).name,
        "spend": order.spend and move != "buy",
    }
    written["paid_by"] = order.paid_by and board.side(order.paid_by).name
    if move == "scheme":
        written["agenda"] = ask.text("Its new agenda (blank to roll one):")
    written = {key: value for key, value in written.items() if value}
    return written | (
        _ask_tags(ask, board, faction.id, move, "using") if move in ("advance", "attack") else {}
    )


def _faction_orders(board: Board, faction: Faction, base: FactionOrder) -> list[FactionOrder]:
    paid = faction_moves.payer(base)
    if board.reminded("owed move", faction.id) and not paid:
        return [evolve(base, move=announcement.ON_THE_CREW), evolve(base, move="none")]
    orders = [evolve(base, move="advance", agenda=each.name) for each in faction.agendas.values()]
    orders += [evolve(base, move="attack", target=id) for id in board.sides()]
    orders += [evolve(base, move=move) for move in ("scheme", "recover", announcement.ON_THE_CREW)]
    if base.spend:
        orders += [
            evolve(base, move="buy", target=e.id, take=tag.name)
            for e in board.active()
            for tag in e.tags.values()
        ]
    return orders + ([] if paid else [evolve(base, move="none")])


def _ask_tags(ask: Asker, board: Board, id: str, move: str, key: str) -> Written:
    side = board.side(id)
    tags = side.tags | getattr(side, "reputations", {})
    usual = [tags[each].name for each in defence(side, None, move)]
    options = {tag.name: tag.name for tag in tags.values()}
    chosen = ask.several(f"Which tags of {side.name} fit?", options, usual) if tags else usual
    return {} if set(chosen) == set(usual) else {key: chosen}


def ask_replies(desk: Desk[Board, Plan]) -> None:
    """The crew spends its slots."""
    ask = desk.ask
    while True:
        turn = desk.turn(DicelessTable())
        moves = known_moves(turn, desk.plan)
        turn.table, turn.record = Table(), None
        spent, board = rehearse_crew(turn, desk.plan), turn.board
        left = slots.PARTY_SLOTS - spent.shared
        spare = [
            id
            for id in board.party.members
            for _ in range(slots.PERSONAL_SLOTS - spent.personal[id])
        ]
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
            _ask_purchase(desk, board)
        elif order := _ask_crew_move(ask, board, spent, moves, spare):
            desk.add("crew", order)
    named = {
        kind: text for kind, text in vars(desk.plan.pressures).items() if text and kind != "faction"
    }
    if named:
        desk.set(
            "ignored", ask.several("Which pressures did the crew ignore?", named, desk.plan.ignored)
        )


def _ask_crew_move(
    ask: Asker, board: Board, spent: slots.Spent, moves: list[FactionOrder], spare: list[str]
) -> Written | None:
    left = slots.PARTY_SLOTS - spent.shared
    buyable = sum(board.party.can_spend(steps) for steps in (1, 2))
    reach = evolve(spent, shared=spent.shared - len(spare) - buyable)
    offers = list(crew_options(board, reach, moves))
    sides = {
        odds.side: board.side(odds.side).name if odds.side != PARTY else "Its own affairs"
        for _, odds in offers
    }
    side = ask.pick("About whom?", sides | {"": "Back"})
    lines = {
        odds_line(odds) + " [extra slot]" * (order.slots > left): order
        for order, odds in offers
        if odds.side == side
    }
    order = lines.get(pick_name(ask, "Which move?", [*lines, "Back"]))
    if order is None:
        return None
    written = _written(board, order)
    for _ in range(order.slots - left):
        sources = {id: f"A personal slot from {board.party.members[id].name}" for id in spare}
        sources |= (
            {"": "Buy one with a step of Wealth"} if buyable > written.get("bought", 0) else {}
        )
        if giver := ask.pick("Where does the extra slot come from?", sources):
            written["given"] = [*written.get("given", []), board.party.members[giver].name]
            spare.remove(giver)
        else:
            written["bought"] = written.get("bought", 0) + 1
    if order.move == "work for it":
        written["pay"] = ask.pick("What will it pay?", PAY)
    if order.move == "interfere" and len(agendas := board.factions[side].agendas) > 1:
        written["agenda"] = pick_name(
            ask, "Against which agenda?", [each.name for each in agendas.values()]
        )
    return written | (_ask_roller(ask, board, order.move) if order.move in slots.ROLLED else {})


def _written(board: Board, order: CrewOrder) -> Written:
    blank = CrewOrder(move="")
    written = {
        key: value for key, value in vars(order).items() if value and value != getattr(blank, key)
    }
    written = {"move": order.move} | written
    return written | ({"target": board.factions[order.target].name} if order.target else {})


def _ask_roller(ask: Asker, board: Board, move: str) -> Written:
    members = {
        each.name: f"{each.name}, with their own lines" for each in board.party.members.values()
    }
    if members and (by := ask.pick("Who rolls?", {"": "The crew, with its Power"} | members)):
        lines = ask.text("Which of their lines fit? Separate them with commas:")
        return {"by": by} | ({"using": lines} if lines else {})
    return _ask_tags(ask, board, PARTY, move, "using")


def _ask_purchase(desk: Desk[Board, Plan], board: Board) -> None:
    ask = desk.ask
    faction = pick_side(ask, "From whom?", board.active())
    if not faction:
        return
    orders = [
        CrewOrder(move="buy", target=faction.id, take=tag.name, slots=0)
        for tag in faction.tags.values()
    ]
    for_sale = {each.take: each for each in orders if not slots.why_not(board, slots.Spent(), each)}
    bought = pick_name(ask, "Buy what?", ["A move", *for_sale])
    if bought in for_sale:
        desk.add("crew", _written(board, for_sale[bought]))
    elif order := _ask_move(ask, board, FactionOrder(faction=faction.id, paid_by=PARTY)):
        desk.add("factions", order)
