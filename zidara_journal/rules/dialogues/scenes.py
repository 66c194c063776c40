"""Asking what happened in play: the ready scenes, and the questions that every ruleset shares."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, Board, Clock, Side, SideT
from zidara_journal.rules.clocks import clocks_on
from zidara_journal.rules.dialogues.asking import Asker, Written
from zidara_journal.rules.grammar import quoted
from zidara_journal.text.names import unlinked
from zidara_journal.text.yaml.fields import as_text

# A kind of scene asks for its own keys, or names the group of ready scenes that it picks from.
Kind = Callable[[Asker, Any], object] | str
CORRECTION = "A correction to an earlier downtime"


class Ready(NamedTuple):
    """A scene that takes one click."""

    group: str
    label: str
    scene: Written
    # The words that ask for a name, which takes the place of the scene's one blank.
    needs: str = ""
    # The id of the track or of the side whose ladder it moves, and how far; or a reminder's words.
    about: tuple[str, int] = ("", 0)

    @property
    def id(self) -> str:
        return blake2b(json.dumps(self.scene).encode(), digest_size=4).hexdigest()

    def written(
        self, name: str = "", why: str = "", hidden: bool = False, readers: Sequence[str] = ()
    ) -> Written:
        """With `readers`, it is hidden from all but those players."""
        whose = {"hidden": hidden and not readers, "for": list(readers)}
        name, scene = as_text(name), {"why": as_text(why), **self.scene, **whose}
        if self.needs and not name:
            raise Refusal("This needs a name.", "Type one.")
        for key, blank in self.scene.items():
            if not blank:
                scene[key] = [name] if blank == [] else name
        return {key: value for key, value in scene.items() if value}


def pick_side(ask: Asker, key: str, words: str, sides: Iterable[SideT]) -> SideT:
    by_name = {side.name: side for side in sides}
    return by_name[ask.one(key, words, list(by_name))]


def ready_for(side: Side, own: Iterable[Ready]) -> Iterator[Ready]:
    """A ruleset's own ready scenes for a side, and then the shared ones."""
    for each in (*own, *_clocks(side), *_secrecy(side)):
        yield each._replace(scene={"faction": side.name} | each.scene)


def settling(board: Board, side: str) -> Iterator[Ready]:
    """For the reminders that every ruleset shares. Those about no faction go with the party."""
    for each in board.owed.values():
        is_about_one = each.faction and not board.side(each.faction).ended
        if side == (each.faction if is_about_one else PARTY):
            yield Ready(
                "Settle", f"Settle: {each.name}", {"settle": [each.name]}, about=(each.id, 0)
            )


def _clocks(side: Side) -> Iterator[Ready]:
    for each in (*side.clocks.values(), *side.world_clocks.values()):
        scene: Written = {"clock": each.name}
        name = quoted(unlinked(each.name))
        if each.is_open:
            yield Ready("Tick", f"Tick {name}", scene | {"tick": 1}, about=(each.id, 1))
            yield Ready("Drop", f"Drop {name}", scene | {"drop": True})
        if each.filled:
            yield Ready(
                "Tick", f"Take a tick off {name}", scene | {"tick": -1}, about=(each.id, -1)
            )
        if each.hidden:
            yield Ready("Reveal", f"Reveal {name}", scene | {"reveal": True})
        elif each.is_open:
            yield Ready("Hide", f"Hide {name}", scene | {"hide": True, "hidden": True})


def _secrecy(side: Side) -> Iterator[Ready]:
    if side.unrevealed:
        yield Ready("Reveal", "Reveal its secret", {"reveal": ["secret"]})
    for _, item in side.items():
        if item.concealed and not isinstance(item, Clock):
            yield Ready("Reveal", f"Reveal {quoted(item.name)}", {"reveal": [item.name]})
    if side.concealed:
        yield Ready("Reveal", "Reveal the faction", {"reveal": ["faction"]})
    if side.id != PARTY and not side.hidden:
        yield Ready("Hide", "Hide the faction", {"hide": ["faction"], "hidden": True})


