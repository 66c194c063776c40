"""Ask: a crew with Informants puts one question a downtime, without a slot."""

from zidara_journal.rules.events import Event
from zidara_journal.rulesets.zidara.board import Act
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.moves.crew_move import CrewMove
from zidara_journal.rulesets.zidara.reminders import remind
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder


class Asked(Event):
    """The question is among its choices."""


class Ask(CrewMove):
    name = "ask"
    keys = ("question",)
    event = Asked
    most_slots = 0
    free_with = "Informants"

    def title(self, now: Downtime, order: CrewOrder) -> str:
        return "Ask the informants"

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> Asked:
        words = "What does the crew ask its informants?"
        remind(act.turn, "question", about=act.write("question", words, "", order.question))
        return Asked()
