"""Work for it: no roll. The faction gives the crew a job, for the next game."""

from zidara_journal.problems import Refusal
from zidara_journal.rules.events import Event
from zidara_journal.rulesets.zidara.board import Act
from zidara_journal.rulesets.zidara.dice import Standing
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.moves.crew_move import CrewMove
from zidara_journal.rulesets.zidara.reminders import remind
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder


class Hired(Event):
    pay: str = ""


class WorkForIt(CrewMove):
    name = "work for it"
    spellings = ("work",)
    keys = ("target", "job", "pay")
    event = Hired
    free_with = "Influential"

    def why_not(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        standing = now.faction(order.target).standing
        if order.free and standing < Standing.NEUTRAL:
            what = f"Influential needs a faction that is Neutral or better, not {standing}."
            return Refusal(what, "Spend a slot.", ("free",))
        return None

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> Hired:
        job = act.write("job", "What is the job? (blank to decide later)", "", order.job)
        remind(act.turn, "job", act.target, job, order.pay, act.hidden)
        return Hired(pay=order.pay)
