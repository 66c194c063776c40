"""The eighteen operations, and how an order names factions and leaders."""

from zidara_journal.rules.board import evolve
from zidara_journal.rules.move import Moves, written
from zidara_journal.rulesets.operations.board import Board, Turn
from zidara_journal.rulesets.operations.moves import (
    alliance,
    conflict,
    factions,
    goals,
    influence,
    members,
    nation,
    spying,
    wealth,
)
from zidara_journal.rulesets.operations.moves.operation import operations
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.text.names import find

OPERATIONS = Moves(
    "an operation",
    (
        goals.AbandonGoal(),
        goals.AdvanceGoal(),
        factions.AidFaction(),
        nation.AidNation(),
        alliance.Alliance(),
        wealth.EarnCapital(),
        wealth.EarnWealth(),
        conflict.FactionConflict(),
        spying.ImproveSecrecy(),
        influence.Lobbying(),
        goals.NewGoal(),
        influence.Publicity(),
        members.Recruitment(),
        wealth.ReduceUpkeep(),
        members.RelieveTension(),
        spying.Spying(),
        factions.SubvertFaction(),
        nation.SubvertNation(),
    ),
    others=("none",),
)


def faction_of(board: Board, name: str, key: str = "faction") -> str:
    """A disguised faction may be named by its cover."""
    named = {id: evolve(e, aliases=(*e.aliases, e.cover)) for id, e in board.factions.items()}
    return find(name, named, "faction", key)


def with_ids(turn: Turn, order: Order) -> Order:
    board, operation = turn.board, operations(turn).get(order.operation)
    ids = evolve(order, faction=faction_of(board, order.faction))
    if order.target or (operation and operation.needs_target):
        ids = evolve(ids, target=faction_of(board, order.target, "target"))
    if order.winner:
        ids = evolve(ids, winner=faction_of(board, order.winner, "winner"))
    if operation and "leader" in operation.keys:
        ids = evolve(ids, leader=find(order.leader, board.party.leaders, "leader", "leader"))
    return ids


def with_names(board: Board, order: Order) -> dict[str, object]:
    """As the plan would have it. The players' faction names a disguised one as it knows it."""
    faction, target = board.factions[order.faction], board.factions.get(order.target)
    fooled = target and faction.player and not faction.sees_through(target)
    return written(
        order,
        faction=faction.name,
        operation=order.operation,
        target=target and (target.cover if fooled else target.name),
        leader=order.leader and board.party.called(order.leader),
    )
