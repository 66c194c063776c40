"""Interfere: one roll, against its Power and its agenda's die at once."""

from typing import ClassVar

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.table import Pool
from zidara_journal.rulesets.zidara.board import Act, Climb
from zidara_journal.rulesets.zidara.climbs import step_climb
from zidara_journal.rulesets.zidara.contest import opposing
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.losses import (
    check_loss,
    choose_loss,
    receive,
    step_die,
    step_standing,
    suffer,
)
from zidara_journal.rulesets.zidara.moves.advance import Advance, advancing
from zidara_journal.rulesets.zidara.moves.crew_roll import (
    ROLL_KEYS,
    CrewRolled,
    RolledMove,
    out_of_reach,
)
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder
from zidara_journal.text.names import called, find


class Interfered(CrewRolled):
    agenda: str = ""
    stopped: bool = False


class Interfere(RolledMove):
    name = "interfere"
    keys = ("target", "agenda", "take", "stop", "target_using", *ROLL_KEYS)
    event = Interfered
    wins: ClassVar = {"agenda": "stop its move", "power": "take something"}

    def check(self, now: Downtime, order: CrewOrder) -> None:
        super().check(now, order)
        faction = now.faction(order.target)
        if order.agenda:
            find(order.agenda, faction.agendas, f"agenda of {faction.name}", "agenda")
        check_loss(faction, order, ("wealth",))
        if order.take and (refusal := out_of_reach(now.board, order)):
            raise Refusal(refusal.what, "Add “slots: 2”, or take nothing.", ("take",))
        # A blank move waits on the d6, and may yet be the one named.
        moves = [now.moves[n].move for n in now.pending(faction.id)]
        if order.stop and order.stop not in moves and "" not in moves:
            what = f"{faction.name} has no “{order.stop}” to stop in this downtime."
            raise Refusal(what, suggest("", moves) if moves else "Remove this.", ("stop",))
        if order.stop and not faction.agendas:
            what = f"A move is stopped by beating an agenda, and {faction.name} has none."
            raise Refusal(what, "Remove this.", ("stop",))

    def why_not(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        return None if now.faction(order.target).agendas else out_of_reach(now.board, order)

    def against(self, now: Downtime, order: CrewOrder) -> tuple[dict[str, Pool], list[str]]:
        faction, dice, tags = now.faction(order.target), {}, list[str]()
        if not out_of_reach(now.board, order):
            dice["power"], tags = opposing(faction, order, faction.power // 2)
        if agenda := _hindered(now, order):
            dice["agenda"] = (int(agenda.die),)
        return dice, tags

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> Interfered:
        turn, id = act.turn, act.target
        place, agenda = _place_of_move(now, order), _hindered(now, order)
        event = self.roll(act, now, order, Interfered(agenda=agenda.id if agenda else ""))
        if agenda and "agenda" in event.beat:
            step_climb(turn, id, "agendas", agenda, -1)
            if place is not None:
                now.failed.add(place)
                event = evolve(event, stopped=True)
                if order.stop not in ("", now.moves[place].move):
                    act.overruled += ("stop",)
        if "power" in event.beat:
            tags = turn.board.factions[id].tags
            event = suffer(act, choose_loss(act, order, ("wealth",)), event)
            if event.lost == "wealth":
                step_die(turn, PARTY, "wealth", 1)
            elif event.tag and tags[event.tag].thing:
                receive(turn, PARTY, tags[event.tag])
            if event.lost:
                step_standing(turn, id, -1)
        return event


def _place_of_move(now: Downtime, order: CrewOrder) -> int | None:
    """The move that it would stop: the one named, or else the first."""
    pending = now.pending(order.target)
    named = [n for n in pending if order.stop and now.moves[n].move == order.stop]
    return next(iter(named or pending), None)


def _hindered(now: Downtime, order: CrewOrder) -> Climb | None:
    """The one named; else the one that it is advancing; else the highest that the crew knows of."""
    faction, place = now.faction(order.target), _place_of_move(now, order)
    if named := called(order.agenda, faction.agendas):
        return named
    if place is not None and now.moves[place].move == Advance.name:
        agenda = advancing(now, now.moves[place])
        if agenda and not agenda.hidden:
            return agenda
    return max(faction.agendas.values(), key=lambda each: (not each.hidden, each.die), default=None)
