"""Gathering a beat: what every ruleset's events need, and scenes' shared effects."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import ClassVar, Generic

from zidara_journal.rules.board import PARTY, B, Item, Side
from zidara_journal.rules.events import Edited, Event, Joined, Left, ScenePlayed
from zidara_journal.rules.grammar import quoted, series
from zidara_journal.rules.table import read_roll
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rules.views.beat import Beat, Concern, Detail
from zidara_journal.rules.views.display import Roll
from zidara_journal.rules.views.pronouns import key_for
from zidara_journal.rules.views.viewer import Viewer


def die_label(purpose: str, labels: Mapping[str, str]) -> str:
    name = purpose.split()[0]
    return labels.get(name, name.replace("_", " ").capitalize())


class Perception(Generic[B]):
    """One event before one viewer. Note what they can tell of it, and then take the `beat`."""

    # What the items in each of a side's fields are, to the notes that they name.
    ROLES: ClassVar[Mapping[str, str]] = {}
    STRANGER: ClassVar[str] = "persons unknown"

    def __init__(self, step: Step[B], number: int, viewer: Viewer[B]) -> None:
        self.event, self.before, self.after = step.event, step.before, step.after
        self.number, self.viewer, self.say = number, viewer, viewer.say
        self.part, self.subject, self.outcome = "faction", "", ""
        self.hostile = self.harms = False
        self.at_us = step.event.target == PARTY
        self.rolls: tuple[Roll, ...] = ()
        self.rounds: list[tuple[Detail, ...]] = []
        self.names: dict[str, str] = {}
        self.details: list[Detail] = []
        self.concerns: list[Concern] = []
        self.others: list[str] = []
        self.turned: list[str] = []
        self.wounds: list[tuple[str, str]] = []
        self._known = {"": ""}

    def known_as(self, board: B, id: str) -> str:
        """Blank for a side that the viewer doesn't know of."""
        side: Side | None = board.party if id == PARTY else board.factions.get(id)
        return self.say(self.viewer.latest(side).name) if side and self.viewer.sees(side) else ""

    def knows(self, id: str) -> bool:
        if id not in self._known:
            self._known[id] = in_prose(self.known_as(self.after, id))
        return bool(self._known[id])

    def name(self, id: str) -> str:
        return self._known[id] if self.knows(id) else self.STRANGER

    def item(self, id: str) -> Item | None:
        """As the event left it, or as it was if the event removed it."""
        found = self._held(id)
        return found[2] if found else None

    def item_name(self, id: str) -> str:
        """Blank if the viewer may not see it."""
        found = self._held(id)
        if not found or not self.viewer.sees_item(found[2]):
            return ""
        crews = self.before.party, self.after.party
        if not self.viewer.sees(crews[1]) and any(e.id == id for c in crews for _, e in c.items()):
            return ""
        return self.viewer.name_of(found[2])

    def add(self, kind: str, weight: int = 0, /, **names: object) -> None:
        self.details.append(Detail(kind, {key: str(each) for key, each in names.items()}, weight))

    def concern(self, typed: str, role: str, side: str, fate: str = "") -> str:
        """Gives the name as plain text."""
        if name := self.say(typed):
            self.concerns.append(Concern(name, self.viewer.address_in(typed), role, fate, side))
        return name

    def involve(self, id: str, fate: str = "") -> str:
        """Notes an item that had a part, and gives its name if that is known."""
        found = self._held(id)
        if not found or not (name := self.item_name(id)):
            return ""
        side, place, item = found
        if place in self.ROLES and self.knows(side):
            self.concern(self.viewer.typed_name(item), self.ROLES[place], side, fate)
        return name

    def is_open(self, board: B, id: str) -> bool:
        """Whether its face and its want are known along with its name."""
        return bool(self.known_as(board, id))

    def face(self, id: str, board: B | None = None) -> str:
        board = board or self.after
        return self.viewer.words_of(board, id)[0] if self.is_open(board, id) else ""

    def dice(self, labels: Mapping[str, str]) -> tuple[Roll, ...]:
        read = (
            (die_label(name, labels), read_roll(text)) for name, text in self.event.dice.items()
        )
        return tuple(Roll(label, *roll) for label, roll in read if roll)

    def world(self, typed: str) -> None:
        if world := self.say(typed):
            self.names["world"] = world
            self.add("world", 7)

    def beat(self, kind: str, weight: int, **names: object) -> Beat:
        event = self.event
        actor, target = (
            id if id == PARTY or self.knows(id) else "" for id in (event.actor, event.target)
        )
        who = {"who": event.actor, "whom": event.target}
        self._note_what_changed_hands()
        beat = Beat(
            kind=kind,
            number=self.number,
            part=self.part,
            weight=min(max([weight, *(each.weight for each in self.details)]), 10),
            names={key: self.name(id) for key, id in who.items() if id}
            | self.names
            | self._seen()
            | {key: str(each) for key, each in names.items()},
            details=tuple(self.details),
            actor=actor,
            target=target,
            sides=tuple(dict.fromkeys(filter(None, (actor, target, *self.others, *self.turned)))),
            turned=tuple(self.turned),
            subject=self.subject,
            outcome=self.outcome,
            hostile=self.hostile and bool(actor),
            harms=(self.hostile or self.harms) and bool(actor),
            at_us=self.at_us,
            wounds=tuple(self.wounds),
            rolls=self.rolls,
            rounds=tuple(self.rounds),
            concerns=tuple(dict.fromkeys(self.concerns)),
            corrects=event.corrects if isinstance(event, ScenePlayed) and kind != "shown" else 0,
        )
        known = {key_for(name): each for name, each in self.pronouns(beat) if each}
        return beat._replace(names={**beat.names, **known}) if known else beat

    def pronouns(self, beat: Beat) -> Iterator[tuple[str, str]]:
        """Of those whom it names, where a ruleset's factions may be one person."""
        yield from ()

    def _seen(self) -> dict[str, str]:
        """What the GM said that the world saw, unless it names what has since been hidden."""
        seen = self.say(self.event.seen)
        return (
            {"seen": seen}
            if seen and self.viewer.may_know(not self.viewer.names_a_hidden_faction(seen))
            else {}
        )

    def sheet_beat(self) -> Beat | None:
        """The sheets that open a campaign are no news."""
        self.part, id = "scene", self.event.actor
        if (self.number == 1 and isinstance(self.event, Joined | Edited)) or not self.knows(id):
            return None
        if isinstance(self.event, Edited):
            self.note_what_shows()
            self.note_standing()
            return self.beat("edit", 0)
        self.turned.append(id)
        if isinstance(self.event, Left):
            return self.beat("leave", 7)
        return self.beat("join", 7, **self.introduction(id))

    def introduction(self, id: str) -> dict[str, str]:
        want = self.viewer.words_of(self.after, id)[1] if self.is_open(self.after, id) else ""
        return {"face": self.concern(self.face(id), "face", id), "want": self.say(want)}

    def sees_all_touched(self) -> bool:
        touched = {part for change in self.event.changes for part in change.path.split(".")}
        items = {
            item.id: item
            for board in (self.before, self.after)
            for id, side in board.sides().items()
            if id in touched
            for _, item in side.items()
        }
        return all(self.viewer.sees_item(each) for id, each in items.items() if id in touched)

    def scene_beat(self, event: ScenePlayed, note_effects: Callable[[], None]) -> Beat:
        """The GM's own words come first, then the shared effects, then the ruleset's."""
        self.part, id = "scene", event.actor or PARTY
        self.names["who"] = self.name(id)
        self.note_what_shows()
        was = self.known_as(self.before, id)
        if event.unmasked and id not in self.turned and id != PARTY:
            self.add("appeared", 7, side=self.name(id))
        if event.was and was == self.known_as(self.after, id):
            self.add("renamed", 5, was=in_prose(self.say(event.was)))
        if shown := [quoted(name) for each in event.shown if (name := self.item_name(each))]:
            self.add("brought to light", 6, shown=series(shown))
        if any(change.path.endswith(".face") for change in event.changes) and was:
            old = self.concern(self.face(id, self.before), "face", id, "lost")
            if new := self.concern(self.face(id), "face", id, "gained"):
                self.add("new face", 4, face=new, old=old)
        note_effects()
        self.note_standing()
        self.world(event.world)
        kind, why = "scene.correction" if event.corrects else "scene", self.say(event.why)
        return self.beat(kind, 5 if why else 3, why=why)

    def what_shows(self) -> Beat | None:
        """For an event that is kept back: only what anyone can see of it on the board."""
        self.part = "scene"
        self.note_what_shows()
        self.note_standing()
        if not self.turned:
            return None
        self.event = Event()
        return self.beat("shown", 0)

    def note_what_shows(self) -> None:
        """Sides that have come into view, and secrets that have come out."""
        if not isinstance(self.event, ScenePlayed | Edited):
            return
        for id, side in self.after.sides().items():
            was, now = self.known_as(self.before, id), self.known_as(self.after, id)
            # To announce a cover would tell that it is one.
            if now and was != now and now == self.say(self.viewer.latest(side).name):
                self.turned.append(id)
                kind, cover = ("unmasked", in_prose(was)) if was else ("appeared", "")
                self.add(
                    kind, 8 if was else 7, side=in_prose(now), cover=cover, **self.introduction(id)
                )
            if now and id in self.before.sides():
                self.note_secret(side)

    def note_standing(self) -> None:
        """How the sides' view of the players has changed, in a ruleset that keeps track of it."""

    def note_secret(self, side: Side) -> None:
        for reveal in self.viewer.revealed(side):
            if reveal not in self.before.side(side.id).revealed and (text := self.say(reveal.text)):
                self.turned.append(side.id)
                self.add("secret", 8, side=self.name(side.id), side_id=side.id, secret=text)

    def _held(self, id: str) -> tuple[str, str, Item] | None:
        """Whose it is, in which field, and the item."""
        return next(chain(self._holders(id, self.after), self._holders(id, self.before)), None)

    def _holders(self, id: str, board: B) -> Iterator[tuple[str, str, Item]]:
        for owner in (self.event.actor, self.event.target, PARTY) if id else ():
            side: Side | None = board.party if owner == PARTY else board.factions.get(owner)
            for place, held in vars(side).items() if side else ():
                if type(held) is dict and isinstance(held.get(id), Item):
                    yield owner, place, held[id]

    def _note_what_changed_hands(self) -> None:
        fates: dict[str, str] = {}
        for path, old, new in self.event.changes:
            if (old is None or new is None) and path.startswith(("factions.", "party.")):
                *_, place, id = path.split(".")
                if place in self.ROLES:
                    fates[id] = "taken" if id in fates else "gained" if old is None else "lost"
        for id, fate in fates.items():
            self.involve(id, fate)
