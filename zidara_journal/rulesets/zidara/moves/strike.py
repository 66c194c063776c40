"""Strike: against its Power, or its people. Standing drops, and a loss brings it on the crew."""

from collections.abc import Iterable
from functools import partial

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.table import Pool
from zidara_journal.rulesets.zidara.board import Act
from zidara_journal.rulesets.zidara.contest import opposing
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.losses import (
    DICE_NAMES,
    check_loss,
    choose_loss,
    fall,
    step_standing,
    suffer,
)
from zidara_journal.rulesets.zidara.moves.crew_roll import (
    ROLL_KEYS,
    CrewRolled,
    RolledMove,
    out_of_reach,
)
from zidara_journal.rulesets.zidara.moves.move_on_the_crew import MoveOnTheCrew
from zidara_journal.rulesets.zidara.reminders import remind
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder


class Struck(CrewRolled):
    people: bool = False


class Strike(RolledMove):
    name = "strike"
    keys = ("target", "take", "people", "breaks", "world", "target_using", *ROLL_KEYS)
    event = Struck
    always_fits = "Muscle"

    def candidates(self, now: Downtime, order: CrewOrder) -> Iterable[CrewOrder]:
        return order, evolve(order, people=True)

    def on_handouts(self, now: Downtime, order: CrewOrder) -> bool:
        faction = now.faction(order.target)
        return not order.people or (bool(faction.tags) and faction.power > now.board.party.power)

    def check(self, now: Downtime, order: CrewOrder) -> None:
        super().check(now, order)
        check_loss(now.faction(order.target), order, () if order.people else DICE_NAMES)

    def why_not(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        return None if order.people else out_of_reach(now.board, order)

    def title(self, now: Downtime, order: CrewOrder) -> str:
        return "Strike its people" if order.people else "Strike"

    def against(self, now: Downtime, order: CrewOrder) -> tuple[dict[str, Pool], list[str]]:
        faction = now.faction(order.target)
        dice, tags = opposing(faction, order, faction.power // 2)
        return {"people" if order.people else "power": dice}, tags

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> Struck:
        turn, id = act.turn, act.target
        event = self.roll(act, now, order, Struck(people=order.people))
        step_standing(turn, id, -1)
        turn.put(evolve(turn.board.factions[id], struck=True))
        if event.beat:
            event = suffer(act, choose_loss(act, order, () if order.people else DICE_NAMES), event)
        elif own := [n for n in now.pending(id) if not now.moves[n].payer]:
            turn.excuse(now.moves[own[0]])
            now.moves[own[0]] = evolve(now.moves[own[0]], move=MoveOnTheCrew.name, target="")
        else:
            remind(turn, "owed move", id)
        if event.falls:
            turn.sequels.append(partial(fall, turn, id, PARTY, order))
        return event
