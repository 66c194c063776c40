"""The rules that an order must keep: behind checking, lapsing, menus and the autopilot alike."""

from dataclasses import dataclass, field

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.grammar import counted
from zidara_journal.rules.names import find, lookup
from zidara_journal.rules.operations.alliance import share_a_subject
from zidara_journal.rules.operations.board import MATCHING, Board, Faction
from zidara_journal.rules.operations.checks import ATTRIBUTE_FOR, goal_of, quarry, searches
from zidara_journal.rules.operations.plan import ACTIVE, Order
from zidara_journal.rules.operations.prices import least_price
from zidara_journal.rules.operations.settings import Settings
from zidara_journal.rules.operations.spying import left_to_learn

ON_A_FACTION = ("aid faction", "alliance", "faction conflict", "subvert faction")
ON_A_LEADER = ("aid nation", "lobbying", "subvert nation")
# A merger, and a search for a covert faction.
ALSO_POWER = (("power", "alliance"), ("power", "spying"))
ON_A_GOAL = ("abandon goal", "advance goal")


@dataclass
class Phase:
    """Sizes are fixed when the operations begin."""

    board: Board
    settings: Settings
    done: dict[str, list[str]] = field(default_factory=dict)

    def add(self, order: Order) -> None:
        self.done.setdefault(order.faction, []).append(order.operation)

    def left(self, id: str) -> int:
        return self.board.factions[id].operations(self.settings) - len(self.done.get(id, ()))


def with_ids(board: Board, order: Order) -> Order:
    def faction(name: str, key: str) -> str:
        covers = {
            id: evolve(each, aliases=(*each.aliases, each.cover))
            for id, each in board.factions.items()
        }
        return find(name, covers, "faction", key) if name or key == "target" else ""

    operation = order.operation
    has_target = operation in ON_A_FACTION or (operation == "spying" and order.target)
    return evolve(
        order,
        faction=faction(order.faction, "faction"),
        target=faction(order.target, "target") if has_target else "",
        winner=faction(order.winner, "winner"),
        leader=find(order.leader, board.party.leaders, "leader", "leader")
        if operation in ON_A_LEADER
        else "",
    )


def why_not(board: Board, phase: Phase, order: Order) -> Refusal | None:
    """The rule that an order would break, money apart. Its names are ids by now."""
    faction, operation = board.factions[order.faction], order.operation
    for id in filter(None, (order.faction, order.target)):
        if board.factions[id].ended:
            return Refusal(
                f"{board.factions[id].name} is no longer on the board.", "Remove this order."
            )
    at, modifier = ("operation",), phase.board.factions[faction.id].size_modifier(phase.settings)
    if phase.left(faction.id) < 1:
        most = counted(phase.board.factions[faction.id].operations(phase.settings), "operation")
        what = f"A size modifier of +{modifier} gives {faction.name} {most} a turn."
        return Refusal(what, "Remove one of its orders.", at)
    if not modifier and operation != "recruitment":
        what = f"{faction.name} has a size modifier of +0, which allows only Recruitment."
        return Refusal(what, "Write “operation: recruitment”.", at)
    if operation in ACTIVE and operation in phase.done.get(faction.id, ()):
        what = f"{operation.title()} is Active, and each Active operation is made once a turn."
        return Refusal(what, "Choose another operation.", at)
    if order.target and (refusal := _why_not_target(faction, board.factions[order.target], order)):
        return refusal
    return _why_not_operation(board, phase.settings, faction, order)


def can_pay(board: Board, settings: Settings, order: Order) -> bool:
    return board.factions[order.faction].wp >= least_price(board, settings, order)


def _why_not_target(faction: Faction, target: Faction, order: Order) -> Refusal | None:
    at = ("target",)
    if target is faction:
        return Refusal(f"{faction.name} can't be its own target.", "Name another.", at)
    if not faction.knows_of(target) and order.operation != "spying":
        what = f"{target.name} is covert, and {faction.name} doesn't know that it exists."
        return Refusal(what, "Find it by Spying first, or add it under “knows:” on the sheet.", at)
    if (
        order.operation == "alliance"
        and target.id not in faction.allies
        and not share_a_subject(faction, target)
    ):
        what = f"An alliance needs a goal subject in common, and {faction.name} and {target.name} have none."
        return Refusal(what, "Give one of them such a goal first.", at)
    if order.winner not in ("", faction.id, target.id):
        return Refusal(
            "The winner has to be one of the two sides.", "Name one of them.", ("winner",)
        )
    return None


def _why_not_operation(
    board: Board, settings: Settings, faction: Faction, order: Order
) -> Refusal | None:
    operation = order.operation
    if operation in ON_A_GOAL and not goal_of(faction, order):
        return Refusal(
            f"{faction.name} has no goal to work on.", "Give it one with New Goal.", ("goal",)
        )
    if operation == "new goal" and (not order.goal or lookup(order.goal, faction.goals)):
        return Refusal("A New Goal needs a name of its own.", "Give one after “goal:”.", ("goal",))
    if operation == "new goal" and order.subject and lookup(order.subject, {faction.id: faction}):
        return Refusal(
            "A faction can't be the subject of its own goal.", "Name another.", ("subject",)
        )
    if operation == "lobbying" and board.party.leaders[order.leader].is_ruler:
        return Refusal(
            "The Ruler can't be lobbied.", "Use Publicity, or name another.", ("leader",)
        )
    if operation == "lobbying" and order.check:
        leader = board.party.leaders[order.leader]
        wanted = MATCHING[leader.attribute]
        if wanted != ATTRIBUTE_FOR.get(order.check) and (wanted, order.check) not in ALSO_POWER:
            what = f"The {leader.name} helps a {wanted.title()} check, and {order.check.title()} makes none."
            return Refusal(what, "Name another leader, or another operation.", ("check",))
    if operation == "publicity" and not board.party.ruler():
        return Refusal(
            "Publicity borrows the Ruler's bonus.", "Add a Ruler to nation.md.", ("operation",)
        )
    if operation == "reduce upkeep" and not faction.upkeep_cost(settings):
        return Refusal("Upkeep can't go below 0.", "Choose another operation.", ("operation",))
    if operation == "earn capital" and not order.capital:
        return Refusal(
            "This doesn't say which capital.",
            "Add “capital:” and goods, influence, labor or magic.",
        )
    if operation == "spying":
        if searches(board, order) and not quarry(board, order):
            return Refusal(
                f"{faction.name} has no such faction to find.", "Name a “target” to spy on."
            )
        if not searches(board, order) and not left_to_learn(
            faction, board.factions[order.target], order
        ):
            return Refusal(
                f"{faction.name} has nothing left to learn there.", "Name another.", ("target",)
            )
    return None