def ask_scene(
    ask: Asker,
    board: Board,
    kinds: Mapping[str, Kind],
    ready: Callable[[], Iterable[Ready]],
    players: Sequence[str] = (),
) -> Written:
    kinds = {**kinds, **SHARED_KINDS}
    kind = ask.aside.one("kind", "What happened in play?", [*kinds, CORRECTION])
    if kind == CORRECTION:
        ask.number("corrects", "Which downtime was wrong?", 1)
        kind = ask.aside.one("puts_right", "What needs putting right?", list(kinds))
    if isinstance(asks := kinds[kind], str):
        found = {each.id: each for each in ready() if each.group == asks}
        labels = {id: f"{each.scene['faction']}: {each.label}" for id, each in found.items()}
        ask.values.update(found[ask.aside.one(asks.lower(), "Which?", labels)].scene)
    else:
        asks(ask, board)
    ask.text("why", "What happened, in a line for the recap?", needed=not ask.written)
    may_be_for_some = players and ask.values.keys().isdisjoint(
        {"rename", "want", "face", "hide", "hidden"}
    )
    if may_be_for_some and ask.many(
        "for", "Do only some players learn of it? Tick those, or none.", players
    ):
        return ask.written
    is_settled = ask.values.keys() & {"reveal", "rename", "hidden"}
    is_a_reminder = "remind" in ask.values
    if not is_settled and not ask.aside.yes("public", "May players read this?", not is_a_reminder):
        ask.values["hidden"] = True
    elif is_a_reminder:
        ask.values["public"] = True
    return ask.written


def ask_who_was_broken(ask: Asker, board: Board) -> None:
    pick_side(ask, "faction", "Who was broken?", board.active())
    ask.values["broken"] = True


def _rename(ask: Asker, board: Board) -> None:
    pick_side(ask, "faction", "Who has a new name?", [*board.active(), board.party])
    ask.text("rename", "What is it called now?", needed=True)


def ask_clock(ask: Asker) -> None:
    """All but its name, on a sheet or in a scene."""
    ask.number("size", "How many segments, from 2 to 24?", 6)
    ask.details.number("filled", "How many are filled?")
    if not ask.number("each", "How far does it tick by itself each time?") and not ask.old:
        ask.values.pop("each", None)
    ask.text("then", "How does the world change when it is full?")


def _start_a_clock(ask: Asker, board: Board) -> None:
    ask.text("clock", "What is it called?", needed=True)
    owners = {each.name: each.name for each in (*board.active(), board.party)}
    ask.one("faction", "Whose is it?", {"": "No one's"} | owners)
    ask_clock(ask)


def _tick_a_clock(ask: Asker, board: Board) -> None:
    found = {each.clock.id: each for each in clocks_on(board)}
    labels = {
        id: f"{unlinked(clock.name)}, at {clock.filled} of {clock.size}"
        for id, (_, _, clock) in found.items()
    }
    side, _, clock = found[ask.aside.one("ticking", "Which?", labels)]
    ask.values.update(faction=board.side(side).name, clock=clock.name)
    ask.number("tick", "By how many? Give a minus to go back.", 1)


def ask_reminder(ask: Asker, board: Board) -> None:
    ask.text("remind", "What is coming, or owed?", needed=True)
    ask.text("due", "On what date in your world? (blank for none)")


SHARED_KINDS: dict[str, Kind] = {
    "A clock starts": _start_a_clock,
    "A clock ticks": _tick_a_clock,
    "A clock is dropped": "Drop",
    "Something is due on a date": ask_reminder,
    "A secret or a hidden thing came out": "Reveal",
    "A faction went to ground": "Hide",
    "Someone took a new name": _rename,
    "The world changed": lambda ask, _: ask.text("world", "How, in one sentence?", needed=True),
    "Something else worth remembering": lambda ask, _: None,
}
