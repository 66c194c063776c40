"""Attack: its Power against a rival's. On a win the rival loses a tag, or a step of a die."""

from collections.abc import Iterable
from functools import partial

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.grammar import mid
from zidara_journal.rulesets.zidara.board import Act, Board
from zidara_journal.rulesets.zidara.climbs import worst_rival
from zidara_journal.rulesets.zidara.contest import Contest, check_tags, opposing
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.events import Loss
from zidara_journal.rulesets.zidara.losses import DICE_NAMES, check_loss, choose_loss, fall, suffer
from zidara_journal.rulesets.zidara.moves.faction_move import FactionMove, own_dice, wins
from zidara_journal.rulesets.zidara.schemas.plan import FactionOrder


class Attacked(Loss):
    won: bool = False


class Attack(FactionMove):
    name = "attack"
    keys = ("target", "using", "target_using", "take", "breaks", "world")
    event = Attacked
    faces = (4,)

    def candidates(self, now: Downtime, order: FactionOrder) -> Iterable[FactionOrder]:
        own = now.faction(order.faction)
        met = {own.at_war, own.last_attacker, *own.relations}
        known = (id for id, side in now.board.sides().items() if id in met or not side.hidden)
        return (evolve(order, target=id) for id in known)

    def aimed(self, board: Board, order: FactionOrder) -> FactionOrder:
        faction = board.factions[order.faction]
        return evolve(order, target=order.target or faction.at_war or worst_rival(board, faction))

    def check(self, now: Downtime, order: FactionOrder) -> None:
        if order.paid_by and not order.target:
            what = "Whoever pays for an Attack says where it goes."
            raise Refusal(what, "Add “target:”.", ("move",))
        target = now.board.side(self.aimed(now.opening, order).target)
        check_tags(order.target_using, target, "target_using")
        check_loss(target, order, DICE_NAMES)

    def title(self, now: Downtime, order: FactionOrder) -> str:
        return f"Attack {mid(now.board.side(order.target).name)}"

    def contest(self, now: Downtime, order: FactionOrder) -> Contest:
        own, tags = own_dice(now.faction(order.faction), order)
        target = now.board.side(order.target)
        theirs, their_tags = opposing(target, order, target.power // 2)
        return Contest(own, {"power": theirs}, tags + their_tags)

    def resolve(self, act: Act, now: Downtime, order: FactionOrder) -> Attacked:
        turn, contest = act.turn, self.contest(now, order)
        won = wins(act, contest, turn.board.side(act.target).hidden)
        if act.target != PARTY:
            turn.put(evolve(turn.board.factions[act.target], last_attacker=act.actor))
        event = Attacked(won=won, using=tuple(contest.tags))
        if won:
            event = suffer(act, choose_loss(act, order), event)
        if event.falls:
            by = PARTY if order.paid_by == PARTY else act.actor
            turn.sequels.append(partial(fall, turn, act.target, by, order))
        return event
