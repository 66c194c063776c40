"""The crew's moves: one function for each row of the chapter's table, and the party's own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.names import fold
from zidara_journal.rules.zidara import faction_moves
from zidara_journal.rules.zidara.announcement import ON_THE_CREW
from zidara_journal.rules.zidara.board import Act, Climb, Faction, Turn
from zidara_journal.rules.zidara.climbs import crew_finishes
from zidara_journal.rules.zidara.contests import CLIMBS, crew_climb, crew_contest, named_agenda
from zidara_journal.rules.zidara.dice import D12, Standing
from zidara_journal.rules.zidara.losses import (
    choose_loss,
    fall,
    receive,
    stated_take,
    step_die,
    step_standing,
    strip,
    suffer,
)
from zidara_journal.rules.zidara.plan import CrewOrder, FactionOrder
from zidara_journal.rules.zidara.reminders import remind, settle
from zidara_journal.rules.zidara.slots import Spent, thread


@dataclass
class Downtime:
    """What the crew's moves share: what is spent, and the factions' moves that are yet to land."""

    moves: list[FactionOrder]
    failed: set[int] = field(default_factory=set)
    spent: Spent = field(default_factory=Spent)

    def pending(self, faction: str) -> list[int]:
        """Its own move comes first, then any that it paid for, then any that it was paid for."""
        places = [n for n, move in enumerate(self.moves) if move.faction == faction]
        places.sort(
            key=lambda n: (bool(self.moves[n].paid_by), bool(faction_moves.payer(self.moves[n])))
        )
        return [n for n in places if n not in self.failed]


def make_move(turn: Turn, downtime: Downtime, order: CrewOrder) -> None:
    act = turn.begin(order.move, PARTY, order.target, order)
    pay(turn, downtime.spent, order)
    MOVES[order.move](act, downtime, order)


def pay(turn: Turn, spent: Spent, order: CrewOrder) -> None:
    spent.add(order)
    if cost := order.bought + (order.move == "buy"):
        step_die(turn, PARTY, "wealth", -cost)


def _roll(
    act: Act, downtime: Downtime, order: CrewOrder, climb: Climb | None, keep: int = 0
) -> tuple[list[str], dict[str, Any]]:
    """The dice that the crew beat, and the roll's facts. `keep` is Wealth that a win will need."""
    turn = act.turn
    contest = crew_contest(turn.board, order, climb)
    own = act.roll("own", contest.own)
    theirs = {name: act.roll(name, pool) for name, pool in contest.against.items()}
    rerolls, wanted, took_tie = [], list(order.reroll), False
    while own <= max(theirs.values()):
        crew = turn.board.party
        able = downtime.spent.can_reroll(crew)
        options = {"stand": "Let it stand"}
        if own in theirs.values() and crew.can_spend(1 + keep):
            options["tie"] = "Take the tie, for a step of Wealth"
        options |= {
            crew.members[id].name: f"Roll again: {crew.members[id].name} spends 1 Resolve"
            for id in able
        }
        if len(options) == 1:
            break
        who = next((id or able[0] for id in wanted if able and id in (*able, "")), "")
        default = "stand"
        if able and act.has_typed("reroll"):
            default = crew.members[who or able[0]].name
        elif order.tie and "tie" in options:
            default = "tie"
        elif who and own <= min(theirs.values()):
            default = crew.members[who].name
        against = " and ".join(f"{name} {result}" for name, result in theirs.items())
        answer = act.choose("then", f"The crew rolled {own} against {against}.", options, default)
        if answer in ("stand", "tie"):
            took_tie = answer == "tie"
            break
        who = next(id for id in able if crew.members[id].name == answer)
        wanted = _less_one(wanted, who)
        downtime.spent.resolve[who] += 1
        rerolls.append(who)
        own = act.roll("reroll", contest.own)
    if took_tie:
        step_die(turn, PARTY, "wealth", -1)
    beat = [name for name, result in theirs.items() if own + took_tie > result]
    by = next((id for id, each in turn.board.party.members.items() if each.name == order.by), "")
    facts = {"beat": beat, "slots": order.slots, "by": by, "using": contest.tags}
    return beat, facts | {"rerolls": rerolls, "tie": took_tie}


def _less_one(wanted: list[str], who: str) -> list[str]:
    used = wanted.index(who) if who in wanted else wanted.index("") if "" in wanted else len(wanted)
    return wanted[:used] + wanted[used + 1 :]


def agenda_to_hinder(faction: Faction, move: FactionOrder | None, name: str) -> Climb | None:
    """The one named; else the one that it is advancing; else the highest that the crew knows of."""
    if name and (named := named_agenda(faction, name)):
        return named
    advancing = named_agenda(faction, move.agenda) if move and move.move == "advance" else None
    if advancing and not advancing.hidden:
        return advancing
    return max(faction.agendas.values(), key=lambda each: (not each.hidden, each.die), default=None)


