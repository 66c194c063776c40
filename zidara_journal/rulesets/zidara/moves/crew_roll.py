"""The crew's moves that are rolled: its dice, rerolls for Resolve, and a tie for Wealth."""

from abc import abstractmethod
from collections import Counter
from typing import ClassVar, TypeVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.table import Pool
from zidara_journal.rulesets.zidara.board import Act, Board
from zidara_journal.rulesets.zidara.contest import Contest, check_tags, fitting
from zidara_journal.rulesets.zidara.dice import pool
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.events import Loss
from zidara_journal.rulesets.zidara.losses import step_die
from zidara_journal.rulesets.zidara.moves.crew_move import CrewMove
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder
from zidara_journal.text.names import fold

ROLL_KEYS = ("by", "using", "reroll", "tie")


class CrewRolled(Loss):
    # The opposing dice that it beat, by name.
    beat: tuple[str, ...] = ()
    slots: int = 0
    by: str = ""
    rerolls: tuple[str, ...] = ()
    tie: bool = False


RolledT = TypeVar("RolledT", bound=CrewRolled)


class RolledMove(CrewMove):
    most_slots = 2
    # A crew tag that fits it whatever the plan says.
    always_fits: ClassVar[str] = ""

    @abstractmethod
    def against(self, now: Downtime, order: CrewOrder) -> tuple[dict[str, Pool], list[str]]:
        """The opposing dice by name, and the tags that add to them."""

    def contest(self, now: Downtime, order: CrewOrder) -> Contest:
        crew = now.board.party
        if order.by:
            tags, steps = [], 1 + len(set(map(fold, order.using or ())))
        else:
            always = [id for id, e in crew.tags.items() if fold(e.name) == fold(self.always_fits)]
            tags = list(dict.fromkeys(fitting(crew, order.using, self.name) + always))
            steps = crew.power // 2 + len(tags)
        against, theirs = self.against(now, order)
        return Contest(pool(steps * max(order.slots, 1)), against, tags + theirs)

    def check(self, now: Downtime, order: CrewOrder) -> None:
        crew = now.board.party
        if not order.by:
            check_tags(order.using, crew, "using")
        if order.target:
            check_tags(order.target_using, now.board.side(order.target), "target_using")
        for id, count in Counter(order.reroll).items():
            if count > sum(each.resolve for each in crew.members.values() if id in ("", each.id)):
                what = "A reroll costs 1 Resolve, and there isn't enough."
                mend = "List the members and their Resolve on the party sheet."
                raise Refusal(what, mend, ("reroll",))

    def roll(self, act: Act, now: Downtime, order: CrewOrder, event: RolledT) -> RolledT:
        """Adds to `event` how the roll went."""
        contest, members = self.contest(now, order), now.board.party.members
        own = act.roll("own", contest.own)
        theirs = {name: act.roll(name, dice) for name, dice in contest.against.items()}
        # A tie can't be bought with the Wealth that a win will need.
        kept = self.cost(now, order).wealth - order.bought
        rerolls, wanted, answer = [], list(order.reroll), ""
        while own <= max(theirs.values()):
            can_tie = own in theirs.values() and now.board.party.can_spend(1 + kept)
            answer = _second_thoughts(act, now, order, wanted, (own, theirs), can_tie)
            if answer in ("stand", "tie"):
                break
            who = next(id for id in now.can_reroll() if members[id].name == answer)
            if who in wanted or "" in wanted:
                wanted.remove(who if who in wanted else "")
            now.rerolled.append(who)
            rerolls.append(who)
            own = act.roll("reroll", contest.own)
        tie = answer == "tie"
        if tie:
            step_die(act.turn, PARTY, "wealth", -1)
        beat = tuple(name for name, each in theirs.items() if own > each or (tie and own == each))
        return evolve(
            event,
            beat=beat,
            slots=order.slots,
            by=next((id for id, each in members.items() if each.name == order.by), ""),
            using=tuple(contest.tags),
            rerolls=tuple(rerolls),
            tie=tie,
        )


def _second_thoughts(
    act: Act,
    now: Downtime,
    order: CrewOrder,
    wanted: list[str],
    rolled: tuple[int, dict[str, int]],
    can_tie: bool,
) -> str:
    """“stand”, “tie”, or the name of the member who spends Resolve."""
    (own, theirs), members, able = rolled, now.board.party.members, now.can_reroll()
    options = {"stand": "Let it stand"}
    if can_tie:
        options["tie"] = "Take the tie, for a step of Wealth"
    for name in (members[id].name for id in able):
        options[name] = f"Roll again: {name} spends 1 Resolve"
    if len(options) == 1:
        return "stand"
    who = next((id or able[0] for id in wanted if able and id in (*able, "")), "")
    default = "stand"
    if able and act.has_typed("reroll"):
        default = members[who or able[0]].name
    elif order.tie and "tie" in options:
        default = "tie"
    elif who and own <= min(theirs.values()):
        default = members[who].name
    against = " and ".join(f"{name} {result}" for name, result in theirs.items())
    return act.choose("then", f"The crew rolled {own} against {against}.", options, default=default)


def out_of_reach(board: Board, order: CrewOrder) -> Refusal | None:
    """The rule for going at a bigger faction."""
    faction, crew = board.factions[order.target], board.party
    if faction.power > crew.power and order.slots < 2:
        what = f"{faction.name} has Power {faction.power} to the crew's {crew.power}"
        rule = "and a bigger faction's Power can be rolled against only with both slots."
        mend = "Add “slots: 2”, or go at its agenda, its face or its people (“people: true”)."
        return Refusal(f"{what}, {rule}", mend, ("slots",))
    return None
