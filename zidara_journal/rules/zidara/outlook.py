"""An open downtime: the announced moves, the crew's options, and the exact odds of each."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from zidara_journal.problems import Refusal
from zidara_journal.rules.audience import Audience
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.contract import Milestone
from zidara_journal.rules.display import Chance, Fact, Odds, Outlook
from zidara_journal.rules.grammar import mid, quoted
from zidara_journal.rules.table import Pool, UndecidedError, pool_name
from zidara_journal.rules.zidara import announcement, slots
from zidara_journal.rules.zidara.board import Board, Turn
from zidara_journal.rules.zidara.contests import (
    CLIMBS,
    Contest,
    crew_climb,
    crew_contest,
    faction_contest,
    named_agenda,
)
from zidara_journal.rules.zidara.crew_moves import agenda_to_hinder
from zidara_journal.rules.zidara.plan import CrewOrder, FactionOrder, Plan
from zidara_journal.rules.zidara.pressures import named_pressures
from zidara_journal.rules.zidara.view import seen

INTERFERE_WINS = {"agenda": "stop its move", "power": "take something"}


def _at_most(pool: Pool, result: int) -> int:
    """In how many ways the highest die of a pool is at most `result`."""
    return prod(min(result, sides) for sides in pool)


@cache
def chance_to_beat(own: Pool, against: tuple[Pool, ...], place: int) -> tuple[Fraction, Fraction]:
    """Against one of the opposing dice: on one roll, and rolling again if it beat none of them."""
    ways, total = prod(own), prod(map(prod, against))
    once = twice = 0
    for results in product(*(range(1, max(pool) + 1) for pool in against)):
        weight = prod(
            _at_most(p, r) - _at_most(p, r - 1) for p, r in zip(against, results, strict=True)
        )
        wins = weight * (ways - _at_most(own, results[place]))
        once += wins
        twice += wins * (ways + _at_most(own, min(results)))
    return Fraction(once, ways * total), Fraction(twice, ways * ways * total)


def _odds(side: str, title: str, contest: Contest | None, move: str, reroll: bool) -> Odds:
    if contest is None:
        return Odds(side, title)
    against, chances = tuple(contest.against.values()), []
    for place, name in enumerate(contest.against):
        once, twice = chance_to_beat(contest.own, against, place)
        label = INTERFERE_WINS[name] if move == "interfere" else "win"
        chances.append(Chance(label, once, twice if reroll else None))
    dice = f"{pool_name(contest.own)} against {' and '.join(map(pool_name, against))}"
    return Odds(side, title, dice, tuple(chances))


def outlook(turn: Turn, plan: Plan, audience: Audience[Board]) -> Outlook:
    board = turn.board
    visible = {
        id: seen(board, id, audience) for id, side in board.sides().items() if audience.sees(side)
    }
    known = evolve(board, factions={})
    for side in visible.values():
        known = known.with_side(side)
    moves = [
        move for move in known_moves(turn, plan) if audience.gm or _is_public(board, move, audience)
    ]
    pressures = []
    with suppress(Refusal):
        for kind, text in named_pressures(board, plan).items():
            if kind != "faction" or text in visible:
                text = visible[text].name if kind == "faction" else audience.say(text)
                pressures.append(Fact(kind.title(), text))
    options = (
        [odds for _, odds in crew_options(known, slots.Spent(), moves)] if PARTY in visible else []
    )
    planned = [move_odds(known, move) for move in moves]
    planned += _planned_by_the_crew(board, plan, moves) if audience.gm else []
    return Outlook(tuple(planned), tuple(pressures), tuple(options))


def _planned_by_the_crew(board: Board, plan: Plan, moves: list[FactionOrder]) -> Iterator[Odds]:
    for order in (slots.with_ids(board, each) for each in plan.crew):
        whom = f": {board.factions[order.target].name}" if order.target else ""
        title = f"{order.move.capitalize()}{whom}{f', by {order.by}' * bool(order.by)}"
        yield order_odds(board, order, title, moves, bool(order.reroll))._replace(side=PARTY)


def known_moves(turn: Turn, plan: Plan) -> list[FactionOrder]:
    """The moves that are settled. One that waits on the d6 has a blank `move`."""
    orders, moves = [], []
    for order in plan.factions:
        with suppress(Refusal):
            orders.append(announcement.with_ids(turn.board, order))
    for order in announcement.with_everyone(turn.board, orders):
        try:
            moves += announcement.announced(turn, order)
        except UndecidedError:
            moves.append(evolve(order, move=""))
    return moves


def _is_public(board: Board, move: FactionOrder, audience: Audience[Board]) -> bool:
    sides = [board.side(id) for id in (move.faction, move.target, move.paid_by) if id]
    agenda = (
        named_agenda(board.factions[move.faction], move.agenda) if move.move == "advance" else None
    )
    hidden = move.hidden or (agenda is not None and not audience.sees_item(agenda))
    return bool(move.move) and not hidden and all(map(audience.sees, sides))


def move_odds(board: Board, move: FactionOrder) -> Odds:
    faction = board.factions[move.faction]
    target = mid(board.side(move.target).name) if move.target else ""
    agenda = named_agenda(faction, move.agenda) if move.move == "advance" else None
    title = {
        "": "Acts on its own",
        "advance": f"Advance {quoted(agenda.name) if agenda else 'an agenda'}",
        "attack": f"Attack {target}",
        "buy": f"Buy from {target}",
    }.get(move.move, move.move.capitalize())
    if move.paid_by:
        title += f", paid by {mid(board.side(move.paid_by).name)}"
    elif move.spend:
        title += ", for a step of Wealth"
    contest = faction_contest(board, move, agenda) if agenda or move.move == "attack" else None
    return _odds(faction.id, title, contest, move.move, reroll=False)


def crew_options(
    board: Board, spent: slots.Spent, moves: list[FactionOrder]
) -> Iterator[tuple[CrewOrder, Odds]]:
    """Each move that is legal now, as an order that holds ids, with its odds."""
    for order, title in _candidates(board):
        for count in (1, 2) if order.move in slots.ROLLED and not order.free else (order.slots,):
            sized = evolve(order, slots=count)
            if not slots.why_not(board, spent, sized):
                yield (
                    sized,
                    order_odds(board, sized, title, moves, bool(spent.can_reroll(board.party))),
                )


def order_odds(
    board: Board, order: CrewOrder, title: str, moves: list[FactionOrder], reroll: bool
) -> Odds:
    climb = crew_climb(board, order) if order.move in CLIMBS else None
    if order.move == "interfere":
        first = next((move for move in moves if move.faction == order.target), None)
        climb = agenda_to_hinder(board.factions[order.target], first, order.agenda)
    contest = crew_contest(board, order, climb) if order.move in slots.ROLLED else None
    cost = ", free" if order.free else ", both slots" if order.slots == 2 else ""
    return _odds(order.target or PARTY, title + cost, contest, order.move, reroll)


def _candidates(board: Board) -> Iterator[tuple[CrewOrder, str]]:
    crew = board.party
    for faction in board.active():
        for move in ("interfere", "strike", "deal", "work for it"):
            order = CrewOrder(move=move, target=faction.id)
            yield order, move.capitalize()
            if move == "strike" and faction.tags and faction.power > crew.power:
                yield evolve(order, people=True), "Strike its people"
            if move in slots.FREE_MOVES:
                yield evolve(order, free=True, slots=0), move.capitalize()
    for goal in crew.goals.values():
        yield CrewOrder(move="goal"), f"Chase {quoted(goal.name)}"
    for project in crew.projects.values():
        yield CrewOrder(move="project", project=project.name), f"Work at {quoted(project.name)}"
    for each in crew.aspirations.values():
        yield CrewOrder(move="aspiration", member=each.member), f"Support {quoted(each.name)}"
    for die in crew.down():
        yield CrewOrder(move="rebuild", take=die), f"Rebuild {die.title()}"
    people = {person.name for person in crew.people.values()}
    for thread in board.reminded("thread"):
        if not thread.hidden and thread.name in (*people, ""):
            title = f"Win back {thread.name or 'the contact who was bought'}"
            yield CrewOrder(move="win back", person=thread.name), title
    yield CrewOrder(move="ask", free=True, slots=0), "Ask the informants"


def milestones(board: Board) -> list[Milestone]:
    found = []
    for faction in board.active():
        id = faction.id
        found += [
            Milestone(id, f"{quoted(e.name)} happens", e.id) for e in faction.agendas.values()
        ]
        if faction.at_war:
            found.append(Milestone(id, "Is broken", f"{id} broken"))
        else:
            found.append(Milestone(id, "Is left at Power d2, open to breaking", f"{id} at d2"))
    return found
