"""An open turn: the planned operations, those that are still open, and the odds of each."""

from collections.abc import Iterator

from zidara_journal.rules.board import evolve
from zidara_journal.rules.contract import Milestone
from zidara_journal.rules.grammar import mid, quoted
from zidara_journal.rules.move import Cost, Offer
from zidara_journal.rules.views.display import Odds, Outlook
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.operations.board import Board, Faction, Goal, Leader, Turn
from zidara_journal.rulesets.operations.moves import with_names
from zidara_journal.rulesets.operations.moves.alliance import merges
from zidara_journal.rulesets.operations.moves.goals import proposed
from zidara_journal.rulesets.operations.moves.operation import Phase, operations
from zidara_journal.rulesets.operations.rehearsal import after_upkeep, readable_orders, suppose
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.rulesets.operations.schemas.plan import Plan
from zidara_journal.rulesets.operations.turn import NO_ORDER, all_orders
from zidara_journal.rulesets.operations.upkeep import end_modifiers
from zidara_journal.rulesets.operations.views.knowledge import Knowledge
from zidara_journal.text.names import fold


def outlook(turn: Turn, plan: Plan, viewer: Viewer[Board]) -> Outlook:
    """The odds follow upkeep and what earlier orders spend, but no roll that is still to come."""
    end_modifiers(turn)
    knows = Knowledge(turn.board, viewer)
    orders = all_orders(turn, readable_orders(turn, plan))
    now = after_upkeep(turn)
    players = [each.id for each in turn.board.active() if each.player]
    options = [e.odds._replace(id=e.id) for id in players for e in _open_to(now, knows, id)]
    moves = _suppose_all(now, knows, [order for order, why in orders if viewer.may_know(not why)])
    if plan.announced:
        # One whose orders are all secret is listed like one that has none.
        moving = {odds.side for odds in moves}
        still = (e.id for e in turn.board.active() if e.id not in moving and knows.faction(e.id))
        moves += [Odds(id, "Nothing announced") for id in still]
    return Outlook(tuple(moves), (), tuple(options))


def offers(turn: Turn, plan: Plan, viewer: Viewer[Board], mover: str = "") -> list[Offer]:
    """For the GM, those of every faction. For players, those of their own."""
    knows, orders = Knowledge(turn.board, viewer), readable_orders(turn, plan)
    now = after_upkeep(turn)
    _suppose_all(now, knows, [order for order in orders if order.operation in operations(now.turn)])
    ordered = {
        each.faction for each in orders if each.operation and viewer.may_know(not each.hidden)
    }
    found: list[Offer] = []
    for faction in turn.board.active():
        if mover in ("", faction.id) and knows.is_ours(faction.id) and knows.faction(faction.id):
            found += _open_to(now, knows, faction.id)
            if faction.id not in ordered:
                order = with_names(now.board, Order(faction=faction.id, operation="none"))
                odds = Odds(faction.id, "Hold still")
                found.append(Offer("factions", faction.id, "", odds, Cost(), order))
    return found


def _suppose_all(now: Phase, knows: Knowledge, orders: list[Order]) -> list[Odds]:
    """For players, an order that they can't see spends nothing: what is left would give it away."""
    found = []
    for order in orders:
        is_seen = knows.viewer.may_know(not order.hidden)
        if not is_seen or operations(now.turn)[order.operation].refusal(now, order):
            continue
        if odds := _odds(now, knows, order):
            found.append(odds._replace(id=order.place))
        if odds or knows.is_ours(order.faction):
            suppose(now, order)
    return found


def _open_to(now: Phase, knows: Knowledge, id: str) -> Iterator[Offer]:
    """Each order that a faction could legally give now, and pay for."""
    for name, operation in operations(now.turn).items():
        for order in operation.candidates(now, evolve(NO_ORDER, faction=id, operation=name)):
            if operation.refusal(now, order) or not operation.can_pay(now, order):
                continue
            if name == "alliance" and not _seen_to_be_possible(now, knows, order):
                continue
            if odds := _odds(now, knows, order):
                cost, written = operation.cost(now, order), with_names(now.board, order)
                yield Offer("factions", id, order.target, odds, cost, written)


def _seen_to_be_possible(now: Phase, knows: Knowledge, order: Order) -> bool:
    """To offer an alliance over a secret goal would tell of that goal's subject."""

    def subjects(id: str) -> set[str]:
        goals = now.faction(id).goals.values()
        seen = (each for each in goals if "subject" in knows.goal_pieces(id, each))
        return {fold(goal.subject) for goal in seen if knows.safe(goal.subject)}

    in_common = subjects(order.faction) & subjects(order.target)
    return knows.viewer.may_know(merges(now, order) or bool(in_common))


def _odds(now: Phase, knows: Knowledge, order: Order) -> Odds | None:
    """None if the viewer may not know of the order. Chances tell of both sides' figures."""
    operation, id = operations(now.turn)[order.operation], order.faction
    aimed_at = operation.aimed_at(now, order)
    name = aimed_at and _name(knows, id, aimed_at)
    if not knows.faction(id) or (aimed_at and not name):
        return None
    odds = operation.odds(now, order)
    title = f"{odds.title}: {name}" if name else odds.title
    secret = order.operation == "new goal" and not knows.goal_name(id, proposed(order))
    if not knows.figures(id) or secret:
        return Odds(id, title)
    if attempt := operation.attempt_price(now, order):
        title += f", {attempt} WP"
    elif point := operation.point_price(now, order):
        title += f", {point} WP a point"
    if not operation.can_pay(now, order):
        return Odds(id, f"{title}, which it can’t pay")
    opponent = operation.opponent(now, order)
    if opponent and not knows.viewer.may_know(bool(aimed_at) and knows.figures(opponent.id)):
        return Odds(id, title)
    return odds._replace(title=title)


def _name(knows: Knowledge, owner: str, thing: Faction | Goal | Leader) -> str:
    """Blank if the viewer doesn't know of it."""
    if isinstance(thing, Faction):
        return mid(knows.name(thing.id)) if knows.faction(thing.id) else ""
    if isinstance(thing, Goal):
        name = knows.goal_name(owner, thing)
        return name and quoted(name)
    seen = knows.viewer.sees(knows.board.party) and knows.viewer.sees_item(thing)
    return thing.name if seen else ""


def milestones(board: Board) -> list[Milestone]:
    found = []
    for faction in board.active():
        for goal in faction.goals.values():
            found.append(Milestone(faction.id, f"{quoted(goal.name)} is achieved", goal.id))
        found.append(Milestone(faction.id, "Splinters", f"{faction.id} splinters"))
        if faction.allies:
            found.append(Milestone(faction.id, "Is absorbed", f"{faction.id} gone"))
    return found
