"""The eighteen operations, and how an order names factions and leaders."""

from zidara_journal.rules.board import evolve
from zidara_journal.rules.move import written
from zidara_journal.rules.operations.board import Board
from zidara_journal.rules.operations.moves import (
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
from zidara_journal.rules.operations.moves.operation import Operation
from zidara_journal.rules.operations.schemas.orders import Order
from zidara_journal.text.names import find

OPERATIONS: dict[str, Operation] = {}
OPERATIONS |= {
    each.name: each
    for each in (
        goals.AbandonGoal(),
        goals.AdvanceGoal(),
        factions.AidFaction(),
        nation.AidNation(),
        alliance.Alliance(),
        wealth.EarnCapital(),
        wealth.EarnWealth(),
        conflict.FactionConflict(),
        spying.ImproveSecrecy(),
        influence.Lobbying(OPERATIONS),
        goals.NewGoal(),
        influence.Publicity(),
        members.Recruitment(),
        wealth.ReduceUpkeep(),
        members.RelieveTension(),
        spying.Spying(),
        factions.SubvertFaction(),
        nation.SubvertNation(),
    )
}


def with_ids(board: Board, order: Order) -> Order:
    """A disguised faction may be named by its cover."""
    named = {id: evolve(e, aliases=(*e.aliases, e.cover)) for id, e in board.factions.items()}
    operation = OPERATIONS.get(order.operation)
    ids = evolve(order, faction=find(order.faction, named, "faction", "faction"))
    if order.target or (operation and operation.needs_target):
        ids = evolve(ids, target=find(order.target, named, "faction", "target"))
    if order.winner:
        ids = evolve(ids, winner=find(order.winner, named, "faction", "winner"))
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
