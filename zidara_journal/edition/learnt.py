"""What one player has learnt of the game that the table hasn't."""

from collections.abc import Iterable

from zidara_journal.audience import Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.sheets.sheet_files import SheetFile
from zidara_journal.marks.players import Players
from zidara_journal.rules.board import Board, Told, evolve
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.rules.told import knowing
from zidara_journal.rules.turn import Step


def readers_among(typed: Iterable[str], players: Players) -> tuple[str, ...]:
    """The players that a scene's “for” names."""
    return players.among(", ".join(typed)).players if players.names else ()


def is_theirs(sheet: SheetFile, campaign: Campaign, audience: Audience) -> bool:
    """Whether all that hides a sheet is marks that say it is for this player."""
    if not (audience.player and sheet.hidden):
        return False
    verdicts = campaign.vault.verdicts().as_for(audience)
    note = vars(sheet.sheet).get("note", "") if sheet.sheet else ""
    is_marked = verdicts.answers.standing(sheet.marks, sheet.file)
    return not (is_marked or (note and verdicts.why_marked(note)))


class Learnt:
    """It shows them each board and each step as if that had been revealed to all."""

    def __init__(self, campaign: Campaign, now: Board, audience: Audience) -> None:
        self._audience, self._players = audience, campaign.vault.labels.players
        sheets = campaign.roster.by_id(now).items() if audience.player else ()
        self._by_sheet = [
            Told(players=(), side=id, about=id)
            for id, sheet in sheets
            if is_theirs(sheet, campaign, audience)
        ]
        # By the identity of a board, which is kept so that no other can take its place.
        self._boards: dict[int, tuple[Board, Board]] = {}

    def board(self, board: Board) -> Board:
        if not (self._audience.player and (board.told or self._by_sheet)):
            return board
        if id(board) not in self._boards:
            told = [each for each in board.told.values() if self._reads(each.players)]
            self._boards[id(board)] = board, knowing(board, [*told, *self._by_sheet])
        return self._boards[id(board)][1]

    def step(self, step: Step[Board]) -> Step[Board]:
        """The GM reads a scene for some players as they do."""
        event, before, after = step.event, self.board(step.before), self.board(step.after)
        if (
            isinstance(event, ScenePlayed)
            and event.readers
            and self._audience.may_know(self._reads(event.readers))
        ):
            told = (each for id, each in step.after.told.items() if id not in step.before.told)
            return Step(evolve(event, hidden=False), before, knowing(after, told))
        return step if after is step.after else Step(event, before, after)

    def _reads(self, typed: Iterable[str]) -> bool:
        return self._audience.player in readers_among(typed, self._players)