def interfere(act: Act, downtime: Downtime, order: CrewOrder) -> None:
    turn, id = act.turn, act.target
    pending = downtime.pending(id)
    place = min(pending, key=lambda n: downtime.moves[n].move != order.stop, default=None)
    move = None if place is None else downtime.moves[place]
    agenda = agenda_to_hinder(turn.board.factions[id], move, order.agenda)
    beat, facts = _roll(act, downtime, order, agenda)
    if agenda and "agenda" in beat:
        turn.put(
            turn.board.factions[id].holding("agendas", evolve(agenda, die=agenda.die.stepped(-1)))
        )
        if place is not None:
            downtime.failed.add(place)
            facts["stopped"] = True
    if "power" in beat:
        tags = turn.board.factions[id].tags
        facts |= suffer(turn, id, choose_loss(act, order, ("wealth",)))
        if facts.get("lost") == "wealth":
            step_die(turn, PARTY, "wealth", 1)
        elif "tag" in facts and tags[facts["tag"]].thing:
            receive(turn, PARTY, tags[facts["tag"]])
        step_standing(turn, id, -("lost" in facts))
    act.end(agenda=agenda and agenda.id, **facts)


def strike(act: Act, downtime: Downtime, order: CrewOrder) -> None:
    turn, id = act.turn, act.target
    beat, facts = _roll(act, downtime, order, None)
    step_standing(turn, id, -1)
    turn.put(evolve(turn.board.factions[id], struck=True))
    if beat:
        dice = () if order.people else ("power", "wealth")
        facts |= suffer(turn, id, choose_loss(act, order, dice))
    elif own := [n for n in downtime.pending(id) if not faction_moves.payer(downtime.moves[n])]:
        move = downtime.moves[own[0]]
        turn.excuse(move)
        downtime.moves[own[0]] = evolve(move, move=ON_THE_CREW, target="")
    else:
        remind(turn, "owed move", id)
    act.end(people=order.people, **facts)
    if facts.get("falls"):
        fall(turn, id, PARTY, order)


def deal(act: Act, downtime: Downtime, order: CrewOrder) -> None:
    turn, id = act.turn, act.target
    faction = turn.board.factions[id]
    stated = stated_take(faction, order.take).replace("favor", "favour")
    for_sale = {tag.name: tag for tag in faction.tags.values()}
    beat, facts = _roll(act, downtime, order, None, keep=stated in for_sale)
    if not beat:
        remind(turn, "price", id)
        act.end(**facts)
        return
    settle(turn, *turn.board.reminded("price", id))
    options = {"standing": "Its Standing goes up one"} if faction.standing < Standing.ALLY else {}
    options["favour"] = "A favour for a favour"
    if turn.board.party.can_spend():
        options |= {name: f"{name}, for a step of Wealth" for name in for_sale}
    terms = act.choose("take", "What is the deal?", options, next(iter(options)), stated)
    if terms == "standing":
        step_standing(turn, id, 1)
    elif terms == "favour":
        remind(turn, "favour due", id)
        remind(turn, "favour", id)
    else:
        step_die(turn, PARTY, "wealth", -1)
        strip(turn, id, for_sale[terms])
        receive(turn, PARTY, for_sale[terms])
        facts["tag"] = for_sale[terms].id
    act.end(**facts)


def work_for_it(act: Act, downtime: Downtime, order: CrewOrder) -> None:
    job = act.write("job", "What is the job? (blank to decide later)", "", order.job)
    remind(act.turn, "job", act.target, job, order.pay, act.hidden)
    act.end(pay=order.pay)


def work_at(act: Act, downtime: Downtime, order: CrewOrder) -> None:
    turn, place = act.turn, CLIMBS[order.move]
    climb = crew_climb(turn.board, order)
    assert climb is not None
    beat, facts = _roll(act, downtime, order, climb)
    if beat:
        turn.put(turn.board.party.holding(place, evolve(climb, die=climb.die.stepped(1))))
    act.end(climb=climb.id, **facts)
    if beat and climb.die == D12:
        crew_finishes(turn, place, climb, order)


def win_back(act: Act, downtime: Downtime, order: CrewOrder) -> None:
    bought = thread(act.turn.board, order)
    assert bought is not None
    settle(act.turn, bought)
    people = act.turn.board.party.people
    act.end(
        about=next((id for id, each in people.items() if fold(each.name) == fold(bought.name)), "")
    )


def ask(act: Act, downtime: Downtime, order: CrewOrder) -> None:
    question = act.write("question", "What does the crew ask its informants?", "", order.question)
    remind(act.turn, "question", about=question)
    act.end()


MOVES: dict[str, Callable[[Act, Downtime, CrewOrder], None]] = {
    "interfere": interfere,
    "strike": strike,
    "deal": deal,
    "work for it": work_for_it,
    **dict.fromkeys(CLIMBS, work_at),
    "rebuild": lambda act, _, order: faction_moves.recover(act, order, {}),
    "buy": lambda act, _, order: faction_moves.buy(act, order, {}),
    "win back": win_back,
    "ask": ask,
}
