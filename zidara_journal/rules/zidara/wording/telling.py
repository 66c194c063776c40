"""What the wording of every Zi'Dara event needs: dice, losses and who paid."""

from typing import Any, Generic, TypeVar

from zidara_journal.rules import telling
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Told
from zidara_journal.rules.events import Event
from zidara_journal.rules.grammar import own, quoted, sentences, series
from zidara_journal.rules.zidara.board import NO_CREW, Board, Climb
from zidara_journal.rules.zidara.events import Loss, Played

OVERRULED = {
    "take": "What the plan asked for could no longer be had",
    "grow": "The planned growth was no longer possible",
    "pick": "One of the planned picks was no longer possible",
    "stop": "The move that the plan named wasn’t made, so another was stopped",
    "reveal": "No secret came out with it",
}
DIE_LABELS = {
    "own": "Roll",
    "reroll": "Reroll",
    "d2": "Foe or friend",
    "d12": "What it does",
    "d6": "Move",
}


EventT = TypeVar("EventT", bound=Event, covariant=True)


class Telling(telling.Telling[Board], Generic[EventT]):
    event: EventT

    def sees(self, id: str) -> bool:
        return self.viewer.sees(self.after.side(id))

    def name(self, id: str) -> str:
        return super().name(id) if self.sees(id) else NO_CREW.name.lower()

    def climb(self, id: str) -> tuple[str, Climb] | None:
        """Its name in quotes and its state, if the viewer may see it."""
        name, climb = self.item_name(id), self.item(id)
        return (quoted(name), climb) if name and isinstance(climb, Climb) else None

    def loss(self: "Telling[Loss]", id: str) -> tuple[str, str]:
        """What a side lost: as the story has it, without the name, and as the record does."""
        lost, who = self.event.lost, self.name(id)
        if self.event.falls:
            return "had nothing left to give", "Its Power fell past d2"
        if lost == "tag" and (tag := self.item_name(self.event.tag)):
            return f"lost {quoted(tag)}", f"{who} lost {quoted(tag)}"
        if lost not in ("power", "wealth"):
            return "", ""
        record = f"{own(who)} {lost.title()} fell to {self.after.side(id).die(lost)}"
        if lost == "power":
            return self.one_of(
                "came out of it weaker", "lost people and ground", "lost good hands"
            ), record
        return self.one_of(
            "came out of it poorer", "paid dearly in coin", "had to pay for the damage"
        ), record

    def _tags_note(self, ids: tuple[str, ...], names: list[str]) -> str:
        held = {item.id for _, item in self.before.side(self.event.actor).items()}
        pairs = list(zip(ids, map(quoted, names), strict=True))
        ours = series(name for id, name in pairs if id in held)
        theirs = series(name for id, name in pairs if id not in held)
        return "; ".join(
            filter(None, (ours and f"{ours} helped", theirs and f"{theirs} stood in the way"))
        )

    def told(self, part: str, headline: str, story: str, summary: str, **more: Any) -> Told:
        """Adds what any move may have: its dice, its tags, and who paid for it."""
        event: Event = self.event
        if not isinstance(event, Played):
            return super().told(part, headline, story, summary, **more)
        tags = [self.item_name(id) for id in event.using]
        # A hidden tag shows in the size of the dice.
        if all(tags) and more.pop("dice", True):
            more["rolls"] = self.rolls(lambda name: DIE_LABELS.get(name, name.title()))
        more.pop("dice", None)
        notes = [self._tags_note(event.using, tags)] if tags and all(tags) else []
        notes += [OVERRULED[key] for key in dict.fromkeys(event.overruled) if key in OVERRULED]
        if isinstance(event, Loss) and event.overruled and event.choices.get("take") == "nothing":
            notes.append("Nothing was taken instead")
        paid_by = event.paid_by
        if paid_by and paid_by == event.actor and event.kind != "buy":
            story = story and sentences(story, "It didn’t come cheap")
            notes.append("It cost a step of Wealth")
        elif paid_by not in ("", event.actor) and (paid_by == PARTY or self.sees(paid_by)):
            story = sentences(story, f"It was {own(self.name(paid_by))} money behind it")
            notes.append(f"Paid for by {self.name(paid_by)}")
            more["sides"] = (event.actor, event.target, paid_by)
        return super().told(part, headline, story, sentences(summary, *notes), **more)
