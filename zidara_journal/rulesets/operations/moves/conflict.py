"""Faction Conflict."""

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import evolve
from zidara_journal.rules.views.display import Chance, Odds
from zidara_journal.rulesets.operations.board import Act, Faction, Feud
from zidara_journal.rulesets.operations.checks import D20, Checked
from zidara_journal.rulesets.operations.effects import add, boost, provoke
from zidara_journal.rulesets.operations.moves import battle
from zidara_journal.rulesets.operations.moves.operation import Operation, Phase
from zidara_journal.rulesets.operations.schemas.orders import Order
from zidara_journal.text.names import called, fold


class Fought(Checked):
    acr: tuple[int, ...] = ()
    rounds: int = 0
    dead: int = 0
    their_dead: int = 0
    feud: str = ""


class FactionConflict(Operation):
    name, event, active, spellings = "faction conflict", Fought, True, ("conflict",)
    keys, needs_target = ("target", "winner", "settlement", "lethal", "target_lethal"), True
    opposed = True

    def check(self, now: Phase, order: Order) -> None:
        places = now.board.party.settlements
        if order.settlement and places and fold(order.settlement) not in map(fold, places):
            what = f"The nation has no settlement called “{order.settlement}”."
            raise Refusal(what, suggest(order.settlement, places), ("settlement",))
        if order.winner and (order.lethal or order.target_lethal):
            what = "With a winner given, no battle is rolled to say how many die."
            mend = "Remove this, and record the losses in a scene, with “size:”."
            raise Refusal(what, mend, ("lethal",))
        if order.winner not in ("", order.faction, order.target):
            what = "The winner has to be one of the two sides."
            raise Refusal(what, "Name one of them.", ("winner",))

    def attempt_price(self, now: Phase, order: Order) -> int:
        return battle.army_cost(now.faction(order.faction), now.settings)

    def odds(self, now: Phase, order: Order) -> Odds:
        title = self.title(now, order)
        if order.winner:
            return Odds(order.faction, title)
        acr = battle.ratings(now.faction(order.faction), now.faction(order.target))
        chance = Chance("win", battle.chance_to_win(acr))
        return Odds(order.faction, title, f"ACR {acr[0]} against {acr[1]}", (chance,))

    def effect(self, act: Act, now: Phase, order: Order, degree: int) -> Checked:
        at_the_table = Fought(degree=1 if order.winner == order.faction else -1)
        event = at_the_table if order.winner else _battle(act, now, order)
        sides = order.faction, order.target
        winner, loser = sides if event.degree > 0 else sides[::-1]
        boost(act.turn, winner, "victory-reputation", 2)
        act.turn.put(evolve(now.faction(loser), reputation=now.faction(loser).reputation - 1))
        provoke(act.turn, *sides)
        feud = _feud(now, order)
        act.turn.put(now.board.party.holding("feuds", feud))
        return evolve(event, feud=feud.id)


def _battle(act: Act, now: Phase, order: Order) -> Fought:
    attacker, target = now.faction(order.faction), now.faction(order.target)
    acr = battle.ratings(attacker, target)
    result = battle.fight(acr, lambda purpose: act.roll(purpose, D20))

    def killed(faction: Faction, wounds: int) -> int:
        dead = faction.size * wounds * now.settings.lethal_losses // 10_000
        add(act.turn, faction.id, size=-dead)
        return dead

    return Fought(
        degree=1 if result.attacker_won else -1,
        acr=acr,
        rounds=result.rounds,
        dead=killed(attacker, result.wounds[0]) if order.target_lethal else 0,
        their_dead=killed(target, result.wounds[1]) if order.lethal else 0,
    )


def _feud(now: Phase, order: Order) -> Feud:
    nation, target = now.board.party, now.faction(order.target)
    # A seat that players don't know of mustn't turn up on the nation's sheet.
    seat = "" if target.concealed and target.seat not in nation.settlements else target.seat
    place = order.settlement or seat or next(iter(nation.settlements), nation.name)
    secret = order.hidden or now.faction(order.faction).hidden or target.hidden
    if known := called(place, nation.feuds):
        return evolve(known, count=known.count + 1, hidden=known.hidden and secret)
    return Feud(id=now.turn.fresh_id(), name=place, since=now.turn.number, hidden=secret)
