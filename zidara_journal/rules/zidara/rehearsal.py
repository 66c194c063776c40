"""Finding every illegal order before any die is rolled.

The plan is walked through on a board that is thrown away, so that an order can count on those
before it: once with no roll changing anything, and once with every roll won. An order is refused
only if it is illegal both ways. One that hangs on a roll lapses if the roll goes wrong.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import PARTY, Item, evolve
from zidara_journal.rules.names import find, fold, lookup
from zidara_journal.rules.scenes import refusing
from zidara_journal.rules.table import Asking, Pool, Table
from zidara_journal.rules.zidara import announcement, crew_moves, faction_moves, slots
from zidara_journal.rules.zidara.board import Board, Force, Turn
from zidara_journal.rules.zidara.climbs import check_goal_picks, check_project
from zidara_journal.rules.zidara.contests import crew_climb
from zidara_journal.rules.zidara.dice import D2
from zidara_journal.rules.zidara.losses import DICE_NAMES, step_die
from zidara_journal.rules.zidara.plan import (
    CREW_KEYS,
    FACTION_KEYS,
    CrewOrder,
    FactionOrder,
    Order,
    Plan,
)
from zidara_journal.rules.zidara.pressures import named_pressures


class Winning(Table):
    def roll(self, move: Asking, purpose: str, pool: Pool) -> int:
        return max(pool) if purpose == "own" else 1


def rehearse(turn: Turn, plan: Plan) -> None:
    lucky = Turn(turn.board, turn.number, Winning(), turn.settings)
    lucky.record = None
    _walk_through(turn, plan, rolls=False)
    if turn.refusals:
        _walk_through(lucky, plan, rolls=True)
        still = {refusal.at[:2] for refusal in lucky.refusals}
        turn.refusals = [each for each in turn.refusals if each.at[:2] in still]


def _walk_through(turn: Turn, plan: Plan, rolls: bool) -> None:
    try:
        named_pressures(turn.board, plan)
    except Refusal as refusal:
        turn.refusals.append(refusal)
    if plan.cost and not any(faction.at_war for faction in turn.board.active()):
        turn.refusals.append(Refusal("There is no war to have a cost.", "Remove it.", ("cost",)))
    rehearse_crew(turn, plan, rolls)
    own_moves: dict[str, list[str]] = {}
    for typed in plan.factions:
        with refusing(turn, typed):
            order = evolve(announcement.with_ids(turn.board, typed), rolled={})
            if order.move in FACTION_KEYS:
                order.refuse_other_keys(
                    order.move,
                    ("faction", "move", "spend", "paid_by", *FACTION_KEYS[order.move].split()),
                )
            _check_faction_order(turn.board, order, own_moves)
            is_settled = order.move == "advance" or (order.move == "attack" and order.target)
            if order.move in ("scheme", "recover", "buy") or (rolls and is_settled):
                faction_moves.make_move(turn, order)
            elif paying := faction_moves.payer(order):
                step_die(turn, paying, "wealth", -1)


def rehearse_crew(turn: Turn, plan: Plan, rolls: bool = False) -> slots.Spent:
    downtime = crew_moves.Downtime([])
    for typed in plan.crew:
        with refusing(turn, typed):
            typed.refuse_other_keys(
                typed.move,
                ("move", "slots", "given", "bought", "free", *CREW_KEYS[typed.move].split()),
            )
            order = evolve(slots.with_ids(turn.board, typed), rolled={})
            _crew_names(turn.board, order)
            if refusal := slots.why_not(turn.board, downtime.spent, order):
                raise refusal
            if order.move in slots.ROLLED and not rolls:
                crew_moves.pay(turn, downtime.spent, order)
            else:
                crew_moves.make_move(turn, downtime, order)
    return downtime.spent


def _crew_names(board: Board, order: CrewOrder) -> None:
    crew = board.party
    if not order.by:
        _tags_exist(order.using, crew, "using")
    if order.project:
        find(order.project, crew.projects, "project", "project")
    if order.move == "project" and (project := crew_climb(board, order)):
        check_project(board, project)
    check_goal_picks(order.picks)
    for id, count in Counter(order.reroll).items():
        if count > sum(each.resolve for each in crew.members.values() if id in ("", each.id)):
            what = "A reroll costs 1 Resolve, and there isn't enough."
            raise Refusal(
                what, "List the members and their Resolve on the party sheet.", ("reroll",)
            )
    if not order.target:
        return
    faction = board.factions[order.target]
    _tags_exist(order.target_using, faction, "target_using")
    if order.agenda:
        find(order.agenda, faction.agendas, f"agenda of {faction.name}", "agenda")
    takes = {"interfere": ("wealth",), "strike": () if order.people else DICE_NAMES}
    words = slots.DEAL_TERMS if order.move == "deal" else takes.get(order.move, ())
    _can_take(order, faction, words)


def _check_faction_order(
    board: Board, order: FactionOrder, own_moves: dict[str, list[str]]
) -> None:
    faction = board.factions[order.faction]
    _tags_exist(order.using, faction, "using")
    if order.move == "advance" and order.agenda:
        find(order.agenda, faction.agendas, f"agenda of {faction.name}", "agenda")
    if order.target and order.move in faction_moves.TARGETED:
        _tags_exist(order.target_using, board.side(order.target), "target_using")
        _can_take(order, board.side(order.target), DICE_NAMES if order.move == "attack" else ())
    if order.move == "attack" and order.paid_by and not order.target:
        raise Refusal("Whoever pays for an Attack says where it goes.", "Add “target:”.", ("move",))
    if order.pick:
        crew = board.party
        known: Mapping[str, Item] = crew.members | crew.people | crew.resources | board.factions
        find(order.pick, known, "member, person, party resource or faction", "pick")
    if not faction_moves.payer(order):
        _one_move_each(board, order, own_moves.setdefault(faction.id, []))
    if order.move == "spend" and not faction.can_spend():
        raise Refusal(f"{faction.name} has Wealth {D2}, which can't be spent.", "Choose a move.")
    if refusal := faction_moves.why_not(board, order):
        raise refusal


def _one_move_each(board: Board, order: FactionOrder, earlier: list[str]) -> None:
    faction = board.factions[order.faction]
    owes = board.reminded("owed move", faction.id)
    if owes and not earlier and order.move not in ("", "none", announcement.ON_THE_CREW):
        what = f"After the crew's lost Strike, the next move by {faction.name} is on the crew."
        mend = "Write “move: move on the crew”, or record a scene with “settle: owed move”."
        raise Refusal(what, mend, ("move",))
    earlier.append(order.move)
    war_pair = len(earlier) == 2 and earlier.count("attack") == 1
    war_pair &= not {"advance", announcement.ON_THE_CREW}.isdisjoint(earlier)
    if len(earlier) > 1 and not (faction.at_war and war_pair):
        what = f"{faction.name} already has a move, and a faction takes one each downtime."
        raise Refusal(what, "Add “spend: true” to buy a second with a step of Wealth.", ("move",))


def _tags_exist(names: Iterable[str] | None, force: Force, key: str) -> None:
    for name in names or ():
        if force.secret and fold(name) in ("secret", fold(force.secret)):
            what = "Using a secret costs Aura, and there is none in downtime."
            raise Refusal(what, "Remove it.", (key,))
        if force.id == PARTY and lookup(name, getattr(force, "resources", {})):
            raise Refusal("A party resource adds nothing to a downtime roll.", "Remove it.", (key,))
        find(name, force.tags | getattr(force, "reputations", {}), f"tag of {force.name}", key)


def _can_take(order: Order, loser: Force, words: tuple[str, ...]) -> None:
    if order.take and fold(order.take) not in words and not lookup(order.take, loser.tags):
        known = [*words, *(tag.name for tag in loser.tags.values())]
        what = f"This move can't take “{order.take}” from {loser.name}."
        raise Refusal(what, suggest(order.take, known), ("take",))
