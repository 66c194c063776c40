"""Faction sheets and the party sheet, as a GM types them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import field
from typing import Annotated, ClassVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.schemas.sheets import BaseFactionSheet, BaseSheet, distinct, listed
from zidara_journal.rulesets.zidara.board import (
    MOST_AGENDAS,
    Climb,
    Crew,
    Faction,
    ForceT,
    Member,
    Tag,
    names_a_thing,
)
from zidara_journal.rulesets.zidara.dice import D2, D4, Standing, TypedDie, TypedStanding
from zidara_journal.text.yaml.fields import (
    Flag,
    Many,
    Name,
    Pairs,
    Separated,
    Text,
    Typed,
    between,
    one_of,
    schema,
)

FACTION_FITS = ("advance", "attack", "defend", "deal")
CREW_FITS = ("defend", "interfere", "strike", "deal", "goal", "project", "aspiration")
FITS = ("advance", "attack", *CREW_FITS)
Challenge = Annotated[int, between(1, 18)]


@schema
class TagLine(Typed):
    SPELLINGS: ClassVar = {"secret": "hidden"}

    name: Text
    fits: Separated[Annotated[str, one_of("a kind of roll", FITS, {"defence": "defend"})]] = ()
    thing: Flag = False
    hidden: Flag = False

    def tag(self) -> Tag:
        name = self.name.removeprefix("#")
        return Tag(
            name=name, fits=self.fits, thing=self.thing or names_a_thing(name), hidden=self.hidden
        )


@schema
class ClimbLine(Typed):
    SPELLINGS: ClassVar = {"at": "die", "secret": "hidden", "world": "then"}

    name: Text
    die: TypedDie = D2
    then: Text = ""
    hidden: Flag = False

    @classmethod
    def from_text(cls, text: str) -> dict[str, str]:
        """“Vane comes home, at d6”, and the like."""
        ending = (
            r"(?:[,:]? at (?=1?d)|, at |[,:] (?=1?d)| [-–—] (?=1?d)| \(?(?=1?d))(1?d? ?\d+)\)?\.?$"
        )
        found = re.search(ending, text, re.IGNORECASE)
        return {"name": text[: found.start()], "die": found[1]} if found else {"name": text}

    def climb(self) -> Climb:
        return Climb(name=self.name, die=self.die, then=self.then, hidden=self.hidden)


@schema
class QueueLine(ClimbLine):
    die: TypedDie = D4


@schema
class ProjectLine(ClimbLine):
    target: Name = ""
    take: Name = ""
    gives: Text = ""

    def climb(self) -> Climb:
        return evolve(super().climb(), target=self.target, take=self.take, gives=self.gives)


@schema
class MemberLine(Typed):
    SPELLINGS: ClassVar = {"pronouns": "pronoun"}

    name: Text
    pronoun: Text = ""
    resolve: Annotated[int, between(0, 20)] = 2
    aspiration: ClimbLine | None = None
    hidden: Flag = False

    def member(self) -> Member:
        return Member(
            name=self.name, pronoun=self.pronoun, resolve=self.resolve, hidden=self.hidden
        )


@schema
class FactionSheet(BaseFactionSheet):
    SPELLINGS: ClassVar = BaseSheet.SPELLINGS | {
        "agenda": "agendas",
        "pronouns": "pronoun",
        "tag": "tags",
        "wants": "want",
    }

    power: TypedDie
    wealth: TypedDie
    agendas: Many[ClimbLine] = ()
    queue: Many[QueueLine] = ()
    tags: Separated[TagLine] = ()
    challenge: Challenge = 0
    pronoun: Text = ""
    standing: TypedStanding = Standing.NEUTRAL
    relations: Pairs[TypedStanding] = field(default_factory=dict)


@schema
class PartySheet(BaseSheet):
    SPELLINGS: ClassVar = BaseSheet.SPELLINGS | {
        "tag": "tags",
        "reputation": "reputations",
        "party_resources": "resources",
        "relies_on": "people",
        "project": "projects",
    }

    power: TypedDie = D4
    wealth: TypedDie = D4
    tags: Separated[TagLine] = ()
    reputations: Separated[TagLine] = ()
    resources: Many[TagLine] = ()
    people: Many[TagLine] = ()
    goal: ClimbLine | None = None
    projects: Many[ProjectLine] = ()
    members: Separated[MemberLine] = ()


def faction_from(sheet: FactionSheet, find: Callable[[str, str], str]) -> Faction:
    faction = Faction(
        **sheet.as_typed("power", "wealth", "challenge", "pronoun", "standing"),
        full_power=sheet.power,
        full_wealth=sheet.wealth,
        tags=_tags(sheet.tags, "tags"),
        agendas=listed(line.climb() for line in distinct(sheet.agendas, "agendas")),
        queue=tuple(line.climb() for line in distinct(sheet.queue, "queue")),
        relations={find(name, "relations"): each for name, each in sheet.relations.items()},
    )
    return _within_limits(faction)


def party_from(sheet: PartySheet) -> Crew:
    members = distinct(sheet.members, "members")
    aspirations = [
        evolve(
            each.aspiration.climb(), member=each.name, hidden=each.hidden or each.aspiration.hidden
        )
        for each in members
        if each.aspiration
    ]
    return Crew(
        **sheet.as_typed("power", "wealth"),
        full_power=sheet.power,
        full_wealth=sheet.wealth,
        tags=_tags(sheet.tags, "tags"),
        reputations=_tags(sheet.reputations, "reputations"),
        resources=_tags(sheet.resources, "resources"),
        people=_tags(sheet.people, "people"),
        goals=listed([sheet.goal.climb()] if sheet.goal else []),
        projects=listed(line.climb() for line in distinct(sheet.projects, "projects")),
        aspirations=listed(aspirations),
        members=listed(each.member() for each in members),
    )


def after_edit(before: ForceT, after: ForceT) -> ForceT:
    """A sheet that only catches up with the board doesn't move where the faction started."""
    if before.power == after.power:
        after = evolve(after, full_power=before.full_power)
    if before.wealth == after.wealth:
        after = evolve(after, full_wealth=before.full_wealth)
    if isinstance(after, Crew) and len(after.goals) > 1:
        *_, newest = after.goals.values()
        return after.with_held("goals", {newest.id: newest})
    return _within_limits(after)


def _within_limits(force: ForceT) -> ForceT:
    if isinstance(force, Faction) and len(force.agendas) > MOST_AGENDAS:
        names = ", ".join(f"“{agenda.name}”" for agenda in force.agendas.values())
        what = f"A faction has two agendas at most, and this would give it {names}."
        mend = "Remove one here. One that it took up in play is dropped by a scene."
        raise Refusal(what, mend, ("agendas",))
    return force


def _tags(lines: Iterable[TagLine], key: str) -> dict[str, Tag]:
    return listed(line.tag() for line in distinct(lines, key))
