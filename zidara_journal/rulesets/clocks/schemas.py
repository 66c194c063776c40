"""The sheets, the plan and the settings, as a GM types them."""

import re
from collections.abc import Callable
from dataclasses import field
from typing import Annotated, Any, ClassVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import Clock, Item, evolve
from zidara_journal.rules.schemas.plan import BasePlan, BaseScene, ClockSize, MoveOrder
from zidara_journal.rules.schemas.settings import BaseSettings
from zidara_journal.rules.schemas.sheets import BaseFactionSheet, BaseSheet, distinct, listed
from zidara_journal.rulesets.clocks.board import BEST, STANDINGS, Force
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
    as_mapping,
    as_separated,
    as_text,
    between,
    one_of,
    schema,
)

OTHER_STANDINGS = {"war": "Enemy", "at war": "Enemy", "allies": "Ally", "allied": "Ally"}
# How far a clock is, within its name: “3/8”, “(3 of 8)”, “(8)”, “8 segments” or “8-clock”.
FIGURES = (
    r"[(\[]?(?:(?P<filled>\d+) ?(?:/|of) ?(?P<of>\d+)|(?P<size>\d+)"
    r"(?:[ -](?:segment|clock|part)s?|(?=[)\]])|(?<=: \d)$|(?<=: \d\d)$))[)\]]?"
)
SEQUEL = r"(?P<mark> [(%].*?)?(?:[,:]? then:? (?P<then>.+))?"
SHORTHANDS = (
    re.compile(rf"(?P<name>.+?)(?:[,:]| [-–—])? {FIGURES}{SEQUEL}"),
    re.compile(rf"{FIGURES}[,:]? (?!of )(?P<name>.+)"),
)


def as_standing(value: object) -> int:
    if re.fullmatch(r"[-+−]? ?\d+", as_text(value)):
        return between(-BEST, BEST)(value)
    return STANDINGS.index(one_of("a standing", STANDINGS, OTHER_STANDINGS)(value)) - BEST


def as_stats(value: object) -> dict[str, Any]:
    """Also as a line, such as “Tier 2, Hold strong”."""
    if isinstance(value, str | list):
        value = value.replace(";", ",").replace("=", ":") if isinstance(value, str) else value
        value = [
            ": ".join(each.rsplit(" ", 1)) if isinstance(each, str) and ":" not in each else each
            for each in as_separated(value)
        ]
    pairs = as_mapping(value)
    if not isinstance(pairs, dict):
        raise Refusal(
            "Each stat needs a name and a value.", "Write them as in “Tier: 2, Hold: strong”."
        )
    for name in (name for name in pairs if "." in name):
        raise Refusal(
            f"“{name}” has a full stop, which a stat's name can't.", "Leave it out.", (name,)
        )
    return pairs


def _four(value: object) -> object:
    if len(figures := as_separated(value)) != 4:
        mend = "Give the ticks for 1 to 3, for 4 or 5, for a 6 and for two, as in “[1, 2, 3, 5]”."
        raise Refusal("This needs four numbers.", mend)
    return figures


Standing = Annotated[int, as_standing]
Stats = Annotated[dict[str, Text], as_stats]


@schema
class Settings(BaseSettings):
    SELDOM_SET: ClassVar = (*BaseSettings.SELDOM_SET, "roll", "ticks", "slots")

    # The stat that says how many dice to roll. With none, it is a side's first number.
    roll: Text = ""
    ticks: Annotated[tuple[Annotated[int, between(0, 24)], ...], _four] = (1, 2, 3, 5)
    # How many moves the party has in a turn.
    slots: Annotated[int, between(0, 9)] = 2


