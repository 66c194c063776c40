"""Questions that every ruleset's guided play asks in the same way."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from zidara_journal.rules.board import Board, Side
from zidara_journal.rules.contract import Asker, Written
from zidara_journal.rules.display import Odds, percent

# Asks for the keys of one kind of scene. None means that there turned out to be nothing to record.
SceneAsker = Callable[[Asker, Any], Written | None]


def pick_name(ask: Asker, question: str, names: Iterable[str], default: str = "") -> str:
    options = {name: name for name in names}
    return ask.pick(question, options, default) if len(options) > 1 else next(iter(options), "")


def pick_side(ask: Asker, question: str, sides: Iterable[Side], default: str = "") -> Any:
    by_name = {side.name: side for side in sides}
    return by_name.get(pick_name(ask, question, by_name, default))


def pick_row(
    ask: Asker, question: str, labels: Sequence[str], random: Random, taken: Iterable[int] = ()
) -> int:
    """A row of a table: rolled, unless the GM picks another. A roll avoids the rows `taken`."""
    rows = range(len(labels))
    rolled = random.choice([row for row in rows if row not in set(taken)] or rows)
    return int(ask.pick(question, {str(row): labels[row] for row in rows}, str(rolled)))


def yes(ask: Asker, question: str, default: bool = False) -> bool:
    return ask.pick(question, {"no": "No", "yes": "Yes"}, "yes" if default else "no") == "yes"


def odds_line(odds: Odds) -> str:
    chances = ", ".join(f"{percent(each.chance)} {each.label}" for each in odds.chances)
    return f"{odds.title}  ({odds.dice}: {chances})" if chances else odds.title


def ask_scene(ask: Asker, board: Board, kinds: Mapping[str, SceneAsker]) -> Written | None:
    """Asks until there is a scene, or the GM has no more."""
    kinds = {**kinds, **SHARED_SCENES}
    while True:
        options = {"": "Nothing more"} | {label: label for label in kinds}
        kind = ask.pick("What happened in play?", options)
        if not kind:
            return None
        corrects = ask.number("Which downtime was wrong?", 1) if kind == CORRECTION else 0
        if corrects:
            kind = pick_name(
                ask, "What needs putting right?", [each for each in kinds if each != CORRECTION]
            )
        scene = kinds[kind](ask, board)
        if scene is None:
            ask.say("There is nothing on the board for that.")
            continue
        scene |= {"corrects": corrects, "why": ask.text("Why, in a sentence for the history?")}
        if not (scene.keys() & {"reveal", "rename"}) and not yes(
            ask, "May players read this?", True
        ):
            scene["hidden"] = True
        return {key: value for key, value in scene.items() if value not in ("", 0, [])}


def _reveal(ask: Asker, board: Board) -> Written | None:
    found = {}
    for side in board.sides().values():
        things = {item.name: item.name for _, item in side.items() if item.concealed}
        if side.secret and all(each.text != side.secret for each in side.revealed):
            things["secret"] = "its secret"
        if side.concealed:
            things["faction"] = "the faction itself"
        for word, label in things.items():
            found[f"{side.name}: {label}"] = {"faction": side.name, "reveal": [word]}
    return found.get(pick_name(ask, "What came out?", found))


def _rename(ask: Asker, board: Board) -> Written | None:
    side = pick_side(ask, "Who has a new name?", [*board.active(), board.party])
    return {"faction": side.name, "rename": ask.text("What is it called now?")}


CORRECTION = "A correction to an earlier downtime"
SHARED_SCENES: dict[str, SceneAsker] = {
    "A secret or a hidden thing came out": _reveal,
    "Someone took a new name": _rename,
    "The world changed": lambda ask, _: {"world": ask.text("How, in one sentence?")},
    "Something else worth remembering": lambda ask, board: {},
    CORRECTION: lambda ask, board: {},
}
