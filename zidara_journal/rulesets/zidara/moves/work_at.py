"""The Goal, a project or an Aspiration: against its own die. On a win it climbs one."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.grammar import quoted
from zidara_journal.rules.table import Pool
from zidara_journal.rules.turn import stem_of
from zidara_journal.rulesets.zidara.board import Act, Climb, Crew
from zidara_journal.rulesets.zidara.climbs import check_goal_picks, check_project, climb_up
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.moves.crew_roll import ROLL_KEYS, CrewRolled, RolledMove
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder
from zidara_journal.text.names import called, find, fold
from zidara_journal.text.slugs import slug


class WorkedAt(CrewRolled):
    climb: str = ""


class WorkAt(RolledMove):
    event = WorkedAt
    verb: ClassVar[str]
    # The key that says which one.
    which: ClassVar[str] = "move"

    @abstractmethod
    def climb(self, crew: Crew, order: CrewOrder) -> Climb | None: ...

    def stem(self, now: Downtime, order: CrewOrder) -> str:
        crew = now.opening.party
        climb = self.climb(crew, order) if len(crew.climbs_in(f"{self.name}s")) > 1 else None
        return stem_of(PARTY, self.name, slug(fold(climb.member or climb.name)) if climb else "")

    def why_not(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        if self.climb(now.board.party, order):
            return None
        mend = "Write it on the party sheet, or say which with “project:” or “member:”."
        return Refusal(f"The crew has no such {self.name} to work at.", mend, (self.which,))

    def title(self, now: Downtime, order: CrewOrder) -> str:
        climb = self.climb(now.board.party, order)
        return f"{self.verb} {quoted(climb.name) if climb else self.name}"

    def against(self, now: Downtime, order: CrewOrder) -> tuple[dict[str, Pool], list[str]]:
        climb = self.climb(now.board.party, order)
        return {self.name: (int(climb.die),)} if climb else {}, []

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> WorkedAt:
        turn, place, climb = act.turn, f"{self.name}s", self.climb(now.board.party, order)
        assert climb is not None
        event = self.roll(act, now, order, WorkedAt(climb=climb.id))
        if event.beat:
            climb_up(turn, PARTY, place, climb, order)
        return event


class Goal(WorkAt):
    name, verb = "goal", "Chase"
    spellings = ("chase",)
    keys = ("world", "reputation", "next", "picks", *ROLL_KEYS)

    def climb(self, crew: Crew, order: CrewOrder) -> Climb | None:
        return next(iter(crew.goals.values()), None)

    def check(self, now: Downtime, order: CrewOrder) -> None:
        super().check(now, order)
        check_goal_picks(now.board.party, order.picks)


class Project(WorkAt):
    name, verb, which = "project", "Work at", "project"
    spellings = ("push",)
    keys = ("project", "world", *ROLL_KEYS)

    def candidates(self, now: Downtime, order: CrewOrder) -> Iterable[CrewOrder]:
        return (evolve(order, project=each.name) for each in now.board.party.projects.values())

    def climb(self, crew: Crew, order: CrewOrder) -> Climb | None:
        if order.project or len(crew.projects) > 1:
            return called(order.project, crew.projects)
        return next(iter(crew.projects.values()), None)

    def check(self, now: Downtime, order: CrewOrder) -> None:
        super().check(now, order)
        if order.project:
            find(order.project, now.board.party.projects, "project", "project")
        if project := self.climb(now.board.party, order):
            check_project(now.board, project)


class Aspiration(WorkAt):
    name, verb, which = "aspiration", "Support", "member"
    spellings = ("support",)
    keys = ("member", "world", *ROLL_KEYS)

    def candidates(self, now: Downtime, order: CrewOrder) -> Iterable[CrewOrder]:
        crew = now.board.party
        hopeful = (each.member for each in crew.aspirations.values())
        return (evolve(order, member=name) for name in hopeful if called(name, crew.members))

    def climb(self, crew: Crew, order: CrewOrder) -> Climb | None:
        whose, every = fold(order.member or order.by), crew.aspirations.values()
        return next((each for each in every if fold(each.member) == whose), None)
