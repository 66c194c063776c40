"""What the wording of every operation needs: who is known, and which figures may be given."""

from typing import Any

from zidara_journal.rules import telling
from zidara_journal.rules.audience import Audience
from zidara_journal.rules.display import Roll, Told
from zidara_journal.rules.grammar import mid, quoted, sentences
from zidara_journal.rules.operations.board import Board, Goal
from zidara_journal.rules.operations.sight import Sight
from zidara_journal.rules.turn import Step

LABELS = {"own": "Check", "against": "Against", "upkeep": "Check", "against_morale": "Their morale"}


class Telling(telling.Telling[Board]):
    def __init__(self, step: Step[Board], number: int, audience: Audience[Board]) -> None:
        super().__init__(step, number, audience)
        self.sight = Sight(step.after, audience)
        self.won, self.points = self.event.number("degree") > 0, self.event.number("points")

    def name(self, id: str) -> str:
        return mid(self.sight.name(id)) if self.sight.of(id) else "persons unknown"

    def goal(self) -> str:
        goal = self.item(self.event.fact("goal"))
        name = self.sight.goal_name(self.event.actor, goal) if isinstance(goal, Goal) else ""
        return name and quoted(name)

    def leader(self) -> str:
        role = self.item_name(self.event.fact("leader"))
        return role and f"the {role}"

    def figures(self, text: str, id: str = "") -> str:
        """The text, if this audience may know that side's figures."""
        id = id or self.event.actor
        return text if self.sight.of(id) and self.sight.numbers(id) else ""

    def operation(
        self, headline: str, story: str, figures: str = "", weight: int = 1, **more: Any
    ) -> Told:
        """An operation's story, with its dice and its cost where its figures aren't secret."""
        event, sight = self.event, self.sight
        sides = tuple(id for id in (event.actor, event.target) if id and sight.of(id))
        opposed = "against" in event.dice or event.kind == "spying"
        known = all(self.figures("yes", id) for id in (event.actor, event.target * opposed) if id)
        known = known and (sight.gm or not event.fact("search"))
        rolls = self.rolls(lambda name: LABELS.get(name, name.title())) if known else ()
        cost = self.figures(f"It cost {event.number('cost')} WP") if event.number("cost") else ""
        summary = sentences(story, figures, cost)
        outcome = ("won" if self.won else "lost") if event.dice or "degree" in event.facts else ""
        more = {
            "sides": sides,
            "rolls": self._with_totals(rolls),
            "outcome": outcome,
            "weight": weight,
            **more,
        }
        part = "party" if sides and self.after.factions[sides[0]].player else "faction"
        return self.told(more.pop("part", part), headline, story, summary, **more)

    def _with_totals(self, rolls: tuple[Roll, ...]) -> tuple[Roll, ...]:
        event = self.event
        if event.fact("acr"):
            return rolls
        bonuses = {"Check": "bonus", "Income": "bonus", "Against": "their_bonus"}
        noted = []
        for roll in rolls:
            if roll.label in bonuses:
                bonus = event.number(bonuses[roll.label])
                dc = (
                    f" against DC {event.number('dc')}"
                    if roll.label == "Check" and "dc" in event.facts
                    else ""
                )
                roll = roll._replace(note=f"{bonus:+} = {roll.result + bonus}{dc}")
            noted.append(roll)
        return tuple(noted)
