"""The scenes that take one press, and the questions of the others."""

from collections.abc import Iterator

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Asker
from zidara_journal.rules.dialogues.scenes import Kind, Ready, ask_who_was_broken, pick_side
from zidara_journal.rulesets.clocks.board import STANDINGS, Board, number_in


def ready(board: Board, id: str) -> Iterator[Ready]:
    for way, step in (("up", 1), ("down", -1)):
        for name, each in board.side(id).stats.items():
            if number_in(each) is not None:
                yield Ready("Stats", f"{name} {way}", {"stats": {name: f"{step:+}"}})
        if id != PARTY:
            yield Ready("Standing", f"Standing {way}", {"standing": f"{step:+}"}, about=(id, step))


def _stat(ask: Asker, board: Board) -> None:
    side = pick_side(ask, "faction", "Whose?", [*board.active(), board.party])
    name = ask.aside.text(
        "stat", "Which stat?", next(iter(side.stats), ""), rows=side.stats, needed=True
    )
    words = "Its new value, or a step such as +1 or -1:"
    ask.values["stats"] = {name: ask.aside.text("value", words, needed=True)}


def _standing(ask: Asker, board: Board) -> None:
    pick_side(ask, "faction", "Who?", board.active())
    ask.one("standing", "How do they see the party now?", STANDINGS, "Neutral")


def _relation(ask: Asker, board: Board) -> None:
    side = pick_side(ask, "faction", "Who?", board.active())
    other = pick_side(ask.aside, "toward", "Toward whom?", [e for e in board.active() if e != side])
    ask.values["relations"] = {
        other.name: ask.aside.one("regard", "They are now:", STANDINGS, "Wary")
    }


KINDS: dict[str, Kind] = {
    "A stat changed": _stat,
    "A faction's view of the party changed": _standing,
    "Two factions grew closer, or fell out": _relation,
    "A faction was broken": ask_who_was_broken,
}
