"""What any operation may have: who is known to be behind it, and which figures may be given."""

from collections.abc import Mapping
from functools import singledispatch
from typing import ClassVar

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import signed
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views import perception
from zidara_journal.rules.views.beat import Beat
from zidara_journal.rules.views.display import Roll
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.operations.board import Board, Goal
from zidara_journal.rulesets.operations.checks import Checked
from zidara_journal.rulesets.operations.moves.spying import Spied
from zidara_journal.rulesets.operations.moves.wealth import EarnWealth
from zidara_journal.rulesets.operations.views.knowledge import Knowledge, Known
from zidara_journal.text.names import fold, mentions

DIE_LABELS = {"own": "Check", "upkeep": "Check"}


class Perception(perception.Perception[Board]):
    ROLES: ClassVar[Mapping[str, str]] = {"feuds": "place"}

    def __init__(self, step: Step[Board], number: int, viewer: Viewer[Board]) -> None:
        super().__init__(step, number, viewer)
        self.knowledge = Knowledge(step.after, viewer)

    def known_as(self, board: Board, id: str) -> str:
        knowledge = self.knowledge if board is self.after else Knowledge(board, self.viewer)
        is_known = id == PARTY or (id in board.factions and knowledge.faction(id))
        return knowledge.name(id) if is_known else ""

    def is_open(self, board: Board, id: str) -> bool:
        knowledge = self.knowledge if board is self.after else Knowledge(board, self.viewer)
        return knowledge.faction(id) == Known.OPENLY

    def goal(self, id: str) -> Goal | None:
        """Makes it the subject, if the viewer knows the whole of it."""
        goal = self.item(id)
        if isinstance(goal, Goal) and (name := self.knowledge.goal_name(self.event.actor, goal)):
            self.subject, self.names["aim"] = id, name
            return goal
        return None

    def pending_goal(self) -> str:
        """What the players' faction still has to pay for."""
        actor = self.before.factions[self.event.actor]
        names = (self.knowledge.goal_name(actor.id, each) for each in actor.goals.values())
        return next(filter(None, names), "") if actor.player else ""

    def leader(self, id: str, fate: str = "") -> bool:
        if not (role := self.item_name(id)):
            return False
        # The latest words apply, as on the nation's sheet.
        leader = self.viewer.now.party.leaders.get(id) or self.after.party.leaders[id]
        person = self.concern("".join(leader.aliases), "leader", PARTY, fate)
        self.subject = id
        self.names |= {"leader": f"the {role}", "person": person}
        return True

    def sees_figures(self, id: str) -> bool:
        return self.knows(id) and self.knowledge.figures(id)

    def figures(self, kind: str, of: str = "", **names: object) -> None:
        """Adds a detail, if the viewer may know the figures of that side, or else of the actor."""
        if self.sees_figures(of or self.event.actor):
            self.add(kind, **names)

    def sees_dice(self, event: Checked) -> bool:
        opposed = "against" in event.dice or isinstance(event, Spied)
        if opposed and event.target and not self.sees_figures(event.target):
            return False
        return self.sees_figures(event.actor) and self.viewer.may_know(not is_search(event))

    def operation(self, kind: str, weight: int, **names: object) -> Beat:
        """What the players' own faction does, or has done to it, weighs more."""
        event = self.event
        assert isinstance(event, Checked)
        sides = [id for id in (event.actor, event.target) if self.knows(id)]
        ours = [id for id in sides if self.after.factions[id].player]
        if ours and self.part == "faction":
            self.part = "party" if event.actor in ours else self.part
            least = 0 if event.kind == EarnWealth.name else 3
            self.at_us, weight = event.actor not in ours, max(weight + 2, least)
        if event.actor not in sides:
            self.names["stranger"] = "yes"
        elif len(sides) == 2 and self.hostile:
            self._note_quarrel()
        if event.cost:
            self.figures("cost", wp=event.cost)
        if self.sees_dice(event) and not self.rounds:
            self.rolls = tuple(_totalled(each, event) for each in self.dice(DIE_LABELS))
        if event.actor in sides and self.part != "upkeep":
            self.names.setdefault("face", self.say(self.face(event.actor)))
        return self.beat(kind, weight, **names)

    def _note_quarrel(self) -> None:
        """The goal that a blow serves, and whether it starts a grudge or settles one."""
        event = self.event
        actor, target = self.before.factions[event.actor], self.after.factions[event.target]
        for goal in actor.goals.values():
            name = self.knowledge.goal_name(actor.id, goal)
            if goal.aim != "boost" and mentions(name, [self.name(target.id)]):
                self.names["motive"] = name
        if any(change.path == f"factions.{target.id}.grudge" for change in event.changes):
            self.names["grudge"] = "yes"

    def note_rival(self, goal: Goal) -> None:
        """Another faction whose open goal is at odds with this one."""
        actor = self.after.factions[self.event.actor]
        for other in self.after.active() if goal.subject else ():
            for theirs in other.goals.values() if other.id not in (actor.id, *actor.allies) else ():
                is_rival = _are_at_odds(goal, theirs) and self.knows(other.id)
                if is_rival and (name := self.knowledge.goal_name(other.id, theirs)):
                    self.add("contested", rival=self.name(other.id), their_aim=name)
                    return

    def checked(self, move: str, won: int, lost: int = 0, /, **names: object) -> Beat:
        """`won` and `lost` are its weights."""
        assert isinstance(self.event, Checked)
        self.outcome = "won" if self.event.degree > 0 else "lost"
        weight = won if self.outcome == "won" else lost
        return self.operation(f"{move}.{self.outcome}", weight, **names)


def _are_at_odds(one: Goal, other: Goal) -> bool:
    """Both want to hold the same thing, or one would harm what the other wants."""
    harmful = sum(each.aim in ("reduce", "eliminate") for each in (one, other))
    is_opposed = harmful == 1 or one.aim == other.aim == "control"
    return is_opposed and fold(one.subject) == fold(other.subject)


def _totalled(roll: Roll, event: Checked) -> Roll:
    bonuses = {"Check": event.bonus, "Income": event.bonus, "Against": event.their_bonus}
    if roll.label not in bonuses:
        return roll
    bonus = bonuses[roll.label]
    dc = f" against DC {event.dc}" if roll.label == "Check" and event.dc else ""
    return roll._replace(note=f"{signed(bonus)} = {roll.result + bonus}{dc}")


def is_search(event: Event) -> bool:
    return isinstance(event, Spied) and event.search


@singledispatch
def beat_of(event: Event, it: Perception) -> Beat | None:
    """Each type of event registers its own. One that has none isn't perceived."""
    return None
