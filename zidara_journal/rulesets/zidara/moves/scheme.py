"""Scheme: a new agenda, stepped up once, if it has room for one."""

from zidara_journal.problems import Refusal
from zidara_journal.rulesets.zidara.board import MOST_AGENDAS, Act
from zidara_journal.rulesets.zidara.climbs import write_agenda
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.events import AgendaWritten
from zidara_journal.rulesets.zidara.moves.faction_move import FactionMove
from zidara_journal.rulesets.zidara.schemas.plan import FactionOrder
from zidara_journal.text.names import called


class Scheme(FactionMove):
    name = "scheme"
    keys = ("agenda", "starts")
    event = AgendaWritten
    faces = (3,)
    certain = True

    def instead(self, agendas: int) -> str:
        return self.name if agendas < MOST_AGENDAS else "advance"

    def why_not(self, now: Downtime, order: FactionOrder) -> Refusal | None:
        faction = now.faction(order.faction)
        if len(faction.agendas) >= MOST_AGENDAS:
            what = f"{faction.name} already has two agendas, and a Scheme needs room for one."
            return Refusal(what, "Advance one of them instead.", ("move",))
        if called(order.agenda, faction.agendas):
            what = f"{faction.name} already has that agenda."
            return Refusal(what, "Advance it, or name a new one.", ("agenda",))
        return None

    def resolve(self, act: Act, now: Downtime, order: FactionOrder) -> AgendaWritten:
        return AgendaWritten(agenda=write_agenda(act, order.agenda, order.starts, steps=1).id)
