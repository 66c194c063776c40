"""The wording that every ruleset shares: sheets that join and leave, and scenes."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from zidara_journal.rules.board import Board, Item, Side
from zidara_journal.rules.display import Roll, Told
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.rules.grammar import mid, own, quoted, sentence, sentences, series, varied
from zidara_journal.rules.table import read_roll
from zidara_journal.rules.turn import Step
from zidara_journal.rules.viewer import Viewer

B = TypeVar("B", bound=Board)


class Telling(Generic[B]):
    """One event, and what its wording needs to hand. A ruleset says how sides are named."""

    def __init__(self, step: Step[B], number: int, viewer: Viewer[B]) -> None:
        self.step, self.number, self.viewer = step, number, viewer
        self.event, self.before, self.after = step.event, step.before, step.after
        self.say = viewer.say

    def name(self, id: str) -> str:
        return mid(self.say(self.viewer.latest(self.after.side(id)).name))

    @property
    def actor(self) -> str:
        return self.name(self.event.actor)

    @property
    def target(self) -> str:
        return self.name(self.event.target)

    def item(self, id: str) -> Item | None:
        """The item as the event left it, or as it was if the event removed it."""
        owners = [each for each in (self.event.actor, self.event.target, "party") if each]
        for board in (self.after, self.before):
            for owner in owners:
                side: Side | None = board.party if owner == "party" else board.factions.get(owner)
                for _, item in side.items() if side else ():
                    if item.id == id:
                        return item
        return None

    def item_name(self, id: str) -> str:
        """Blank if the viewer may not see it."""
        item = self.item(id) if id else None
        if not item or not self.viewer.sees_item(item):
            return ""
        parties = (self.before.party, self.after.party)
        kept_back = not self.viewer.sees(parties[1]) and any(
            each.id == id for side in parties for _, each in side.items()
        )
        return "" if kept_back else self.viewer.name_of(item)

    def one_of(self, *phrasings: str) -> str:
        return varied(phrasings, self.number, self.event.actor)

    def refrain(self, part: str, *phrasings: str) -> tuple[str, str]:
        return varied(phrasings, self.number), part

    def rolls(self, label: Callable[[str], str]) -> tuple[Roll, ...]:
        read = ((name, read_roll(text)) for name, text in self.event.dice.items())
        return tuple(Roll(label(name.split()[0]), *roll) for name, roll in read if roll)

    def told(self, part: str, headline: str, story: str, summary: str, **more: Any) -> Told:
        sides = more.pop("sides", (self.event.actor, self.event.target))
        title = sentence(headline).removesuffix(".")
        sides = tuple(dict.fromkeys(filter(None, sides)))
        return Told(part, title, sentences(story), sentences(summary), sides, **more)


def tell_join(it: Telling[Any]) -> Told:
    story = f"A new power made itself felt: {it.actor}"
    return it.told("scene", f"Enter {it.actor}", story, f"{it.actor} joined the board", weight=5)


def tell_leave(it: Telling[Any]) -> Told:
    story = f"{it.actor} withdrew from the game"
    return it.told("scene", f"Exit {it.actor}", story, f"{it.actor} left the board", weight=5)


def tell_scene(it: Telling[Any], lines: list[str], weight: int = 0) -> Told | None:
    """The GM's own words come first, then the shared effects, then the ruleset's `lines`."""
    event = it.event
    assert isinstance(event, ScenePlayed)
    touched = {part for change in event.changes for part in change.path.split(".")}
    items = {
        item.id: item
        for board in (it.before, it.after)
        for id, side in board.sides().items()
        if id in touched
        for _, item in side.items()
    }
    if not all(it.viewer.sees_item(item) for item in items.values() if item.id in touched):
        return None
    side: Side = it.after.side(event.actor or "party")
    who, shared = it.name(side.id), []
    headline = ""
    if event.joins or event.unmasked:
        shared.append(f"{who} stepped into the open")
        headline, weight = f"Enter {who}", 6
    if event.was and it.viewer.may_know(not it.before.side(side.id).hidden):
        shared.append(f"{mid(event.was)} took a new name: {mid(side.name)}")
    known = it.viewer.latest(side).revealed
    if event.secret and side.revealed and side.revealed[-1] in known:
        shared.append(f"{own(who)} secret came out: {it.say(side.revealed[-1].text)}")
        headline, weight = f"{own(who)} secret is out", 7
    if shown := [quoted(name) for id in event.shown if (name := it.item_name(id))]:
        shared.append(f"Something came to light about {who}: {series(shown)}")
    why, world = it.say(event.why), sentences(it.say(event.world))
    corrects = event.corrects
    story = sentences(why, *shared, *lines, world)
    if corrects:
        story = f"A correction to the account of number {corrects}. {story}"
    headline = headline or (f"News of {who}" if event.actor else "News")
    return it.told("scene", headline, story, story, weight=weight, world=world, corrects=corrects)


SHARED_WORDING = {"join": tell_join, "leave": tell_leave}
