"""The table of moves. Checking, lapsing, menus, the d6 and the odds all read it."""

from zidara_journal.rules.zidara.moves.advance import Advance
from zidara_journal.rules.zidara.moves.ask import Ask
from zidara_journal.rules.zidara.moves.attack import Attack
from zidara_journal.rules.zidara.moves.buy import CrewBuy, FactionBuy
from zidara_journal.rules.zidara.moves.crew_move import CrewMove
from zidara_journal.rules.zidara.moves.deal import Deal
from zidara_journal.rules.zidara.moves.faction_move import FactionMove
from zidara_journal.rules.zidara.moves.interfere import Interfere
from zidara_journal.rules.zidara.moves.move_on_the_crew import MoveOnTheCrew
from zidara_journal.rules.zidara.moves.recover import Rebuild, Recover
from zidara_journal.rules.zidara.moves.scheme import Scheme
from zidara_journal.rules.zidara.moves.strike import Strike
from zidara_journal.rules.zidara.moves.win_back import WinBack
from zidara_journal.rules.zidara.moves.work_at import Aspiration, Goal, Project
from zidara_journal.rules.zidara.moves.work_for_it import WorkForIt

FACTION_MOVES: dict[str, FactionMove] = {
    move.name: move
    for move in (Advance(), Attack(), Scheme(), Recover(), MoveOnTheCrew(), FactionBuy())
}
CREW_MOVES: dict[str, CrewMove] = {
    move.name: move
    for move in (
        *(Interfere(), Strike(), Deal(), WorkForIt(), Goal(), Project(), Aspiration()),
        *(Rebuild(), WinBack(), CrewBuy(), Ask()),
    )
}
EVERY_MOVE: list[FactionMove | CrewMove] = [*FACTION_MOVES.values(), *CREW_MOVES.values()]
