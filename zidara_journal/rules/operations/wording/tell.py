"""Which events a viewer hears of at all."""

from zidara_journal.rules.display import Told
from zidara_journal.rules.operations.board import Board
from zidara_journal.rules.operations.moves.conflict import Fought
from zidara_journal.rules.operations.moves.factions import FactionAided, FactionSubverted
from zidara_journal.rules.operations.moves.nation import LeaderSwayed
from zidara_journal.rules.operations.wording import active, goals, maintenance, turn  # noqa: F401
from zidara_journal.rules.operations.wording.telling import Telling, is_search, words
from zidara_journal.rules.turn import Step
from zidara_journal.rules.viewer import Viewer


def tell(step: Step[Board], number: int, viewer: Viewer[Board]) -> Told | None:
    """The words are those that the other modules here have registered."""
    event = step.event
    if event.hidden and not viewer.may_know(False):
        return None
    it = Telling(step, number, viewer)
    if event.target and not it.knows.faction(event.target) and not is_search(event):
        return None
    if event.actor and not it.knows.faction(event.actor) and not _is_felt(it):
        return None
    return words(event, it)


def _is_felt(it: Telling) -> bool:
    """Whether it shows even when no one knows who was behind it."""
    event = it.event
    if not it.viewer.sees(it.after.factions[event.actor]):
        return False
    if isinstance(event, FactionAided | FactionSubverted | LeaderSwayed):
        return event.degree > 0 and event.points > 0
    return isinstance(event, Fought)
