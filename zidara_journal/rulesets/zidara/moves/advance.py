"""Advance: its Power against its own agenda's die. On a win the agenda climbs one."""

from collections.abc import Iterator

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import quoted
from zidara_journal.rulesets.zidara.board import Act, Board, Climb, Faction
from zidara_journal.rulesets.zidara.climbs import check_growth, climb_up
from zidara_journal.rulesets.zidara.contest import Contest
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.events import Played
from zidara_journal.rulesets.zidara.moves.faction_move import FactionMove, own_dice, wins
from zidara_journal.rulesets.zidara.moves.scheme import Scheme
from zidara_journal.rulesets.zidara.schemas.plan import FactionOrder
from zidara_journal.text.names import called, find


class Advanced(Played):
    agenda: str = ""
    won: bool = False


def advancing(now: Downtime, order: FactionOrder) -> Climb | None:
    """The one named; else the highest at the announcement; else, if that is gone, the highest."""
    faction = now.faction(order.faction)
    if order.agenda:
        return called(order.agenda, faction.agendas)
    if len(faction.agendas) < 2:
        return next(iter(faction.agendas.values()), None)
    announced = now.opening.factions[order.faction].leading_agenda()
    return faction.agendas.get(announced.id if announced else "") or faction.leading_agenda()


class Advance(FactionMove):
    name = "advance"
    keys = ("agenda", "using", "world", "grow", "next", "starts")
    event = Advanced
    faces = (1, 2)

    def candidates(self, now: Downtime, order: FactionOrder) -> Iterator[FactionOrder]:
        named = {move.agenda for move in now.moves}
        for agenda in now.faction(order.faction).agendas.values():
            # One that a Scheme has yet to roll has no name to offer.
            if agenda.id in now.opening.factions[order.faction].agendas or agenda.name in named:
                yield evolve(order, agenda=agenda.name)

    def instead(self, agendas: int) -> str:
        return self.name if agendas else Scheme.name

    def aimed(self, board: Board, order: FactionOrder) -> FactionOrder:
        faction = board.factions[order.faction]
        war = faction.war_agenda() if faction.at_war and not order.agenda else None
        return evolve(order, agenda=war.name) if war else order

    def check(self, now: Downtime, order: FactionOrder) -> None:
        faction = now.faction(order.faction)
        if order.agenda:
            find(order.agenda, faction.agendas, f"agenda of {faction.name}", "agenda")
        check_growth(faction, order.grow)

    def why_not(self, now: Downtime, order: FactionOrder) -> Refusal | None:
        if order.agenda and not advancing(now, order):
            what = f"{now.faction(order.faction).name} has no such agenda any more."
            return Refusal(what, "Name another.", ("agenda",))
        return None

    def title(self, now: Downtime, order: FactionOrder) -> str:
        agenda = advancing(now, order)
        return f"Advance {quoted(agenda.name) if agenda else 'an agenda'}"

    def contest(self, now: Downtime, order: FactionOrder) -> Contest | None:
        agenda = advancing(now, order)
        return _against(agenda, now.faction(order.faction), order) if agenda else None

    def resolve(self, act: Act, now: Downtime, order: FactionOrder) -> Event:
        turn, agenda = act.turn, advancing(now, order)
        if agenda is None:
            act.kind = Scheme.name
            return Scheme().resolve(act, now, order)
        contest = _against(agenda, turn.board.factions[act.actor], order)
        won = wins(act, contest, agenda.hidden)
        if won:
            climb_up(turn, act.actor, "agendas", agenda, order)
        return Advanced(agenda=agenda.id, won=won, using=tuple(contest.tags))


def _against(agenda: Climb, faction: Faction, order: FactionOrder) -> Contest:
    own, tags = own_dice(faction, order)
    return Contest(own, {"agenda": (int(agenda.die),)}, tags)