@schema
class ClockLine(Typed):
    SPELLINGS: ClassVar = {
        **{"segments": "size", "ticks": "filled", "progress": "filled"},
        **{"clock": "name", "world": "then", "secret": "hidden"},
    }

    name: Text
    size: ClockSize = 6
    filled: Count = 0
    each: Number = 0
    then: Text = ""
    hidden: Flag = False

    @classmethod
    def from_text(cls, text: str) -> dict[str, str]:
        if not (found := next(filter(None, (e.fullmatch(text) for e in SHORTHANDS)), None)):
            return {"name": text}
        parts = found.groupdict("")
        name, size = parts["name"] + parts.get("mark", ""), parts["of"] or parts["size"]
        return {
            "name": name,
            "size": size,
            "filled": parts["filled"],
            "then": parts.get("then", ""),
        }


@schema
class MemberLine(Typed):
    name: Text
    hidden: Flag = False


@schema
class FactionSheet(BaseFactionSheet):
    SPELLINGS: ClassVar = BaseSheet.SPELLINGS | {"clock": "clocks", "wants": "want"}

    stats: Stats = field(default_factory=dict)
    clocks: Many[ClockLine] = ()
    standing: Standing = 0
    relations: Pairs[Standing] = field(default_factory=dict)


@schema
class PartySheet(BaseSheet):
    SPELLINGS: ClassVar = BaseSheet.SPELLINGS | {"clock": "clocks"}

    stats: Stats = field(default_factory=dict)
    clocks: Many[ClockLine] = ()
    members: Separated[MemberLine] = ()


@schema
class Order(MoveOrder):
    SPELLINGS: ClassVar = {"secret": "hidden", "roll": "stat"}

    faction: Name = ""
    move: Annotated[str, "party"] = "advance"
    clock: Text = ""
    target: Name = ""
    # The stat to roll, in place of the usual one.
    stat: Text = ""


@schema
class FactionOrder(Order):
    faction: Name
    move: Annotated[str, "factions"] = "advance"


@schema
class Scene(BaseScene):
    """A key that is none of these is the name of a stat that the side already has."""

    # With a sign, a number is added, and without one it is the new value.
    stats: Stats = field(default_factory=dict)
    own_stats: Stats = field(default_factory=dict)
    standing: Text = ""
    relations: Pairs[Standing] = field(default_factory=dict)
    broken: Flag = False
    join: FactionSheet | None = None

    @classmethod
    def tidy(cls, value: Any) -> Any:
        if isinstance(value, dict):
            known = {k: e for k, e in value.items() if cls.field_for(k) in cls.field_names()}
            others = {key: each for key, each in value.items() if key not in known}
            value = known | ({"own_stats": others} if others else {})
        return super().tidy(value)


@schema
class Plan(BasePlan):
    SPELLINGS: ClassVar = {"crew": "party", "scene": "scenes", "turn": "downtime"}

    scenes: Many[Scene] = ()
    factions: Many[FactionOrder] = ()
    party: Many[Order] = ()


def faction_from(sheet: FactionSheet, find: Callable[[str, str], str]) -> Force:
    relations = {find(name, "relations"): each for name, each in sheet.relations.items()}
    return Force(**sheet.as_typed("stats", "standing"), clocks=_clocks(sheet), relations=relations)


def party_from(sheet: PartySheet) -> Force:
    members = (Item(name=e.name, hidden=e.hidden) for e in distinct(sheet.members, "members"))
    return Force(**sheet.as_typed("stats"), clocks=_clocks(sheet), members=listed(members))


def after_edit(_: Force, after: Force) -> Force:
    """A clock that is made smaller than play has filled it is left one short of full."""
    for each in (each for each in after.clocks.values() if each.filled > each.size):
        after = after.holding("clocks", evolve(each, filled=each.size - 1))
    return after


def _clocks(sheet: FactionSheet | PartySheet) -> dict[str, Clock]:
    for place, line in enumerate(sheet.clocks):
        if line.filled > line.size:
            what = f"“{line.name}” has {line.size} segments, so {line.filled} can't be filled."
            raise Refusal(what, "Change “filled:” or “size:”.", ("clocks", place, "filled"))
    return listed(Clock(**vars(line)) for line in distinct(sheet.clocks, "clocks"))
