"""The table of moves. A turn carries it, and checking, menus, the d6 and the odds read it there."""

from typing import Any

from zidara_journal.rules.move import Moves
from zidara_journal.rulesets.zidara.board import Turn
from zidara_journal.rulesets.zidara.moves.advance import Advance
from zidara_journal.rulesets.zidara.moves.ask import Ask
from zidara_journal.rulesets.zidara.moves.attack import Attack
from zidara_journal.rulesets.zidara.moves.buy import CrewBuy, FactionBuy
from zidara_journal.rulesets.zidara.moves.crew_move import CrewMove
from zidara_journal.rulesets.zidara.moves.deal import Deal
from zidara_journal.rulesets.zidara.moves.faction_move import FactionMove
from zidara_journal.rulesets.zidara.moves.interfere import Interfere
from zidara_journal.rulesets.zidara.moves.move_on_the_crew import MoveOnTheCrew
from zidara_journal.rulesets.zidara.moves.recover import Rebuild, Recover
from zidara_journal.rulesets.zidara.moves.scheme import Scheme
from zidara_journal.rulesets.zidara.moves.strike import Strike
from zidara_journal.rulesets.zidara.moves.win_back import WinBack
from zidara_journal.rulesets.zidara.moves.work_at import Aspiration, Goal, Project
from zidara_journal.rulesets.zidara.moves.work_for_it import WorkForIt

MOVES: dict[str, Moves[Any]] = {
    "factions": Moves(
        "a faction's move",
        (Advance(), Attack(), Scheme(), Recover(), MoveOnTheCrew(), FactionBuy()),
        others=("none", "spend"),
    ),
    "crew": Moves(
        "one of the crew's moves",
        (
            *(Interfere(), Strike(), Deal(), WorkForIt(), Goal(), Project(), Aspiration()),
            *(Rebuild(), WinBack(), CrewBuy(), Ask()),
        ),
    ),
}


def faction_moves(turn: Turn) -> Moves[FactionMove]:
    moves: Moves[FactionMove] = turn.moves["factions"]
    return moves


def crew_moves(turn: Turn) -> Moves[CrewMove]:
    moves: Moves[CrewMove] = turn.moves["crew"]
    return moves
