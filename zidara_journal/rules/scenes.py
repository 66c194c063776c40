"""What a scene can do in every ruleset: reveal, hide, rename, correct, and change the world."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from typing import Any, NamedTuple

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import (
    PARTY,
    B,
    Board,
    Item,
    Owed,
    Reveal,
    Side,
    Told,
    evolve,
    put,
    without,
)
from zidara_journal.rules.clocks import set_clock
from zidara_journal.rules.events import ClockSet, ScenePlayed
from zidara_journal.rules.schemas.plan import BaseScene, ClockScene
from zidara_journal.rules.sheet_edits import identified
from zidara_journal.rules.told import forget, reminders_on, tell
from zidara_journal.rules.turn import Turn
from zidara_journal.text.names import find, fold, lookup, matches

FactionFrom = Callable[[Any, Callable[[str, str], str]], Side]
PARTY_NAMES = ("crew", "party", "nation")


def find_side(board: Board, name: str, key: str) -> str:
    if fold(name) in PARTY_NAMES and not matches(name, board.factions):
        return PARTY
    return find(name, board.sides(), "faction", key)


class SceneRules(NamedTuple):
    """What a ruleset adds to the scenes that all share."""

    faction_from: FactionFrom
    # Plays its own keys on a side, and gives its own facts and its `target`.
    effects: Callable[[Any, Any, str], ScenePlayed]
    # The keys that mean nothing without a faction.
    for_a_faction: Container[str]
    # Whether it keeps reminders itself. Those with a date are kept for it anyway.
    has_reminders: bool = True


def play_scenes(turn: Turn[B], scenes: Iterable[BaseScene], rules: SceneRules) -> None:
    """One event for each scene."""
    for scene in scenes:
        with turn.refusing(scene.AT):
            if scene.corrects >= turn.number:
                what = f"Downtime {scene.corrects} hasn't been resolved, so it can't be corrected."
                raise Refusal(what, "Give the number of an earlier one.", ("corrects",))
            named = scene.faction and find_side(turn.board, scene.faction, "faction")
            is_for_some = bool(scene.readers) and not scene.hidden
            actor, event = (_for_some if is_for_some else played)(turn, scene, named, rules)
            act = turn.begin(
                "clock" if isinstance(event, ClockSet) else "scene", actor, event.target, scene
            )
            act.hidden |= is_for_some
            act.end(event)
            turn.play_sequels()


def played(
    turn: Turn[B], scene: BaseScene, named: str, rules: SceneRules
) -> tuple[str, ScenePlayed]:
    """Changes the board. Gives the side that it was about, if any, and its facts."""
    for key in (key for key in scene.stated() if scene.hidden and key in scene.SHOWN_AT_ONCE):
        what = f"“{key}” shows on the board at once, so a hidden scene can't give it."
        raise Refusal(what, "Leave it out until players may know, or hide the faction.", (key,))
    if isinstance(scene, ClockScene):
        return set_clock(turn, scene, named)
    scene.refuse_lone_keys({"public": "remind", "due": "remind"})
    joined = _join(turn, scene, rules.faction_from)
    id = joined or named or PARTY
    for key in (key for key in scene.stated() if id == PARTY and key in rules.for_a_faction):
        raise Refusal(f"“{key}” is about a faction.", "Add “faction:” and its name.", (key,))
    event = rules.effects(turn, _after_reminders(turn, scene, id, rules), id)
    event = evolve(
        event,
        why=scene.why,
        # If the scene set something off, its world change is told there.
        world="" if turn.sequels else scene.world,
        corrects=scene.corrects,
        joins=bool(joined),
        was=_words(turn, scene, id),
    )
    return joined or named, _secrecy(turn, scene, id, event)


def _for_some(
    turn: Turn[B], scene: BaseScene, named: str, rules: SceneRules
) -> tuple[str, ScenePlayed]:
    """It is played as a hidden scene. What it would have shown is told to its readers."""
    for key in (key for key in scene.stated() if key in ("rename", "want", "face", "hide")):
        what = f"“{key}” changes the board for everyone, so it can't be for some players only."
        raise Refusal(what, "Give it a scene of its own.", (key,))
    if isinstance(scene, ClockScene):
        return set_clock(turn, scene, named)
    actor, event = played(turn, evolve(scene, hidden=True, reveal=(), public=False), named, rules)
    side: Side = turn.board.side(actor or PARTY)
    told = partial(Told, players=scene.readers, side=side.id)
    for _, each in reminders_on(turn.board) if scene.remind else ():
        if each.name == scene.remind:
            tell(turn, told(about=each.id))
    for name in (*scene.reveal, *["faction"] * event.joins):
        if fold(name) == "secret":
            text = side.unrevealed
            if text:
                tell(turn, told(secret=Reveal(text=text, downtime=turn.number)))
            event = evolve(event, secret=bool(text))
        elif _means_itself(name, side):
            if side.concealed:
                tell(turn, told(about=side.id))
            event = evolve(event, unmasked=not event.joins)
        elif (item := _held(side, name, "reveal")[1]).concealed:
            tell(turn, told(about=item.id))
            event = evolve(event, shown=(*event.shown, item.id))
    return actor, evolve(event, readers=scene.readers)


def _means_itself(name: str, side: Side) -> bool:
    return fold(name) in ("faction", "true", "yes") or bool(lookup(name, {side.id: side}))


def _after_reminders(turn: Turn[B], scene: BaseScene, id: str, rules: SceneRules) -> BaseScene:
    """Keeps and settles the reminders that are ours. Gives the scene without them."""
    owed = turn.board.owed
    # A list is split at its commas, which a reminder's words may have.
    whole = ", ".join(scene.settle)
    for name in [whole] if lookup(whole, owed) else scene.settle:
        if not rules.has_reminders or lookup(name, owed):
            owed = without(owed, find(name, owed, "reminder", "settle"))
            scene = evolve(scene, settle=tuple(e for e in scene.settle if name not in (e, whole)))
    if scene.remind and (scene.due or not rules.has_reminders):
        new = Owed(
            id=lookup(scene.remind, owed) or turn.fresh_id(),
            name=scene.remind,
            faction="" if id == PARTY else id,
            since=turn.number,
            due=scene.due,
            public=scene.public,
        )
        owed, scene = put(owed, new), evolve(scene, remind="", public=False, due="")
    if owed is not turn.board.owed:
        turn.board = evolve(turn.board, owed=owed)
    return scene


def _join(turn: Turn[B], scene: BaseScene, faction_from: FactionFrom) -> str:
    if scene.join is None:
        return ""
    factions = turn.board.factions
    faction = faction_from(scene.join, lambda name, _: find(name, factions, "faction", "join"))
    if not faction.name or matches(faction.name, factions):
        raise Refusal("A faction that joins needs a name of its own.", "Give it one.", ("join",))
    faction = evolve(faction, id=turn.board.next_faction_id(), hidden=scene.hidden)
    turn.put(identified(turn, faction, None, None, prefix="p"))
    return faction.id


def _words(turn: Turn[B], scene: BaseScene, id: str) -> str:
    """Gives its old name, if it takes a new one."""
    side: Side = turn.board.side(id)
    turn.put(evolve(side, want=scene.want or side.want, face=scene.face or side.face))
    if not scene.rename:
        return ""
    if set(matches(scene.rename, turn.board.sides())) - {id}:
        raise Refusal(f"“{scene.rename}” is taken.", "Choose another name.", ("rename",))
    turn.put(
        evolve(turn.board.side(id), name=scene.rename, short="", aliases=(*side.aliases, side.name))
    )
    return side.name


def _secrecy(turn: Turn[B], scene: BaseScene, id: str, event: ScenePlayed) -> ScenePlayed:
    """A ruleset that knows more things to reveal lists those that it took as `uncovered`."""
    for key, names in (("reveal", scene.reveal), ("hide", scene.hide)):
        for name in names:
            side, word, hidden = turn.board.side(id), fold(name), key == "hide"
            if word == "secret" and not hidden:
                event = evolve(event, secret=reveal_secret(turn, id))
            elif word == "secret":
                turn.put(evolve(side, revealed=()))
                forget(turn, id, "")
            elif _means_itself(name, side):
                if hidden and id == PARTY and not scene.faction and not lookup(name, {id: side}):
                    mend = f"Add “faction:” and its name. To hide {side.name}, name it there."
                    raise Refusal("This doesn't say which faction to hide.", mend, (key,))
                turn.put(evolve(side, hidden=True) if hidden else side.uncovered())
                forget(turn, id, id)
                event = evolve(event, unmasked=not hidden)
            elif word not in event.uncovered:
                place, item = _held(side, name, key)
                item = evolve(item, hidden=True) if hidden else item.uncovered()
                turn.put(side.holding(place, item))
                turn.board = turn.board.veiling(item.id, hidden)
                forget(turn, id, item.id)
                if not hidden:
                    event = evolve(event, shown=(*event.shown, item.id))
    return event


def reveal_secret(turn: Turn[B], id: str) -> bool:
    """The text itself is recorded, so a secret that replaces it is hidden again."""
    side = turn.board.side(id)
    if not side.secret:
        mend = "Write one on its sheet, after “secret:”."
        raise Refusal(f"{side.name} has no secret to reveal.", mend, ("reveal",))
    if side.unrevealed:
        reveal = Reveal(text=side.secret, downtime=turn.number)
        turn.put(evolve(side, revealed=(*side.revealed, reveal)))
    return True


def _held(side: Side, name: str, key: str) -> tuple[str, Item]:
    for place, item in side.items():
        if fold(item.name) == fold(name):
            return place, item
    known = ["secret", "faction", *(item.name for _, item in side.items())]
    raise Refusal(f"{side.name} has nothing called “{name}”.", suggest(name, known), (key,))
