"""Faction sheets and the nation's sheet, as a GM types them."""

from collections.abc import Callable
from dataclasses import asdict, field
from typing import Annotated, ClassVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import Side, evolve
from zidara_journal.rules.schemas.sheets import BaseFactionSheet, BaseSheet, distinct, listed
from zidara_journal.rulesets.operations.board import (
    AIMS,
    MATCHING,
    OWN_SUBJECT,
    SCALES,
    Faction,
    Goal,
    Leader,
    Nation,
)
from zidara_journal.text.names import fold
from zidara_journal.text.yaml.fields import (
    Count,
    Flag,
    Many,
    Name,
    Number,
    Pairs,
    Separated,
    Text,
    Typed,
    between,
    one_of,
    schema,
)

ROLES = {
    **dict.fromkeys(("general", "grand diplomat", "high priest", "spymaster"), "Stability"),
    **dict.fromkeys(
        ("councilor", "councillor", "royal enforcer", "warden", "consort", "heir", "ruler"),
        "Loyalty",
    ),
    **dict.fromkeys(("magister", "marshal", "treasurer", "viceroy"), "Economy"),
}
FIGURES = ("power", "reputation", "resources", "size", "wp", "tension", "upkeep", "militant")
SECRECIES = ("open", "covert", "disguised")
# In gp: bought, and earned.
CAPITAL = {"goods": (20, 10), "influence": (30, 15), "labor": (20, 10), "magic": (100, 50)}
as_capital = one_of("a kind of capital", CAPITAL, {"labour": "labor"})

Aim = Annotated[str, one_of("an aim", AIMS)]
Scale = Annotated[str, one_of("a scale", SCALES)]
Secrecy = Annotated[str, one_of("a kind of secrecy", SECRECIES)]
NationAttribute = Annotated[str, one_of("an attribute of the nation", MATCHING)]
Level = Annotated[int, between(1, 20)]


@schema
class GoalLine(Typed):
    SPELLINGS: ClassVar = {"world": "then"}

    name: Text
    aim: Aim = "boost"
    scale: Scale = "group"
    subject: Text = ""
    dc: Count = 0
    needs: Count = 0
    gpp: Count = 0
    secret: Flag = False
    hidden: Flag = False
    then: Text = ""

    def goal(self) -> Goal:
        return Goal(**asdict(self))


@schema
class FactionSheet(BaseFactionSheet):
    SPELLINGS: ClassVar = BaseSheet.SPELLINGS | {"goal": "goals", "members": "size"}

    power: Number
    reputation: Number
    resources: Number
    size: Count
    wp: Count = 0
    tension: Count = 0
    upkeep: Count | None = None
    secrecy: Secrecy = "open"
    cover: Name = ""
    player: Flag = False
    alignment: Text = ""
    seat: Text = ""
    militant: Level = 1
    goals: Many[GoalLine] = ()
    queue: Many[GoalLine] = ()
    capital: Pairs[Count] = field(default_factory=dict)
    knows: Separated[Name] = ()

    def joining_order(self) -> tuple[int, str]:
        return ("open", "disguised", "covert").index(self.secrecy), self.cover


@schema
class LeaderLine(Typed):
    role: Name
    name: Text = ""
    bonus: Number = 0
    attribute: NationAttribute = ""
    hidden: Flag = False


@schema
class NationSheet(BaseSheet):
    settlements: Separated[Text] = ()
    leaders: Many[LeaderLine] = ()


def faction_from(sheet: FactionSheet, find: Callable[[str, str], str]) -> Faction:
    try:
        capital = {as_capital(kind): amount for kind, amount in sheet.capital.items()}
    except Refusal as refusal:
        raise refusal.under("capital") from None
    faction = Faction(
        **sheet.as_typed(*FIGURES, "secrecy", "cover", "player", "alignment", "seat"),
        goals=listed(line.goal() for line in distinct(sheet.goals, "goals")),
        queue=tuple(line.goal() for line in distinct(sheet.queue, "queue")),
        capital=capital,
        knows={find(name, "knows"): "yes" for name in sheet.knows},
    )
    for place, goal in enumerate(faction.queue):
        if goal.is_about(faction):
            raise Refusal(OWN_SUBJECT, "Name another.", ("queue", place, "subject"))
    return with_cover(faction, sheet.cover)


def with_cover(faction: Faction, stated: str) -> Faction:
    if stated and faction.secrecy == "open":
        what = "A cover does nothing for an open faction, whose true name is public."
        raise Refusal(what, "Add “secrecy: disguised”, or remove the cover.", ("cover",))
    if faction.secrecy == "disguised" and not faction.cover:
        what = "A disguised faction needs a cover: the name that others know it by."
        raise Refusal(what, "Add “cover:” and that name.", ("secrecy",))
    return faction


def party_from(sheet: NationSheet) -> Nation:
    leaders = []
    for place, line in enumerate(sheet.leaders):
        attribute = line.attribute or ROLES.get(fold(line.role))
        if not attribute:
            what = f"We don't know which attribute a {line.role} adds to."
            mend = "Add “attribute:” and Stability, Loyalty or Economy."
            raise Refusal(what, mend, ("leaders", place))
        leader = Leader(name=line.role, bonus=line.bonus, attribute=attribute, hidden=line.hidden)
        leaders.append(evolve(leader, aliases=(line.name,)) if line.name else leader)
    return Nation(**sheet.as_typed("settlements"), leaders=listed(leaders))


def after_edit(before: Side, after: Side) -> Side:
    """An upkeep that the GM has just typed is the cost from now on, with no savings taken off."""
    if isinstance(before, Faction) and isinstance(after, Faction) and before.upkeep != after.upkeep:
        return evolve(after, upkeep_saved=0)
    return after
