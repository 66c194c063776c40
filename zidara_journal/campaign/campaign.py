"""Loading a campaign: its settings, its sheets, its journal and its plan, in that order."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zidara_journal import disk
from zidara_journal.cache import Cache
from zidara_journal.campaign import plan_file
from zidara_journal.campaign.entry import Entry
from zidara_journal.campaign.folder import is_inside, only_one, spelled
from zidara_journal.campaign.journal import (
    ENTRY_NAME,
    UNDONE,
    Played,
    entry_files,
    numbering_problems,
    read_entries,
    replay,
)
from zidara_journal.campaign.plan_file import PlanFile, read_plan
from zidara_journal.campaign.roster import Roster
from zidara_journal.campaign.settings import Settings, read_settings
from zidara_journal.campaign.sheet_files import read_faction_sheets, read_party_sheet
from zidara_journal.campaign.text import read_text
from zidara_journal.problems import CampaignError, Problem, Refusal, in_order
from zidara_journal.rules.board import Board
from zidara_journal.rules.changes import RESTORE
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.events import by_kind
from zidara_journal.rules.table import SeededTable, Table
from zidara_journal.rules.turn import Turn


@dataclass(frozen=True)
class Campaign:
    root: Path
    settings: Settings
    rules: AnyRuleset
    rule_settings: Any
    roster: Roster
    # The journal's folder, as it is spelled.
    journal: str
    history: tuple[Played, ...]
    undone: dict[int, Entry]
    plan: PlanFile
    plan_digest: str
    cache: Cache
    warnings: tuple[Problem, ...] = ()

    @property
    def number(self) -> int:
        """Of the downtime that comes next."""
        return len(self.history) + 1

    @property
    def recorded_board(self) -> Board:
        board: Board = self.history[-1].board if self.history else self.rules.empty_board
        return board

    def turn(self, table: Table | None = None, latest_sheets: bool = False) -> Turn[Any]:
        """The next downtime so far: with the sheets taken in, and the plan's scenes played."""
        turn, problems = self._started(table or Table(), latest_sheets)
        if problems:
            raise CampaignError(*problems)
        return turn

    def illegal_orders(self) -> list[Problem]:
        return self.plan.problems(self.refusals(), self.roster.unreadable)

    def insist_on_legal_orders(self) -> None:
        if problems := self.illegal_orders():
            raise CampaignError(*in_order([*problems, *self.impossible_rolls()]))

    def impossible_rolls(self) -> list[Problem]:
        """Found by playing the orders that are legal, for a plan that has others that aren't."""
        refused = {refusal.at[:2] for refusal in self.refusals()}
        turn, problems = self._started(SeededTable(self.settings.seed, self.number))
        if (
            problems
            or self.roster.unreadable
            or any(len(at) < 2 or isinstance(at[1], str) for at in refused)
        ):
            return []
        turn.record = None
        with suppress(Refusal):
            self.rules.resolve(turn, self.plan.plan.without(refused))
        return self.plan.problems(turn.impossible_rolls, [])

    def refusals(self) -> list[Refusal]:
        turn, _ = self._started(Table())
        turn.refusals, turn.record = [], None
        self.rules.rehearse(turn, self.plan.plan)
        return turn.refusals

    def _started(
        self, table: Table, latest_sheets: bool = False
    ) -> tuple[Turn[Any], list[Problem]]:
        turn = Turn(self.recorded_board, self.number, table, self.rule_settings)
        problems = self.roster.take_in(
            turn, self.plan.plan.left, {} if latest_sheets else self.undone
        )
        if self.plan.plan.downtime not in (0, self.number):
            what = (
                f"This plan is for downtime {self.plan.plan.downtime}, and {self.number} is next."
            )
            mend = (
                f"If it is still to be played, write “downtime: {self.number}”. If not, delete it."
            )
            turn.refusals.append(Refusal(what, mend, ("downtime",)))
        self.rules.play_scenes(turn, self.plan.plan)
        return turn, problems + self.plan.problems(turn.refusals, self.roster.unreadable)

    @contextmanager
    def blaming_edited_entries(self) -> Iterator[None]:
        """A record edited by hand can describe a board that the rules could never reach."""
        try:
            yield
        except (LookupError, AttributeError, TypeError, ValueError, AssertionError, StopIteration):
            entries = [*(played.entry for played in self.history), *self.undone.values()]
            what = "This record was edited by hand, and no longer makes sense."
            edited = [entry.problem(0, what, RESTORE) for entry in entries if not entry.sealed]
            if edited:
                raise CampaignError(*edited) from None
            raise


def load(root: Path) -> Campaign:
    """Raises with every mistake that can be found in one run."""
    disk.recover(root)
    settings, rules, rule_settings = read_settings(root)
    problems: list[Problem] = []
    factions = read_faction_sheets(root, settings, rules, problems)
    roster = Roster(root, rules, factions, read_party_sheet(root, settings, rules, problems))
    file = only_one(root, plan_file.FILE)
    digest, text = disk.digest(root / file), ""
    try:
        text = read_text(root, file) if digest else ""
    except CampaignError as error:
        problems += error.problems
    for stray in () if digest else sorted(root.glob("[Nn]ext*.txt")):
        problems.append(
            Problem(
                stray.name,
                1,
                "This looks like the plan, saved under another name.",
                f"Rename it to {file}.",
            )
        )
    plan = read_plan(text, file, rules, problems)
    cache, journal = Cache(root), spelled(root, settings.journal)
    try:
        history, undone = _read_journal(root, journal, rules, cache)
    except CampaignError as error:
        raise CampaignError(*problems, *error.problems) from None
    warnings = tuple(problem for problem in problems if problem.warning)
    campaign = Campaign(
        *(root, settings, rules, rule_settings, roster, journal),
        *(history, undone, plan, digest, cache, warnings),
    )
    with campaign.blaming_edited_entries():
        problems += campaign._started(Table())[1]
        if len(problems) > len(warnings):
            raise CampaignError(
                *in_order([*problems, *campaign.illegal_orders(), *campaign.impossible_rolls()])
            )
    return campaign


def _read_journal(
    root: Path, journal: str, rules: AnyRuleset, cache: Cache
) -> tuple[tuple[Played, ...], dict[int, Entry]]:
    if not is_inside(root, f"{journal}/{UNDONE}"):
        what = "This is a link that leads out of the campaign."
        raise CampaignError(Problem(journal, 0, what, "Put the folder itself here."))
    files = entry_files(root, journal)
    shelved = entry_files(root, f"{journal}/{UNDONE}")
    shelved = [
        (n, file) for n, file in shelved if ENTRY_NAME.fullmatch(Path(file).name) and n > len(files)
    ]
    misnumbered = numbering_problems(files)
    try:
        entries = read_entries(root, [*files, *shelved], cache, by_kind(rules.events))
    except CampaignError as error:
        raise CampaignError(*misnumbered, *error.problems) from None
    if misnumbered:
        raise CampaignError(*misnumbered)
    history, board = [], rules.empty_board
    for entry in entries[: len(files)]:
        history.append(replay(board, entry))
        board = history[-1].board
    return tuple(history), {entry.number: entry for entry in entries[len(files) :]}
