"""The factions' moves: one function for each row of the chapter's table."""

from collections.abc import Callable, Mapping

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve, put
from zidara_journal.rules.names import fold, lookup
from zidara_journal.rules.zidara.board import MOST_AGENDAS, Act, Board, Force, Turn
from zidara_journal.rules.zidara.climbs import agenda_happens, write_agenda
from zidara_journal.rules.zidara.comes_for_the_crew import move_on_the_crew
from zidara_journal.rules.zidara.contests import Contest, faction_contest, named_agenda
from zidara_journal.rules.zidara.dice import D12, Standing
from zidara_journal.rules.zidara.losses import choose_loss, fall, receive, step_die, strip, suffer
from zidara_journal.rules.zidara.plan import FactionOrder, Order

Facts = Mapping[str, object]


def payer(order: FactionOrder) -> str:
    return order.paid_by or (order.faction if order.spend or order.move == "buy" else "")


def why_not(board: Board, order: FactionOrder) -> Refusal | None:
    """The rule that an order would break on this board. Its names are ids by now."""
    faction = board.factions[order.faction]
    paying = payer(order)
    for id in (order.faction, order.target, paying) if order.move != "none" else ():
        if id and board.side(id).ended:
            return Refusal(
                f"{board.side(id).name} is no longer on the board.", "Remove this order."
            )
    if paying and not board.side(paying).can_spend():
        what = f"{board.side(paying).name} has Wealth d2, which can't be spent."
        return Refusal(what, "Recover it first, or drop the order.")
    if order.paid_by and faction.toward(order.paid_by) == Standing.ENEMY:
        what = (
            f"{faction.name} sees {board.side(paying).name} as an Enemy, and won't be paid by one."
        )
        return Refusal(what, "Hire another faction.", ("paid_by",))
    if order.target == order.faction:
        return Refusal(f"{faction.name} can't be its own target.", "Name another.", ("target",))
    if order.move == "advance" and order.agenda and not named_agenda(faction, order.agenda):
        return Refusal(f"{faction.name} has no such agenda any more.", "Name another.", ("agenda",))
    if order.move == "scheme" and len(faction.agendas) >= MOST_AGENDAS:
        what = f"{faction.name} already has two agendas, and a Scheme needs room for one."
        return Refusal(what, "Advance one of them instead.", ("move",))
    if order.move == "scheme" and order.agenda and named_agenda(faction, order.agenda):
        what = f"{faction.name} already has that agenda."
        return Refusal(what, "Advance it, or name a new one.", ("agenda",))
    if order.move == "recover":
        return why_not_recover(faction, order, "Recover never goes past where a faction started")
    if order.move == "buy":
        return why_not_buy(board, order.faction, order)
    return None


def why_not_recover(force: Force, order: Order, rule: str) -> Refusal | None:
    down = force.down()
    if not down or (order.take and fold(order.take) not in down):
        what = f"{rule}, and {force.name} has no {order.take or 'Power or Wealth'} to get back."
        return Refusal(what, "Choose another move.", ("move",))
    return None


def why_not_buy(board: Board, buyer: str, order: Order) -> Refusal | None:
    seller = board.factions.get(order.target)
    if seller is None:
        return Refusal("Only a faction sells.", "Name one as the “target”.", ("target",))
    if seller.toward(buyer) < Standing.NEUTRAL:
        what = f"{seller.name} is {seller.toward(buyer)} toward {board.side(buyer).name}"
        rule = "and a faction sells only to a buyer that it is Neutral or better with."
        return Refusal(f"{what}, {rule}", "Find another seller.", ("target",))
    if not lookup(order.take, seller.tags):
        return Refusal(f"{seller.name} has no such tag to sell.", "Name one as “take”.", ("take",))
    return None


def make_move(turn: Turn, order: FactionOrder) -> None:
    faction = turn.board.factions[order.faction]
    kind = "scheme" if order.move == "advance" and not faction.agendas else order.move
    act = turn.begin(kind, order.faction, order.target if kind in TARGETED else "", order)
    paying = payer(order)
    if paying:
        act.keyed_by = f"{paying}-buys" if order.paid_by else act.actor
        step_die(turn, paying, "wealth", -1)
    MOVES[kind](act, order, {"paid_by": paying})


def _wins(act: Act, contest: Contest, hidden: bool) -> bool:
    [(purpose, theirs)] = contest.against.items()
    won = act.roll("own", contest.own) > act.roll(purpose, theirs)
    faction = act.turn.board.factions[act.actor]
    anger, open_anger = (0, 0) if won else (faction.anger + 1, faction.open_anger + 1)
    if hidden or act.hidden or faction.hidden:
        open_anger = faction.open_anger
    if anger != faction.anger or open_anger != faction.open_anger:
        act.turn.put(evolve(faction, anger=anger, open_anger=open_anger))
    return won


def advance(act: Act, order: FactionOrder, facts: Facts) -> None:
    turn = act.turn
    agenda = named_agenda(turn.board.factions[act.actor], order.agenda)
    assert agenda is not None
    contest = faction_contest(turn.board, order, agenda)
    won = _wins(act, contest, agenda.hidden)
    if won:
        faction = turn.board.factions[act.actor]
        climbed = evolve(agenda, die=agenda.die.stepped(1))
        turn.put(evolve(faction, agendas=put(faction.agendas, climbed)))
    act.end(agenda=agenda.id, won=won, using=contest.tags, **facts)
    if won and agenda.die == D12:
        agenda_happens(turn, act.actor, agenda, order)


def attack(act: Act, order: FactionOrder, facts: Facts) -> None:
    turn = act.turn
    contest = faction_contest(turn.board, order, None)
    won = _wins(act, contest, turn.board.side(act.target).hidden)
    if act.target != PARTY:
        turn.put(evolve(turn.board.factions[act.target], last_attacker=act.actor))
    loss = suffer(turn, act.target, choose_loss(act, order)) if won else {}
    act.end(won=won, using=contest.tags, **loss, **facts)
    if loss.get("falls"):
        fall(turn, act.target, PARTY if order.paid_by == PARTY else act.actor, order)


def scheme(act: Act, order: FactionOrder, facts: Facts) -> None:
    act.end(agenda=write_agenda(act, order.agenda, order.starts, steps=1).id, **facts)


def recover(act: Act, order: Order, facts: Facts) -> None:
    down = act.turn.board.side(act.actor).down()
    options = {name: name.title() for name in down}
    die = act.choose("take", "Which die steps back up?", options, down[0], fold(order.take))
    step_die(act.turn, act.actor, die, 1)
    act.end(**facts)


def comes_for_the_crew(act: Act, order: FactionOrder, facts: Facts) -> None:
    act.end(**move_on_the_crew(act, order), **facts)


def buy(act: Act, order: Order, facts: Facts) -> None:
    tags = act.turn.board.factions[act.target].tags
    tag = tags[lookup(order.take, tags) or ""]
    strip(act.turn, act.target, tag)
    receive(act.turn, act.actor, tag)
    act.end(tag=tag.id, **facts)


MOVES: dict[str, Callable[[Act, FactionOrder, Facts], None]] = {
    "advance": advance,
    "attack": attack,
    "scheme": scheme,
    "recover": recover,
    "move on the crew": comes_for_the_crew,
    "buy": buy,
}
TARGETED = ("attack", "buy")
