"""What every move of the crew's has in common: its slots, and what pays for them."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import in_words
from zidara_journal.rules.move import Cost, Move
from zidara_journal.rules.turn import stem_of
from zidara_journal.rules.views.display import Odds
from zidara_journal.rulesets.zidara.board import Board
from zidara_journal.rulesets.zidara.contest import Contest, contest_odds
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.events import Played
from zidara_journal.rulesets.zidara.losses import step_die
from zidara_journal.rulesets.zidara.schemas.plan import CrewOrder
from zidara_journal.text.names import find, fold, lookup
from zidara_journal.text.slugs import slug


class CrewMove(Move[Board, Downtime, CrewOrder]):
    event: ClassVar[type[Event]] = Played
    most_slots: ClassVar[int] = 1
    # The crew tag that gives one of these a downtime, without a slot.
    free_with: ClassVar[str] = ""
    # What beating each opposing die does, where that is more than “win”.
    wins: ClassVar[Mapping[str, str]] = {}

    def stem(self, now: Downtime, order: CrewOrder) -> str:
        return stem_of(PARTY, self.name, order.target, slug(fold(order.person)))

    def on_handouts(self, now: Downtime, order: CrewOrder) -> bool:
        """Whether it earns a line in the short list of what is open to the players."""
        return True

    def contest(self, now: Downtime, order: CrewOrder) -> Contest | None:
        return None

    def cost(self, now: Downtime, order: CrewOrder) -> Cost:
        return Cost(order.slots, order.bought)

    def odds(self, now: Downtime, order: CrewOrder) -> Odds:
        return self.titled_odds(now, order, self.title(now, order), bool(now.can_reroll()))

    def titled_odds(self, now: Downtime, order: CrewOrder, title: str, reroll: bool) -> Odds:
        title += ", free" if order.free else ", both slots" if order.slots == 2 else ""
        contest = self.contest(now, order)
        return contest_odds(order.target or PARTY, title, contest, self.wins, reroll)

    def open_orders(self, now: Downtime) -> Iterator[CrewOrder]:
        """Its candidates, on each faction that it could be aimed at and with each count of slots."""
        for target in [each.id for each in now.board.active()] if "target" in self.keys else [""]:
            for order in self.candidates(now, CrewOrder(move=self.name, target=target)):
                yield from (evolve(order, slots=n) for n in range(1, self.most_slots + 1))
                if self.free_with or not self.most_slots:
                    yield evolve(order, slots=0, free=bool(self.free_with))

    def with_ids(self, board: Board, order: CrewOrder) -> CrewOrder:
        """Factions and givers become ids. A move that needs no slot takes none."""
        members = board.party.members
        on_a_faction = "target" in self.keys
        free = order.free or bool(self.free_with and not self.most_slots)
        slots = max(order.slots, len(order.given) + order.bought)
        anyone = [name for name in order.reroll if fold(name) in ("true", "yes")]
        return evolve(
            order,
            target=find(order.target, board.factions, "faction", "target") if on_a_faction else "",
            given=tuple(find(name, members, "member", "given") for name in order.given),
            reroll=tuple(
                "" if name in anyone else find(name, members, "member", "reroll")
                for name in order.reroll
                if fold(name) not in ("false", "no")
            ),
            by=order.by and members[find(order.by, members, "member", "by")].name,
            member=order.member and members[find(order.member, members, "member", "member")].name,
            free=free,
            slots=0 if (free or not self.most_slots) and order.slots < 2 else slots,
        )

    def refusal(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        """The rules for every move, and then its own."""
        if refusal := self._why_no_slots(now, order) or self._why_unpaid(now, order):
            return refusal
        if order.target and (faction := now.faction(order.target)).ended:
            return faction.gone("Name another.", "target")
        return self.why_not(now, order)

    def spend(self, now: Downtime, order: CrewOrder) -> None:
        now.party_slots -= order.party_slots
        now.given += order.given
        if order.free:
            now.free_moves.add(self.name)
        if order.bought:
            step_die(now.turn, PARTY, "wealth", -order.bought)

    def make(self, now: Downtime, order: CrewOrder) -> None:
        act = now.turn.begin_move(self.name, PARTY, order.target, order, self.stem(now, order))
        self.spend(now, order)
        event = self.resolve(act, now, order)
        act.end(evolve(event, overruled=act.overruled) if isinstance(event, Played) else event)
        now.turn.play_sequels()

    def _why_no_slots(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        crew = now.board.party
        at = ("slots",)
        if order.free or not self.most_slots:
            if order.slots or order.given or order.bought:
                return Refusal("This move takes no slot.", "Remove its slots.", at)
        elif not 1 <= order.slots <= self.most_slots:
            what = "A move that is rolled takes one slot or two, and any other takes one."
            return Refusal(what, "Change “slots”.", at)
        if order.party_slots > now.party_slots:
            mend = "Drop a move, or add a personal slot (“given: a member”) or a bought one (“bought: 1”)."
            slots = in_words(now.settings.slots, "party slot")
            return Refusal(f"The crew has {slots}, and this goes past them.", mend, at)
        for id in order.given:
            if now.given.count(id) + order.given.count(id) > now.settings.personal_slots:
                slots = in_words(now.settings.personal_slots, "personal slot")
                what = f"{crew.members[id].name} has only {slots} to give."
                return Refusal(what, "Ask another member.", ("given",))
        return None

    def _why_unpaid(self, now: Downtime, order: CrewOrder) -> Refusal | None:
        crew = now.board.party
        if not crew.can_spend(self.cost(now, order).wealth):
            what = f"The crew's Wealth is {crew.wealth}, and it can't be spent below d2."
            key = "bought" if order.bought else "take"
            return Refusal(what, "Rebuild it first, or spend less.", (key,))
        if not order.free:
            return None
        tag, mend = self.free_with, "Spend a slot on a move instead."
        if not tag:
            return Refusal("No tag makes this move free.", mend, ("free",))
        if not lookup(tag, crew.tags):
            return Refusal(f"This is free only with the tag {tag}.", mend, ("free",))
        if order.move in now.free_moves:
            return Refusal(f"{tag} gives one free move a downtime.", "Spend a slot.", ("free",))
        return None
