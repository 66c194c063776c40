"""Win back: a slot keeps the thread with someone whom a faction has bought."""

from collections.abc import Iterable

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.events import Event
from zidara_journal.rulesets.zidara.board import Act, Board, Reminder
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.moves.crew_move import CrewMove
from zidara_journal.rulesets.zidara.reminders import settle
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder
from zidara_journal.text.names import fold, lookup


class WonBack(Event):
    about: str = ""


class WinBack(CrewMove):
    name = "win back"
    keys = ("person",)
    event = WonBack

    def candidates(self, now: Downtime, order: CrewOrder) -> Iterable[CrewOrder]:
        return (evolve(order, person=each.name) for each in now.board.reminded("thread"))

    def why_not(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        if _thread(now.board, order):
            return None
        return Refusal("No one like that has been bought.", "Choose another move.", ("person",))

    def title(self, now: Downtime, order: CrewOrder) -> str:
        return f"Win back {order.person or 'the contact who was bought'}"

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> WonBack:
        thread = _thread(now.board, order)
        assert thread is not None
        settle(act.turn, thread)
        return WonBack(about=lookup(thread.name, now.board.party.people) or "")


def _thread(board: Board, order: CrewOrder) -> Reminder | None:
    threads = board.reminded("thread")
    return next((each for each in threads if fold(order.person) in ("", fold(each.name))), None)
