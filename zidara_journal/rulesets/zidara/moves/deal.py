"""Deal: against its face. A win raises Standing, trades favours, or buys a tag."""

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.move import Cost
from zidara_journal.rules.table import Pool
from zidara_journal.rulesets.zidara.board import Act
from zidara_journal.rulesets.zidara.contest import opposing
from zidara_journal.rulesets.zidara.dice import Standing
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.losses import (
    check_take,
    hand_over,
    stated_take,
    step_die,
    step_standing,
)
from zidara_journal.rulesets.zidara.moves.crew_roll import ROLL_KEYS, CrewRolled, RolledMove
from zidara_journal.rulesets.zidara.reminders import remind, settle
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder
from zidara_journal.text.names import fold

TERMS = ("standing", "favour", "favor")


class Dealt(CrewRolled):
    """Its terms are among its choices."""


class Deal(RolledMove):
    name = "deal"
    keys = ("target", "take", "target_using", *ROLL_KEYS)
    event = Dealt
    free_with = always_fits = "Friends at Court"

    def cost(self, now: Downtime, order: CrewOrder) -> Cost:
        price = 0 if fold(order.take) in ("", *TERMS) else 1
        return Cost(order.slots, order.bought + price)

    def check(self, now: Downtime, order: CrewOrder) -> None:
        super().check(now, order)
        faction = now.faction(order.target)
        check_take(faction, order, TERMS)
        if fold(order.take) == "standing" and faction.standing == Standing.ALLY:
            what = f"{faction.name} is an Ally, and its Standing can't rise."
            raise Refusal(what, "Take a favour or a tag.", ("take",))

    def against(self, now: Downtime, order: CrewOrder) -> tuple[dict[str, Pool], list[str]]:
        faction = now.faction(order.target)
        dice, tags = opposing(faction, order, faction.face_challenge(), self.name)
        return {"face": dice}, tags

    def resolve(self, act: Act, now: Downtime, order: CrewOrder) -> Dealt:
        turn, id = act.turn, act.target
        faction = turn.board.factions[id]
        stated = stated_take(faction, order.take).replace("favor", "favour")
        for_sale = {tag.name: tag for tag in faction.tags.values()}
        event = self.roll(act, now, order, Dealt())
        if not event.beat:
            remind(turn, "price", id)
            return event
        settle(turn, *turn.board.reminded("price", id))
        options = {"standing": "Its Standing goes up one", "favour": "A favour for a favour"}
        if faction.standing == Standing.ALLY:
            del options["standing"]
        if turn.board.party.can_spend():
            options |= {name: f"{name}, for a step of Wealth" for name in for_sale}
        terms = act.choose("take", "What is the deal?", options, stated)
        if terms == "standing":
            step_standing(turn, id, 1)
        elif terms == "favour":
            remind(turn, "favour due", id)
            remind(turn, "favour", id)
        else:
            step_die(turn, PARTY, "wealth", -1)
            hand_over(turn, for_sale[terms], id, PARTY)
            event = evolve(event, tag=for_sale[terms].id)
        return event
