"""What the wording of every event needs: who is known, and which figures may be given."""

from functools import singledispatch

from zidara_journal.rules import telling
from zidara_journal.rules.display import Roll, Told
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import mid, quoted, sentences
from zidara_journal.rules.operations.board import Board, Goal
from zidara_journal.rules.operations.checks import Checked
from zidara_journal.rules.operations.moves.conflict import Fought
from zidara_journal.rules.operations.moves.spying import Spied
from zidara_journal.rules.operations.views.knowledge import Knowledge
from zidara_journal.rules.turn import Step
from zidara_journal.rules.viewer import Viewer

LABELS = {"own": "Check", "against": "Against", "upkeep": "Check", "against_morale": "Their morale"}


class Telling(telling.Telling[Board]):
    def __init__(self, step: Step[Board], number: int, viewer: Viewer[Board]) -> None:
        super().__init__(step, number, viewer)
        self.knows = Knowledge(step.after, viewer)

    def name(self, id: str) -> str:
        return mid(self.knows.name(id)) if self.knows.faction(id) else "persons unknown"

    def goal(self, id: str) -> str:
        goal = self.item(id)
        name = self.knows.goal_name(self.event.actor, goal) if isinstance(goal, Goal) else ""
        return name and quoted(name)

    def leader(self, id: str) -> str:
        role = self.item_name(id)
        return role and f"the {role}"

    def sees_figures(self, id: str) -> bool:
        return bool(self.knows.faction(id)) and self.knows.figures(id)

    def figures(self, text: str, id: str = "") -> str:
        """The text, if this viewer may know that side's figures."""
        return text if self.sees_figures(id or self.event.actor) else ""

    def operation(self, headline: str, story: str, figures: str = "", weight: int = 1) -> Told:
        """An operation's story, with its dice and its cost where its figures aren't secret."""
        event = self.event
        assert isinstance(event, Checked)
        sides = tuple(id for id in (event.actor, event.target) if id and self.knows.faction(id))
        part = "party" if sides and self.after.factions[sides[0]].player else "faction"
        cost = self.figures(f"It cost {event.cost} WP") if event.cost else ""
        summary = sentences(story, figures, cost)
        told = self.told(part, headline, story, summary, sides=sides, weight=weight)
        outcome = "won" if event.degree > 0 else "lost" if event.dice or event.degree else ""
        return told._replace(rolls=self._dice(event), outcome=outcome)

    def _dice(self, event: Checked) -> tuple[Roll, ...]:
        opposed = "against" in event.dice or isinstance(event, Spied)
        if not self.sees_figures(event.actor):
            return ()
        if opposed and event.target and not self.sees_figures(event.target):
            return ()
        if is_search(event) and not self.viewer.may_know(False):
            return ()
        rolls = self.rolls(lambda name: LABELS.get(name, name.title()))
        return rolls if isinstance(event, Fought) else tuple(_totalled(e, event) for e in rolls)


def _totalled(roll: Roll, event: Checked) -> Roll:
    bonuses = {"Check": event.bonus, "Income": event.bonus, "Against": event.their_bonus}
    if roll.label not in bonuses:
        return roll
    bonus = bonuses[roll.label]
    dc = f" against DC {event.dc}" if roll.label == "Check" and event.dc else ""
    return roll._replace(note=f"{bonus:+} = {roll.result + bonus}{dc}")


def is_search(event: Event) -> bool:
    return isinstance(event, Spied) and event.search


@singledispatch
def words(event: Event, it: Telling) -> Told | None:
    """Each type of event registers its own. One that has none isn't told."""
    return None
