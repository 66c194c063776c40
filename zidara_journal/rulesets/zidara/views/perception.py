"""What any Zi'Dara event may have: dice, tags, a payer, a loss, and changes of Standing."""

from collections.abc import Iterator, Mapping
from functools import singledispatch
from typing import ClassVar

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import quoted, series
from zidara_journal.rules.views import perception
from zidara_journal.rules.views.beat import Beat
from zidara_journal.rules.views.pronouns import pronoun_of
from zidara_journal.rulesets.zidara.board import Board, Climb
from zidara_journal.rulesets.zidara.events import Loss, Played
from zidara_journal.text.names import mentions

DIE_LABELS = {"own": "Roll", "d2": "Foe or friend", "d12": "What it does", "d6": "Move"}


class Perception(perception.Perception[Board]):
    ROLES: ClassVar[Mapping[str, str]] = {
        "members": "member",
        "people": "contact",
        "resources": "thing",
        "tags": "tag",
    }
    # An event with an unknown faction isn't perceived at all.
    STRANGER = "the crew"

    def climb(self, id: str) -> Climb | None:
        """Makes it the subject, if the viewer may see it."""
        climb, name = self.item(id), self.item_name(id)
        if not (name and isinstance(climb, Climb)):
            return None
        self.subject = id
        self.names |= {"aim": name, "die": str(climb.die)}
        return climb

    def note_loss(self, event: Loss) -> None:
        lost, tag, how_low = event.lost, self.item_name(event.tag), ""
        if event.falls:
            lost = "falls"
        elif lost in ("power", "wealth"):
            self.names["fell_to"] = str(self.after.side(event.target).die(lost))
            self.wounds.append((event.target, f"recover.{lost}"))
            how_low = f".{self.names['fell_to']}"
        elif not (lost and tag):
            lost = "unseen"
        self.names |= {"loss": f"loss.{lost}{how_low}", "tag": tag}
        self.add(f"loss.{lost}")

    def note_motive(self) -> None:
        """An agenda of the actor's that names its target."""
        event = self.event
        for id in self.before.factions[event.actor].agendas if self.knows(event.target) else ():
            if mentions(name := self.item_name(id), [self.name(event.target)]):
                self.names["motive"] = name

    def played(self, kind: str, weight: int, dice: bool = True, /, **names: object) -> Beat:
        event = self.event
        if isinstance(event, Played):
            # A hidden tag shows in the size of the dice.
            if all(map(self.item_name, event.using)):
                self.rolls = self.dice(DIE_LABELS) if dice else ()
                self._note_tags(event)
            self._note_payer(event)
            for key in dict.fromkeys(event.overruled):
                self.add(f"overruled.{key}")
            if event.overruled and event.choices.get("take") == "nothing":
                self.add("nothing instead")
        self.note_standing()
        if event.actor == PARTY and self.part == "faction":
            self.part = "party"
        return self.beat(kind, weight, crew=self.name(PARTY), **names)

    def pronouns(self, beat: Beat) -> Iterator[tuple[str, str]]:
        """Of those whom it names. They are words, so the latest apply to the past as well."""
        now = self.viewer.now
        for id in beat.sides:
            if id in now.factions:
                faction, name = now.factions[id], self.name(id)
                yield name, pronoun_of(name, faction.pronoun, faction.face)
        for id, member in self.after.party.members.items() if PARTY in beat.sides else ():
            if (name := self.viewer.name_of(member)) in beat.names.values():
                yield name, pronoun_of(name, now.party.members.get(id, member).pronoun)

    def note_standing(self) -> None:
        moved: dict[str, list[str]] = {}
        for change in self.event.changes:
            if change.path.startswith("factions.") and change.path.endswith(".standing"):
                id = change.path.split(".")[1]
                old, new = (each.factions[id].standing for each in (self.before, self.after))
                if self.knows(id) and self.known_as(self.before, id):
                    way = "rose" if new > old else "fell"
                    moved.setdefault(f"standing.{way}.{new}", []).append(id)
        for kind, ids in moved.items():
            self.turned += ids
            sides, rung = series(map(self.name, ids)), kind.rpartition(".")[2]
            self.add(kind, 5, side=sides, standing=rung, crew=self.name(PARTY))

    def _note_tags(self, event: Played) -> None:
        """A tag tells when its side won, with a roll that the die couldn't have shown without it."""
        held = {item.id for _, item in self.before.side(event.actor).items()} if event.using else ()
        for kind, ours in (("helped", True), ("resisted", False)):
            if tags := [self.involve(id) for id in event.using if (id in held) == ours]:
                rolls = [e for e in self.rolls if (e.label in ("Roll", "Reroll")) == ours]
                roll = rolls[-1 if ours else 0] if rolls else None
                is_high = roll and roll.result > max(roll.pool) - 2 * len(tags)
                told = is_high and (self.outcome == "lost") != ours
                holder = self.name(event.actor if ours else event.target)
                listed = series(map(quoted, tags))
                self.add(f"{kind}.told" if told else kind, tags=listed, edge=tags[0], holder=holder)

    def _note_payer(self, event: Played) -> None:
        payer = event.paid_by
        if payer and payer == event.actor and event.kind != "buy":
            self.add("spent")
        elif payer != event.actor and (payer == PARTY or self.knows(payer)):
            self.add("hired", 5 if payer == PARTY else 4, payer=self.name(payer))
            self.others.append(payer)


@singledispatch
def beat_of(event: Event, it: Perception) -> Beat | None:
    """Each type of event registers its own. One that has none isn't perceived."""
    return None


@beat_of.register
def _any_move(event: Played, it: Perception) -> Beat:
    """One that has no beat of its own is worded under its name."""
    return it.played(event.kind, 3)
