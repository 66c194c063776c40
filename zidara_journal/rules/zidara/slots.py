"""What the crew has to spend in one downtime, and the rules that its orders must keep."""

from collections import Counter
from dataclasses import dataclass, field

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.names import find, fold, lookup
from zidara_journal.rules.zidara.board import Board, Crew, Reminder
from zidara_journal.rules.zidara.contests import CLIMBS, crew_climb, out_of_reach
from zidara_journal.rules.zidara.dice import Standing
from zidara_journal.rules.zidara.faction_moves import why_not_buy, why_not_recover
from zidara_journal.rules.zidara.plan import CrewOrder

PARTY_SLOTS = PERSONAL_SLOTS = MOST_ON_A_MOVE = 2
FREE_MOVES = {"deal": "Friends at Court", "work for it": "Influential", "ask": "Informants"}
ON_A_FACTION = ("interfere", "strike", "deal", "work for it", "buy")
ROLLED = ("interfere", "strike", "deal", *CLIMBS)
DEAL_TERMS = ("standing", "favour", "favor")


@dataclass
class Spent:
    """Slots and Resolve are full again after each downtime, so they aren't on the board."""

    shared: int = 0
    personal: Counter[str] = field(default_factory=Counter)
    resolve: Counter[str] = field(default_factory=Counter)
    free_moves: set[str] = field(default_factory=set)

    def add(self, order: CrewOrder) -> None:
        self.shared += shared_slots(order)
        self.personal.update(order.given)
        if order.free:
            self.free_moves.add(order.move)

    def can_reroll(self, crew: Crew) -> list[str]:
        return [id for id, member in crew.members.items() if self.resolve[id] < member.resolve]


def shared_slots(order: CrewOrder) -> int:
    return order.slots - len(order.given) - order.bought


def with_ids(board: Board, order: CrewOrder) -> CrewOrder:
    """Factions and givers become ids. A move that needs no slot takes none."""
    members = board.party.members
    on_a_faction = order.move in ON_A_FACTION
    free = order.free or order.move == "ask"
    slots = max(order.slots, len(order.given) + order.bought)
    anyone = [name for name in order.reroll if fold(name) in ("true", "yes")]
    return evolve(
        order,
        target=find(order.target, board.factions, "faction", "target") if on_a_faction else "",
        given=tuple(find(name, members, "member", "given") for name in order.given),
        reroll=tuple(
            "" if name in anyone else find(name, members, "member", "reroll")
            for name in order.reroll
            if fold(name) not in ("false", "no")
        ),
        by=order.by and members[find(order.by, members, "member", "by")].name,
        member=order.member and members[find(order.member, members, "member", "member")].name,
        free=free,
        slots=0 if (free or order.move == "buy") and order.slots < 2 else slots,
    )


def thread(board: Board, order: CrewOrder) -> Reminder | None:
    threads = board.reminded("thread")
    return next((each for each in threads if fold(order.person) in ("", fold(each.name))), None)


def why_not(board: Board, spent: Spent, order: CrewOrder) -> Refusal | None:
    """The rule that an order would break: behind checking, lapsing and menus alike."""
    return _why_not_slots(board.party, spent, order) or _why_not_move(board, order)


def _why_not_slots(crew: Crew, spent: Spent, order: CrewOrder) -> Refusal | None:
    at = ("slots",)
    if order.free or order.move == "buy":
        if order.slots or order.given or order.bought:
            return Refusal("This move takes no slot.", "Remove its slots.", at)
    elif not 1 <= order.slots <= (MOST_ON_A_MOVE if order.move in ROLLED else 1):
        what = "A move that is rolled takes one slot or two, and any other takes one."
        return Refusal(what, "Change “slots”.", at)
    if spent.shared + shared_slots(order) > PARTY_SLOTS:
        mend = (
            "Drop a move, or add a personal slot (“given: a member”) or a bought one (“bought: 1”)."
        )
        return Refusal("The crew has two party slots, and this goes past them.", mend, at)
    for id in order.given:
        if spent.personal[id] + order.given.count(id) > PERSONAL_SLOTS:
            what = f"{crew.members[id].name} has only two personal slots to give."
            return Refusal(what, "Ask another member.", ("given",))
    trades = order.move == "buy" or (
        order.move == "deal" and fold(order.take) not in ("", *DEAL_TERMS)
    )
    if not crew.can_spend(order.bought + trades):
        what = f"The crew's Wealth is {crew.wealth}, and it can't be spent below d2."
        return Refusal(
            what, "Rebuild it first, or spend less.", ("bought" if order.bought else "take",)
        )
    if order.free:
        tag = FREE_MOVES.get(order.move)
        if not tag or not lookup(tag, crew.tags):
            what = (
                f"This is free only with the tag {tag}." if tag else "No tag makes this move free."
            )
            return Refusal(what, "Spend a slot on a move instead.", ("free",))
        if order.move in spent.free_moves:
            return Refusal(f"{tag} gives one free move a downtime.", "Spend a slot.", ("free",))
    return None


def _why_not_move(board: Board, order: CrewOrder) -> Refusal | None:
    crew, faction = board.party, board.factions.get(order.target)
    if order.move in CLIMBS and not crew_climb(board, order):
        key = {"goal": "move", "project": "project", "aspiration": "member"}[order.move]
        mend = "Write it on the party sheet, or say which with “project:” or “member:”."
        return Refusal(f"The crew has no such {order.move} to work at.", mend, (key,))
    if order.move == "rebuild":
        return why_not_recover(crew, order, "Rebuild never goes past the crew's best")
    if order.move == "win back" and not thread(board, order):
        return Refusal("No one like that has been bought.", "Choose another move.", ("person",))
    if faction is None:
        return None
    if faction.ended:
        return Refusal(f"{faction.name} is no longer on the board.", "Name another.", ("target",))
    if order.move == "buy":
        return why_not_buy(board, crew.id, order)
    if order.free and order.move == "work for it" and faction.standing < Standing.NEUTRAL:
        what = f"Influential needs a faction that is Neutral or better, not {faction.standing}."
        return Refusal(what, "Spend a slot.", ("free",))
    only_power = {"strike": not order.people, "interfere": not faction.agendas}.get(order.move)
    if only_power and out_of_reach(board, order):
        what = f"{faction.name} has Power {faction.power} to the crew's {crew.power}"
        rule = "and a bigger faction's Power can be rolled against only with both slots."
        mend = "Add “slots: 2”, or go at its agenda, its face or its people (“people: true”)."
        return Refusal(f"{what}, {rule}", mend, ("slots",))
    return None
